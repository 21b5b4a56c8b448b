//! What comes before and after the game itself: logos, the introduction, the credits.

use vestige_asset::Result;
use vestige_formats::adeline::text::CodePage;
use vestige_raster::Rect;

use crate::lba2::sampler::{self, SLIDES};
use crate::lba2::screens::{self, Context, Media, PICTURES};
use crate::lba2::{Lba2, Simulation};
use crate::show::{self, Line, Slide, Slides, Still, ticks};
use crate::sim::talk::Words;
use crate::sim::{self, Opening};
use crate::texts::COMMON_BANK;
use crate::{GameFiles, Start};

type Act = show::Act<Lba2>;

// Entries of `SCREEN.HQR`.
const STUDIO: usize = 0;
const TITLE: usize = 2;
const DEMO_PUBLISHER: usize = 6;
const ACTIVISION: usize = 72;
const ELECTRONIC_ARTS: usize = 74;
const VIRGIN: usize = 76;

const FIRST_CAPTION: i16 = 900;
const CAPTION: Rect = Rect::new(-6, 340, 645, 469);
const STUDIO_TUNE: u8 = 24;
/// The first of the scenes that play themselves.
const ATTRACT_SCENE: usize = 193;

/// What the game's program was built or set up to be.
pub(crate) struct Edition {
    pub is_demo: bool,
    /// The picture of its publisher.
    publisher: Option<usize>,
}

impl Edition {
    /// Goes by the files, as the program itself is not read.
    pub(super) fn of(files: &GameFiles) -> Self {
        let is_demo = sampler::is_demo(files);
        let publisher = match files.setting("LBA2.CFG", "version").as_deref() {
            _ if is_demo => Some(DEMO_PUBLISHER),
            Some("1" | "2") => Some(ACTIVISION),
            Some("3") => Some(ELECTRONIC_ARTS),
            Some("4" | "5") => Some(VIRGIN),
            _ => None,
        };
        Self { is_demo, publisher }
    }

    /// The game's titles, which the demo always has over its scenes, and the others while they play
    /// themselves. Each is a sprite, with how far it starts from the top right corner.
    pub(crate) fn badges(&self, is_attract: bool) -> &'static [(i16, [i32; 2])] {
        match self.publisher {
            _ if self.is_demo => &[(11, [103, 11]), (16, [110, 75])],
            _ if !is_attract => &[],
            Some(ACTIVISION | VIRGIN) => &[(16, [110, 11])],
            _ => &[(11, [103, 11])],
        }
    }
}

/// Fails if the game in it cannot be started.
pub(super) fn of(start: &Start, media: &Media, seed: u32) -> Result<Vec<Act>> {
    let Edition { is_demo, publisher } = media.own;
    let game = |opening: Opening| {
        Simulation::start(&media.files, opening, seed).map(Box::new).map(Act::Game)
    };
    let acts = match start {
        Start::Logos => {
            let first = publisher.map(|entry| logo(entry, if is_demo { 5 } else { 2 }));
            first
                .into_iter()
                .chain([Act::screen(studio)])
                .chain(is_demo.then(|| logo(TITLE, 5)))
                .collect()
        }
        Start::Attract if is_demo => vec![Act::screen(screenshots)],
        Start::Attract => {
            let opening = |context: &mut Context| context.start_game(Opening::scene(ATTRACT_SCENE));
            // Another story that is told in the game's files may have no such scenes.
            let scenes =
                sim::scene::<Lba2>(&media.files, ATTRACT_SCENE).map(|_| Act::Interlude(opening));
            scenes.into_iter().chain([Act::screen(screenshots), credits(false)]).collect()
        }
        &Start::Scene(scene) => vec![game(Opening::scene(scene))?],
        Start::New(name) => {
            let player = &CodePage::default().encode(name)?;
            vec![movie("INTRO"), game(Opening::New { player, scene: 0 })?]
        }
        Start::Load(save) => vec![game(Opening::Saved(save))?],
    };
    Ok([Act::cue(|context| context.stop_music())].into_iter().chain(acts).collect())
}

pub(super) fn finale(media: &Media) -> Vec<Act> {
    match media.own.is_demo {
        true => vec![Act::screen(screenshots), logo(TITLE, 5)],
        false => vec![credits(true), movie("BABY")],
    }
}

fn logo(entry: usize, seconds: u32) -> Act {
    Act::slides(vec![Slide::timed(Still::Raw(PICTURES, entry), ticks::<Lba2>(1000 * seconds))])
}

/// It stays for as long as its tune does.
fn studio(context: &mut Context) -> show::Opened<Lba2> {
    context.insist_on_music(STUDIO_TUNE);
    let length = context.memory.jukebox.remainder().max(ticks::<Lba2>(3000));
    Slides::open(vec![Slide::timed(Still::Raw(PICTURES, STUDIO), length)], context)
}

/// Only some copies have any.
fn screenshots(context: &mut Context) -> show::Opened<Lba2> {
    let count = context.media.files.archive(SLIDES).ok()?.len() / 2;
    let slide = |(place, text)| {
        let caption = Line::bare(Words { bank: COMMON_BANK, text, ramp: 0 }, CAPTION);
        Slide {
            caption: Some(caption),
            ..Slide::timed(Still::Raw(SLIDES, 2 * place), ticks::<Lba2>(4000))
        }
    };
    Slides::open((0..count).zip(FIRST_CAPTION..=i16::MAX).map(slide).collect(), context)
}

fn movie(name: &'static str) -> Act {
    Act::screen(|context| screens::open_movie(name, context))
}

fn credits(has_hosts: bool) -> Act {
    Act::screen(move |context| screens::open_credits(has_hosts, context))
}
