//! Track commands. A wait is tried on its last tick, and on the one after.

use super::{Case, DOOR, FIGURE, FLAME, Kind, cases};

pub(super) fn all() -> impl Iterator<Item = Case> {
    let tables =
        [(FIGURE, FLOW), (FIGURE, FIGURES), (FIGURE, SOUNDS), (DOOR, SPRITES), (FLAME, SEQUENCES)];
    tables.into_iter().flat_map(|(actor, table)| cases(actor, Kind::Track, table))
}

const FLOW: &str = "
    nop; remark; begin_loop; show_timer; label 1; raw end; label 2 | 2 | label=1; running=false
    label 1; stop; label 2                             | 2  | label=1; running=false
    label 1; jump over; label 2; over:; wait_seconds 1 | 1  | label=1; running=true
    again:; stop_sample 1; loop 2 again; label 1       | 1  | told=stopsample(1), stopsample(1); label=1
    wait_seconds 1; label 1                            | 63 | label=-1
    wait_seconds 1; label 1                            | 64 | label=1
    wait_tenths 2; label 1                             | 13 | label=-1
    wait_tenths 2; label 1                             | 14 | label=1
    wait_random_seconds 2; label 1                     | 63 | label=-1
    wait_random_tenths 10; label 1                     | 19 | label=-1
    wait_random_tenths 10; label 1                     | 20 | label=1
    set_animation 3; wait_for_animation; label 1       | 22 | label=-1
    set_animation 3; wait_for_animation; label 1       | 23 | label=1
    set_animation 3; wait_for_animations 2; label 1    | 42 | label=1
";

/// The figure walks 20 a tick and takes 50 ticks for a quarter turn. Point 0 is 1024 ahead of it,
/// and point 1 is at heading 1024.
const FIGURES: &str = "
    remove_body; set_body 2                | 1  | body=2
    set_animation 3; set_keyframe 0        | 1  | animation=3 frame 1
    set_background 1                       | 1  | traits=0x2807
    set_beta 300                           | 1  | beta=300
    place_at 1                             | 1  | at=9472,256,5376
    set_animation 1; go_to 0; label 1      | 28 | label=-1
    set_animation 1; go_to 0; label 1      | 29 | label=1
    go_to 1                                | 2  | beta=20
    back_to 1                              | 2  | beta=4077
    fly_to 1; label 1                      | 1  | label=1; at=7424,256,5376
    turn_to 1024; label 1                  | 26 | label=-1; beta=512
    turn_to 1024; label 1                  | 51 | label=1; beta=1024
    set_speed 10; turn_to 1024; label 1    | 14 | label=1; speed=5120
    face_hero; label 1                     | 52 | label=1; beta=3072
    turn_at_random 100; label 1            | 9  | label=1; beta=86
    set_sprite 120; play_sequence 9; wait_for_sequence_frame 1; label 1 | 1 | label=1
";

const SOUNDS: &str = r#"
    set_sample_pitch 3000; set_sample_spread 9; play_sample 7; play_varied_sample 8 | 1 | told=sample 7 pitch 3000 x1 at 7424,256,5376, sample 8 pitch 2048 x1 at 7424,256,5376
    set_sample_volume 20; loop_sample 7 | 1 | hum=some((7, 20))
    set_sample_repeats 3; play_centred_sample 7; play_centred_sample 8 | 1 | told=sample 7 pitch 4096 x3 at nowhere, sample 8 pitch 4096 x1 at nowhere
    play_movie "FIRST"; label 1 | 1 | told=scene to black, movie FIRST, black to scene; label=1; game_var.235=1
"#;

/// A door moves 16 a tick.
const SPRITES: &str = "
    open_left 500; wait_for_door; label 1          | 6  | at=10416,256,10496; label=-1
    open_right 500; wait_for_door; label 1         | 40 | at=10996,256,10496; label=1
    open_up 500                                    | 40 | at=10496,256,9996
    open_down 500; wait_for_door; close; wait_for_door; label 1 | 80 | at=10496,256,10496; label=1
    set_speed 1000; fly_to 2; set_speed 0; label 1 | 20 | label=-1
    set_speed 1000; fly_to 2; set_speed 0; label 1 | 35 | at=10496,768,10496; label=1
    turn_to 256; face_hero; turn_at_random 9; label 1 | 1 | beta=0; label=1
";

/// At 10 pictures a second, each lasts for 6 or 7 ticks.
const SEQUENCES: &str = "
    set_sequence_frame 2                                    | 9  | sprite=6
    play_sequence 10                                        | 9  | sprite=5
    set_sequence_start 3; set_sequence_end 0; play_sequence 10 | 9 | sprite=6
    play_sequence 10; wait_for_sequence; label 1            | 20 | label=-1
    play_sequence 10; wait_for_sequence; label 1            | 21 | label=1
    play_sequence 10; wait_for_sequence_frame 2; stop_sequence; wait_for_sequence; label 1 | 40 | sprite=6; label=1
";
