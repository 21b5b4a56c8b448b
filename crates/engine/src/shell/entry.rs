//! The words of the shell that a game may have in its own languages.

/// A row or a heading of a menu.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    /// Starts from the beginning.
    NewGame,
    /// Lists the saves, to load one.
    Load,
    /// Opens the options.
    Options,
    /// Goes to the list of games.
    OtherGames,
    /// Closes the program.
    Quit,
    /// Closes the menu over a game.
    Resume,
    /// Saves where the hero stands.
    Save,
    /// Saves, and goes to the main menu.
    GiveUp,
    /// Closes a page.
    Back,
    /// Opens the volumes.
    Sound,
    /// Opens the page that copies and deletes saves.
    SavedGames,
    /// Lists the saves, to copy one.
    Copy,
    /// Lists the saves, to delete one.
    Delete,
    /// Does delete it.
    ConfirmDelete,
    /// Does not.
    Cancel,
    /// Asks for the player's name.
    EnterName,
    /// Asks again.
    NameTaken,
}

impl Entry {
    /// For a game that has no words for it.
    pub(crate) fn english(self) -> &'static str {
        match self {
            Self::NewGame => "New game",
            Self::Load => "Load a game",
            Self::Options => "Options",
            Self::OtherGames => "Other games",
            Self::Quit => "Quit",
            Self::Resume => "Resume",
            Self::Save => "Save here",
            Self::GiveUp => "Leave this game",
            Self::Back => "Back",
            Self::Sound => "Sound",
            Self::SavedGames => "Saved games",
            Self::Copy => "Copy a saved game",
            Self::Delete => "Delete a saved game",
            Self::ConfirmDelete => "Delete it",
            Self::Cancel => "Cancel",
            Self::EnterName => "Enter your name",
            Self::NameTaken => "That name is taken",
        }
    }
}
