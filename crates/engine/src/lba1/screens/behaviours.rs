//! The panel on which the hero's behaviour is chosen.

use std::sync::Arc;

use vestige_formats::adeline::body::lba1::Body;
use vestige_raster::lba1::{Angle, Camera, Placement, Pose};
use vestige_raster::text::Spacing;
use vestige_raster::{Rect, Surface};

use super::models::{self, Puppet};
use super::{Backdrop, Context, SYSTEM_BANK, Screen, status};
use crate::lba1::time::SECOND;
use crate::lba1::{AnimationId, Answer, Behaviour, World};
use crate::ui::in_the_middle;
use crate::{Button, Picture};

/// In the order of the behaviours, of the hero's entities and of their names' texts.
const BUTTONS: [Button; 4] =
    [Button::Normal, Button::Athletic, Button::Aggressive, Button::Discreet];
/// The name of the aggressive behaviour when the game picks the blows.
const AUTOMATIC_TEXT: i16 = 4;
const PANEL: Rect = Rect::new(100, 100, 550, 290);
const FIRST_STAND: Rect = Rect::new(110, 110, 209, 229);
const NAME: Rect = Rect::new(110, 239, 540, 279);
const CHOSEN: u8 = 68;

struct Stand {
    name: Vec<u8>,
    puppet: Option<Puppet>,
}

pub(super) struct Panel {
    body: Arc<Body>,
    pose: Pose,
    heading: Angle,
    light: [Angle; 2],
    stands: Vec<Stand>,
    chosen: usize,
    /// The ticks for which the chosen one has been turning.
    turned: i32,
}

impl Panel {
    /// `None` if the hero has no body.
    pub(super) fn open(world: &World, context: &mut Context) -> Option<Self> {
        let hero = world.cast.hero();
        let figure = hero.figure()?;
        let stand = |place: usize| {
            let is_automatic =
                Behaviour::ALL[place] == Behaviour::Aggressive && context.options.automatic_blows;
            let name =
                context.text(SYSTEM_BANK, if is_automatic { AUTOMATIC_TEXT } else { place as i16 });
            let puppet = Puppet::load(&world.files, place, AnimationId::IDLE, &figure.pose);
            let mut puppet = context.tolerate(puppet).flatten();
            puppet.iter_mut().for_each(Puppet::arrive);
            Stand { name: name.unwrap_or_default(), puppet }
        };
        Some(Self {
            body: figure.model.clone(),
            pose: figure.pose.clone(),
            heading: hero.heading.angle(),
            light: world.display.light,
            stands: (0..BUTTONS.len()).map(stand).collect(),
            chosen: world.hero.behaviour as usize % BUTTONS.len(),
            turned: 0,
        })
    }

    fn draw_stand(&self, screen: &mut Surface, place: usize, backdrop: &Backdrop) {
        let (area, is_chosen) = (FIRST_STAND.moved(110 * place as i32, 0), place == self.chosen);
        backdrop.media.skin.frame(screen, area.inset(-1));
        screen.fill(area, if is_chosen { CHOSEN } else { 0 });
        let turn = if is_chosen { self.turned * Angle::QUARTER.units() / SECOND } else { 0 };
        let placement = Placement {
            position: [0, -600, 0],
            ..models::facing(Angle::new(self.heading.units() - turn))
        };
        let camera =
            Camera::isometric([(area.left + area.right) / 2, (area.top + area.bottom) / 2]);
        let pose =
            self.stands[place].puppet.as_ref().map_or_else(|| self.pose.clone(), Puppet::pose);
        let light = models::light(self.light);
        models::draw(
            &mut screen.clipped(area),
            (&self.body, &pose),
            placement,
            &camera,
            light,
            backdrop.options.detail,
        );
    }
}

impl Screen for Panel {
    fn step(&mut self, context: &mut Context) -> Option<Answer> {
        let moved = (self.chosen + BUTTONS.len()).saturating_add_signed(context.pressed.across());
        let named = BUTTONS.iter().position(|&button| context.pressed.has(button));
        let chosen = named.unwrap_or(moved % BUTTONS.len());
        self.turned = if chosen == self.chosen { (self.turned + 1) % (4 * SECOND) } else { 0 };
        self.chosen = chosen;
        self.stands[chosen].puppet.iter_mut().for_each(Puppet::step);
        let is_held =
            BUTTONS.into_iter().chain([Button::Behaviours]).any(|button| context.held.has(button));
        (!is_held).then_some(Answer::Behaviour(Behaviour::ALL[chosen]))
    }

    fn draw(&self, backdrop: &Backdrop) -> Picture {
        let (mut picture, media) = (backdrop.scene(), backdrop.media);
        in_the_middle(&mut picture.canvas, |screen| {
            screen.darken(PANEL, 2);
            media.skin.frame(screen, PANEL);
            (0..self.stands.len()).for_each(|place| self.draw_stand(screen, place, backdrop));
            screen.fill(NAME, 0);
            media.skin.frame(screen, NAME);
            let name = &self.stands[self.chosen].name;
            let x = (PANEL.left + PANEL.right - media.font.width(name, Spacing::MENU)) / 2;
            media.font.draw(screen, x, NAME.top + 1, name, media.skin.colours.text, Spacing::MENU);
            status::draw(screen, [PANEL.left, PANEL.bottom + 10], backdrop);
        });
        picture
    }
}
