//! The panel on which the hero's behaviour is chosen, and his life, magic and money below it.

use vestige_raster::text::Spacing;
use vestige_raster::{Rect, Surface};

use super::{Backdrop, Show};

const PANEL: Rect = Rect::new(100, 100, 550, 290);
/// The first of four, with its frame.
const STAND: Rect = Rect::new(109, 109, 210, 230);
const STAND_PITCH: i32 = 110;
/// The box of the chosen behaviour's name.
pub(crate) const NAME: Rect = Rect::new(110, 239, 540, 279);
const STATUS: Rect = Rect::new(100, 300, 550, 380);

const NUMBERS: u8 = 155;
const BAR_LEFT: i32 = 25;
const BAR_LENGTH: i32 = 300;
const MOST_MAGIC: i32 = 80;
const MOST_CLOVERS: i32 = 10;

/// A row of stands, each with the hero in one behaviour.
pub(crate) struct Stands<'a> {
    pub count: usize,
    pub chosen: usize,
    /// Of the chosen one.
    pub name: &'a [u8],
    /// How much the scene behind is darkened.
    pub shade: u8,
}

impl Stands<'_> {
    /// `draw_hero` is given the place of each stand, and its middle.
    pub(crate) fn draw<G: Show>(
        &self,
        screen: &mut Surface,
        backdrop: &Backdrop<G>,
        draw_hero: impl Fn(&mut Surface, usize, [i32; 2]),
    ) {
        let (skin, font) = (&backdrop.skin, &backdrop.media.font);
        skin.framed(screen, PANEL, |screen| skin.darken(screen, PANEL, self.shade));
        for place in 0..self.count {
            let area = STAND.moved(STAND_PITCH * (2 * place as i32 + 4 - self.count as i32) / 2, 0);
            skin.framed(screen, area, |screen| {
                screen.fill(area, if place == self.chosen { skin.colours.selected } else { 0 });
                let middle = [area.left.midpoint(area.right), area.top.midpoint(area.bottom)];
                draw_hero(&mut screen.clipped(area), place, middle);
            });
        }
        skin.framed(screen, NAME, |screen| screen.fill(NAME, 0));
        let x = (PANEL.left + PANEL.right - font.width(self.name, Spacing::MENU)) / 2;
        font.draw(screen, x, NAME.top + 1, self.name, skin.colours.text, Spacing::MENU);
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Icon {
    Heart,
    Flask,
    Coin,
    Key,
    EmptyBox,
    /// In its box, which is not drawn apart from it.
    Clover,
}

/// An amount, and how much there could be.
pub(crate) struct Gauge {
    pub amount: i32,
    pub full: i32,
    pub colour: u8,
}

pub(crate) struct Status {
    pub life: Gauge,
    /// `None` if he has nothing to keep it in.
    pub magic: Option<Gauge>,
    pub money: i32,
    pub keys: i32,
    pub clovers: i32,
    pub clover_boxes: i32,
}

impl Status {
    pub(crate) fn draw<G: Show>(
        &self,
        screen: &mut Surface,
        backdrop: &Backdrop<G>,
        draw_icon: impl Fn(&mut Surface, Icon, [i32; 2]),
    ) {
        let (skin, Rect { left, top, .. }) = (&backdrop.skin, STATUS);
        skin.framed(screen, STATUS, |screen| screen.fill(STATUS, 0));
        let magic = self.magic.iter().filter(|magic| magic.full > 0);
        for (gauge, y, most) in
            magic.map(|it| (it, 35, MOST_MAGIC)).chain([(&self.life, 10, self.life.full)])
        {
            let bar = |amount| Rect::new(BAR_LEFT, y, along(amount, most), y + 15).moved(left, top);
            skin.framed(screen, bar(gauge.full), |screen| {
                screen.fill(bar(gauge.amount), gauge.colour)
            });
        }
        for (icon, x, y) in self.icons() {
            draw_icon(screen, icon, [left + x, top + y]);
        }
        for (count, y) in [(self.money, 5), (self.keys, 40)] {
            let (font, digits) = (&backdrop.media.font, count.to_string());
            font.draw(screen, left + 370, top + y, digits.as_bytes(), NUMBERS, Spacing::MENU);
        }
    }

    fn icons(&self) -> impl Iterator<Item = (Icon, i32, i32)> {
        let boxes = (0..self.clover_boxes.max(self.clovers).min(MOST_CLOVERS)).map(|place| {
            let icon = if place < self.clovers { Icon::Clover } else { Icon::EmptyBox };
            (icon, along(place, MOST_CLOVERS), 58)
        });
        let flask = self.magic.as_ref().map(|_| (Icon::Flask, 9, 36));
        [(Icon::Heart, 9, 13), (Icon::Coin, 340, 15), (Icon::Key, 340, 55)]
            .into_iter()
            .chain(flask)
            .chain(boxes)
    }
}

fn along(amount: i32, most: i32) -> i32 {
    BAR_LEFT + BAR_LENGTH * amount.clamp(0, most) / most
}
