//! What each command prints and writes.

use std::io::Read;
use std::process::{Command, Stdio};

use vestige_formats::adeline::hqr::{self, Item, Slot};
use vestige_formats::media::voc;

use crate::support::{Png, Scratch, data, zip_of};

fn speech() -> Vec<u8> {
    voc::write(10_000, &[128; 5025]).unwrap()
}

/// 9,000 bytes in the old method 1, which is read from its end: one literal and nine repeats of it.
fn old_rnc() -> Vec<u8> {
    let repeat = |length: usize| format!("1111{:010b}10000000", length - 10);
    let bits = repeat(1033).repeat(8) + &repeat(735);
    let byte = |at: usize| u8::from_str_radix(&format!("{:0<8.8}", &bits[at..]), 2).unwrap();
    let stream: Vec<u8> =
        [0b1010_0000, b'v'].into_iter().chain((0..bits.len()).step_by(8).map(byte)).rev().collect();
    let mut file =
        [b"RNC\x01", &9000_u32.to_be_bytes()[..], &(stream.len() as u32).to_be_bytes(), &stream]
            .concat();
    file.resize(2150, 0);
    file
}

fn sample() -> Scratch {
    let inner = zip_of(&[("old", old_rnc()), ("say.voc", speech())]);
    let scratch = Scratch::new();
    scratch.put(
        "in/a.zip",
        zip_of(&[("Disk/inner.zip", inner), ("SCENE.ACF", data("movies/scene.acf"))]),
    );
    scratch
}

#[test]
fn ls_draws_a_tree() {
    let wanted = "\
Disk/
├─ a.hqr   5.0 KiB  hqr
│  └─ 1    4.9 KiB  voc
└─ old     2.1 KiB  rnc
notes.txt      2 B
";
    let archive = hqr::write(&[Slot::Blank, Item::stored(speech()).into()]).unwrap();
    let members = [("Disk/a.hqr", archive), ("Disk/old", old_rnc()), ("notes.txt", b"hi".to_vec())];
    let listing = Scratch::new().put("a.zip", zip_of(&members)).ok(&["ls", "-R", "a.zip"]);
    assert_eq!(String::from_utf8(listing).unwrap(), wanted);
}

#[test]
fn info_on_a_movie_shows_its_chunks() {
    let text = String::from_utf8(sample().ok(&["info", "in/a.zip/scene.acf"])).unwrap();
    assert!(
        text.lines().any(|line| line.split_whitespace().take(2).eq(["Recouvre", "8"])),
        "{text}"
    );
}

#[test]
fn extract_converts_at_every_depth_and_is_the_same_on_any_number_of_cores() {
    let scratch = sample();
    for cores in ["1", "7"] {
        let run = scratch
            .command(&["extract", "in/a.zip", "-o", cores])
            .env("RAYON_NUM_THREADS", cores)
            .output()
            .unwrap();
        assert!(run.status.success());
    }
    let files = scratch.files("1");
    assert!(files == scratch.files("7"));
    let names: Vec<&String> =
        files.keys().filter(|name| !name.starts_with("SCENE.chunks/")).collect();
    assert!(names.starts_with(&[
        &"Disk/inner.zip/old".to_owned(),
        &"Disk/inner.zip/say.wav".to_owned(),
        &"SCENE.avi".to_owned()
    ]));
    assert_eq!(files["Disk/inner.zip/old"].len(), 9000);
    let rail: serde_json::Value = serde_json::from_slice(&files["SCENE.json"]).unwrap();
    assert_eq!(rail["cameras"][7]["focal"], 405);
    let cover = &files["SCENE.chunks/0000-0-Recouvre.bin"];
    assert!(
        cover.len() == 104 && data("movies/scene.acf").windows(104).any(|bytes| bytes == cover)
    );
}

#[test]
fn nothing_is_overwritten_without_force_and_the_input_never_is() {
    let scratch = sample();
    let call = ["extract", "in/a.zip", "--raw", "-o", "out"];
    assert!(scratch.put("out/SCENE.ACF", "mine").messages(&call, 1).contains("--force"));
    assert_eq!(scratch.files("out")["SCENE.ACF"], b"mine");
    scratch.ok(&[&call[..], &["--force"]].concat());
    assert!(scratch.files("out")["SCENE.ACF"] == data("movies/scene.acf"));
    assert!(
        scratch
            .messages(&["extract", "in", "-o", "in", "--force"], 1)
            .contains("this is the input")
    );
    scratch.ok(&["extract", "in", "--raw", "-o", "in/below"]);
    assert_eq!(scratch.files("in/below").into_keys().collect::<Vec<_>>(), ["a.zip"]);
}

#[test]
fn export_picks_from_a_container_and_says_what_a_thing_offers() {
    let scratch = sample();
    scratch.ok(&["export", "in/a.zip", "--format", "wav", "-o", "out"]);
    assert_eq!(scratch.files("out").into_keys().collect::<Vec<_>>(), ["Disk/inner.zip/say.wav"]);
    let said =
        scratch.messages(&["export", "in/a.zip/SCENE.ACF", "--format", "wav", "-o", "out"], 1);
    assert!(said.contains("Choose from png, avi"), "{said}");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let scratch = Scratch::new();
    let mut command = scratch.put("large", vec![1; 4 << 20]).command(&["cat", "large"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}

#[test]
fn the_manual_page_has_every_command_and_its_flags() {
    let page = String::from_utf8(Scratch::new().ok(&["manual"])).unwrap();
    for wanted in [".TH vestige 1", ".SS extract", r"\-\-force", ".SS play", ".SH EXAMPLES"] {
        assert!(page.contains(wanted), "{wanted}");
    }
}

#[test]
fn formats_and_completions_come_from_the_registry() {
    let scratch = Scratch::new();
    assert_eq!(
        scratch.json(&["formats"]).as_array().unwrap().len(),
        vestige_catalog::formats().count()
    );
    assert!(String::from_utf8(scratch.ok(&["completions", "bash"])).unwrap().contains(" arcd "));
}

#[test]
fn the_demo_can_be_run_twice() {
    let scratch = Scratch::new();
    let said = scratch.messages(&["demo"], 0);
    assert!(said.lines().all(|line| !line.contains(".HQR")), "its own data is remarked on: {said}");
    let files = scratch.files("vestige-demo");
    for name in [
        "disc/VESTIGE.CUE",
        "extracted/SEQUENCE/INTRO.avi",
        "extracted/Track 02.wav",
        "screenshots/harbour.png",
        "screenshots/mill.png",
    ] {
        assert!(files.contains_key(name), "{name}");
    }
    scratch.ok(&["demo", "--json"]);
    assert!(files == scratch.files("vestige-demo"));
}

/// Motion, palette changes, several key frames, and sound that ends before the pictures do.
#[test]
fn ffmpeg_gets_every_pixel_and_sample_back_from_an_avi() {
    if Command::new("ffmpeg").arg("-version").output().is_err() {
        assert!(std::env::var_os("VESTIGE_REQUIRE_TOOLS").is_none(), "ffmpeg is not installed");
        return eprintln!("skipped: ffmpeg is not installed");
    }
    let scratch = Scratch::new();
    scratch
        .put("in/mix.acf", data("movies/mix-200.acf"))
        .put("in/mono.acf", data("movies/mono.acf"));
    scratch.put("in/intro.acf", scratch.ok(&["cat", "demo:SEQUENCE/INTRO.ACF"]));
    for format in ["avi", "png", "wav"] {
        scratch.ok(&["export", "in", "--format", format, "-o", "out"]);
    }
    let decoded = |file: String, arguments: &[&str]| {
        let mut ffmpeg = Command::new("ffmpeg");
        let run = ffmpeg
            .args(["-v", "warning", "-guess_layout_max", "0", "-i"])
            .arg(scratch.path(&file))
            .args(arguments)
            .arg("-")
            .output()
            .unwrap();
        assert_eq!(String::from_utf8_lossy(&run.stderr), "");
        run.stdout
    };
    for (name, has_sound) in [("mix", false), ("mono", true), ("intro", true)] {
        let frames = scratch.files(&format!("out/{name}.frames"));
        let colours: Vec<u8> = frames.values().flat_map(|file| Png::read(file).rgb).collect();
        assert!(
            !colours.is_empty()
                && decoded(format!("out/{name}.avi"), &["-f", "rawvideo", "-pix_fmt", "rgb24"])
                    == colours,
            "{name}"
        );
        let samples = |extension: &str| decoded(format!("out/{name}.{extension}"), &["-f", "u8"]);
        assert!(!has_sound || samples("avi") == samples("wav"), "{name}");
    }
}

#[test]
fn a_numbered_entry_in_an_open_format_gets_its_extension() {
    let sound = vestige_asset::Sound::new(vestige_asset::Pcm::CD, vec![0; 8].into());
    let wave = vestige_formats::media::wav::write(&sound).unwrap().all().unwrap().to_vec();
    let scratch = Scratch::new();
    scratch
        .put("a.hqr", hqr::write(&[Item::stored(&wave[..]).into()]).unwrap())
        .ok(&["extract", "a.hqr", "-o", "out"]);
    assert_eq!(scratch.files("out")["0.wav"], wave);
}

#[test]
fn the_browser_says_what_to_do_without_a_display() {
    let said = Scratch::new().messages(&["view", "demo:"], 1);
    assert!(said.contains("`vestige extract` writes a gallery"), "{said}");
}
