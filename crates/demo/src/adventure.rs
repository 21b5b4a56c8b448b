//! Lantern Rock, a short adventure in LBA1's own files.
//!
//! Its scenes, entities and texts are in this crate's `adventure` folder, and its art is made by
//! the modules here and in `art`. Together they are a folder of sources, packed like any other.

mod bodies;
mod chart;
mod pictures;
mod rooms;
mod sounds;
mod things;

use std::fmt::Write;

use vestige_asset::Result;
use vestige_formats::adeline::Game;

use crate::art::blocks::Library;
use crate::art::mesh::placed;
use crate::art::palette::palette;
use crate::art::sheaf::{Sheaf, packed};
use crate::art::site::Site;
use crate::art::sounds::names;
use crate::art::things::ember;
use crate::art::{cast, lettering, moves};
use crate::{Files, Story};

/// A file of the `adventure` folder.
macro_rules! text {
    ($path:literal) => {
        include_str!(concat!("../adventure/", $path))
    };
}

/// Its number, its text and its room.
type Scene = (usize, &'static str, fn() -> Site);

/// The engine saves a game that has been won in 113, and plays the credits in 119.
const SCENES: [Scene; 8] = [
    (0, text!("scenes/harbour.txt"), rooms::harbour),
    (1, text!("scenes/cottage.txt"), rooms::cottage),
    (2, text!("scenes/sound.txt"), rooms::sound),
    (3, text!("scenes/cave.txt"), rooms::cave),
    (4, text!("scenes/headland.txt"), rooms::headland),
    (5, text!("scenes/gallery.txt"), rooms::gallery),
    (113, text!("scenes/afterwards.txt"), rooms::stage),
    (119, text!("scenes/credits.txt"), rooms::stage),
];

/// The first four are the hero's behaviours. The engine keeps 4 for a fifth.
const ENTITIES: [(usize, &str); 9] = [
    (0, concat!(text!("entities/normal.txt"), text!("entities/hero.txt"))),
    (1, concat!(text!("entities/athletic.txt"), text!("entities/hero.txt"))),
    (2, concat!(text!("entities/aggressive.txt"), text!("entities/hero.txt"))),
    (3, concat!(text!("entities/discreet.txt"), text!("entities/hero.txt"))),
    (5, text!("entities/islander.txt")),
    (6, text!("entities/watchman.txt")),
    (7, text!("entities/crab.txt")),
    (8, text!("entities/bell.txt")),
    (9, text!("entities/ember.txt")),
];

const TEXTS: [(&str, &str); 6] = [
    ("vestige.txt", "version 1\ngame lba1\n"),
    ("STORY.TXT", "lantern-rock\r\n"),
    ("TEXT.HQR/0 system.po", text!("text/system.po")),
    ("TEXT.HQR/2 credits.po", text!("text/credits.po")),
    ("TEXT.HQR/4 game.po", text!("text/game.po")),
    ("TEXT.HQR/6 island.po", text!("text/island.po")),
];

pub(crate) const STORY: Story = Story {
    title: pictures::TITLE,
    game: "lba1",
    playthrough: text!("playthrough.txt"),
    sights: &[
        ("menu", 183),
        ("harbour", 1300),
        ("holomap", 3408),
        ("raft", 6462),
        ("cave", 7215),
        ("lighthouse", 8985),
    ],
    folder: "LBA",
    files,
};

fn files() -> Result<Files> {
    packed(
        &palette(),
        &[
            &places,
            &pictures::screens,
            &pictures::movies,
            &figures,
            &chart::chart,
            &things::sprites,
            &things::items,
            &sounds::samples,
            &sounds::tunes,
            &words,
        ],
    )
}

fn words(sheaf: &mut Sheaf) -> Result<()> {
    TEXTS.into_iter().for_each(|(path, text)| sheaf.add(path, text));
    sheaf.add("RESS.HQR/0 palette.bin", palette().as_bytes());
    sheaf.add("RESS.HQR/1 font.bin", lettering::font()?);
    Ok(())
}

fn places(sheaf: &mut Sheaf) -> Result<()> {
    let (library, names) = (Library::new(|_| true), names(sounds::SAMPLES));
    // The left foot's sample is in the high half, and the right's in the low.
    let (blocks, bricks) = library.sources(|sound| 0x11 * sound);
    for (entry, brick) in bricks.iter().enumerate() {
        sheaf.picture(format!("LBA_BRK.HQR/{entry}"), brick)?;
    }
    for (number, scene, site) in SCENES {
        sheaf.add(
            format!("SCENE.HQR/{number}.txt"),
            [scene, text!("scenes/common.txt"), &names].concat(),
        );
        sheaf.add(format!("LBA_GRI.HQR/{number}.txt"), site().text(&library));
        sheaf.add(format!("LBA_BLL.HQR/{number}.txt"), blocks.clone());
    }
    Ok(())
}

fn figures(sheaf: &mut Sheaf) -> Result<()> {
    let bodies = [
        ("fox", cast::fox(), [200, 1000]),
        ("puffin", cast::puffin(), [260, 1250]),
        ("cat", cast::cat(), [220, 1250]),
        ("watchman", cast::watchman(), [260, 1350]),
        ("crab", cast::crab(), [330, 950]),
        ("bell", cast::bell(), [560, 1400]),
        ("ember", placed(ember(), 1.0, [0, 560, 0]), [260, 900]),
    ];
    let mut names = names(sounds::SAMPLES) + "define lob 36\n";
    for (entry, (name, mesh, extent)) in bodies.into_iter().enumerate() {
        sheaf.add(format!("BODY.HQR/{entry} {name}.bin"), bodies::body(&mesh, extent).to_bytes()?);
        _ = writeln!(names, "define {name} {entry}");
    }
    for (entry, (name, animation)) in moves::animations(Game::Lba1).enumerate() {
        sheaf.add(format!("ANIM.HQR/{entry} {name}.bin"), animation.to_bytes()?);
        _ = writeln!(names, "define {name} {entry}");
    }
    for (entry, text) in ENTITIES {
        sheaf.add(format!("FILE3D.HQR/{entry}.txt"), [text, &names].concat());
    }
    Ok(())
}
