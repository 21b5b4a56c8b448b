//! `unpack`, `pack` and mods.

mod corpus;
mod engines;
mod mistakes;
mod mods;
mod round_trips;

use std::collections::BTreeMap;
use std::fs;

use vestige_asset::{Image, Palette};
use vestige_convert::png as png_of;
use vestige_formats::adeline::hqr::{self, Archive, Item, Slot};
use vestige_formats::adeline::sprite::{Bank, Sprite};
use vestige_formats::compression::lz::Method;
use vestige_formats::media::voc;

use crate::support::Scratch;

fn square(index: u8) -> Image {
    Image::indexed(16, 16, vec![index; 256], None)
}

fn sprite(index: u8) -> Vec<u8> {
    Bank::from_iter([Sprite::new(&square(index), 0, 0).unwrap()]).to_bytes().unwrap()
}

fn sprite_png(index: u8) -> Vec<u8> {
    png_of(&square(index), None).unwrap()
}

fn voice(flag: u8, sample: u8) -> Vec<u8> {
    [&[flag], &voc::write(10_000, &[sample; 9]).unwrap()[1..]].concat()
}

fn stored(entries: &[&[u8]]) -> Vec<u8> {
    hqr::write(&entries.iter().map(|bytes| Item::stored(*bytes).into()).collect::<Vec<_>>())
        .unwrap()
}

/// A small LBA1 in `game`, unpacked to `src`. Its sprites are 1, 2, a blank, 2 again, and 5.
fn unpacked() -> Scratch {
    let packed = |index| Item::packed(&sprite(index), Method::Lzmit).into();
    let sprites =
        hqr::write(&[packed(1), packed(2), Slot::Blank, Slot::Repeat(1), packed(5)]).unwrap();
    let line = Slot::Items(vec![Item::stored(voice(1, 10)), Item::stored(voice(0, 20))]);
    let scratch = Scratch::new();
    scratch
        .put("game/FILE3D.HQR", stored(&[&[255]]))
        .put("game/RESS.HQR", stored(&[Palette::grey().as_bytes()]))
        .put("game/Sprites.hqr", [&sprites[..], b"slack"].concat())
        .put("game/VOX/EN_000.VOX", hqr::write(&[Slot::Blank, line]).unwrap())
        .put("game/FLA/INTRO.FLA", crate::support::data("recordings/cues.fla"))
        .put("game/LBA.CFG", "Language: English")
        .put("game/LBA.BAK", "Language: Deutsch");
    scratch.ok(&["unpack", "game", "-o", "src"]);
    scratch
}

impl Scratch {
    fn archive(&self, path: &str) -> Archive {
        Archive::read(&self.read(path).into()).unwrap()
    }

    /// Each slot's entry and the hidden ones after it.
    fn chains(&self, path: &str) -> Vec<Vec<Vec<u8>>> {
        let archive = self.archive(path);
        let chain = |index| {
            archive.chain(index).map(|link| link.unwrap().all().unwrap().to_vec()).collect()
        };
        (0..archive.len()).map(chain).collect()
    }

    /// The files of `one` that `other` lacks, or has with other bytes.
    fn differences(&self, one: &str, other: &str) -> Vec<String> {
        let other: BTreeMap<String, Vec<u8>> = self.files(other);
        let differing =
            self.files(one).into_iter().filter(|(path, bytes)| other.get(path) != Some(bytes));
        differing.map(|(path, _)| path).collect()
    }
}
