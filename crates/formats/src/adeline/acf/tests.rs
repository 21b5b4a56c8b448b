use std::collections::BTreeSet;

use vestige_asset::{Depth, Movie, Palette, Pcm, Seeker, Sound};

use super::index::Index;
use super::opcode::{first_stream_bytes, first_stream_offset, meaning, sextets};
use super::*;

const HEIGHT: usize = 16;

/// Frames whose tiles are of every sort that some opcode is good at.
fn varied_frames(count: usize) -> Vec<Vec<u8>> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut frames = vec![(0..WIDTH * HEIGHT).map(|_| random.u8(..)).collect::<Vec<u8>>()];
    while frames.len() < count {
        let (old, mut new) = (&frames[frames.len() - 1], vec![0; WIDTH * HEIGHT]);
        for address in (0..HEIGHT / 8 * 40).map(|tile| tile / 40 * 8 * WIDTH + tile % 40 * 8) {
            let colours: Vec<u8> = (0..64).map(|_| random.u8(..)).collect();
            let (kind, spread, flaws) =
                (random.u8(..9), 1 << random.usize(..5), [0, 0, 3, 7, 12][random.usize(..5)]);
            let steps = [(); 4].map(|()| random.usize(..12));
            for (pixel, y, x) in (0..64).map(|pixel| (pixel, pixel / 8, pixel % 8)) {
                let (at, quadrant) = (address + y * WIDTH + x, y / 4 * 2 + x / 4);
                new[at] = match kind {
                    0 => old[at],
                    1 => old[at.saturating_sub(steps[0])],
                    2 => old[at.saturating_sub(steps[quadrant])],
                    3 => colours[random.usize(..spread)],
                    4 => colours[16 * quadrant + random.usize(..spread)],
                    5 => colours[random.usize(..spread.min(2))] & 0xf0 | random.u8(..16),
                    6 => colours[[y, x, x + y, 7 + y - x][steps[0] % 4]] | [0, 0xf0][steps[1] % 2],
                    7 => {
                        colours
                            [4 * quadrant + opcode::CROSS[y % 4 * 4 + x % 4].1[random.usize(..2)]]
                    }
                    _ => colours[pixel],
                };
            }
            (0..flaws).for_each(|_| {
                new[address + random.usize(..8) * WIDTH + random.usize(..8)] = random.u8(..)
            });
        }
        frames.push(new);
    }
    frames
}

fn encode(frames: &[Vec<u8>], layout: Layout, sound: Option<Sound>) -> Vec<u8> {
    let mut writer =
        Writer::new(Settings { height: HEIGHT, fps: 10, key_interval: 20, layout, sound }).unwrap();
    for (number, pixels) in frames.iter().enumerate() {
        let camera =
            Some(Camera { position: [number as i32, -2, 3], target: [4, 5, 6], roll: 7, focal: 8 });
        let palette = &Palette([[number as u8 / 2; 3]; 256]);
        writer.push(Shot { pixels, palette, camera, cover: Some(&[number as u8]) }).unwrap();
    }
    writer.finish().unwrap()
}

/// Each frame's pixels, and whether it is damaged.
fn decode(movie: &Index) -> Vec<(Vec<u8>, bool)> {
    let mut player = movie.play();
    std::iter::from_fn(|| {
        player.next_frame().unwrap().map(|frame| (frame.pixels.to_vec(), frame.fault.is_some()))
    })
    .collect()
}

fn frame_chunks(movie: &Index) -> impl Iterator<Item = &chunk::Chunk> {
    movie.chunks.iter().filter(|chunk| chunk.is_frame())
}

#[test]
fn every_frame_comes_back_in_both_layouts() {
    let frames = varied_frames(40);
    for layout in [Layout::Acf, Layout::Xcf] {
        let movie = Index::read(&encode(&frames, layout, None).into()).unwrap();
        assert_eq!(movie.layout, layout);
        assert!(decode(&movie).into_iter().eq(frames.iter().map(|frame| (frame.clone(), false))));
        let mut used = BTreeSet::new();
        for chunk in frame_chunks(&movie) {
            let header = chunk
                .payload(&movie.file)
                .head(first_stream_offset(HEIGHT) as u64)
                .unwrap()
                .to_vec();
            let opcodes: Vec<u8> =
                header[4..].as_chunks().0.iter().copied().flat_map(sextets).collect();
            let first_stream: usize =
                opcodes.iter().map(|&opcode| first_stream_bytes(opcode, layout)).sum();
            assert_eq!(header[..4], ((header.len() + first_stream) as u32).to_le_bytes());
            used.extend(opcodes);
        }
        assert!(used.len() >= 42, "{layout:?} used only {used:?}");
    }
}

#[test]
fn seeking_gives_what_playing_does_even_where_a_key_frame_is_none() {
    let mut file = encode(&varied_frames(60), Layout::Xcf, None);
    let honest = Index::read(&file.clone().into()).unwrap();
    let liar = frame_chunks(&honest).nth(50).unwrap().offset as usize;
    file[liar..][..8].copy_from_slice(chunk::KEY_FRAME);
    let movie = Index::read(&file.into()).unwrap();
    assert_eq!(movie.play_from_key(1..=45).unwrap().0, 40);
    assert!(movie.play_from_key(1..=55).is_none());
    for (number, (pixels, _)) in decode(&movie).into_iter().enumerate() {
        let still = Seeker::new(&movie).frame(number, || true).unwrap().unwrap();
        assert!(still.pixels == pixels && still.palette.0[9] == [number as u8 / 2; 3]);
        let anatomy = still.anatomy.unwrap();
        assert_eq!(anatomy.tiles.len(), HEIGHT / 8 * 40);
        assert_eq!(anatomy.facts["camera"]["position"][0], number);
    }
}

#[test]
fn no_two_opcodes_mean_the_same() {
    assert!((0..64).all(|a| (0..a).all(|b| meaning(a) != meaning(b))));
}

#[test]
fn sound_cameras_and_covers_come_back() {
    let samples: Vec<u8> = (0..5000).map(|index| (index % 251) as u8).collect();
    let pcm = Pcm { rate: 1001, channels: 2, depth: Depth::U8 };
    let file =
        encode(&varied_frames(3), Layout::Xcf, Some(Sound::new(pcm, samples.clone().into())));
    let movie = Index::read(&file.into()).unwrap();
    assert_eq!(
        (movie.sounds()[0].pcm, &*movie.sounds()[0].samples.all().unwrap()),
        (pcm, &*samples)
    );
    assert_eq!(
        movie.timeline().unwrap()["cameras"][2]["position"],
        vestige_asset::json!([2, -2, 3])
    );
    let cover = &movie.attachments()[2];
    assert_eq!((cover.kind.as_str(), cover.frame, cover.bytes.array(0)), ("Recouvre", 2, Ok([2])));
}

#[test]
fn a_damaged_frame_keeps_the_last_picture_and_a_cut_keeps_the_frames_before_it() {
    let frames = varied_frames(4);
    let mut file = encode(&frames, Layout::Xcf, None);
    let offsets: Vec<usize> = frame_chunks(&Index::read(&file.clone().into()).unwrap())
        .map(|c| c.payload_offset() as usize)
        .collect();
    file[offsets[2] + 3] = 0xff;
    file.truncate(offsets[3] + 9);
    let movie = Index::read(&file.into()).unwrap();
    assert!(
        decode(&movie)
            == [(frames[0].clone(), false), (frames[1].clone(), false), (frames[1].clone(), true)]
    );
    assert_eq!(movie.faults[0].offset(), Some(offsets[3] as u64));
}

#[test]
fn no_opcode_reaches_outside_its_buffers() {
    for (opcode, filler) in
        (0..64u32).flat_map(|opcode| [0x00, 0x7f, 0x80, 0xff].map(|filler| (opcode, filler)))
    {
        let group = (opcode * 0x04_1041).to_le_bytes();
        let mut padded = [&34u32.to_le_bytes()[..], &group[..3].repeat(10)].concat();
        padded.resize(34 + decode::PADDING, filler);
        for layout in [Layout::Acf, Layout::Xcf] {
            assert_eq!(decode::Screen::blank(8).advance(&padded, layout).is_ok(), opcode == 1);
        }
    }
}
