//! The formats of Little Big Adventure 1 and 2 and of Time Commando.

pub mod acf;
pub mod entity;
pub mod fla;
pub mod hqr;
pub mod scene;
pub mod script;
pub mod text;
