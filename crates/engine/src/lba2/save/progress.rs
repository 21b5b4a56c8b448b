//! The part of a save that holds in any version of the scenes.

use vestige_formats::adeline::save::lba2::{self as save, State};

use crate::lba2::World;
use crate::lba2::actor::BodyId;
use crate::lba2::behaviour::Behaviour;
use crate::lba2::progress::{Item, Slate, Slot, Usage};

impl World {
    pub(super) fn saved_progress(&self) -> save::Progress {
        let (progress, (behaviour, body)) = (&self.progress, self.progress.remembered_hero);
        let item = |Slot { charge, usage, variant }| save::Item {
            magic: charge,
            flags: usage.bits(),
            variant,
        };
        save::Progress {
            game_variables: progress.variables,
            scene_variables: std::array::from_fn(|number| self.stage.flags[number]),
            behaviour: self.hero.behaviour as u8,
            money: progress.purses[0].cast_unsigned(),
            zlitos: progress.purses[1].cast_unsigned(),
            magic_level: progress.magic_level,
            magic_points: progress.magic,
            keys: progress.keys,
            clover_boxes: progress.clover_boxes.cast_unsigned(),
            start: self.own.entrance.vector(),
            camera_cell: self.camera.cell,
            weapon: progress.weapon.0,
            clock: self.clock.0,
            followed_actor: self.camera.subject.0,
            remembered_behaviour: behaviour as u8,
            remembered_body: body.0,
            holomap: std::array::from_fn(|place| progress.marks[place].0),
            inventory: progress.inventory.map(item),
        }
    }

    /// What lasts from scene to scene.
    pub(super) fn restore_progress(&mut self, saved: &save::Progress) {
        let progress = &mut self.progress;
        progress.variables = saved.game_variables;
        progress.purses = [saved.money, saved.zlitos].map(u16::cast_signed);
        (progress.magic_level, progress.magic) = (saved.magic_level, saved.magic_points);
        (progress.keys, progress.clover_boxes) = (saved.keys, saved.clover_boxes.cast_signed());
        progress.weapon = Item(saved.weapon);
        let behaviour = Behaviour::numbered(saved.remembered_behaviour).unwrap_or_default();
        progress.remembered_hero = (behaviour, BodyId(saved.remembered_body));
        progress.marks.iter_mut().zip(saved.holomap).for_each(|(mark, saved)| mark.restore(saved));
        progress.inventory =
            saved.inventory.each_ref().map(|&save::Item { magic, flags, variant }| Slot {
                charge: magic,
                usage: Usage::from_bits_retain(flags),
                variant,
            });
    }

    pub(super) fn restore_scene_variables(&mut self, saved: &save::Progress) {
        let saved = &saved.scene_variables;
        self.stage.flags = std::array::from_fn(|number| saved.get(number).copied().unwrap_or(0));
    }
}

impl Slate {
    pub(super) fn save(&self, state: &mut State) {
        state.slate_pages =
            std::array::from_fn(|page| self.plans.get(page).map_or(-1, |&it| it as i8));
        (state.slate_page, state.slate_page_count) = (self.shown, self.plans.len() as u8);
    }

    pub(super) fn from_saved(state: &State) -> Self {
        let plans = state.slate_pages.iter().take(state.slate_page_count.into());
        let plans: Vec<u8> = plans.map(|plan| plan.cast_unsigned()).collect();
        let shown = Some(state.slate_page).filter(|&page| usize::from(page) < plans.len());
        Self { plans, shown: shown.unwrap_or_default() }
    }
}
