//! Liberation's wall sets: sprite banks end to end, without their palettes.

use vestige_asset::text::hex;
use vestige_asset::{
    Asset, Cursor, Document, Fields, Likeness, Palette, Result, Sample, Source, json, limits,
};

use crate::amiga::sprite_bank::{self, Bank, Dialect, Kind, SPRITES, Sprite};

/// The game's files all have this many.
const BANKS: usize = 4;

/// Looks for a second bank right after the first.
pub fn probe(sample: &Sample) -> Likeness {
    Likeness::Signature.when(Kind::of(sample) == Some(Kind::WallSet))
}

/// Numbers the sprites straight through the banks.
pub fn read(source: &Source) -> Result<Document> {
    let file = source.all()?;
    let (mut sprites, mut banks, mut cursor) = (Vec::new(), Vec::new(), Cursor::new(&file));
    let end = loop {
        let bank = match Bank::read(cursor, Dialect::Liberation) {
            Ok(bank) => bank,
            Err(error) if banks.is_empty() => return Err(error),
            Err(error) => break Err(error),
        };
        banks.push(json!({ "first_sprite": sprites.len(), "sprite_count": bank.sprites.len() }));
        sprites.extend(bank.sprites);
        limits::ENTRIES.check(sprites.len() + banks.len())?;
        match bank.end {
            Ok(end) if end.rest().starts_with(SPRITES) => cursor = end,
            end => break end.map_err(|error| error.within(format!("bank {}", banks.len() - 1))),
        }
    };
    let rest = end.as_ref().map_or(&[][..], Cursor::rest);
    let notes = (!rest.is_empty())
        .then(|| format!("the {} bytes after the last bank are not understood", rest.len()));
    let oddity =
        (banks.len() != BANKS).then(|| format!("it has {} banks, not {BANKS}", banks.len()));
    let headers: Fields = sprites.iter().map(Sprite::fields).collect();
    let data = json!({ "sprites": headers, "trailing_bytes": hex(rest) });
    let images = Asset::Images(sprites.iter().map(|sprite| sprite.image(None)).collect());
    let depth = sprite_bank::depth(&sprites);
    let fields = json!({ "sprite_count": sprites.len(), "depth": depth, "banks": banks });
    let asset = Asset::Several(vec![images, Asset::data(move || data.clone())]);
    Ok(Document::with_fields(asset, fields)
        .with_stand_in(Palette::ramp(depth))
        .with_notes(notes)
        .with_oddities(oddity)
        .with_faults(end.err()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::amiga::sprite_bank::tests::bank;
    use crate::testing::{data, images, survives_damage};

    #[test]
    fn banks_run_on_and_what_follows_them_is_kept() {
        let sprite = (1, 0, &[0, 0][..]);
        let file = [bank(&[sprite]), bank(&[sprite, sprite]), vec![0xab, 1]].concat();
        survives_damage(&file, probe, read);
        let document = read(&file.clone().into()).unwrap();
        assert_eq!(document.fields()["banks"][1], json!({ "first_sprite": 1, "sprite_count": 2 }));
        assert_eq!(data(&document)["trailing_bytes"], "ab01");
        let cut = read(&file[..file.len() - 3].to_vec().into()).unwrap();
        assert_eq!((images(&cut).len(), cut.faults.len()), (2, 1));
    }
}
