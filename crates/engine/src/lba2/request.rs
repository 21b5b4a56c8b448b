//! What LBA2 can wait for.

use super::actor::ActorId;
use super::progress::Item;
use crate::sim::talk::Words;

/// Something that must be shown before the game goes on.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Request {
    /// A dialogue box over the scene.
    Dialogue(Dialogue),
    /// A dialogue box, and then a menu. Takes `Answer::Choice`.
    Question {
        dialogue: Dialogue,
        /// The texts to choose from, in the same bank. The hero speaks the one that is chosen.
        answers: Vec<i16>,
    },
    /// One of the pairs of `SCREEN.HQR`, from black to black.
    Picture {
        number: u8,
        /// With 0 it fades in, and with 1 it is unrolled.
        effect: u8,
        /// Always written out. Without one, the picture stays until a button is pressed.
        dialogue: Option<Dialogue>,
    },
    /// The hero holds up an item. The camera is on him.
    FoundItem(Item),
    /// Takes `Answer::Item`.
    Inventory,
    /// The plans on the magic slate.
    Slate,
    /// The movies that have been seen, one after another.
    SeenMovies,
    /// Stays open while its button is held. Takes `Answer::Behaviour`.
    BehaviourPanel,
    /// It is to leave the screen black.
    Holomap,
    /// As the script spells its name, from black to black. Takes `Answer::Skipped` if it is skipped.
    Movie(String),
    /// The scene's colours change.
    Fade {
        from: Tint,
        to: Tint,
    },
    /// Until any button is pressed.
    Pause,
    /// The pause after a clover has been spent.
    Clover,
    Options,
    Menu,
    /// The words fly in over the scene, and then the game ends.
    GameOver,
}

/// A text in a box. Its bank says what kind of box.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Dialogue {
    pub words: Words,
    pub speaker: ActorId,
    /// Whether the speaker is marked.
    pub bubble: bool,
}

/// The palettes that the scene can be shown in, in the order that scripts number them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Tint {
    /// That of the menus.
    Plain,
    /// The scene's own.
    #[default]
    Scene,
    Lightning,
    Black,
}

impl Tint {
    pub(super) const ALL: [Self; 4] = [Self::Plain, Self::Scene, Self::Lightning, Self::Black];
}
