//! An actor's bodies, and how each of them stands.

use std::mem;
use std::sync::Arc;

use vestige_formats::adeline::animation::Keyframe;
use vestige_formats::adeline::body::lba1::{Body, JOINTED};
use vestige_formats::adeline::entity::Link;
use vestige_raster::lba1::{GroupPose, Pose};

use super::actor::{ActorId, Looks, Traits};
use super::hero::Behaviour;
use super::time::Tick;
use super::world::World;
pub(crate) use crate::sim::actor::BodyId;

/// One body of one actor.
#[derive(Debug, Clone)]
pub(crate) struct Figure {
    /// What is drawn.
    pub model: Arc<Body>,
    /// How it stood when it was last on the original's screen.
    pub pose: Pose,
    /// The entity and the body of it that this is.
    source: (i16, BodyId),
    /// The pose that it is moving away from.
    from: Vec<GroupPose>,
    /// When it left that pose. `None` if it has never been animated.
    since: Option<Tick>,
}

impl Figure {
    fn new(source: (i16, BodyId), model: Arc<Body>) -> Self {
        Self { pose: Pose::rest(&model), model, source, from: Vec::new(), since: None }
    }

    /// How long it has been on its way to `keyframe`. Time does not pass for a rigid body.
    pub(super) fn elapsed(&self, keyframe: &Keyframe, now: Tick) -> Option<u32> {
        let since = self.since.unwrap_or(Tick(keyframe.duration.into()));
        (self.model.flags & JOINTED != 0).then_some((now - since) as u32)
    }

    /// Sets off from `keyframe`.
    pub(super) fn leave(&mut self, keyframe: &Keyframe, now: Tick) {
        self.from.clone_from(&keyframe.poses);
        self.since = Some(now);
    }

    /// Sets off from however it stands.
    pub(super) fn leave_pose(&mut self, now: Tick) {
        self.from.clone_from(&self.pose.groups);
        self.since = Some(now);
    }

    pub(super) fn assume(&mut self, values: &[GroupPose]) {
        self.pose = mem::take(&mut self.pose).with(values);
    }

    /// The pose as far towards `keyframe` as it has come.
    pub(super) fn towards(&self, keyframe: &Keyframe, now: Tick) -> Option<Pose> {
        let elapsed = self.elapsed(keyframe, now)?;
        Some(self.pose.clone().blended(&self.from, &keyframe.poses, elapsed, keyframe.duration))
    }

    fn take_over_from(&mut self, other: Self) {
        self.assume(&other.pose.groups);
        (self.from, self.since) = (other.from, other.since);
    }
}

impl World {
    /// Changes an actor's body. One that its entity lacks leaves it with none.
    pub(super) fn dress(&mut self, id: ActorId, body: BodyId) {
        if self.cast[id].is(Traits::SPRITE) {
            return;
        }
        let is_flying = id == ActorId::HERO && self.hero.behaviour == Behaviour::Protopack;
        if is_flying && ![BodyId::USUAL, BodyId::TUNIC].contains(&body) {
            self.set_behaviour(Behaviour::Normal);
        }
        let entity = self.cast[id].entity.1.clone();
        let Some(link) = body.link(&entity) else { return self.cast[id].undress() };
        let worn = self.find_figure(id, body, link);
        let actor = &mut self.cast[id];
        if actor.looks == Some(Looks::Figure(worn)) {
            return;
        }
        if let Some(old) = actor.figure().filter(|_| actor.playback.is_loaded()).cloned() {
            actor.own.wardrobe[worn].take_over_from(old);
        }
        (actor.body, actor.looks) = (body, Some(Looks::Figure(worn)));
        actor.fit(link, actor.own.wardrobe[worn].model.bounds);
    }

    /// Its place in the actor's wardrobe, to which it is added if it is new.
    fn find_figure(&mut self, id: ActorId, body: BodyId, link: &Link) -> usize {
        let actor = &self.cast[id];
        let (source, count) = ((actor.entity.0, body), actor.own.wardrobe.len());
        actor.own.wardrobe.iter().position(|figure| figure.source == source).unwrap_or_else(|| {
            let model = self.load_body(link.entry);
            self.cast[id].own.wardrobe.push(Figure::new(source, model));
            count
        })
    }
}
