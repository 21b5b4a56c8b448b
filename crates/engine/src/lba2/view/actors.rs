//! Figures and sprites that are actors, and shadows.

use vestige_asset::Result;
use vestige_raster::Rect;
use vestige_raster::lba2::fill::Bank;
use vestige_raster::lba2::{Placement, Shadow};

use super::things::Stance;
use super::{Painter, Setting};
use crate::lba2::actor::{Actor, ActorId, Traits};
use crate::lba2::assets::{self, FIRST_PACKED_SPRITE};
use crate::lba2::space::{Angle, Extent, Point};

impl Painter<'_> {
    pub(super) fn draw_actor(&mut self, id: ActorId, has_shadow: bool) -> Result<()> {
        let actor = &self.world.cast[id];
        if has_shadow || actor.figure().is_some() {
            self.enter_fog(actor.position);
        }
        if has_shadow {
            let floor =
                actor.bearer().map_or(actor.position, |bearer| self.world.cast[bearer].top());
            let floor = Point { y: floor.y, ..actor.position };
            self.draw_shadow(floor, actor.position.y, actor.bounds(), actor.heading.angle());
        }
        let area = match (actor.figure(), actor.sprite()) {
            (Some(figure), _) => self.draw_figure(id, figure.entry)?,
            (_, Some(sprite)) => self.draw_sprite_actor(actor, sprite)?,
            _ => Rect::EMPTY,
        };
        if actor.is(Traits::BACKGROUND) {
            self.backdrop.to_mut().surface().copy(&self.frame.canvas, area, area.left, area.top);
        }
        Ok(())
    }

    /// Gives the box around it.
    fn draw_figure(&mut self, id: ActorId, entry: i16) -> Result<Rect> {
        let (actor, camera) = (&self.world.cast[id], self.frame.camera);
        let (pose, placement) = match self.staging.stand_in.as_ref().filter(|it| it.actor == id) {
            Some(it) => {
                let angles = [actor.climb, it.heading, actor.own.roll];
                (it.pose.clone(), Placement { angles, ..actor.placement() })
            }
            None => (actor.pose(), actor.placement()),
        };
        let has_depths =
            actor.is_drawn_by_depth() && matches!(self.setting, Setting::Island { .. });
        let bank = if has_depths { Bank::FogDepthTest } else { self.setting.bank() };
        let model = assets::body_model(&self.world.files, entry)?;
        let area =
            self.draw_model(&model.posed(&camera, placement, &pose), bank, self.above_water(id));
        let (point, stance) = match actor.is_drawn_by_depth() {
            true => (front_corner(actor), Stance::Caged),
            false => (actor.position, Stance::Upright),
        };
        self.cover(area, point, actor.extent, stance);
        Ok(area)
    }

    /// Indoors, a drowning hero is cut off where he went in.
    fn above_water(&self, id: ActorId) -> Rect {
        let is_cut = id == ActorId::HERO && !self.world.is_outdoors() && !self.world.is_maze();
        let waterline =
            self.world.hero.waterline.filter(|_| is_cut).and_then(|it| self.frame.pixel(it));
        let window = self.frame.window;
        Rect { bottom: waterline.map_or(window.bottom, |[_, y]| y.min(window.bottom)), ..window }
    }

    /// Gives the box around it.
    fn draw_sprite_actor(&mut self, actor: &Actor, sprite: i16) -> Result<Rect> {
        let (is_door, is_of_sequence) = (actor.is(Traits::DOOR), actor.is(Traits::SEQUENCE));
        let clip = if is_door { self.doorway(actor) } else { self.frame.window };
        let Some(at) = self.hot_spot(sprite, is_of_sequence, actor.position) else {
            return Ok(Rect::EMPTY);
        };
        let drawn = match sprite {
            _ if is_of_sequence => {
                self.draw_packed(&*self.art.picture_of_sequence(sprite)?, at, clip)
            }
            FIRST_PACKED_SPRITE.. => self.draw_packed(&*self.art.sprite(sprite)?, at, clip),
            _ => self.draw_scalable(sprite, at, self.scale(actor.position, -1), false, clip)?,
        };
        let area = if is_door && is_of_sequence { clip } else { drawn };
        let is_caged = actor.is_drawn_by_depth() && !is_door && !is_of_sequence;
        let point = if is_door { actor.step } else { front_corner(actor) };
        self.cover(area, point, actor.extent, if is_caged { Stance::Caged } else { Stance::Flat });
        Ok(area.intersection(self.frame.window))
    }

    /// What a door is cut to, so that it slides into its wall.
    fn doorway(&self, door: &Actor) -> Rect {
        let ([left, top, right, bottom], origin) = (door.notes, self.frame.pixel(Point::default()));
        let [x, y] = origin.unwrap_or_default();
        Rect::new(left, top, right, bottom).moved(x, y).intersection(self.frame.window)
    }

    /// Of something that fills `bounds`. It may be found to lie higher than `floor`, up to `ceiling`.
    pub(super) fn draw_shadow(
        &mut self,
        floor: Point,
        ceiling: i32,
        bounds: Extent,
        heading: Angle,
    ) {
        let (world, middle) = (self.world, self.world.middle_of_shadow(floor, ceiling));
        let (min, max) = (bounds.min - floor, bounds.max - floor);
        let (sides, ground) = ([[min.x, min.z], [max.x, max.z]], |x, z| {
            world.edge_of_shadow(Point { x, z, ..middle })
        });
        let Some(shadow) =
            Shadow::cast(&self.frame.camera, middle.vector(), heading, sides, ground)
        else {
            return;
        };
        let darkness = world.stage.settings.shadow_level;
        shadow.draw(
            &mut self.frame.canvas.surface().clipped(self.frame.window),
            &self.filler,
            darkness,
        );
        let extent = Extent { min, max: Point { y: ceiling.wrapping_sub(floor.y), ..max } };
        self.cover(shadow.area(), middle, extent, Stance::Upright);
    }
}

/// The corner of its feet that is nearest in a room.
fn front_corner(actor: &Actor) -> Point {
    actor.position + Point { y: 0, ..actor.extent.max }
}
