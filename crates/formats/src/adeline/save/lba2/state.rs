//! Everything that a save restores.

use super::actor::Actor;
use super::transient::{Extra, Flow, Overlay};
use super::view::{Camera, Cinema};
use crate::adeline::wire::records;

records! {
    /// The game at one moment.
    pub struct State {
        /// What holds in any edition of the scenes.
        pub progress: Progress,
        /// Of the scene. The game uses what follows only if it still has the same one.
        pub checksum: u32,
        /// What the hero is in the middle of.
        pub play: Play,
        /// Where each dart lies.
        pub darts: [Dart; 3],
        /// The scene's actors, the hero first.
        pub actors: Vec<Actor> as u32,
        /// How many places of its scripts the scene says can change.
        pub patch_count: u32,
        /// What those places hold now.
        pub patches: Vec<u8> as u32,
        /// Things thrown or dropped.
        pub extras: Vec<Extra> as u8,
        /// Values 1, 2, 3 and 7 of each zone, which scripts change.
        pub zones: Vec<[i32; 4]> as u32,
        /// What is shown over the picture.
        pub overlays: Vec<Overlay> as u8,
        /// Bursts of particles.
        pub flows: Vec<Flow> as u8,
        /// The view outdoors.
        pub camera: Camera,
        /// The black bars of a cut scene.
        pub cinema: Cinema,
        /// Whether textures move.
        pub animates_textures: u8,
        /// For the next sound that a script plays.
        pub sound_pitch_spread: i32,
        /// For the same.
        pub sound_pitch: i32,
        /// For the same.
        pub sound_volume: i32,
        /// Which buggy is in use, and whether it is driven.
        pub buggy: u8,
        /// Where they stand.
        pub buggies: [Buggy; 2],
        /// The plans on the magic slate, or -1.
        pub slate_pages: [i8; 5],
        /// The one shown.
        pub slate_page: u8,
        /// How many there are.
        pub slate_page_count: u8,
        /// Which distance of the camera the player chose.
        pub view: i32,
    }

    /// The story so far.
    pub struct Progress {
        /// The variables of scripts, the inventory first.
        pub game_variables: [i16; 256],
        /// Those that last for one scene.
        pub scene_variables: [u8; 80],
        /// 0 normal, 1 athletic, 2 aggressive, 3 discreet; then vehicles and suits.
        pub behaviour: u8,
        /// In kashes.
        pub money: u16,
        /// The other planet's money.
        pub zlitos: u16,
        /// 0 to 4.
        pub magic_level: u8,
        /// Up to 20 a level.
        pub magic_points: u8,
        /// Small keys.
        pub keys: u8,
        /// Room for clovers.
        pub clover_boxes: u16,
        /// Where the hero entered the scene.
        pub start: [i32; 3],
        /// The centre of the view indoors.
        pub camera_cell: [i32; 3],
        /// An item's number.
        pub weapon: u8,
        /// In milliseconds.
        pub clock: u32,
        /// Whom the camera follows.
        pub followed_actor: u8,
        /// What a script can restore.
        pub remembered_behaviour: u8,
        /// The body that goes with it.
        pub remembered_body: u8,
        /// The marks of 50 goals and 255 scenes.
        pub holomap: [u8; 305],
        /// The state of each item.
        pub inventory: [Item; 40],
    }

    /// One place of the inventory.
    pub struct Item {
        /// Its charge.
        pub magic: i32,
        /// Whether it has been used, and the like.
        pub flags: u32,
        /// Which of its models is shown.
        pub variant: i16,
    }

    /// The controls, and actions under way.
    pub struct Play {
        /// The action keys of the last tick.
        pub last_fire: u32,
        /// Its direction keys.
        pub last_directions: u32,
        /// All of its controls.
        pub last_input: u32,
        /// Whether a direction was being obeyed.
        pub was_steering: u32,
        /// Whether a speaker is marked.
        pub shows_speech_marks: u8,
        /// Whether the key for talking and searching is down.
        pub is_acting: u8,
        /// The item just picked, or -1.
        pub used_item: i32,
        /// The extra that is the magic ball, or -1.
        pub ball: i32,
        /// How it flies.
        pub ball_kind: u8,
        /// How many are left.
        pub ball_bounces: u8,
        /// What it is doing.
        pub ball_flags: u32,
        /// Whether he is on a ladder.
        pub is_climbing: u8,
        /// The height that he is falling from.
        pub fall_start: i32,
        /// Whether a zone holds the view.
        pub in_camera_zone: u8,
        /// The inventory's cursor.
        pub selected_item: i32,
        /// The extra that the horn made.
        pub horn_extra: i32,
        /// Whether the penguin is walking.
        pub penguin_active: u8,
        /// Where the ladder's zone was in memory.
        pub ladder_address: u32,
    }

    /// A dart that can be picked up again.
    pub struct Dart {
        /// Where it lies.
        pub position: [i32; 3],
        /// Its tilt.
        pub alpha: i32,
        /// Its heading.
        pub beta: i32,
        /// The scene that it is in.
        pub scene: i32,
        /// Whether the hero has it.
        pub flags: u32,
    }

    /// The car.
    pub struct Buggy {
        /// Where it stands.
        pub position: [i32; 3],
        /// The scene that it is in.
        pub scene: i32,
        /// Its heading.
        pub beta: i32,
        /// Its pitch.
        pub alpha: i32,
        /// Its roll.
        pub gamma: i32,
        /// The angle, x, y and z of each.
        pub wheels: [[i32; 4]; 4],
        /// The angle of the front wheels.
        pub steering: i32,
        /// How its speed changes.
        pub acceleration: i32,
        /// How its heading changes.
        pub turn_speed: i32,
        /// Forwards.
        pub speed: i32,
        /// When it last moved.
        pub last_time: u32,
    }
}
