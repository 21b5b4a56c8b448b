//! The holomap: the hero's planet, and from there the island that he is on.

mod chart;
mod globe;
mod island;
mod planet;

use chart::Chart;
pub(in crate::lba2) use chart::island_of;
use island::IslandMap;
use planet::PlanetMap;
use vestige_raster::text::Spacing;
use vestige_raster::{Canvas, Rect, Surface};

use super::curtain::Curtain;
use super::{Backdrop, Context};
use crate::lba2::talk::HERO_RAMP;
use crate::lba2::time::{TICK, part_way};
use crate::lba2::{Answer, Lba2, World};
use crate::show::{Opened, Screen};
use crate::texts::COMMON_BANK;
use crate::ui::Passage;
use crate::{Button, Picture};

const CAPTION: Rect = Rect::new(8, 425, 631, 477);
/// What is above the caption.
const SKY: Rect = Rect { bottom: CAPTION.top - 1, ..Canvas::ORIGINAL };
const SIGHT_COLOUR: u8 = 143;
/// From the middle of the sights to their corners, as they close in on something new.
const SIGHT_SIZES: [i32; 2] = [80, 16];
const SIGHTING: i32 = 400;

/// Either map will do without the other.
pub(super) fn open(world: &World, context: &mut Context) -> Opened<Lba2> {
    let chart = Chart::of(world, context)?;
    let planet = context.tolerate(PlanetMap::load(&chart, &world.files));
    let island = context.tolerate(IslandMap::load(&chart, world));
    let is_close = island.is_some() && (planet.is_none() || context.memory.is_map_close);
    (planet.is_some() || is_close).then_some(())?;
    let caption = context.passage(COMMON_BANK, -1, CAPTION);
    let curtain = Curtain::default();
    Some(Box::new(Holomap {
        chart,
        planet,
        island,
        is_close,
        aim: None,
        aimed: 0,
        caption,
        curtain,
    }))
}

/// What a map has in its sights.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Aim {
    /// The number of its arrow. `None` for the hero.
    arrow: Option<usize>,
    pixel: [i32; 2],
}

struct Holomap {
    chart: Chart,
    planet: Option<PlanetMap>,
    island: Option<IslandMap>,
    /// Whether the island is shown.
    is_close: bool,
    aim: Option<Aim>,
    /// For how many milliseconds it has been the same thing.
    aimed: i32,
    caption: Passage,
    curtain: Curtain,
}

impl Holomap {
    /// Gives what the map is then aimed at.
    fn steer(&mut self, context: &mut Context) -> Option<Aim> {
        match (&mut self.planet, &mut self.island) {
            (planet, Some(island)) if self.is_close => {
                if let Some(planet) = planet.as_mut().filter(|_| context.pressed.confirms()) {
                    planet.draw_back();
                    self.is_close = false;
                }
                Some(island.step(context.pressed))
            }
            (Some(planet), island) => {
                if planet.step(&self.chart, island.is_some(), context) {
                    island.iter_mut().for_each(IslandMap::unfold);
                    self.is_close = true;
                }
                planet.aim(&self.chart)
            }
            (None, _) => None,
        }
    }

    /// It is written out in the middle of its box.
    fn describe(&mut self, arrow: Option<usize>, context: &mut Context) {
        let id = self.chart.text_of(arrow);
        let width = context
            .media
            .font
            .width(&context.text(COMMON_BANK, id).unwrap_or_default(), Spacing::DIALOGUE);
        let left = (CAPTION.left + CAPTION.right - width) / 2 - 8;
        self.caption = context.passage(
            COMMON_BANK,
            id,
            Rect { left, right: left + 2 * width + 64, ..CAPTION },
        );
    }
}

impl Screen<Lba2> for Holomap {
    fn step(&mut self, context: &mut Context) -> Option<Answer> {
        if context.pressed.goes_back() || context.pressed.has(Button::Holomap) || context.is_attract
        {
            self.curtain.lower();
        }
        if !self.curtain.is_falling() {
            let (aim, arrow) = (self.steer(context), |aim: Option<Aim>| aim.map(|aim| aim.arrow));
            if arrow(aim) != arrow(self.aim) || self.chart.age == 0 {
                self.aimed = 0;
                self.describe(arrow(aim).flatten(), context);
            }
            (self.aim, self.aimed) = (aim, self.aimed.saturating_add(TICK));
            self.chart.step();
            self.caption.step();
        }
        context.memory.is_map_close = self.is_close;
        self.curtain.step().then_some(Answer::Done)
    }

    fn draw(&self, backdrop: &Backdrop) -> Picture {
        let mut canvas = Canvas::original();
        let screen = &mut canvas.surface();
        let bobbing = self.aim.and_then(|aim| aim.arrow).map(|arrow| (arrow, self.aimed));
        let is_settled = match (&self.planet, &self.island) {
            (_, Some(island)) if self.is_close => {
                island.draw(screen, &self.chart, bobbing, backdrop)
            }
            (Some(planet), _) => {
                planet.draw(&mut screen.clipped(SKY), &self.chart, bobbing, backdrop)
            }
            (None, _) => false,
        };
        let blinks = self.aimed > SIGHTING && self.aimed % 256 < 100;
        if let Some(Aim { pixel: [x, y], .. }) = self.aim.filter(|_| is_settled && !blinks) {
            draw_corners(
                screen,
                Rect::new(x, y, x, y).inset(-part_way(SIGHT_SIZES, self.aimed, SIGHTING)),
            );
        }
        backdrop.skin.pane(screen, CAPTION);
        self.caption.draw(&mut screen.clipped(CAPTION), &backdrop.media.font, HERO_RAMP);
        Picture { canvas, palette: self.curtain.dim(&backdrop.skin.palette) }
    }
}

fn draw_corners(screen: &mut Surface, area: Rect) {
    const LENGTH: i32 = 7;
    for [width, height] in [[LENGTH, 2], [2, LENGTH]] {
        for x in [area.left, area.right + 1 - width] {
            for y in [area.top, area.bottom + 1 - height] {
                screen.fill(Rect::sized(x, y, width, height), SIGHT_COLOUR);
            }
        }
    }
}
