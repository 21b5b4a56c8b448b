//! Track commands. A wait is tried on its last tick, and on the one after.

use super::{Case, DOOR, FIGURE, Kind, cases};

pub(super) fn all() -> impl Iterator<Item = Case> {
    let of_figures = [FLOW, FIGURES, SOUNDS].into_iter();
    let of_figures = of_figures.flat_map(|table| cases(FIGURE, Kind::Track, table));
    of_figures.chain(cases(DOOR, Kind::Track, SPRITES))
}

const FLOW: &str = "
    nop; label 1; raw end; label 2         | 2   | label=1; running=false
    label 1; stop; label 2                 | 2   | label=1; running=false
    label 1; jump over; label 2; over:; wait_seconds 1 | 1   | label=1; running=true
    wait_seconds 1; label 1                | 50  | label=-1
    wait_seconds 1; label 1                | 51  | label=1
    stop_sample 1; wait_seconds 1; restart | 101 | told=stopsample(1), stopsample(1), stopsample(1)

    # An animation of 20 ticks is seen to have ended on the next. The plain wait takes one more.
    set_animation 3; wait_for_animation; label 1    | 22 | label=-1
    set_animation 3; wait_for_animation; label 1    | 23 | label=1
    set_animation 3; wait_for_animations 2; label 1 | 41 | label=-1
    set_animation 3; wait_for_animations 2; label 1 | 42 | label=1
";

/// The figure walks 20 a tick and takes 40 ticks for a quarter turn. Point 0 is 1024 ahead of it,
/// and point 1 is at heading 256.
const FIGURES: &str = "
    set_body 2                                   | 1  | body=2
    remove_body                                  | 1  | body=255
    set_animation 3                              | 1  | animation=3 frame 0
    remove_body; set_animation 3; label 1        | 3  | label=-1; running=true
    set_background 1                             | 1  | traits=0x2807
    set_background 1; set_background 0           | 1  | traits=0x807
    set_beta 300                                 | 1  | beta=300
    place_at 1                                   | 1  | at=9216,256,5120
    set_animation 1; go_to 0; label 1            | 28 | label=-1; at=7168,256,5660
    set_animation 1; go_to 0; label 1            | 29 | label=1
    go_to 1                                      | 2  | beta=6
    back_to 1                                    | 2  | beta=1018
    set_beta 512; set_animation 2; back_to 0; label 1 | 54 | label=-1; at=7168,256,5650
    set_beta 512; set_animation 2; back_to 0; label 1 | 55 | label=1
    fly_to 1; label 1                            | 1  | label=1; at=7168,256,5120
    turn_to 256; label 1                         | 21 | label=-1; beta=128
    turn_to 256; label 1                         | 41 | label=1; beta=256
    set_speed 10; turn_to 256; label 1           | 11 | label=1; beta=256
    face_hero; label 1                           | 40 | label=-1
    face_hero; label 1                           | 41 | label=1; beta=768
    turn_at_random 100; label 1                  | 50 | label=1; beta=291
    open_left 500; close; wait_for_door; label 1 | 1  | label=1; beta=0
";

const SOUNDS: &str = r#"
    play_sample 300            | 1 | told=sample 300 pitch 4096 x1 at 7168,256,5120
    loop_sample 7              | 1 | told=sample 7 pitch 4096 x0 at 7168,256,5120
    play_varied_sample 7       | 1 | told=sample 7 pitch 3969 x1 at 7168,256,5120
    stop_sample 7              | 1 | told=stopsample(7)
    set_sample_repeats 3; play_centred_sample 7; play_centred_sample 8 | 1 | told=sample 7 pitch 4096 x3 at nowhere, sample 8 pitch 4096 x1 at nowhere
    play_movie "BOAT"; label 1 | 1 | told=normal to black, movie BOAT, black to normal; label=1
"#;

/// A sprite moves by 1 on the tick that sets its speed, and then by a fiftieth of that.
const SPRITES: &str = "
    open_left 500; wait_for_door; label 1          | 6  | at=10139,256,10240; label=-1
    open_left 500; wait_for_door; label 1          | 27 | at=9740,256,10240; label=1
    open_right 500                                 | 40 | at=10740,256,10240
    open_up 500                                    | 40 | at=10240,256,9740
    open_down 500                                  | 40 | at=10240,256,10740
    open_down 500; wait_for_door; close            | 32 | at=10240,256,10639
    open_down 500; wait_for_door; close; wait_for_door; label 1 | 60 | at=10240,256,10240; label=1
    set_beta 256; set_speed 500                    | 11 | at=10341,256,10240
    set_speed 500; place_at 1                      | 5  | at=9216,256,5120
    place_at 1; go_to 3                            | 1  | beta=768
    set_speed 1000; fly_to 2; set_speed 0; label 1 | 20 | label=-1
    set_speed 1000; fly_to 2; set_speed 0; label 1 | 25 | at=10240,768,10240; label=1
    turn_to 256; face_hero; turn_at_random 9; label 1 | 1  | beta=0; label=1
";
