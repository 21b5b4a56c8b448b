//! General-purpose formats that the games and their discs use.

pub mod coded_audio;
pub mod cue;
pub mod foreign;
pub mod gif;
pub mod midi;
pub mod opl;
pub mod smk;
pub mod timbres;
pub mod voc;
pub mod wav;
pub mod xmi;
