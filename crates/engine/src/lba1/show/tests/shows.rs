//! Logos, the introduction, movies, fades and the ends of a game.

use vestige_formats::adeline::fla::{self, SampleCue, Shot};

use super::*;

const MOVIE_FADE: u32 = 36;

/// Ten frames a second. Each is all of one index, from 1 on.
pub(super) fn movie(cues: &[&[fla::Cue]]) -> Vec<u8> {
    let mut writer = fla::Writer::new(10).unwrap();
    for (cues, index) in cues.iter().zip(1..) {
        writer.push(Shot { pixels: &[index; 320 * 200], palette: &Palette::grey(), cues }).unwrap();
    }
    writer.finish().unwrap()
}

/// The top left pixel whenever the picture is at its brightest, until `is_done`.
fn pictures_until(player: &mut Player, is_done: impl Fn(&Player) -> bool) -> Vec<u8> {
    let mut seen = Vec::new();
    for _ in 0..1000 {
        player.wait(4);
        let picture = player.picture();
        seen.extend((picture.palette == Palette::grey()).then_some(picture.canvas.pixels()[0]));
        if is_done(player) {
            break;
        }
    }
    seen.dedup();
    seen
}

#[test]
fn a_movie_keeps_its_pace_and_sounds_its_cues() {
    let play = fla::Cue::Play(SampleCue { sample: 2, pitch: 4096, repeat: 1, volumes: [128; 2] });
    let cues: [&[_]; 4] =
        [&[], &[play], &[fla::Cue::FadeOut], &[fla::Cue::FadeIn, fla::Cue::Stop(2)]];
    let game = staged("play_movie \"boat.fla\"").file("FLA/BOAT.FLA", movie(&cues)).entry(
        "FLASAMP.HQR",
        2,
        recording(7),
    );
    let mut player = Player::new(&game);
    player.hold(1, &[Button::Action]);
    let shows = |index: u8| {
        move |player: &Player| player.picture().is_stretched() && player.pixel([0, 0]) == index
    };
    player.until(shows(1));
    assert_eq!([2, 3].map(|index| player.until(shows(index))), [MOVIE_FADE, 5 + MOVIE_FADE]);
    assert_eq!((player.picture().palette, player.until(shows(4))), (Palette::BLACK, 5));
    player.until(|player| !player.is_on_a_screen());
    assert_eq!(
        (player.heard(), player.picture().palette),
        (vec!["Effects 2 of 7".into(), "stop 2".into()], Palette::grey())
    );
}

#[test]
fn a_movie_can_be_skipped_and_a_missing_one_is_told_of_once() {
    let game = staged("play_movie \"gone\" \n play_movie \"gone\" \n play_movie \"long\"")
        .file("LONG.FLA", movie(&[&[][..]; 40]));
    let mut player = Player::new(&game);
    player.press(&[Button::Action]);
    player.until(|player| player.picture().is_stretched());
    player.press(&[Button::Left, Button::Menu]);
    assert!(player.until(|player| !player.picture().is_stretched()) <= MOVIE_FADE);
    let paths: Vec<_> = player.output.faults.iter().map(Error::path).collect();
    assert_eq!(paths, [Some("FLA/gone.FLA")]);
}

#[test]
fn the_floppy_edition_shows_stills() {
    // One pixel of index 1, with two grey colours.
    let gif =
        b"GIF87a\x01\0\x01\0\x80\0\0\0\0\0\x09\x09\x09,\0\0\0\0\x01\0\x01\0\0\x02\x02L\x01\0;";
    let game = staged("play_movie \"Boat\"").still(15).entry("FLA_GIF.HQR", 3, gif.to_vec());
    let mut player =
        Player::new(&game.entry("RESS.HQR", 23, b"OTHER 1\r\nBOAT 201 3 \r\n".to_vec()));
    player.press(&[Button::Action]);
    player.until(|player| player.pixel([0, 0]) == 15);
    let stays = player.until(|player| player.pixel([1, 0]) == 0);
    assert!((200 + 2 * FADE).abs_diff(stays) < 3, "{stays}");
    player.wait(FADE);
    assert_eq!((player.pixel([0, 0]), player.picture().palette.0[1]), (1, [9; 3]));
}

#[test]
fn the_logos_go_by_the_edition_and_lead_to_the_menu() {
    let game = || {
        [27, 12, 49, 52]
            .into_iter()
            .fold(staged("nop"), Tiny::still)
            .file("FLA/DRAGON3.FLA", movie(&[&[], &[]]))
    };
    let shown = |game: Tiny| {
        pictures_until(&mut Player::start(&game, &Start::Logos), |player| {
            player.status == Status::Over
        })
    };
    assert_eq!(shown(game()), [27, 12, 52, 2]);
    assert_eq!(shown(game().file("SETUP.LST", "Version_US: 0\r\n".into()))[1], 49);
    let mut impatient = Player::start(&game(), &Start::Logos);
    impatient.hold(1, &[Button::Menu]);
    assert_eq!(impatient.status, Status::Over);
}

#[test]
fn a_new_game_is_introduced_by_three_pages_that_can_be_skipped() {
    let game = [15, 17, 19]
        .into_iter()
        .fold(staged("nop"), Tiny::still)
        .texts(2, &[(150, "A"), (151, "B"), (152, "C")]);
    let mut player = Player::start(&game, &Start::New("Ann".to_owned()));
    player.wait(FADE + 20);
    assert_eq!([[0, 0], [16, 16], [627, 467]].map(|at| player.pixel(at)), [15, 252, 252]);
    player.press(&[Button::Action]);
    assert_eq!((player.pixel([0, 0]), player.picture().palette), (17, Palette::grey()));
    player.press(&[Button::Menu]);
    assert!(player.until(|player| player.output.autosave.is_some()) < 2 * FADE);
}

#[test]
fn sendell_speaks_from_a_picture() {
    let mut player = Player::new(&staged("show_sendell").still(25).texts(3, &[(6, "A")]));
    player.press(&[Button::Action]);
    player.until(|player| player.pixel([0, 0]) == 25 && player.pixel([16, 16]) == 252);
    player.press(&[Button::Menu]);
    player.until(|player| !player.is_on_a_screen());
    assert_eq!(player.picture().palette, Palette::grey());
}

#[test]
fn a_fade_to_red_passes_through_the_colours_between() {
    let mut player = Player::new(&staged("fade_normal_to_red"));
    player.hold(1, &[Button::Action]);
    player.wait(FADE / 2);
    assert_eq!(player.picture().palette.0[100], [177, 50, 50]);
    player.wait(FADE / 2);
    assert_eq!((player.is_on_a_screen(), player.picture().palette.0[100]), (false, [255, 0, 0]));
}

#[test]
fn game_over_flies_in_before_the_menu() {
    let mut player = Player::new(&staged("game_over").entry("RESS.HQR", 21, ball()).entry(
        "SAMPLES.HQR",
        37,
        recording(3),
    ));
    player.press(&[Button::Action]);
    player.until(Player::is_on_a_screen);
    let far = player.count(Canvas::ORIGINAL, BODY);
    player.wait(500);
    assert!(player.count(Canvas::ORIGINAL, BODY) > far + 500);
    assert_eq!(player.heard(), ["fade music", "Effects 37 of 3"]);
    assert_eq!(player.until(|player| player.status == Status::Over), 150);
}

#[test]
fn a_game_that_is_won_has_credits_and_a_last_movie() {
    let game = staged("win_game").scene(119, Set::new()).file("FLA/THE_END.FLA", movie(&[&[]]));
    let mut player = Player::new(&game);
    player.press(&[Button::Action]);
    player.wait(FADE + 5);
    assert_eq!(
        (player.world().stage.number, player.game.save(SavePoint::Original)),
        (Some(119), None)
    );
    assert!(player.output.autosave.is_some());
    player.press(&[Button::Left]);
    assert!(player.picture().is_stretched());
    player.until(|player| player.status == Status::Over);
}

#[test]
fn any_button_ends_what_an_idle_menu_shows() {
    let mut player = Player::start(&staged("nop").scene(119, Set::new()), &Start::Attract);
    player.wait(5);
    assert_eq!(player.world().stage.number, Some(119));
    player.hold(1, &[Button::Left]);
    assert_eq!((player.status, player.output.autosave), (Status::Over, None));
}
