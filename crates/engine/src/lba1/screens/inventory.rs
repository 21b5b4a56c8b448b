//! The hero's things, in seven columns of four.

use vestige_raster::lba1::Angle;
use vestige_raster::text::Spacing;
use vestige_raster::{Rect, Surface};

use super::dialogue::{HERO_RAMP, SMALL};
use super::models::{self, Exhibit};
use super::{Backdrop, Context};
use crate::lba1::{Answer, Item, Lba1, World};
use crate::show::Screen;
use crate::texts::COMMON_BANK;
use crate::ui::{Passage, in_the_middle};
use crate::{Button, Picture};

const ROWS: usize = 4;
const PANEL: Rect = Rect::new(17, 10, 622, 320);
/// The second column has the things of magic.
const MAGIC_FRAME: (Rect, u8) = (Rect::new(110, 18, 188, 311), 75);
const FIRST_TEXT: i16 = 100;
const NOTHING_TEXT: i16 = 128;
const DISTANCE: i32 = 15_000;
const LIGHT: [Angle; 2] = [Angle::new(896), Angle::new(950)];

struct Slot {
    exhibit: Option<Exhibit>,
    is_usable: bool,
}

pub(super) struct Inventory {
    slots: Vec<Slot>,
    chosen: usize,
    description: Passage,
    /// Shown if the hero has any can of it.
    fuel: Option<i16>,
}

impl Inventory {
    pub(super) fn open(world: &World, context: &mut Context) -> Self {
        let progress = &world.progress;
        let slot = |item: Item| Slot {
            exhibit: progress.shows(item).then(|| Exhibit::load(item, context)).flatten(),
            is_usable: progress.can_use(item),
        };
        let slots: Vec<Slot> = (0..Item::COUNT as u8).map(Item).map(slot).collect();
        let chosen = context.memory.inventory_place;
        let description = describe(&slots, chosen, context);
        Self {
            slots,
            chosen,
            description,
            fuel: progress.shows(Item::FUEL).then_some(progress.fuel),
        }
    }

    fn draw_slot(&self, screen: &mut Surface, place: usize, backdrop: &Backdrop) {
        let centre = [64 + 85 * (place / ROWS) as i32, 52 + 75 * (place % ROWS) as i32];
        let area = Rect::new(-37, -32, 37, 32).moved(centre[0], centre[1]);
        let skin = &backdrop.skin;
        screen.fill(area, if place == self.chosen { skin.colours.selected } else { 0 });
        if let Some(exhibit) = &self.slots[place].exhibit {
            exhibit.draw(
                &mut screen.clipped(area),
                centre,
                DISTANCE,
                models::light(LIGHT),
                backdrop.options.detail,
            );
        }
        if let Some(fuel) = self.fuel.filter(|_| place == usize::from(Item::FUEL.0)) {
            let (x, y) = (area.left + 3, area.top + 32);
            backdrop.media.font.draw(
                screen,
                x,
                y,
                fuel.to_string().as_bytes(),
                skin.colours.text,
                Spacing::MENU,
            );
        }
        screen.outline(area, skin.colours.light_edge, skin.colours.dark_edge);
    }
}

fn describe(slots: &[Slot], place: usize, context: &mut Context) -> Passage {
    let id = if slots[place].is_usable { FIRST_TEXT + place as i16 } else { NOTHING_TEXT };
    context.passage(COMMON_BANK, id, SMALL)
}

impl Screen<Lba1> for Inventory {
    fn step(&mut self, context: &mut Context) -> Option<Answer> {
        let pressed = context.pressed;
        let moved = pressed.down() + ROWS as isize * pressed.across();
        if moved != 0 {
            self.chosen = (self.chosen as isize + moved).rem_euclid(Item::COUNT as isize) as usize;
            self.description = describe(&self.slots, self.chosen, context);
            context.memory.inventory_place = self.chosen;
        }
        let slot = &mut self.slots[self.chosen];
        slot.exhibit.iter_mut().for_each(Exhibit::turn);
        // The action button reads on while there is more to read.
        let reads_on = pressed.has(Button::Action) && self.description.has_more_pages();
        if reads_on {
            self.description.hurry()
        } else {
            self.description.step()
        }
        if pressed.confirms() && !reads_on && slot.is_usable {
            return Some(Answer::Item(Item(self.chosen as u8)));
        }
        (pressed.goes_back() || pressed.has(Button::Inventory)).then_some(Answer::Done)
    }

    fn draw(&self, backdrop: &Backdrop) -> Picture {
        let (mut picture, media) = (backdrop.scene(), backdrop.media);
        in_the_middle(&mut picture.canvas, |screen| {
            media.skin.panel(screen, PANEL);
            screen.outline(MAGIC_FRAME.0, MAGIC_FRAME.1, MAGIC_FRAME.1);
            (0..self.slots.len()).for_each(|place| self.draw_slot(screen, place, backdrop));
            self.description.draw_boxed(screen, &media.skin, HERO_RAMP);
        });
        picture
    }
}
