//! The magic slate, with the plans that have been copied on to it.

use vestige_raster::{Canvas, Rect, Surface};

use super::curtain::Curtain;
use super::{Backdrop, Context, PICTURES};
use crate::Picture;
use crate::lba2::time::{TICK, part_way};
use crate::lba2::{Answer, Lba2, World};
use crate::show::{Opened, Screen, Still};

const BLANK: usize = 6;
const PLAN: Rect = Rect::new(78, 61, 557, 421);
/// To the left and to the right: the sprite and its place. Two sprites on, each is pressed.
const ARROWS: [(i16, [i32; 2]); 2] = [(164, [78, 436]), (165, [495, 436])];
const ROLL_WIDTH: i32 = 48;
/// How much the edges of the roll are darkened, and how far in from them.
const ROLL_SHADE: i32 = 12;
const ROLL_CURVE: i32 = 17;

// In milliseconds.
const PRESS: i32 = 200;
const UNROLLING: i32 = 2000;

pub(super) fn open(world: &World, context: &mut Context) -> Opened<Lba2> {
    let blank = context.tolerate(Still::pixels(&world.files, PICTURES, BLANK))?;
    let page = |&plan: &u8| {
        let plan = context.tolerate(Still::pixels(&world.files, PICTURES, 2 * usize::from(plan)));
        plan.map_or_else(|| blank.clone(), |plan| inscribed(blank.clone(), &plan))
    };
    let pages: Vec<_> = world.progress.slate.plans.iter().map(page).collect();
    let shown = usize::from(world.progress.slate.shown).min(pages.len().saturating_sub(1));
    Some(Box::new(Slate { blank, pages, shown, unrolling: None, curtain: Curtain::default() }))
}

/// Colour 0 of a plan is left out.
fn inscribed(mut slate: Canvas, plan: &Canvas) -> Canvas {
    let mut rows = plan.pixels().chunks(plan.width()).skip(PLAN.top as usize);
    slate.surface().change(PLAN, |row| {
        let ink = rows.next().unwrap_or_default().iter().skip(PLAN.left as usize);
        row.iter_mut()
            .zip(ink)
            .filter(|(_, ink)| **ink != 0)
            .for_each(|(pixel, ink)| *pixel = *ink);
    });
    slate
}

struct Slate {
    blank: Canvas,
    pages: Vec<Canvas>,
    shown: usize,
    /// The arrow that has been pressed, and how long ago.
    unrolling: Option<(usize, i32)>,
    curtain: Curtain,
}

impl Slate {
    fn has_page(&self, arrow: usize) -> bool {
        if arrow == 0 { self.shown > 0 } else { self.shown + 1 < self.pages.len() }
    }

    /// The page comes in from the side of the arrow, with the back of the rest of it on the roll.
    fn unroll(
        &self,
        screen: &mut Surface,
        page: &Canvas,
        (arrow, age): (usize, i32),
        backdrop: &Backdrop,
    ) {
        let edge = part_way([-ROLL_WIDTH, PLAN.width()], age, UNROLLING);
        let x = |along: i32| if arrow == 0 { PLAN.left + along } else { PLAN.right - along };
        let column = |along: i32| Rect { left: x(along), right: x(along), ..PLAN };
        let screen = &mut screen.clipped(PLAN);
        screen.copy(&self.blank, PLAN, PLAN.left, PLAN.top);
        (0..edge).for_each(|along| screen.copy(page, column(along), x(along), PLAN.top));
        for across in 0..ROLL_WIDTH {
            let source = (edge + 2 * ROLL_WIDTH - across).clamp(0, PLAN.width() - 1);
            screen.copy(page, column(source), x(edge + across), PLAN.top);
            let shade = part_way([ROLL_SHADE, 0], across.min(ROLL_WIDTH - 1 - across), ROLL_CURVE);
            backdrop.media.skin.darken(screen, column(edge + across), shade as u8);
        }
    }
}

impl Screen<Lba2> for Slate {
    fn step(&mut self, context: &mut Context) -> Option<Answer> {
        let goes_on = |&(_, age): &(usize, i32)| age < UNROLLING && !context.pressed.any();
        self.unrolling = self.unrolling.map(|(arrow, age)| (arrow, age + TICK)).filter(goes_on);
        let across = context.pressed.across();
        let arrow = usize::from(across > 0);
        if across != 0 && self.has_page(arrow) {
            (self.shown, self.unrolling) =
                (self.shown.saturating_add_signed(across), Some((arrow, 0)));
        }
        if context.goes_on() || context.skips() || context.is_attract {
            self.curtain.lower();
        }
        self.curtain.step().then_some(Answer::Choice(self.shown))
    }

    fn draw(&self, backdrop: &Backdrop) -> Picture {
        let page = self.pages.get(self.shown).unwrap_or(&self.blank);
        let mut canvas = page.clone();
        let screen = &mut canvas.surface();
        self.unrolling.inspect(|&unrolling| self.unroll(screen, page, unrolling, backdrop));
        for (arrow, (sprite, place)) in ARROWS.into_iter().enumerate() {
            let is_pressed = self.unrolling.is_some_and(|(own, age)| own == arrow && age < PRESS);
            if is_pressed || self.has_page(arrow) {
                backdrop.draw_sprite(screen, sprite + 2 * i16::from(is_pressed), place);
            }
        }
        Picture { canvas, palette: self.curtain.dim(&backdrop.media.skin.palette) }
    }
}
