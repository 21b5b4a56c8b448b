//! Files that are wrong, and scripts that misbehave.

use vestige_formats::adeline::script::{Kind, Language, Script};
use vestige_formats::adeline::{Game, scene};

use super::*;

/// A game whose hero has these bytes for a Life script.
fn with_life(bytes: &[u8]) -> Tiny {
    let mut scene = Set::new().assembled();
    scene.actors[0].scripts.life = Script::read(Language::of(Game::Lba1, Kind::Life), bytes);
    Tiny::new([Set::new()]).entry("SCENE.HQR", 0, scene.to_bytes().unwrap())
}

fn messages(play: &Play) -> Vec<&str> {
    play.faults.iter().map(|fault| fault.message()).collect()
}

const NEXT_CHAPTER: u8 = 45;
const JUMP: u8 = 3;
const RETURN: u8 = 11;

#[test]
fn an_unknown_command_is_passed_over_and_reported_once() {
    let mut play = with_life(&[NEXT_CHAPTER, 200, NEXT_CHAPTER, RETURN]).start();
    play.run(3, &[]);
    assert_eq!(play.world().progress.chapter, 6);
    assert_eq!(
        messages(&play),
        ["scene 0: actor 0's Life script, offset 1: there is no command 200"]
    );
    assert_eq!(play.faults[0].path(), Some("tiny/scene.hqr/0"));
}

#[test]
fn a_jump_may_land_inside_an_instruction() {
    let mut play = with_life(&[JUMP, 4, 0, JUMP, NEXT_CHAPTER, RETURN]).start();
    play.run(3, &[]);
    assert_eq!((play.world().progress.chapter, messages(&play)), (3, vec![]));
}

#[test]
fn a_script_that_never_yields_is_stopped_and_the_game_goes_on() {
    for script in ["again: \n jump again", "again: \n say 1 \n jump again"] {
        let mut play = Tiny::new([Set::new().actor(figure([3, 1, 3]), script, "")]).start();
        play.run(11, &[Button::Up]);
        assert_eq!(play.hero().position.z, at(START).z + 200);
        assert!(
            matches!(messages(&play)[..], [one] if one.contains("actor 1") && one.contains("never"))
        );
    }
}

#[test]
fn a_track_that_loops_and_is_always_started_again_gets_less_time_and_few_sounds() {
    let noisy = scene::Actor { steering: 3, ..figure([3, 1, 3]) };
    let set = Set::new().actor(noisy, "", "again: \n play_sample 1 \n jump again");
    let mut play = Tiny::new([set]).start();
    let heard = [(); 2].map(|()| only("sample", play.run(1, &[])).len());
    assert!(heard[0] < 5000 && heard[1] == 500, "{heard:?}");
    assert!(messages(&play)[0].contains("never"));
}

#[test]
fn a_scene_with_a_host_of_zones_is_refused() {
    let mut set = Set::new().zone(ZoneKind::Trigger, 1, [[0; 3], [1; 3]], []);
    set.scene.zones = vec![set.scene.zones[0].clone(); 1025];
    let (_, faults) = rehearse(&Tiny::new([set]).files(), 1).unwrap();
    assert_eq!(faults[0].message(), "the scene has more than 1024 zones");
}

#[test]
fn only_so_many_scenes_are_rehearsed() {
    let with_scene = |tiny: Tiny, scene| tiny.entry("SCENE.HQR", scene, vec![0]);
    let files = (1..1025).fold(Tiny::new([Set::new()]), with_scene).files();
    let (scenes, faults) = rehearse(&files, 1).unwrap();
    assert_eq!((scenes, faults.len()), (1024, 1023));
}

#[test]
fn a_missing_animation_still_ends() {
    let track = "set_animation 1 \n wait_for_animation \n label 4 \n stop";
    let set = Set::new().actor(figure([3, 1, 3]), "set_track start \n end_life", track);
    let mut play = Tiny::new([set]).entry("ANIM.HQR", 1, None).start();
    play.run(60, &[]);
    assert_eq!(play.actor(1).bookmarks.label, Some(4));
    assert_eq!(
        play.faults.iter().map(|fault| fault.path()).collect::<Vec<_>>(),
        [Some("tiny/anim.hqr/1")]
    );
}

#[test]
fn an_exit_that_leads_nowhere_leads_back_to_the_entrance() {
    let set = Set::new().zone(ZoneKind::Exit, 7, [[9, 1, 11], [11, 3, 12]], [0; 3]);
    let mut play = Tiny::new([set]).start();
    assert_eq!(only("save", play.run(28, &[Button::Up])).len(), 1);
    assert_eq!((play.world().stage.number, play.hero().position), (Some(0), at(START)));
    assert_eq!(play.faults[0].path(), Some("tiny/scene.hqr/7"));
}

#[test]
fn a_rehearsal_finds_the_faults_of_every_scene() {
    let game = Tiny::new([Set::new()]).scene(2, Set::new().hero("place_at 3", "")).entry(
        "SCENE.HQR",
        3,
        vec![1; 9],
    );
    let (scenes, faults) = rehearse(&game.files(), 10).unwrap();
    let paths: Vec<_> = faults.iter().filter_map(|fault| fault.path()).collect();
    assert_eq!((scenes, paths), (3, vec!["tiny/scene.hqr/2", "tiny/scene.hqr/3"]));
}

/// Random scripts on random actors reach every command with every kind of operand.
#[test]
fn no_scene_makes_the_game_panic() {
    let mut random = fastrand::Rng::with_seed(5);
    let crowd = (0..6)
        .fold(Set::new().point([12, 1, 12]), |set, x| set.actor(figure([8 + x, 1, 11]), "", ""));
    let mut game = Tiny::new([crowd.clone()]);
    for _ in 0..30 {
        let mut scene = crowd.assembled();
        for actor in &mut scene.actors {
            (actor.flags, actor.speed) = (random.u16(..).into(), random.i16(..) >> random.u8(..16));
            (actor.steering, actor.hit_force) = (random.i16(0..8), random.u8(..9));
            (actor.bonus_flags, actor.bonus_amount) = (random.u16(..), random.i16(0..256));
            actor.position = actor
                .position
                .map(|value| if random.u8(..8) == 0 { random.i16(..) } else { value });
            let mut script = |kind, codes: u8| {
                let mut byte = || {
                    [random.u8(..), random.u8(..8), random.u8(1..codes), random.u8(1..codes)]
                        [random.usize(..4)]
                };
                // Life starts the Track, and most scripts come to a proper end.
                let start =
                    if kind == Kind::Life { vec![14, 21, 0, 0, 9, 0, 23, 0, 0] } else { vec![] };
                let bytes: Vec<u8> =
                    start.into_iter().chain((0..24).map(|_| byte())).chain([RETURN; 8]).collect();
                Script::read(Language::of(Game::Lba1, kind), &bytes)
            };
            (actor.scripts.life, actor.scripts.track) =
                (script(Kind::Life, 97), script(Kind::Track, 35));
        }
        game = game.entry("SCENE.HQR", 0, scene.to_bytes().unwrap());
        let mut play = game.start();
        for _ in 0..6 {
            let held: Vec<Button> = Button::all().filter(|_| random.u8(..6) == 0).collect();
            play.run(8, &held);
        }
        assert!(play.world().clock > Tick(0));
    }
}
