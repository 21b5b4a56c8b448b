use std::path::PathBuf;

use tempfile::TempDir;
use vestige_asset::Image;
use vestige_formats::adeline::hqr::{self, Item as Stored};
use vestige_formats::adeline::sprite::{Bank, Sprite};
use vestige_formats::media::voc;

use crate::{Content, ErrorKind, open};

/// An archive of a sound, a sprite with a hole in it, and a sound that is cut short.
fn archive() -> (TempDir, PathBuf) {
    let sound = voc::write(8000, &[128, 255, 0]).unwrap();
    let image = Image::indexed(2, 1, vec![200, 0], None).masked(vec![true, false]);
    let sprite = Bank::from_iter([Sprite::new(&image, 0, 0).unwrap()]).to_bytes().unwrap();
    let entries = [sound.clone(), sprite, sound[..24].to_vec()];
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("THINGS.HQR");
    let slots = entries.map(|bytes| Stored::stored(bytes).into());
    std::fs::write(&path, hqr::write(&slots).unwrap()).unwrap();
    (folder, path)
}

#[test]
fn a_path_goes_on_inside_containers_in_any_letter_case() {
    let (folder, path) = archive();
    let sound = open(folder.path()).unwrap().get("things.hqr/0").unwrap();
    assert_eq!((sound.format(), sound.path()), ("voc", open(path.join("0")).unwrap().path()));
    assert_eq!(open(&path).unwrap().get("9").unwrap_err().kind(), ErrorKind::NotFound);
    assert_eq!(sound.list().unwrap_err().kind(), ErrorKind::Unsupported);
}

/// Losing one of these would break other programs, and no signature shows them.
#[test]
fn what_is_opened_and_decoded_can_be_shared_between_threads() {
    fn is_shared<T: Send + Sync + 'static>() {}
    is_shared::<(crate::Item, crate::Entry, Content, crate::Written, crate::Error)>();
}

#[test]
fn a_bomb_is_refused_before_anything_is_written() {
    let slots = [Stored::stored(vec![0; 200_000]).into()].into_iter();
    let slots: Vec<_> = slots.chain(vec![hqr::Slot::Repeat(0); 6000]).collect();
    let folder = tempfile::tempdir().unwrap();
    let (path, out) = (folder.path().join("A.HQR"), folder.path().join("out"));
    std::fs::write(&path, hqr::write(&slots).unwrap()).unwrap();
    assert_eq!(open(path).unwrap().extract(&out).unwrap_err().kind(), ErrorKind::OverLimit);
    assert!(!out.exists());
}

#[test]
fn sounds_and_pictures_are_decoded() {
    let (_folder, path) = archive();
    let entries = open(path).unwrap().list().unwrap();
    let [Content::Sound(sound)] = &entries[0].open().decode().unwrap()[..] else { panic!() };
    assert_eq!((sound.rate(), sound.samples().unwrap()), (8000, vec![0, 127 << 8, -128 << 8]));
    let sprite = entries[1].open().read_as("lba-sprite").unwrap().decode().unwrap();
    let [Content::Picture(picture)] = &sprite[..] else { panic!() };
    assert_eq!((&picture.rgba[..4], picture.rgba[7]), (&[200, 200, 200, 255][..], 0));
}

#[test]
fn sizes_rates_and_fields_are_those_of_the_file() {
    let (_folder, path) = archive();
    let entry = &open(path).unwrap().list().unwrap()[0];
    assert_eq!(entry.size(), Some(voc::write(8000, &[0; 3]).unwrap().len() as u64));
    let fields: serde_json::Value = serde_json::from_str(&entry.open().to_json()).unwrap();
    assert_eq!((&fields["format"], &fields["rate"]), (&"voc".into(), &8000.into()));

    let intro = open("demo:SEQUENCE/INTRO.ACF").unwrap();
    let [Content::Movie(movie)] = &intro.decode().unwrap()[..] else { panic!() };
    assert_eq!(movie.frames().count(), movie.frame_count());
    let sound = &movie.sounds()[0];
    let samples = sound.samples().unwrap().len() as f64 / f64::from(sound.channels());
    let seconds = movie.frame_count() as f64 / movie.frame_rate();
    assert!((seconds - samples / f64::from(sound.rate())).abs() < 0.1, "{seconds} {samples}");
}

#[test]
fn the_bytes_are_those_of_the_chosen_reading() {
    let (_folder, path) = archive();
    let sound = open(path.join("0")).unwrap();
    assert!(sound.reader().is_ok());
    let error = sound.read_as("gzip").unwrap().reader().err().unwrap();
    // It fails after what would be the header.
    assert_eq!((error.format(), error.offset()), (Some("gzip"), Some(10)));
}

#[test]
fn a_damaged_entry_costs_only_itself() {
    let (folder, path) = archive();
    let (item, out) = (open(path).unwrap(), folder.path().join("out"));
    let broken = item.get("2").unwrap();
    assert_eq!(broken.decode().unwrap_err(), broken.damage()[0]);
    let written = item.export("WAV", &out).unwrap();
    assert!(matches!(&written.files[..], [only] if only.starts_with(&out) && only.exists()));
    assert!(matches!(&written.errors[..], [only] if only.path() == Some(broken.path())));
}

#[test]
fn nothing_is_replaced_or_written_among_what_is_read() {
    let (folder, path) = archive();
    let (sound, out) = (open(path.join("0")).unwrap(), folder.path().join("out"));
    assert!(sound.export("wav", &out).unwrap().errors.is_empty());
    assert_eq!(sound.export("wav", &out).unwrap().errors[0].kind(), ErrorKind::Exists);
    assert_eq!(sound.export("mp4", &out).unwrap_err().kind(), ErrorKind::Mistake);
    assert_eq!(open(folder.path()).unwrap().extract(&out).unwrap_err().kind(), ErrorKind::Io);
}
