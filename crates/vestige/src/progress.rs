//! The progress bar, drawn only on a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use vestige_convert::Watcher;

use crate::console::printable;

/// Fine enough that the smallest entry of the largest disc still counts.
const STEPS: u64 = 1 << 40;

/// Disappears when it is dropped.
pub(crate) struct Bar(ProgressBar);

impl Bar {
    pub(crate) fn new() -> Self {
        let style = ProgressStyle::with_template(
            "{bar:24.cyan/blue} {percent:>3}% {elapsed:>3} {wide_msg}",
        );
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("━╸─");
        let bar = ProgressBar::new(STEPS).with_style(style).with_finish(ProgressFinish::AndClear);
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(100));
        }
        Self(bar)
    }
}

impl Watcher for Bar {
    fn begin(&self, path: &str) {
        if !self.0.is_hidden() {
            // The end of a path says more than its start.
            self.0.set_message(printable(
                &path[path.ceil_char_boundary(path.len().saturating_sub(44))..],
            ));
        }
    }

    fn advance(&self, fraction: f64) {
        self.0.inc((fraction * STEPS as f64) as u64);
    }
}
