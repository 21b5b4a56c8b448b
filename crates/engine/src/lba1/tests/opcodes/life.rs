//! Life commands. A script runs anew on each tick.

use super::{Case, DOOR, FIGURE, Kind, cases};

pub(super) fn all() -> impl Iterator<Item = Case> {
    let of_figures = [FLOW, ACTORS, POSSESSIONS, WORDS, PICTURE, COURSE].into_iter();
    let of_figures = of_figures.flat_map(|table| cases(FIGURE, Kind::Life, table));
    of_figures.chain(cases(DOOR, Kind::Life, DOORS))
}

const FLOW: &str = "
    nop; raw end_if; raw state 1; label 1; next_chapter | 3 | chapter=3
    next_chapter; raw end; next_chapter        | 3 | chapter=1
    next_chapter; end_life; next_chapter       | 3 | chapter=1
    next_chapter; return; next_chapter         | 3 | chapter=3
    jump over; next_chapter; over:; add_fuel 1 | 1 | chapter=0; fuel=51
    if chapter < 2; next_chapter; else; add_fuel 1; end | 5 | chapter=2; fuel=53
    if chapter == 0 or chapter == 1; next_chapter; end | 5 | chapter=2

    # Each of these conditions holds twice, fails once and holds again.
    add_fuel 1; if once fuel != 53; next_chapter; end | 5 | chapter=1
    add_fuel 1; if never fuel != 53; next_chapter; end | 5 | chapter=0
    add_fuel 1; if becomes fuel != 53; next_chapter; end | 5 | chapter=2
    add_fuel 1; if still fuel != 53; next_chapter; end | 5 | chapter=1

    # An actor's own new start counts from the next tick.
    state a; set_state b; next_chapter; end; state b; add_fuel 1; end | 3 | chapter=1; fuel=52
    set_life_start b; next_chapter; return; b:; add_fuel 1 | 3 | chapter=1; fuel=52
    set_state_of actor_2 later      | 1 | scene_var.9=1
    set_life_start_of actor_2 later | 1 | scene_var.9=1

    # Its Track passes label 1, and label 2 a second later.
    set_track start; end_life  | 2  | label=1; running=true
    set_track_of actor_2 start | 1  | label=-1; 2.label=5
    if track_label == 1; pause_track; else; set_track start; end | 60 | label=1; running=false
    if track_label == 1; pause_track; resume_track; end_life; end; set_track start | 60 | label=2
";

const ACTORS: &str = "
    set_body 1                          | 1  | body=1
    set_body 9                          | 1  | body=255
    set_body_of actor_2 2               | 1  | body=0; 2.body=2
    set_animation 1                     | 12 | animation=1 frame 1; at=7168,256,5340
    set_animation_of actor_2 3          | 1  | animation=0 frame 0; 2.animation=3 frame 0
    force_animation 3                   | 12 | animation=3 frame 0
    set_behaviour discreet              | 1  | behaviour=discreet
    set_steering wander                 | 1  | steering=wander 0
    set_steering follow actor_2         | 1  | steering=follow 2
    set_steering_of actor_2 follow self | 1  | steering=none 0; 2.steering=follow 1
    set_beta 300                        | 1  | beta=300
    place_at 1                          | 1  | at=9216,256,5120

    # Its traits are 0x807 at first.
    set_falling 0                                | 1 | traits=0x7
    set_falling 0; set_falling 1                 | 1 | traits=0x807
    set_actor_collision 0                        | 1 | traits=0x806
    set_brick_collision 0                        | 1 | traits=0x805
    set_brick_collision 2                        | 1 | traits=0x827
    set_brick_collision 2; set_brick_collision 1 | 1 | traits=0x807
    set_invisible 1                              | 1 | traits=0xa07

    set_life_points_of actor_2 7    | 1 | 2.life=7
    subtract_life_points_of hero 15 | 1 | 0.life=25
    subtract_life_points_of hero 99 | 1 | 0.life=0
    hit actor_2 7                   | 1 | 2.life=43; sprites=star
    hit actor_2 0                   | 1 | 2.life=50; 2.animation=5 frame 0
    kill actor_2                    | 1 | 2.life=0; 2.dead=true; told=
    die; next_chapter               | 3 | life=0; dead=true; chapter=1; sprites=
    set_penguin actor_2             | 1 | 2.life=50; 2.dead=true; penguin=2
    give_bonus 0                    | 1 | sprites=sprite(6); spent=false
    give_bonus 1                    | 2 | sprites=sprite(6), sprite(6); spent=true
    explode actor_2                 | 1 | sprites=sprite(97); extras=7243,235,7297
";

const DOORS: &str = "
    place_door_left 300  | 2 | at=9940,256,10240; beta=768
    place_door_right 300 | 2 | at=10540,256,10240; beta=256
    place_door_up 300    | 2 | at=10240,256,9940; beta=512
    place_door_down 300  | 2 | at=10240,256,10540; beta=0
";

/// The hero has the holomap, 40 life, 100 money, 50 fuel, 3 keys and 30 magic at level 2.
const POSSESSIONS: &str = "
    set_scene_var 4 7                    | 1 | scene_var.4=7; game_var.4=0
    set_game_var 4 7                     | 1 | scene_var.4=0; game_var.4=7
    use_key                              | 1 | keys=2; signs=sprite 6
    use_key                              | 4 | keys=0
    spend_money 30                       | 1 | money=70; signs=sprite 3, 100 to 70
    spend_money 300                      | 1 | money=0
    add_fuel 60                          | 1 | fuel=100
    spend_fuel 20                        | 1 | fuel=30
    spend_fuel 60                        | 1 | fuel=0
    set_magic_level 3                    | 1 | magic=60 at level 3
    spend_magic 20                       | 1 | magic=10 at level 2
    spend_magic 31                       | 1 | magic=0 at level 2
    refill                               | 1 | magic=40 at level 2; 0.life=50
    add_clover_box                       | 1 | clovers=2 of 3
    add_clover_box                       | 9 | clovers=2 of 10
    mark_item_used 23; mark_item_used 24 | 1 | used.23=1; used.24=0
    set_map_mark 5                       | 1 | mark.5=129; signs=item 0
    set_map_mark 5; clear_map_mark 5     | 1 | mark.5=64
";

const WORDS: &str = "
    say 300                                  | 1 | told=say 300 in 9 bubble
    say_as actor_2 8                         | 1 | told=say 8 in 7 bubble
    say_large 8                              | 1 | told=say 8 in 9 large bubble
    hide_bubbles; say 1; show_bubbles; say 2 | 1 | told=say 1 in 9, say 2 in 9 bubble
    add_choice 20; add_choice 21; ask 5      | 1 | told=ask 5 in 9 bubble [20, 21]
    add_choice 2; ask_as actor_2 5           | 2 | told=ask 5 in 7 bubble [2], ask 5 in 7 bubble [2]
    call_out 8                               | 1 | told=aside(8); signs=8 over 1
    call_out_as actor_2 8                    | 1 | told=aside(8); signs=8 over 2
    show_item 3                              | 1 | told=found 3; game_var.3=0; camera=0 [10, 2, 10]
    show_sendell                             | 1 | told=normal to black, page 25 6 in 15 large; tint=normal
    play_music 12                            | 1 | told=music(12)
    play_cd_track 3                          | 1 | told=cdtrack(3)
    stop_midi                                | 1 | told=stopmidi
";

const PICTURE: &str = "
    follow_with_camera actor_2                    | 1 | camera=2 [14, 2, 14]
    show_fragment 0                               | 1 | fragment=1
    show_fragment 0; hide_fragment                | 1 | fragment=0
    set_zoom 1                                    | 2 | zoomed=true; told=normal to black, black to normal
    set_zoom 1; set_zoom 0                        | 1 | zoomed=false
    use_dark_palette                              | 1 | tint=dark; told=
    use_dark_palette; use_normal_palette          | 1 | tint=normal
    fade_normal_to_red                            | 1 | tint=red; told=normal to red
    fade_normal_to_alarm                          | 1 | tint=alarm; told=normal to alarm
    fade_alarm_to_red                             | 1 | tint=red; told=alarm to red
    fade_alarm_to_normal                          | 1 | tint=normal; told=alarm to normal
    fade_red_to_normal                            | 1 | tint=normal; told=red to normal
    fade_red_to_alarm                             | 1 | tint=alarm; told=red to alarm
    use_perspective_view                          | 1 | perspective=true; light=[896, 950]; credits=[] of bank 1
    use_perspective_view; use_isometric_view      | 1 | perspective=false
    print_credit 4; print_credit 0                | 1 | credits=[4, 0] of bank 3
    print_credit 4; clear_credits; print_credit 5 | 1 | credits=[5] of bank 3
";

const COURSE: &str = r#"
    change_scene 1; next_chapter   | 1 | scene=0; chapter=1
    change_scene 1                 | 2 | scene=1; keys=0
    show_journey 4                 | 2 | told=
    show_journey 4; change_scene 1 | 2 | told=stopsamples, normal to black, journey(4), [save,1,40,2,2], black to normal
    play_movie "BOAT"              | 1 | told=stopsamples, normal to black, movie BOAT, black to normal
    set_zoom 1; play_movie "BOAT"  | 1 | zoomed=false
    play_movie "BOAT"; show_item 3 | 1 | told=stopsamples, normal to black, movie BOAT, black to normal, found 3
    game_over; next_chapter        | 1 | 0.life=0; clovers=0 of 2; chapter=0
    win_game; next_chapter         | 1 | told=[save,113,50,0,2], won; magic=80 at level 2; chapter=0
    quit; next_chapter             | 1 | told=closed; chapter=0
"#;
