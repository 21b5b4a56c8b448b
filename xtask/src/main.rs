//! The project's chores, as `cargo xtask NAME`.

mod docs;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

const USAGE: &str = "\
usage: cargo xtask bench [NAME] [--json]   run the benchmarks whose name starts with NAME
       cargo xtask docs                    rewrite the generated tables of the manual";

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.split_first().map(|(task, rest)| (task.as_str(), rest)) {
        Some(("bench", rest)) => {
            let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
            cargo.current_dir(workspace()).args([
                "bench",
                "--quiet",
                "--package",
                "vestige",
                "--bench",
                "speed",
                "--",
            ]);
            Ok(if cargo.args(rest).status()?.success() {
                ExitCode::SUCCESS
            } else {
                ExitCode::FAILURE
            })
        }
        Some(("docs", [])) => {
            docs::pages()?.into_iter().try_for_each(|(path, text)| std::fs::write(path, text))?;
            Ok(ExitCode::SUCCESS)
        }
        _ => {
            eprintln!("{USAGE}");
            Ok(ExitCode::from(2))
        }
    }
}

fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}
