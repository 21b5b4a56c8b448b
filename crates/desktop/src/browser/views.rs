//! The views, and which of them each thing has.

mod contents;
mod dialogue;
mod fields;
mod hex;
mod listing;
mod model;
mod movie;
mod pictures;
mod site;
mod sounds;

use std::collections::HashMap;
use std::sync::Arc;

use eframe::egui::{Context, Ui};
pub(super) use model::portrait as model_portrait;
pub(super) use pictures::Sheet;
pub(super) use sounds::portrait as waveform_portrait;
use vestige_asset::{Asset, Error, Image, Palette, Result};
use vestige_catalog::{Kind, Thing};

use super::Tools;
use super::item::Item;

/// One way of showing a thing. It is made on another thread, where it may read what it needs.
pub(super) trait View: Send {
    fn show(&mut self, ui: &mut Ui, tools: &mut Tools);

    /// The colours that the user has chosen, if any.
    fn palette(&mut self) -> Option<Arc<Palette>> {
        None
    }

    /// What is on the screen, where exporting the thing would not give just that.
    fn snapshot(&self) -> Option<Image> {
        None
    }
}

/// What a view is of.
#[derive(Clone)]
pub(super) struct Subject {
    pub(super) item: Arc<Item>,
    pub(super) thing: Arc<Thing>,
}

type Made = Result<Box<dyn View>>;

pub(super) struct Tab {
    pub(super) name: &'static str,
    suits: fn(&Thing) -> bool,
    pub(super) make: fn(&Subject, &Context) -> Made,
}

/// The choices that are kept from one thing to the next.
#[derive(Default)]
pub(super) struct Habits {
    /// By the id of a format.
    pub(super) tabs: HashMap<&'static str, &'static str>,
    backdrop: usize,
    /// For pictures whose colours are not known, with its name.
    palette: Option<(String, Arc<Palette>)>,
    soundtrack: String,
    shows_tiles: bool,
    /// Whether 320 by 200 is shown in the shape that a monitor gave it.
    fills_monitor: bool,
    /// Actors, zones and points.
    hidden_marks: [bool; 3],
    /// The language beside a text's own.
    translation: &'static str,
}

/// A thing opens in the first that suits it.
static TABS: [Tab; 10] = [
    Tab { name: "Map", suits: Thing::has_site, make: site::make },
    Tab { name: "Contents", suits: Thing::is_container, make: contents::make },
    Tab { name: "Movie", suits: |it| movie::of(it).is_some(), make: movie::make },
    Tab { name: "Model", suits: Thing::has_model, make: model::make },
    Tab { name: "Picture", suits: |it| has(it, pictures::is_picture), make: pictures::make },
    Tab { name: "Sound", suits: |it| has(it, sounds::is_audible), make: sounds::make },
    Tab { name: "Lines", suits: |it| it.dialogue().is_some(), make: dialogue::make },
    Tab { name: "Text", suits: |it| it.text().is_some(), make: listing::make },
    Tab {
        name: "Fields",
        suits: |it| it.document.is_some() || it.bytes.is_none(),
        make: fields::make,
    },
    Tab { name: "Bytes", suits: |it| it.bytes.is_some(), make: hex::make },
];

/// At least one.
pub(super) fn tabs(thing: &Thing) -> Vec<&'static Tab> {
    let mut tabs: Vec<_> = TABS.iter().filter(|tab| (tab.suits)(thing)).collect();
    if Kind::of(thing) == Kind::Save {
        tabs.sort_by_key(|tab| tab.name != "Fields");
    }
    tabs
}

fn has(thing: &Thing, is_wanted: fn(&Asset) -> bool) -> bool {
    thing.parts().iter().any(is_wanted)
}

/// For a view whose subject has changed on disk since it was offered.
fn nothing_to_show() -> Error {
    Error::unsupported("it has nothing to show in this view").advise("Choose another view")
}
