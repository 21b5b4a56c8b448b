//! The order in which a scene's background sounds are heard.

use vestige_formats::adeline::scene::AmbientSound;

const SLOTS: usize = 4;

/// Gives each of the four sounds one turn before any has its second.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Rota {
    has_played: [bool; SLOTS],
}

impl Default for Rota {
    /// A scene opens with its first sound.
    fn default() -> Self {
        Self { has_played: [false, true, true, true] }
    }
}

impl Rota {
    /// The next sound, looking from the slot that the random number `roll` falls on.
    pub(crate) fn next(
        &mut self,
        sounds: &[AmbientSound; SLOTS],
        roll: usize,
    ) -> Option<AmbientSound> {
        (0..SLOTS).map(|step| (roll + step) % SLOTS).find_map(|slot| {
            let is_due = !std::mem::replace(&mut self.has_played[slot], true);
            if self.has_played == [true; SLOTS] {
                self.has_played = [false; SLOTS];
            }
            Some(sounds[slot]).filter(|sound| is_due && sound.sample != -1)
        })
    }
}
