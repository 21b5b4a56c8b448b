//! A whole room as one picture.

use vestige_asset::{Image, Result, limits};

use super::cells::places;
use super::view::project;
use super::{Bricks, Room, Style};
use crate::{Canvas, Rect};

/// Every brick of `room`, cropped to the pixels drawn and clear between them. It has no palette.
/// `None` if nothing is drawn.
pub fn picture(room: &Room, bricks: &Bricks, style: Style) -> Result<Option<Image>> {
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
    Ok(Some(colours.into_image(None).masked(opaque)))
}
