//! A room drawn afresh, as when the camera jumps.

use vestige_asset::{Error, Source};
use vestige_formats::adeline::grid::Lba1Grid;
use vestige_formats::adeline::hqr::Archive;
use vestige_formats::adeline::library::Library;
use vestige_formats::adeline::scenario::{GRID, Header, LIBRARY};
use vestige_raster::room::{Bricks, Cover, Room, Style, View};
use vestige_raster::{Canvas, Rect};

use crate::measure::{Outcome, Timing, best_of, corpus};

const CAMERA: [i32; 3] = [52, 3, 53];
const ACTORS: i32 = 20;

/// The view, its bricks, a copy of them for the frame, and the bricks over each actor's box.
pub(crate) fn redraw(width: usize, height: usize) -> Outcome<Timing> {
    let archive =
        Archive::read(&Source::from(std::fs::read(corpus("adeline/lba1/test_names.hqs")?)?))?;
    let entry = |index| {
        Ok::<_, Error>(
            archive.entry(index)?.ok_or_else(|| Error::damaged("blank"))?.all()?.to_vec(),
        )
    };
    let room = Room::new(&Lba1Grid::read(&entry(GRID)?)?.columns, Library::read(&entry(LIBRARY)?)?);
    let entries = Header::read(&entry(0)?)?.bricks();
    let bricks = Bricks::new(entries.len());
    bricks.load(room.bricks(), |brick| entry(entries.start + brick))?;

    let (mut background, mut frame) = (Canvas::new(width, height), Canvas::new(width, height));
    let bounds = frame.bounds();
    let redraw = || {
        let view = View::new(&room, CAMERA, bounds, Style::LBA1);
        background.draw_in_bands(|surface| {
            surface.fill(bounds, 0);
            view.draw(surface, &bricks);
        });
        frame.draw_in_bands(|surface| {
            surface.copy(&background, bounds, 0, 0);
            for step in -ACTORS / 2..ACTORS / 2 {
                let around = Rect::sized(
                    bounds.right / 2 + 24 * step,
                    bounds.bottom / 2 + 12 * step - 90,
                    60,
                    110,
                );
                let place = [CAMERA[0] + step, CAMERA[1], CAMERA[2]];
                view.cover(
                    &mut surface.clipped(around),
                    &background,
                    &bricks,
                    place,
                    Cover::Diagonal,
                );
            }
        });
        Ok(())
    };
    Ok(Timing::new(best_of(100, redraw)?, None))
}
