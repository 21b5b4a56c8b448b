//! What comes before and after the game itself: logos, the introduction, the credits.

use vestige_asset::Result;
use vestige_formats::adeline::text::CodePage;

use crate::Start;
use crate::lba1::media::{Media, resource};
use crate::lba1::time::SECOND;
use crate::lba1::{Dialogue, Lba1, Opening, Simulation, screens};
use crate::show::{self, Entrance, Slide, Still};
use crate::texts::COMMON_BANK;

type Act = show::Act<Lba1>;

const STUDIO: Still = resource(27);
const PUBLISHER: Still = resource(52);
/// The title in America, and elsewhere.
const TITLES: [Still; 2] = [resource(12), resource(49)];
const INTRODUCTION: [Still; 3] = [resource(15), resource(17), resource(19)];
const CREDITS: Act = Act::Interlude(|context| context.start_game(Opening::Credits));

const FIRST_INTRODUCTION_TEXT: i16 = 150;
const STUDIO_TUNE: u8 = 31;
const INTRODUCTION_TUNE: u8 = 1;

/// Fails if the game in it cannot be started.
pub(super) fn of(start: &Start, media: &Media, seed: u32) -> Result<Vec<Act>> {
    let title = TITLES[usize::from(!media.own.edition.is_american)];
    let shown = |still: Still, seconds: u32| {
        Act::slides(vec![Slide::timed(still, seconds * SECOND as u32)])
    };
    let studio = |seconds: u32| {
        let slide = Slide {
            entrance: Entrance::FromWhite,
            ..Slide::timed(STUDIO, seconds * SECOND as u32)
        };
        [tune(STUDIO_TUNE), Act::slides(vec![slide])]
    };
    let begin = |opening: Opening| Simulation::start(&media.files, opening, seed).map(Box::new);
    let game = match start {
        Start::Logos => {
            let rest = [shown(title, 4), shown(PUBLISHER, 2), movie("DRAGON3")];
            return Ok(studio(4).into_iter().chain(rest).collect());
        }
        Start::Attract => {
            let first = [CREDITS, movie("DRAGON3")].into_iter();
            let last = [movie("BATEAU"), shown(title, 3)].into_iter().chain(studio(3));
            return Ok(first
                .chain(INTRODUCTION.map(|still| shown(still, 3)))
                .chain(last)
                .collect());
        }
        &Start::Scene(scene) => {
            return Ok(vec![Act::Game(begin(Opening::scene(scene))?)]);
        }
        Start::New(name) => {
            begin(Opening::New { player: &CodePage::default().encode(name)?, scene: 0 })?
        }
        Start::Load(save) => begin(Opening::Saved(save))?,
    };
    let introduction = game.world().needs_introduction().then(introduction).into_iter().flatten();
    Ok([Act::cue(|context| context.stop_disc())]
        .into_iter()
        .chain(introduction)
        .chain([Act::Game(game)])
        .collect())
}

pub(super) fn finale() -> Vec<Act> {
    vec![CREDITS, movie("The_End")]
}

fn introduction() -> [Act; 3] {
    let page =
        |(still, text)| Slide::read(still, Dialogue::narrated(COMMON_BANK, text).over_picture());
    let pages = INTRODUCTION.into_iter().zip(FIRST_INTRODUCTION_TEXT..).map(page).collect();
    [Act::slides(pages), tune(INTRODUCTION_TUNE), movie("INTROD")]
}

fn movie(name: &'static str) -> Act {
    Act::screen(|context| screens::open_movie(name, context))
}

/// Starts one that is not the disc's.
fn tune(number: u8) -> Act {
    Act::cue(move |context| context.play_music_for_movie(number))
}
