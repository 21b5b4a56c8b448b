//! AMOS banks of sprites (`AmSp`) or icons (`AmIc`): records, then a palette.

use vestige_asset::{Cursor, Document, Likeness, Result, Sample, Source};

use super::sprite_bank::{Bank, Dialect, ICONS, Kind};

/// Looks for the signature, and leaves Liberation's variants to their own readers.
pub fn probe(sample: &Sample) -> Likeness {
    Likeness::Signature
        .when(sample.has(0, ICONS) || Kind::of(sample) == Some(Kind::Bank(Dialect::Amos)))
}

/// Gives a picture for each slot. That of an empty slot has no pixels.
pub fn read(source: &Source) -> Result<Document> {
    Bank::read(Cursor::new(&source.all()?), Dialect::Amos)?.into_document()
}

#[cfg(test)]
mod tests {
    use vestige_asset::Pixels;

    use super::*;
    use crate::amiga::sprite_bank::tests::{bank, palette};
    use crate::testing::{data, images, indices, survives_damage};

    fn file() -> Vec<u8> {
        [bank(&[(0, 0, &[]), (1, 0xbffe, &[0x80, 0])]), palette()].concat()
    }

    #[test]
    fn an_empty_slot_keeps_its_place_and_flags_are_no_part_of_the_hot_spot() {
        let document = read(&file().into()).unwrap();
        let [empty, sprite] = &images(&document)[..] else { panic!() };
        assert_eq!((empty.width, sprite.width, &sprite.opaque), (0, 16, &None));
        assert_eq!(indices(sprite)[..2], [1, 0]);
        let Pixels::Indexed { palette: Some(palette), .. } = &sprite.pixels else { panic!() };
        assert_eq!(palette.0[1], [255, 136, 0]);
        assert_eq!(data(&document)["sprites"][1]["hot_spot"][0], -2);
        survives_damage(&file(), probe, read);
    }

    #[test]
    fn a_cut_palette_costs_only_the_colours() {
        let document = read(&file()[..40].to_vec().into()).unwrap();
        assert_eq!((images(&document).len(), document.faults[0].offset()), (2, Some(28)));
    }
}
