//! Those who walk out of the fog behind the credits, four at a time, take a bow and stay.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use vestige_asset::{Error, Result};
use vestige_formats::adeline::animation::Animation;
use vestige_formats::adeline::credits::Figure;
use vestige_formats::adeline::palette::Shaded;
use vestige_raster::lba2::fill::{Bank, Fog};
use vestige_raster::lba2::{Angle, Camera, Light, Model, Pose, Projection, Vector};
use vestige_raster::{Canvas, Surface};

use crate::lba2::screens::models::{self, Puppet, Studio};
use crate::lba2::time::{SECOND, TICK, part_way};

/// The first figures, with where they stand and face.
const HOSTS: [(Vector, i32); 2] = [([24_248, 331, 20_336], 2990), ([23_802, 500, 20_320], 1024)];
/// The keyframes by which the second is ahead of the first.
const LEAD: usize = 6;
const MIDDLE: Vector = [24_000, 300, 20_320];
const MOST_WALKING: usize = 4;
/// How far from the middle they set off, and how near their places they stop.
const START: i32 = 7000;
const NEAR_ENOUGH: i32 = 550;
/// In a second.
const TURNING: i32 = 1100;
const FOG: [i32; 2] = [5000, 14_000];
const OUT_OF_SIGHT: i32 = 12_000;

struct Role {
    model: Arc<Model>,
    /// A walk and a bow.
    animations: [Arc<Animation>; 2],
}

enum Errand {
    /// To this x and z.
    Walking([i32; 2]),
    Bowing,
    Hosting,
}

struct Walker {
    role: usize,
    puppet: Puppet,
    position: Vector,
    heading: Angle,
    errand: Errand,
}

pub(super) struct Crowd {
    roles: Vec<Role>,
    walkers: Vec<Walker>,
    /// How many have set off.
    called: usize,
    /// Those who have come to stay, with their depths.
    gathered: Canvas,
    camera: Camera,
    studio: Studio,
    /// Decoration has a generator of its own, so that it cannot change a game.
    chance: fastrand::Rng,
}

impl Crowd {
    /// `part` gives the bytes at an offset of the credits.
    pub(super) fn new<'a>(
        figures: &[Figure],
        part: impl Fn(u32) -> Result<&'a [u8]>,
        has_hosts: bool,
        shading: Shaded,
        page: Rc<[u8]>,
    ) -> Result<Self> {
        let roles = roles(figures, part)?;
        let hosts = HOSTS.into_iter().take(if has_hosts { roles.len() } else { 0 }).enumerate();
        let host = |(role, (position, heading)): (usize, (Vector, i32))| {
            let mut puppet = Puppet::new(roles[role].animations[0].clone(), Pose::default());
            (0..=LEAD * role).for_each(|_| _ = puppet.arrive());
            Walker { role, puppet, position, heading: Angle::new(heading), errand: Errand::Hosting }
        };
        let mut gathered = Canvas::original();
        gathered.pixels_mut().fill(shading.settings.fog_colour as u8);
        gathered.clear_depths();
        let lens = Projection::Perspective { centre: [319, 239], near: 1000, focal: [600; 2] };
        let light = Light::new(Angle::new(600), Angle::new(1500));
        Ok(Self {
            walkers: hosts.map(host).collect(),
            roles,
            called: 0,
            gathered,
            camera: Camera::following(
                lens,
                [23_552, 1536, 20_480],
                [75, 2500, 0].map(Angle::new),
                5000,
            ),
            studio: Studio { shading: Some(shading.into()), page, light },
            chance: fastrand::Rng::with_seed(0),
        })
    }

    /// The later it is, the further out they stop.
    pub(super) fn step(&mut self, age: i32) {
        let walking =
            self.walkers.iter().filter(|it| !matches!(it.errand, Errand::Hosting)).count();
        if walking < MOST_WALKING && self.roles.len() > HOSTS.len() {
            self.call(age);
        }
        let (mut walkers, mut gathered) = (
            std::mem::take(&mut self.walkers),
            std::mem::replace(&mut self.gathered, Canvas::new(0, 0)),
        );
        walkers.retain_mut(|walker| {
            let stays = walker.step(&self.roles[walker.role]);
            if stays {
                self.draw(&mut gathered.surface(), walker, Bank::FogDepth);
            }
            !stays
        });
        walkers.sort_by_key(|walker| std::cmp::Reverse(self.camera.distance(walker.position)));
        (self.walkers, self.gathered) = (walkers, gathered);
    }

    pub(super) fn picture(&self) -> Canvas {
        let mut canvas = self.gathered.clone();
        self.walkers.iter().for_each(|it| self.draw(&mut canvas.surface(), it, Bank::FogDepthTest));
        canvas
    }

    fn call(&mut self, age: i32) {
        let role = HOSTS.len() + self.called % (self.roles.len() - HOSTS.len());
        let heading = Angle::new(2600 + self.chance.i32(0..2048));
        let out = |distance: i32| {
            let [x, z] = heading.turn([0, distance]);
            [MIDDLE[0] + x, MIDDLE[2] + z]
        };
        let ([x, z], goal) = (out(START), out(800 + age / 20 + self.chance.i32(0..1100)));
        let puppet = Puppet::new(self.roles[role].animations[0].clone(), Pose::default());
        self.walkers.push(Walker {
            role,
            puppet,
            position: [x, MIDDLE[1], z],
            heading,
            errand: Errand::Walking(goal),
        });
        self.called += 1;
    }

    fn draw(&self, surface: &mut Surface, walker: &Walker, bank: Bank) {
        let (distance, [near, far]) = (self.camera.distance(walker.position), FOG);
        let normal = self.studio.shading.as_ref().map_or(0, |it| it.settings.normal_shade as u8);
        let mut filler = self.studio.filler();
        (filler.bank, filler.fog) = (bank, Fog::new(near, far));
        filler.choose_palette_row(
            normal.wrapping_add(
                16 * part_way([0, 15], distance.saturating_sub(near), far - near) as u8,
            ),
        );
        let (model, at) =
            (&self.roles[walker.role].model, models::facing(walker.position, walker.heading));
        if distance < OUT_OF_SIGHT {
            self.studio.draw_with(
                surface,
                &model.posed(&self.camera, at, &walker.puppet.pose()),
                filler,
            );
        }
    }
}

impl Walker {
    /// Gives whether it has finished its bow.
    fn step(&mut self, role: &Role) -> bool {
        let keyframe = self.puppet.keyframe();
        let [x, y, z] =
            keyframe.step.map(|it| i32::from(it) * TICK / i32::from(keyframe.duration).max(TICK));
        let [x, z] = self.heading.turn([x, z]);
        if !matches!(self.errand, Errand::Hosting) {
            self.position = [0, 1, 2].map(|axis| self.position[axis].wrapping_add([x, y, z][axis]));
        }
        let has_ended = self.puppet.step(TICK);
        let Errand::Walking(goal) = self.errand else {
            return has_ended && matches!(self.errand, Errand::Bowing);
        };
        let [x, z] =
            [goal[0].wrapping_sub(self.position[0]), goal[1].wrapping_sub(self.position[2])];
        let most = TURNING * TICK / SECOND;
        self.heading = self.heading
            + Angle::new((Angle::towards(x, z) - self.heading).signed().clamp(-most, most));
        if f64::from(x).hypot(z.into()) <= NEAR_ENOUGH.into() {
            (self.puppet, self.errand) =
                (Puppet::new(role.animations[1].clone(), self.puppet.pose()), Errand::Bowing);
        }
        false
    }
}

/// Many share a body or an animation.
fn roles<'a>(figures: &[Figure], part: impl Fn(u32) -> Result<&'a [u8]>) -> Result<Vec<Role>> {
    let (mut models, mut animations) = (BTreeMap::new(), BTreeMap::new());
    let read_animation = |offset| {
        let animation = Some(Animation::read(part(offset)?)?).filter(|it| !it.keyframes.is_empty());
        animation
            .map(Arc::new)
            .ok_or_else(|| Error::damaged("an animation has no keyframe").at(offset))
    };
    let role = |(place, &Figure { body, animations: [walk, bow], .. }): (usize, &Figure)| {
        let model = models.entry(body).or_insert_with(|| Model::read(part(body)?).map(Arc::new));
        // The hosts never bow.
        let [walk, bow] = [walk, if place < HOSTS.len() { walk } else { bow }].map(|offset| {
            animations.entry(offset).or_insert_with(|| read_animation(offset)).clone()
        });
        Ok(Role { model: model.clone()?, animations: [walk?, bow?] })
    };
    figures.iter().enumerate().map(role).collect()
}
