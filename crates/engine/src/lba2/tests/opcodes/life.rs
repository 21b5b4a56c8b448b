//! Life commands. A script runs anew on each tick.

use super::{Case, DOOR, FIGURE, FLAME, Kind, cases};

pub(super) fn all() -> impl Iterator<Item = Case> {
    let tables = [FLOW, TRACKS, ACTORS, THE_DEAD, VARIABLES, POSSESSIONS, SCENE, SHOWS, SOUNDS];
    let of_figures = tables.into_iter().flat_map(|table| cases(FIGURE, Kind::Life, table));
    of_figures.chain(cases(DOOR, Kind::Life, DOORS)).chain(cases(FLAME, Kind::Life, SEQUENCES))
}

const FLOW: &str = "
    nop; raw end_if; raw state 1; remark; watch; trace; trace_of; popcorn; next_chapter | 3 | chapter=3
    add_fuel 1; spend_fuel 1; end_saying; end_saying_as actor_3; next_chapter | 1 | chapter=1; told=
    next_chapter; raw end; next_chapter        | 3 | chapter=1
    next_chapter; end_life; next_chapter       | 3 | chapter=1
    next_chapter; return; next_chapter         | 3 | chapter=3
    jump over; next_chapter; over:; use_key    | 1 | chapter=0; keys=2
    if chapter < 2; next_chapter; else; use_key; end      | 4 | chapter=2; keys=1
    if chapter == 0 or chapter == 1; next_chapter; end    | 5 | chapter=2
    if chapter < 3 and keys > 1; next_chapter; use_key; end | 5 | chapter=2

    # Each of these conditions holds twice, fails once and holds again.
    next_chapter; if once chapter != 3; use_key; end    | 5 | keys=2
    next_chapter; if never chapter != 3; use_key; end   | 5 | keys=3
    next_chapter; if becomes chapter != 3; use_key; end | 5 | keys=1
    next_chapter; if still chapter != 3; use_key; end   | 5 | keys=2

    # A case's constant is as wide as the answer to its switch.
    switch chapter; case 0 or 1; use_key; break; case 2; spend_magic 1; break; default; spend_magic 10; end; next_chapter | 4 | keys=1; magic=19 at level 2
    switch money; case > 300; use_key; break; case 100; next_chapter; break; end | 1 | keys=3; chapter=1
    switch chapter; case 0; next_chapter; case 1; use_key; end | 1 | chapter=1; keys=3

    state a; set_state b; next_chapter; end; state b; use_key; end | 3 | chapter=1; keys=1
    state a; save_state; set_state b; next_chapter; end; state b; restore_state; end | 5 | chapter=3
    set_state_of actor_3 later; end_life | 3 | scene_var.9=3
    if chapter == 0; save_state_of actor_3; set_state_of actor_3 later; else; restore_state_of actor_3; end; next_chapter | 3 | scene_var.9=1
";

/// The figure's Track passes label 1, and label 2 after 63 ticks. That of actor 3 has 5 and 6.
const TRACKS: &str = "
    set_track start; end_life            | 1   | label=1; running=true
    set_track start; end_life            | 65  | label=2
    set_track start                      | 100 | label=1
    set_track_of actor_3 start           | 100 | 3.label=5
    set_track start; pause_track         | 1   | label=1; running=false
    set_track start; pause_track; resume_track; end_life | 65 | label=2
    set_track_of actor_3 start; pause_track_of actor_3   | 1  | 3.running=false
    set_track_of actor_3 start; pause_track_of actor_3; resume_track_of actor_3; end_life | 65 | 3.label=6
    set_game_var 50 9; store_track_label 50  | 1 | game_var.50=0
    set_track start; store_track_label 50    | 1 | game_var.50=1
    set_game_var 50 2; set_track_from_var 50 | 1 | label=2; running=true
    set_track start; set_game_var 50 7; set_track_from_var 50 | 1 | label=1; running=false
";

const ACTORS: &str = "
    set_body 1; remove_body             | 1  | body=255
    remove_body; set_body 2             | 1  | body=2
    set_body_of actor_3 255             | 1  | body=0; 3.body=255
    set_animation 1                     | 12 | animation=1 frame 1; at=7424,256,5596
    set_animation_of actor_3 3          | 1  | animation=0 frame 1; 3.animation=3 frame 0
    force_animation 3                   | 12 | animation=3 frame 1
    set_animation 3; set_keyframe 0     | 1  | animation=3 frame 1
    set_talking_animation 300           | 1  | talking=300
    set_steering follow actor_3         | 1  | steering=follow 3
    set_steering_of actor_3 follow self | 1  | steering=none 0; 3.steering=follow 2
    set_beta 300                        | 1  | beta=300
    set_beta 3000; turn_about           | 1  | beta=952
    place_at 1                          | 1  | at=9472,256,5376
    place_beside actor_3 self           | 1  | 3.at=8024,256,5376
    set_armour 9; set_armour_of actor_3 4 | 1 | armour=9; 3.armour=4
    set_up_buggy 1                      | 1  | buggy=2

    # Its traits are 0x807 at first.
    set_falling 0                       | 1 | traits=0x7
    set_falling 0; set_falling 1        | 1 | traits=0x807
    set_falling 3                       | 1 | traits=0x807
    if once chapter == 0; place_at 3; else; set_falling 2; end | 3 | traits=0x7; falling=false
    set_actor_collision 0               | 1 | traits=0x806
    set_brick_collision 2               | 1 | traits=0x827
    set_invisible 1                     | 1 | traits=0xa07
    set_background 1                    | 1 | traits=0x2807
    set_shadow_of actor_3 0             | 1 | 3.traits=0x1807
    set_steadfast 1; hit self 9         | 1 | traits=0x20807; life=50

    set_behaviour discreet                          | 1 | behaviour=discreet
    set_behaviour athletic; save_hero; set_behaviour horn; restore_hero | 1 | behaviour=athletic; weapon=1
    set_behaviour discreet; press_action; if action == 1; next_chapter; end | 3 | chapter=3
    set_life_points_of actor_3 7                    | 1 | 3.life=7
    add_life_points_of hero 99                      | 1 | 0.life=255
    subtract_life_points_of hero 15                 | 1 | 0.life=185
    set_armour_of actor_3 2; hit actor_3 7          | 1 | 3.life=45; sprites=32768
    give_bonus 1                                    | 1 | sprites=6; spent=false
    give_bonus 0                                    | 2 | sprites=6, 6; spent=true
";

const THE_DEAD: &str = "
    kill actor_3                                 | 1 | 3.life=0; 3.dead=true; told=
    die; next_chapter                            | 3 | life=0; dead=true; chapter=0; sprites=
    kill actor_3; set_life_points_of actor_3 9   | 1 | 3.life=9; 3.dead=false; 3.body=0
    kill actor_3; add_life_points_of actor_3 9   | 1 | 3.life=9; 3.dead=false
    kill actor_3; say_as actor_3 1; set_armour_of actor_3 4; set_track_of actor_3 start | 1 | told=; 3.armour=0; 3.running=false

    # The hero's number is then run as a command, which is the one that ends a script.
    kill actor_3; set_steering_of actor_3 follow hero; next_chapter | 2 | 3.steering=none 0; chapter=0
    kill actor_3; set_steering_of actor_3 track; next_chapter       | 2 | 3.steering=none 0; chapter=2
";

const DOORS: &str = "
    place_door_left 300  | 2 | at=10196,256,10496; beta=3072
    place_door_right 300 | 2 | at=10796,256,10496; beta=1024
    place_door_up 300    | 2 | at=10496,256,10196; beta=2048
    place_door_down 300  | 2 | at=10496,256,10796; beta=0
    set_sprite 120; set_sequence_frame 1; set_keyframe 1 | 1 | sprite=120
";

const SEQUENCES: &str = "
    set_sequence_frame 2 | 1 | sprite=6
    set_sequence_frame 9 | 1 | sprite=7
";

const VARIABLES: &str = "
    set_scene_var 4 7                                  | 1 | scene_var.4=7; game_var.4=0
    add_to_scene_var 4 100                             | 3 | scene_var.4=255
    set_scene_var 4 7; subtract_from_scene_var 4 9     | 1 | scene_var.4=0
    set_game_var 50 -300                               | 1 | game_var.50=-300
    add_to_game_var 50 20000                           | 2 | game_var.50=32767
    subtract_from_game_var 50 20000                    | 2 | game_var.50=-32768
    add_to_game_var 50 -20000                          | 2 | game_var.50=25536
    add_to_game_var 8 40                               | 1 | purses=[100, 40]
";

/// The hero has the holomap, the slate, 100 kashes, 7 zlitos, 3 keys and 30 magic at level 2.
const POSSESSIONS: &str = "
    use_key                        | 1 | keys=2; signs=sprite 6, 3 to 2
    use_key                        | 4 | keys=0
    spend_money 30                 | 1 | purses=[70, 7]; signs=sprite 18, 100 to 70
    spend_money 300                | 1 | purses=[0, 7]
    add_money 950                  | 1 | purses=[999, 7]; signs=sprite 18
    set_magic_level 3              | 1 | magic=60 at level 3
    spend_magic 31                 | 1 | magic=0 at level 2
    refill                         | 1 | magic=40 at level 2; 0.life=255; charge.22=50
    set_game_var 22 1; refill      | 1 | charge.22=100
    add_clover_box                 | 9 | clovers=1 of 10
    mark_item_used 2; mark_item_used 40 | 1 | usage.2=3; usage.39=0
    set_item_model 23 1            | 1 | model.23=46
    add_to_slate 4; add_to_slate 9; add_to_slate 4 | 1 | slate=[4, 9] at 0; signs=model(28)
    set_game_var 28 0; add_to_slate 4 | 1 | slate=[] at 0
    set_map_mark 5                 | 1 | mark.5=1; signs=model(0)
    clear_map_mark 5; set_map_mark 5 | 1 | mark.5=2; signs=
    show_item 2                    | 1 | told=found 2; game_var.2=3; weapon=2; camera=0 [10, 2, 10]
    set_item_model 23 1; show_item 23 | 1 | weapon=1
";

const SCENE: &str = "
    set_exit_zone 1 1                            | 1 | on.2=true; on.3=false
    set_camera_zone 1 1                          | 1 | on.3=true
    set_fragment_zone 1 1                        | 1 | fragment=1
    set_fragment_zone 1 1; set_fragment_zone 1 0 | 1 | fragment=0
    set_ladder_zone 1 1; set_conveyor_zone 2 1   | 1 | on.5=true; on.6=false
    set_damage_zone 1 9; set_rail_zone 1 1       | 1 | force.7=9; on.8=true
    flow_at_point 1 0                            | 1 | flows=9472,256,5376
    flow_at_actor actor_3 0                      | 1 | flows=7401,326,7399
    impact_at_point 1 0                          | 1 | extras=9472,256,5376
    impact_at_actor actor_3 0 100                | 1 | extras=7424,356,7424
    change_scene 1; next_chapter                 | 1 | scene=0; chapter=1
    change_scene 1                               | 2 | scene=1; keys=0; model.8=8
    change_scene 2                               | 2 | model.8=43
    game_over; next_chapter                      | 1 | 0.life=0; clovers=0 of 2; chapter=0
    win_game; next_chapter                       | 1 | told=won; chapter=0
    quit; next_chapter                           | 1 | told=closed; chapter=0
";

const SHOWS: &str = r#"
    say 3; say 300; say_more 4                 | 1 | told=say 3 by 2 in 9 bubble, say 4 by 2 in 9 bubble
    set_bubbles 0; say_as actor_3 8; say_more_as actor_3 9 | 1 | told=say 8 by 3 in 7, say 9 by 3 in 7
    say_as_zoe 8                               | 1 | told=say 8 by 0 in 4 bubble
    say 20                                     | 1 | told=aside(20); signs=20 over 2
    say 20; say 1                              | 1 | signs=
    add_choice 10; add_choice 11; ask 5        | 1 | told=ask 5 by 2 in 9 bubble [10, 11]
    add_choice 2; ask_as actor_3 5             | 2 | told=ask 5 by 3 in 7 bubble [2], ask 5 by 3 in 7 bubble [2]
    show_picture 7 1                           | 1 | told=scene to black, picture 7 1 [], black to scene
    say_over_picture 7 0 actor_3 8             | 1 | told=scene to black, picture 7 0 [8 by 3 in 7 bubble], black to scene
    play_movie "second.acf"; show_item 3       | 1 | told=scene to black, movie second.acf, black to scene, found 3; game_var.235=2
    follow_with_camera actor_3                 | 1 | camera=3 [14, 2, 14]
    centre_camera 1                            | 1 | camera=0 [15, 1, 10]
    set_game_var 249 1; set_letterbox 1        | 1 | letterbox=1; game_var.249=0
    animate_textures 1                         | 1 | textures=true
    lightning 5; rain 5                        | 1 | signs=lightning, shower
    set_palette 0                              | 1 | tint=plain
    fade_to_palette 3                          | 2 | tint=black
    fade_to_palette 4                          | 1 | tint=scene
"#;

const SOUNDS: &str = "
    play_sample 300                   | 1 | told=sample 300 pitch 4096 x1 at 7424,256,5376
    play_varied_sample 7              | 1 | told=sample 7 pitch 2048 x1 at 7424,256,5376
    repeat_sample 7 3                 | 1 | told=sample 7 pitch 4096 x3 at 7424,256,5376
    play_tuned_sample 7 0 50 3000     | 1 | told=sample 7 pitch 3000 x1 at 7424,256,5376
    tune_sample 0 50 0; loop_sample 7 | 1 | hum=some((7, 50))
    loop_sample 7; stop_sample 7      | 1 | hum=none; told=stopsample(7)
    play_music 12                     | 1 | told=jingle(12)
";
