//! A figure as a body that the original engine can draw.

use vestige_asset::{Error, Result};

use super::{Element, Figure, Form, Paint, lba1, lba2};
use crate::adeline::Game;

/// Both engines keep a matrix for each group, in a table of this length.
pub(super) const MOST_GROUPS: usize = 30;

impl Figure {
    /// Normals are shared and faces are batched as the game wants them.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        self.check_size()?;
        self.elements.iter().try_for_each(|element| check_paint(self.game, element.paint))?;
        match self.game {
            Game::Lba1 => lba1::body(self)?.to_bytes(),
            Game::Lba2 => lba2::body(self)?.to_bytes(),
        }
    }

    /// The engines' lists hold what is turned to the camera, which is about half of the faces.
    fn check_size(&self) -> Result<()> {
        at_most(self.game, MOST_GROUPS, self.groups.len(), "groups", "Remove some bones")?;
        let fewer = "Simplify the mesh, for instance with Blender's Decimate modifier";
        at_most(
            self.game,
            if self.game == Game::Lba1 { 500 } else { 550 },
            self.points.len(),
            "points",
            fewer,
        )?;
        let (room, cost): (usize, fn(&Element) -> usize) =
            match self.game {
                Game::Lba1 => (10_000, |it| {
                    if it.paint.form == Form::Face { 4 + 6 * it.corners.len() } else { 12 }
                }),
                Game::Lba2 => (550, |_| 1),
            };
        let doubled = |element: &Element| {
            cost(element) * if element.paint.form == Form::Face { 1 } else { 2 }
        };
        let (count, needed) =
            (self.elements.len(), self.elements.iter().map(doubled).sum::<usize>());
        at_most(
            self.game,
            2 * room * count / needed.max(1),
            count,
            "faces, lines and spheres like these",
            fewer,
        )
    }

    pub(super) fn of_form(&self, form: Form) -> impl Iterator<Item = &Element> {
        self.elements.iter().filter(move |element| element.paint.form == form)
    }

    pub(super) fn points_in(&self, group: usize) -> u16 {
        self.points.iter().filter(|point| point.group == group).count() as u16
    }
}

/// The mistake of having more of something than the original engine has room for.
pub(super) fn at_most(
    game: Game,
    most: usize,
    found: usize,
    things: &str,
    advice: &str,
) -> Result<()> {
    if found <= most {
        return Ok(());
    }
    let game = if game == Game::Lba1 { "LBA1" } else { "LBA2" };
    Err(Error::mistake(format!(
        "expected at most {most} {things}, which is all that {game} has room for, not {found}"
    ))
    .advise(advice))
}

fn check_paint(game: Game, paint: Paint) -> Result<()> {
    let materials =
        match (game, paint.form, paint.tile.or(paint.mirror.map(|it| [it; 2])).is_some()) {
            (Game::Lba2, Form::Face, true) if paint.tile.is_some() => 8..=23,
            (.., true) => {
                return Err(Error::mistake(
                    "expected a tile only on a face of LBA2, and a mirror only with a tile",
                )
                .within(format!("material `{paint}`")));
            }
            (_, Form::Line, _) => 0..=0,
            (Game::Lba1, Form::Face, _) => 0..=10,
            (Game::Lba1, Form::Sphere, _) => 0..=8,
            (Game::Lba2, Form::Face, _) => 0..=7,
            (Game::Lba2, Form::Sphere, _) => 0..=1,
        };
    if materials.contains(&paint.material) {
        return Ok(());
    }
    let (first, last) = materials.into_inner();
    Err(Error::mistake(format!(
        "material `{paint}`: expected a number from {first} to {last} after `{}`",
        paint.form.word()
    )))
}

/// The place of `item` in a list, at whose end it is put if it is new.
pub(super) fn place_in<T: PartialEq>(list: &mut Vec<T>, item: T) -> u16 {
    let place = list.iter().position(|other| *other == item).unwrap_or(list.len());
    list.extend((place == list.len()).then_some(item));
    place as u16
}
