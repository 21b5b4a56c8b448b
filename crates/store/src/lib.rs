//! Every write that vestige makes: safe names and atomic files. Knows no format.
//!
//! Internal to vestige: this interface may change in any release.

mod home;
mod inputs;
mod names;
mod output;
mod place;
mod single;
mod stop;
mod temporary;
mod unfinished;

pub use home::DataFolder;
pub use inputs::{is_same_place, is_within};
pub use names::{Name, allot};
pub use output::{Existing, Output, Sink};
pub use place::Place;
pub use single::SingleFile;
pub use stop::Stop;
pub use unfinished::exit_cleanly;
