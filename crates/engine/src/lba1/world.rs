//! What only LBA1's world has, and how a game begins.

use vestige_asset::{Result, text};

use super::actor::{Actor, ActorId};
use super::assets::{Edition, SPRITE_BOUNDS};
use super::space::Point;
use super::stage::Departure;
use super::{Lba1, story};
use crate::events::Sound;
use crate::sim::talk::Bubbles;
use crate::sim::{self, Opening, SpriteBounds};

pub(crate) type World = sim::World<Lba1>;

#[derive(Default)]
pub(crate) struct OwnWorld {
    pub edition: Edition,
    /// Where sprites are drawn, and the room that they take up.
    pub sprite_bounds: SpriteBounds,
    pub is_credits: bool,
    /// To be shown at the next change of scene.
    pub journey: Option<u8>,
    /// The slot of the extra that is the hero's ball.
    pub ball: Option<usize>,
    pub penguin: Option<ActorId>,
    pub bubbles: Bubbles,
}

impl World {
    /// The first scene is loaded by the first tick.
    pub(super) fn open(&mut self, opening: Opening) -> Result<()> {
        *self.cast.hero_mut() = Actor::hero();
        self.own.edition = Edition::of(&self.files);
        self.own.sprite_bounds = self.load_sprite_bounds(SPRITE_BOUNDS);
        match opening {
            Opening::New { player, scene } => {
                self.player = text::until_nul(player).to_vec();
                self.departure = Some(Departure { scene, position: None });
            }
            Opening::Saved(bytes) => self.restore(bytes)?,
            Opening::Credits => {
                // Being in the scene already, the game is not saved on coming into it.
                self.stage.number = Some(story::CREDITS_SCENE);
                self.departure = Some(Departure { scene: story::CREDITS_SCENE, position: None });
                (self.own.is_credits, self.display.hides_shadows) = (true, true);
                self.outbox.send(story::credits_music(self.own.edition));
            }
        }
        if let Some(Departure { scene, .. }) = self.departure {
            sim::scene::<Lba1>(&self.files, story::scene_for(scene, &self.progress))?;
        }
        Ok(())
    }

    /// Before the first tick: whether the story is at its very start, where even a saved game is
    /// preceded by the introduction.
    pub(super) fn needs_introduction(&self) -> bool {
        let Self { stage, departure, progress, .. } = self;
        stage.number.is_none() && departure.is_some_and(|to| to.scene == 0) && progress.chapter == 0
    }

    pub(super) fn sound_at(&mut self, sound: Sound, position: Point) {
        self.outbox.send(self.camera.hear(sound, position));
    }

    pub(super) fn varied_sound_at(&mut self, sample: i16, spread: i32, position: Point) {
        let sound = self.random.vary(Sound::new(sample), spread);
        self.sound_at(sound, position);
    }
}
