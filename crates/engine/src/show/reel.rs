//! A movie that is being shown.

use std::sync::Arc;

use vestige_asset::{Error, Movie, Palette, Player};
use vestige_raster::Canvas;

use crate::Picture;

type Frames<'a> = Box<dyn Player + 'a>;

self_cell::self_cell!(
    struct Threaded {
        owner: Arc<dyn Movie>,
        #[not_covariant]
        dependent: Frames,
    }
);

/// Holds one frame at a time, starting from a black one.
pub(crate) struct Reel {
    movie: Threaded,
    frame: Picture,
}

impl Reel {
    pub(crate) fn new(movie: Arc<dyn Movie>) -> Self {
        let shape = movie.shape();
        let frame =
            Picture { canvas: Canvas::new(shape.width, shape.height), palette: Palette::BLACK };
        Self { movie: Threaded::new(movie, |movie| movie.play()), frame }
    }

    pub(crate) fn frame(&self) -> &Picture {
        &self.frame
    }

    /// Goes to the next frame, and gives whether there is one.
    pub(crate) fn advance(&mut self, faults: &mut Vec<Error>) -> bool {
        self.movie.with_dependent_mut(|_, frames| match frames.next_frame() {
            Ok(Some(frame)) => {
                self.frame.canvas.pixels_mut().copy_from_slice(frame.pixels);
                self.frame.palette.clone_from(frame.palette);
                faults.extend(frame.fault);
                true
            }
            ended => {
                faults.extend(ended.err());
                false
            }
        })
    }
}
