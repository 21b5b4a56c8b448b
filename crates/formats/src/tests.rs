//! Tests that span many formats.

mod corpus;
mod limits;
mod scenery;
