//! The boxes of the inventory, and what is in each.

use std::sync::Arc;

use vestige_raster::lba2::{Angle, Model};
use vestige_raster::text::Spacing;
use vestige_raster::{Rect, Surface};

use super::{NAMES, Showcase};
use crate::lba2::World;
use crate::lba2::progress::{FULL_CHARGE, Item, Usage};
use crate::lba2::screens::models::{self, Studio};
use crate::lba2::screens::{Backdrop, Context, middle};
use crate::lba2::time::{TICK, part_way};
use crate::texts::COMMON_BANK;

pub(super) const ROWS: usize = 5;
pub(super) const PLACES: usize = 7 * ROWS;

/// The box of each item. Of two that share one, the later is shown.
const PLACE_OF_ITEM: [u8; Item::COUNT] = [
    2, 0, 5, 6, 1, 23, 29, 17, 27, 25, 30, 20, 7, 24, 22, 4, 9, 28, 3, 11, 14, 18, 15, 10, 19, 8,
    12, 13, 21, 17, 26, 31, 32, 33, 34, 13, 28, 29, 29, 16,
];

const DISTANCE: i32 = 15_000;
/// The sprite over an item that cannot be picked.
const BARRED: i16 = 13;
const CHARGE_COLOUR: u8 = 73;
const WEAPON_EDGES: [u8; 2] = [79, 73];
const WEAPON_FRAMES: i32 = 4;

pub(super) fn place_of(item: Item) -> Option<usize> {
    PLACE_OF_ITEM.get(usize::from(item.0)).map(|&place| place.into())
}

pub(super) fn area(place: usize) -> Rect {
    Rect::sized(16 + 87 * (place / ROWS) as i32, 16 + 81 * (place % ROWS) as i32, 80, 74)
}

pub(super) struct Exhibit {
    pub item: Item,
    /// That of its model.
    pub number: i16,
    pub name: Vec<u8>,
    pub is_usable: bool,
    model: Option<Arc<Model>>,
    count: Option<i16>,
    charge: Option<i32>,
    is_weapon: bool,
    heading: i32,
}

pub(super) struct Shelf(Vec<Option<Exhibit>>);

impl Shelf {
    pub(super) fn of(world: &World, context: &mut Context) -> Self {
        let progress = &world.progress;
        let exhibit = |place: usize| {
            let mut items = (0..Item::COUNT as u8).map(Item);
            let item = items.rfind(|&it| place_of(it) == Some(place) && progress.has(it))?;
            let (slot, number) = (progress.slot(item), progress.model_of(item));
            Some(Exhibit {
                item,
                number: number.into(),
                name: context.text(COMMON_BANK, NAMES + i16::from(number)).unwrap_or_default(),
                is_usable: progress[item] > 0 && !slot.usage.contains(Usage::UNUSABLE),
                model: context.tolerate(context.media.art.model(number.into())),
                count: slot.usage.contains(Usage::COUNTED).then_some(progress[item]),
                charge: slot.usage.contains(Usage::CHARGED).then_some(slot.charge),
                is_weapon: item == progress.weapon,
                heading: 0,
            })
        };
        Self((0..PLACES).map(exhibit).collect())
    }

    pub(super) fn get(&self, place: usize) -> Option<&Exhibit> {
        self.0[place].as_ref()
    }

    pub(super) fn turn(&mut self, place: usize) {
        self.0[place].iter_mut().for_each(|it| it.heading = (it.heading + TICK) % Angle::TURN);
    }

    pub(super) fn draw(
        &self,
        screen: &mut Surface,
        place: usize,
        showcase: Showcase,
        is_chosen: bool,
        studio: &Studio,
        backdrop: &Backdrop,
    ) {
        let (skin, area) = (&backdrop.skin, showcase.0);
        skin.framed(screen, area, |screen| {
            screen.fill(area, if is_chosen { skin.colours.selected } else { 0 });
            self.get(place)
                .inspect(|it| it.draw(&mut screen.clipped(area), showcase, studio, backdrop));
        });
        if self.get(place).is_some_and(|it| it.is_weapon) {
            (0..WEAPON_FRAMES).for_each(|out| skin.frame(screen, area.inset(-out), WEAPON_EDGES));
        }
    }
}

impl Exhibit {
    fn draw(
        &self,
        screen: &mut Surface,
        (area, focal): Showcase,
        studio: &Studio,
        backdrop: &Backdrop,
    ) {
        let ([x, y], white) = (middle(area), backdrop.skin.colours.text);
        if let Some(model) = &self.model {
            studio.draw_item(screen, model, models::lens([x, y], focal), DISTANCE, self.heading);
        }
        if let Some(count) = self.count {
            let (font, digits) = (&backdrop.media.font, count.to_string().into_bytes());
            let left = area.right - font.width(&digits, Spacing::MENU);
            font.draw(screen, left, area.bottom - 31, &digits, white, Spacing::MENU);
        }
        if let Some(charge) = self.charge {
            let (across, down) = (area.width() / 16, area.height() / 16);
            let bar = Rect::new(
                area.left + across,
                area.bottom - 2 * down,
                area.right - across,
                area.bottom - down,
            );
            let right = part_way([bar.left, bar.right], charge, FULL_CHARGE);
            screen.fill(Rect { right, ..bar }, CHARGE_COLOUR);
            screen.outline(bar, white, white);
        }
        if !self.is_usable {
            let sprite = backdrop.tolerate(backdrop.media.art.sprite(BARRED));
            sprite.inspect(|sprite| sprite.draw(screen, x, y));
        }
    }
}
