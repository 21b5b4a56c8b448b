//! Squall Isle, the sequel to Lantern Rock: a short chapter in LBA2's own files.
//!
//! It is made as the adventure is, from this crate's `chapter` folder and the modules here.

mod bodies;
mod buggy;
mod chart;
mod colours;
mod credits;
mod figures;
mod ground;
mod island;
mod land;
mod pages;
mod pictures;
mod props;
mod scenery;
mod sounds;
mod things;

use island::Isle;
use vestige_asset::Result;

use crate::art::blocks::Ground::{Cobbles, Masonry, Planks, Rug};
use crate::art::blocks::Library;
use crate::art::blocks::Prop::{Barrel, Casement, Chest, GreatLamp, Hearth, Shelves, Table};
use crate::art::lettering;
use crate::art::sheaf::{Sheaf, packed};
use crate::art::site::Site;
use crate::art::sounds::names;
use crate::{Files, Story};

/// A file of the `chapter` folder.
macro_rules! text {
    ($path:literal) => {
        include_str!(concat!("../chapter/", $path))
    };
}

const SCENES: [&str; 3] = [
    concat!(text!("scenes/quay.txt"), text!("scenes/outdoors.txt")),
    text!("scenes/workshop.txt"),
    concat!(text!("scenes/moor.txt"), text!("scenes/outdoors.txt")),
];

const TEXTS: [(&str, &str); 10] = [
    ("vestige.txt", "version 1\ngame lba2\n"),
    ("STORY.TXT", "squall-isle\r\n"),
    ("TEXT.HQR/0 system.po", text!("text/system.po")),
    ("TEXT.HQR/4 game.po", text!("text/game.po")),
    ("TEXT.HQR/6 island.po", text!("text/island.po")),
    ("RESS.HQR/43 sequence boxes.txt", "sprite 0\n"),
    ("RESS.HQR/45 flows.txt", text!("flows.txt")),
    ("RESS.HQR/46 shapes.txt", text!("shapes.txt")),
    ("RESS.HQR/47 impacts.txt", "impact 0\nend\n"),
    ("ANIM3DS.HQR/0 index.txt", "sequence 0\n"),
];

pub(crate) const STORY: Story = Story {
    title: pictures::TITLE,
    game: "lba2",
    playthrough: text!("playthrough.txt"),
    sights: &[("quay", 639), ("isle", 2861), ("mill", 5754)],
    folder: "LBA2",
    files,
};

fn files() -> Result<Files> {
    let isle = Isle::new()?;
    packed(
        &colours::fair(),
        &[
            &|sheaf| isle.write(sheaf),
            &|sheaf| pictures::screens(&isle, sheaf),
            &|sheaf| pictures::movies(&isle, sheaf),
            &|sheaf| chart::chart(&isle, sheaf),
            &sounds::music,
            &sounds::samples,
            &interior,
            &figures::figures,
            &things::sprites,
            &things::items,
            &credits::credits,
            &words,
        ],
    )
}

fn words(sheaf: &mut Sheaf) -> Result<()> {
    TEXTS.into_iter().for_each(|(path, text)| sheaf.add(path, text));
    let names = names(sounds::SAMPLES);
    for (scene, entry) in SCENES.into_iter().zip(1..) {
        sheaf.add(
            format!("SCENE.HQR/{entry}.txt"),
            [scene, text!("scenes/common.txt"), &names].concat(),
        );
    }
    sheaf.add("RESS.HQR/1 font.bin", lettering::font()?);
    Ok(())
}

fn workshop() -> Site {
    Site::default()
        .lay(Masonry, 8, [24, 24], [36, 33])
        .lay(Planks, 1, [25, 25], [36, 33])
        .lay(Rug, 1, [29, 29], [32, 32])
        .lay(Cobbles, 1, [30, 34], [31, 35])
        .put(GreatLamp, &[[26, 26]])
        .put(Casement, &[[28, 25], [36, 25]])
        .put(Hearth, &[[30, 25]])
        .put(Shelves, &[[32, 25], [34, 25]])
        .put(Table, &[[25, 30]])
        .put(Chest, &[[35, 28]])
        .put(Barrel, &[[25, 33], [26, 33], [36, 33]])
}

fn interior(sheaf: &mut Sheaf) -> Result<()> {
    const FIRST_BRICK: usize = 3;
    let site = workshop();
    let library = Library::new(|block| site.has_block(block));
    // A ground of 0 is silent.
    let (blocks, bricks) = library.sources(|sound| sound + 1);
    for (brick, entry) in bricks.iter().zip(FIRST_BRICK..) {
        sheaf.picture(format!("LBA_BKG.HQR/{entry}"), brick)?;
    }
    let count = bricks.len();
    let header = format!(
        "first_grid=1 first_fragment=2 first_library=2 first_brick={FIRST_BRICK}\n\
         brick_count={count} hidden_brick={count}\n"
    );
    sheaf.add("LBA_BKG.HQR/0 header.txt", header);
    sheaf.add("LBA_BKG.HQR/1 workshop.txt", site.text(&library));
    sheaf.add("LBA_BKG.HQR/2 library.txt", blocks);
    let settings = "scene 0 kind=2\nscene 1 kind=1\nscene 2 kind=2\n";
    sheaf.add(format!("LBA_BKG.HQR/{} scenes.txt", FIRST_BRICK + count), settings);
    Ok(())
}
