//! The hero's things, in seven columns of five. The chosen one comes forward if it is left alone.

mod shelf;

use shelf::{Exhibit, PLACES, ROWS, Shelf};
use vestige_raster::text::Spacing;
use vestige_raster::{Rect, Surface};

use super::dialogue;
use super::models::Studio;
use super::{Backdrop, Context, part_way_between, refuse};
use crate::lba2::talk::HERO_RAMP;
use crate::lba2::time::{TICK, part_way};
use crate::lba2::{Answer, Lba2, World};
use crate::show::{Line, Screen, SpeechBox};
use crate::sim::talk::Words;
use crate::texts::COMMON_BANK;
use crate::ui::{brightest, in_the_middle};
use crate::{Button, Picture};

const PANEL: Rect = Rect::new(8, 8, 631, 421);
const NAME: Rect = Rect::new(8, 429, 631, 471);
/// An item's name and its explanation are so many texts on from the number of its model.
const NAMES: i16 = 100;
const EXPLANATIONS: i16 = 200;

/// A box, and the focal length of the lens that its item is seen through.
type Showcase = (Rect, i32);
const USUAL_FOCAL: i32 = 200;
const CLOSE_UP: Showcase = (Rect::new(197, 90, 437, 330), 580);
/// The place that an item takes while it is explained.
const LECTERN: usize = 15;

// In milliseconds.
const OPENING: i32 = 300;
const BEFORE_CLOSE_UP: i32 = 1000;
const FLIGHT: i32 = 500;
const UNATTENDED: i32 = 4000;

enum Phase {
    Browsing,
    /// The item flies to the lectern from here, and then its words are shown.
    Explaining(Showcase, Option<SpeechBox>),
    Returning,
}

pub(super) struct Inventory {
    shelf: Shelf,
    explanations: Vec<Option<Line>>,
    chosen: usize,
    phase: Phase,
    age: i32,
    /// The age at which the choice or the phase last changed.
    changed: i32,
}

impl Inventory {
    pub(super) fn open(world: &World, context: &mut Context) -> Self {
        let shelf = Shelf::of(world, context);
        let explanation = |place: usize| {
            let text = EXPLANATIONS + shelf.get(place)?.number;
            dialogue::line(Words { bank: COMMON_BANK, text, ramp: HERO_RAMP }, world, context)
        };
        let explanations = (0..PLACES).map(explanation).collect();
        context.hush();
        let wanted =
            world.hero.item_in_hand.filter(|_| context.is_attract).and_then(shelf::place_of);
        let chosen = wanted.unwrap_or(context.memory.inventory_place);
        Self { shelf, explanations, chosen, phase: Phase::Browsing, age: 0, changed: OPENING }
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.changed) = (phase, self.age.max(OPENING));
    }

    fn browse(&mut self, context: &mut Context) -> Option<Answer> {
        let pressed = context.pressed;
        let moved = pressed.down() + ROWS as isize * pressed.across();
        if moved != 0 {
            self.chosen = (self.chosen as isize + moved).rem_euclid(PLACES as isize) as usize;
            context.memory.inventory_place = self.chosen;
            self.enter(Phase::Browsing);
        }
        // The original's key for this is the one that we have for the normal behaviour.
        let asks = pressed.has(Button::Talk) || pressed.has(Button::Normal);
        match self.shelf.get(self.chosen) {
            Some(exhibit) if pressed.confirms() && exhibit.is_usable => {
                return Some(Answer::Item(exhibit.item));
            }
            Some(_) if asks => self.enter(Phase::Explaining(self.showcase(), None)),
            _ if asks || pressed.confirms() => refuse(context),
            _ => {}
        }
        let is_left = pressed.goes_back() || pressed.has(Button::Inventory);
        (is_left || (context.is_attract && self.age > UNATTENDED)).then_some(Answer::Done)
    }

    /// Where the chosen item is.
    fn showcase(&self) -> Showcase {
        let [home, lectern] = [self.chosen, LECTERN].map(|place| (shelf::area(place), USUAL_FOCAL));
        let (since, exhibit) = (self.age - self.changed, self.shelf.get(self.chosen));
        let (from, to, time) = match self.phase {
            Phase::Browsing if exhibit.is_some_and(|it| it.is_usable) => {
                (home, CLOSE_UP, since - BEFORE_CLOSE_UP)
            }
            Phase::Browsing => return home,
            Phase::Explaining(from, _) => (from, lectern, since),
            Phase::Returning => (lectern, home, since),
        };
        (part_way_between([from.0, to.0], time, FLIGHT), part_way([from.1, to.1], time, FLIGHT))
    }

    fn draw_open(&self, screen: &mut Surface, backdrop: &Backdrop) {
        let (studio, is_browsing) = (Studio::new(backdrop), matches!(self.phase, Phase::Browsing));
        for area in [PANEL, NAME] {
            backdrop.skin.pane(screen, area);
        }
        for place in (0..PLACES).filter(|&place| is_browsing && place != self.chosen) {
            self.shelf.draw(
                screen,
                place,
                (shelf::area(place), USUAL_FOCAL),
                false,
                &studio,
                backdrop,
            );
        }
        self.shelf.draw(screen, self.chosen, self.showcase(), true, &studio, backdrop);
        if let Some(Exhibit { name, .. }) = self.shelf.get(self.chosen) {
            let font = &backdrop.media.font;
            let (x, y) =
                ((NAME.left + NAME.right - font.width(name, Spacing::MENU)) / 2, NAME.top + 2);
            font.draw(screen, x + 2, y + 4, name, 0, Spacing::MENU);
            font.draw(screen, x, y, name, brightest(HERO_RAMP), Spacing::MENU);
        }
        if let Phase::Explaining(_, Some(words)) = &self.phase {
            words.draw(screen, backdrop, false);
        }
    }
}

impl Screen<Lba2> for Inventory {
    fn step(&mut self, context: &mut Context) -> Option<Answer> {
        self.age = self.age.saturating_add(TICK);
        self.shelf.turn(self.chosen);
        let has_landed = self.age - self.changed >= FLIGHT;
        match &mut self.phase {
            Phase::Browsing => return self.browse(context),
            Phase::Explaining(_, Some(words)) => {
                if words.step(context) {
                    self.enter(Phase::Returning);
                }
            }
            _ if !has_landed => {}
            Phase::Explaining(_, words) => {
                *words = self.explanations[self.chosen]
                    .as_ref()
                    .and_then(|it| SpeechBox::open(it, context));
                if words.is_none() {
                    self.enter(Phase::Returning);
                }
            }
            Phase::Returning => self.enter(Phase::Browsing),
        }
        None
    }

    fn draw(&self, backdrop: &Backdrop) -> Picture {
        let mut picture = backdrop.scene();
        in_the_middle(&mut picture.canvas, |screen| match self.age {
            OPENING.. => self.draw_open(screen, backdrop),
            age => {
                let start = Rect::sized(PANEL.left, PANEL.top, 17, 17);
                backdrop.skin.framed(
                    screen,
                    part_way_between([start, PANEL], age, OPENING),
                    |_| {},
                );
            }
        });
        picture
    }
}
