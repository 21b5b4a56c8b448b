//! The types that other programs are offered. They wrap the internal ones, which may change.

pub(crate) mod content;
pub(crate) mod error;
pub(crate) mod item;
#[cfg(test)]
mod tests;
pub(crate) mod writing;
