//! `vestige manual`.

use std::io::{self, Write};

use clap::{Command, CommandFactory};
use clap_mangen::Man;
use vestige_asset::{Error, Result};

use crate::arguments::Arguments;
use crate::console::Console;

const CLOSING: &str = "\
.SH EXIT STATUS
0 for success; 1 if some input was damaged, unknown or refused, or something could not be written;
2 for a wrong call; 130 if it was stopped by Ctrl-C or another signal.
.SH ENVIRONMENT
.TP
.B VESTIGE_DATA
The folder for saves and settings, in place of the user's data folder.
.TP
.B RAYON_NUM_THREADS
How many cores to use, in place of all.
";

pub(crate) fn run(console: &mut Console) -> Result<()> {
    console.print(&page().map_err(Error::writing)?)
}

/// One page for all commands, as people search a page more readily than they look for another.
fn page() -> io::Result<String> {
    let mut program = Arguments::command().disable_help_subcommand(true);
    program.build();
    let (whole, mut page) = (Man::new(program.clone()), Vec::new());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_description_section(&mut page)?;
    writeln!(page, ".SH COMMANDS")?;
    for command in program.get_subcommands() {
        writeln!(page, ".SS {}\n{}", command.get_name(), section(command)?)?;
    }
    whole.render_extra_section(&mut page)?;
    let page = String::from_utf8_lossy(&page);
    Ok(page.replace(".SH EXTRA\n", ".SH EXAMPLES\n.nf\n") + ".fi\n" + CLOSING)
}

/// A command's own page, with paragraphs in place of its headings.
fn section(command: &Command) -> io::Result<String> {
    let (own, mut page) = (Man::new(command.clone()), Vec::new());
    own.render_synopsis_section(&mut page)?;
    own.render_description_section(&mut page)?;
    own.render_options_section(&mut page)?;
    let page = String::from_utf8_lossy(&page);
    let lines = page.lines().map(|line| if line.starts_with(".SH") { ".PP" } else { line });
    Ok(lines.collect::<Vec<_>>().join("\n"))
}
