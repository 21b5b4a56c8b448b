//! The engine.

use crate::Target;

pub(crate) fn targets() -> Vec<Target> {
    Vec::new()
}
