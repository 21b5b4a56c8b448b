//! The picture of the hero's island, with him, his vehicles and the places that he has been told of.

use std::ops::RangeInclusive;
use std::sync::Arc;

use vestige_asset::Result;
use vestige_formats::adeline::holomap::IslandView;
use vestige_formats::adeline::padded::Padded;
use vestige_raster::lba2::{Angle, Light, Model, Placement, Pose, Vector};
use vestige_raster::{Canvas, Rect, Surface};

use super::chart::{Chart, Easel, LIFE_SIZE, Viewpoint, bob};
use super::{Aim, SKY, draw_corners};
use crate::lba2::World;
use crate::lba2::island::{CELEBRATION, CITADEL, DESERT};
use crate::lba2::progress::{HOLOMAP, Mark, Variable};
use crate::lba2::screens::models::{self, Studio};
use crate::lba2::screens::{Backdrop, part_way_between};
use crate::lba2::space::{Point, ROOM_WIDTH};
use crate::lba2::time::TICK;
use crate::show::Still;
use crate::ui::Pressed;

// Entries of `HOLOMAP.HQR`. Each island has its picture, and then how that was taken.
const BUGGY: usize = 13;
const DINO_FLY: usize = 14;
const FIRST_PICTURE: usize = 18;

/// The hero stands on an arrow that is nearer than this.
const NEARBY: i32 = 5120;
const SWING: i32 = 2048;
/// In milliseconds.
const UNFOLDING: i32 = 1000;

/// The desert's scenes, five to a column of its map.
const DESERT_SCENES: RangeInclusive<usize> = 55..=73;
/// The island, the cube and the place there of each of the dino-fly's perches.
const PERCHES: [(u8, [i32; 2], Vector); 4] = [
    (CITADEL, [8, 10], [10_784, 2000, 14_640]),
    (CITADEL, [6, 8], [16_114, 7250, 26_473]),
    (DESERT, [7, 8], [9234, 850, 7235]),
    (DESERT, [10, 11], [22_203, 4791, 13_591]),
];

enum Thing {
    Hero,
    Arrow(usize),
    /// With the hero on top.
    Perch(usize),
    /// With its scale.
    Vehicle(Arc<Model>, i32),
}

pub(super) struct IslandMap {
    picture: Canvas,
    viewpoint: Viewpoint,
    light: Light,
    /// From the back to the front.
    things: Vec<(Thing, Placement)>,
    aims: Vec<Aim>,
    aim: Aim,
    age: i32,
}

impl IslandMap {
    pub(super) fn load(chart: &Chart, world: &World) -> Result<Self> {
        let entry = FIRST_PICTURE + 2 * picture_of(world);
        let view = world.files.read(HOLOMAP, entry + 1, Padded::<IslandView>::read)?.value;
        let viewpoint = Viewpoint {
            centre: [320, 240],
            focal: 700,
            target: on_island(view.cube, [view.offset[0], 0, view.offset[1]]),
            angles: [view.alpha, view.beta].map(Angle::new),
            distance: view.distance,
        };
        let (camera, mut things) = (viewpoint.camera(), things(chart, world));
        let aim = |(thing, at): &(Thing, Placement)| {
            let pixel = camera
                .pixel(at.position)
                .filter(|it| it.iter().all(|part| part.unsigned_abs() < 1 << 15));
            match *thing {
                Thing::Hero => Some(Aim { arrow: None, pixel: pixel? }),
                Thing::Arrow(arrow) | Thing::Perch(arrow) => {
                    Some(Aim { arrow: Some(arrow), pixel: pixel? })
                }
                Thing::Vehicle(..) => None,
            }
        };
        let aims: Vec<_> = things.iter().filter_map(aim).collect();
        things.sort_by_key(|(_, at)| std::cmp::Reverse(camera.distance(at.position)));
        Ok(Self {
            picture: Still::pixels(&world.files, HOLOMAP, entry)?,
            viewpoint,
            light: Light::new(Angle::new(view.light_alpha), Angle::new(view.light_beta)),
            things,
            aim: aims.first().copied().unwrap_or(Aim { arrow: None, pixel: viewpoint.centre }),
            aims,
            age: UNFOLDING,
        })
    }

    /// It grows out of the middle of the screen.
    pub(super) fn unfold(&mut self) {
        self.age = 0;
    }

    /// A direction moves the sights to the nearest thing that lies that way.
    pub(super) fn step(&mut self, pressed: Pressed) -> Aim {
        self.age = self.age.saturating_add(TICK);
        let (from, wish) = (self.aim, [pressed.across(), pressed.down()].map(|it| it as i64));
        let way = |aim: &Aim| [0, 1].map(|axis| i64::from(aim.pixel[axis] - from.pixel[axis]));
        let lies_so =
            |aim: &&Aim| **aim != from && (0..2).all(|axis| way(aim)[axis] * wish[axis] >= 0);
        let others = self.aims.iter().filter(lies_so).filter(|_| wish != [0; 2]);
        self.aim = others
            .min_by_key(|aim| way(aim).iter().map(|it| it * it).sum::<i64>())
            .map_or(from, |aim| *aim);
        self.aim
    }

    /// Gives whether it fills the screen.
    pub(super) fn draw(
        &self,
        screen: &mut Surface,
        chart: &Chart,
        bobbing: Option<(usize, i32)>,
        backdrop: &Backdrop,
    ) -> bool {
        let (mut whole, viewpoint) = (self.picture.clone(), self.viewpoint);
        let easel =
            Easel { viewpoint, studio: Studio { light: self.light, ..Studio::new(backdrop) } };
        for (thing, at) in &self.things {
            draw_thing(&mut whole.surface().clipped(SKY), thing, *at, bobbing, chart, &easel);
        }
        let area = part_way_between(
            [Rect::new(312, 212, 328, 228), Canvas::ORIGINAL],
            self.age,
            UNFOLDING,
        );
        let mut rows =
            (0..area.height()).map(|y| (y * Canvas::ORIGINAL.height() / area.height()) as usize);
        screen.change(area, |row| {
            let (source, width) =
                (&whole.pixels()[rows.next().unwrap_or_default() * whole.width()..], row.len());
            row.iter_mut()
                .enumerate()
                .for_each(|(x, pixel)| *pixel = source[x * whole.width() / width]);
        });
        draw_corners(screen, area);
        self.age >= UNFOLDING
    }
}

fn draw_thing(
    screen: &mut Surface,
    thing: &Thing,
    at: Placement,
    bobbing: Option<(usize, i32)>,
    chart: &Chart,
    easel: &Easel,
) {
    // The smaller the island, the nearer its picture was taken from.
    let [hero_scale, arrow_scale] = match chart.island {
        0..=2 | 4 => [2048, 256],
        5 | 9 | 10 => [768, 96],
        _ => [1024, 128],
    };
    let raised = |lift: i32| {
        let [x, y, z] = at.position;
        Placement { position: [x, y.saturating_add(lift), z], ..at }
    };
    let upright = |lift: i32| Placement { position: raised(lift).position, ..Placement::default() };
    let rest = &Pose::default();
    match *thing {
        Thing::Hero => chart.draw_hero(screen, easel, hero_scale, at),
        Thing::Arrow(arrow) => {
            let at = upright(bob(arrow, bobbing, SWING));
            chart.arrow.iter().for_each(|model| easel.draw(screen, model, arrow_scale, at, rest));
        }
        Thing::Perch(arrow) => {
            let mut lift = bob(arrow, bobbing, SWING);
            if let Some((model, height)) = &chart.short_arrow {
                easel.draw(screen, model, arrow_scale, upright(lift), rest);
                lift += height.saturating_mul(arrow_scale) / LIFE_SIZE + 1000;
            }
            chart.draw_hero(screen, easel, hero_scale, raised(lift));
        }
        Thing::Vehicle(ref model, scale) => easel.draw(screen, model, scale, at, rest),
    }
}

/// Two islands have a second picture, for when the story has changed them.
fn picture_of(world: &World) -> usize {
    match world.stage.settings.island {
        CITADEL if !world.is_stormy() => 12,
        CELEBRATION if world.progress[Variable::CELEBRATION] != 0 => 13,
        island => island.into(),
    }
}

fn on_island(cube: [i32; 2], [x, y, z]: Vector) -> Vector {
    let [west, north] = cube.map(|square| square.wrapping_mul(ROOM_WIDTH));
    [west.wrapping_add(x), y, north.wrapping_add(z)]
}

/// The hero comes first.
fn things(chart: &Chart, world: &World) -> Vec<(Thing, Placement)> {
    let (hero, settings) = (world.cast.hero(), &world.stage.settings);
    let scene = Mark::LANDMARKS + world.stage.number.unwrap_or_default();
    let mut arrows: Vec<_> = chart.marked_on(chart.island).collect();
    let (mut position, mut perch) =
        (chart.place(scene).position, arrows.contains(&scene).then_some(scene));
    if world.is_outdoors() {
        position = on_island(settings.cube.map(i32::from), hero.position.vector());
        let gap = |&arrow: &usize| {
            Point::wrapped(chart.place(arrow).position).distance(Point::wrapped(position))
        };
        perch = arrows.iter().copied().min_by_key(gap).filter(|arrow| gap(arrow) <= NEARBY);
    }
    arrows.retain(|&arrow| Some(arrow) != perch);
    let standing = |position| models::facing(position, hero.heading.angle());
    let first = match perch {
        Some(arrow) => (Thing::Perch(arrow), standing(chart.place(arrow).position)),
        None => (Thing::Hero, standing(position)),
    };
    let arrows = arrows
        .into_iter()
        .map(|arrow| (Thing::Arrow(arrow), standing(chart.place(arrow).position)));
    let vehicles = [(BUGGY, 1024, buggy(world)), (DINO_FLY, 1280, dino_fly(world))];
    let vehicles = vehicles.into_iter().filter_map(|(entry, scale, at)| {
        let (_, at) = at.filter(|&(island, _)| usize::from(island) == chart.island)?;
        Some((Thing::Vehicle(models::load(&world.files, HOLOMAP, entry).ok()?, scale), at))
    });
    [first].into_iter().chain(arrows).chain(vehicles).collect()
}

/// Its island and its place, while it is parked.
fn buggy(world: &World) -> Option<(u8, Placement)> {
    let buggy = &world.own.buggy;
    let is_parked = buggy.exists() && !world.cast.hero().steering.is_seated();
    let place = (is_parked && DESERT_SCENES.contains(&buggy.scene))
        .then(|| (buggy.scene + 1 - DESERT_SCENES.start()) as i32)?;
    let position = on_island([7 + place / 5, 7 + place % 5], buggy.position.vector());
    Some((DESERT, models::facing(position, buggy.heading)))
}

fn dino_fly(world: &World) -> Option<(u8, Placement)> {
    let perch = usize::try_from(world.progress[Variable::DINO_FLY]).ok()?.checked_sub(1)?;
    let &(island, cube, position) = PERCHES.get(perch)?;
    Some((island, Placement { position: on_island(cube, position), ..Placement::default() }))
}
