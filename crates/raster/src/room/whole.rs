//! A whole room as one picture.

use vestige_asset::Image;

use super::cells::places;
use super::view::project;
use super::{Bricks, Room, Style};
use crate::{Canvas, Rect};

/// Every brick of `room`, cropped to the pixels drawn and clear between them. It has no palette.
/// `None` if nothing is drawn.
pub fn picture(room: &Room, bricks: &Bricks, style: Style) -> Option<Image> {
    let placed: Vec<_> = places([0; 3], [i32::MAX; 3])
        .filter_map(|place| Some((bricks.get(style.brick(room, place)?)?, project(place))))
        .collect();
    let inked = placed.iter().map(|(brick, at)| (brick.inked(), at));
    let inked = inked.filter(|(inked, _)| !inked.is_empty());
    let bounds = inked.map(|(inked, &(x, y))| inked.moved(x, y)).reduce(Rect::union)?;

    let mut colours = Canvas::new(bounds.width() as usize, bounds.height() as usize);
    let mut shapes = colours.clone();
    for (brick, (x, y)) in placed {
        brick.draw(&mut colours.surface(), x - bounds.left, y - bounds.top);
        brick.draw_shape(&mut shapes.surface(), x - bounds.left, y - bounds.top, 1);
    }
    Some(colours.into_image(None).masked(shapes.pixels().iter().map(|&ink| ink != 0).collect()))
}
