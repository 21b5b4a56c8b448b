//! The text, models, animations, effects and saves of Little Big Adventure 1 and 2.

use vestige_asset::{Document, Result};
use vestige_formats::adeline::text::{self, CodePage, Game};

use crate::Format;
use crate::Grade::{OtherDecoder, SourceOnly};
use crate::Role::Content;
use crate::format::{Input, never};

pub(super) static ROWS: &[Format] = &[
    Format {
        id: "lba1-text",
        name: "LBA1 bank of text",
        role: Content,
        claims: &[],
        hints: &[],
        grade: OtherDecoder,
        evidence: "generated files, against lba2remake",
        probe: never,
        read: |input| read_bank(input, Game::Lba1),
    },
    Format {
        id: "lba2-text-bank",
        name: "LBA2 bank of text",
        role: Content,
        claims: &[],
        hints: &[],
        grade: OtherDecoder,
        evidence: "generated files, against lba2remake",
        probe: never,
        read: |input| read_bank(input, Game::Lba2),
    },
    Format {
        id: "lba-text-ids",
        name: "LBA list of text ids",
        role: Content,
        claims: &[],
        hints: &[],
        grade: OtherDecoder,
        evidence: "generated files, against lba2remake",
        probe: never,
        read: |input| text::read_id_list(input.bytes),
    },
    Format {
        id: "lba2-text",
        name: "LBA2 text archive, every bank",
        role: Content,
        claims: &[],
        hints: &[],
        grade: OtherDecoder,
        evidence: "generated files, against lba2remake",
        probe: never,
        read: |input| text::read_lba2_archive(input.bytes, &CodePage::default()),
    },
    Format {
        id: "lba-name-list",
        name: "LBA list of movie names",
        role: Content,
        claims: &[],
        hints: &[],
        grade: SourceOnly,
        evidence: "both engines' source",
        probe: never,
        read: |input| text::read_name_list(input.bytes, &CodePage::default()),
    },
];

fn read_bank(input: &Input, game: Game) -> Result<Document> {
    text::read_bank(input.bytes, text_ids(input).as_deref(), game, &CodePage::default())
}

/// A bank's ids are in the entry before it.
fn text_ids(input: &Input) -> Option<Vec<u8>> {
    let index = input.node.name().parse::<usize>().ok().filter(|index| index % 2 == 1)?;
    let entry = input.node.parent()?.find(&(index - 1).to_string()).ok()??;
    Some(entry.open().ok()?.all().ok()?.into_owned())
}
