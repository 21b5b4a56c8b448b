//! The project's chores, as `cargo xtask NAME`.

mod dist;
mod docs;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

type Outcome<T> = Result<T, Box<dyn Error>>;

const USAGE: &str = "\
usage: cargo xtask bench [NAME] [--json]   run the benchmarks whose name starts with NAME
       cargo xtask dist                    build the archive of a release, in target/dist
       cargo xtask docs                    rewrite the generated tables of the manual
       cargo xtask fuzz [NAME]...          fuzz these targets, or all; needs cargo-fuzz
       cargo xtask soak [MINUTES [SEED]]   play both games at random, and watch their memory";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match arguments.split_first().map(|(task, rest)| (task.as_str(), rest)) {
        Some(("bench", rest)) => {
            run(cargo(&["bench", "--quiet", "--package", "vestige", "--bench", "speed", "--"])
                .args(rest))
        }
        Some(("dist", [])) => dist::build().map(|archive| println!("{}", archive.display())),
        Some(("docs", [])) => write_docs(),
        Some(("fuzz", rest)) => {
            run(cargo(&["run", "--quiet", "--package", "vestige-fuzz", "--bin", "campaign", "--"])
                .args(rest))
        }
        Some(("soak", rest)) => {
            run(cargo(&["run", "--release", "--package", "vestige-fuzz", "--bin", "soak", "--"])
                .env("CARGO_PROFILE_RELEASE_OVERFLOW_CHECKS", "true")
                .args(rest))
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    outcome
        .inspect_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn write_docs() -> Outcome<()> {
    Ok(docs::pages()?.into_iter().try_for_each(|(path, text)| std::fs::write(path, text))?)
}

fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn cargo(arguments: &[&str]) -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(workspace()).args(arguments);
    cargo
}

fn run(command: &mut Command) -> Outcome<()> {
    output(command.stdout(Stdio::inherit())).map(drop)
}

/// What a command prints. Its messages go to the terminal.
fn output(command: &mut Command) -> Outcome<String> {
    let ended = command.stderr(Stdio::inherit()).output()?;
    if !ended.status.success() {
        return Err(format!("{command:?} has failed").into());
    }
    Ok(String::from_utf8(ended.stdout)?)
}
