//! What comes before and after the game itself: logos, the introduction, the credits.

use vestige_asset::Result;
use vestige_formats::adeline::text::CodePage;

use crate::Start;
use crate::lba1::media::{Media, Still};
use crate::lba1::screens::{self, Context, Screen, Slide, Slides};
use crate::lba1::talk::COMMON_BANK;
use crate::lba1::time::SECOND;
use crate::lba1::{Dialogue, Opening, Simulation};

// Pictures of `RESS.HQR`.
const STUDIO: Still = Still::Resource(27);
const PUBLISHER: Still = Still::Resource(52);
/// The title in America, and elsewhere.
const TITLES: [Still; 2] = [Still::Resource(12), Still::Resource(49)];
const INTRODUCTION: [Still; 3] = [Still::Resource(15), Still::Resource(17), Still::Resource(19)];

const FIRST_INTRODUCTION_TEXT: i16 = 150;
const STUDIO_TUNE: u8 = 31;
const INTRODUCTION_TUNE: u8 = 1;
/// Who plays a game that is started in a scene.
const NOBODY: &[u8] = b"Test";

/// One part of a programme.
pub(super) enum Act {
    Slides(Vec<Slide>),
    Movie(&'static str),
    /// Starts a tune that is not the disc's.
    Tune(u8),
    StopDisc,
    Game(Box<Simulation>),
    Credits,
}

impl Act {
    /// It may take no time, and then gives neither.
    pub(super) fn begin(
        self,
        seed: u32,
        context: &mut Context,
    ) -> (Option<Box<dyn Screen>>, Option<Simulation>) {
        let (mut screen, mut simulation) = (None, None);
        match self {
            Self::Slides(slides) => screen = Slides::open(slides, context),
            Self::Movie(name) => screen = screens::open_movie(name, context),
            Self::Tune(tune) => context.play_music_for_movie(tune),
            Self::StopDisc => context.stop_disc(),
            Self::Game(game) => simulation = Some(*game),
            Self::Credits => {
                simulation = context.tolerate(Simulation::start(
                    &context.media.files,
                    Opening::Credits,
                    seed,
                ));
            }
        }
        (screen, simulation)
    }
}

/// Fails if the game in it cannot be started.
pub(super) fn of(start: &Start, media: &Media, seed: u32) -> Result<Vec<Act>> {
    let title = TITLES[usize::from(!media.edition.is_american)];
    let shown = |still: Still, seconds: u32| {
        Act::Slides(vec![Slide::timed(still, seconds * SECOND as u32)])
    };
    let studio = |seconds: u32| {
        let slide = Slide { is_from_white: true, ..Slide::timed(STUDIO, seconds * SECOND as u32) };
        [Act::Tune(STUDIO_TUNE), Act::Slides(vec![slide])]
    };
    let begin = |opening: Opening| Simulation::start(&media.files, opening, seed).map(Box::new);
    let game = match start {
        Start::Logos => {
            let rest = [shown(title, 4), shown(PUBLISHER, 2), Act::Movie("DRAGON3")];
            return Ok(studio(4).into_iter().chain(rest).collect());
        }
        Start::Attract => {
            let first = [Act::Credits, Act::Movie("DRAGON3")].into_iter();
            let last = [Act::Movie("BATEAU"), shown(title, 3)].into_iter().chain(studio(3));
            return Ok(first
                .chain(INTRODUCTION.map(|still| shown(still, 3)))
                .chain(last)
                .collect());
        }
        &Start::Scene(scene) => {
            return Ok(vec![Act::Game(begin(Opening::New { player: NOBODY, scene })?)]);
        }
        Start::New(name) => {
            begin(Opening::New { player: &CodePage::default().encode(name)?, scene: 0 })?
        }
        Start::Load(save) => begin(Opening::Saved(save))?,
    };
    let introduction = game.needs_introduction().then(introduction).into_iter().flatten();
    Ok([Act::StopDisc].into_iter().chain(introduction).chain([Act::Game(game)]).collect())
}

pub(super) fn finale() -> [Act; 2] {
    [Act::Credits, Act::Movie("The_End")]
}

fn introduction() -> [Act; 3] {
    let page = |(still, text)| Slide::read(still, Dialogue::narrated(COMMON_BANK, text));
    let pages = INTRODUCTION.into_iter().zip(FIRST_INTRODUCTION_TEXT..).map(page).collect();
    [Act::Slides(pages), Act::Tune(INTRODUCTION_TUNE), Act::Movie("INTROD")]
}
