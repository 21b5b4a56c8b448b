//! What LBA1 shows while its simulation waits.

mod behaviours;
mod dialogue;
mod found_item;
mod game_over;
mod holomap;
mod inventory;
mod journey;
mod models;
mod movie;
mod planet;

use std::sync::Arc;

pub(super) use movie::open as open_movie;
use vestige_raster::lba1::{Angle, Pose};
use vestige_raster::sprite::Sprite;

use super::media::resource;
use super::{Frame, Lba1, Request, World};
use crate::Picture;
use crate::picture::Framing;
use crate::show::{self, Fade, Opened, Pause, Show, Slide, Slides};

pub(super) type Context<'a> = show::Context<'a, Lba1>;
pub(super) type Backdrop<'a> = show::Backdrop<'a, Lba1>;

/// `None` if there is nothing to show.
pub(super) fn open(request: &Request, world: &World, context: &mut Context) -> Opened<Lba1> {
    Some(match request {
        Request::Dialogue(words) => Box::new(dialogue::Talk::open(words, &[], world, context)?),
        Request::Question { dialogue, answers } => {
            Box::new(dialogue::Talk::open(dialogue, answers, world, context)?)
        }
        &Request::Page { picture, dialogue } => {
            Slides::open(vec![Slide::read(resource(picture), dialogue.over_picture())], context)?
        }
        &Request::FoundItem(item) => Box::new(found_item::FoundItem::open(item, world, context)),
        Request::Inventory => Box::new(inventory::Inventory::open(world, context)),
        Request::BehaviourPanel => Box::new(behaviours::Panel::open(world, context)?),
        Request::Movie(name) => open_movie(name, context)?,
        &Request::Fade { from, to } => {
            let is_long = from.palette().and(to.palette()).is_some();
            let length = if is_long { Lba1::FADES.long } else { Lba1::FADES.short };
            Box::new(Fade::new(&context.media.tint(from), &context.media.tint(to), length))
        }
        Request::Pause => Box::new(Pause::open(context)),
        Request::GameOver => Box::new(game_over::GameOver::open(context)?),
        Request::Holomap => {
            let holomap = holomap::Holomap::open(world, context);
            Box::new(context.tolerate(holomap)?)
        }
        &Request::Journey(number) => {
            Box::new(context.tolerate(journey::Journey::open(number, &world.files))?)
        }
        Request::Menu | Request::Options => return None,
    })
}

impl Backdrop<'_> {
    /// The scene, with the hero standing and facing as he is told, if he is.
    pub(super) fn scene_with_hero(&self, world: &World, hero: Option<(Pose, Angle)>) -> Picture {
        let framing =
            Framing { has_hero: hero.is_none(), has_overlays: hero.is_none(), ..self.framing() };
        let mut frame = Frame::new(world, &self.media.art, framing);
        hero.inspect(|(pose, heading)| frame.add_hero(pose, *heading));
        self.faults.borrow_mut().append(&mut frame.faults);
        let canvas = if world.display.is_zoomed { frame.close_up() } else { frame.canvas };
        Picture { canvas, palette: self.media.tint(world.display.tint) }
    }

    fn sprite(&self, number: i16) -> Option<Arc<Sprite>> {
        self.tolerate(self.media.art.sprite(number))
    }
}
