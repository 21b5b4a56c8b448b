//! The scenes, scripts and entities of both LBA games.

use vestige_formats::adeline::entity;
use vestige_formats::adeline::{Game, scene};

use crate::Format;
use crate::Grade::{OtherDecoder, RealFiles, SourceOnly};
use crate::Role::Content;
use crate::format::never;

pub(super) static ROWS: &[Format] = &[
    Format {
        id: "lba1-scene",
        name: "LBA1 scene with its scripts",
        role: Content,
        claims: &[],
        hints: &[],
        grade: RealFiles,
        evidence: "scenes by LBArchitect, against their source text and lba2remake",
        probe: never,
        read: |input| scene::read(Game::Lba1, input.bytes),
    },
    Format {
        id: "lba2-scene",
        name: "LBA2 scene with its scripts",
        role: Content,
        claims: &[],
        hints: &[],
        grade: OtherDecoder,
        evidence: "generated scenes that the original engine runs, against lba2remake",
        probe: never,
        read: |input| scene::read(Game::Lba2, input.bytes),
    },
    Format {
        id: "lba2-scene-size",
        name: "LBA2 size of the largest scene",
        role: Content,
        claims: &[],
        hints: &[],
        grade: SourceOnly,
        evidence: "the original source",
        probe: never,
        read: |input| scene::size::read(input.bytes),
    },
    Format {
        id: "lba1-entity",
        name: "LBA1 entity (FILE3D)",
        role: Content,
        claims: &[],
        hints: &[],
        grade: OtherDecoder,
        evidence: "generated entities, against lba2remake; actions from the original source",
        probe: never,
        read: |input| entity::read(input.bytes),
    },
    Format {
        id: "lba2-entities",
        name: "LBA2 table of entities",
        role: Content,
        claims: &[],
        hints: &[],
        grade: SourceOnly,
        evidence: "the original source, and a generated table that its engine runs",
        probe: never,
        read: |input| entity::table::read(input.bytes),
    },
];
