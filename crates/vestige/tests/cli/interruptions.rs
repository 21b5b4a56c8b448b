//! A full disk, a read-only folder and Ctrl-C: none leaves half a file, or harms an older one.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::support::{Scratch, data};

/// Each writes a file of over 512 bytes below `out`.
const WRITERS: [&str; 9] = [
    "extract game -o out",
    "extract game --raw -o out",
    "export game -f json -o out",
    "unpack game/anim.hqr -o out",
    "pack sources -o out",
    "transcode game/anim.hqr -o out",
    "play game --headless --ticks 9 --trace out/trace",
    "play game --headless --ticks 1 --screenshot out/shot.png",
    "play game --headless --ticks 1 --input keys --record out/recording",
];
const NOBODY: u32 = 65_534;

fn inputs() -> Scratch {
    let scratch = crate::play::game(&["return"]);
    scratch.put("game/anim.hqr", data("models/lba1/ANIM.HQR"));
    scratch.put("keys", String::from_iter((1..200).map(|tick| format!("{tick} up\n"))));
    scratch.ok(&["unpack", "game/anim.hqr", "-o", "sources"]);
    scratch
}

fn words(call: &str) -> Vec<&str> {
    call.split(' ').chain(["--force"]).collect()
}

/// `call`, in a shell that has run `setting`.
fn after(setting: &str, scratch: &Scratch, call: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.current_dir(scratch.path("")).args(["-c", &format!("{setting}; exec \"$@\""), "sh"]);
    shell.arg(env!("CARGO_BIN_EXE_vestige")).args(words(call));
    shell
}

/// Runs `call`, and leaves older files where it wrote. Gives what it wrote.
fn rehearse(scratch: &Scratch, call: &str) -> BTreeMap<String, Vec<u8>> {
    fs::remove_dir_all(scratch.path("out")).ok();
    scratch.ok(&words(call));
    let whole = scratch.files("out");
    whole.keys().fold(scratch, |scratch, name| scratch.put(&format!("out/{name}"), "older"));
    whole
}

#[track_caller]
fn check_ended(run: &Output, status: i32, reason: &str, call: &str) {
    let said = String::from_utf8_lossy(&run.stderr);
    assert!(run.status.code() == Some(status) && said.contains(reason), "{call}: {run:?}");
}

#[test]
fn where_a_file_does_not_fit_the_older_one_stays() {
    let scratch = inputs();
    for call in WRITERS {
        let whole = rehearse(&scratch, call);
        let run = after("ulimit -f 1", &scratch, call).output().unwrap();
        check_ended(&run, 1, "cannot write: File too large", call);
        let left = scratch.files("out");
        assert!(left.keys().eq(whole.keys()), "{call}: {:?}", left.keys());
        assert!(left.iter().all(|(name, it)| it == b"older" || *it == whole[name]), "{call}");
    }
}

#[test]
fn a_read_only_folder_is_reported_once() {
    let scratch = inputs();
    fs::create_dir(scratch.path("out")).unwrap();
    for folder in ["", "out"] {
        let mode = if folder.is_empty() { 0o755 } else { 0o555 };
        fs::set_permissions(scratch.path(folder), PermissionsExt::from_mode(mode)).unwrap();
    }
    // Root may write anywhere, and another user may not reach a checkout in root's home.
    let is_root = scratch.path("").metadata().unwrap().uid() == 0;
    let mut program = PathBuf::from(env!("CARGO_BIN_EXE_vestige"));
    if is_root {
        // Copied by another process: one that a test forks meanwhile would keep it open, and busy.
        let copied = Command::new("cp").arg(&program).arg(scratch.path("vestige")).status();
        assert!(copied.unwrap().success());
        program = scratch.path("vestige");
    }
    for call in WRITERS {
        let mut command = Command::new(&program);
        command.current_dir(scratch.path("")).args(words(call));
        if is_root {
            command.uid(NOBODY).gid(NOBODY);
        }
        let run = command.output().unwrap();
        check_ended(&run, 1, "cannot write: Permission denied", call);
        assert_eq!(String::from_utf8_lossy(&run.stderr).matches("error:").count(), 1, "{run:?}");
    }
    assert_eq!(fs::read_dir(scratch.path("out")).unwrap().count(), 0);
}

/// Waits until `child` has written so many more bytes.
fn let_write(child: &mut Child, bytes: u64) {
    let counters = format!("/proc/{}/io", child.id());
    let written = || {
        let text = fs::read_to_string(&counters).ok()?;
        text.lines().find_map(|line| line.strip_prefix("wchar: ")?.parse::<u64>().ok())
    };
    let goal = Some(written().unwrap() + bytes);
    while written() < goal {
        assert_eq!(child.try_wait().unwrap(), None, "it has ended by itself");
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
}

/// Starts `command`, and sends each signal in the middle of a write.
fn signalled(mut command: Command, signals: &[Signal]) -> Output {
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    for signal in signals {
        let_write(&mut child, 30_000);
        kill(Pid::from_raw(child.id().cast_signed()), *signal).unwrap();
    }
    child.wait_with_output().unwrap()
}

const ENDLESS: &str = "play game --headless --ticks 4000000000 --trace out/vast";

#[test]
fn a_signal_in_mid_write_leaves_the_older_file_and_no_other() {
    let scratch = crate::play::game(&["return"]);
    scratch.put("out/vast", "older").put("in/vast", "").ok(&["unpack", "game", "-o", "sources"]);
    for name in ["in/vast", "sources/vast"] {
        fs::File::create(scratch.path(name)).unwrap().set_len(4 << 30).unwrap();
    }
    for call in ["extract in --raw -o out", "pack sources -o out", ENDLESS] {
        for signal in [Signal::SIGINT, Signal::SIGTERM] {
            let run = signalled(scratch.command(&words(call)), &[signal]);
            check_ended(&run, 130, "stopped on request", call);
            assert!(scratch.files("out") == [("vast".into(), "older".into())].into(), "{call}");
        }
    }
}

#[test]
fn a_hang_up_that_is_ignored_stays_so() {
    let scratch = crate::play::game(&["return"]);
    let signals = [Signal::SIGHUP, Signal::SIGHUP, Signal::SIGTERM];
    let run = signalled(after("trap '' HUP", &scratch, ENDLESS), &signals);
    check_ended(&run, 130, "stopped on request", ENDLESS);
}

#[test]
fn force_replaces_only_plain_files() {
    let scratch = crate::play::game(&["return"]);
    std::os::unix::fs::symlink("target", scratch.put("target", "older").path("link")).unwrap();
    let said = scratch.messages(&words("play game --headless --trace link"), 1);
    assert!(said.contains("not a plain file") && scratch.path("link").is_symlink(), "{said}");
}
