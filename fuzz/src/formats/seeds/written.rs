//! Small files from our own writers, of formats that the built-in games lack or have only large.

use std::io;
use std::sync::LazyLock;

use vestige_asset::{Asset, Entry, Pcm, Result, Sound, Source, Timestamp};
use vestige_catalog::{Thing, follow};
use vestige_formats::adeline::hqr::{self, Item, Slot};
use vestige_formats::adeline::polyrec::{Event, Point, Recording, Start, Texture, Vertex};
use vestige_formats::adeline::save::{lba1, lba2};
use vestige_formats::adeline::scenario::{GRID, Header, LIBRARY, PALETTE};
use vestige_formats::compression::lz::Method;
use vestige_formats::media::{cue, midi, wav};
use vestige_vfs::Node;
use vestige_vfs::disc::write::Disc;

use crate::game::GAMES;

const IMAGE: &str = "DISC.BIN";

/// What the seeds of `cue` name.
pub(crate) fn disc_files() -> &'static [Entry] {
    static FILES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        let (disc, mut raw) = (disc(), Vec::new());
        let raw = disc.write_raw(IMAGE, &mut raw).map(|_| Source::from(raw));
        let track = wav::write(&disc.audio[0]);
        vec![Entry::new(IMAGE, raw), Entry::new("DISC.ISO", disc.iso()), Entry::new("2.WAV", track)]
    });
    &FILES
}

fn disc() -> Disc {
    let files = [("READ.ME", "Hello"), ("DATA/ONE.TXT", "One"), ("DATA/MORE/TWO.TXT", "Two")];
    Disc {
        label: "SEED".to_owned(),
        date: Timestamp::from_unix(800_000_000).expect("it is in 1995"),
        files: files.map(|(path, text)| (path.to_owned(), Vec::from(text).into())).to_vec(),
        audio: vec![Sound::new(Pcm::CD, Pcm::CD.silence(1000))],
    }
}

/// Each with its format.
pub(super) fn files() -> Result<Vec<(&'static str, Vec<u8>)>> {
    let sheet = cue::write(&disc().write_raw(IMAGE, &mut io::sink())?);
    let header = Header { game: 1, title: "Seed".to_owned(), contents: None }.to_bytes()?;
    let mut files = vec![
        ("cue", sheet.into_bytes()),
        ("iso", disc().iso()?.all()?.into_owned()),
        ("hqr", packed_archive()?),
        ("lba1-room", scenario(&header)?),
        ("lba-scenario", header),
        ("lba1-save", lba1_save().to_bytes()?),
        ("lba2-save", lba2_save(false).to_bytes()?),
        ("lba2-save", lba2_save(true).to_bytes()?),
        ("lba2-polyrec", recorded_frame().to_bytes()?),
    ];
    let tune = Thing::examine(&lba1_entry("MIDI_MI.HQR", 1)?, None);
    if let Some(Asset::Songs(songs)) = tune.asset() {
        files.extend(songs.iter().map(|song| ("midi", midi::write(song))));
    }
    Ok(files)
}

fn packed_archive() -> Result<Vec<u8>> {
    let text = b"A fox, a fox and a foxglove, and a fox in a glove. ".repeat(4);
    let packed = [Method::Lzss, Method::Lzmit].map(|method| Item::packed(&text, method));
    hqr::write(&[
        Slot::Items(packed.into()),
        Slot::Blank,
        Slot::Repeat(0),
        Item::stored([7]).into(),
    ])
}

fn lba1_entry(archive: &str, index: usize) -> Result<Node> {
    follow(GAMES[0].node(), &[archive.to_owned(), index.to_string()])
}

/// The cottage, with only the first of its bricks.
fn scenario(header: &[u8]) -> Result<Vec<u8>> {
    let copy = |archive, index| -> Result<Slot> {
        Ok(Item::stored(lba1_entry(archive, index)?.open()?.all()?).into())
    };
    let mut slots = vec![Slot::Blank; Header::read(header)?.bricks().start];
    slots[0] = Item::stored(header).into();
    slots[LIBRARY] = copy("LBA_BLL.HQR", 1)?;
    slots[GRID] = copy("LBA_GRI.HQR", 1)?;
    slots[PALETTE] = copy("RESS.HQR", 0)?;
    slots.push(copy("LBA_BRK.HQR", 0)?);
    hqr::write(&slots)
}

fn lba1_save() -> lba1::Save {
    let state = lba1::State { flags: vec![0; 255], holomap: vec![0; 150], ..Default::default() };
    let (name, trailing) = (b"Fox".into(), Vec::new());
    lba1::Save { version: lba1::VERSION, name, state, weapon_high_byte: Some(0), trailing }
}

fn lba2_save(is_packed: bool) -> lba2::Save {
    let state = lba2::State {
        actors: vec![lba2::Actor::default(); 2],
        extras: vec![lba2::Extra::default()],
        flows: vec![lba2::Flow { dots: vec![lba2::Dot::default()], ..Default::default() }],
        ..Default::default()
    };
    lba2::Save {
        header: lba2::Header { version: lba2::VERSION, is_packed, scene: 1, name: b"Fox".into() },
        screenshot: vec![5; lba2::WIDTH * lba2::HEIGHT],
        is_wide: is_packed,
        state,
        on_safe_ground: [1, 1],
        checkpoint: None,
        trailing: Vec::new(),
    }
}

/// A polygon of every kind.
fn recorded_frame() -> Recording {
    let corner = |x, y| Vertex { x, y, u: 256, v: 512, light: 900, depth: 40, w: 5000 };
    let corners = vec![corner(0, 0), corner(2, 19), corner(30, 9)];
    let polygon = |kind| Event::Polygon { kind, colour: 9, corners: corners.clone() };
    let centre = Point { x: 9, y: 9, depth: 3 };
    let others = [
        Event::Bank(1),
        Event::Fog([10, 900]),
        Event::Sphere { kind: 2, colour: 8, centre, radius: 6 },
        Event::Line { colour: 5, ends: [centre, Point::default()] },
    ];
    Recording {
        width: 32,
        height: 20,
        fog_palette: (0..=u8::MAX).collect(),
        textures: vec![Texture { repeat_mask: 3, texels: vec![1, 2, 3, 4] }],
        start: Start { clip: [0, 0, 31, 19], ..Start::default() },
        events: others.into_iter().chain((0..26).map(polygon)).collect(),
        ..Recording::default()
    }
}
