use vestige_formats::adeline::Game;

use super::*;
use crate::sources::testing::Bench;

/// So many seconds of 440 Hz at half of full scale, in every channel.
fn tone(coding: u16, bits: u16, channels: u16, rate: u32, seconds: u32) -> Vec<File> {
    let sample = |instant: u32| {
        let level =
            (f64::from(instant) * 440.0 / f64::from(rate) * std::f64::consts::TAU).sin() / 2.0;
        let bytes = match (coding, bits) {
            (3, 32) => (level as f32).to_le_bytes().to_vec(),
            (3, _) => level.to_le_bytes().to_vec(),
            (_, 8) => vec![(128.5 + level * 128.0) as u8],
            _ => ((level * f64::from(i32::MAX)) as i32).to_le_bytes()[usize::from(4 - bits / 8)..]
                .to_vec(),
        };
        bytes.repeat(channels.into())
    };
    let data: Vec<u8> = (0..rate * seconds).flat_map(sample).collect();
    let words =
        [coding, channels, rate as u16, (rate >> 16) as u16, 0, 0, channels * bits / 8, bits];
    let (format, size) = (words.map(u16::to_le_bytes), (data.len() as u32).to_le_bytes());
    vec![File::new(
        ".wav",
        [b"RIFF\0\0\0\0WAVEfmt \x10\0\0\0", format.as_flattened(), b"data", &size, &data].concat(),
    )]
}

#[test]
fn whatever_an_editor_saves_becomes_the_same_tone() {
    let layouts = [
        (1, 8, 1, 2000),
        (1, 16, 2, 44_100),
        (1, 24, 6, 96_000),
        (1, 32, 1, 8000),
        (3, 32, 2, 48_000),
        (3, 64, 1, 12_500),
    ];
    for (coding, bits, channels, rate) in layouts {
        let packed = Bench::new("voc", Game::Lba1).pack(tone(coding, bits, channels, rate, 1));
        let Asset::Sounds(sounds) = voc::read(&packed.bytes().to_vec().into()).unwrap().asset
        else {
            panic!("no sound")
        };
        let samples = sounds[0].samples.all().unwrap();
        let rises = samples.windows(2).filter(|pair| pair[0] < 128 && pair[1] >= 128).count();
        assert_eq!(samples.len(), sounds[0].pcm.rate as usize, "{rate}");
        assert!(rises.abs_diff(440) <= 1, "{rate}: {rises}");
        assert!(samples.iter().max().unwrap().abs_diff(192) <= 2, "{rate}");
        assert_eq!(packed.notes.len(), 1);
    }
}

#[test]
fn a_voc_of_any_rate_comes_back_with_its_first_byte() {
    for period in 1..=256 {
        let mut bytes = voc::write(1_000_000 / period, &[1, 2, 250]).unwrap();
        bytes[0] = 7;
        let bench = Bench { originals: vec![Some(bytes.clone())], ..Bench::new("voc", Game::Lba1) };
        let packed = bench.pack(bench.unpack(&[&bytes]));
        assert_eq!((packed.bytes(), packed.notes.len()), (&bytes[..], 0), "{period}");
    }
}

#[test]
fn a_long_voice_is_coded_to_fit_and_then_is_not_coded_again() {
    let mut bench = Bench { archive: "EN_000.VOX", ..Bench::new("wav", Game::Lba2) };
    let coded = bench.pack(tone(1, 16, 1, 22_050, 8)).bytes().to_vec();
    assert_eq!((coded[0], coded[20]), (0, 0x11));
    bench.originals = vec![Some(coded.clone())];
    assert_eq!(bench.pack(bench.unpack(&[&coded])).bytes(), coded);
    assert!(bench.pack(tone(1, 8, 1, 22_050, 30)).mistakes[0].contains("has room for 307200"));
}
