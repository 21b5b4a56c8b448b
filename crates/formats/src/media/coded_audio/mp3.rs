//! Telling MP3, which has no signature, from other data.

use vestige_asset::{Cursor, Likeness, Sample, Source};

/// So many frames of one kind, each where the one before says, do not come about by chance.
const FRAMES_TESTED: usize = 4;
/// By index from 1 on, in thousands of bits a second.
const MPEG1_BIT_RATES: [u64; 14] = [32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
const MPEG2_BIT_RATES: [u64; 14] = [8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];

/// Looks for a chain of frames, after any ID3 tag. A tag alone needs the file's name to agree.
pub fn probe(sample: &Sample) -> Likeness {
    let start = tag_size(sample.head);
    if start == 0 && !sample.has(0, &[0xff]) {
        return Likeness::No;
    }
    let frames = std::iter::successors(Frame::read(sample.source, start), |frame| {
        Frame::read(sample.source, frame.end).filter(|next| next.rate == frame.rate)
    });
    if frames.take(FRAMES_TESTED).count() == FRAMES_TESTED {
        return Likeness::Likely;
    }
    Likeness::Possible.when(start > 0 || Frame::read(sample.source, 0).is_some())
}

/// Whether the first frame is an encoder's note of the length, and the file is still as long.
pub(super) fn states_length(file: &Source) -> bool {
    /// The note follows the frame's side information, which has one of these ends.
    const PLACES: [usize; 3] = [13, 21, 36];
    const HAS_FRAMES_AND_BYTES: u32 = 3;
    let audio = file.tail(file.head(10).map_or(0, |head| tag_size(&head)));
    let Ok(first) = audio.array::<52>(0) else { return false };
    PLACES.into_iter().any(|place| {
        let mut note = Cursor::at(&first, place);
        matches!(note.take(4), Ok(b"Xing" | b"Info"))
            && note.u32_be().is_ok_and(|flags| flags & HAS_FRAMES_AND_BYTES == HAS_FRAMES_AND_BYTES)
            && note.skip(4).is_ok()
            && note.u32_be().is_ok_and(|bytes| u64::from(bytes) <= audio.len())
    })
}

/// Of an ID3v2 tag at the start, or 0.
fn tag_size(head: &[u8]) -> u64 {
    let Some(&[b'I', b'D', b'3', 2..=4, _, flags, ref size @ ..]) = head.first_chunk::<10>() else {
        return 0;
    };
    let frame = if flags & 0x10 == 0 { 10 } else { 20 };
    frame + size.iter().fold(0, |size, byte| size << 7 | u64::from(byte & 0x7f))
}

struct Frame {
    rate: u64,
    end: u64,
}

impl Frame {
    /// The header of a frame of layer III.
    fn read(file: &Source, start: u64) -> Option<Self> {
        let [0xff, kind, speed, _] = file.array(start).ok()? else { return None };
        let (bit_rates, instants, divisor) = match kind & !1 {
            0xfa => (MPEG1_BIT_RATES, 1152, 1),
            0xf2 => (MPEG2_BIT_RATES, 576, 2),
            0xe2 => (MPEG2_BIT_RATES, 576, 4),
            _ => return None,
        };
        let bit_rate = 1000 * bit_rates.get(usize::from(speed >> 4).checked_sub(1)?)?;
        let rate = [44_100, 48_000, 32_000].get(usize::from(speed >> 2 & 3))? / divisor;
        let padding = u64::from(speed >> 1 & 1);
        Some(Self { rate, end: start + instants / 8 * bit_rate / rate + padding })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn likeness(file: Vec<u8>) -> Likeness {
        probe(&Sample { head: &file.clone(), source: &file.into() })
    }

    /// At 128 kbit/s and 44,100 Hz.
    fn frames(count: usize) -> Vec<u8> {
        [&[0xff, 0xfb, 0x90][..], &[0; 414]].concat().repeat(count)
    }

    #[test]
    fn only_a_chain_of_frames_is_believed() {
        let tag = [&b"ID3\x03\0\0\0\0\x01\x02"[..], &[0; 130]].concat();
        assert_eq!(likeness(frames(4)), Likeness::Likely);
        assert_eq!(likeness([tag.clone(), frames(4)].concat()), Likeness::Likely);
        assert_eq!(likeness(tag), Likeness::Possible);
        assert_eq!(likeness([frames(1), vec![0; 9000]].concat()), Likeness::Possible);
        assert_eq!(likeness(vec![0xff; 9000]), Likeness::No);
    }

    #[test]
    fn a_stated_length_is_not_believed_once_the_file_is_cut() {
        let mut file = frames(4);
        assert!(!states_length(&file.clone().into()));
        file[36..52].copy_from_slice(b"Info\0\0\0\x0f\0\0\0\x03\0\0\x06\x84");
        let file = Source::from(file);
        assert!(states_length(&file) && !states_length(&file.clamp(0, 1600)));
    }
}
