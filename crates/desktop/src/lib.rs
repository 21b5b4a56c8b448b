//! The window, the sound device and the pads, the games' front end, and the browser. Knows no
//! format.
//!
//! Internal to vestige: this interface may change in any release.

mod belongings;
mod browser;
mod front;
mod keyboard;
mod pacer;
mod pads;
mod screen;
mod speaker;
mod window;

pub use belongings::Belongings;
pub use browser::{Band, Browser, BrowserHost, browse};
pub use eframe::egui;
pub use front::{Front, Host, Offer};
pub use window::{has_display, play};
