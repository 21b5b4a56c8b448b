//! The Miles library's FM instruments (`SAMPLE.AD`, `SAMPLE.OPL`), which LBA1 plays `MIDI_SB.HQR`
//! with: a directory of patch, bank and offset, then records that each begin with their size.

use std::collections::{BTreeMap, BTreeSet};

use vestige_asset::{
    Asset, Cursor, Document, Error, Fields, Likeness, Result, Sample, Source, json, limits,
};

use super::opl::{Operator, Pair, Patch};
use super::xmi::Timbre;

const LAST_BANK: u8 = 0xff;
const TWO_OPERATORS: u16 = 14;
const FOUR_OPERATORS: u16 = 25;

/// Looks for a first record that directly follows the end of the directory.
pub fn probe(sample: &Sample) -> Likeness {
    let fits = || -> Result<bool> {
        let first = Cursor::at(sample.head, 2).u32()? as usize;
        let mut cursor = Cursor::at(sample.head, first.saturating_sub(1));
        Ok(first >= 8
            && first % 6 == 2
            && cursor.u8()? == LAST_BANK
            && matches!(cursor.u16()?, TWO_OPERATORS | FOUR_OPERATORS))
    };
    Likeness::Likely.when(fits() == Ok(true))
}

/// Gives every instrument's registers.
pub fn read(source: &Source) -> Result<Document> {
    let library = Library::read(&source.all()?)?;
    let fields = json!({ "timbre_count": library.instruments.len() });
    let note = (library.others > 0)
        .then(|| format!("{} timbres are not plain FM patches, and were left out", library.others));
    let describe = move || {
        let describe_one = |(timbre, instrument): (&Timbre, &Instrument)| {
            let Patch { first, second } = instrument.patch;
            json!({
                "bank": timbre.bank,
                "patch": timbre.patch,
                "transposition": instrument.transposition,
                "pairs": std::iter::once(&first).chain(&second).map(Pair::fields).collect::<Fields>(),
            })
        };
        json!({ "timbres": library.instruments.iter().map(describe_one).collect::<Fields>() })
    };
    Ok(Document::with_fields(Asset::data(describe), fields).with_notes(note))
}

/// A patch and its tuning.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Instrument {
    /// Semitones to add to the key; for a drum, the key that it always sounds.
    pub transposition: i8,
    /// Its registers.
    pub patch: Patch,
}

/// A Global Timbre Library.
#[derive(Debug, Clone, Default)]
pub struct Library {
    /// Where the directory names a timbre twice, the first counts.
    pub instruments: BTreeMap<Timbre, Instrument>,
    /// The number of timbres of other kinds, such as effects that change in time.
    pub others: usize,
}

impl Library {
    /// Refuses a library without any FM patch, such as the one for the MT-32.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let (mut library, mut seen) = (Self::default(), BTreeSet::new());
        let mut directory = Cursor::new(bytes);
        for count in 1u64.. {
            limits::ENTRIES.check(count)?;
            let timbre = Timbre { patch: directory.u8()?, bank: directory.u8()? };
            if timbre.bank == LAST_BANK {
                break;
            }
            let mut record = Cursor::at(bytes, directory.u32()? as usize);
            if seen.insert(timbre) {
                match instrument(&mut record)? {
                    Some(found) => library.instruments.extend([(timbre, found)]),
                    None => library.others += 1,
                }
            }
        }
        if library.instruments.is_empty() {
            return Err(Error::unsupported("it holds no FM patch").at(0));
        }
        Ok(library)
    }
}

fn instrument(record: &mut Cursor) -> Result<Option<Instrument>> {
    let size @ (TWO_OPERATORS | FOUR_OPERATORS) = record.u16()? else { return Ok(None) };
    let (transposition, mut first) = (record.i8()?, pair(record)?);
    // The second pair's own byte is not used: its connection is the top bit of the first's.
    let connection = first.connection >> 7;
    let second = (size == FOUR_OPERATORS).then(|| pair(record)).transpose()?;
    first.connection &= 0x0f;
    let patch = Patch { first, second: second.map(|second| Pair { connection, ..second }) };
    Ok(Some(Instrument { transposition, patch }))
}

fn pair(record: &mut Cursor) -> Result<Pair> {
    let operator = |[character, level, attack_decay, sustain_release, waveform]: [u8; 5]| {
        Operator { character, level, attack_decay, sustain_release, waveform }
    };
    let (modulator, connection) = (operator(record.array()?), record.u8()?);
    Ok(Pair { modulator, connection, carrier: operator(record.array()?) })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn library() -> Vec<u8> {
        let directory = [5, 0, 20, 0, 0, 0, 35, 127, 34, 0, 0, 0, 6, 0, 59, 0, 0, 0, 255, 255];
        let two = [14, 0, 244, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
        let four = [&[25, 0, 48, 1, 2, 3, 4, 5, 0x8e, 7, 8, 9, 10, 11][..], &[2; 11]].concat();
        [&directory[..], &two, &four, &[4, 0, 0, 0]].concat()
    }

    #[test]
    fn reads_patches_of_two_and_four_operators() {
        let Library { instruments, others } = Library::read(&library()).unwrap();
        let Instrument { transposition, patch } = instruments[&Timbre { bank: 0, patch: 5 }];
        assert_eq!((transposition, patch.second, others), (-12, None, 1));
        let Pair { modulator, carrier, connection } = patch.first;
        assert_eq!((modulator.waveform, connection, carrier.character), (5, 6, 7));
        let drum = instruments[&Timbre { bank: 127, patch: 35 }].patch;
        assert_eq!((drum.first.connection, drum.second.unwrap().connection), (0x0e, 1));
    }

    #[test]
    fn a_cut_library_is_refused() {
        let bytes = library();
        assert!((0..61).all(|length| Library::read(&bytes[..length]).is_err()));
    }
}
