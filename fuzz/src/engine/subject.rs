//! What is known of each built-in game, and saves that lead to its corners.

use std::rc::Rc;
use std::sync::OnceLock;

use vestige_catalog::{Install, Thing, find_games};
use vestige_engine::settings::Options;
use vestige_engine::{Button, GameFiles, GameProfile, Start, lba1, lba2};
use vestige_formats::adeline::{Game, save};

use super::player::Player;
use crate::game::{GAMES, Specimen};

pub(super) static SUBJECTS: [Subject; 2] =
    [Subject::new(Game::Lba1, &[0, 1, 2, 3, 4, 5], 28), Subject::new(Game::Lba2, &[0, 1, 2], 40)];

pub(super) struct Subject {
    pub(super) game: Game,
    /// Those of its story.
    pub(super) scenes: &'static [usize],
    /// How many places its inventory has.
    pub(super) items: usize,
    intact: OnceLock<(GameFiles, Install)>,
    saves: OnceLock<Saves>,
}

/// None is packed.
pub(super) struct Saves {
    /// One for each scene, with every item, and with a shot in the air if the game keeps that.
    usual: Vec<Vec<u8>>,
    /// With no life and no clover.
    pub(super) doomed: Vec<u8>,
    /// The action button ends the story.
    pub(super) winning: Vec<u8>,
    /// Facing an exit that shows a journey.
    pub(super) leaving: Option<Vec<u8>>,
}

impl Subject {
    const fn new(game: Game, scenes: &'static [usize], items: usize) -> Self {
        Self { game, scenes, items, intact: OnceLock::new(), saves: OnceLock::new() }
    }

    pub(super) fn id(&self) -> &'static str {
        if self.game == Game::Lba1 { "lba1" } else { "lba2" }
    }

    /// Makes now all that would be made on first use.
    pub(super) fn prepare(&self) {
        self.saves();
    }

    pub(super) fn specimen(&self) -> &'static Specimen {
        &GAMES[usize::from(self.game == Game::Lba2)]
    }

    /// With nothing damaged.
    pub(super) fn files(&self) -> &GameFiles {
        &self.intact().0
    }

    /// Its recorded music is never damaged.
    pub(super) fn profile(&self, files: &GameFiles) -> Rc<dyn GameProfile> {
        let (files, install) = (files.clone(), Some(self.intact().1.clone()));
        match self.game {
            Game::Lba1 => Rc::new(lba1::profile(files, install, Box::new(|| None))),
            Game::Lba2 => Rc::new(lba2::profile(files, install)),
        }
    }

    pub(super) fn saves(&self) -> &Saves {
        self.saves.get_or_init(|| {
            let usual = self.scenes.iter().map(|&scene| self.save_in(scene)).collect();
            if self.game == Game::Lba1 { Saves::of_lba1(usual) } else { Saves::of_lba2(usual) }
        })
    }

    fn intact(&self) -> &(GameFiles, Install) {
        self.intact.get_or_init(|| {
            let survey = find_games(&Thing::examine(&self.specimen().node(), None));
            let install = survey.copies[0].installs[0].clone();
            (GameFiles::new(install.folder().clone()), install)
        })
    }

    fn save_in(&self, scene: usize) -> Vec<u8> {
        let start = Start::Scene(scene);
        let player = Player::new(self, self.files(), start, Options::default(), Vec::new());
        let mut player = player.expect("the scene is our own");
        player.give_everything();
        player.hurry(150);
        player.hold(25, &[Button::Throw]);
        player.press(&[Button::Save]);
        player.saves.into_values().next().expect("the hero is on his feet")
    }
}

impl Saves {
    pub(super) fn all(&self) -> impl Iterator<Item = &Vec<u8>> {
        self.usual.iter().chain([&self.doomed, &self.winning]).chain(&self.leaving)
    }

    fn of_lba1(usual: Vec<Vec<u8>>) -> Self {
        let edited = |scene: usize, edit: fn(&mut save::lba1::State)| {
            let mut save = save::lba1::Save::read(&usual[scene]).expect("we wrote it");
            // Or the introduction would come first.
            save.state.chapter = 1;
            edit(&mut save.state);
            save.to_bytes().expect("it has been read")
        };
        Self {
            doomed: edited(1, |state| (state.life, state.clovers) = (0, 0)),
            winning: edited(5, |state| state.position = [15_360, 3072, 16_500]),
            leaving: Some(edited(0, |state| {
                (state.position, state.beta) = ([15_616, 768, 9100], 512)
            })),
            usual: (0..usual.len()).map(|scene| edited(scene, |_| {})).collect(),
        }
    }

    fn of_lba2(usual: Vec<Vec<u8>>) -> Self {
        const IS_FAIR: usize = 50;
        const CLOVERS: usize = 251;
        let edited = |scene: usize, edit: fn(&mut save::lba2::State)| {
            let mut save = save::lba2::Save::read(&usual[scene]).expect("we wrote it");
            save.header.is_packed = false;
            edit(&mut save.state);
            save.to_bytes().expect("it has been read")
        };
        Self {
            doomed: edited(1, |state| {
                (state.actors[0].life, state.progress.game_variables[CLOVERS]) = (0, 0);
            }),
            winning: edited(0, |state| {
                state.progress.game_variables[IS_FAIR] = 1;
                state.actors[0].figure.position = [17_408, 512, 22_272];
            }),
            leaving: None,
            usual: (0..usual.len()).map(|scene| edited(scene, |_| {})).collect(),
        }
    }
}
