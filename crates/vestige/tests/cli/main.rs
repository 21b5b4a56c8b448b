//! The command, used as people and scripts use it.

#![allow(clippy::unwrap_used)]

mod adventure;
mod archives;
mod bad_input;
mod cases;
mod catalog;
mod commands;
mod discs;
mod gallery;
mod installs;
#[cfg(target_os = "linux")]
mod interruptions;
mod limits;
mod models;
mod music;
mod pictures;
mod play;
mod sources;
mod support;
mod surface;
mod transcode;
mod verify;
