//! Each screen, in a tiny game that has something to show on it.

mod holomap;
mod panels;
mod shows;
mod sound;
mod words;

use vestige_asset::{Depth, Palette, Pcm, Sound, Source};
use vestige_catalog::{Thing, find_games};
use vestige_formats::adeline::text::{Bank, Line, write_ids};
use vestige_formats::media::wav;

use super::*;
use crate::lba2::progress::{Item, Variable};
use crate::lba2::tiny::{Set, Tiny};
use crate::show::testing;
use crate::tiny::paint::{BODY, SPRITE, area_of, bank, patch};
use crate::{Command, Game, Output, SavePoint};

type Player = testing::Player<Lba2>;

/// Its hero does `commands` when the action button is pressed.
fn staged(commands: &str) -> Tiny {
    let set = Set::new().hero(&format!("if action == 1 \n {commands} \n end"), "");
    let sprite =
        |game: Tiny, entry| game.entry("SPRITES.HQR", entry, bank(&[patch(9, 9, entry as u8)]));
    [4, 6, 13, 14, 15, 164, 165, 166, 167, 170, 171]
        .into_iter()
        .fold(Tiny::new([set]).painted(), sprite)
}

impl Tiny {
    /// Each has its id, its style and its letters. `bank` counts on through the languages.
    fn texts(self, bank: usize, texts: &[(u16, u8, &str)]) -> Self {
        let line = |&(id, style, text): &(u16, u8, &str)| (id, Line { style, text: text.into() });
        let (ids, lines): (Vec<_>, _) = texts.iter().map(line).unzip();
        let texts =
            Bank { lines, trailing: Vec::new() }.to_bytes(vestige_formats::adeline::Game::Lba2);
        self.entry("TEXT.HQR", 2 * bank, write_ids(&ids)).entry(
            "TEXT.HQR",
            2 * bank + 1,
            texts.unwrap(),
        )
    }

    /// All of one index, which is 100 more than its entry's number.
    fn still(self, entry: usize) -> Self {
        let (pixels, colours) =
            (vec![100 + entry as u8; 640 * 480], Palette::grey().as_bytes().to_vec());
        self.entry(PICTURES, entry, pixels).entry(PICTURES, entry + 1, colours)
    }
}

/// A sound of so many ticks.
fn recording(ticks: u64) -> Vec<u8> {
    let pcm = Pcm { rate: 12_500, channels: 1, depth: Depth::U8 };
    wav::write(&Sound::new(pcm, Source::repeat(200, 200 * ticks)))
        .unwrap()
        .all()
        .unwrap()
        .into_owned()
}

impl Player {
    fn start(game: &Tiny, start: &Start) -> Self {
        let install =
            find_games(&Thing::examine(&game.node(), None)).copies.remove(0).installs.pop();
        Self::of(media(game.files(), install), start)
    }

    /// In scene 0, once that has faded in.
    fn new(game: &Tiny) -> Self {
        let mut player = Self::start(game, &Start::Scene(0));
        player.wait(FADE + 4);
        player.output = Output::default();
        player
    }

    fn given(mut self, items: &[Item]) -> Self {
        items.iter().for_each(|item| self.game.obey(Command::Give(item.0.into())).unwrap());
        self
    }

    fn area_of(&self, colour: u8) -> Rect {
        area_of(&self.picture().canvas, colour)
    }

    fn is_lit(&self) -> bool {
        self.picture().palette == Palette::grey()
    }

    fn until_back_in_the_game(&mut self) -> u32 {
        self.until(|player| !player.is_on_a_screen())
    }
}

#[test]
fn the_menu_sets_the_music_aside_and_the_game_goes_on_after_it() {
    let mut player = Player::new(&staged("nop").file("MUSIC/TADPCM6.WAV", recording(9)));
    player.hold(1, &[Button::Menu]);
    assert_eq!(
        (player.status, player.heard()),
        (Status::WantsMenu, ["hold true", "shelve", "tune 6 true"].map(String::from).into())
    );
    player.wait(1);
    assert_eq!(
        (player.status, player.heard()),
        (Status::Playing, ["hold false", "resume"].map(String::from).into())
    );
}

#[test]
fn a_save_has_a_picture_of_the_scene_and_starts_the_same_game() {
    let game = staged("nop");
    let mut player = Player::new(&game);
    player.game.obey(Command::Flag(50, 1234)).unwrap();
    player.hold(10, &[Button::Up]);
    let save = player.game.save(SavePoint::Here).unwrap();
    let [x, y] =
        [player.area_of(BODY)].map(|it| [(it.left + it.right) / 8, (it.top + it.bottom) / 8])[0];
    assert_eq!(Save::read(&save).unwrap().screenshot[(160 * y + x) as usize], BODY);
    assert_eq!(profile(game.files(), None).player_of(&save).unwrap(), "Test");

    let mut loaded = Player::start(&game, &Start::Load(save));
    loaded.until(Player::is_lit);
    assert_eq!(loaded.world().progress[Variable(50)], 1234);
}

#[test]
fn the_original_saves_are_found_and_the_menu_has_the_games_words() {
    let game = staged("nop").texts(0, &[(71, 1, "Neu")]).file("SAVE/CURRENT.LBA", vec![1, 2]);
    let profile = profile(game.files(), None);
    assert_eq!(
        profile.original_saves(),
        [crate::shell::Save::original("CURRENT.LBA".into(), vec![1, 2])]
    );
    assert_eq!(profile.label(Entry::NewGame, &Options::default()).unwrap(), b"Neu");
    assert_eq!((profile.id(), profile.tick().as_millis()), ("lba2", 16));
}

#[test]
fn a_missing_or_damaged_file_costs_only_its_own_screen() {
    let commands = "show_picture 9 0 \n play_movie \"FIRST\" \n show_item 3 \n set_game_var 50 1";
    let mut player =
        Player::new(&staged(commands).entry("OBJFIX.HQR", 3, vec![1; 9])).given(&[Item::HOLOMAP]);
    player.press(&[Button::Holomap]);
    player.until_back_in_the_game();
    player.wait(2 * FADE);
    for _ in 0..20 {
        player.press(&[Button::Action]);
        player.wait(FADE);
        player.picture();
    }
    assert_eq!(player.world().progress[Variable(50)], 1);
    let faults =
        player.output.faults.iter().map(|it| it.to_string().to_uppercase()).collect::<String>();
    assert!(
        ["HOLOMAP", "SCREEN", "VIDEO", "OBJFIX"].iter().all(|name| faults.contains(name)),
        "{faults}"
    );
}
