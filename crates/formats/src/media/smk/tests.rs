use vestige_asset::{Depth, Error, Movie, Palette, Pcm, Sound};

use super::*;

/// Packs fields, given as value and width.
fn packed(fields: &[(u32, u32)]) -> Vec<u8> {
    let bits = fields.iter().flat_map(|&(value, width)| (0..width).map(move |at| value >> at & 1));
    let byte = |bits: &[u32]| bits.iter().rev().fold(0, |byte, bit| byte << 1 | *bit as u8);
    bits.collect::<Vec<_>>().chunks(8).map(byte).collect()
}

/// A balanced tree, in which a value's code is its index.
fn nodes(values: &[u32], width: u32) -> Vec<(u32, u32)> {
    if let [value] = values {
        return vec![(0, 1), (*value, width)];
    }
    let half = |from: usize| values[from..].iter().step_by(2).copied().collect::<Vec<_>>();
    [vec![(1, 1)], nodes(&half(0), width), nodes(&half(1), width)].concat()
}

fn byte_tree(values: &[u32]) -> Vec<(u32, u32)> {
    [vec![(1, 1)], nodes(values, 8), vec![(0, 1)]].concat()
}

/// 0xfff0 to 0xfff2 stand for the latest words.
fn word_tree(values: &[u32]) -> Vec<(u32, u32)> {
    let bytes = byte_tree(&Vec::from_iter(0..256));
    let stand_ins = vec![(0xfff0, 16), (0xfff1, 16), (0xfff2, 16)];
    [vec![(1, 1)], bytes.clone(), bytes, stand_ins, nodes(values, 16), vec![(0, 1)]].concat()
}

/// An 8x4 movie of version 4, with 16-bit mono sound in track 1.
fn file(flags: u32, frames: &[(u8, Vec<u8>)]) -> Vec<u8> {
    let trees = [
        word_tree(&[0x8421]),
        word_tree(&[0x0908]),
        word_tree(&[0x0201, 0x0403, 0xfff0, 0xfff1]),
        word_tree(&[0, 1, 2 | 63 << 2, 3 | 7 << 8]),
    ];
    let (trees, mut words) = (packed(&trees.concat()), [0; 25]);
    let shown = frames.len() as u32 - (flags & 1);
    words[..5].copy_from_slice(&[8, 4, shown, -6666i32 as u32, flags]);
    (words[12], words[18]) = (trees.len() as u32, 0xe000_0000 | 22_050);
    let sizes = frames.iter().map(|(_, bytes)| bytes.len().next_multiple_of(4) as u32);
    let mut file = b"SMK4".to_vec();
    file.extend(words.into_iter().chain(sizes).flat_map(u32::to_le_bytes));
    file.extend(frames.iter().map(|(contents, _)| contents).chain(&trees));
    for (_, bytes) in frames {
        file.extend(bytes.iter().chain(&[0; 3]).take(bytes.len().next_multiple_of(4)));
    }
    file
}

/// A piece that starts at 0x7eff and goes up by 0x0081 or 0x0001, then an unchanged picture.
fn sound_frame(instants: u32) -> (u8, Vec<u8>) {
    let steps = vec![(0x7e, 8), (0xff, 8), (0b110, 3)];
    let codes = packed(&[vec![(0b101, 3)], byte_tree(&[1, 0x81]), byte_tree(&[0]), steps].concat());
    let sizes = [8 + codes.len() as u32, 2 * instants].map(u32::to_le_bytes).concat();
    (4, [sizes, codes, packed(&[(2, 2)])].concat())
}

fn frames() -> Vec<(u8, Vec<u8>)> {
    let wide = [(1, 2), (1, 1), (0, 2), (1, 2)];
    let tall = [(1, 2), (0b10, 2), (3, 2), (2, 2), (3, 2), (0, 2)];
    let palette = vec![3, 63, 32, 1, 0x40, 0, 0xff, 0xfd, 0, 0, 0, 0];
    let first = [palette.clone(), packed(&[(0, 2), (3, 2)])].concat();
    let second = [palette, packed(&[&wide[..], &tall].concat())].concat();
    vec![(1, first), (1, second), sound_frame(4), sound_frame(4)]
}

fn movie(file: Vec<u8>) -> Result<Arc<dyn Movie>> {
    let Asset::Movie(movie) = read(&file.into())?.asset else { panic!("not a movie") };
    Ok(movie)
}

fn play(movie: &dyn Movie) -> Vec<(Vec<u8>, Palette, Option<Error>)> {
    let (mut player, mut frames) = (movie.play(), Vec::new());
    while let Some(frame) = player.next_frame().unwrap() {
        frames.push((frame.pixels.to_vec(), frame.palette.clone(), frame.fault));
    }
    frames
}

#[test]
fn blocks_and_recent_words_are_drawn() {
    let frames = play(&*movie(file(0, &frames())).unwrap());
    let digits = |frame: usize| frames[frame].0.iter().map(u8::to_string).collect::<String>();
    assert_eq!(digits(0), ["98887777", "89887777", "88987777", "88897777"].concat());
    assert_eq!(digits(1), ["11221212", "11221212", "33441234", "33441234"].concat());
    assert_eq!(digits(3), digits(1));
    assert!(frames.iter().all(|frame| frame.2.is_none()));
}

#[test]
fn colours_are_copied_from_the_palette_as_it_was() {
    let frames = play(&*movie(file(0, &frames())).unwrap());
    assert_eq!(frames[0].1.0[..2], [[255, 130, 4], [0; 3]]);
    assert_eq!(frames[1].1.0[..2], [[255, 130, 4]; 2]);
}

#[test]
fn sound_wraps_round_and_is_read_from_any_place() {
    let sounds = movie(file(0, &frames())).unwrap().sounds();
    let wanted = [0x7eff, 0x7f00, 0x7f81, 0x8002].map(u16::to_le_bytes).concat().repeat(2);
    for start in (0..16).rev() {
        assert_eq!(*sounds[0].samples.tail(start as u64).all().unwrap(), wanted[start..]);
    }
}

#[test]
fn damaged_sound_keeps_its_length_and_is_reported_with_its_frame() {
    let movie = movie(file(0, &[sound_frame(100), sound_frame(4)])).unwrap();
    let samples = &movie.sounds()[0].samples;
    assert_eq!(samples.array(198), Ok([0, 0, 0xff, 0x7e]));
    assert!(samples.verify().is_err());
    let faults: Vec<_> = play(&*movie).into_iter().map(|frame| frame.2).collect();
    assert!(faults[0].as_ref().unwrap().message().starts_with("frame 0: sound track 1"));
    assert_eq!(faults[1], None);
}

#[test]
fn the_ring_frame_is_not_shown_and_a_doubled_height_is_told() {
    let document = read(&file(1 | 4, &frames()).into()).unwrap();
    let fields = document.fields();
    assert_eq!([&fields["frames"], &fields["height"], &fields["display_height"]], [3, 4, 8]);
    assert_eq!([&fields["audio"][0]["track"], &fields["audio"][0]["samples"]], [1, 4]);
    assert_eq!((document.notes.len(), document.oddities.len()), (1, 0));
}

#[test]
fn a_cut_costs_only_the_frames_after_it() {
    let mut file = file(0, &frames());
    file.pop();
    let document = read(&file.into()).unwrap();
    assert_eq!(document.faults[0].message(), "the file ends in frame 3 of 4");
    assert_eq!(document.fields()["frames"], 3);
}

#[test]
fn an_endless_tree_is_refused() {
    assert!(picture::Codes::read(&[0xff; 100_000]).is_err());
}

#[test]
fn mutations_never_panic() {
    let (mut random, original) = (fastrand::Rng::with_seed(1), file(0, &frames()));
    for _ in 0..1500 {
        let mut file = original.clone();
        let end = file.len();
        for range in [4..130, 130..end, end - 100..end] {
            if random.bool() {
                file[random.usize(range)] = random.u8(..);
            }
        }
        if let Ok(movie) = movie(file) {
            play(&*movie);
            movie.sounds().iter().for_each(|sound| drop(sound.samples.head(1000)));
        }
    }
}

#[test]
fn a_written_movie_is_read_back() {
    let mut random = fastrand::Rng::with_seed(1);
    let first = Vec::from_iter((0..64 * 32).map(|_| random.u8(..40)));
    let mut second = first.clone();
    second[1000] = 255;
    let (black, white) = (Palette::BLACK, Palette([[255; 3]; 256]));
    let shots = [(&first, &black), (&second, &black), (&second, &white)];
    let shots = shots.map(|(pixels, palette)| Shot { pixels, palette });
    let samples = Vec::from_iter((0..250).map(|_| random.u8(..)));
    let pcm = Pcm { rate: 1000, channels: 1, depth: Depth::U8 };
    let file = write([64, 32], 10, &shots, Some(&Sound::new(pcm, samples.clone().into()))).unwrap();

    assert!(read(&file.clone().into()).unwrap().oddities.is_empty());
    let movie = movie(file).unwrap();
    assert_eq!(play(&*movie), shots.map(|it| (it.pixels.to_vec(), it.palette.clone(), None)));
    assert_eq!(*movie.sounds()[0].samples.all().unwrap(), samples);
    assert!(write([64, 30], 10, &shots, None).is_err());
}
