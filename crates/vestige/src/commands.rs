//! A module a command.

pub(crate) mod cat;
pub(crate) mod demo;
pub(crate) mod extract;
pub(crate) mod formats;
mod games;
pub(crate) mod info;
pub(crate) mod installed;
pub(crate) mod ls;
pub(crate) mod manual;
mod outcome;
pub(crate) mod pack;
pub(crate) mod play;
pub(crate) mod transcode;
pub(crate) mod unpack;
pub(crate) mod verify;
pub(crate) mod view;
