//! How an element looks, and the name that says so in an editor.

use std::fmt;

use vestige_asset::{Error, Result};

use crate::adeline::Game;

/// What an element is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Form {
    /// A convex polygon.
    Face,
    /// One pixel wide.
    Line,
    /// Drawn as a disc.
    Sphere,
}

impl Form {
    /// The first word of a paint's name.
    pub fn word(self) -> &'static str {
        match self {
            Self::Face => "face",
            Self::Line => "line",
            Self::Sphere => "sphere",
        }
    }
}

/// Which normals a face is lit by.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lighting {
    /// It is always its own colour.
    None,
    /// One for the whole face.
    Flat,
    /// One for each corner.
    Smooth,
}

/// All that an element has besides its shape.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Paint {
    /// What it is for.
    pub form: Form,
    /// The game's number for the way it is filled.
    pub material: u8,
    /// The low byte is a palette index: for most lit materials, that of the darkest shade.
    pub colour: u16,
    /// How many shades full light adds.
    pub shades: u8,
    /// The origin and the mask of its part of the page of textures.
    pub tile: Option<[[u8; 2]; 2]>,
    /// The scale, across and down, of a texture that is looked up by the normals.
    pub mirror: Option<[u8; 2]>,
}

impl Paint {
    /// Without a texture or shades.
    pub fn plain(form: Form, material: u8, colour: u16) -> Self {
        Self { form, material, colour, shades: 0, tile: None, mirror: None }
    }

    /// Lines and spheres are never lit.
    pub fn lighting(&self, game: Game) -> Lighting {
        match (game, self.material) {
            _ if self.form != Form::Face => Lighting::None,
            (Game::Lba1, 7 | 8) | (Game::Lba2, 1) => Lighting::Flat,
            (Game::Lba1, 9..) | (Game::Lba2, 4..=7) => Lighting::Smooth,
            (Game::Lba2, 8..) if self.material % 4 == 1 => Lighting::Flat,
            (Game::Lba2, 8..) if self.material % 4 > 1 => Lighting::Smooth,
            _ => Lighting::None,
        }
    }

    /// Whether what is behind it shows, tinted or through a mesh.
    pub(super) fn is_see_through(&self, game: Game) -> bool {
        matches!(
            (game, self.form, self.material),
            (Game::Lba1, Form::Face | Form::Sphere, 5 | 6)
                | (Game::Lba2, Form::Face, 2 | 3)
                | (Game::Lba2, Form::Sphere, 1)
        )
    }

    /// Whether its texture has holes where it is of colour 0.
    pub(super) fn is_keyed(&self) -> bool {
        matches!(self.material, 12..=15 | 20..=23)
    }

    /// Whether light changes its colour through a table, where other materials count up from theirs.
    pub(super) fn has_table(&self, game: Game) -> bool {
        game == Game::Lba2 && self.material >= 6
    }

    /// The palette index that stands for it: its shade in good light.
    pub(super) fn shown_colour(&self, game: Game) -> u8 {
        (self.colour as u8).wrapping_add(if self.has_table(game) { 0 } else { self.shades * 3 / 4 })
    }

    /// The width and height after which its texture repeats.
    pub fn tile_size(&self) -> [usize; 2] {
        self.tile.map_or([256; 2], |[_, mask]| mask.map(period))
    }
}

/// The number of texels after which a coordinate under `mask` repeats.
pub(super) fn period(mask: u8) -> usize {
    (usize::from(mask) + 1).next_power_of_two()
}

impl fmt::Display for Paint {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.form.word(), self.material)?;
        match self.tile {
            Some([[x, y], [across, down]]) => {
                write!(out, " tile {x} {y} {} {}", u16::from(across) + 1, u16::from(down) + 1)?;
            }
            None => write!(out, " colour {}", self.colour)?,
        }
        if self.shades > 0 {
            write!(out, " shades {}", self.shades)?;
        }
        self.mirror.map_or(Ok(()), |[across, down]| write!(out, " mirror {across} {down}"))
    }
}

/// What the name of a material says.
pub(super) struct Named {
    pub(super) paint: Paint,
    pub(super) has_colour: bool,
    /// The red, green and blue that the material had when it was named.
    pub(super) shown: Option<[u8; 3]>,
}

impl Named {
    /// `None` unless the name starts with a form and a number.
    pub(super) fn parse(name: &str, game: Game) -> Option<Result<Self>> {
        // Blender tells copies apart by endings such as `.001`.
        let name = name.split('.').next()?.to_lowercase();
        let mut words = name.split_whitespace();
        let first = words.next()?;
        let form =
            [Form::Face, Form::Line, Form::Sphere].into_iter().find(|it| it.word() == first)?;
        let paint = Paint::plain(form, words.next()?.parse().ok()?, 0);
        Some(Self::details(paint, game, &mut words).ok_or_else(|| {
            Error::mistake("expected `colour C`, `shades N`, `tile X Y WIDTH HEIGHT` or `mirror X Y` in its name")
                .advise("Correct the name, or choose one that does not start with `face`, `line` or `sphere`")
        }))
    }

    fn details<'a>(
        mut paint: Paint,
        game: Game,
        words: &mut impl Iterator<Item = &'a str>,
    ) -> Option<Self> {
        let (mut colour, mut shades, mut shown) = (None, None, None);
        while let Some(word) = words.next() {
            let mut number = || words.next()?.parse::<u16>().ok();
            let mut byte = |least: u16| u8::try_from(number()?.checked_sub(least)?).ok();
            match word {
                "shades" => shades = Some(byte(0).filter(|&shades| shades <= 15)?),
                "tile" => paint.tile = Some([[byte(0)?, byte(0)?], [byte(1)?, byte(1)?]]),
                "mirror" => paint.mirror = Some([byte(0)?, byte(0)?]),
                "colour" | "color" => colour = Some(number()?),
                _ => {
                    let [_, rgb @ ..] =
                        u32::from_str_radix(word.strip_prefix('#')?, 16).ok()?.to_be_bytes();
                    shown = Some(rgb);
                }
            }
        }
        paint.colour = colour.unwrap_or(0);
        if paint.lighting(game) != Lighting::None {
            let rest_of_ramp =
                if paint.has_table(game) { 15 } else { 15 - paint.colour as u8 % 16 };
            paint.shades = shades.unwrap_or(rest_of_ramp);
        }
        Some(Self { paint, has_colour: colour.is_some(), shown })
    }
}
