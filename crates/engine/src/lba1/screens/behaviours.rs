//! The panel on which the hero's behaviour is chosen.

use std::sync::Arc;

use vestige_formats::adeline::body::lba1::Body;
use vestige_raster::Surface;
use vestige_raster::lba1::{Angle, Camera, Placement, Pose};

use super::models::{self, Puppet};
use super::{Backdrop, Context};
use crate::lba1::time::SECOND;
use crate::lba1::{AnimationId, Answer, Behaviour, FULL_LIFE, Item, Lba1, World};
use crate::show::Screen;
use crate::show::panel::{Gauge, Icon, Stands, Status};
use crate::texts::SYSTEM_BANK;
use crate::ui::in_the_middle;
use crate::{Button, Picture};

/// In the order of the behaviours, of the hero's entities and of their names' texts.
const BUTTONS: [Button; 4] =
    [Button::Normal, Button::Athletic, Button::Aggressive, Button::Discreet];
/// The name of the aggressive behaviour when the game picks the blows.
const AUTOMATIC_TEXT: i16 = 4;
const SHADE: u8 = 2;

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
            let puppet = models::puppet(&world.files, place, AnimationId::IDLE, &figure.pose);
            let mut puppet = context.tolerate(puppet).flatten();
            puppet.iter_mut().for_each(|puppet| _ = puppet.arrive());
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

    fn draw_hero(&self, screen: &mut Surface, place: usize, middle: [i32; 2], backdrop: &Backdrop) {
        let turn =
            if place == self.chosen { self.turned * Angle::QUARTER.units() / SECOND } else { 0 };
        let placement = Placement {
            position: [0, -600, 0],
            ..models::facing(Angle::new(self.heading.units() - turn))
        };
        let camera = Camera::isometric(middle);
        let pose =
            self.stands[place].puppet.as_ref().map_or_else(|| self.pose.clone(), Puppet::pose);
        let light = models::light(self.light);
        models::draw(
            screen,
            (&self.body, &pose),
            placement,
            &camera,
            light,
            backdrop.options.detail,
        );
    }
}

impl Screen<Lba1> for Panel {
    fn step(&mut self, context: &mut Context) -> Option<Answer> {
        let moved = (self.chosen + BUTTONS.len()).saturating_add_signed(context.pressed.across());
        let named = BUTTONS.iter().position(|&button| context.pressed.has(button));
        let chosen = named.unwrap_or(moved % BUTTONS.len());
        self.turned = if chosen == self.chosen { (self.turned + 1) % (4 * SECOND) } else { 0 };
        self.chosen = chosen;
        self.stands[chosen].puppet.iter_mut().for_each(|puppet| _ = puppet.step(1));
        let is_held =
            BUTTONS.into_iter().chain([Button::Behaviours]).any(|button| context.held.has(button));
        (!is_held).then_some(Answer::Behaviour(Behaviour::ALL[chosen]))
    }

    fn draw(&self, backdrop: &Backdrop) -> Picture {
        let mut picture = backdrop.scene();
        let (chosen, name) = (self.chosen, &self.stands[self.chosen].name);
        in_the_middle(&mut picture.canvas, |screen| {
            let stands = Stands { count: self.stands.len(), chosen, name, shade: SHADE };
            stands.draw(screen, backdrop, |screen, place, middle| {
                self.draw_hero(screen, place, middle, backdrop)
            });
            if let Some(world) = backdrop.world {
                status(world).draw(screen, backdrop, |screen, icon, at| {
                    draw_icon(screen, icon, at, backdrop)
                });
            }
        });
        picture
    }
}

fn status(world: &World) -> Status {
    let progress = &world.progress;
    let gauge =
        |amount: i16, full: i16, colour| Gauge { amount: amount.into(), full: full.into(), colour };
    Status {
        life: gauge(world.cast.hero().life, FULL_LIFE, LIFE),
        magic: progress
            .shows(Item::TUNIC)
            .then(|| gauge(progress.magic, progress.full_magic(), MAGIC)),
        money: progress.money.into(),
        keys: progress.keys.into(),
        clovers: progress.clovers.into(),
        clover_boxes: progress.clover_boxes.into(),
    }
}

fn draw_icon(screen: &mut Surface, icon: Icon, [x, y]: [i32; 2], backdrop: &Backdrop) {
    let number = match icon {
        Icon::Heart => HEART,
        Icon::Flask => FLASK,
        Icon::Coin => COIN,
        Icon::Key => KEY,
        Icon::EmptyBox | Icon::Clover => CLOVER_BOX,
    };
    for (number, inset) in
        [(number, 0)].into_iter().chain((icon == Icon::Clover).then_some((CLOVER, 2)))
    {
        backdrop.sprite(number).inspect(|sprite| sprite.draw(screen, x + inset, y + inset));
    }
}
