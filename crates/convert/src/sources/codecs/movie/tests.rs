use vestige_asset::Pixels;
use vestige_formats::adeline::Game;
use vestige_formats::adeline::fla::{Cue, SampleCue};

use super::*;
use crate::picture::png;
use crate::sources::testing::Bench;

fn movie(second_palette: &Palette, second_colour: u8) -> Vec<u8> {
    let play = Cue::Play(SampleCue { sample: 3, pitch: 5000, repeat: 0, volumes: [7, 128] });
    let mut writer = Writer::new(15).unwrap();
    for (colour, palette, cues) in [
        (9, &Palette::grey(), &[Cue::StartMusic, play][..]),
        (second_colour, second_palette, &[Cue::Stop(3), Cue::FadeOut]),
    ] {
        writer.push(Shot { pixels: &[colour; WIDTH * HEIGHT], palette, cues }).unwrap();
    }
    writer.finish().unwrap()
}

#[test]
fn frames_palettes_and_cues_come_back() {
    let (bench, bytes) = (Bench::new("fla", Game::Lba1), movie(&Palette::ramp(3), 200));
    let files = bench.unpack(&[&bytes]);
    assert_eq!(
        files[2].text(),
        "rate 15\nframes 2\nat 0 start-music\nat 0 play 3 pitch 5000 repeat 0 volume 7 128\n\
         at 1 stop 3\nat 1 fade-out\n"
    );
    assert_eq!(bench.pack(files).bytes(), bytes);
}

#[test]
fn a_frame_in_true_colour_changes_the_palette_only_where_it_must() {
    let bench = Bench::new("fla", Game::Lba1);
    let mut files = bench.unpack(&[&movie(&Palette::grey(), 0)]);
    let mut with_red = Palette::grey();
    with_red.0[255] = [200, 0, 0];
    for (colour, wanted) in
        [([40; 3], movie(&Palette::grey(), 40)), ([200, 0, 0], movie(&with_red, 255))]
    {
        let pixels = Pixels::Rgb(vec![colour; WIDTH * HEIGHT]);
        files[1].bytes =
            png(&Image { width: WIDTH, height: HEIGHT, pixels, opaque: None }, None).unwrap();
        assert_eq!(bench.pack(files.clone()).bytes(), wanted);
    }
}

#[test]
fn every_bad_line_and_frame_is_reported() {
    let bench = Bench::new("fla", Game::Lba1);
    let mut files = bench.unpack(&[&movie(&Palette::grey(), 0)]);
    files[0].bytes.truncate(9);
    files[2].bytes = "RATE 60\nat 2 fade-in\n# fine\nat 0 play 1 loud\nat 1 Fade-In".into();
    let mistakes = bench.pack(files).mistakes;
    let places: Vec<&str> = mistakes.iter().filter_map(|said| said.split(": ").next()).collect();
    assert_eq!(places, ["0/cues.txt:1", "0/cues.txt:2", "0/cues.txt:4", "0/0000.png"]);
}
