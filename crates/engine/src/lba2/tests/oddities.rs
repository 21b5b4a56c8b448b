//! Scenes and animations that no designer would make, played at random.

use vestige_formats::adeline::scene;

use crate::Button;
use crate::lba2::actor::Traits;
use crate::lba2::animation::AnimationId;
use crate::lba2::progress::{Item, Variable};
use crate::lba2::random::Additive;
use crate::lba2::tiny::*;
use crate::sim::random::Random;
use crate::sim::{Outcome, Rules};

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
        let mut set = (0..5).fold(set.point(START), |set, _| set.actor(self.actor(), "", ""));
        set.scene.zones.extend((0..5).map(|_| self.zone()));
        set
    }

    fn game(&mut self) -> Tiny {
        let room = Set::new().fill([0, 0, 12], [31, 1, 13], Stuff::Block(self.0.below(29) as u8));
        let mut sets = [self.furnish(room), self.furnish(Isle::set([5376, 5376]))];
        sets.rotate_left(self.pick(&[0, 1]));
        let isle = Isle::new().shaped(|x, z| x * z).object([5000, 0, 6000], [6000, 900, 7000], 0);
        (0..4).fold(isle.game(sets), |game, _| {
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
    for _ in 0..TICKS / 10 {
        play.run(10, &[dice.pick(&BUTTONS), dice.pick(&BUTTONS)]);
    }
    *play.game.outcome() == Outcome::Ticked
}

#[test]
fn odd_numbers_neither_panic_nor_hang() {
    let lasting = (1..=12).filter(|&seed| lasts(seed)).count();
    assert!(lasting > 6, "only {lasting} were played to the end");
}
