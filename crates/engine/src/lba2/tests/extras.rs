//! Shots, the ball, bonuses, darts, spells and effects.

use vestige_formats::adeline::effects::{Command, Impact, Launch, Sequence, write_impacts};

use crate::lba2::World;
use crate::lba2::actor::{ActorId, State};
use crate::lba2::extras::{Look, Missile, Throw};
use crate::lba2::progress::{Item, Variable};
use crate::lba2::space::{Angle, Point};
use crate::lba2::tiny::*;
use crate::sim::RESOURCES;
use crate::sim::actor::Hoard;
use crate::sim::bonuses::Bonus;

const FOE: ActorId = ActorId(2);
const FOES_CELL: [usize; 3] = [10, 1, 16];

/// The hero faces a foe, who faces away.
fn game() -> Tiny {
    Tiny::new([Set::new().actor(figure(FOES_CELL), "", "")])
}

/// After its first tick.
fn arranged(game: Tiny, arrange: impl FnOnce(&mut World)) -> Play {
    let mut play = playing(&game);
    arrange(play.edit());
    play
}

/// From chest height.
fn throw(cell: [usize; 3], heading: Angle, weight: i32) -> Throw {
    Throw { from: at(cell).raised(600), heading, climb: Angle::ZERO, speed: 60, weight }
}

fn give(world: &mut World, id: ActorId, kinds: &[Bonus], amount: i16) {
    let kinds = kinds.iter().map(|&kind| 16 << kind as u16).sum();
    world.cast[id].hoard = Hoard { kinds, amount, is_spent: false };
    world.give_bonus(id);
}

fn codes(play: &Play) -> Vec<u16> {
    play.world().extras.iter().map(|extra| extra.look.code()).collect()
}

#[test]
fn the_ball_bounces_four_times_on_magic_and_comes_back() {
    for (magic, bounces) in [(0, 0), (5, 4)] {
        let mut play = arranged(game(), |world| {
            world.progress.magic = magic;
            world.throw_ball(Throw { speed: 20, ..throw(START, Angle::QUARTER, 16) });
        });
        let events = play.run(400, &[]);
        let heard = events.iter().filter(|event| event[0] == "sample" && event[1] == 7).count();
        assert_eq!((heard, play.world().extras.ball.slot), (bounces, None));
    }
}

#[test]
fn the_ball_fetches_a_key() {
    let mut play = arranged(game(), |world| give(world, FOE, &[Bonus::Key], 2));
    play.run(200, &[]);
    play.game.world_mut().throw_ball(throw(START, Angle::HALF, 16));
    play.run(200, &[]);
    assert_eq!((play.world().progress.keys, codes(&play)), (2, vec![]));
}

#[test]
fn only_a_key_finds_room_in_a_full_table() {
    let play = arranged(game(), |world| {
        (0..60).for_each(|_| give(world, FOE, &[Bonus::Life], 1));
        give(world, FOE, &[Bonus::Clover], 1);
        give(world, FOE, &[Bonus::Key], 1);
    });
    assert_eq!(codes(&play), [vec![6], vec![4; 49]].concat());
}

#[test]
fn the_bonus_is_the_one_that_is_needed_most() {
    for (life, magic, money, sprite) in [(50, 20, 40, 4), (200, 5, 40, 5), (200, 20, 10, 18)] {
        let play = arranged(game(), |world| {
            let progress = &mut world.progress;
            (progress.magic_level, progress.magic, progress.purses) = (2, magic, [money, 0]);
            world.cast.hero_mut().life = life;
            give(world, FOE, &Bonus::ALL, 1);
        });
        assert_eq!(codes(&play), [sprite]);
    }
}

#[test]
fn spare_clovers_restore_the_hero_and_then_fill_his_horn() {
    let mut play = arranged(game(), |world| {
        world.progress[Item::HORN] = 1;
        world.progress.slot_mut(Item::HORN).charge = 0;
        world.cast[FOE].life = 0;
        give(world, FOE, &[Bonus::Clover], 3);
        world.cast.remove(FOE);
        world.cast.hero_mut().position = at(FOES_CELL);
    });
    play.run(200, &[]);
    let progress = &play.world().progress;
    assert_eq!(
        (progress[Variable::CLOVERS], play.hero().life, progress.slot(Item::HORN).charge),
        (2, 255, 100)
    );
}

#[test]
fn a_shot_is_parried_only_from_the_front() {
    for (heading, lives) in [(0, [200, 30]), (2048, [193, 50])] {
        let mut play = arranged(game(), |world| {
            let shot = Missile::Sprite(Look::sprite(9), 7);
            let slot = world.throw(shot, throw([10, 1, 12], Angle::HALF, 0), FOE).unwrap();
            world.extras.get_mut(slot).unwrap().allow_parry(20);
        });
        for _ in 0..80 {
            let hero = play.game.world_mut().cast.hero_mut();
            hero.heading.0 = heading;
            hero.own.state.insert(State::PARRIES);
            play.run(1, &[]);
        }
        assert_eq!([play.hero().life, play.actor(FOE.0).life], lives);
    }
}

#[test]
fn a_fast_homing_shot_does_not_pass_through_its_quarry() {
    let mut play = arranged(game(), |world| {
        world.throw_homing([ActorId::HERO, FOE], (9, 7), at(START).raised(600), 400_000);
    });
    play.run(1, &[]);
    assert_eq!(play.actor(FOE.0).life, 43);
}

#[test]
fn a_dart_lies_where_it_lands_until_it_is_fetched() {
    let mut play = arranged(game(), |world| {
        world.gather_darts();
        world.throw_dart(throw(START, Angle::QUARTER, 16));
    });
    play.run(60, &[]);
    let place = play.world().lying_darts().next().unwrap().0.position;
    assert_eq!((place.y, play.world().progress[Item::DARTS]), (256, 2));
    play.game.world_mut().cast.hero_mut().position = place;
    play.run(1, &[]);
    assert_eq!((play.world().lying_darts().count(), play.world().progress[Item::DARTS]), (0, 3));
}

#[test]
fn lightning_kills_what_the_ball_could_harm() {
    for (armour, life) in [(10, 0), (11, 255)] {
        let mut play = arranged(game(), |world| {
            (world.cast[FOE].armour, world.cast[FOE].life) = (armour, 255);
            world.cast_lightning(ActorId::HERO);
        });
        play.run(200, &[]);
        assert_eq!(play.actor(FOE.0).life, life);
    }
}

#[test]
fn the_shield_lasts_as_long_as_the_magic() {
    let mut play = arranged(game(), |world| {
        (world.progress.magic_level, world.progress.magic) = (1, 2);
        world.toggle_shield();
    });
    play.run(40, &[]);
    assert_eq!(codes(&play), [30; 16]);
    play.run(10, &[]);
    assert_eq!((codes(&play), play.world().progress.magic), (vec![], 0));
}

#[test]
fn every_part_of_an_impact_appears_and_goes() {
    let launch = || Launch { alpha: 900, beta: 0, speed: 30, weight: 16 };
    let sequence = || Sequence { sprites: [22, 25], duration: 400, ..Sequence::default() };
    let commands = vec![
        Command::Flow { flow: 0 },
        Command::Sprites { sequence: sequence() },
        Command::ThrowSprite { sprite: 9, launch: launch(), force: 0 },
        Command::ThrowBody { body: 1, launch: launch(), spin: 600, force: 0 },
        Command::ThrowShape { shape: 0, launch: launch(), scale: 100 },
        Command::FlowOfSprites { flow: 0, sequence: sequence() },
        Command::FlowOfBodies { flow: 0, body: 1, force: 0 },
        Command::FlowOfShapes { flow: 0, shape: 0, scales: [1, 9], duration: 100, spin: -1 },
    ];
    let game = game().entry(RESOURCES, 47, write_impacts(&[Impact { commands }]).unwrap());
    let mut play = arranged(game, |world| world.run_impact(0, at([14, 3, 10]), FOE));
    let (model, shape) = (32771, 32768);
    assert_eq!(
        codes(&play),
        [&[22, 9, model, shape][..], &[22; 3], &[model; 3], &[shape; 3]].concat()
    );
    assert_eq!(play.world().extras.flows.iter().count(), 1);
    play.run(200, &[]);
    assert_eq!((codes(&play), play.world().extras.flows.iter().count()), (vec![], 0));
}

#[test]
fn a_missing_effect_is_told_once() {
    let mut play = arranged(game(), |world| {
        for _ in 0..2 {
            world.run_impact(-1, Point::default(), FOE);
            world.start_flow(9, Point::default(), Angle::ZERO);
        }
    });
    play.run(1, &[]);
    assert_eq!(play.faults.len(), 2, "{:?}", play.faults);
}
