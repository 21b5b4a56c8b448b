//! Each limit at its edge: the most is not refused as too much, and one more is.

use vestige_asset::limits::{self, Limit};
use vestige_asset::{Asset, Document, ErrorKind, FrameDamage, Pcm, Result, Song, Sound, Source};

use crate::adeline::fla::{self, CueSounds};
use crate::adeline::hqr::{self, Item, Slot};
use crate::adeline::polyrec::{Event, Point, Recording};
use crate::adeline::text::{self, CodePage};
use crate::adeline::{acf, animation, island, palette};
use crate::amiga::iff::tests::{chunk, form};
use crate::amiga::ilbm;
use crate::captive::{anm, x3g};
use crate::compression::{arcd, lz, rnc};
use crate::media::{smk, xmi};

/// `attempt` is given an amount, which it may refuse for any other reason.
#[track_caller]
fn check_edge<T>(limit: Limit, attempt: impl Fn(u32) -> Result<T>) {
    check_edge_in_steps(limit, 1, attempt);
}

/// The same where `attempt` counts things that each take `step` of the limit.
#[track_caller]
fn check_edge_in_steps<T>(limit: Limit, step: u64, attempt: impl Fn(u32) -> Result<T>) {
    let most = (limit.most / step) as u32;
    let refusal = |amount| attempt(amount).err().filter(|it| it.kind() == ErrorKind::OverLimit);
    assert_eq!(refusal(most), None);
    let refusal = refusal(most + 1).expect("one more was not refused");
    assert!(refusal.message().contains(limit.unit), "{refusal}");
}

fn words(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// `head`, filled up to `size` bytes with zeros.
fn padded(head: Vec<u8>, size: u64) -> Source {
    let zeros = Source::repeat(0, size - head.len() as u64);
    Source::join([head.into(), zeros])
}

/// The output that any file of under 500 KiB may have.
fn small_output() -> Limit {
    limits::total_output(0)
}

/// A Smacker without trees, so that a picture takes no bytes. Each of `frames` is a frame's sound.
fn smacker(side: u32, count: u32, frames: &[Vec<u8>]) -> Source {
    let mut header = [0; 25];
    header[..3].copy_from_slice(&[side, side, count]);
    (header[12], header[17]) = (1, 0x8000_0000 | 22_050);
    let sizes = Vec::from_iter(frames.iter().map(|frame| frame.len() as u32));
    let contents = frames.iter().map(|frame| 2 * u8::from(!frame.is_empty())).collect();
    [b"SMK2".into(), words(&header), words(&sizes), contents, vec![0], frames.concat()]
        .concat()
        .into()
}

/// An FLA of one frame a second, in which `first` is followed by copies of `rest`.
fn flic(count: u32, first: &[u8], rest: &[u8]) -> Source {
    let header = [&b"V1.3\0\0"[..], &count.to_le_bytes(), &[1, 0, 64, 1, 200, 0, 0, 0, 0, 0]];
    [&header.concat(), first, &rest.repeat(count as usize - 1)].concat().into()
}

fn sounds(document: &Document) -> Vec<Sound> {
    let Asset::Movie(movie) = &document.asset else { panic!("not a movie") };
    movie.sounds()
}

#[test]
fn unpacked_size() {
    let claim = |signature: &[u8], size: u32| [signature, &size.to_be_bytes(), &[0; 10]].concat();
    check_edge(limits::UNPACKED, |size| arcd::unpack(&claim(b"ArcD", size)));
    check_edge(limits::UNPACKED, |size| rnc::unpack(&claim(b"RNC\x01", size)));
    check_edge(limits::UNPACKED, |size| lz::unpack(&vec![0; 32 << 20], size, lz::Method::Lzss));
}

#[test]
fn entries() {
    check_edge(limits::ENTRIES, |count| smk::read(&smacker(4, count, &[])));
    check_edge(limits::ENTRIES, |count| hqr::read(&padded(words(&[4 * count]), 8 << 20)));
}

#[test]
fn values() {
    check_edge(limits::VALUES, |size| palette::read_shaded(&Source::repeat(0, size.into())));
    check_edge_in_steps(limits::VALUES, 4 * 250, |keyframes| {
        animation::read_lba2(&padded(
            words(&[250 << 16 | keyframes]),
            2008 * u64::from(keyframes) + 8,
        ))
    });
}

#[test]
fn text() {
    let page = CodePage::default();
    check_edge(limits::TEXT, |size| text::decode_lines(&vec![0; size as usize], &page));
    check_edge_in_steps(limits::TEXT, 1 << 20, |banks| {
        let mut slots = vec![Slot::Blank, Item::stored(vec![0; 1 << 20]).into()];
        slots.extend((1..banks).flat_map(|_| [Slot::Blank, Slot::Repeat(1)]));
        text::read_lba2_archive(&hqr::write(&slots)?.into(), &page)
    });
}

#[test]
fn cubes() {
    check_edge(limits::CUBES, |cubes| {
        let sizes = [256, 256, 256, 40, 0, 32_768, 0, 8450, 4225];
        let mut slots = Vec::from(sizes.map(|size| Slot::from(Item::stored(vec![0; size]))));
        slots.extend((1..cubes).flat_map(|_| 3..9).map(Slot::Repeat));
        island::Island::read(&hqr::write(&slots)?.into())
    });
}

#[test]
fn vertices() {
    const CORNERS: u16 = 30_000;
    check_edge_in_steps(limits::VERTICES, 3 * u64::from(CORNERS - 2), |polygons| {
        let mut polygon = vec![0; 36 + 2 * usize::from(CORNERS + 1)];
        let size = polygon.len() as u16;
        polygon[2..4].copy_from_slice(&size.to_be_bytes());
        let points = chunk(b"EXVL", &[&[0, 1][..], &[0; 16]].concat());
        let object = form(b"VCDO", &[points, chunk(b"PLST", &polygon.repeat(polygons as usize))]);
        x3g::read(&form(b"O3DG", &[chunk(b"OFFS", &[0, 1]), object]).into())
    });
}

#[test]
fn pixels() {
    check_edge_in_steps(limits::PIXELS, 8192, |height| {
        let header = [&[0x20, 0][..], &(height as u16).to_be_bytes(), &[0, 0, 0, 0, 1], &[0; 11]];
        ilbm::read(&form(b"ILBM", &[chunk(b"BMHD", &header.concat())]).into())
    });
}

#[test]
fn drawing() {
    check_edge_in_steps(limits::DRAWING, 8 * 8192, |lines| {
        let events = vec![Event::Line { colour: 0, ends: [Point::default(); 2] }; lines as usize];
        Recording { width: 8192, height: 1, events, ..Recording::default() }.check_work()
    });
}

#[test]
fn damaged_frames() {
    let lacks_its_block = [1, 0, 0, 0, 0, 0];
    check_edge(limits::DAMAGED_FRAMES, |count| {
        let file = flic(count, &lacks_its_block, &lacks_its_block);
        let Asset::Movie(movie) = fla::read(&file, None)?.asset else { panic!("not a movie") };
        let (mut player, mut damage) = (movie.play(), FrameDamage::default());
        while let Some(frame) = player.next_frame()? {
            damage.add(frame.fault)?;
        }
        Ok(())
    });
}

#[test]
fn frames_that_take_no_bytes() {
    check_edge_in_steps(small_output(), 2048 * 2048, |count| {
        smk::read(&smacker(2048, count, &vec![Vec::new(); count as usize]))
    });
    check_edge_in_steps(small_output(), 320 * 200, |count| {
        fla::read(&flic(count, &[0; 6], &[0; 6]), None)
    });
    check_edge_in_steps(small_output(), 320 * 200, |count| {
        anm::read(&[vec![0; 768], vec![2, 3], [2, 0].repeat(count as usize)].concat().into())
    });
    check_edge_in_steps(small_output(), 320 * 2048, |count| {
        let frames = b"KeyFrame\0\0\0\0".repeat(count as usize);
        acf::read(&[b"Format  ".into(), words(&[12, 12, 320, 2048]), frames].concat().into())
    });
}

#[test]
fn silence_that_takes_no_bytes() {
    const PIECE: u32 = 4 << 20;
    check_edge_in_steps(small_output(), PIECE.into(), |count| {
        let frames = vec![words(&[12, PIECE, 0]); count as usize];
        sounds(&smk::read(&smacker(4, count, &frames))?)[0].samples.verify()
    });
}

#[test]
fn music() {
    struct Tune;

    impl CueSounds for Tune {
        fn sample(&self, _: i16) -> Option<Sound> {
            None
        }

        fn music(&self) -> Option<Sound> {
            Some(Sound::new(Pcm::CD, vec![0; 4].into()))
        }
    }

    check_edge(limits::MUSIC, |seconds| {
        xmi::write(&[Song { ticks_per_beat: 1, tracks: Vec::new(), end: 2 * seconds }])
    });
    let starts_the_tune = [1, 0, 6, 0, 0, 0, 2, 0, 2, 0, 1, 0];
    check_edge(limits::MUSIC, |seconds| {
        let mut document = fla::read(&flic(seconds, &starts_the_tune, &[0; 6]), Some(&Tune))?;
        assert_eq!(sounds(&document).len() + document.faults.len(), 1);
        document.faults.pop().map_or(Ok(()), Err)
    });
}
