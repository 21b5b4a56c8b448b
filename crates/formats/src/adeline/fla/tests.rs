use std::sync::Arc;

use vestige_asset::{Asset, Depth, Error, Movie, Palette, Pcm, Sound};

use super::header::Header;
use super::*;

/// Instants of the soundtrack in a frame, at 10 frames a second.
const FRAME: usize = 4410;

type Shown = (Vec<u8>, Palette, Option<Error>);

fn movie(document: Document) -> Arc<dyn Movie> {
    let Asset::Movie(movie) = document.asset else { panic!("not a movie") };
    movie
}

fn play(file: &[u8]) -> Result<Vec<Shown>> {
    let movie = movie(read(&file.to_vec().into(), Some(&Bank))?);
    for sound in movie.sounds() {
        sound.samples.head(100_000)?;
    }
    let (mut player, mut frames) = (movie.play(), Vec::new());
    while let Some(frame) = player.next_frame()? {
        frames.push((frame.pixels.to_vec(), frame.palette.clone(), frame.fault));
    }
    Ok(frames)
}

fn file_of(frames: &[Vec<(u8, Vec<u8>)>]) -> Vec<u8> {
    let mut file = Header::new(frames.len() as u32, 10, Vec::new()).to_bytes();
    frames.iter().for_each(|blocks| block::write_frame(&mut file, blocks));
    file
}

/// Sample 1 is a steady level for a frame's time, sample 2 a ramp, and the tune lasts 3 seconds.
struct Bank;

impl CueSounds for Bank {
    fn sample(&self, number: i16) -> Option<Sound> {
        let samples = match number {
            1 => vec![128 + 64; FRAME / 2],
            2 => vec![128, 130, 132, 134],
            _ => return None,
        };
        Some(Sound::new(Pcm { rate: 22_050, channels: 1, depth: Depth::U8 }, samples.into()))
    }

    fn music(&self) -> Option<Sound> {
        let instant = [2000i16, -4000].map(i16::to_le_bytes).concat();
        Some(Sound::new(Pcm::CD, instant.repeat(30 * FRAME).into()))
    }
}

fn sample(sample: i16, pitch: u16, repeat: u16, volumes: [u8; 2]) -> Cue {
    Cue::Play(SampleCue { sample, pitch, repeat, volumes })
}

fn cued(cues: &[(usize, Cue)]) -> Source {
    let mut frames = vec![Vec::new(); 60];
    cues.iter().for_each(|&(frame, cue)| frames[frame].push(cue.to_block()));
    file_of(&frames).into()
}

fn heard(cues: &[(usize, Cue)]) -> Vec<[i16; 2]> {
    let samples = movie(read(&cued(cues), Some(&Bank)).unwrap()).sounds().remove(0).samples;
    let all = samples.all().unwrap();
    assert_eq!(*samples.bytes(3, 20_002).unwrap(), all[3..20_005]);
    let sides = |&[a, b, c, d]: &[u8; 4]| [[a, b], [c, d]].map(i16::from_le_bytes);
    all.as_chunks().0.iter().map(sides).collect()
}

fn written(random: &mut fastrand::Rng) -> (Vec<u8>, Vec<(Vec<u8>, Palette)>) {
    let (mut writer, mut shots) = (Writer::new(12).unwrap(), Vec::new());
    let (mut pixels, mut palette) = (vec![0; WIDTH * HEIGHT], Palette::grey());
    for (patches, longest) in [(50, 900), (0, 1), (40, 3), (9000, 7), (30, 400)] {
        for _ in 0..patches {
            let patch = &mut pixels[random.usize(..63_000)..][..random.usize(1..=longest)];
            if random.bool() {
                random.fill(patch)
            } else {
                patch.fill(random.u8(..))
            }
            palette.0[random.usize(100..200)][0] = random.u8(..);
        }
        let cues = [sample(2, 5000, 0, [9, 99]), Cue::StartMusic, Cue::Stop(1)];
        writer.push(Shot { pixels: &pixels, palette: &palette, cues: &cues }).unwrap();
        shots.push((pixels.clone(), palette.clone()));
    }
    (writer.finish().unwrap(), shots)
}

#[test]
fn what_is_written_comes_back() {
    for seed in 0..5 {
        let (file, shots) = written(&mut fastrand::Rng::with_seed(seed));
        assert_eq!(file[..24], *b"V1.3\0\0\x05\0\0\0\x0c\0\x40\x01\xc8\0\x01\0\x04\0\x02\0\x05\0");
        let wanted = shots.into_iter().map(|(pixels, palette)| (pixels, palette, None));
        assert!(play(&file).unwrap().into_iter().eq(wanted));
    }
}

#[test]
fn every_cue_comes_back() {
    use Cue::*;
    let all = [sample(7, 1, 2, [3, 4]), Stop(7), StopAll, StartMusic, FadeMusic, FadeOut, FadeIn];
    let timed: Vec<_> = all.into_iter().enumerate().collect();
    assert_eq!(cues(&cued(&timed)).unwrap(), timed);
}

#[test]
fn the_busiest_rows_stay_within_what_other_players_take() {
    let runs: Vec<u8> = (0..WIDTH).map(|x| 1 + u8::from(x % 6 == 0)).collect();
    assert!(encode::key(&runs)[0] < 128);
    assert!(encode::delta(&runs, &[0; WIDTH]).unwrap()[4] < 128);
    let noise: Vec<u8> = (0..WIDTH * HEIGHT).map(|at| at as u8).collect();
    assert!(encode::key(&noise).len() <= u16::MAX.into());
}

#[test]
fn packets_spill_into_the_next_row_and_off_the_picture() {
    let mut delta = vec![198, 0, 2, 0, 3, 255, 0, 63, 3, 1, 2, 3, 1, 0xfe, 4, 255];
    delta.extend([255, 0x80, 9].repeat(255));
    let (pixels, _, fault) = play(&file_of(&[vec![(6, delta)]])).unwrap().remove(0);
    assert_eq!((&pixels[199 * WIDTH - 3..][..8], fault), (&[0, 1, 2, 3, 0, 4, 4, 0][..], None));
    assert_eq!(pixels[199 * WIDTH + 254..], [&[0][..], &[9; 65]].concat());
}

#[test]
fn damage_costs_its_frame_and_a_cut_costs_the_rest() {
    let file = file_of(&[vec![(8, vec![1, 5])], vec![(9, vec![7; 64_000])], vec![(7, vec![])]]);
    let frames = play(&file).unwrap();
    assert_eq!(frames[0].2.as_ref().unwrap().offset(), Some(32));
    assert_eq!((frames[1].0[63_999], &frames[1].2, frames[2].0[63_999]), (7, &None, 0));
    let cut = read(&file[..1000].to_vec().into(), None).unwrap();
    assert!(cut.faults[0].message().starts_with("frame 1 of 3"));
}

#[test]
fn mutations_never_panic() {
    let mut random = fastrand::Rng::with_seed(1);
    let (file, _) = written(&mut random);
    for round in 0..300 {
        let mut file = file.clone();
        for _ in 0..4 {
            let reach = if round % 2 == 0 { 70 } else { file.len() };
            file[random.usize(..reach)] = random.u8(..);
        }
        let _ = play(&file);
    }
}

#[test]
fn pitch_and_repeat_set_the_length_and_each_side_has_its_volume() {
    let track = heard(&[(1, sample(1, 8192, 3, [128, 32]))]);
    let end = FRAME + 3 * FRAME / 2;
    assert_eq!(track[FRAME - 1..=FRAME], [[0, 0], [8192, 2048]]);
    assert_eq!(track[end - 1..=end], [[8192, 2048], [0, 0]]);
    let ramp = heard(&[(0, sample(2, 4096, 2, [128, 0]))]);
    let left: Vec<i16> = ramp[..11].iter().map(|sides| sides[0] / 128).collect();
    assert_eq!(left, [0, 1, 2, 3, 4, 5, 6, 3, 0, 1, 2]);
}

#[test]
fn samples_add_up_until_they_are_stopped() {
    let endless = sample(1, 4096, 0, [64, 64]);
    let stops = [(2, Cue::Stop(2)), (3, Cue::Stop(1)), (4, endless), (5, Cue::StopAll)];
    let track = heard(&[&[(0, endless), (1, endless)], &stops[..]].concat());
    assert_eq!([0, 1, 2, 3, 4, 5].map(|at| track[at * FRAME][0]), [4096, 8192, 8192, 0, 4096, 0]);
    assert_eq!(heard(&[(0, sample(1, 4096, 1, [1, 1])); 60])[0], [50 * 64; 2]);
}

#[test]
fn the_tune_restarts_only_after_a_fade_or_its_end() {
    let start = Cue::StartMusic;
    let track = heard(&[(0, start), (20, start), (35, start), (40, Cue::FadeMusic), (48, start)]);
    assert_eq!(track[0], [1000, -2000]);
    assert_eq!([29, 30, 40, 45, 48].map(|at| track[at * FRAME][0]), [1000, 0, 1000, 500, 1000]);
}

#[test]
fn cues_that_cannot_be_sounded_are_named() {
    let play = |number: i16| (0, sample(number, 4096, 1, [9, 9]));
    let file = cued(&[play(1), play(8), play(-1), (0, Cue::StartMusic)]);
    let (with, without) = (read(&file, Some(&Bank)).unwrap(), read(&file, None).unwrap());
    assert!(with.notes.len() == 1 && with.notes[0].ends_with(": 8"));
    assert!(without.notes[0].ends_with(": 1, 8") && without.notes[1].contains("tune"));
    assert!(movie(without).sounds().is_empty());
}
