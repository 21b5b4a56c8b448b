//! The archives of Little Big Adventure.

use vestige_formats::adeline::Game;
use vestige_formats::adeline::grid::LBA1_ROOMS;
use vestige_formats::adeline::text::banks_a_language;

use super::meaning::{Colours, Map, Meaning, all, expected, known, picture, screen, signed, text};

const TEXT_BANKS: usize = banks_a_language(Game::Lba1);

pub(super) fn map(archive: &str) -> Option<Map> {
    Some(match archive {
        "ress.hqr" => Box::new(resource),
        "text.hqr" => Box::new(|index| text(index, TEXT_BANKS, "lba1-text")),
        "body.hqr" | "invobj.hqr" => all(picture("lba1-body")),
        "anim.hqr" => all(known("lba1-anim")),
        "file3d.hqr" => all(known("lba1-entity")),
        "scene.hqr" => all(known("lba1-scene")),
        "sprites.hqr" => all(picture("lba-sprite")),
        "lba_brk.hqr" => all(picture("brick")),
        "lba_bll.hqr" => all(known("lba1-library")),
        "lba_gri.hqr" => Box::new(|index| match index.checked_sub(LBA1_ROOMS) {
            Some(number) => picture("lba1-grid").titled(format!("fragment {number}")),
            None => picture("lba1-grid"),
        }),
        "samples.hqr" | "flasamp.hqr" => all(signed("voc")),
        "midi_mi.hqr" | "midi_sb.hqr" => all(signed("xmi")),
        _ if archive.ends_with(".vox") => all(signed("voc")),
        _ => return None,
    })
}

fn resource(index: usize) -> Meaning {
    const SCREENS: [(usize, &str); 8] = [
        (12, "Relentless title"),
        (15, "introduction 1"),
        (17, "introduction 2"),
        (19, "introduction 3"),
        (25, "Sendell"),
        (27, "Adeline logo"),
        (49, "Little Big Adventure title"),
        (52, "publisher logo"),
    ];
    if let Some((first, title)) =
        SCREENS.into_iter().find(|(first, _)| (*first..first + 2).contains(&index))
    {
        return if index == first {
            screen(index).titled(title)
        } else {
            known("palette").titled(format!("{title} palette"))
        };
    }
    let on_holomap = |format| known(format).coloured(Colours::Entry(5));
    let (meaning, title) = match index {
        0 => (known("palette"), "main palette"),
        1 => (known("lba-font"), "font"),
        3 => (expected("lba-sprite-boxes"), "sprite boxes"),
        4 => (picture("lba-sprite"), "shadows"),
        5 => (known("palette"), "holomap palette"),
        6 => (expected("holomap-relief"), "holomap relief"),
        7 => (on_holomap("lba-texture"), "holomap texture"),
        8 => (expected("lba1-holomap-places"), "holomap places"),
        9 => (on_holomap("lba1-body"), "holomap hero"),
        10 => (on_holomap("lba1-body"), "holomap arrow"),
        11 => (on_holomap("lba1-body"), "holomap hero with arrow"),
        14 => (picture("lba-screen"), "menu"),
        21 => (picture("lba1-body"), "game over"),
        22 => (known("palette"), "alarm palette"),
        23 => (expected("lba-name-list"), "movie stills"),
        24 => (known("palette"), "museum palette"),
        29 => (on_holomap("lba1-body"), "holomap marker"),
        30 => (expected("lba1-holomap-routes"), "holomap routes"),
        31..=48 if index % 2 == 1 => {
            return on_holomap("lba1-body").titled(format!("vehicle {}", (index - 31) / 2));
        }
        31..=48 => {
            return known("lba1-anim").titled(format!("vehicle {} animation", (index - 31) / 2));
        }
        51 => (Meaning::default(), "menu plasma"),
        _ => return Meaning::default(),
    };
    meaning.titled(title)
}
