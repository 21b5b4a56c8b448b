//! The command, used as people and scripts use it.

#![allow(clippy::unwrap_used)]

mod cases;
mod support;
