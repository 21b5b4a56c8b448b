//! The one list of options, from which both the menus and the file are made.

use super::value::Value;
use super::{Level, Options};

/// The page that an option is on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Topic {
    Sound,
    Picture,
    Language,
    Play,
}

pub(crate) struct Setting {
    /// In the file. It never changes.
    pub(crate) name: &'static str,
    pub(crate) label: &'static str,
    pub(crate) topic: Topic,
    pub(crate) value: fn(&mut Options) -> &mut dyn Value,
}

impl Setting {
    pub(crate) fn word(&self, options: &Options) -> String {
        (self.value)(&mut options.clone()).word()
    }

    pub(crate) fn level(&self, options: &Options) -> Option<Level> {
        (self.value)(&mut options.clone()).level()
    }

    pub(crate) fn turn(&self, options: &mut Options, forwards: bool) {
        (self.value)(options).turn(forwards);
    }
}

macro_rules! settings {
    ($($topic:ident { $($name:literal $field:ident $label:literal,)* })*) => {
        &[$($(Setting {
            name: $name,
            label: $label,
            topic: Topic::$topic,
            value: |options| &mut options.$field,
        },)*)*]
    };
}

pub(crate) const SETTINGS: &[Setting] = settings! {
    Sound {
        "volume" volume "Volume",
        "music_volume" music_volume "Music",
        "effects_volume" effects_volume "Effects",
        "voice_volume" voice_volume "Voices",
        "balance" balance "Balance",
        "music" music "Music",
    }
    Picture {
        "full_screen" full_screen "Full screen",
        "view" view "View",
        "smooth_scaling" smooth_scaling "Smooth scaling",
        "vertical_sync" vertical_sync "Vertical sync",
        "detail" detail "Detail",
        "shadows" shadows "Shadows",
        "scenic_zoom" scenic_zoom "Scenic zoom",
        "all_cameras" all_cameras "All cameras",
        "follow_camera" follow_camera "Following camera",
    }
    Language {
        "text" text "Text",
        "voices" voices "Voices",
        "subtitles" subtitles "Subtitles",
    }
    Play {
        "save_anywhere" save_anywhere "Save anywhere",
        "wall_damage" wall_damage "Walls hurt",
        "walk_with_stick" walk_with_stick "Walk with stick",
        "automatic_blows" automatic_blows "Automatic blows",
    }
};
