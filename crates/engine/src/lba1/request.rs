//! What LBA1 waits for.

use super::Lba1;
use super::actor::ActorId;
use super::display::Tint;
use super::progress::Item;
use crate::sim;
pub(crate) use crate::sim::Ending;
use crate::sim::talk::Words;

pub(crate) type Answer = sim::Answer<Lba1>;

/// Something that must be shown before the game goes on. [`Answer::Done`] suits them all.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Request {
    /// A dialogue box over the scene.
    Dialogue(Dialogue),
    /// A dialogue box, and then a menu. Takes [`Answer::Choice`].
    Question {
        /// What is asked.
        dialogue: Dialogue,
        /// The texts to choose from, in the same bank. The hero speaks the one that is chosen.
        answers: Vec<i16>,
    },
    /// A picture that fades in from black and out again, with a text that is always written out.
    Page {
        /// Its entry in `RESS.HQR`. Its palette is the next.
        picture: usize,
        /// Shown with no box behind it.
        dialogue: Dialogue,
    },
    /// The hero holds up an item. The camera is on him.
    FoundItem(Item),
    /// Takes [`Answer::Item`].
    Inventory,
    /// Stays open while its button or a behaviour's is held. Takes [`Answer::Behaviour`].
    BehaviourPanel,
    /// The globe. It is to leave the screen black.
    Holomap,
    /// This journey across the globe, from black to black.
    Journey(u8),
    /// A movie, as the script spells its name, from black to black.
    Movie(String),
    /// The scene's colours change.
    Fade {
        /// As they were.
        from: Tint,
        /// As they are to be.
        to: Tint,
    },
    /// Until any button is pressed.
    Pause,
    /// The options.
    Options,
    /// The menu.
    Menu,
    /// The words fly in over the scene, and then the game ends.
    GameOver,
}

/// A text in a box.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Dialogue {
    pub words: Words,
    /// Whose voice it is. `None` for a narrator's.
    pub speaker: Option<ActorId>,
    /// The bubble by the speaker's head.
    pub bubble: Option<Bubble>,
    /// Whether the box fills the screen.
    pub is_large: bool,
    /// Whether it is spoken, where the edition has speech.
    pub is_voiced: bool,
}

/// The side of a speaker's head that the bubble is on. Speakers take turns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bubble {
    /// Sprite 91, ending 10 pixels to the left of [`Actor::top`](super::Actor::top), 20 above it.
    Left,
    /// Sprite 90, starting as far to the right.
    Right,
}
