//! What both stories are made of: solids, colours, figures, letters, sounds and tunes.

/// Declares an enum, and beside each variant the row that describes it.
macro_rules! catalogue {
    ($(#[$doc:meta])* $name:ident: $row:ty { $($variant:ident => $value:expr,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub(crate) enum $name { $($variant),* }

        impl $name {
            const ROWS: &[$row] = &[$($value),*];
        }
    };
}

pub(crate) use catalogue;

pub(crate) mod blocks;
pub(crate) mod canvas;
pub(crate) mod cast;
pub(crate) mod globe;
pub(crate) mod lettering;
pub(crate) mod mesh;
pub(crate) mod moves;
pub(crate) mod palette;
pub(crate) mod props;
pub(crate) mod render;
pub(crate) mod rig;
pub(crate) mod sheaf;
pub(crate) mod site;
pub(crate) mod sounds;
pub(crate) mod textures;
pub(crate) mod things;
pub(crate) mod tunes;
