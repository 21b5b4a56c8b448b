//! The text, models, animations, effects and saves of Little Big Adventure 1 and 2.

use vestige_asset::{Document, Result};
use vestige_formats::adeline::{Game, animation, body, buffer_sizes, credits, effects, save, text};

use crate::Grade::{OtherDecoder, RealFiles, SourceOnly};
use crate::Role::Content;
use crate::format::{Input, never};
use crate::models::with_body;
use crate::{Format, nearby};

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
        read: |input| text::read_lba2_archive(input.bytes, &input.settings.code_page),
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
        read: |input| text::read_name_list(input.bytes, &input.settings.code_page),
    },
    Format {
        id: "lba2-credits",
        name: "LBA2 credits",
        role: Content,
        claims: &[],
        hints: &[],
        grade: SourceOnly,
        evidence: "the community engine's source",
        probe: never,
        read: |input| credits::read(input.bytes, &input.settings.code_page),
    },
    Format {
        id: "lba1-body",
        name: "LBA1 model",
        role: Content,
        claims: &[],
        hints: &["*.lm1"],
        grade: OtherDecoder,
        evidence: "generated files, against lba2remake",
        probe: body::lba1::probe,
        read: |input| Ok(with_body(body::lba1::read(input.bytes)?, input, Game::Lba1)),
    },
    Format {
        id: "lba2-body",
        name: "LBA2 model",
        role: Content,
        claims: &[],
        hints: &["*.lm2"],
        grade: RealFiles,
        evidence: "fan-made bodies of plain triangles, and generated ones of the other kinds, against lba2remake",
        probe: body::lba2::probe,
        read: |input| Ok(with_body(body::lba2::read(input.bytes)?, input, Game::Lba2)),
    },
    Format {
        id: "lba2-anim",
        name: "LBA2 animation",
        role: Content,
        claims: &[],
        hints: &["*.anm"],
        grade: RealFiles,
        evidence: "an editor's sample files, against lba2remake",
        probe: animation::probe_lba2,
        read: |input| animation::read_lba2(input.bytes),
    },
    Format {
        id: "lba1-anim",
        name: "LBA1 animation",
        role: Content,
        claims: &[],
        hints: &["*.anm"],
        grade: OtherDecoder,
        evidence: "generated files, against lba2remake",
        probe: animation::probe_lba1,
        read: |input| animation::read_lba1(input.bytes),
    },
    Format {
        id: "lba2-save",
        name: "LBA2 saved game",
        role: Content,
        claims: &[],
        hints: &["*.lba"],
        grade: RealFiles,
        evidence: "players' saves, against the community engine's tools",
        probe: save::lba2::probe,
        read: |input| save::lba2::read(input.bytes, &input.settings.code_page),
    },
    Format {
        id: "lba1-save",
        name: "LBA1 saved game",
        role: Content,
        claims: &[],
        hints: &["*.lba"],
        grade: RealFiles,
        evidence: "saves by twin-e, against its loader; none by the 1994 game",
        probe: save::lba1::probe,
        read: |input| save::lba1::read(input.bytes, &input.settings.code_page),
    },
    Format {
        id: "lba2-buffer-sizes",
        name: "LBA2 sizes of island buffers",
        role: Content,
        claims: &[],
        hints: &[],
        grade: SourceOnly,
        evidence: "the engine's source, and a generated game that it plays",
        probe: never,
        read: |input| buffer_sizes::read(input.bytes),
    },
    Format {
        id: "lba2-flows",
        name: "LBA2 particle flows",
        role: Content,
        claims: &[],
        hints: &[],
        grade: SourceOnly,
        evidence: "the engine's source, and a generated game that it plays",
        probe: never,
        read: |input| effects::flows_document(input.bytes),
    },
    Format {
        id: "lba2-shapes",
        name: "LBA2 wire shapes",
        role: Content,
        claims: &[],
        hints: &[],
        grade: SourceOnly,
        evidence: "the engine's source, and a generated game that it plays",
        probe: never,
        read: |input| effects::shapes_document(input.bytes),
    },
    Format {
        id: "lba2-impacts",
        name: "LBA2 impact effects",
        role: Content,
        claims: &[],
        hints: &[],
        grade: SourceOnly,
        evidence: "the engine's source, and a generated game that it plays",
        probe: never,
        read: |input| effects::impacts_document(input.bytes),
    },
];

fn read_bank(input: &Input, game: Game) -> Result<Document> {
    text::read_bank(input.bytes, text_ids(input).as_deref(), game, &input.settings.code_page)
}

/// A bank's ids are in the entry before it.
fn text_ids(input: &Input) -> Option<Vec<u8>> {
    let index = input.node.name().parse::<usize>().ok().filter(|index| index % 2 == 1)?;
    nearby::bytes_in(input.node.parent()?, index - 1)
}
