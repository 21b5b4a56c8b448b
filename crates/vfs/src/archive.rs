//! General-purpose archives.

pub mod gzip;
mod inflate;
pub mod lha;
mod paths;
pub mod zip;
