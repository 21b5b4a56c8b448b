//! The pages that are open, and what the player does on the uppermost.

use vestige_raster::Surface;

use super::letters::Letters;
use super::pages::{Act, Facts, Page};
use super::{Input, Wanted};
use crate::Button;
use crate::settings::{Physical, Setting};
use crate::ui::{Menu, Plasma, Pressed, Row, Skin};

/// How long a page waits for a key to bind, in ticks. With one device, nothing else could leave it.
const BINDING_WAIT: u32 = 250;

/// What the player has done on a page.
pub(super) enum Deed {
    Chose(Act),
    Turned(&'static Setting, bool),
    Bound(Button, Physical),
    Entered(String),
}

struct Open {
    page: Page,
    menu: Menu,
    letters: Letters,
    age: u32,
}

#[derive(Default)]
pub(super) struct Menus {
    pages: Vec<Open>,
    plasma: Plasma,
}

impl Menus {
    pub(super) fn top(&self) -> Option<Page> {
        self.pages.last().map(|open| open.page)
    }

    pub(super) fn open(&mut self, page: Page) {
        self.pages.push(Open { page, menu: Menu::default(), letters: Letters::default(), age: 0 });
    }

    /// Closes the uppermost page, unless it is the main menu.
    pub(super) fn close(&mut self) {
        self.pages.pop_if(|open| open.page != Page::Main);
    }

    pub(super) fn close_all(&mut self) {
        self.pages.clear();
    }

    pub(super) fn wanted(&self) -> Wanted {
        match self.top() {
            Some(Page::Name(_) | Page::Command) => Wanted::Text,
            Some(Page::Binding(..)) => Wanted::AnyButton,
            _ => Wanted::Controls,
        }
    }

    pub(super) fn update(
        &mut self,
        pressed: Pressed,
        input: &Input,
        facts: &Facts,
    ) -> Option<Deed> {
        self.plasma.step();
        let open = self.pages.last_mut()?;
        open.age = open.age.saturating_add(1);
        match open.page {
            Page::Binding(device, button) => match &input.physical {
                Some(physical) if physical.device == device => {
                    Some(Deed::Bound(button, physical.clone()))
                }
                Some(_) => Some(Deed::Chose(Act::Close)),
                None => (open.age > BINDING_WAIT).then_some(Deed::Chose(Act::Close)),
            },
            _ if pressed.goes_back() => Some(Deed::Chose(Act::Close)),
            Page::Name(_) | Page::Command => {
                open.letters.update(pressed, &input.typed).map(Deed::Entered)
            }
            page => {
                let rows = facts.rows(page);
                let (row, act) = rows.get(open.menu.update(pressed, rows.len()))?;
                match *act {
                    Act::Turn(setting) if pressed.across() != 0 => {
                        Some(Deed::Turned(setting, pressed.across() > 0))
                    }
                    act => (pressed.confirms() && row.level.is_none()).then_some(Deed::Chose(act)),
                }
            }
        }
    }

    pub(super) fn draw(&self, surface: &mut Surface, skin: &Skin, facts: &Facts) {
        let Some(Open { page, menu, letters, .. }) = self.pages.last() else { return };
        let rows: Vec<Row> = facts.rows(*page).into_iter().map(|(row, _)| row).collect();
        menu.draw(surface, skin, &self.plasma, page.place(skin), &rows);
        if let Some(heading) = facts.heading(*page) {
            let area = Menu::slot(if self.wanted() == Wanted::AnyButton { 3 } else { 0 });
            skin.write_heading(surface, area, &heading);
        }
        if self.wanted() == Wanted::Text {
            letters.draw(surface, skin, &self.plasma);
        }
    }
}
