//! `vestige view`.

#[cfg(feature = "desktop")]
mod window;

use vestige_asset::Result;

use super::play;
use crate::arguments::{Conversion, Input};

#[cfg_attr(not(feature = "desktop"), expect(unused_variables))]
pub(crate) fn run(input: Option<Input>, conversion: Conversion) -> Result<()> {
    #[cfg(feature = "desktop")]
    if play::has_display() {
        return window::run(input, conversion);
    }
    Err(play::no_window().advise("`vestige extract` writes a gallery that any web browser shows"))
}
