//! What Life scripts ask, and how they compare the answer.

use super::{Case, FIGURE};
use crate::tiny::cases::{answers, comparisons};

pub(super) fn all() -> impl Iterator<Item = Case> {
    answers(FIGURE, ANSWERS).chain(comparisons(FIGURE, "fuel", [-1, 50, 51]))
}

const ANSWERS: &str = "
    nop                        | 1   | touching == -1
    set_animation 1            | 100 | touching == actor_2
    set_animation_of actor_2 2 | 180 | touching_of(actor_2) == actor_1
    hit self 1                 | 1   | hit_by == actor_1
    hit self 1                 | 2   | hit_by == -1
    nop                        | 1   | carried_by == -1
    place_at 4                 | 40  | carried_by == actor_4

    # Point 3 is 2048 above the figure.
    nop                                  | 1 | distance(hero) == 2048
    place_at 3                           | 1 | distance(hero) == 32000
    kill actor_2                         | 1 | distance(actor_2) == 32000
    place_at 3                           | 1 | distance3d(hero) == 2896
    kill actor_2                         | 1 | distance3d(actor_2) == 32000
    set_beta 128                         | 1 | distance_in_sight(actor_2) == 2048
    set_beta 129                         | 1 | distance_in_sight(actor_2) == 32000
    nop                                  | 1 | distance_in_sight(hero) == 2048
    set_behaviour discreet               | 1 | distance_in_sight(hero) == 32000
    set_behaviour discreet; set_beta 768 | 1 | distance_in_sight(hero) == 2048

    nop                        | 1 | zone == 3
    nop                        | 1 | zone_of(actor_2) == 4
    nop                        | 1 | zone_of(hero) == -1
    set_body 2                 | 1 | body == 2
    set_body_of actor_2 1      | 1 | body_of(actor_2) == 1
    set_animation 3            | 1 | animation == 3
    set_animation_of actor_2 4 | 1 | animation_of(actor_2) == 4
    nop                        | 1 | track_label == -1
    set_track start            | 2 | track_label == 1
    set_track_of actor_2 start | 2 | track_label_of(actor_2) == 5
    nop                        | 1 | life_points == 50
    nop                        | 1 | life_points_of(hero) == 40

    # Flag 70 takes the hero's things away, which are flags 0 to 27.
    set_scene_var 4 7                    | 1 | scene_var(4) == 7
    set_game_var 27 7                    | 1 | game_var(27) == 7
    set_game_var 27 7; set_game_var 70 1 | 1 | game_var(27) == 0
    set_game_var 28 7; set_game_var 70 1 | 1 | game_var(28) == 7
    nop                                  | 1 | using_item(0) == 0
    mark_item_used 0                     | 1 | using_item(0) == 1
    mark_item_used 3                     | 1 | using_item(3) == 0
    mark_item_used 0; set_game_var 70 1  | 1 | using_item(0) == 0

    nop                                  | 1 | action == 1
    set_behaviour discreet               | 2 | action == 0
    set_behaviour aggressive             | 1 | behaviour == aggressive
    next_chapter                         | 1 | chapter == 1
    nop                                  | 1 | keys == 3
    nop                                  | 1 | money == 100
    nop                                  | 1 | magic_level == 2
    nop                                  | 1 | magic_points == 30
    add_choice 20; add_choice 300; ask 5 | 1 | choice == 300
    nop                                  | 1 | cd_edition == 1
";
