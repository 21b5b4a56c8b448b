//! A scene's zones.

use vestige_formats::adeline::scene::Zone;
use vestige_formats::adeline::script::ZoneKind;

use super::fragments::Fragment;
use super::{Log, units};

const CELL: [i32; 3] = [512, 256, 512];
const ON: i32 = 1;
/// North, south, east and west.
const SIDES: [i32; 4] = [1, 2, 4, 8];

pub(super) fn transcode(
    originals: &[Zone],
    fragments: &[(u8, Fragment)],
    log: &mut Log,
) -> Vec<Zone> {
    let mut zones = Vec::new();
    for (index, original) in originals.iter().enumerate() {
        zones.extend(counterparts(original, &mut log.of_zone(index)));
    }
    // Where cameras overlap, LBA1 takes the last and LBA2 the first.
    let is_camera = |zone: &Zone| zone.kind() == Some(ZoneKind::Camera);
    let cameras: Vec<Zone> = zones.iter().rev().filter(|it| is_camera(it)).cloned().collect();
    zones.iter_mut().filter(|it| is_camera(it)).zip(cameras).for_each(|(zone, it)| *zone = it);
    zones.extend(fragments.iter().enumerate().map(around_fragment));
    zones
}

fn counterparts(original: &Zone, log: &mut Log) -> Vec<Zone> {
    let (min, max) = (units::position(original.min), units::position(original.max));
    let with = |info| Zone { min, max, info, ..*original };
    let [first, second, third, ..] = original.info;
    let info = match original.kind() {
        Some(ZoneKind::Exit) => {
            let [x, y, z] = units::position([first, second, third]);
            // Open, and the hero arrives exactly there.
            [x, y, z, 0, 0, 0, ON, ON]
        }
        Some(ZoneKind::Camera) => [first, second, third, 0, 0, 0, 0, ON],
        Some(ZoneKind::Trigger) => [0; 8],
        Some(ZoneKind::Bonus) => [first, second, 0, 0, 0, 0, 0, 0],
        Some(ZoneKind::Ladder) => [ON, 0, 0, 0, 0, 0, 0, 0],
        // LBA1's signs are read whichever way the hero faces, and LBA2's only one way.
        Some(ZoneKind::Text) => {
            return SIDES.map(|side| with([first, 0, side, 0, 0, 0, 0, 0])).into();
        }
        Some(ZoneKind::Fragment) => {
            log.lost("no zone of LBA2 shows a fragment as it is entered: use `set_fragment_zone`");
            return Vec::new();
        }
        _ => {
            log.lost("a zone of a kind that LBA1 passes over");
            return Vec::new();
        }
    };
    vec![with(info)]
}

/// Scripts know it by the number that the fragment had.
fn around_fragment((place, (number, fragment)): (usize, &(u8, Fragment))) -> Zone {
    let [least, most] = fragment.corners.unwrap_or_default();
    Zone {
        min: [0, 1, 2].map(|axis| least[axis] as i32 * CELL[axis]),
        max: [0, 1, 2].map(|axis| (most[axis] as i32 + 1) * CELL[axis] - 1),
        code: ZoneKind::Fragment as i16,
        number: (*number).into(),
        info: [place as i32, 0, 0, 0, 0, 0, 0, 0],
    }
}
