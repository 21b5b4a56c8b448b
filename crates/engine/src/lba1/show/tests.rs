//! Each screen, in a tiny game that has something to show on it.

mod damage;
mod holomap;
mod panels;
mod shows;
mod sound;
mod words;

use vestige_asset::{Error, Palette};
use vestige_audio::Group;
use vestige_formats::adeline::text::{Bank, Line, write_ids};
use vestige_formats::media::voc;
use vestige_raster::{Canvas, Rect};

use super::*;
use crate::lba1::tiny::*;
use crate::show::testing;
use crate::{Command, Game, Output, SavePoint};

/// The ticks that the scene takes to fade in or out.
const FADE: u32 = 42;
/// Where the first letter of a small box is.
const FIRST_LETTER: [usize; 2] = [24, 342];

/// Its hero does `commands` when the action button is pressed.
fn staged(commands: &str) -> Tiny {
    let set = Set::new().hero(&format!("if action == 1 \n {commands} \n end"), "");
    painted(set).entry("RESS.HQR", 0, Palette::grey().as_bytes().to_vec())
}

impl Tiny {
    /// `bank` counts on through the languages.
    fn texts(self, bank: usize, texts: &[(u16, &str)]) -> Self {
        let (ids, lines): (Vec<_>, _) =
            texts.iter().map(|&(id, text)| (id, Line { style: 0, text: text.into() })).unzip();
        let texts =
            Bank { lines, trailing: Vec::new() }.to_bytes(vestige_formats::adeline::Game::Lba1);
        self.entry("TEXT.HQR", 2 * bank, write_ids(&ids)).entry(
            "TEXT.HQR",
            2 * bank + 1,
            texts.unwrap(),
        )
    }

    /// All of one index, which is its entry's number.
    fn still(self, entry: usize) -> Self {
        let colours = Palette::grey().as_bytes().to_vec();
        self.entry("RESS.HQR", entry, vec![entry as u8; 640 * 480]).entry(
            "RESS.HQR",
            entry + 1,
            colours,
        )
    }
}

/// A sound of so many ticks.
fn recording(ticks: usize) -> Vec<u8> {
    voc::write(10_000, &vec![200; 200 * ticks]).unwrap()
}

type Player = testing::Player<Lba1>;

impl Player {
    fn start(game: &Tiny, start: &Start) -> Self {
        Self::of(media::of(game.files(), None, Box::new(|| None)), start)
    }

    /// In scene 0, once that has faded in.
    fn new(game: &Tiny) -> Self {
        let mut player = Self::start(game, &Start::Scene(0));
        player.wait(FADE + 2);
        player.output = Output::default();
        player
    }
}

#[test]
fn the_shell_gets_its_menus_and_the_game_goes_on_after_them() {
    let mut player = Player::new(&staged("nop"));
    for (button, status) in
        [(Button::Menu, Status::WantsMenu), (Button::Options, Status::WantsOptions)]
    {
        let clock = player.world().clock;
        player.hold(1, &[button]);
        assert_eq!(player.status, status);
        player.wait(2);
        assert_eq!((player.status, player.world().clock), (Status::Playing, clock + 2));
    }
}

#[test]
fn a_save_is_listed_under_its_player_and_starts_where_it_was_made() {
    let mut player = Player::start(&staged("nop"), &Start::New("Zoë".to_owned()));
    player.until(|player| player.output.autosave.is_some() && !player.is_on_a_screen());
    player.hold(40, &[Button::Up]);
    player.wait(20);
    let (save, position) =
        (player.game.save(SavePoint::Here).unwrap(), player.world().cast.hero().position);
    let game =
        staged("nop").file("SAVE/s0001.lba", save.clone()).file("S2.LBA", save[..40].to_vec());
    let profile = profile(game.files(), None, Box::new(|| None));
    let players: Vec<_> =
        profile.original_saves().iter().map(|save| profile.player_of(&save.bytes).ok()).collect();
    assert_eq!(players, [None, Some("Zoë".to_owned())]);
    let mut loaded = Player::start(&game, &Start::Load(save));
    loaded.until(|player| player.output.autosave.is_some());
    assert_eq!(loaded.world().cast.hero().position, position);
}

#[test]
fn the_close_view_is_a_small_picture_and_a_wide_one_shows_more() {
    let mut player = Player::new(&staged("nop"));
    assert_eq!(
        player.game.draw((854, 480), &player.options).canvas.bounds(),
        Rect::sized(0, 0, 854, 480)
    );
    player.press(&[Button::Zoom]);
    assert_eq!(player.picture().canvas.bounds(), Rect::sized(0, 0, 320, 200));
}

#[test]
fn a_pause_holds_the_clock_and_the_sounds_until_any_button() {
    let mut player = Player::new(&staged("nop"));
    player.press(&[Button::Pause]);
    let clock = player.world().clock;
    player.wait(30);
    assert_eq!((player.world().clock, player.pixel([5, 446])), (clock, 15));
    player.press(&[Button::Left]);
    assert_eq!(
        (player.world().clock, player.heard()),
        (clock + 1, vec!["hold true".into(), "hold false".into()])
    );
}

#[test]
fn the_console_reaches_the_game_and_shows_its_zones() {
    let mut player = Player::new(&staged("nop").scene(1, Set::new()));
    let plain: Canvas = player.picture().canvas;
    for command in [Command::Zones, Command::Flag(40, 7), Command::Give(3)] {
        player.game.obey(command).unwrap();
    }
    assert!(player.picture().canvas != plain);
    assert!(
        [Command::Flag(256, 1), Command::Scene(9)]
            .into_iter()
            .all(|bad| player.game.obey(bad).is_err())
    );
    player.game.obey(Command::Scene(1)).unwrap();
    player.until(|player| player.world().stage.number == Some(1));
    assert_eq!([40, 3].map(|flag| player.world().progress.flags[flag]), [7, 1]);
}

#[test]
fn another_story_has_a_folder_of_its_own_for_saves() {
    let folder = |game: Tiny| profile(game.files(), None, Box::new(|| None)).save_folder();
    assert_eq!(folder(staged("nop")), "lba1");
    assert_eq!(folder(staged("nop").file("story.txt", "../My-Tale\r\n".into())), "lba1-my-tale");
}
