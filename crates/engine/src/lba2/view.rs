//! The picture of a scene. It is made from the [`World`] alone, and never changes it.
//!
//! The room or the island comes first, and is kept while the camera stands still. Things follow from
//! back to front, and after each the bricks or the land before it are brought back. Then come the
//! rain, the overlays and the letterbox.

mod actors;
mod art;
mod backdrop;
mod chase;
mod lineup;
mod order;
mod signs;
#[cfg(test)]
mod tests;
mod things;

use std::borrow::Cow;

pub(crate) use art::Art;
pub(super) use art::COLOURS;
use backdrop::{Backdrop, Setting};
pub(crate) use chase::Chase;
pub(super) use signs::{BEHAVIOUR_TEXTS, COUNT_PLACE, item_camera, item_light};
use vestige_asset::{Error, Palette, Result};
use vestige_formats::adeline::palette::Shaded;
use vestige_raster::lba2::fill::{Bank, Filler, Lineage};
use vestige_raster::lba2::{Camera, Pixel, Pose, Sketch};
use vestige_raster::{Canvas, Rect};

use super::World;
use super::actor::ActorId;
use super::display::Lens;
use super::space::{Angle, Point};
use crate::picture::{Framing, Outliner};
use crate::settings::Detail;

/// What a picture has that is not in the world.
#[derive(Debug, Clone, Default)]
pub(crate) struct Staging {
    /// It takes the place of the game's camera, when it can.
    pub chase: Chase,
    pub stand_in: Option<StandIn>,
    /// How long the world has stood still, in milliseconds. Water, textures and items move on.
    pub delay: u32,
    /// Whether the words of asides are left out.
    pub hides_asides: bool,
    /// Whose fillers draw it.
    pub lineage: Lineage,
}

/// An actor as a screen has it stand, while the world stands still.
#[derive(Debug, Clone)]
pub(crate) struct StandIn {
    pub actor: ActorId,
    pub pose: Pose,
    pub heading: Angle,
}

/// A picture of a scene.
pub(crate) struct Frame {
    pub canvas: Canvas,
    pub palette: Palette,
    /// The part of it that is between the bars of a cut scene.
    pub window: Rect,
    /// Why things were left out of it.
    pub faults: Vec<Error>,
    camera: Camera,
}

impl Frame {
    pub(crate) fn new(world: &World, art: &Art, framing: Framing, staging: &Staging) -> Self {
        let picture = Rect::sized(0, 0, framing.size.0 as i32, framing.size.1 as i32);
        let mut frame = Self {
            canvas: Canvas::new(0, 0),
            palette: Palette::BLACK,
            window: world.display.letterbox.window(picture),
            faults: Vec::new(),
            camera: staging
                .chase
                .camera(picture)
                .filter(|_| world.is_outdoors())
                .unwrap_or_else(|| world.viewpoint(picture)),
        };
        if let Err(fault) = frame.draw(world, art, framing, staging, picture) {
            frame.canvas = Canvas::new(framing.size.0, framing.size.1);
            frame.faults.push(fault);
        }
        frame
    }

    /// Where a point of the world is in this picture, unless it is too near.
    pub(crate) fn pixel(&self, point: Point) -> Option<Pixel> {
        self.camera.pixel(point.vector())
    }

    /// Fails only if there are no colours to draw with.
    fn draw(
        &mut self,
        world: &World,
        art: &Art,
        framing: Framing,
        staging: &Staging,
        picture: Rect,
    ) -> Result<()> {
        let (tables, mut kept) = (art.tables(world.display.palette)?, art.kept.borrow_mut());
        self.palette = art.palette(world, world.display.colours())?;
        let texture = art.skins(world.display.texture_time.wrapping_add(staging.delay));
        let texture = texture.map_err(|fault| self.faults.push(fault)).unwrap_or_default();
        let Backdrop { canvas: backdrop, setting, camera, fault } =
            kept.backdrop(world, art, self.camera, (framing, picture), staging);
        self.faults.extend(fault);
        self.camera = camera;
        self.canvas = backdrop.without_depths();
        let mut filler = setting.filler(&tables);
        filler.lineage = staging.lineage;
        let (backdrop, sketch, tables, texture) =
            (Cow::Borrowed(backdrop), Sketch::default(), &tables, &texture);
        Painter {
            frame: self,
            world,
            art,
            framing,
            staging,
            backdrop,
            setting,
            tables,
            texture,
            filler,
            sketch,
        }
        .draw();
        Ok(())
    }
}

/// A frame that is being drawn.
struct Painter<'a> {
    frame: &'a mut Frame,
    world: &'a World,
    art: &'a Art,
    framing: Framing,
    staging: &'a Staging,
    /// What shows again where it stands before something.
    backdrop: Cow<'a, Canvas>,
    setting: Setting<'a>,
    tables: &'a Shaded,
    /// For bodies.
    texture: &'a [u8],
    /// As in the game, what has no level of fog of its own is drawn in that of the last thing.
    filler: Filler<'a>,
    sketch: Sketch,
}

impl Painter<'_> {
    fn draw(&mut self) {
        for thing in self.lineup() {
            let outcome = self.draw_thing(&thing);
            self.note(outcome);
        }
        if self.world.is_raining() && self.framing.detail != Detail::Low {
            self.draw_rain();
        }
        self.filler.bank = Bank::Plain;
        self.filler.choose_palette_row(self.tables.settings.normal_shade as u8);
        if self.framing.has_outlines {
            self.draw_outlines();
        }
        if self.framing.has_overlays {
            self.draw_overlays();
        }
        self.draw_letterbox();
    }

    fn draw_rain(&mut self) {
        let Setting::Island { fog, .. } = self.setting else { return };
        let Frame { canvas, camera, window, .. } = &mut *self.frame;
        let (lens, mut surface) = (Lens { camera, fog }, canvas.surface());
        surface.set_clip(*window);
        for (streak, colour) in self.world.display.rain.streaks(&lens) {
            streak.draw(&mut surface, &self.backdrop, &self.filler, colour);
        }
    }

    fn draw_outlines(&mut self) {
        let Frame { canvas, camera, .. } = &mut *self.frame;
        let pixel = &|point: Point| camera.pixel(point.vector());
        Outliner { surface: canvas.surface(), pixel }.draw(self.world);
    }

    fn draw_letterbox(&mut self) {
        let (window, mut surface) = (self.frame.window, self.frame.canvas.surface());
        let picture = surface.bounds();
        surface.fill(Rect { bottom: window.top - 1, ..picture }, 0);
        surface.fill(Rect { top: window.bottom + 1, ..picture }, 0);
    }

    fn note(&mut self, outcome: Result<()>) {
        self.frame.faults.extend(outcome.err());
    }
}
