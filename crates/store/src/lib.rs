//! Every write that vestige makes: safe names and atomic files. Knows no format.
//!
//! Internal to vestige: this interface may change in any release.

mod home;
mod names;
mod output;
mod place;
mod temporary;

pub use home::DataFolder;
pub use names::{Name, allot};
pub use output::{Existing, Output, Sink, Stop};
pub use place::Place;
