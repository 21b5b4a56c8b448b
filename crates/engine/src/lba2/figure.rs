//! An actor's bodies.

use std::sync::Arc;

use vestige_formats::adeline::body::lba2::Body;

use super::World;
use super::actor::{Actor, ActorId, BodyId, Looks, Traits};
use super::blend::Blend;
use super::space::{Angle, Point};

/// A model that an actor wears.
#[derive(Debug, Clone)]
pub(crate) struct Figure {
    /// In `BODY.HQR`.
    pub entry: i16,
    pub model: Arc<Body>,
}

impl Actor {
    /// What it is drawn as, if that is a model.
    pub(crate) fn figure(&self) -> Option<&Figure> {
        if let Some(Looks::Figure(figure)) = &self.looks { Some(figure) } else { None }
    }

    /// The least and the greatest x, y and z of the model that it wears.
    pub(super) fn model_bounds(&self) -> [[i16; 2]; 3] {
        let bounds = self.figure().map(|worn| worn.model.header.bounds).unwrap_or_default();
        bounds.map(|axis| axis.map(|end| end as i16))
    }

    /// Leaves it upright, with no model and no place in any animation.
    pub(super) fn clear_figure(&mut self) {
        (self.playback.clip, self.playback.frame, self.own.blend) = (None, 0, Blend::default());
        (self.looks, self.own.next_figure, self.step) = (None, None, Point::default());
        (self.climb, self.own.roll) = (Angle::ZERO, Angle::ZERO);
    }

    /// Wears the body that it was last given.
    pub(super) fn change_figure(&mut self) {
        let entry = |figure: &Figure| figure.entry;
        if self.figure().map(entry) != self.own.next_figure.as_ref().map(entry) {
            self.looks = self.own.next_figure.clone().map(Looks::Figure);
        }
    }
}

impl World {
    /// Changes an actor's body. The usual one stands in for any that its entity lacks.
    pub(super) fn dress(&mut self, id: ActorId, body: BodyId) {
        if self.cast[id].is(Traits::SPRITE) {
            return;
        }
        let body = if id == ActorId::HERO { self.hero_body(body) } else { body };
        let entity = self.cast[id].entity.1.clone();
        let link = body.link(&entity).or_else(|| BodyId::USUAL.link(&entity));
        let Some(link) = link.filter(|link| body != BodyId::NONE && link.entry != -1) else {
            self.cast[id].own.next_figure = None;
            return self.cast[id].undress();
        };
        if self.cast[id].figure().is_none_or(|worn| worn.entry != link.entry) {
            let figure = Figure { entry: link.entry, model: self.load_body(link.entry) };
            let actor = &mut self.cast[id];
            (actor.body, actor.own.next_figure) = (body, Some(figure));
            actor.own.blend.has_new_body = true;
            if actor.looks.is_none() || self.own.is_first_tick {
                actor.change_figure();
            }
        }
        // The box is that of the body that is still worn, not of the one to come.
        let actor = &mut self.cast[id];
        actor.fit(link, actor.model_bounds());
    }
}
