//! The window, the sound device and the pads, and the games' front end. Knows no format.
//!
//! Internal to vestige: this interface may change in any release.

mod belongings;
mod front;
mod keyboard;
mod pacer;
mod pads;
mod screen;
mod speaker;
mod window;

pub use belongings::Belongings;
pub use front::{Front, Host, Offer};
pub use window::{has_display, play};
