//! The short-lived things of a scene.

use super::width::{Alignment, Pointer};
use crate::adeline::wire::records;

records! {
    /// Something thrown or dropped.
    pub struct Extra {
        /// Where it is.
        pub position: [i32; 3],
        /// Where it started, or the state of a homing flight.
        pub origin: [i32; 3],
        /// Its meaning depends on the flags.
        pub value: i32,
        /// Only in wide saves.
        pub first_gap: Alignment,
        /// Where its body was in memory.
        pub body_address: Pointer,
        /// Its picture, or a code for a shape or a body.
        pub sprite: i16,
        /// At the start.
        pub velocity: [i16; 3],
        /// How it moves and what stops it.
        pub flags: u32,
        /// When it started.
        pub start_time: u32,
        /// For one that is a model.
        pub body: i16,
        /// Its heading.
        pub beta: i16,
        /// How long it lasts.
        pub lifetime: i16,
        /// What a bonus is worth.
        pub amount: i16,
        /// How fast it falls.
        pub weight: u8,
        /// The harm that it does.
        pub hit_force: u8,
        /// The actor that threw it.
        pub owner: u8,
        /// Its force once it has been knocked back.
        pub returned_force: u8,
        /// The effect when it lands, or -1.
        pub impact: i32,
        /// Its size.
        pub scale: i32,
        /// Only in wide saves.
        pub last_gap: Alignment,
    }

    /// A number, sprite or text over the picture.
    pub struct Overlay {
        /// What is shown.
        pub subject: i16,
        /// Where.
        pub position: [i16; 2],
        /// Which of those it is.
        pub kind: i16,
        /// Its meaning depends on the kind.
        pub value: i16,
        /// What it follows.
        pub movement: i16,
        /// When it goes.
        pub end_time: u32,
    }

    /// A burst of particles.
    pub struct Flow {
        /// Whether it waits for its place.
        pub flags: u32,
        /// The actor that it comes from.
        pub owner: i32,
        /// The point of that actor's body.
        pub point: i32,
        /// How many dots it began with.
        pub dot_count: i32,
        /// Where it starts.
        pub origin: [i32; 3],
        /// Dots end when they leave this box.
        pub box_min: [i32; 3],
        /// Its other corner.
        pub box_max: [i32; 3],
        /// When it began.
        pub start_time: u32,
        /// Where its dots were in memory.
        pub dots_address: Pointer,
        /// Those still alive.
        pub dots: Vec<Dot> as u8,
    }

    /// A particle.
    pub struct Dot {
        /// Where it is.
        pub position: [i32; 3],
        /// At the start.
        pub velocity: [i32; 3],
        /// Before it starts.
        pub delay: i32,
        /// How fast it falls.
        pub weight: i32,
        /// A palette index.
        pub colour: i32,
        /// Whether it waits or flies.
        pub mode: i32,
    }
}
