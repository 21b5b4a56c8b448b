//! Falling out of a room.

use vestige_raster::lba2::fill::Lineage;

use crate::lba2::tiny::*;
use crate::sim::Rules;

#[test]
fn a_pit_kills_in_the_original_and_has_no_bottom_in_the_port() {
    for (lineage, is_fatal) in [(Lineage::Adeline, true), (Lineage::Community, false)] {
        let mut play = Tiny::new([Set::new().actor(figure([40, 3, 40]), "", "")]).start();
        play.game.set_rules(Rules { lineage, ..Rules::default() });
        play.run(40, &[]);
        assert_eq!((play.actor(2).is_dead, play.actor(2).life == 0), (is_fatal, is_fatal));
    }
}
