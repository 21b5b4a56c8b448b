//! Tests that span many formats.

mod limits;
