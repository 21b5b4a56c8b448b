//! Colours.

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
