//! The credits roll up the screen, while the whole cast gathers behind them.

mod crowd;

use std::collections::BTreeMap;
use std::rc::Rc;

use crowd::Crowd;
use vestige_asset::{Error, Palette, Result};
use vestige_formats::adeline::credits::Credits;
use vestige_formats::adeline::palette::Shaded;
use vestige_raster::Canvas;
use vestige_raster::text::Spacing;

use super::curtain::Curtain;
use super::{Backdrop, Context};
use crate::Picture;
use crate::lba2::sampler::CREDITS;
use crate::lba2::time::TICK;
use crate::lba2::{Answer, Lba2};
use crate::show::{Opened, Screen};

const TUNE: u8 = 2;
const LINE_HEIGHT: i32 = 40;
const LINES_SHOWN: usize = 13;
/// In milliseconds.
const A_ROW: i32 = 20;
const WHITE: u8 = 15;
const HEADING: u8 = 189;

/// `has_hosts` puts the hero and Zoé in the middle of the crowd. `None` if this copy has no credits.
pub(in crate::lba2) fn open(has_hosts: bool, context: &mut Context) -> Opened<Lba2> {
    let media = context.media;
    let page = media.art.skins(0).unwrap_or_default();
    let roll = media.files.read(CREDITS, 0, |bytes| Roll::read(bytes, has_hosts, page));
    let roll = context.tolerate(roll)??;
    context.stop_sounds();
    Some(Box::new(roll))
}

struct Roll {
    /// Each with its colour.
    lines: Vec<(u8, Vec<u8>)>,
    palette: Palette,
    crowd: Crowd,
    age: i32,
    curtain: Curtain,
}

impl Roll {
    fn read(bytes: &[u8], has_hosts: bool, page: Rc<[u8]>) -> Result<Option<Self>> {
        let credits = Credits::read(bytes)?;
        if credits == Credits::default() {
            return Ok(None);
        }
        let parts = BTreeMap::from_iter(credits.split());
        let part = |offset: u32| {
            parts
                .get(&offset)
                .copied()
                .ok_or_else(|| Error::damaged("a part is outside the entry").at(offset))
        };
        let shading = Shaded::read(part(credits.palette)?)?;
        Ok(Some(Self {
            lines: lines(part(credits.text)?),
            palette: shading.colours(),
            crowd: Crowd::new(&credits.figures, part, has_hosts, shading, page)?,
            age: 0,
            curtain: Curtain::default(),
        }))
    }

    /// The first line that is still on the screen, and its row.
    fn top(&self) -> (usize, i32) {
        let start = Canvas::ORIGINAL.height() - self.age / A_ROW;
        let gone = (-start / LINE_HEIGHT).max(0);
        (gone as usize, start + gone * LINE_HEIGHT)
    }
}

/// A line starts with a sign and a space. The sign may change the colour, or end the text.
fn lines(text: &[u8]) -> Vec<(u8, Vec<u8>)> {
    let lines = text.split(|&byte| byte < b' ').filter(|line| !line.is_empty());
    let coloured = |colour: &mut u8, line: &[u8]| {
        *colour = match line[0] {
            b'.' => return None,
            b'+' | b'-' => WHITE,
            b'>' => HEADING,
            _ => *colour,
        };
        Some((*colour, line.get(2..).unwrap_or_default().to_vec()))
    };
    lines.scan(WHITE, coloured).collect()
}

impl Screen<Lba2> for Roll {
    fn step(&mut self, context: &mut Context) -> Option<Answer> {
        self.age = self.age.saturating_add(TICK);
        self.crowd.step(self.age);
        if self.age % 2000 < TICK || self.age == TICK {
            context.ask_for_music(TUNE);
        }
        let (first, row) = self.top();
        if context.pressed.any() || (row <= 0 && first + LINES_SHOWN > self.lines.len()) {
            self.curtain.lower();
        }
        self.curtain.step().then_some(Answer::Done)
    }

    fn draw(&self, backdrop: &Backdrop) -> Picture {
        let (mut canvas, font, (first, top)) =
            (self.crowd.picture(), &backdrop.media.font, self.top());
        for ((colour, line), place) in self.lines.iter().skip(first).take(LINES_SHOWN).zip(0..) {
            let x = (Canvas::ORIGINAL.width() - font.width(line, Spacing::MENU)) / 2;
            font.draw(
                &mut canvas.surface(),
                x,
                top + place * LINE_HEIGHT,
                line,
                *colour,
                Spacing::MENU,
            );
        }
        Picture { canvas, palette: self.curtain.dim(&self.palette) }
    }
}
