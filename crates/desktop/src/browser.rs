//! `vestige view`: a tree of everything in a path, beside a view of what is chosen in it.
//!
//! The window's thread only draws. Whatever reads a file is a [`Job`], which is dropped when nobody
//! waits for it any more.

mod band;
mod bar;
mod canvas;
mod clipboard;
mod deck;
mod export;
mod icons;
mod item;
mod jobs;
mod keys;
mod list;
mod look;
mod page;
mod paths;
mod poster;
mod previews;
mod search;
#[cfg(test)]
mod tests;
mod tree;
mod views;
mod welcome;
mod window;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use band::Band;
use bar::Bar;
use deck::Deck;
use eframe::egui::{CentralPanel, Context, Key, Modifiers, Panel, Ui};
use export::Exporter;
use item::Item;
use jobs::{Job, Lane, Workers};
use page::Page;
use previews::Previews;
use tree::Tree;
use vestige_asset::Result;
use vestige_catalog::{Game, Thing};
use vestige_vfs::Node;
use views::Habits;
use welcome::Welcome;
pub use window::browse;

/// So many steps can be taken back.
const HISTORY: usize = 200;

/// The program around the browser. It is never called on the window's thread.
pub trait BrowserHost: Send + Sync {
    /// What a path leads to.
    fn open(&self, path: &Path) -> Result<Thing>;

    /// What can be opened without being looked for, each with a name.
    fn suggestions(&self) -> Vec<(String, PathBuf)>;

    /// Plays `game` from its scene `number`, which is in `node`, until the player leaves it.
    fn play(&self, node: &Node, game: Game, number: usize) -> Result<()>;
}

/// What a part of the window asks of the whole.
enum Wish {
    Open(PathBuf),
    Choose(Arc<Item>),
    Back,
    Forward,
    Export,
    Play(Node, Game, usize),
    Tell(Result<String>),
}

/// What all parts of the window share.
struct Tools {
    workers: Workers,
    previews: Previews,
    deck: Deck,
    band: Band,
    habits: Habits,
    wishes: Vec<Wish>,
}

/// The whole browser, without its window.
pub struct Browser {
    host: Arc<dyn BrowserHost>,
    tools: Tools,
    bar: Bar,
    welcome: Welcome,
    exporter: Exporter,
    /// Gives the top of a tree, and the item that was asked for.
    opening: Option<Job<[Arc<Item>; 2]>>,
    tree: Option<Tree>,
    page: Option<Page>,
    /// What was chosen before, and what has been come back from.
    history: [Vec<Arc<Item>>; 2],
    games: Vec<Job<()>>,
}

impl Browser {
    /// Shows what can be opened, until something is.
    pub fn new(context: &Context, host: Arc<dyn BrowserHost>, band: Band) -> Self {
        look::install(context);
        let workers = Workers::new(context);
        Self {
            welcome: Welcome::new(&workers, host.clone()),
            host,
            tools: Tools {
                workers,
                previews: Previews::default(),
                deck: Deck::default(),
                band,
                habits: Habits::default(),
                wishes: Vec::new(),
            },
            bar: Bar::default(),
            exporter: Exporter::default(),
            opening: None,
            tree: None,
            page: None,
            history: Default::default(),
            games: Vec::new(),
        }
    }

    /// Goes to `path`: in the tree that is shown if it is there, and else in one of its own.
    pub fn open(&mut self, path: PathBuf) {
        let (host, top) = (self.host.clone(), self.tree.as_ref().map(Tree::top));
        self.opening = Some(self.tools.workers.start(Lane::Alone, move |_| {
            let known = top.and_then(|top| Some([top.clone(), top.find(path.to_str()?)?]));
            known.map_or_else(|| host.open(&path).map(Item::plant), Ok)
        }));
    }

    /// The path of what is chosen, once its view is shown.
    pub fn shown(&self) -> Option<&str> {
        self.page.as_ref().filter(|page| page.is_ready()).map(|page| page.item.path.as_str())
    }

    /// Draws one frame. `now` is in seconds, on the clock that sound is played by.
    pub fn show(&mut self, ui: &mut Ui, now: f64) {
        self.tools.deck.advance(ui, now);
        self.take_news(ui);
        let can_go = [0, 1].map(|way| !self.history[way].is_empty());
        Panel::top("bar").frame(look::strip()).show(ui, |ui| {
            self.bar.show(ui, can_go, self.tree.as_ref(), &mut self.tools);
        });
        Panel::bottom("status").frame(look::strip()).show(ui, |ui| {
            self.bar.status(ui, &mut self.exporter, self.opening.is_some());
        });
        if let Some(tree) = &mut self.tree {
            let panel = Panel::left("tree").default_size(330.0).size_range(200.0..=700.0);
            panel.show(ui, |ui| tree.show(ui, &mut self.tools));
        }
        CentralPanel::default().show(ui, |ui| match &mut self.page {
            Some(page) => page.show(ui, &mut self.tools),
            None if self.opening.is_some() => look::meanwhile(ui, "Opening…"),
            None => self.welcome.show(ui, &mut self.tools),
        });
        self.exporter.show(ui, &mut self.tools);
        if self.tree.is_some() {
            keys::keep_focus(ui);
        }
        self.tools.previews.end_frame();
        for wish in std::mem::take(&mut self.tools.wishes) {
            self.grant(wish);
            ui.request_repaint();
        }
    }

    fn take_news(&mut self, ui: &Ui) {
        for file in ui.input(|input| input.raw.dropped_files.clone()) {
            self.open(file.path().to_owned());
        }
        if keys::chord(ui, Modifiers::NONE, Key::F6) {
            keys::switch_side(ui);
        }
        match Job::finish(&mut self.opening) {
            Some(Ok([top, item])) => {
                if self.tree.as_ref().is_none_or(|tree| !Arc::ptr_eq(&tree.top(), &top)) {
                    (self.tree, self.page) = (Some(Tree::new(top)), None);
                    self.history = Default::default();
                }
                self.grant(Wish::Choose(item));
                keys::focus(ui, keys::Pane::Tree);
            }
            Some(Err(error)) => self.bar.tell(Err(error)),
            None => {}
        }
        self.games.retain_mut(|game| {
            game.take().map(|end| end.unwrap_or_else(|error| self.bar.tell(Err(error)))).is_none()
        });
    }

    fn grant(&mut self, wish: Wish) {
        match wish {
            Wish::Open(path) => self.open(path),
            Wish::Choose(item) => {
                let [before, after] = &mut self.history;
                if self.page.as_ref().is_none_or(|page| page.item.id != item.id) {
                    before.extend(self.page.as_ref().map(|page| page.item.clone()));
                    before.drain(..before.len().saturating_sub(HISTORY));
                    after.clear();
                    self.turn_to(item);
                }
            }
            Wish::Back => self.retrace(0),
            Wish::Forward => self.retrace(1),
            Wish::Export => {
                if let Err(reason) = self.exporter.offer(self.page.as_mut().and_then(Page::as_seen))
                {
                    self.bar.tell(Ok(reason.into()));
                }
            }
            Wish::Play(node, game, number) => {
                let host = self.host.clone();
                self.bar.tell(Ok(format!("Starting scene {number} in a window of its own")));
                self.tools.deck.pause();
                let play = move |_| host.play(&node, game, number);
                self.games.push(self.tools.workers.start(Lane::Alone, play));
            }
            Wish::Tell(news) => self.bar.tell(news),
        }
    }

    fn retrace(&mut self, way: usize) {
        if let Some(item) = self.history[way].pop() {
            self.history[1 - way].extend(self.page.as_ref().map(|page| page.item.clone()));
            self.turn_to(item);
        }
    }

    fn turn_to(&mut self, item: Arc<Item>) {
        self.bar.follow(&item.path);
        if let Some(tree) = &mut self.tree {
            tree.reveal(&item);
        }
        self.page = Some(Page::new(item, &mut self.tools));
    }
}
