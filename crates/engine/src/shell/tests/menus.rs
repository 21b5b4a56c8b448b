use super::counter::{ATTRACT, PATIENCE};
use super::*;
use crate::settings::{Device, Language, Speech, View, Writing};

#[test]
fn a_new_game_gets_a_file_of_its_own_and_writes_only_that() {
    let mut player = Player::new(Start::Logos, &[("s0007.lba", "Ann=5"), ("S0008.LBA", "junk")]);
    player.press("action");
    player.type_in("ANN\n");
    assert_eq!(player.count(), None, "the name is taken");
    player.type_in("Zoé\u{8}ë\n");
    player.press("action up action");
    assert_eq!(player.writes(), ["add S0009.LBA Zoë=0", "replace S0009.LBA Zoë=1"]);
}

#[test]
fn a_name_can_be_entered_with_a_pad_alone() {
    let mut player = Player::new(Start::Logos, &[]);
    player.press("action action right action action inventory left left up action action");
    assert_eq!(player.writes(), ["add S0001.LBA AB=0"]);
}

#[test]
fn what_is_saved_by_hand_is_never_written_over() {
    let mut player = Player::new(Start::Load(b"Ann=5".into()), &[("S0001.LBA", "Ann=5")]);
    player.press("up menu down action up up");
    player.press("menu down down action action");
    assert_eq!(player.count(), Some(6));
    player.press("up menu up action");
    assert_eq!(
        player.writes(),
        ["add K0001.LBA Ann=6", "add B0001.LBA Ann=5", "replace S0001.LBA Ann=7"]
    );
    assert_eq!(player.count(), None);
}

#[test]
fn loading_an_old_save_does_not_cost_the_latest() {
    let saves = [("S0001.LBA", "Ann=90"), ("K0001.LBA", "Ann=5"), ("B0003.LBA", "Ann=1")];
    let mut player = Player::new(Start::Logos, &saves);
    player.press("down action down action action");
    assert_eq!(player.writes(), ["replace B0003.LBA Ann=90", "replace S0001.LBA Ann=5"]);
    player.press("menu down down action down action");
    assert_eq!((player.count(), player.writes().len()), (Some(90), 2), "5 is kept elsewhere");
}

#[test]
fn a_game_started_in_a_scene_writes_no_save() {
    let mut player = Player::new(Start::Scene(4), &[]);
    player.press("action menu up action");
    assert_eq!((player.count(), player.writes()), (None, vec![]));
}

#[test]
fn a_damaged_save_is_refused_and_left() {
    let mut player = Player::new(Start::Logos, &[("S0001.LBA", "junk")]);
    player.press("down action action");
    assert_eq!((player.count(), player.writes()), (None, vec![]));
    assert!(player.faults()[0].starts_with("S0001.LBA: damaged: no count"));
}

#[test]
fn saves_are_copied_and_deleted_only_after_a_question() {
    let mut player = Player::new(Start::Logos, &[("S0001.LBA", "Ann=5")]);
    player.press("down down action up action down action action");
    player.press("down action down action action");
    assert_eq!(player.writes(), ["add K0001.LBA Ann=5"]);
    player.press("action down action");
    assert_eq!(player.writes()[1..], ["delete S0001.LBA"]);
}

#[test]
fn options_turn_both_ways_and_skip_what_the_copy_lacks() {
    let mut player = Player::new(Start::Scene(0), &[]);
    player.press("options down action down left left right action menu");
    player.press("down action down down left menu");
    player.press("down action down right down right");
    let options = player.settings().options;
    assert_eq!((options.volume.share(), options.view), (0.95, View::Far));
    assert_eq!((options.text, options.voices), (Writing::In(Language::German), Speech::Off));
    assert_eq!(player.writes().len(), 6);
}

#[test]
fn a_key_is_bound_by_pressing_it() {
    let mut player = Player::new(Start::Scene(0), &[]);
    player.press("options down down down down down action down action");
    assert_eq!(player.run.session().wanted(), Wanted::AnyButton);
    let key = Physical { device: Device::Keyboard, name: "i".to_owned() };
    player.step(Input { physical: Some(key.clone()), ..Input::default() });
    assert_eq!(player.settings().bindings.button(&key), Some(Button::Up));
    player.press("action");
    player.wait(300);
    player.press("up up action");
    assert_eq!(player.settings().bindings.button(&key), None, "all are reset");
}

#[test]
fn the_press_that_closes_a_menu_does_not_reach_the_game() {
    let mut player = Player::new(Start::New("Ann".to_owned()), &[]);
    player.press("menu");
    (0..5).for_each(|_| player.hold("action"));
    player.press("up");
    assert_eq!((player.count(), player.writes()), (Some(1), vec![]));
}

#[test]
fn the_console_stops_the_game_and_passes_on_commands() {
    let mut player = Player::new(Start::Scene(0), &[]);
    player.press("console up");
    player.type_in("scene x\nSCENE  12\n");
    player.press("up console up");
    assert_eq!(player.count(), Some(13));
}

#[test]
fn an_idle_main_menu_starts_the_show() {
    let mut player = Player::new(Start::Logos, &[]);
    player.wait(PATIENCE as usize - 1);
    assert_eq!(player.count(), None);
    player.wait(1);
    assert_eq!(player.count(), Some(ATTRACT as i64));
}

#[test]
fn menus_are_drawn_in_the_middle_of_a_wide_picture() {
    let mut player = Player::new(Start::Scene(9), &[]);
    let bare = player.run.session().draw((640, 480));
    player.press("menu");
    let [narrow, wide] = [640, 840].map(|width| player.run.session().draw((width, 480)).canvas);
    assert_ne!(narrow, bare.canvas);
    let middle: Vec<u8> =
        wide.pixels().chunks(840).flat_map(|row| &row[100..740]).copied().collect();
    assert!(middle == narrow.pixels());
}

#[test]
fn the_chooser_has_the_games_and_then_its_own_rows() {
    let choose = |words: &[Button]| {
        let mut chooser = Chooser::new(vec!["One".to_owned(), "Two".to_owned()]);
        let ticks = words.iter().flat_map(|&button| [Buttons::NONE, Buttons::NONE.with(button)]);
        ticks.filter_map(|held| chooser.step(held)).next()
    };
    assert_eq!(choose(&[Button::Down, Button::Action]), Some(Chosen::Game(1)));
    assert_eq!(choose(&[Button::Down, Button::Down, Button::Recentre]), Some(Chosen::Folder));
    assert_eq!(choose(&[Button::Up, Button::Action]), Some(Chosen::Quit));
}

#[test]
fn a_button_saves_at_once_and_another_lists_the_saves() {
    let mut player = Player::new(Start::New("Ann".to_owned()), &[]);
    player.press("up save up up load action");
    assert_eq!(player.writes(), ["add K0001.LBA Ann=1"]);
    assert_eq!(player.count(), Some(1));
}
