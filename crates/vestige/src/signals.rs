//! What ends the program from outside.

use std::io::{self, IsTerminal, Write};

#[cfg(unix)]
use nix::sys::signal::{SigSet, Signal};
use vestige_asset::{Error, ErrorKind};

/// What shells give a process that Ctrl-C has ended.
const INTERRUPTED: u8 = 130;

/// Makes Ctrl-C, or a request to end, remove what is half written. It must come before any thread
/// is started, since a thread inherits which signals are blocked.
pub(crate) fn handle() {
    // A write past the limit on a file's size is then an error like any other.
    #[cfg(unix)]
    SigSet::from(Signal::SIGXFSZ).thread_block().ok();
    if ctrlc::try_set_handler(stop).is_err() {
        // Some signal is being ignored. Under `nohup`, a hang-up must stay so.
        #[cfg(unix)]
        SigSet::from(Signal::SIGHUP).thread_block().ok();
        // Without the handler, the only loss is that temporary files may stay behind.
        ctrlc::set_handler(stop).ok();
    }
}

fn stop() {
    let past_the_progress_bar = if io::stderr().is_terminal() { "\n" } else { "" };
    let error = Error::new(ErrorKind::Interrupted, "stopped on request");
    writeln!(io::stderr(), "{past_the_progress_bar}error: {error}").ok();
    vestige_store::exit_cleanly(INTERRUPTED)
}
