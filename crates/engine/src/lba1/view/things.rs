//! Actors, extras and shadows, each with the bricks that stand before it.

use std::sync::Arc;

use vestige_asset::Result;
use vestige_formats::adeline::body::lba1::Body;
use vestige_raster::Rect;
use vestige_raster::lba1::{Angle, Figure, Painter, Placement, Pose, Shape};
use vestige_raster::room::{Cover, Place};
use vestige_raster::sprite::Sprite;

use super::Frame;
use super::order::{Shadow, Thing};
use crate::lba1::{Actor, ActorId, Extra, Look, Point, Traits};
use crate::picture::WHITE;

/// The outlines of effects are given at this size.
const FULL_SIZE: i32 = 16;
#[rustfmt::skip]
const STAR: &[[i32; 2]] = &[
    [0, -20], [4, -6], [19, -6], [7, 2], [12, 16], [0, 7], [-12, 16], [-7, 2], [-19, -6], [-4, -6],
];
#[rustfmt::skip]
const PUFF: &[[i32; 2]] = &[
    [0, -20], [6, -16], [8, -10], [14, -12], [20, -4], [18, 4], [12, 4], [16, 8], [8, 16],
    [2, 12], [-4, 18], [-10, 16], [-12, 8], [-16, 10], [-20, 4], [-12, -8], [-6, -6], [-10, -12],
];

impl Frame<'_> {
    /// Draws the hero over a picture that was made without him, in any pose and facing any way.
    pub(crate) fn add_hero(&mut self, pose: &Pose, heading: Angle) {
        let hero = self.world.cast.hero();
        if let Some(figure) = hero.figure() {
            self.background.clone_from(&self.canvas);
            let drawn = self.draw_model(hero, &figure.model, pose, heading, self.canvas.bounds());
            self.note(drawn.map(drop));
        }
    }

    pub(super) fn draw_things(&mut self) {
        for thing in self.things() {
            let outcome = match thing {
                Thing::Actor(id) => self
                    .draw_actor(id)
                    .map_err(|fault| fault.within(format_args!("actor {}", id.0))),
                Thing::Extra(extra) => self.draw_extra(extra),
                Thing::Shadow(shadow) => self.draw_shadow(shadow),
            };
            self.note(outcome);
        }
    }

    fn draw_actor(&mut self, id: ActorId) -> Result<()> {
        let (actor, mut window) = (&self.world.cast[id], self.canvas.bounds());
        if let Some(waterline) = self.world.hero.waterline.filter(|_| id == ActorId::HERO) {
            window.bottom = self.pixel(waterline)[1];
        }
        let area = match (actor.figure().zip(actor.pose(self.world.clock)), actor.sprite()) {
            (Some((figure, pose)), _) => {
                self.draw_model(actor, &figure.model, &pose, actor.heading.angle(), window)?
            }
            (_, Some(sprite)) => self.draw_sprite_actor(actor, sprite)?,
            _ => Rect::EMPTY,
        };
        if actor.is(Traits::BACKGROUND) {
            self.background.surface().copy(&self.canvas, area, area.left, area.top);
        }
        Ok(())
    }

    /// Gives the box around it.
    fn draw_model(
        &mut self,
        actor: &Actor,
        model: &Body,
        pose: &Pose,
        heading: Angle,
        window: Rect,
    ) -> Result<Rect> {
        let position = self.world.camera.relative(actor.position);
        let placement = Placement { position, angles: [Angle::ZERO, heading, Angle::ZERO] };
        let (figure, detail) = (
            Figure::new(model, pose, placement, &self.camera(), self.light())?,
            self.framing.detail,
        );
        figure.draw(&mut self.canvas.surface().clipped(window), detail);
        self.cover(figure.bounds(), standing(actor, actor.position), Cover::Diagonal);
        Ok(figure.bounds())
    }

    /// Gives the box around it.
    fn draw_sprite_actor(&mut self, actor: &Actor, number: i16) -> Result<Rect> {
        let (sprite, area) = self.place_sprite(number, self.pixel(actor.position))?;
        let (window, place) = if actor.is(Traits::DOOR) {
            let ([x, y], [left, top, right, bottom]) = (self.pixel(Point::default()), actor.clip());
            (Rect::new(left, top, right, bottom).moved(x, y), actor.shut_position().cell())
        } else {
            let (Point { x, y, z }, most) = (actor.position, actor.extent.max);
            (
                area,
                standing(actor, Point::new(x.saturating_add(most.x), y, z.saturating_add(most.z))),
            )
        };
        sprite.draw(&mut self.canvas.surface().clipped(window), area.left, area.top);
        self.cover(window, place, Cover::Corner);
        Ok(window)
    }

    fn draw_extra(&mut self, extra: &Extra) -> Result<()> {
        let (centre, now) = (self.pixel(extra.position), self.world.clock);
        let area = match extra.look {
            Look::Star => {
                self.draw_effect(STAR, centre, Angle::new((now.0 << 5) as i32), FULL_SIZE / 4)
            }
            Look::Puff => {
                self.draw_effect(PUFF, centre, Angle::ZERO, 1 + (now - extra.since).clamp(0, 31))
            }
            Look::Sprite(number) => {
                let (sprite, area) = self.place_sprite(number, centre)?;
                sprite.draw(&mut self.canvas.surface(), area.left, area.top);
                area
            }
        };
        self.cover(area, extra.position.cell(), Cover::Diagonal);
        Ok(())
    }

    /// Gives the box around it.
    fn draw_effect(
        &mut self,
        outline: &[[i32; 2]],
        centre: [i32; 2],
        angle: Angle,
        size: i32,
    ) -> Rect {
        let corners = outline.iter().map(|[x, y]| {
            let (x, y) = angle.rotate(x * size / FULL_SIZE, y * size / FULL_SIZE);
            [centre[0] + x, centre[1] + y]
        });
        let sides = corners.clone().zip(corners.cycle().skip(1));
        sides.map(|ends| self.draw_line(ends.into(), WHITE)).fold(Rect::EMPTY, Rect::union)
    }

    /// Gives the box around it.
    fn draw_line(&mut self, ends: [[i32; 2]; 2], colour: u8) -> Rect {
        let line = Shape::Line { ends: ends.map(|end| end.map(|value| value as i16)), colour };
        Painter::default().draw(&mut self.canvas.surface(), &line);
        line.bounds()
    }

    fn draw_shadow(&mut self, shadow: Shadow) -> Result<()> {
        let (sprite, size) =
            (self.art.shadow(shadow.size)?, self.art.shadow(shadow.box_size)?.frame());
        let ([x, y], across, down) =
            (self.pixel(shadow.position), size.width() / 2, size.height() / 2);
        let area = Rect::new(x - across, y - down, x + across, y + down);
        sprite.draw(&mut self.canvas.surface().clipped(area), area.left, area.top);
        self.cover(area, shadow.position.cell(), Cover::Diagonal);
        Ok(())
    }

    /// A sprite, and its box when it is drawn for the pixel `at`.
    pub(super) fn place_sprite(
        &self,
        number: i16,
        [x, y]: [i32; 2],
    ) -> Result<(Arc<Sprite>, Rect)> {
        let sprite = self.art.sprite(number)?;
        let offset =
            self.world.own.sprite_bounds.get(number).map_or([0; 2], |bounds| bounds.screen_offset);
        let size = Rect::new(0, 0, sprite.frame().width(), sprite.frame().height());
        Ok((sprite, size.moved(x + i32::from(offset[0]), y + i32::from(offset[1]))))
    }

    fn cover(&mut self, area: Rect, place: Place, rule: Cover) {
        if !self.world.display.hides_room {
            let mut surface = self.canvas.surface();
            self.bricks.cover(
                &mut surface.clipped(area),
                &self.background,
                &self.art.bricks,
                place,
                rule,
            );
        }
    }
}

/// The cell of `point`, or the one above if the actor is on a slope, which must not hide it.
fn standing(actor: &Actor, point: Point) -> Place {
    let [x, y, z] = point.cell();
    [x, y + i32::from(actor.footing != 0), z]
}
