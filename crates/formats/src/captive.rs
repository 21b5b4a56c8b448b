//! The formats of Captive and Liberation.

pub mod adlib;
