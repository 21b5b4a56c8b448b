//! A fence around other crates' decoders, some of which panic on damaged input.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use crate::{Error, Result};

thread_local! {
    static IS_CONTAINED: Cell<bool> = const { Cell::new(false) };
}

/// Runs `decode`, and reports a panic in it as damage. The caller must drop the decoder then.
/// Our own decoders are never run this way: a panic in one is a bug, and must be seen.
pub fn contain<T>(decode: impl FnOnce() -> Result<T>) -> Result<T> {
    static QUIET_HOOK: Once = Once::new();
    QUIET_HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !IS_CONTAINED.get() {
                usual(info);
            }
        }));
    });
    let was_contained = IS_CONTAINED.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(decode));
    IS_CONTAINED.set(was_contained);
    outcome.unwrap_or_else(|_| Err(Error::damaged("the decoder met values that cannot be")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_damage() {
        assert_eq!(contain(|| Ok(7)), Ok(7));
        assert_eq!(
            contain::<()>(|| panic!("index")).unwrap_err().kind(),
            crate::ErrorKind::Damaged
        );
    }
}
