//! Captive, its sequel Liberation, and the saves of their remake OpenCaptive.

pub mod adlib;
pub mod anm;
pub mod ctv;
pub mod fnt;
pub mod imga;
pub mod libamsp;
pub mod libanim;
pub mod lsav;
pub mod ocsv;
mod record;
pub mod sheet;
mod unknown;
pub mod vgm;
pub mod x3g;
