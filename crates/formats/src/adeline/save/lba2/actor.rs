//! What a save keeps of an actor.

use super::width::Pointer;
use crate::adeline::wire::records;

records! {
    /// An actor of the scene. Its scripts and constants come from the scene itself.
    pub struct Actor {
        /// As scripts number it.
        pub body: u8,
        /// The shape that it last touched.
        pub ground_collision: u8,
        /// As scripts number it.
        pub animation: u16,
        /// What follows that.
        pub next_animation: u16,
        /// Where it was a tick ago.
        pub old_position: [i32; 3],
        /// Their meaning depends on the move mode.
        pub move_values: [i32; 4],
        /// The place of a wide blow, a push, or a sprite sequence.
        pub shared_values: [i32; 3],
        /// Of a wide blow.
        pub blow_size: i16,
        /// The actor that struck it, or 255.
        pub hit_by: u8,
        /// Of its own blow.
        pub hit_force: u8,
        /// Points left.
        pub life: i16,
        /// What it drops.
        pub bonus_flags: u16,
        /// For an actor with no body.
        pub sprite: i16,
        /// Of the last label in its Track.
        pub label_offset: i16,
        /// Its set of bodies and animations.
        pub entity: i32,
        /// Taken off each blow.
        pub armour: u8,
        /// The least and the greatest x, y and z.
        pub bounds: [[i16; 2]; 3],
        /// Its heading a tick ago.
        pub old_beta: i32,
        /// A change of heading under way.
        pub turn: Turn,
        /// Where its Track script is, or -1.
        pub track_offset: i16,
        /// Or a sprite's speed.
        pub turn_speed: i16,
        /// Where its Life script starts, or -1.
        pub life_offset: i16,
        /// Played while it speaks.
        pub talk_animation: u16,
        /// The actor that it stands on, or -1.
        pub carrier: i16,
        /// What steers it.
        pub move_mode: u8,
        /// The actor that it touches, or 255.
        pub actor_collision: u8,
        /// The trigger zone that it is in, or -1.
        pub zone: i16,
        /// The last that its Track passed.
        pub label: i16,
        /// Where a stopped Track goes on.
        pub remembered_label: i16,
        /// What a script can restore.
        pub remembered_life_offset: i16,
        /// As in the scene.
        pub flags: u32,
        /// Those that the engine sets.
        pub work_flags: u32,
        /// How far a door has slid.
        pub door_opening: i16,
        /// Whether it repeats, and what may interrupt it.
        pub animation_kind: u8,
        /// Of what it stands on.
        pub ground_code: u8,
        /// What a SWITCH under way has tested.
        pub switch_condition: u8,
        /// The type of the answer.
        pub switch_type: u8,
        /// The answer.
        pub switch_value: i16,
        /// The handle of a sound that it keeps playing.
        pub looping_sound: i32,
        /// Of its sounds.
        pub sound_volume: u8,
        /// Its place and its pose.
        pub figure: Figure,
    }

    /// An angle on its way to another.
    pub struct Turn {
        /// Units a second.
        pub speed: i32,
        /// What has not yet added up to a unit.
        pub remainder: i32,
        /// When it was last advanced.
        pub last_time: u32,
        /// The angle now.
        pub current: i32,
        /// Where it stops.
        pub target: i32,
    }

    /// A body in the middle of an animation.
    pub struct Figure {
        /// In the scene.
        pub position: [i32; 3],
        /// Alpha, beta and gamma.
        pub angles: [i32; 3],
        /// An entry of `BODY.HQR`, or -1.
        pub body: Pointer,
        /// The one that replaces it at the next keyframe.
        pub next_body: Pointer,
        /// An entry of `ANIM.HQR`, or -1.
        pub animation: Pointer,
        /// Where its page of textures was in memory.
        pub texture: Pointer,
        /// The same for the next body.
        pub next_texture: Pointer,
        /// Whether `from` is a pose in memory and not a keyframe.
        pub leaves_stored_pose: u32,
        /// The keyframe being left.
        pub from: FrameMark,
        /// The one being approached.
        pub to: FrameMark,
        /// The keyframe that follows the last.
        pub loop_frame: i32,
        /// Its offset in the animation.
        pub loop_offset: u32,
        /// How many keyframes there are.
        pub frames: u32,
        /// How much of the keyframe's step has been taken.
        pub step_done: [i32; 3],
        /// The same for its angles.
        pub turn_done: [i32; 3],
        /// How far it is from one keyframe to the other.
        pub blend: u32,
        /// When that was worked out.
        pub time: u32,
        /// What happened then.
        pub status: u32,
        /// The keyframe's flags for the whole actor.
        pub frame_flags: u32,
        /// How many are posed.
        pub groups: u32,
    }

    /// One end of a blend between poses.
    pub struct FrameMark {
        /// The keyframe's number.
        pub frame: i32,
        /// Its offset in the animation, or its address.
        pub offset: Pointer,
        /// When it is reached.
        pub time: u32,
        /// How many poses it has.
        pub groups: u32,
    }
}
