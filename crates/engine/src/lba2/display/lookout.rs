//! What the original finds out by drawing: who is on its screen, and who is hidden there.

use vestige_raster::lba2::fill::{Bank, Lineage};
use vestige_raster::lba2::{Cover, Sketch, Stage};
use vestige_raster::{Canvas, Rect};

use super::rain::Lens;
use super::sight::Sight;
use super::vista::{Outlook, Vista};
use crate::lba2::actor::{Actor, ActorId, State, Traits};
use crate::lba2::space::Point;
use crate::lba2::{World, assets};

/// Between full redraws, an actor of the background counts as drawn if it stands in here.
const BACKGROUND_REACH: Rect = Rect::new(-49, -29, 679, 579);

impl World {
    pub(super) fn sight(&self) -> Sight {
        Sight { camera: self.original_viewpoint(), picture: Canvas::ORIGINAL }
    }

    /// Notes who is drawn. An actor's box stands in for its model.
    pub(super) fn call_roll(&mut self, sight: &Sight, is_full_redraw: bool) {
        let window = self.display.letterbox.window(sight.picture);
        for id in self.cast.ids() {
            let actor = &self.cast[id];
            let is_on_screen = if actor.is(Traits::BACKGROUND) && !is_full_redraw {
                sight.has(actor.position, BACKGROUND_REACH)
            } else if !actor.is_visible() {
                false
            } else if sight.has(actor.position, window) {
                self.note_drawn(id, sight);
                true
            } else if sight.admits_actor(actor) {
                let outline = sight.outline(actor.bounds());
                self.note_drawn(id, sight);
                !outline.intersection(window).is_empty()
            } else {
                false
            };
            self.cast[id].own.state.set(State::ON_SCREEN, is_on_screen);
        }
    }

    fn note_drawn(&mut self, id: ActorId, sight: &Sight) {
        if !self.cast[id].is_in(State::POSES_ITSELF) {
            self.cast[id].strike_pose();
        }
        if let Some(muzzle) =
            self.muzzle_point(id).and_then(|point| self.point_of(id, point, sight))
        {
            self.place_muzzle_shot(id, muzzle);
        }
    }

    /// Where a point of an actor's model is. The game rounds it in its camera's space.
    fn point_of(&self, id: ActorId, point: usize, sight: &Sight) -> Option<Point> {
        let actor = &self.cast[id];
        let model = assets::body_model(&self.files, actor.figure()?.entry).ok()?;
        let offset = model.posed(&sight.camera, actor.placement(), &actor.pose()).offset_of(point);
        Some(actor.position + Point::wrapped(offset.unwrap_or_default()))
    }

    /// The jetpack keeps its height above this.
    pub(super) fn note_ground_below_hero(&mut self, sight: &Sight) {
        let hero = self.cast.hero();
        if hero.is_visible()
            && !hero.is(Traits::NO_SHADOW)
            && !hero.has_shadow_underfoot()
            && sight.camera.pixel(hero.position.vector()).is_some()
        {
            self.hero.ground_below = self.floor_below(hero.position, Some(ActorId::HERO)).y;
        }
    }

    /// Whether the one that the camera follows has just gone wholly behind land or scenery.
    pub(super) fn has_lost_subject(&mut self, sight: &Sight) -> bool {
        let subject = &self.cast[self.camera.subject];
        let is_tried = subject.is_in(State::ON_SCREEN)
            && subject.figure().is_some()
            && !subject.is_drawn_by_depth()
            && (self.display.was_subject_hidden || !self.camera.is_held);
        if !is_tried {
            return false;
        }
        let is_hidden = self.is_subject_hidden(sight).unwrap_or_default();
        !std::mem::replace(&mut self.display.was_subject_hidden, is_hidden) && is_hidden
    }

    /// Each test is dearer than the last, and is rarely come to. Only the last two draw the island.
    fn is_subject_hidden(&mut self, sight: &Sight) -> Option<bool> {
        let (outlook, prospect) = (self.original_outlook(), self.display.prospect.as_ref()?);
        let (actor, camera) = (&self.cast[self.camera.subject], &sight.camera);
        let head = actor.position.raised(actor.extent.max.y / 4 * 3).vector();
        if !prospect.land.may_block(prospect.square, [head, camera.position()], &prospect.variables)
        {
            return Some(false);
        }
        let window = self.display.letterbox.window(sight.picture);
        let Vista { landscape, canvas, .. } =
            Vista::of(prospect, outlook, None, &mut self.display.vista);
        let hides = |area: Rect, foot, height| {
            let (area, radius) = (area.intersection(window), actor.extent.radius());
            Cover::new(camera, landscape.fog, area, foot, height, radius).is_hidden(canvas)
        };
        if !hides(Rect::around(camera.pixel(head)), head, 0) {
            return Some(false);
        }
        let model = assets::body_model(&self.files, actor.figure()?.entry).ok()?;
        let stage =
            Stage { light: outlook.light, bank: Bank::Fog, fog: landscape.fog, clip: window };
        let posed = model.posed(camera, actor.placement(), &actor.pose());
        let area = posed.sketch(&stage, &mut Sketch::default())?;
        Some(hides(area, actor.position.vector(), actor.extent.max.y))
    }

    pub(super) fn land_rain(&mut self) {
        let (outlook, centre, display) =
            (self.original_outlook(), self.camera.target, &mut self.display);
        if let Some(prospect) = &display.prospect {
            let Vista { landscape, canvas, .. } =
                Vista::of(prospect, outlook, None, &mut display.vista);
            let lens = Lens { camera: &landscape.camera, fog: landscape.fog };
            let window = display.letterbox.window(outlook.picture);
            display.rain.land(&lens, (canvas, window), centre, &mut self.random);
        }
    }

    fn original_outlook(&self) -> Outlook {
        let (camera, light, picture) =
            (self.viewpoint(Canvas::ORIGINAL), self.display.light, Canvas::ORIGINAL);
        Outlook { camera, light, picture, has_horizon: true, lineage: Lineage::Community }
    }
}

impl Actor {
    /// Outdoors it is drawn against the land's depths, and indoors it is covered as a cage is.
    pub(crate) fn is_drawn_by_depth(&self) -> bool {
        self.traits.intersects(Traits::DEPTH_TESTED | Traits::SWIMS)
    }
}
