//! The hero's life, magic, money, keys and clovers.

use vestige_raster::text::Spacing;
use vestige_raster::{Rect, Surface};

use super::Backdrop;
use crate::lba1::{FULL_LIFE, Item};

// Sprites.
const COIN: i16 = 3;
const HEART: i16 = 4;
const FLASK: i16 = 5;
const KEY: i16 = 6;
const CLOVER: i16 = 7;
const CLOVER_BOX: i16 = 41;

// Colours.
const LIFE: u8 = 91;
const MAGIC: u8 = 75;
const NUMBERS: u8 = 155;

const BAR_LEFT: i32 = 25;
const BAR_LENGTH: i32 = 300;
const MOST_MAGIC: i16 = 80;
const MOST_CLOVERS: i16 = 10;

pub(super) fn draw(screen: &mut Surface, [left, top]: [i32; 2], backdrop: &Backdrop) {
    let Some(world) = backdrop.world else { return };
    let (progress, media) = (&world.progress, backdrop.media);
    let along = |amount: i16, most: i16| {
        BAR_LEFT + BAR_LENGTH * i32::from(amount.clamp(0, most)) / i32::from(most)
    };
    let bar = |y: i32, amount: i16, most: i16| {
        Rect::new(BAR_LEFT, y, along(amount, most), y + 15).moved(left, top)
    };
    let panel = Rect::new(0, 0, 450, 80).moved(left, top);
    screen.fill(panel, 0);
    media.skin.frame(screen, panel);

    let mut sprites = vec![(HEART, 9, 13), (COIN, 340, 15), (KEY, 340, 55)];
    screen.fill(bar(10, world.cast.hero().life, FULL_LIFE), LIFE);
    media.skin.frame(screen, bar(10, FULL_LIFE, FULL_LIFE));
    if progress.shows(Item::TUNIC) {
        sprites.push((FLASK, 9, 36));
        if progress.magic_level > 0 {
            screen.fill(bar(35, progress.magic, MOST_MAGIC), MAGIC);
            media.skin.frame(screen, bar(35, progress.full_magic(), MOST_MAGIC));
        }
    }
    let row = |count: i16| (0..count.min(MOST_CLOVERS)).map(|place| along(place, MOST_CLOVERS));
    sprites.extend(row(progress.clover_boxes).map(|x| (CLOVER_BOX, x, 58)));
    sprites.extend(row(progress.clovers).map(|x| (CLOVER, x + 2, 60)));
    for (number, x, y) in sprites {
        backdrop.sprite(number).inspect(|sprite| sprite.draw(screen, left + x, top + y));
    }
    for (count, y) in [(progress.money, 5), (progress.keys, 40)] {
        media.font.draw(
            screen,
            left + 370,
            top + y,
            count.to_string().as_bytes(),
            NUMBERS,
            Spacing::MENU,
        );
    }
}
