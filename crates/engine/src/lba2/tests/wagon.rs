//! The mine wagon.

use vestige_formats::adeline::scene;
use vestige_formats::adeline::script::ZoneKind;

use crate::lba2::actor::Traits;
use crate::lba2::tiny::*;

/// Twinsun's blocks, from the cell 8, 0, 20: a ring, with a short cut between two points.
const RING: &str = "
    52 52 54 54 54 62 62 54 54 54 51 51
    52 52 .  .  .  62 62 .  .  .  51 51
    55 .  .  .  .  .  55 .  .  .  .  55
    55 .  .  .  .  .  55 .  .  .  .  55
    50 50 .  .  .  63 63 .  .  .  53 53
    50 50 54 54 54 63 63 54 54 54 53 53";

fn lay(set: Set, cell: [usize; 3], block: u8) -> Set {
    set.fill(cell, cell, Stuff::Block(block))
}

fn wagon(cell: [usize; 3], beta: i16, speed: i16) -> scene::Actor {
    let flags = Traits::ENTERS_ZONES.bits();
    scene::Actor { flags, beta, speed, steering: 8, info: [0, 1, 0, 0], ..figure(cell) }
}

#[test]
fn points_send_it_round_their_bend_while_their_zone_is_on() {
    for (is_on, furthest) in [(0, 19), (1, 14)] {
        let mut set = Set::new().zone(ZoneKind::Rail, 1, [[11, 0, 19], [15, 3, 22]], [is_on]);
        for (z, row) in (20..).zip(RING.trim().lines()) {
            let blocks = (8..).zip(row.split_whitespace()).filter(|cell| cell.1 != ".");
            set = blocks.fold(set, |set, (x, block)| lay(set, [x, 0, z], block.parse().unwrap()));
        }
        let mut play = Tiny::new([set.actor(wagon([8, 1, 23], 2048, 3000), "", "")]).start();
        let mut step = |_| {
            play.run(1, &[]);
            play.actor(2).position.x
        };
        let way: Vec<i32> = (0..500).map(&mut step).collect();
        assert_eq!(way.iter().max(), Some(&(furthest * 512 + 257)));
        assert!(way[100..].contains(&(8 * 512 + 257)), "it has not come round");
    }
}

#[test]
fn its_front_axle_reaches_for_a_slope() {
    for (beta, z, lift) in [(0, 21, 30), (2048, 19, -22)] {
        let set = lay(Set::new(), [10, 0, z], 66).actor(wagon([10, 1, 20], beta, 0), "", "");
        let mut play = Tiny::new([set]).start();
        play.run(2, &[]);
        assert_eq!(play.actor(2).pose().0[1].values[1], lift);
    }
}
