//! The Amiga's own formats, and the parts of them that Captive and Liberation build on.

pub mod amos;
pub mod anim;
pub(crate) mod colours;
pub(crate) mod iff;
pub mod ilbm;
pub(crate) mod planar;
pub mod sprite_bank;
pub mod svx;
