//! What a game asks of the mixer. Nothing comes back, so a game never depends on a sound device.

use std::sync::Arc;

use vestige_asset::{Playing, Song, Sound};

use crate::Instruments;

/// Sounds that share a volume, and are stopped together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Group {
    /// Samples, and the soundtracks of movies.
    Effects,
    /// Speech.
    Voices,
}

/// A sound to be played.
#[derive(Clone)]
pub struct Sample {
    /// What it is mixed with.
    pub group: Group,
    /// What [`Cue::Stop`] knows it by.
    pub number: u32,
    /// The recording.
    pub sound: Sound,
    /// Its pitch, repeats and stereo position.
    pub playing: Playing,
}

/// A piece of music.
#[derive(Clone)]
pub enum Tune {
    /// Notes, and what to play them on.
    Song(Arc<Song>, Instruments),
    /// A CD track or a re-release's file.
    Recording(Sound),
}

/// An order to the mixer.
#[derive(Clone)]
pub enum Cue {
    /// Starts a sound.
    Play(Sample),
    /// Starts a sound unless it is playing for this source, and else only sets its volumes. With
    /// none it stops.
    Sustain(Sample, Option<u8>),
    /// Gives an effect that loops without end another pitch, from where it has come to.
    Bend(u32, u16),
    /// Stops every playing of a sound.
    Stop(Group, u32),
    /// Stops a whole group.
    StopAll(Group),
    /// Replaces the music, unless the tune of this number is still playing.
    Music {
        /// Tells tunes apart.
        number: u32,
        /// The music.
        tune: Tune,
        /// Whether it starts again at its end.
        repeats: bool,
    },
    /// Brings the music down to silence in a second, under whatever starts next.
    FadeMusic,
    /// Ends the music at once.
    StopMusic,
    /// Sets the music aside where it is, so that there is silence or another tune meanwhile.
    ShelveMusic,
    /// Goes on with the music that was set aside, in place of any other.
    ResumeMusic,
    /// Halves the music under speech, or brings it back.
    Duck(bool),
    /// Forgets all but the music that is playing.
    Hush,
    /// Holds all sounds but the music where they are, or lets them go on.
    Hold(bool),
}

/// The player's volumes, each from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Levels {
    /// Of everything, on the left and on the right.
    pub sides: [f32; 2],
    /// Of tunes.
    pub music: f32,
    /// See [`Group::Effects`].
    pub effects: f32,
    /// See [`Group::Voices`].
    pub voices: f32,
}

impl Levels {
    /// Nothing turned down.
    pub const FULL: Self = Self { sides: [1.0; 2], music: 1.0, effects: 1.0, voices: 1.0 };
}
