//! LBA2's impacts as text, and back. Its flows and shapes are plain tables.

use vestige_asset::Result;

use super::{Command, Impact, read_impacts, write_impacts};
use crate::adeline::notation::{Checked, Formed, Reading, Spelled, block};

/// The text of the impacts.
pub fn write(bytes: &[u8]) -> Result<String> {
    let one = |(number, impact): (usize, &Impact)| {
        let line = |command: &Command| Spelled::of(command).after(command.name());
        block(&format!("impact {number}"), &impact.commands.iter().map(line).collect::<String>())
    };
    Ok(read_impacts(bytes)?.iter().enumerate().map(one).collect())
}

/// The reverse of [`write`].
pub fn read(text: &str) -> Checked<Vec<u8>> {
    let (mut reading, statements) = Reading::start(text, &["impact"]);
    reading.admit(&statements, &["impact"]);
    let impacts = reading.numbered(&statements, ("impact", 0), |reading, impact, rest| {
        reading.mistakes.check(impact.line, rest.finish());
        reading.admit(&impact.body, Command::NAMES);
        let commands = impact.body.iter().filter_map(|statement| {
            let mut command = Command::named(statement.keyword())?;
            reading.fill([(statement.line, statement.rest())], |form| command.pass("", form));
            Some(command)
        });
        Impact { commands: commands.collect() }
    });
    reading.finish(|| write_impacts(&impacts))
}
