//! Scenes, animations and effects that no designer would make, played and drawn.

use vestige_asset::ErrorKind;
use vestige_formats::adeline::effects::{self, Command, Flow, Impact, Launch, Sequence};
use vestige_formats::adeline::entity::Effect;
use vestige_formats::adeline::hqr::{self, Slot};
use vestige_formats::adeline::{Game, scene};

use crate::Button;
use crate::lba2::actor::Traits;
use crate::lba2::animation::AnimationId;
use crate::lba2::progress::{Item, Variable};
use crate::lba2::random::Additive;
use crate::lba2::tiny::*;
use crate::lba2::view::{Art, Frame, Staging};
use crate::picture::Framing;
use crate::sim::random::Random;
use crate::sim::{Outcome, RESOURCES, Rules};

const BUTTONS: [Button; 16] = {
    use Button::*;
    [
        Up, Up, Down, Left, Right, Action, Talk, Throw, Dodge, Athletic, Aggressive, Jetpack,
        Penguin, Shield, Darts, Recentre,
    ]
};
const TICKS: u32 = 120;

struct Dice(Random<Additive>);

impl Dice {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.below(choices.len() as i32) as usize]
    }

    fn word(&mut self) -> i16 {
        self.pick(&[0, 0, 1, 1, 2, 3, 40, 300, 4000, -1, -300, i16::MAX, i16::MIN])
    }

    fn number(&mut self) -> i32 {
        self.pick(&[0, 0, 1, 1, 1, 2, 4, 5000, -1, 70_000, i32::MAX, i32::MIN])
    }

    fn actor(&mut self) -> scene::Actor {
        let cell = [9, 1, 9].map(|least| least + self.0.below(3) as usize);
        let near = sprite(cell, Traits::empty());
        let far = [(); 3].map(|()| self.word());
        scene::Actor {
            flags: self.0.draw().cast_unsigned() & Traits::all().bits(),
            position: self.pick(&[near.position, near.position, far]),
            animation: self.0.below(4) as u16,
            hit_force: self.pick(&[0, 0, 9, 255]),
            beta: self.word(),
            speed: self.word(),
            steering: self.0.below(15) as i16,
            info: [(); 4].map(|()| self.word()),
            bonus_flags: self.0.draw() as u16,
            bonus_amount: self.word(),
            sequence_rate: self.word(),
            ..near
        }
    }

    fn zone(&mut self) -> scene::Zone {
        scene::Zone {
            min: [(); 3].map(|()| self.pick(&[0, 0, 0, 5400, i32::MIN])),
            max: [(); 3].map(|()| self.pick(&[5400, 9000, i32::MAX])),
            code: self.0.below(10) as i16,
            number: self.pick(&[0, 1, 1, -1, 300]),
            info: [(); 8].map(|()| self.number()),
        }
    }

    fn furnish(&mut self, set: Set) -> Set {
        let set = set.point(START).hero("impact_at_point 0 0 \n end_life", "");
        let mut set = (0..5).fold(set, |set, _| set.actor(self.actor(), "", ""));
        set.scene.zones.extend((0..5).map(|_| self.zone()));
        set
    }

    fn flow(&mut self) -> Flow {
        let [alpha, beta, alpha_spread, beta_spread, delay, speed, weight, ramp] =
            [(); 8].map(|()| self.word());
        let (box_min, box_max, dots) = ([i16::MIN; 3], [(); 3].map(|()| self.word()), 3);
        let flow = Flow { alpha, beta, alpha_spread, beta_spread, ..Flow::default() };
        Flow { box_min, box_max, delay, speed, weight, dots, ramp, ..flow }
    }

    fn impact(&mut self) -> Impact {
        let [alpha, beta, speed, weight, spin, last] = [(); 6].map(|()| self.word());
        let [duration, scale, last_scale] = [(); 3].map(|()| self.number());
        let launch = Launch { alpha, beta, speed, weight };
        let sequence = Sequence { sprites: [0, last], duration, scale, transparency: 1, force: 9 };
        let commands = vec![
            Command::Flow { flow: 0 },
            Command::ThrowShape { shape: 0, launch, scale },
            Command::ThrowBody { body: 0, launch, spin, force: 9 },
            Command::FlowOfSprites { flow: 0, sequence },
            Command::FlowOfShapes {
                flow: 0,
                shape: 0,
                scales: [scale, last_scale],
                duration,
                spin,
            },
        ];
        Impact { commands }
    }

    fn game(&mut self) -> Tiny {
        let room = Set::new().fill([0, 0, 12], [31, 1, 13], Stuff::Block(self.0.below(29) as u8));
        let mut sets = [self.furnish(room), self.furnish(Isle::set([5376, 5376]))];
        sets.rotate_left(self.pick(&[0, 1]));
        let isle = Isle::new().shaped(|x, z| x * z).object([5000, 0, 6000], [6000, 900, 7000], 0);
        let game = (isle.game(sets).painted())
            .entry(RESOURCES, 45, effects::write_flows(&[self.flow()]).unwrap())
            .entry(RESOURCES, 47, effects::write_impacts(&[self.impact()]).unwrap());
        (0..4).fold(game, |game, _| {
            let mut odd = keyframe(self.word().cast_unsigned(), [(); 3].map(|()| self.word()));
            (odd.poses[0].kind, odd.poses[0].values) = (self.pick(&[0, 1, 2, 3]), odd.step);
            game.animation(AnimationId(self.0.below(10) as u16), &[odd], &[])
        })
    }
}

/// Gives whether the game is still going at the end.
fn lasts(seed: u32) -> bool {
    let mut dice = Dice(Random::new(seed));
    let mut play = dice.game().start();
    play.game.set_rules(Rules { has_sound: true, ..Rules::default() });
    let progress = &mut play.edit().progress;
    (progress[Variable::CLOVERS], progress.magic_level, progress.magic) = (9, 1, 20);
    for item in [Item::BALL, Item::DARTS, Item::PROTOPACK, Item::PENGUIN, Item::SHIELD] {
        progress[item] = 1;
    }
    let art = Art::new(&play.world().files);
    let framing = Framing { size: (160, 120), has_outlines: true, ..Framing::default() };
    for _ in 0..TICKS / 10 {
        play.run(10, &[dice.pick(&BUTTONS), dice.pick(&BUTTONS)]);
        Frame::new(play.world(), &art, framing, &Staging::default());
    }
    *play.game.outcome() == Outcome::Ticked
}

#[test]
fn odd_numbers_neither_panic_nor_hang() {
    let lasting = (1..=12).filter(|&seed| lasts(seed)).count();
    assert!(lasting > 6, "only {lasting} were played to the end");
}

#[test]
fn every_action_takes_the_ends_of_its_ranges() {
    let effects = Effect::ALL.iter().filter_map(|&it| Some((it, it.fields(Game::Lba2)?)));
    let cases = effects.flat_map(|(effect, fields)| {
        [i64::min, i64::max].map(|end| {
            let ranges = fields.iter().map(|field| field.width.range().into_inner());
            let mut values = Vec::from_iter(ranges.map(|(least, most)| end(least, most) as i32));
            values.first_mut().into_iter().for_each(|frame| *frame = 0);
            action(effect, &values)
        })
    });
    // Each has an animation of its own, since some spoil those that follow them in a list.
    let (mut game, mut script) = (Tiny::new([]), "set_magic_level 4".to_owned());
    for (number, action) in (300..).zip(cases) {
        game = game.animation(AnimationId(number), &[keyframe(999, [0; 3])], &[action]);
        script += &format!("\n set_animation {number}");
    }
    script += "\n next_chapter \n end_life";
    let mut play = game.scene(0, Set::new().hero(&script, "")).start();
    play.run(20, &[]);
    assert_eq!(play.world().progress.chapter(), 1);
}

#[test]
fn an_impact_of_any_length_is_cut_short() {
    let sound = Command::Sound { sample: 7, pitch: 4096, spread: 0, volume: 127 };
    let impacts = effects::write_impacts(&[Impact { commands: vec![sound; 1000] }]).unwrap();
    let set = Set::new().point(START).hero("impact_at_point 0 0 \n end_life", "");
    let events = Tiny::new([set]).entry(RESOURCES, 47, impacts).start().run(1, &[]);
    assert_eq!(events.iter().filter(|event| event[0] == "sample").count(), 256);
}

#[test]
fn scenery_that_repeats_one_large_model_is_not_loaded() {
    let mut isle = (0..400).fold(Isle::new(), |isle, _| isle.object([0; 3], [0; 3], 0));
    (0..).zip(&mut isle.0.objects.value).for_each(|(entry, object)| object.body = entry);
    let mut slots = vec![hqr::Item::stored(vec![0; 100_000]).into()];
    slots.extend((1..400).map(|_| Slot::Repeat(0)));
    let mut set = Isle::set([5376, 5376]);
    set.scene.settings.island = 0;
    let game = Tiny::new([set]).painted().file("CITADEL.ILE", isle.to_bytes());
    let play = playing(&game.file("CITADEL.OBL", hqr::write(&slots).unwrap()));
    let kinds = Vec::from_iter(play.faults.iter().map(|fault| fault.kind()));
    assert_eq!(kinds, [ErrorKind::OverLimit]);
}
