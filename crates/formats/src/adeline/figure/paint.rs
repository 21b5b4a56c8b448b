//! How an element looks, and the name that says so in an editor.

use std::fmt;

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

    /// The palette index that stands for it: its shade in good light. Two of LBA2's materials
    /// darken their colour through a table, where the others count up from it.
    pub(super) fn shown_colour(&self, game: Game) -> u8 {
        let has_table = game == Game::Lba2 && matches!(self.material, 6 | 7);
        (self.colour as u8).wrapping_add(if has_table { 0 } else { self.shades * 3 / 4 })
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
