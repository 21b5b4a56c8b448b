//! The bars along the top and the bottom of the window.

use std::path::{Path, PathBuf};

use eframe::egui::{Button, Id, Key, Label, Modal, Modifiers, RichText, TextEdit, Ui};
use vestige_asset::Result;

use super::export::Exporter;
use super::jobs::{Job, Lane, Workers};
use super::tree::Tree;
use super::{Tools, Wish, keys, look, paths, welcome};

/// The system's dialog for choosing a file or a folder. The window goes on while it is open.
#[derive(Default)]
pub(super) struct Picker(Option<Job<Option<PathBuf>>>);

impl Picker {
    pub(super) fn open(&mut self, workers: &Workers, pick: fn(rfd::FileDialog) -> Option<PathBuf>) {
        let work = move |_| Ok(pick(rfd::FileDialog::new()));
        self.0.get_or_insert_with(|| workers.start(Lane::Alone, work));
    }

    /// `Some(None)` if it has been closed with nothing chosen, or the system has no such dialog.
    pub(super) fn answer(&mut self) -> Option<Option<PathBuf>> {
        Job::finish(&mut self.0).map(Result::unwrap_or_default)
    }
}

#[derive(Default)]
pub(super) struct Bar {
    path: String,
    picker: Picker,
    news: Option<Result<String>>,
    shows_keys: bool,
}

impl Bar {
    /// Something else has been chosen.
    pub(super) fn follow(&mut self, path: &str) {
        (self.path, self.news) = (path.to_owned(), None);
    }

    pub(super) fn tell(&mut self, news: Result<String>) {
        self.news = Some(news);
    }

    /// `can_go` is for back and for forward.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        can_go: [bool; 2],
        tree: Option<&Tree>,
        tools: &mut Tools,
    ) {
        let above = tree.and_then(|tree| folder_around(Path::new(&tree.top().path)));
        let ways = [
            ("←", "Back", Key::ArrowLeft, can_go[0].then_some(Wish::Back)),
            ("→", "Forward", Key::ArrowRight, can_go[1].then_some(Wish::Forward)),
            ("↑", "The folder around", Key::ArrowUp, above.map(Wish::Open)),
        ];
        ui.horizontal(|ui| {
            for (sign, name, key, wish) in ways {
                let button = ui.add_enabled(wish.is_some(), Button::new(sign)).on_hover_text(name);
                let is_asked = button.clicked() || keys::chord(ui, Modifiers::ALT, key);
                tools.wishes.extend(wish.filter(|_| is_asked));
            }
            self.openers(ui, tools);
            self.address(ui, tools);
        });
    }

    fn openers(&mut self, ui: &mut Ui, tools: &mut Tools) {
        let wants_folder = keys::chord(ui, Modifiers::COMMAND | Modifiers::SHIFT, Key::O);
        if ui.button("Open file…").clicked() || keys::chord(ui, Modifiers::COMMAND, Key::O) {
            self.picker.open(&tools.workers, rfd::FileDialog::pick_file);
        }
        if ui.button("Open folder…").clicked() || wants_folder {
            self.picker.open(&tools.workers, rfd::FileDialog::pick_folder);
        }
        match self.picker.answer() {
            Some(Some(path)) => tools.wishes.push(Wish::Open(path)),
            Some(None) => {
                self.tell(Ok("A path can also be typed, or dropped on this window".into()))
            }
            None => {}
        }
    }

    fn address(&mut self, ui: &mut Ui, tools: &mut Tools) {
        let field = TextEdit::singleline(&mut self.path).hint_text("Type a path, such as demo:");
        let field = ui.add(field.font(look::CODE).desired_width(f32::INFINITY));
        if keys::chord(ui, Modifiers::COMMAND, Key::L) {
            keys::type_over(&field, &self.path);
        }
        if field.lost_focus() && keys::chord(ui, Modifiers::NONE, Key::Enter) {
            tools.wishes.extend(paths::typed(&self.path).map(Wish::Open));
        }
    }

    pub(super) fn status(&mut self, ui: &mut Ui, exporter: &mut Exporter, is_opening: bool) {
        ui.horizontal(|ui| {
            self.shows_keys ^= ui.small_button("Keys").on_hover_text("F1").clicked()
                || keys::chord(ui, Modifiers::NONE, Key::F1);
            self.news = exporter.progress(ui).or(self.news.take());
            let news = match &self.news {
                _ if is_opening => RichText::new("Opening…"),
                Some(Ok(news)) => RichText::new(news),
                Some(Err(error)) => RichText::new(error.to_string()).color(look::DAMAGE),
                None => return,
            };
            ui.add(Label::new(news).wrap());
        });
        if self.shows_keys {
            self.shows_keys =
                !Modal::new(Id::unique("keys")).show(ui, welcome::shortcuts).should_close();
        }
    }
}

/// `None` for the built-in disc, and at the top of a drive.
fn folder_around(path: &Path) -> Option<PathBuf> {
    let is_prefix = path.to_str().is_some_and(|path| path.ends_with(':'));
    let whole = std::path::absolute(path).ok().filter(|_| !is_prefix)?;
    if whole.file_name().is_none() && whole.parent().is_some() {
        return Some(whole.join(".."));
    }
    whole.parent().map(Path::to_owned)
}
