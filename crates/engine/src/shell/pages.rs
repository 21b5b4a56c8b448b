//! What is on each page of the menus.

use super::Entry;
use super::saves::{Listed, Saves};
use crate::settings::{Device, SETTINGS, Setting, Settings, Topic};
use crate::ui::{Label, Place, Row, Skin};
use crate::{Button, GameProfile};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Page {
    Main,
    InGame,
    Options,
    Topic(Topic),
    Controls(Device),
    /// Waits for what is to work the button.
    Binding(Device, Button),
    SavedGames,
    /// The saves, to load, copy or delete one.
    Saves(Entry),
    /// The save at this place in the list.
    Deleting(usize),
    /// Asks for a name, under this heading.
    Name(Entry),
    /// The console, for a pad.
    Command,
}

/// What choosing a row does.
#[derive(Clone, Copy)]
pub(super) enum Act {
    Open(Page),
    Close,
    Turn(&'static Setting),
    Reset(Device),
    Load(usize),
    Copy(usize),
    Delete(usize),
    Save,
    GiveUp,
    Leave,
    Quit,
}

/// What pages are made from.
pub(super) struct Facts<'a> {
    profile: &'a dyn GameProfile,
    settings: &'a Settings,
    saves: &'a Saves,
    is_in_game: bool,
}

impl Page {
    pub(super) fn place(self, skin: &Skin) -> Place {
        match self {
            Self::Main => Place::Around(skin.menu_middle),
            Self::InGame | Self::Deleting(_) => Place::Around(240),
            Self::Saves(_) => Place::Second,
            _ => Place::Top,
        }
    }
}

impl<'a> Facts<'a> {
    pub(super) fn new(
        profile: &'a dyn GameProfile,
        settings: &'a Settings,
        saves: &'a Saves,
        is_in_game: bool,
    ) -> Self {
        Self { profile, settings, saves, is_in_game }
    }

    pub(super) fn heading(&self, page: Page) -> Option<Label> {
        Some(match page {
            Page::Saves(entry) | Page::Name(entry) => self.label(entry),
            Page::Deleting(place) => self.saves.list().get(place)?.label().into(),
            Page::Binding(Device::Keyboard, button) => {
                format!("Press a key for {}", button.word()).into()
            }
            Page::Binding(Device::Pad, button) => {
                format!("Press a button for {}", button.word()).into()
            }
            Page::Command => "Enter a command".into(),
            _ => return None,
        })
    }

    pub(super) fn rows(&self, page: Page) -> Vec<(Row, Act)> {
        let entries = |entries: &[Entry]| entries.iter().map(|&entry| self.entry(entry)).collect();
        let with_back = |rows: Vec<_>| [vec![self.entry(Entry::Back)], rows].concat();
        match page {
            Page::Main => entries(&[
                Entry::NewGame,
                Entry::Load,
                Entry::Options,
                Entry::OtherGames,
                Entry::Quit,
            ]),
            Page::InGame => {
                let mut all =
                    vec![Entry::Resume, Entry::Save, Entry::Load, Entry::Options, Entry::GiveUp];
                all.retain(|&entry| entry != Entry::Save || self.settings.options.save_anywhere);
                entries(&all)
            }
            Page::Options => with_back(self.topics()),
            Page::Topic(topic) => with_back(self.options(topic)),
            Page::Controls(device) => with_back(self.controls(device)),
            Page::SavedGames => entries(&[Entry::Back, Entry::Copy, Entry::Delete]),
            Page::Saves(purpose) => [self.saves(purpose), entries(&[Entry::Back])].concat(),
            Page::Deleting(place) => vec![
                self.entry(Entry::Cancel),
                (Row::new(self.label(Entry::ConfirmDelete)), Act::Delete(place)),
            ],
            Page::Binding(..) | Page::Name(_) | Page::Command => Vec::new(),
        }
    }

    fn label(&self, entry: Entry) -> Label {
        let own = self.profile.label(entry, &self.settings.options);
        own.filter(|letters| !letters.is_empty())
            .map_or_else(|| entry.english().into(), Label::Game)
    }

    fn entry(&self, entry: Entry) -> (Row, Act) {
        let act = match entry {
            Entry::NewGame => Act::Open(Page::Name(Entry::EnterName)),
            Entry::Load | Entry::Copy | Entry::Delete => Act::Open(Page::Saves(entry)),
            Entry::Options => Act::Open(Page::Options),
            Entry::Sound => Act::Open(Page::Topic(Topic::Sound)),
            Entry::SavedGames => Act::Open(Page::SavedGames),
            Entry::Save => Act::Save,
            Entry::GiveUp => Act::GiveUp,
            Entry::OtherGames => Act::Leave,
            Entry::Quit => Act::Quit,
            _ => Act::Close,
        };
        (Row::new(self.label(entry)), act)
    }

    fn topics(&self) -> Vec<(Row, Act)> {
        let pages = [
            ("Picture", Page::Topic(Topic::Picture)),
            ("Language", Page::Topic(Topic::Language)),
            ("Rules", Page::Topic(Topic::Play)),
            ("Keyboard", Page::Controls(Device::Keyboard)),
            ("Gamepad", Page::Controls(Device::Pad)),
        ];
        let console = self.is_in_game.then_some(("Console", Page::Command));
        let opening = |(label, page): (&str, Page)| (Row::new(label), Act::Open(page));
        let mut rows = vec![self.entry(Entry::Sound)];
        rows.extend(pages.map(opening));
        rows.push(self.entry(Entry::SavedGames));
        rows.extend(console.map(opening));
        rows
    }

    fn options(&self, topic: Topic) -> Vec<(Row, Act)> {
        let row = |setting: &'static Setting| {
            let options = &self.settings.options;
            let level = setting.level(options);
            let label = format!("{}: {}", setting.label, setting.word(options));
            (Row { label: label.into(), level }, Act::Turn(setting))
        };
        let idle = self.profile.idle_options();
        let is_shown = |setting: &&Setting| setting.topic == topic && !idle.contains(&setting.name);
        SETTINGS.iter().filter(is_shown).map(row).collect()
    }

    fn controls(&self, device: Device) -> Vec<(Row, Act)> {
        let row = |button: Button| {
            let label =
                format!("{}: {}", button.word(), self.settings.bindings.name(device, button));
            (Row::new(label), Act::Open(Page::Binding(device, button)))
        };
        let used = Button::all().filter(|&button| !self.profile.idle_buttons().has(button));
        used.map(row).chain([(Row::new("Reset them all"), Act::Reset(device))]).collect()
    }

    fn saves(&self, purpose: Entry) -> Vec<(Row, Act)> {
        let row = |(place, listed): (usize, &Listed)| {
            let act = match purpose {
                Entry::Delete if listed.save.is_original => return None,
                Entry::Delete => Act::Open(Page::Deleting(place)),
                Entry::Copy => Act::Copy(place),
                _ => Act::Load(place),
            };
            Some((Row::new(listed.label()), act))
        };
        self.saves.list().iter().enumerate().filter_map(row).collect()
    }
}
