//! The browser as a user drives it, with no window and no sound device.

mod files;
mod finding;
mod games;
mod views;

use std::sync::Mutex;
use std::time::{Duration, Instant};

use eframe::egui::{Event, OutputCommand, Role, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use vestige_audio::Mixer;
use vestige_catalog::follow;

use super::*;

/// Only a test that has failed waits so long.
const PATIENCE: Duration = Duration::from_secs(30);
const RATE: u32 = 8000;

#[derive(Default)]
struct Shelf {
    played: Mutex<Vec<(String, Game, usize)>>,
}

impl BrowserHost for Shelf {
    fn open(&self, path: &Path) -> Result<Thing> {
        let steps: Vec<String> = path.to_str().unwrap().split('/').map(str::to_owned).collect();
        let top = if steps[0] == "heap" { files::heap() } else { files::ATTIC.clone() };
        Ok(Thing::examine(&follow(top, &steps[1..])?, None))
    }

    fn suggestions(&self) -> Vec<(String, PathBuf)> {
        vec![("The attic".into(), "attic".into())]
    }

    fn play(&self, node: &Node, game: Game, number: usize) -> Result<()> {
        self.played.lock().unwrap().push((node.path().into(), game, number));
        Ok(())
    }
}

/// Time stands still until a test listens.
struct User {
    harness: Harness<'static, (Option<Browser>, f64)>,
    shelf: Arc<Shelf>,
    mixer: Mixer,
    copied: Vec<String>,
}

impl User {
    fn new(path: Option<&'static str>) -> Self {
        let shelf = Arc::new(Shelf::default());
        let (host, band) = (shelf.clone(), Band::new(Some(vestige_convert::Synth::Fm), None));
        let show = move |ui: &mut Ui, (browser, now): &mut (Option<Browser>, f64)| match browser {
            Some(browser) => browser.show(ui, *now),
            // Fonts take effect in the frame after this.
            None => {
                let browser = browser.insert(Browser::new(ui.ctx(), host.clone(), band.clone()));
                path.into_iter().for_each(|path| browser.open(path.into()));
            }
        };
        let builder = Harness::builder().with_size(vec2(1100.0, 560.0));
        let harness = builder.build_ui_state(show, (None, 0.0));
        Self { harness, shelf, mixer: Mixer::new(RATE), copied: Vec::new() }
    }

    fn at(path: &'static str) -> Self {
        let mut user = Self::new(Some(path));
        user.arrives(path);
        user
    }

    fn browser(&mut self) -> &mut Browser {
        self.harness.state_mut().0.as_mut().unwrap()
    }

    fn step(&mut self) {
        self.harness.step();
        for command in &self.harness.output().platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.copied.push(text.clone());
            }
        }
    }

    #[track_caller]
    fn until(&mut self, what: &str, is_so: impl Fn(&mut Self) -> bool) {
        let start = Instant::now();
        self.step();
        while !is_so(self) {
            assert!(start.elapsed() < PATIENCE, "never: {what}, in {:?}", self.labels());
            std::thread::sleep(Duration::from_millis(15));
            self.step();
        }
    }

    #[track_caller]
    fn arrives(&mut self, path: &str) {
        self.until(path, |user| user.browser().shown() == Some(path));
    }

    fn labels(&self) -> Vec<String> {
        let all = self.harness.query_all_by(|_| true);
        all.filter_map(|node| node.accesskit_node().label().or(node.value())).collect()
    }

    fn page(&mut self) -> &mut Page {
        self.browser().page.as_mut().unwrap()
    }

    fn has(&self, words: &str) -> bool {
        self.harness.query_all_by_label_contains(words).next().is_some()
    }

    #[track_caller]
    fn sees(&mut self, words: &str) {
        self.until(words, |user| user.has(words));
    }

    #[track_caller]
    fn clicks(&mut self, label: &str) {
        self.until(label, |user| user.harness.query_all_by_label(label).next().is_some());
        // A dialog or a menu finds its place in its first frames.
        self.step();
        self.harness.get_all_by_label(label).next_back().unwrap().click();
        self.step();
    }

    fn chords(&mut self, modifiers: Modifiers, key: Key) {
        self.step();
        // All in one frame, where the harness would draw one for each event.
        let event =
            |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.harness.input_mut().events.extend([true, false].map(event));
        self.step();
    }

    fn presses(&mut self, keys: &[Key]) {
        keys.iter().for_each(|key| self.chords(Modifiers::NONE, *key));
    }

    fn types(&mut self, text: &str) {
        self.harness.event(Event::Text(text.into()));
        self.step();
    }

    #[track_caller]
    fn exports(&mut self, mode: &str, folder: &Path) {
        self.chords(Modifiers::COMMAND, Key::E);
        self.clicks(mode);
        self.harness.get_by_role_and_label(Role::TextInput, "Into").focus();
        self.chords(Modifiers::COMMAND, Key::A);
        self.types(folder.to_str().unwrap());
        self.presses(&[Key::Enter]);
    }

    /// Lets time pass, and gives what the left speaker played in it.
    fn listens(&mut self, seconds: f64) -> Vec<i16> {
        let (levels, cues) = self.browser().tools.deck.take_orders();
        self.mixer.set_levels(levels);
        cues.into_iter().for_each(|cue| self.mixer.obey(cue));
        let mut frames = vec![[0; 2]; (seconds * f64::from(RATE)) as usize];
        self.mixer.fill(&mut frames);
        self.harness.state_mut().1 += seconds;
        self.step();
        frames.into_iter().map(|[left, _]| left).collect()
    }

    /// The level of a steady sound, as the 8-bit sample that would give it.
    fn hears(&mut self) -> i16 {
        (f32::from(self.listens(0.1)[100]) / 0.6 / 256.0).round() as i16 + 128
    }
}
