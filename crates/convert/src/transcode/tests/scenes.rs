use vestige_formats::adeline::Game;
use vestige_formats::adeline::scene::Scene;
use vestige_formats::adeline::script::{
    Instruction, Kind, Language, Op, Role, Script, Shape, assemble,
};

use super::logged;
use crate::transcode::scene;

fn transcoded(original: &Scene) -> (Scene, Vec<String>) {
    let (bytes, said) = logged(|log| scene::transcode(&original.to_bytes()?, Some(0), None, log));
    (Scene::read(Game::Lba2, &bytes).unwrap(), said)
}

fn written(text: &str) -> Scene {
    Scene::from_text(Game::Lba1, text).unwrap()
}

fn cast(scripts: &[(&str, &str)]) -> Scene {
    let actor = |scripts| vestige_formats::adeline::scene::Actor { scripts, ..Default::default() };
    let actors = assemble(Game::Lba1, scripts).unwrap().into_iter().map(actor).collect();
    Scene { actors, ..Scene::empty(Game::Lba1) }
}

#[test]
fn scripts_are_what_their_author_would_have_written_for_the_second_game() {
    let old_hero = "if once game_var(100) == 1 \n set_animation_of actor_1 3 \n \
        set_track_of actor_1 flee \n else \n set_game_var 100 200 \n give_bonus 0 \n end \n \
        if touching == actor_1 \n set_steering_of actor_1 follow hero \n set_beta 256 \n end \n \
        if track_label == -1 \n hide_bubbles \n end";
    let new_hero = old_hero.replace("actor_1", "actor_2").replace("bonus 0", "bonus 1");
    let new_hero = new_hero.replace("256", "1024").replace("== -1", "< 0");
    let new_hero = new_hero.replace("hide_bubbles", "set_bubbles 0");
    let old_track = "set_animation 1 \n flee: \n turn_to 512 \n wait_seconds 2 \n restart";
    let new_track =
        "top: \n set_animation 1 \n flee: \n turn_to 2048 \n wait_seconds 2 \n jump top";

    let (made, said) = transcoded(&cast(&[(old_hero, ""), ("", old_track)]));
    let meant = assemble(Game::Lba2, &[(&new_hero, ""), ("", ""), ("", new_track)]).unwrap();
    assert_eq!(made.cast(), Vec::from_iter(&meant));
    assert_eq!(Vec::from_iter(made.patches.iter().map(|patch| patch.size)), [1, 2, 4]);
    assert_eq!(made.oddities(), [""; 0]);
    let skipped = "`set_animation_of`: LBA2 skips it if that actor has no life points";
    assert_eq!(said[0], format!("in, actor 0, Life offset 7: {skipped}"));
}

#[test]
fn a_test_for_nobody_allows_for_the_second_games_number() {
    let tests = |tests: [&str; 4]| tests.map(|test| format!("if hit_by {test} \n end \n")).concat();
    let (made, said) = transcoded(&cast(&[(&tests(["== -1", ">= 0", "!= 0", "> 0"]), "")]));
    let meant = assemble(Game::Lba2, &[(&tests([">= 127", "< 127", "!= 0", "> 0"]), "")]).unwrap();
    assert_eq!(made.actors[0].scripts, meant[0]);
    assert_eq!(said, ["in, actor 0, Life offset 18: `hit_by`: in LBA2, nobody is 255 and not -1"]);
}

/// Every opcode and every condition of the first game, with operands of 1.
fn every_command(kind: Kind) -> Script {
    let language = Language::of(Game::Lba1, kind);
    let branch = |code, query| vec![code, query];
    let starts = language.commands().flat_map(|(code, op, _)| match op.shape() {
        Shape::Branch => Vec::from_iter(language.queries().map(|row| branch(code, row.0))),
        Shape::Named => vec![vec![code, b'A', 0]],
        _ => vec![vec![code]],
    });
    let mut script = Script::default();
    for start in starts {
        let mut command = Instruction::read(language, &[&start[..], &[1; 9]].concat(), 0).unwrap();
        command.address = script.decoded_size();
        for operand in &mut command.operands {
            if matches!(operand.field.role, Role::Jump | Role::Start(_)) {
                operand.value = 0;
            }
        }
        script.instructions.push(command);
    }
    script
}

#[test]
fn no_command_is_dropped_in_silence() {
    let mut original = cast(&[("", ""), ("", "")]);
    let [life, track] = Kind::ALL.map(every_command);
    (original.actors[1].scripts.life, original.actors[1].scripts.track) = (life, track);
    let (made, said) = transcoded(&original);
    assert_eq!(made.faults(), []);
    for kind in Kind::ALL {
        let old = &original.actors[1].scripts.of(kind).instructions;
        let new = &made.actors[2].scripts.of(kind).instructions;
        assert_eq!(new.len(), old.len() + 1);
        for (old, _) in old.iter().zip(new).filter(|(_, new)| new.op == Op::Nop) {
            let place = format!("in, actor 1, {kind} offset {}: `{}`", old.address, old.op);
            let is_listed = said.iter().any(|line| line.starts_with(&place));
            assert!(is_listed || matches!(old.op, Op::Nop | Op::HideFragment), "{}", old.op);
        }
    }
}

#[test]
fn a_stray_jump_and_a_cut_script_are_listed() {
    let mut original = cast(&[("", "")]);
    let life = Language::of(Game::Lba1, Kind::Life);
    original.actors[0].scripts.life = Script::read(life, &[19, 1, 3, 1, 0, 12, 99]);
    let (made, said) = transcoded(&original);
    let code = &made.actors[0].scripts.life;
    assert_eq!(code.at(code.instructions[1].jump().unwrap()).unwrap().op, Op::End);
    assert!(said[0].starts_with("in, actor 0, Life offset 5: the script cannot be read"));
    assert!(said[1].starts_with("in, actor 0, Life offset 2: a jump to where no command"));
}

#[test]
fn everything_moves_by_half_a_cell_and_makes_room_for_the_penguin() {
    let (made, said) = transcoded(&written(
        "actor hero \n position = 512, 256, 0 \n life \n set_penguin bird \n end \n end
         actor bird \n entity = 9 \n steering = wander \n end
         actor dog \n beta = 768 \n steering = follow \n leader = bird \n end
         actor door \n flags = sprite, clipped \n info = -10, 20, 30, 40 \n end
         zone camera min=0,0,0 max=1,1,1 cell=1,1,1
         zone exit min=-256,0,-256 max=255,255,255 scene=4 arrival=1024,256,0
         zone camera min=0,0,0 max=1,1,1 cell=2,2,2
         zone text min=0,0,0 max=1,1,1 text=7
         point gate position=4096,256,8192",
    ));
    let [hero, penguin, bird, dog, door] = &made.actors[..] else { panic!("{:?}", made.actors) };
    assert_eq!((hero.position, &made.points[..]), ([768, 256, 256], &[[4352, 256, 8448]][..]));
    assert_eq!((penguin.entity, bird.steering), (9, 0));
    assert_eq!((dog.beta, dog.info[3], door.info), (3072, 2, [-10, 32, 30, 52]));
    let exit = &made.zones[1];
    assert_eq!((exit.min, exit.max, exit.number), ([0; 3], [511, 255, 511], 4));
    assert_eq!(exit.info, [1280, 256, 256, 0, 0, 0, 1, 1]);
    assert_eq!([made.zones[0].info[0], made.zones[2].info[0]], [2, 1]);
    assert_eq!(Vec::from_iter(made.zones[3..].iter().map(|sign| sign.info[2])), [1, 2, 4, 8]);
    assert_eq!(said[0], "in, actor 1: LBA2 has no `wander`, so the actor is not steered");
}
