//! Models, sprites, wire shapes and dots, each with what stands before it.

use vestige_asset::Result;
use vestige_raster::lba2::fill::{Bank, Fog};
use vestige_raster::lba2::{self as raster, Pages, Pixel, Placement, Posed, Stage};
use vestige_raster::room::Cover;
use vestige_raster::sprite::{Scale, Sprite};
use vestige_raster::{Canvas, Rect};

use super::lineup::{Kind, Thing};
use super::{Painter, Setting};
use crate::lba2::extras::Look;
use crate::lba2::flows::Flow;
use crate::lba2::space::{Angle, CELL_HEIGHT, CELL_WIDTH, Extent, Point};
use crate::sim::bricks::SOLID;

/// Unless a sprite says otherwise, so many of its pixels are as high as a thousand units.
const USUAL_SPAN: i32 = 70;

/// How the scenery is judged to stand before something.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stance {
    /// A body, which may reach out of its box.
    Upright,
    /// A picture, which keeps within its box and faces the camera.
    Flat,
    /// In a room, the floor never covers it. On an island it has been drawn by depth.
    Caged,
}

impl Painter<'_> {
    pub(super) fn draw_thing(&mut self, &Thing { kind, position, bounds }: &Thing) -> Result<()> {
        let extent = bounds.at(Point::default() - position);
        match kind {
            Kind::Actor { id, has_shadow } => {
                let drawn = self.draw_actor(id, has_shadow);
                drawn.map_err(|fault| fault.within(format_args!("actor {}", id.0)))?;
            }
            Kind::Shadow(heading) => {
                self.enter_fog(position);
                self.draw_shadow(position, bounds.max.y, bounds, heading);
            }
            Kind::Extra { look, is_transparent } => {
                let area = self.draw_look(look, position, is_transparent)?;
                self.cover(area, position.raised(self.lift(position)), extent, Stance::Flat);
            }
            Kind::Dart(look) => {
                let area = self.draw_look(look, position, false)?;
                let corner = position + Point { y: self.lift(position), ..extent.max };
                self.cover(area, corner, extent, Stance::Upright);
            }
            Kind::Flow(flow) => self.draw_flow(flow),
            Kind::Maze => self.reveal_maze(position),
        }
        Ok(())
    }

    /// Gives the box around it.
    fn draw_look(&mut self, look: Look, position: Point, is_transparent: bool) -> Result<Rect> {
        let (camera, window) = (self.frame.camera, self.frame.window);
        match look {
            Look::Sprite { sprite, scale } => match self.hot_spot(sprite, false, position) {
                Some(at) => self.draw_scalable(
                    sprite,
                    at,
                    self.scale(position, scale),
                    is_transparent,
                    window,
                ),
                None => Ok(Rect::EMPTY),
            },
            Look::Model { model, tilt, heading } => {
                let placement =
                    Placement { position: position.vector(), angles: [tilt, heading, Angle::ZERO] };
                let model = self.art.model(model)?;
                Ok(self.draw_model(
                    &model.in_flight(&camera, placement),
                    self.setting.bank(),
                    window,
                ))
            }
            Look::Shape { shape, scale, angle } => {
                let area = self.sketch.wire(
                    &camera,
                    &self.art.shape(shape)?,
                    position.vector(),
                    scale,
                    angle,
                );
                self.fill_sketch(window);
                Ok(area.unwrap_or(Rect::EMPTY))
            }
            Look::Maze => Ok(Rect::EMPTY),
        }
    }

    fn draw_flow(&mut self, flow: &Flow) {
        let (window, side, mut area) = (self.frame.window, self.enlarged(2).max(2), Rect::EMPTY);
        for (point, colour) in flow.dots() {
            let Some([x, y]) = self.frame.pixel(point) else { continue };
            let dot = Rect::sized(x, y, side, side);
            if dot.intersection(window) == dot {
                self.frame.canvas.surface().fill(dot, colour);
            }
            area = area.union(dot);
        }
        let (origin, Extent { min, max }) = (flow.origin, flow.extent);
        let corner =
            origin + Point { y: min.y.wrapping_add(self.lift(origin.raised(min.y))), ..max };
        let point = if self.world.is_outdoors() { origin } else { corner };
        self.cover(area, point, flow.extent, Stance::Upright);
    }

    fn reveal_maze(&mut self, position: Point) {
        let Setting::Room(view) = self.setting else { return };
        let mut surface = self.frame.canvas.surface();
        surface.set_clip(self.frame.window);
        let area =
            view.reveal(&mut surface, &self.world.stage.room, &self.art.bricks, position.cell());
        let next_cell = position + Point::new(CELL_WIDTH, 0, CELL_WIDTH);
        self.cover(area, next_cell, Extent::default(), Stance::Upright);
    }

    /// What is in the cell of a slope counts as above it, so as not to be covered by it.
    fn lift(&self, point: Point) -> i32 {
        if !self.world.is_outdoors() && self.world.brick_at(point) > SOLID {
            CELL_HEIGHT
        } else {
            0
        }
    }

    /// Gives the box around it.
    pub(super) fn draw_model(&mut self, posed: &Posed, bank: Bank, clip: Rect) -> Rect {
        let fog = if let Setting::Island { fog, .. } = self.setting { fog } else { Fog::new(0, 0) };
        let stage = Stage { light: self.world.display.light, bank, fog, clip };
        let area = posed.sketch(&stage, &mut self.sketch).unwrap_or(Rect::EMPTY);
        if bank.tests_depth() {
            self.frame.canvas.copy_depths(&self.backdrop, area);
        }
        self.fill_sketch(clip);
        area.intersection(self.frame.window)
    }

    /// Draws what has been sketched, and forgets it.
    pub(super) fn fill_sketch(&mut self, clip: Rect) {
        let pages = Pages { models: self.texture, ..Pages::default() };
        self.sketch.draw(&mut self.frame.canvas.surface().clipped(clip), self.filler, pages);
        self.sketch.clear();
    }

    /// Gives the box around it.
    pub(super) fn draw_packed(&mut self, sprite: &Sprite, [x, y]: Pixel, clip: Rect) -> Rect {
        sprite.draw(&mut self.frame.canvas.surface().clipped(clip), x, y);
        sprite.frame().moved(x, y)
    }

    /// Gives the box around it.
    pub(super) fn draw_scalable(
        &mut self,
        sprite: i16,
        [x, y]: Pixel,
        scale: Scale,
        is_transparent: bool,
        clip: Rect,
    ) -> Result<Rect> {
        let (sprite, mut surface) = (self.art.scalable(sprite)?, self.frame.canvas.surface());
        surface.set_clip(clip);
        Ok(match self.tables.blend().first_chunk().filter(|_| is_transparent) {
            Some(blend) => sprite.draw_blended(&mut surface, x, y, [scale; 2], blend),
            None => sprite.draw(&mut surface, x, y, [scale; 2]),
        })
    }

    /// Where a sprite that stands at `position` is drawn from, unless that is too near.
    pub(super) fn hot_spot(
        &self,
        sprite: i16,
        is_of_sequence: bool,
        position: Point,
    ) -> Option<Pixel> {
        let (pixel, offset) = (self.frame.pixel(position)?, self.offset_of(sprite, is_of_sequence));
        Some([0, 1].map(|axis| pixel[axis].saturating_add(self.enlarged(offset[axis]))))
    }

    pub(super) fn offset_of(&self, sprite: i16, is_of_sequence: bool) -> Pixel {
        let bounds = self.world.own.sprites.get(sprite, is_of_sequence);
        bounds.map_or([0; 2], |bounds| bounds.screen_offset.map(i32::from))
    }

    /// `span` of its pixels are as high as a thousand units. With -1 it has its own size in a room.
    pub(super) fn scale(&self, position: Point, span: i32) -> Scale {
        if span == -1 && !self.world.is_outdoors() {
            return Scale::ONE;
        }
        let rise = self.frame.camera.rise(position.vector()).unwrap_or_default();
        Scale(rise.wrapping_mul(Scale::ONE.0) / if span > 0 { span } else { USUAL_SPAN })
    }

    /// A length on the original's screen. An island grows with the picture, and a room does not.
    fn enlarged(&self, length: i32) -> i32 {
        let height = self.frame.canvas.bounds().height();
        if self.world.is_outdoors() { length * height / Canvas::ORIGINAL.height() } else { length }
    }

    /// Takes the level of fog of something at `position`.
    pub(super) fn enter_fog(&mut self, position: Point) {
        if let Setting::Island { land, fog } = self.setting {
            let camera = &self.frame.camera;
            let distance =
                camera.distance(position.vector()).wrapping_sub(camera.projection().near());
            self.filler.choose_palette_row(land.palette_row(fog, distance));
        }
    }

    /// Brings back what is before something that has been drawn in `area`, and stands on `foot`.
    pub(super) fn cover(&mut self, area: Rect, foot: Point, extent: Extent, stance: Stance) {
        let (area, mut surface) =
            (area.intersection(self.frame.window), self.frame.canvas.surface());
        match self.setting {
            Setting::Room(view) => {
                let [x, y, z] = foot.cell();
                let (y, rule) = match stance {
                    Stance::Upright => (y, Cover::Walls(&self.world.stage.room)),
                    Stance::Flat => (y, Cover::Box { top: foot.raised(extent.max.y).cell()[1] }),
                    Stance::Caged => (y.max(1), Cover::Corner),
                };
                view.cover(
                    &mut surface.clipped(area),
                    &self.backdrop,
                    &self.art.bricks,
                    [x, y, z],
                    rule,
                );
            }
            Setting::Island { fog, .. } if stance != Stance::Caged => {
                let height = if stance == Stance::Upright { extent.max.y } else { 0 };
                let board = raster::Cover::new(
                    &self.frame.camera,
                    fog,
                    area,
                    foot.vector(),
                    height,
                    extent.radius(),
                );
                board.draw(&mut surface, &self.backdrop);
            }
            _ => {}
        }
    }
}
