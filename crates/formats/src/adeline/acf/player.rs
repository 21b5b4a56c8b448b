//! Plays the chunks in order.

use vestige_asset::{Anatomy, Frame, Palette, Player, Result, json};

use super::chunk::{self, Chunk};
use super::decode::{PADDING, Screen};
use super::index::{Index, read_format};
use super::opcode::{Paint, first_stream_offset, meaning, sextets};

#[derive(Clone)]
pub(super) struct AcfPlayer<'a> {
    movie: &'a Index,
    chunks: std::slice::Iter<'a, Chunk>,
    frames_shown: usize,
    height: usize,
    /// `None` from a `Format` chunk, which clears both pictures, to the next frame.
    screen: Option<Screen>,
    palette: Palette,
    payload: Vec<u8>,
    /// The frame that `payload` is of.
    shown: Option<Chunk>,
}

impl<'a> AcfPlayer<'a> {
    /// Stands before the chunk at `place`, and knows nothing of those before it.
    pub(super) fn before(movie: &'a Index, place: usize, frames_shown: usize) -> Self {
        Self {
            movie,
            chunks: movie.chunks[place..].iter(),
            frames_shown,
            height: 0,
            screen: None,
            palette: Palette::grey(),
            payload: Vec::new(),
            shown: None,
        }
    }

    /// Takes what a chunk says of the frames after it.
    pub(super) fn heed(&mut self, chunk: &Chunk) -> Result<()> {
        match &chunk.tag {
            chunk::FORMAT => {
                self.height = read_format(&chunk.payload(&self.movie.file))?.height;
                self.screen = None;
            }
            chunk::PALETTE => self.palette.load(&chunk.payload(&self.movie.file).head(768)?),
            _ => {}
        }
        Ok(())
    }

    /// Of the last frame's tiles, as far as it has any.
    pub(super) fn opcodes(&self) -> impl Iterator<Item = u8> {
        let size = self.shown.map_or(0, |chunk| chunk.size as usize);
        let stored = self.payload.get(4..first_stream_offset(self.height).min(size));
        stored.unwrap_or_default().as_chunks().0.iter().copied().flat_map(sextets)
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
        (self.frames_shown, self.shown) = (self.frames_shown + 1, Some(*chunk));
        Ok(Frame { pixels: screen.pixels(), palette: &self.palette, fault })
    }
}

impl Player for AcfPlayer<'_> {
    fn next_frame(&mut self) -> Result<Option<Frame<'_>>> {
        while let Some(chunk) = self.chunks.next() {
            if chunk.is_frame() {
                return self.show(chunk).map(Some);
            }
            self.heed(chunk)?;
        }
        Ok(None)
    }

    fn duplicate<'a>(&self) -> Box<dyn Player + 'a>
    where
        Self: 'a,
    {
        Box::new(self.clone())
    }

    fn anatomy(&self) -> Option<Anatomy> {
        let chunk = self.shown?;
        let mut facts =
            json!({ "chunk": chunk.name(), "offset": chunk.offset, "bytes": chunk.size });
        if let Some(camera) = self.movie.camera_at(self.frames_shown - 1) {
            facts["camera"] = camera.fields();
        }
        let tiles = self.opcodes().map(|opcode| (meaning(opcode).0.family(), opcode)).collect();
        Some(Anatomy { side: 8, families: &Paint::FAMILIES, tiles, facts })
    }
}
