//! The browser without its window: each frame is laid out and cut into triangles, but not shown.

use std::fs;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use vestige_asset::{Asset, Error, Result, Seeker};
use vestige_catalog::{Game, Thing};
use vestige_desktop::egui::{self, Event, Key, Pos2, RawInput, Rect, vec2};
use vestige_desktop::{Band, Browser, BrowserHost};
use vestige_formats::adeline::hqr::{self, Archive, Item};
use vestige_formats::compression::lz::Method;
use vestige_vfs::{Node, locate};

use crate::long_movie;
use crate::measure::{Outcome, Timing, best_of, corpus};
use crate::processes::large_disc;

const ENTRIES: usize = 50_000;
const FRAME: Duration = Duration::from_micros(16_667);

struct Disk;

impl BrowserHost for Disk {
    fn open(&self, path: &Path) -> Result<Thing> {
        Ok(Thing::examine(&locate(path, None)?.node, None))
    }

    fn suggestions(&self) -> Vec<(String, PathBuf)> {
        Vec::new()
    }

    fn play(&self, _: &Node, _: Game, _: usize) -> Result<()> {
        Err(Error::unsupported("a benchmark plays no game"))
    }
}

struct Unseen(egui::Context, Browser);

impl Unseen {
    /// Gives it once the tree and the contents of `path` are shown.
    fn open(path: &Path) -> Outcome<Self> {
        let context = egui::Context::default();
        let mut window =
            Self(context.clone(), Browser::new(&context, Arc::new(Disk), Band::default()));
        window.1.open(path.to_owned());
        for _ in 0..1000 {
            window.frame(Vec::new());
            if window.1.shown().is_some() {
                return Ok(window);
            }
            std::thread::sleep(FRAME);
        }
        Err(format!("{} was never shown", path.display()).into())
    }

    fn frame(&mut self, events: Vec<Event>) {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0)));
        let input = RawInput { screen_rect, events, ..RawInput::default() };
        let mut output = self.0.run_ui(input, |ui| self.1.show(ui, 0.0));
        black_box(self.0.tessellate(std::mem::take(&mut output.shapes), 1.0));
        output.drop_without_applying_deltas();
    }
}

pub(crate) fn tree() -> Outcome<Timing> {
    let mut image = tempfile::NamedTempFile::new()?;
    large_disc()?.iso()?.copy_to(&mut image)?;
    Ok(Timing::new(best_of(5, || Unseen::open(image.path()).map(drop))?, None))
}

/// The slowest frame but one in a hundred, a page down each frame: in the tree, then in the grid.
pub(crate) fn scroll() -> Outcome<Timing> {
    let (folder, game) = (tempfile::tempdir()?, corpus("lba1/prison")?);
    let source = Archive::read(&fs::read(game.join("LBA_BRK.HQR"))?.into())?;
    let brick = Item::packed(&source.entry(1)?.ok_or("no brick")?.all()?, Method::Lzss);
    let archive = folder.path().join("LBA_BRK.HQR");
    fs::write(&archive, hqr::write(&vec![brick.into(); ENTRIES])?)?;
    fs::copy(game.join("RESS.HQR"), folder.path().join("RESS.HQR"))?;
    let press = |key| {
        let (physical_key, modifiers) = Default::default();
        [true, false]
            .map(|pressed| Event::Key { key, physical_key, pressed, repeat: false, modifiers })
            .into()
    };
    let mut times = Vec::new();
    for first_key in [Key::Home, Key::F6] {
        let mut window = Unseen::open(&archive)?;
        window.frame(press(first_key));
        for _ in 0..300 {
            let start = Instant::now();
            window.frame(press(Key::PageDown));
            times.push(start.elapsed());
            std::thread::sleep(FRAME.saturating_sub(start.elapsed()));
        }
    }
    times.sort();
    Ok(Timing::new(times[times.len() * 99 / 100].as_secs_f64(), None))
}

/// How a movie is sought in.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Seeking {
    /// Each time as if it had just been opened.
    ByKeyFrames,
    /// It has no key frame but its first, and has been surveyed.
    ByCheckpoints,
    /// That survey is what is timed.
    Survey,
}

/// The slowest of 200 jumps in a ten-minute ACF.
pub(crate) fn seek(seeking: Seeking) -> Outcome<Timing> {
    let file = long_movie::write(seeking == Seeking::ByKeyFrames)?;
    // On Linux this forgets the peaks of earlier benchmarks.
    fs::write("/proc/self/clear_refs", "5").ok();
    let start = Instant::now();
    let Some(Asset::Movie(movie)) = Disk.open(file.path())?.asset().cloned() else {
        return Err("the long movie is none".into());
    };
    let mut seeker = Seeker::new(&*movie);
    while seeking != Seeking::ByKeyFrames && seeker.survey() {}
    let (surveyed, mut slowest) = (start.elapsed().as_secs_f64(), 0f64);
    let mut random = fastrand::Rng::with_seed(1);
    for number in std::iter::repeat_with(|| random.usize(..long_movie::FRAMES)).take(200) {
        if seeking == Seeking::ByKeyFrames {
            seeker = Seeker::new(&*movie);
        }
        let jump =
            || seeker.frame(number, || true)?.map(drop).ok_or("the movie is too short".into());
        slowest = slowest.max(best_of(1, jump)?);
    }
    let seconds = if seeking == Seeking::Survey { surveyed } else { slowest };
    Ok(Timing { peak_bytes: own_peak_bytes(), ..Timing::new(seconds, None) })
}

fn own_peak_bytes() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kibibytes.parse::<u64>().ok()? << 10)
}
