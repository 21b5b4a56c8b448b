//! Pictures of things that hold none: rooms, models and islands. Each needs other files of its
//! game, and nothing is opened or drawn until the picture is exported.

mod fragments;
pub(crate) mod rooms;
pub(crate) mod solids;
mod stock;

use vestige_asset::{Error, ErrorKind};

/// Says that nothing is damaged or missing, but that it holds nothing to show.
pub(crate) fn blank(message: &str) -> Error {
    Error::new(ErrorKind::NotFound, message).advise("Export it as json")
}

/// Says that nothing is damaged, but that something is not there.
pub(crate) fn lack(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::NotFound, message)
        .advise("Keep it among the other files of its game, or export it as json")
}
