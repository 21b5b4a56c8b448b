//! Liberation's sprite banks: those of AMOS, with masks and rows of an odd number of bytes.

use vestige_asset::{Cursor, Document, Likeness, Result, Sample, Source};

use crate::amiga::sprite_bank::{Bank, Dialect, Kind};

/// Takes the banks that do not fit the rules of AMOS.
pub fn probe(sample: &Sample) -> Likeness {
    Likeness::Signature.when(Kind::of(sample) == Some(Kind::Bank(Dialect::Liberation)))
}

/// Gives a picture for each sprite.
pub fn read(source: &Source) -> Result<Document> {
    Bank::read(Cursor::new(&source.all()?), Dialect::Liberation)?.into_document()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::amiga::sprite_bank::tests::{bank, palette};
    use crate::testing::{images, indices, survives_damage};

    #[test]
    fn an_odd_record_is_padded_and_a_marked_one_has_a_mask() {
        let records = bank(&[(0x8001, 0, &[0x01, 0]), (0x8001, 0x8000, &[0x80, 0xc0])]);
        let file = [records, palette()].concat();
        survives_damage(&file, probe, read);
        let [plain, masked] = &images(&read(&file.into()).unwrap())[..] else { panic!() };
        assert_eq!((indices(plain), &plain.opaque), (vec![0, 0, 0, 0, 0, 0, 0, 1], &None));
        assert_eq!(masked.opaque.as_ref().unwrap()[..3], [true, true, false]);
    }
}
