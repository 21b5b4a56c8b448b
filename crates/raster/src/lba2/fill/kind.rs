//! What a polygon is painted with, and the rules that hold for a whole pass.

/// Declares an enum whose variants the game numbers from 0, in order.
macro_rules! numbered {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident,)* }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum $name {
            $($(#[$variant_doc])* $variant,)*
        }

        impl $name {
            /// In the order of the game's numbers.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// From the game's number for it.
            pub fn from_number(number: impl TryInto<usize>) -> Option<Self> {
                Self::ALL.get(number.try_into().ok()?).copied()
            }
        }
    };
}

numbered! {
    /// What a polygon is painted with. A keyed texture leaves its zeros undrawn. Where a texture
    /// is flat, the polygon's colour is its light: a row of the shading table.
    Kind {
        /// One colour.
        Solid,
        /// The same: the caller has added the light to the colour.
        Flat,
        /// The colour's ramp of sixteen, at the brightness of what is behind.
        SeeThrough,
        /// One colour, on every other pixel.
        Mesh,
        /// The colour plus the light.
        Gouraud,
        /// The same, with noise in the light.
        Dithered,
        /// The colour, lit through the shading table.
        GouraudTable,
        /// The same, with noise in the light.
        DitheredTable,
        /// A texture, stretched evenly over the screen.
        Texture,
        /// With one light.
        TextureFlat,
        /// With a light at each corner.
        TextureGouraud,
        /// With noise in that light, in banks without depth.
        TextureDithered,
        /// [`Kind::Texture`], keyed.
        Keyed,
        /// [`Kind::TextureFlat`], keyed.
        KeyedFlat,
        /// [`Kind::TextureGouraud`], keyed.
        KeyedGouraud,
        /// [`Kind::TextureDithered`], keyed.
        KeyedDithered,
        /// A texture in perspective.
        Perspective,
        /// With one light.
        PerspectiveFlat,
        /// With a light at each corner.
        PerspectiveGouraud,
        /// The same: the game has no noise for it.
        PerspectiveDithered,
        /// [`Kind::Perspective`], keyed.
        PerspectiveKeyed,
        /// [`Kind::PerspectiveFlat`], keyed.
        PerspectiveKeyedFlat,
        /// [`Kind::PerspectiveGouraud`], keyed.
        PerspectiveKeyedGouraud,
        /// [`Kind::PerspectiveDithered`], keyed.
        PerspectiveKeyedDithered,
        /// A texture in perspective, with fog that thickens across it: the sea and the sky.
        PerspectiveFog,
        /// Draws nothing. The game finds out with it whether a polygon would be hidden.
        Probe,
    }
}

numbered! {
    /// Whether fog and depth apply. Fog sends unlit colours through the current palette row.
    Bank {
        /// Neither.
        Plain,
        /// Draws as [`Bank::Plain`] does.
        Untextured,
        /// Fog.
        Fog,
        /// Draws as [`Bank::Plain`] does.
        Undithered,
        /// Depths are tested and written.
        Depth,
        /// Fog, and depths are tested and written.
        FogDepth,
        /// Depths are tested, and left as they are.
        DepthTest,
        /// Fog, and depths are tested and left as they are.
        FogDepthTest,
    }
}

/// Whose fillers to follow, where the two differ.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Lineage {
    /// The assembly of 1997, which the game's art was made for.
    #[default]
    Adeline,
    /// The C++ of lba2-classic-community, to compare pictures with that engine's.
    Community,
}

impl Kind {
    pub(super) fn is_in_perspective(self) -> bool {
        (Self::Perspective as u8..=Self::PerspectiveFog as u8).contains(&(self as u8))
    }

    pub(super) fn is_keyed(self) -> bool {
        matches!(self as u8, 12..=15 | 20..=23)
    }
}

impl Bank {
    /// Whether unlit colours go through the current palette row.
    pub(crate) fn has_fog(self) -> bool {
        matches!(self, Self::Fog | Self::FogDepth | Self::FogDepthTest)
    }

    /// Whether a pixel behind what is there is left out.
    pub fn tests_depth(self) -> bool {
        self.writes_depth() || matches!(self, Self::DepthTest | Self::FogDepthTest)
    }

    /// Whether a pixel that is drawn leaves its depth.
    pub(crate) fn writes_depth(self) -> bool {
        matches!(self, Self::Depth | Self::FogDepth)
    }
}
