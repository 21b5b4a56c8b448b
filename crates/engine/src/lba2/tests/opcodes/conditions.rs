//! What Life scripts ask, and how they compare the answer.

use super::{Case, FIGURE};
use crate::tiny::cases::{answers, comparisons};

pub(super) fn all() -> impl Iterator<Item = Case> {
    let compared = [("keys", [-1, 3, 4]), ("money", [-300, 100, 300])].into_iter();
    answers(FIGURE, ANSWERS)
        .chain(compared.flat_map(|(question, values)| comparisons(FIGURE, question, values)))
}

const ANSWERS: &str = "
    # Nobody is 255, which no signed byte equals.
    nop                        | 1   | touching > 127
    nop                        | 1   | hit_by > 127
    kill actor_3               | 1   | touching_of(actor_3) == -1
    set_animation 1            | 100 | touching == actor_3
    hit actor_3 1              | 1   | hit_by_of(actor_3) == actor_2
    nop                        | 1   | carried_by_of(hero) == -1
    place_at 4                 | 40  | carried_by == actor_5
    nop                        | 1   | touching_scenery == 0
    place_at 5; set_animation 1 | 20 | touching_scenery == 1
    kill actor_3               | 1   | touching_scenery_of(actor_3) > 127

    # Point 3 is 2048 above the figure. The hero is a quarter turn to its right.
    nop                                   | 1 | distance(hero) == 2048
    place_at 3                            | 1 | distance3d(hero) == 2896
    set_beta 512                          | 1 | distance_in_sight(actor_3) == 2048
    set_beta 513                          | 1 | distance_in_sight(actor_3) == 32000
    set_behaviour discreet                | 1 | distance_in_sight(hero) == 32000
    set_beta 768                          | 1 | distance_to_talk(actor_3) == 2048
    set_beta 769                          | 1 | distance_to_talk(actor_3) == 32000
    set_beta 3072                         | 1 | distance_to_talk(actor_3) == 2048
    set_beta 3071                         | 1 | distance_to_talk(actor_3) == 32000
    nop                                   | 1 | angle(hero) == 1024
    nop                                   | 1 | signed_angle(hero) == -1024
    set_beta 2048                         | 1 | signed_angle(actor_3) == -2048
    nop                                   | 1 | angle_from(actor_3) == 2048
    kill actor_3                          | 1 | angle(actor_3) == 32000
    set_beta 5000                         | 1 | beta == 5000
    set_beta 300                          | 1 | beta_of(hero) == 0

    nop                        | 1 | zone == 3
    nop                        | 1 | zone_of(actor_3) == 4
    remove_body                | 1 | body > 127
    nop                        | 1 | body_of(actor_3) == 0
    set_animation 3            | 1 | animation == 3
    set_animation_of actor_3 4 | 1 | animation_of(actor_3) == 4
    nop                        | 1 | track_label < 0
    set_track_of actor_3 start | 1 | track_label_of(actor_3) == 5
    nop                        | 1 | life_points == 50
    nop                        | 1 | life_points_of(hero) == 200
    nop                        | 1 | on_screen(actor_3) == 1
    set_invisible 1            | 2 | on_screen(self) == 0

    set_scene_var 4 200        | 1 | scene_var(4) == 200
    set_game_var 50 -300       | 1 | game_var(50) == -300
    nop                        | 1 | using_item(0) == 0
    mark_item_used 0           | 1 | using_item(0) == 1
    mark_item_used 3           | 1 | using_item(3) == 0
    nop                        | 1 | using_item(200) == 0
    set_ladder_zone 1 1        | 1 | ladder(1) == 1
    nop                        | 1 | rail(1) == 0
    nop                        | 1 | rail(9) == 2

    nop                                 | 1 | action == 1
    set_behaviour discreet              | 2 | action == 0
    set_behaviour aggressive            | 1 | behaviour == aggressive
    next_chapter                        | 1 | chapter == 1
    nop                                 | 1 | magic_level == 2
    nop                                 | 1 | magic_points == 30
    add_choice 20; add_choice 300; ask 5 | 1 | choice == 300
    nop                                 | 1 | random(100) == 83
    if money > 0; nop; end              | 1 | fuel == 100
    nop                                 | 1 | cd_edition == 1
    nop                                 | 1 | demo == 0
    nop                                 | 1 | slow_machine == 0
";
