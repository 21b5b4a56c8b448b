//! A whole room as one picture.

use vestige_asset::{Bearings, Drawn, Result, limits};

use super::cells::places;
use super::view::project;
use super::{Bricks, Place, Room, Style};
use crate::{Canvas, Rect};

/// Both games project their actors about a point this far right of the middle of the screen.
const ACTORS_SHIFT: i32 = -9;

/// Every brick of `room`, cropped to the pixels drawn and clear between them. It has no palette.
/// `None` if nothing is drawn.
pub fn picture(room: &Room, bricks: &Bricks, style: Style) -> Result<Option<Drawn>> {
    let placed: Vec<_> = places([0; 3], [i32::MAX; 3])
        .filter_map(|place| Some((bricks.get(style.brick(room, place)?)?, project(place))))
        .collect();
    // A full room of bricks that fit their cells covers three quarters of this.
    let area = |frame: Rect| (frame.width() * frame.height()) as u64;
    limits::PIXELS.check(placed.iter().map(|(brick, _)| area(brick.frame())).sum::<u64>() / 4)?;
    let inked = placed.iter().map(|(brick, at)| (brick.inked(), at));
    let inked = inked.filter(|(inked, _)| !inked.is_empty());
    let Some(bounds) = inked.map(|(inked, &(x, y))| inked.moved(x, y)).reduce(Rect::union) else {
        return Ok(None);
    };

    let mut colours = Canvas::new(bounds.width() as usize, bounds.height() as usize);
    let mut shapes = colours.clone();
    for (brick, (x, y)) in placed {
        brick.draw(&mut colours.surface(), x - bounds.left, y - bounds.top);
        brick.draw_shape(&mut shapes.surface(), x - bounds.left, y - bounds.top, 1);
    }
    let opaque = shapes.pixels().iter().map(|&ink| ink != 0).collect();
    let image = colours.into_image(None).masked(opaque);
    Ok(Some(Drawn { bearings: Some(bearings(bounds, style)), ..image.into() }))
}

/// Of a picture that is cropped to `bounds`.
fn bearings(bounds: Rect, style: Style) -> Bearings {
    let origin = [ACTORS_SHIFT - style.offset.0 - bounds.left, -style.offset.1 - bounds.top];
    let axis = |(step, units): (Place, f32)| {
        let (across, down) = project(step);
        [across as f32 / units, down as f32 / units]
    };
    let steps = [([1, 0, 0], 512.0), ([0, 1, 0], 256.0), ([0, 0, 1], 512.0)];
    Bearings { origin: origin.map(|at| at as f32), axes: steps.map(axis) }
}
