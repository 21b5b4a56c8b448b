//! Writes what is chosen, as `export` and `extract` do, into a folder that was not there before.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use eframe::egui::{Id, Key, Modal, Modifiers, ProgressBar, TextEdit, Ui};
use vestige_asset::{Asset, Error, ErrorKind, Image, Result, text};
use vestige_catalog::Thing;
use vestige_convert::{Mode, Target, Watcher, extract};
use vestige_store::{Existing, Output, Stop, allot, is_within};
use vestige_vfs::Folder;

use super::bar::Picker;
use super::jobs::{Job, Lane, locked};
use super::{Band, Tools, keys, look, paths};

const FOLDER: &str = "vestige-export";

/// A thing as it is shown, and the ways in which it can be written.
pub(super) struct Shipment {
    pub(super) thing: Thing,
    pub(super) modes: Vec<Mode>,
    /// Offered after the modes.
    pub(super) snapshot: Option<Image>,
}

impl Shipment {
    fn names(&self) -> impl Iterator<Item = String> {
        let snapshot = self.snapshot.as_ref().map(|_| "The picture on the screen".to_owned());
        self.modes.iter().copied().map(mode_name).chain(snapshot)
    }

    /// What to write for the name at this place.
    fn packed(mut self, chosen: usize) -> (Thing, Mode) {
        let mode = self.modes.get(chosen).copied();
        if let (None, Some(document)) = (mode, &mut self.thing.document) {
            document.asset = Asset::Images(Vec::from_iter(self.snapshot));
        }
        (self.thing, mode.unwrap_or(Mode::Only(Target::Png)))
    }
}

pub(super) struct Exporter {
    folder: String,
    picker: Picker,
    /// While the dialog is open: with the place of the mode that is chosen.
    offered: Option<(Shipment, usize)>,
    running: Option<Job<String>>,
    done: Arc<Done>,
    stop: Stop,
}

/// From 0 to 1.
#[derive(Default)]
struct Done(Mutex<f64>);

impl Watcher for Done {
    fn begin(&self, _: &str) {}

    fn advance(&self, fraction: f64) {
        *locked(&self.0) += fraction;
    }
}

impl Default for Exporter {
    fn default() -> Self {
        let folder = usual_folder().to_string_lossy().into_owned();
        let (picker, offered, running, done, stop) = Default::default();
        Self { folder, picker, offered, running, done, stop }
    }
}

fn usual_folder() -> PathBuf {
    std::env::home_dir().unwrap_or_default().join(FOLDER)
}

/// The first is the usual one. This may read much of a movie.
pub(super) fn modes(thing: &Thing) -> Vec<Mode> {
    let offered = match thing.asset() {
        _ if thing.is_container() => Target::ALL.into(),
        asset => asset.map(Target::offered).unwrap_or_default(),
    };
    let raw = (thing.is_container() || thing.node.is_nested()).then_some(Mode::Raw);
    [Mode::Everything].into_iter().chain(offered.into_iter().map(Mode::Only)).chain(raw).collect()
}

impl Exporter {
    /// Opens the dialog, or says why not.
    pub(super) fn offer(
        &mut self,
        shipment: Option<Shipment>,
    ) -> std::result::Result<(), &'static str> {
        if self.running.is_some() {
            return Err("One export must end before the next begins");
        }
        self.offered = Some((shipment.ok_or("It cannot be exported until it has been read")?, 0));
        Ok(())
    }

    pub(super) fn show(&mut self, ui: &Ui, tools: &mut Tools) {
        if let Some(Some(path)) = self.picker.answer() {
            self.folder = path.to_string_lossy().into_owned();
        }
        let Some((shipment, mut chosen)) = self.offered.take() else { return };
        let dialog = Modal::new(Id::unique("export"));
        let answer = dialog.show(ui, |ui| self.dialog(ui, &shipment, &mut chosen, tools));
        if answer.inner {
            self.start(shipment.packed(chosen), tools);
        } else if !answer.should_close() {
            self.offered = Some((shipment, chosen));
        }
    }

    /// Gives whether to go ahead.
    fn dialog(
        &mut self,
        ui: &mut Ui,
        shipment: &Shipment,
        chosen: &mut usize,
        tools: &Tools,
    ) -> bool {
        ui.set_width(480.0);
        ui.heading(format!("Export {}", look::tame(&name_of(&shipment.thing))));
        ui.horizontal_wrapped(|ui| {
            for (index, name) in shipment.names().enumerate() {
                ui.radio_value(chosen, index, name);
            }
        });
        let is_entered = ui.horizontal(|ui| {
            let caption = ui.weak("Into");
            let field = ui.add(TextEdit::singleline(&mut self.folder).desired_width(350.0));
            if ui.button("Choose…").clicked() {
                self.picker.open(&tools.workers, rfd::FileDialog::pick_folder);
            }
            field.labelled_by(caption.id).lost_focus()
                && keys::chord(ui, Modifiers::NONE, Key::Enter)
        });
        ui.weak("Each export makes a new folder there. Nothing is overwritten.");
        let is_pressed = ui.horizontal(|ui| {
            let write = ui.button("Write");
            if ui.memory(|memory| memory.focused().is_none_or(|id| id == keys::Pane::Tree.id())) {
                write.request_focus();
            }
            if ui.button("Cancel").clicked() {
                ui.close();
            }
            write.clicked()
        });
        is_entered.inner || is_pressed.inner
    }

    fn start(&mut self, (thing, mode): (Thing, Mode), tools: &Tools) {
        (self.done, self.stop) = Default::default();
        let (done, stop, band) = (self.done.clone(), self.stop.clone(), tools.band.clone());
        let folder = paths::typed(&self.folder).unwrap_or_else(usual_folder);
        let work = move |_| {
            check_apart(Path::new(thing.node.path()), &folder)?;
            let output = Output::new(unused(&folder, &name_of(&thing)), Existing::Refuse, stop);
            write(&thing, mode, &band, &output, &done)
        };
        self.running = Some(tools.workers.start(Lane::Alone, work));
    }

    /// Shows how far an export has come, and gives its outcome once.
    pub(super) fn progress(&mut self, ui: &mut Ui) -> Option<Result<String>> {
        self.running.as_ref()?;
        let done = *locked(&self.done.0) as f32;
        ui.add(ProgressBar::new(done).desired_width(200.0).text("Exporting"));
        if ui.small_button("Stop").clicked() {
            self.stop.request(Error::new(ErrorKind::Interrupted, "stopped on request"));
        }
        ui.request_repaint_after_secs(0.1);
        Job::finish(&mut self.running)
    }
}

/// An export into its own source would go on to export what it had written.
fn check_apart(source: &Path, folder: &Path) -> Result<()> {
    if is_within(folder, source) {
        let error = Error::unsupported("this is inside what is to be exported");
        return Err(error.in_path(folder.display()).advise("Choose a folder outside it"));
    }
    Ok(())
}

fn write(thing: &Thing, mode: Mode, band: &Band, output: &Output, done: &Done) -> Result<String> {
    // A SoundFont that is missing must not keep a picture from being written.
    let usual = Band::default();
    let report = extract(thing, mode, band.options().or_else(|_| usual.options())?, output, done)?;
    let files = text::counted(report.files_written(), "file");
    let wrote = format!("Wrote {files} to {}", output.root().display());
    let errors = text::counted(report.errors().count(), "error");
    let first = report.errors().next().cloned();
    first.map_or(Ok(wrote.clone()), |first| Err(first.advise(format!("{wrote}, with {errors}"))))
}

fn mode_name(mode: Mode) -> String {
    match mode {
        Mode::Everything => "Everything, in open formats".into(),
        Mode::Raw => "As stored".into(),
        Mode::Only(target) => target.id().to_uppercase(),
    }
}

/// An entry that has only a number is named with its archive.
fn name_of(thing: &Thing) -> String {
    let archive = thing.node.parent().filter(|it| it.is_numbered()).and_then(Folder::origin);
    let above = archive.map_or(String::new(), |archive| format!("{} ", archive.name()));
    above + thing.node.name()
}

fn unused(folder: &Path, name: &str) -> PathBuf {
    let name = allot(&[name.to_owned()], &[], &[]).remove(0).own;
    let later = (2..).map(|number| folder.join(format!("{name} ({number})")));
    let mut paths = [folder.join(&name)].into_iter().chain(later);
    paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_not_exported_into_itself() {
        let home = tempfile::tempdir().unwrap();
        let game = home.path().join("game");
        std::fs::create_dir(&game).unwrap();
        assert!(check_apart(&game, &game.join("not/made")).is_err());
        assert!(check_apart(&game, &home.path().join("game 2")).is_ok());
    }
}
