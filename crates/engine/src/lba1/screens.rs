//! What LBA1 shows while its simulation waits. Each screen is stepped once a tick until it answers.

mod backdrop;
mod behaviours;
mod context;
mod dialogue;
mod fade;
mod found_item;
mod game_over;
mod holomap;
mod inventory;
mod journey;
mod models;
mod movie;
mod pause;
mod planet;
mod slides;
mod speech_box;
mod status;

pub(super) use backdrop::Backdrop;
pub(super) use context::Context;
pub(super) use movie::open as open_movie;
pub(super) use slides::{Slide, Slides};

use super::media::Still;
use super::talk::COMMON_BANK;
use super::{Answer, Request, World};
use crate::Picture;

/// The bank of the menus' texts.
pub(super) const SYSTEM_BANK: usize = 0;

pub(super) trait Screen {
    /// Plays one tick. An answer closes the screen.
    fn step(&mut self, context: &mut Context) -> Option<Answer>;

    fn draw(&self, backdrop: &Backdrop) -> Picture;
}

/// `None` if there is nothing to show.
pub(super) fn open(
    request: &Request,
    world: &World,
    context: &mut Context,
) -> Option<Box<dyn Screen>> {
    Some(match request {
        Request::Dialogue(words) => Box::new(dialogue::Talk::open(words, &[], world, context)?),
        Request::Question { dialogue, answers } => {
            Box::new(dialogue::Talk::open(dialogue, answers, world, context)?)
        }
        &Request::Page { picture, dialogue } => {
            Slides::open(vec![Slide::read(Still::Resource(picture), dialogue)], context)?
        }
        &Request::FoundItem(item) => Box::new(found_item::FoundItem::open(item, world, context)),
        Request::Inventory => Box::new(inventory::Inventory::open(world, context)),
        Request::BehaviourPanel => Box::new(behaviours::Panel::open(world, context)?),
        Request::Movie(name) => open_movie(name, context)?,
        &Request::Fade { from, to } => Box::new(fade::SceneFade::open(from, to, context)),
        Request::Pause => Box::new(pause::Pause::open(context)),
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
