//! How the scene is being shown.

use crate::adeline::wire::records;

records! {
    /// The view outdoors.
    pub struct Camera {
        /// From its target.
        pub distance: i32,
        /// Alpha, beta and gamma.
        pub angles: [i32; 3],
        /// How far the player has turned it.
        pub added_beta: i32,
        /// What it looks at.
        pub target: [i32; 3],
    }

    /// The black bars of a cut scene.
    pub struct Cinema {
        /// Whether they are wanted.
        pub mode: u8,
        /// When they began to move.
        pub start_time: u32,
        /// In pixels.
        pub height: i32,
        /// What it was at that time.
        pub start_height: i32,
        /// How long they take.
        pub duration: i32,
        /// The first and last rows between them.
        pub window: [i32; 2],
    }
}
