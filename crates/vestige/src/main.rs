//! The `vestige` command: arguments in; results, progress and messages out.

mod arguments;
mod commands;
mod console;
mod input;
mod progress;
mod signals;
mod table;

use arguments::{Arguments, Command, Play};
use clap::{CommandFactory, Parser};
use commands::pack::Product;
use console::Console;
use vestige_asset::Result;
use vestige_convert::Mode;
use vestige_convert::sources::Scope;

fn main() {
    let arguments = Arguments::parse();
    signals::handle();
    let mut console = Console::default();
    if let Err(error) = run(arguments.command, &mut console) {
        console.error(&error);
    }
    // The browser may be closed in the middle of an export.
    vestige_store::exit_cleanly(console.finish())
}

fn run(command: Option<Command>, console: &mut Console) -> Result<()> {
    let opening = || commands::play::has_display().then(|| Command::Play(Play::default()));
    let Some(command) = command.or_else(opening) else {
        return console.print(&Arguments::command().render_help().to_string());
    };
    match command {
        Command::Ls { input, recursive, json } => {
            commands::ls::run(&input, recursive, json, console)
        }
        Command::Info { input: Some(input), json } => commands::info::run(&input, json, console),
        Command::Info { input: None, json } => commands::installed::run(json, console),
        Command::Cat { subject } => commands::cat::run(&subject, console),
        Command::Extract { input, destination, conversion, raw } => commands::extract::run(
            &input,
            if raw { Mode::Raw } else { Mode::Everything },
            &conversion,
            &destination,
            console,
        ),
        Command::Export { input, format, destination, conversion } => {
            commands::extract::run(&input, Mode::Only(format), &conversion, &destination, console)
        }
        Command::Verify { input, json } => commands::verify::run(&input, json, console),
        Command::Play(play) => commands::play::run(&play, console),
        Command::View { input, conversion } => commands::view::run(input, conversion),
        Command::Demo { output, force, json } => commands::demo::run(&output, force, json, console),
        Command::Unpack { path, destination, code_page } => {
            commands::unpack::run(&path, code_page.as_deref(), &destination, console)
        }
        Command::Pack { path, destination, rebuild, as_mod } => {
            let scope = if rebuild { Scope::Everything } else { Scope::Edited };
            let product = if as_mod { Product::Mod } else { Product::Game(scope) };
            commands::pack::run(&path, product, &destination, console)
        }
        Command::Transcode { subject, destination } => {
            commands::transcode::run(&subject, &destination, console)
        }
        Command::Formats { json } => commands::formats::run(json, console),
        Command::Manual => commands::manual::run(console),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "vestige", &mut script);
            console.print(&String::from_utf8_lossy(&script))
        }
    }
}
