//! Colours and still pictures.

use std::sync::Arc;

use crate::{Result, limits};

/// 256 colours of 8 bits a channel.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Palette(pub [[u8; 3]; 256]);

impl Palette {
    /// All black.
    pub const BLACK: Self = Self([[0; 3]; 256]);

    /// A ramp from black to white, for pictures whose colours are unknown.
    pub fn grey() -> Self {
        Self(std::array::from_fn(|index| [index as u8; 3]))
    }

    /// The same ramp, reaching white at the last index that `depth` bits can hold.
    pub fn ramp(depth: usize) -> Self {
        let last = (1 << depth.clamp(1, 8)) - 1;
        Self(std::array::from_fn(|index| [(index.min(last) * 255 / last) as u8; 3]))
    }

    /// A level of VGA's six bits, in eight. The two bits above them are ignored.
    pub fn widen(level: u8) -> u8 {
        level << 2 | level >> 4 & 3
    }

    /// Replaces the first colours with the R, G, B triples of `rgb`.
    pub fn load(&mut self, rgb: &[u8]) {
        for (colour, triple) in self.0.iter_mut().zip(rgb.as_chunks().0) {
            *colour = *triple;
        }
    }

    /// The 768 bytes R, G, B, R, G, B and so on.
    pub fn as_bytes(&self) -> &[u8] {
        self.0.as_flattened()
    }
}

/// A still picture.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Image {
    /// May be 0, as for a font's unused glyphs.
    pub width: usize,
    /// May be 0.
    pub height: usize,
    /// Row by row, from the top.
    pub pixels: Pixels,
    /// For each pixel, whether it is drawn. `None` if all are.
    pub opaque: Option<Vec<bool>>,
}

/// The colours of an [`Image`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Pixels {
    /// A byte a pixel.
    Indexed {
        /// The indices.
        indices: Vec<u8>,
        /// `None` where the file has no colours of its own, and the catalog or the user gives them.
        palette: Option<Arc<Palette>>,
    },
    /// R, G and B for each pixel.
    Rgb(Vec<[u8; 3]>),
}

/// Where the places of a game's world fall on a picture of it that has no perspective.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Bearings {
    /// The pixel of the world's origin.
    pub origin: [f32; 2],
    /// How far across and down one unit goes, along x, y and z.
    pub axes: [[f32; 2]; 3],
}

impl Bearings {
    /// Across, and down.
    pub fn pixel(&self, place: [f32; 3]) -> [f32; 2] {
        let steps =
            |way: usize| self.axes.iter().zip(place).map(move |(axis, far)| axis[way] * far);
        [0, 1].map(|way| self.origin[way] + steps(way).sum::<f32>())
    }
}

impl Image {
    /// The number of pixels, if that is within the limit. Call it before sizing a buffer.
    pub fn area(width: usize, height: usize) -> Result<usize> {
        let area = width.saturating_mul(height);
        limits::PIXELS.check(area).map(|()| area)
    }

    /// An opaque picture of `width * height` indices.
    pub fn indexed(
        width: usize,
        height: usize,
        indices: Vec<u8>,
        palette: Option<Arc<Palette>>,
    ) -> Self {
        debug_assert_eq!(indices.len(), width * height);
        Self { width, height, pixels: Pixels::Indexed { indices, palette }, opaque: None }
    }

    /// The same picture, drawn only where `opaque` says so.
    pub fn masked(self, opaque: Vec<bool>) -> Self {
        debug_assert_eq!(opaque.len(), self.width * self.height);
        Self { opaque: Some(opaque), ..self }
    }

    /// The palette that it came with.
    pub fn own_palette(&self) -> Option<&Palette> {
        if let Pixels::Indexed { palette, .. } = &self.pixels { palette.as_deref() } else { None }
    }

    /// Each pixel's red, green, blue and alpha. Indices are looked up in `palette`, and not in
    /// its own.
    pub fn rgba(&self, palette: &Palette) -> Vec<[u8; 4]> {
        let solid = |[red, green, blue]: [u8; 3]| [red, green, blue, u8::MAX];
        let mut pixels: Vec<[u8; 4]> = match &self.pixels {
            Pixels::Indexed { indices, .. } => {
                let colours = palette.0.map(solid);
                indices.iter().map(|&index| colours[usize::from(index)]).collect()
            }
            Pixels::Rgb(colours) => colours.iter().copied().map(solid).collect(),
        };
        for ([.., alpha], &is_drawn) in pixels.iter_mut().zip(self.opaque.iter().flatten()) {
            *alpha *= u8::from(is_drawn);
        }
        pixels
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hole_keeps_its_colour_and_loses_its_alpha() {
        let image = Image::indexed(2, 1, vec![7, 9], None).masked(vec![true, false]);
        assert_eq!(image.rgba(&Palette::grey()), [[7, 7, 7, 255], [9, 9, 9, 0]]);
    }
}
