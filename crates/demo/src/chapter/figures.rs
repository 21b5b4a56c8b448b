//! Bodies, animations, and the entities that name them.

use std::fmt::Write;

use vestige_asset::Result;
use vestige_formats::adeline::Game;

use super::bodies::{Page, jointed};
use super::buggy::{buggy, parked};
use super::props::sails;
use super::sounds::SAMPLES;
use crate::art::mesh::placed;
use crate::art::rig::{JOINTS, Joint};
use crate::art::sheaf::Sheaf;
use crate::art::sounds::names;
use crate::art::{cast, moves};

/// An entity of the adventure, and then what this chapter adds to it.
macro_rules! entity {
    ($($old:literal)* + $($new:literal)?) => {
        concat!(
            $(include_str!(concat!("../../adventure/entities/", $old, ".txt")),)*
            $(include_str!(concat!("../../chapter/entities/", $new, ".txt")))?
        )
    };
}

/// The engine keeps those below 14 for the hero's behaviours. Any that is left out is her first.
const ENTITIES: [(usize, &str); 11] = [
    (0, entity!("normal" "hero" + "hero")),
    (1, entity!("athletic" "hero" + "hero")),
    (2, entity!("aggressive" "hero" + "hero")),
    (3, entity!("discreet" "hero" + "hero")),
    (12, entity!(+ "driver")),
    (14, entity!("islander" + "islander")),
    (15, entity!("watchman" + "miller")),
    (16, entity!("crab" +)),
    (17, entity!("bell" +)),
    (18, entity!(+ "buggy")),
    (19, entity!(+ "sails")),
];

pub(super) fn figures(sheaf: &mut Sheaf) -> Result<()> {
    let bodies = [
        ("fox", jointed(&cast::fox(), [200, 1200])),
        ("puffin", jointed(&cast::puffin(), [260, 1250])),
        ("cat", jointed(&cast::cat(), [220, 1250])),
        ("otter", jointed(&cast::otter(), [220, 1250])),
        ("stoat", jointed(&cast::stoat(), [220, 1250])),
        ("watchman", jointed(&cast::watchman(), [260, 1350])),
        ("crab", jointed(&cast::crab(), [330, 950])),
        ("bell", jointed(&cast::bell(), [480, 1400])),
        ("sails", jointed(&placed(sails(), 1.0, JOINTS[Joint::Trunk as usize].2), [0; 2])),
        ("buggy", buggy(false)),
        ("driven_buggy", buggy(true)),
    ];
    let mut text = names(SAMPLES) + "define lob 144\n";
    for (entry, (name, body)) in bodies.into_iter().enumerate() {
        sheaf.add(format!("BODY.HQR/{entry} {name}.bin"), body?);
        _ = writeln!(text, "define {name} {entry}");
    }
    let animations = moves::animations(Game::Lba2).chain([("parked", parked())]);
    for (entry, (name, animation)) in animations.enumerate() {
        sheaf.add(format!("ANIM.HQR/{entry} {name}.bin"), animation.to_bytes()?);
        _ = writeln!(text, "define {name} {entry}");
    }
    for number in 0..=ENTITIES[ENTITIES.len() - 1].0 {
        let own = ENTITIES.iter().find(|entity| entity.0 == number);
        _ = writeln!(text, "entity {number}\n{}end", own.map_or("same_as = 0\n", |it| it.1));
    }
    sheaf.add("RESS.HQR/44 entities.txt", text);
    sheaf.add("RESS.HQR/6 textures.bin", Page::default().texels());
    Ok(())
}
