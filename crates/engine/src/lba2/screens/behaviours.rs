//! The panel on which the hero's behaviour is chosen. It has rows, of which one shows at a time.

use std::sync::Arc;

use vestige_raster::Surface;
use vestige_raster::lba2::{Angle, Camera, Model, Pose, Projection};

use super::models::{self, Puppet, Studio};
use super::{Backdrop, Context};
use crate::lba2::actor::BodyId;
use crate::lba2::animation::AnimationId;
use crate::lba2::behaviour::Behaviour;
use crate::lba2::progress::{FULL_LIFE, Variable};
use crate::lba2::time::{SECOND, TICK};
use crate::lba2::view::BEHAVIOUR_TEXTS;
use crate::lba2::{Answer, Lba2, World, assets};
use crate::show::Screen;
use crate::show::panel::{Gauge, Icon, NAME, Stands, Status};
use crate::texts::SYSTEM_BANK;
use crate::ui::in_the_middle;
use crate::{Button, Picture};

// Sprites.
const EMPTY_BOX: i16 = 0;
const CLOVER: i16 = 1;
const HEART: i16 = 4;
const FLASK: i16 = 5;
const KEY: i16 = 6;
/// The packed ones that say that there is a row above, and one below.
const ARROWS: [(i16, [i32; 2]); 2] =
    [(4, [NAME.left + 2, NAME.top + 2]), (6, [NAME.right - 27, NAME.bottom - 27])];

// Colours.
const LIFE: u8 = 74;
const MAGIC: u8 = 200;

// In milliseconds.
/// If its button is let go as soon as this, the panel stays open.
const TAP: i32 = 40;
const UNATTENDED: i32 = 2000;

struct Stand {
    behaviour: Behaviour,
    name: Vec<u8>,
    figure: Option<(Arc<Model>, Puppet)>,
}

pub(super) struct Panel {
    rows: Vec<Vec<Stand>>,
    row: usize,
    chosen: usize,
    is_latched: bool,
    age: i32,
    /// For how long the chosen one has been turning.
    turned: i32,
}

impl Stand {
    fn of(behaviour: Behaviour, world: &World, context: &mut Context) -> Self {
        let entity = context.tolerate(assets::entity(&world.files, behaviour as i16));
        let figure = entity.and_then(|entity| {
            let link =
                world.cast.hero().body.link(&entity).or_else(|| BodyId::USUAL.link(&entity))?;
            let model = context.tolerate(assets::body_model(&world.files, link.entry));
            model.zip(models::puppet(&entity, AnimationId::IDLE, Pose::default(), context))
        });
        let name = context.text(SYSTEM_BANK, BEHAVIOUR_TEXTS + behaviour as i16);
        Self { behaviour, name: name.unwrap_or_default(), figure }
    }
}

impl Panel {
    /// `None` if it has not the hero's behaviour.
    pub(super) fn open(world: &World, context: &mut Context) -> Option<Self> {
        let rows = world.panel_rows();
        let place = |row: &[Behaviour]| row.iter().position(|&it| it == world.hero.behaviour);
        let (row, chosen) =
            rows.iter().enumerate().find_map(|(row, it)| Some((row, place(it)?)))?;
        let stands =
            |row: &&[Behaviour]| row.iter().map(|&it| Stand::of(it, world, context)).collect();
        let rows = rows.iter().map(stands).collect();
        Some(Self { rows, row, chosen, is_latched: false, age: 0, turned: 0 })
    }

    fn draw_hero(
        &self,
        screen: &mut Surface,
        place: usize,
        centre: [i32; 2],
        world: &World,
        studio: &Studio,
    ) {
        let Some((model, puppet)) = &self.rows[self.row][place].figure else { return };
        let turn =
            if place == self.chosen { self.turned * Angle::QUARTER.units() / SECOND } else { 0 };
        let at = models::facing([0, -600, 0], world.cast.hero().heading.angle() - Angle::new(turn));
        let camera = Camera::new(Projection::Isometric { centre }, [0; 3], [Angle::ZERO; 3]);
        studio.draw(screen, &model.posed(&camera, at, &puppet.pose()));
    }
}

impl Screen<Lba2> for Panel {
    fn step(&mut self, context: &mut Context) -> Option<Answer> {
        let (pressed, is_held) = (context.pressed, context.held.has(Button::Behaviours));
        let round = |place: usize, by: isize, count: usize| {
            (place + count).saturating_add_signed(by) % count
        };
        self.row = round(self.row, pressed.down(), self.rows.len());
        let count = self.rows[self.row].len();
        self.chosen = round(self.chosen.min(count - 1), pressed.across(), count);
        self.turned = if pressed.any() { 0 } else { (self.turned + TICK) % (4 * SECOND) };
        self.age = self.age.saturating_add(TICK);
        self.is_latched |= !is_held && self.age <= TAP;
        let stand = &mut self.rows[self.row][self.chosen];
        stand.figure.iter_mut().for_each(|(_, puppet)| _ = puppet.step(TICK));
        let is_over = match self.is_latched {
            true if context.is_attract => self.age > UNATTENDED,
            true => is_held || pressed.confirms() || pressed.goes_back(),
            false => !is_held,
        };
        is_over.then_some(Answer::Behaviour(stand.behaviour))
    }

    fn draw(&self, backdrop: &Backdrop) -> Picture {
        let (mut picture, row) = (backdrop.scene(), &self.rows[self.row]);
        let Some(world) = backdrop.world else { return picture };
        let studio = Studio { light: world.display.light, ..Studio::new(backdrop) };
        let (chosen, shade) = (self.chosen, backdrop.skin.colours.pane_shade);
        in_the_middle(&mut picture.canvas, |screen| {
            let stands = Stands { count: row.len(), chosen, name: &row[chosen].name, shade };
            stands.draw(screen, backdrop, |screen, place, at| {
                self.draw_hero(screen, place, at, world, &studio)
            });
            for (sprite, [x, y]) in ARROWS.into_iter().filter(|_| self.rows.len() > 1) {
                backdrop
                    .tolerate(backdrop.media.art.sprite(sprite))
                    .inspect(|it| it.draw(screen, x, y));
            }
            status(world).draw(screen, backdrop, |screen, icon, at| {
                backdrop.draw_sprite(screen, sprite(icon, world), at)
            });
        });
        picture
    }
}

fn status(world: &World) -> Status {
    let progress = &world.progress;
    Status {
        life: Gauge { amount: world.cast.hero().life.into(), full: FULL_LIFE.into(), colour: LIFE },
        magic: Some(Gauge {
            amount: progress.magic.into(),
            full: progress.full_magic().into(),
            colour: MAGIC,
        }),
        money: progress.money().into(),
        keys: progress.keys.into(),
        clovers: progress[Variable::CLOVERS].into(),
        clover_boxes: progress.clover_boxes.into(),
    }
}

fn sprite(icon: Icon, world: &World) -> i16 {
    match icon {
        Icon::Heart => HEART,
        Icon::Flask => FLASK,
        Icon::Coin => world.progress.coin_sprite(),
        Icon::Key => KEY,
        Icon::EmptyBox => EMPTY_BOX,
        Icon::Clover => CLOVER,
    }
}
