//! What stands on the isle, and where.

use glam::{Vec2, Vec3, vec2};
use vestige_formats::adeline::island::{CELLS, Object};

use super::ground::STEEP;
use super::land::{BEACH, CELL, Spot, Survey, TERRACES, patches, place};
use super::props::{HUB, beacon, house, jetty, mill, rainbow, sails};
use crate::art::mesh::{Mesh, placed, turned};
use crate::art::textures::speck;
use crate::art::{catalogue, props};

/// Game variables, which the scenes set.
pub(super) const IS_FAIR: i16 = 50;
const SAILS_TURN: i16 = 51;
const HOLLOW_STEP: i32 = 3;

catalogue! {
    /// Each has its mesh, how far its box reaches along x, y and z, and its shadow in cells.
    Sight: (fn() -> Mesh, [i32; 3], f32) {
        House => (house, [2110, 3200, 1490], 5.0),
        Mill => (mill, [1200, 4400, 1300], 4.5),
        Sails => (|| placed(sails(), 1.0, HUB), [0; 3], 0.0),
        Beacon => (beacon, [900, 4400, 900], 0.0),
        Jetty => (jetty, [640, 180, 768], 0.0),
        Ferry => (|| placed(props::boat(), 1.7, [0, -120, 0]), [850, 1400, 1900], 0.0),
        Oak => (|| placed(props::oak(), 1.35, [0, -60, 0]), [220, 2600, 220], 2.6),
        Pine => (|| placed(props::pine(), 1.3, [0, -120, 0]), [300, 3000, 300], 2.4),
        Bush => (|| placed(props::bush(), 1.4, [0, -60, 0]), [280, 600, 280], 1.3),
        Boulder => (|| placed(props::boulder(), 1.7, [0, -120, 0]), [300, 540, 300], 1.3),
        Barrel => (props::barrel, [220, 640, 220], 0.9),
        LampPost => (props::lamp_post, [80, 1700, 80], 0.0),
        Signpost => (|| placed(props::signpost(), 1.3, [0; 3]), [200, 1000, 100], 0.0),
        Flowers => (|| placed(props::flowers(), 1.6, [0; 3]), [0; 3], 0.0),
        Rainbow => (|| turned(rainbow(), Vec3::Y, -35.0), [0; 3], 0.0),
    }
}

use Sight::*;

/// Each with its places, and the quarter turns from facing the south towards the east.
#[rustfmt::skip]
const PLACED: [(Sight, u16, &[[f32; 2]]); 17] = [
    (House, 0, &[[34.0, 30.0]]),
    (House, 1, &[[26.0, 35.0]]),
    (House, 3, &[[42.0, 32.0]]),
    (Jetty, 0, &[[34.0, 50.0], [34.0, 53.0], [34.0, 56.0]]),
    (Ferry, 0, &[[30.6, 55.0]]),
    (Beacon, 0, &[[14.0, 53.0]]),
    (Barrel, 0, &[[30.5, 33.8], [37.4, 33.6], [31.5, 46.5], [30.7, 46.0]]),
    (LampPost, 0, &[[30.0, 42.5], [38.0, 35.8], [95.5, 34.5], [104.0, 36.0]]),
    (Signpost, 0, &[[44.0, 36.2]]),
    (Signpost, 3, &[[96.0, 38.5]]),
    (Oak, 0, &[[27.0, 28.5], [25.5, 42.0], [46.0, 28.0]]),
    (Bush, 0, &[[29.0, 40.8], [39.0, 43.5], [38.8, 28.5], [95.0, 25.5], [105.0, 25.0]]),
    (Flowers, 0, &[[32.0, 34.2], [36.0, 34.2], [37.0, 42.0], [30.0, 36.0], [31.5, 44.0]]),
    (Flowers, 1, &[[97.0, 28.0], [103.0, 28.0], [102.5, 34.0], [97.0, 34.5]]),
    (Mill, 0, &[[100.0, 26.0]]),
    (Sails, 0, &[[100.0, 26.0]]),
    (Rainbow, 0, &[[108.0, 14.0]]),
];

/// A sight in its place.
pub(super) struct Plot {
    sight: Sight,
    at: Vec2,
    quarters: u16,
    floor: i32,
}

/// The bodies of the island, in their order.
pub(super) fn meshes() -> impl Iterator<Item = Mesh> {
    Sight::ROWS.iter().map(|row| row.0())
}

pub(super) fn plots(survey: &Survey) -> Vec<Plot> {
    let placed = PLACED.iter().flat_map(|&(sight, quarters, places)| {
        places.iter().map(move |&at| Plot::new(sight, at.into(), quarters))
    });
    let [across, down] = Survey::CELLS;
    let corners = (0..down).step_by(3).flat_map(|z| (0..across).step_by(3).map(move |x| [x, z]));
    placed.chain(corners.filter_map(|corner| wild(survey, corner))).collect()
}

/// What has grown near a corner by itself: woods on the hills, and little beside the road.
fn wild(survey: &Survey, corner: [usize; 2]) -> Option<Plot> {
    let (Spot { inland, off_road, height }, at) = (survey.spot(corner), place(corner));
    let is_kept =
        TERRACES.iter().any(|&(middle, [top, _], _)| at.distance(middle.into()) < top + 1.5);
    let is_steep = survey.slope(corner, |spot| spot.height).length() > 0.7 * STEEP;
    if inland < 0.0 || off_road < 2.0 || is_kept || is_steep {
        return None;
    }
    let is_wooded = inland > BEACH + 1.0 && off_road > 5.0 && patches(at, 9.0) > -0.25;
    let sight = match speck(at) {
        ..-0.9 => Boulder,
        _ if inland < BEACH + 1.0 => return None,
        0.7.. if is_wooded && height < 900.0 => Oak,
        0.25.. if is_wooded => Pine,
        ..-0.75 => Bush,
        ..-0.45 => Flowers,
        _ => return None,
    };
    let astray = vec2(speck(at + 200.0), speck(at + 400.0));
    Some(Plot::new(sight, at + 0.9 * astray, (2.0 + 2.0 * astray.x) as u16))
}

impl Plot {
    fn new(sight: Sight, at: Vec2, quarters: u16) -> Self {
        let is_afloat = matches!(sight, Jetty | Ferry | Rainbow);
        Self { sight, at, quarters, floor: if is_afloat { 0 } else { Spot::at(at).height as i32 } }
    }

    /// From 0 to 1. The sun is in the south-west.
    pub(super) fn shadow(&self, at: Vec2) -> f32 {
        let radius = Sight::ROWS[self.sight as usize].2;
        let way = at - self.at - vec2(0.3, -0.3) * radius;
        (1.0 - way.length_squared() / (radius * radius + 0.01)).max(0.0) * radius.min(2.0) / 2.0
    }

    /// `None` unless it is in the cube that starts `west` cells along the island.
    pub(super) fn object(&self, west: usize) -> Option<Object> {
        let within = self.at - place([west, 0]);
        let [x, z] = (within * CELL).to_array().map(|value| value as i32);
        let [wide, high, deep] = Sight::ROWS[self.sight as usize].1;
        let (wide, deep) = if self.quarters % 2 == 1 { (deep, wide) } else { (wide, deep) };
        // What has no box has one out of reach, under the ground.
        let (y, top) = (self.floor, if high > 0 { self.floor + high } else { -1000 });
        (0.0..CELLS as f32).contains(&within.x).then_some(Object {
            body: self.sight as u16,
            flags: 0,
            x,
            y,
            z,
            ground: HOLLOW_STEP,
            beta: 1024 * self.quarters,
            hidden_by: match self.sight {
                Sails => SAILS_TURN,
                Rainbow => -IS_FAIR,
                _ => 0,
            },
            box_min: [x - wide, top.min(y - 200), z - deep],
            box_max: [x + wide, top, z + deep],
        })
    }
}
