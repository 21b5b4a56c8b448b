//! Bytes to values and back, a module a format. Knows nothing of files, paths or the screen.
//!
//! A format's module offers `probe`, which scores content, and `read`, which gives a
//! [`Document`](vestige_asset::Document). The registry in `vestige-catalog` calls both.
//!
//! Internal to vestige: this interface may change in any release.

pub mod adeline;
pub mod amiga;
pub mod captive;
pub mod compression;
pub mod media;
pub mod po;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
pub mod typed_text;
