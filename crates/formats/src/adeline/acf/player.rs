//! Plays the chunks in order.

use vestige_asset::{Frame, Palette, Player, Result};

use super::chunk::{self, Chunk};
use super::decode::{PADDING, Screen};
use super::index::{Index, read_format};
use super::opcode::first_stream_offset;

pub(super) struct AcfPlayer<'a> {
    movie: &'a Index,
    chunks: std::slice::Iter<'a, Chunk>,
    frames_shown: usize,
    height: usize,
    /// `None` from a `Format` chunk, which clears both pictures, to the next frame.
    screen: Option<Screen>,
    palette: Palette,
    payload: Vec<u8>,
}

impl<'a> AcfPlayer<'a> {
    pub(super) fn new(movie: &'a Index) -> Self {
        let chunks = movie.chunks.iter();
        Self {
            movie,
            chunks,
            frames_shown: 0,
            height: 0,
            screen: None,
            palette: Palette::grey(),
            payload: Vec::new(),
        }
    }

    fn show(&mut self, chunk: &Chunk) -> Result<Frame<'_>> {
        // No picture can use more than this, whatever the chunk claims.
        let most = first_stream_offset(self.height) + self.height * PADDING;
        let size = (chunk.size as usize).min(most);
        if self.payload.len() < size + PADDING {
            self.payload.resize(size + PADDING, 0);
        }
        self.movie.file.read_at(chunk.payload_offset(), &mut self.payload[..size])?;
        let screen = self.screen.get_or_insert_with(|| Screen::blank(self.height));
        let fault = screen.advance(&self.payload[..size + PADDING], self.movie.layout).err();
        let fault = fault.map(|e| {
            e.shifted(chunk.payload_offset()).within(format!("frame {}", self.frames_shown))
        });
        self.frames_shown += 1;
        Ok(Frame { pixels: screen.pixels(), palette: &self.palette, fault })
    }
}

impl Player for AcfPlayer<'_> {
    fn next_frame(&mut self) -> Result<Option<Frame<'_>>> {
        while let Some(chunk) = self.chunks.next() {
            match &chunk.tag {
                chunk::FORMAT => {
                    self.height = read_format(&chunk.payload(&self.movie.file))?.height;
                    self.screen = None;
                }
                chunk::PALETTE => self.palette.load(&chunk.payload(&self.movie.file).head(768)?),
                chunk::KEY_FRAME | chunk::DELTA_FRAME => return self.show(chunk).map(Some),
                _ => {}
            }
        }
        Ok(None)
    }
}
