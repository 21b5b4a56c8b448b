use vestige_formats::captive::adlib::{Driver, EFFECTS, PATCHES, SEQUENCES, SIZE};

use super::*;
use crate::captive::sounds;

/// A driver whose first effect is `sequence`, and whose patch 1 is a pure tone.
fn rendered(sequence: &[u8], number: usize) -> Vec<i16> {
    let mut bytes = vec![0; SIZE];
    bytes[EFFECTS..][..2].copy_from_slice(&(SEQUENCES as u16).to_le_bytes());
    bytes[SEQUENCES..][..sequence.len() + 5].copy_from_slice(&[sequence, b"\xffpend"].concat());
    bytes[PATCHES + 16..][..12].copy_from_slice(&[0, 0xf0, 0, 0x0f, 0, 0x21, 0, 0, 0, 0, 127, 127]);
    let sounds = sounds(&Driver::read(&bytes).unwrap()).unwrap();
    assert_eq!(sounds.len(), 42 + 27);
    let samples = sounds[number].samples.all().unwrap();
    samples.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect()
}

#[test]
fn an_effect_follows_its_notes_and_levels() {
    let sound = rendered(b"\x84\x81\x80\x39\x15\x83\xf4\x82\x6f\x80\x39\x15", 0);
    assert_eq!(sound.len(), 16 * TENTH);
    assert_pitch(during(&sound, 1), 220.0);
    assert_pitch(during(&sound, 4), 110.0);
    assert!((1.9..2.1).contains(&(peak(during(&sound, 2)) / peak(during(&sound, 5)))));
    assert!(peak(during(&sound, 9)) < 10.0);
}

#[test]
fn a_patch_plays_middle_c() {
    assert_pitch(during(&rendered(b"", 43), 5), 261.6);
}

#[test]
fn a_sequence_that_never_ends_is_cut_short() {
    assert_eq!(rendered(b"\x8a\x78\x0c", 0).len(), RATE);
    assert_eq!(rendered(b"\x88\x46\x8a\x78\x0c", 0).len(), 21 * RATE);
}
