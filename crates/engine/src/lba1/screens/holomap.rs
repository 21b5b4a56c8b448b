//! The globe, with the hero and the places that he has been told of.

use vestige_asset::Result;
use vestige_formats::adeline::body::lba1::Body;
use vestige_raster::lba1::{Angle, Camera, Matrix};
use vestige_raster::text::Spacing;
use vestige_raster::{Canvas, Rect, Surface};

use super::dialogue::SMALL;
use super::planet::{self, Pin, Planet};
use super::{Backdrop, Context};
use crate::lba1::media::{Media, RESOURCES};
use crate::lba1::{Answer, Lba1, Mark, World};
use crate::show::Screen;
use crate::texts::COMMON_BANK;
use crate::ui::Passage;
use crate::{Button, Picture};

// Entries of `RESS.HQR`.
const HERO: usize = 9;
const ARROW: usize = 10;
const HERO_WITH_ARROW: usize = 11;

const CENTRE: [i32; 2] = [320, 190];
const DISTANCE: i32 = 9500;
const SIGHT: Rect = Rect::new(300, 170, 340, 210);
const TITLE: &[u8] = b"HoloMap";
const TITLE_EDGE: u8 = 202;
const TEXT_RAMP: u8 = 9;
/// How long the globe takes to turn to a place, in ticks.
const GLIDE: i32 = 75;
/// How far the player turns it in a tick.
const NUDGE: i32 = 8;

pub(super) struct Holomap {
    planet: Planet,
    pins: Vec<Pin>,
    /// The scenes that left and right go through. The hero's is the first.
    stops: Vec<usize>,
    stop: usize,
    /// The latitude and longitude in the middle.
    facing: [Angle; 2],
    /// Where it has set off from towards the stop, and how many ticks ago.
    glide: Option<([Angle; 2], i32)>,
    description: Passage,
}

impl Holomap {
    pub(super) fn open(world: &World, context: &mut Context) -> Result<Self> {
        let (planet, here) = (Planet::load(&world.files)?, world.stage.number.unwrap_or_default());
        let is_marked = |scene: usize| scene < Mark::COUNT && world.progress.marks[scene].is_set();
        let others = (here + 1..Mark::COUNT).chain(0..here.min(Mark::COUNT));
        let stops: Vec<usize> =
            [here].into_iter().chain(others.filter(|&scene| is_marked(scene))).collect();
        let pin = |&scene: &usize| {
            let model = match (scene == here, is_marked(scene)) {
                (true, true) => HERO_WITH_ARROW,
                (true, false) => HERO,
                (false, _) => ARROW,
            };
            let (place, body) =
                (planet.place(scene), world.files.cached(RESOURCES, model, Body::read));
            Some(Pin {
                body: context.tolerate(body)?,
                at: [place.alpha, place.beta],
                altitude: place.altitude.into(),
            })
        };
        let pins = stops.iter().filter_map(pin).collect();
        context.stop_sounds();
        let (facing, description) = (bearing(&planet, here), describe(&planet, here, context));
        Ok(Self { planet, pins, stops, stop: 0, facing, glide: None, description })
    }

    fn turn(&mut self, context: &mut Context) {
        let held = |button: Button| i32::from(context.held.has(button));
        let nudge =
            [held(Button::Down) - held(Button::Up), held(Button::Right) - held(Button::Left)];
        if context.held.has(Button::Behaviours) {
            self.facing =
                [0, 1].map(|axis| Angle::new(self.facing[axis].units() + NUDGE * nudge[axis]));
            self.glide = None;
        } else if context.pressed.across() != 0 {
            let count = self.stops.len();
            self.stop = (self.stop + count).saturating_add_signed(context.pressed.across()) % count;
            self.description = describe(&self.planet, self.stops[self.stop], context);
            self.glide = Some((self.facing, 0));
        }
        if let Some((from, ticks)) = self.glide.take() {
            let (to, ticks) = (bearing(&self.planet, self.stops[self.stop]), ticks + 1);
            let way = |axis: usize| from[axis].way_to(to[axis]) * ticks / GLIDE;
            self.facing = [0, 1].map(|axis| Angle::new(from[axis].units() + way(axis)));
            self.glide = (self.facing != to).then_some((from, ticks));
        }
    }

    fn draw_globe(&self, screen: &mut Surface, backdrop: &Backdrop) {
        let turn = Matrix::from_angles([self.facing[0], self.facing[1], Angle::ZERO]).inverse();
        let camera = Camera { turn, eye: [0, 0, DISTANCE], ..planet::lens(CENTRE) };
        let nearness = |pin: &Pin| turn.apply(pin.position())[2];
        let mut pins: Vec<&Pin> = self.pins.iter().collect();
        pins.sort_by_key(|pin| nearness(pin));
        let (behind, before) = pins.split_at(pins.partition_point(|pin| nearness(pin) < 0));
        behind
            .iter()
            .for_each(|pin| pin.draw(screen, &camera, self.facing, backdrop.options.detail));
        self.planet.globe.draw(screen, &camera);
        before
            .iter()
            .for_each(|pin| pin.draw(screen, &camera, self.facing, backdrop.options.detail));
    }
}

fn bearing(planet: &Planet, scene: usize) -> [Angle; 2] {
    let place = planet.place(scene);
    [place.alpha.into(), place.beta.into()]
}

fn describe(planet: &Planet, scene: usize, context: &mut Context) -> Passage {
    context.passage(COMMON_BANK, planet.place(scene).text, SMALL)
}

fn draw_title(screen: &mut Surface, media: &Media) {
    let (x, y) = (CENTRE[0] - media.font.width(TITLE, Spacing::MENU) / 2, 7);
    let edge = (0..9).map(|side| (side % 3 - 1, side / 3 - 1, TITLE_EDGE));
    for (across, down, colour) in edge.chain([(0, 0, media.skin.colours.text)]) {
        media.font.draw(screen, x + across, y + down, TITLE, colour, Spacing::MENU);
    }
}

impl Screen<Lba1> for Holomap {
    fn step(&mut self, context: &mut Context) -> Option<Answer> {
        let pressed = context.pressed;
        if pressed.goes_back() || pressed.has(Button::Holomap) || pressed.has(Button::Recentre) {
            self.planet.leave();
        }
        if !self.planet.is_fading() {
            self.turn(context);
            if pressed.has(Button::Action) {
                self.description.hurry()
            } else {
                self.description.step()
            }
        }
        self.planet.step()
    }

    fn draw(&self, backdrop: &Backdrop) -> Picture {
        let (mut canvas, media) = (Canvas::original(), backdrop.media);
        let screen = &mut canvas.surface();
        draw_title(screen, media);
        self.draw_globe(screen, backdrop);
        if self.glide.is_some() {
            screen.outline(SIGHT, media.skin.colours.text, media.skin.colours.text);
        }
        self.description.draw_boxed(screen, &media.skin, TEXT_RAMP);
        Picture { canvas, palette: self.planet.colours() }
    }
}
