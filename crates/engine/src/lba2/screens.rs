//! What LBA2 shows while its simulation waits.

mod behaviours;
mod clover;
mod credits;
mod curtain;
mod dialogue;
mod found_item;
mod game_over;
mod holomap;
mod inventory;
mod models;
mod movie;
mod slate;

pub(super) use credits::open as open_credits;
pub(super) use dialogue::{say_aside, typeset};
pub(super) use holomap::island_of;
pub(super) use movie::open as open_movie;
use vestige_asset::Palette;
use vestige_raster::sprite::Scale;
use vestige_raster::{Rect, Surface};

use super::assets::FIRST_PACKED_SPRITE;
use super::overlays::Sign;
use super::progress::Variable;
use super::request::{Dialogue, Request, Tint};
use super::time::part_way;
use super::view::{Frame, Staging, StandIn};
use super::{Lba2, World};
use crate::Picture;
use crate::events::Sound;
use crate::picture::Framing;
use crate::show::{
    self, Entrance, Fade, Opened, Opener, Pause, Series, Show, Slide, Slides, Still,
};

pub(super) type Context<'a> = show::Context<'a, Lba2>;
pub(super) type Backdrop<'a> = show::Backdrop<'a, Lba2>;
pub(super) type Media = show::Media<Lba2>;

/// Whole pictures, each followed by its palette.
pub(super) const PICTURES: &str = "SCREEN.HQR";
/// Of what is chosen and cannot be had.
const REFUSAL: i16 = 11;

pub(super) fn open(request: &Request, world: &World, context: &mut Context) -> Opened<Lba2> {
    Some(match request {
        Request::Dialogue(words) => Box::new(dialogue::Talk::open(words, &[], world, context)?),
        Request::Question { dialogue, answers } => {
            Box::new(dialogue::Talk::open(dialogue, answers, world, context)?)
        }
        &Request::Picture { number, effect, dialogue } => {
            open_picture(number, effect, dialogue, world, context)?
        }
        &Request::FoundItem(item) => Box::new(found_item::FoundItem::open(item, world, context)),
        Request::Inventory => Box::new(inventory::Inventory::open(world, context)),
        Request::Slate => slate::open(world, context)?,
        Request::SeenMovies => movie::open_those_seen(world, context)?,
        Request::BehaviourPanel => Box::new(behaviours::Panel::open(world, context)?),
        Request::Holomap => holomap::open(world, context)?,
        Request::Movie(name) => open_movie(name, context)?,
        &Request::Fade { from, to } => Box::new(fade(from, to, world, context.media)),
        Request::Pause => {
            context.hush();
            Box::new(Pause::open(context))
        }
        Request::Clover => Box::new(clover::Respite::default()),
        Request::GameOver => open_game_over(world, context)?,
        Request::Menu | Request::Options => return None,
    })
}

fn open_picture(
    number: u8,
    effect: u8,
    words: Option<Dialogue>,
    world: &World,
    context: &mut Context,
) -> Opened<Lba2> {
    context.stop_sounds();
    let slide = Slide {
        words: words.and_then(|it| dialogue::line(it.words, world, context)),
        entrance: if effect == 1 { Entrance::Dripping } else { Entrance::FromBlack },
        ..Slide::timed(Still::Raw(PICTURES, 2 * usize::from(number)), wait_for_player(context))
    };
    Slides::open(vec![slide], context)
}

/// Once the planet is doomed, its end is shown first.
fn open_game_over(world: &World, context: &mut Context) -> Opened<Lba2> {
    let mut parts: Vec<Opener<Lba2>> = vec![Box::new(game_over::open)];
    if world.progress[Variable::DOOM] > 0 {
        let darkening = fade(world.display.tint, Tint::Black, world, context.media);
        parts.insert(0, Box::new(|_| Some(Box::new(darkening))));
        parts.insert(1, Box::new(|context| open_movie("DELUGE", context)));
    }
    Series::open(parts, context)
}

fn fade(from: Tint, to: Tint, world: &World, media: &Media) -> Fade {
    Fade::new(&media.colours(world, from), &media.colours(world, to), Lba2::FADES.short)
}

/// The ticks for which a screen stays if nothing is pressed.
fn wait_for_player(context: &Context) -> u32 {
    if context.is_attract { show::ticks::<Lba2>(4000) } else { u32::MAX }
}

fn refuse(context: &mut Context) {
    context.sustain(Sound::new(REFUSAL), None);
}

impl Media {
    /// The menus' colours serve for a palette that cannot be read.
    pub(super) fn colours(&self, world: &World, tint: Tint) -> Palette {
        self.art.palette(world, tint).unwrap_or_else(|_| self.skin.palette.clone())
    }
}

impl Backdrop<'_> {
    /// With the scenery alive, and one actor standing as it is told, if one is.
    pub(super) fn staging(&self, stand_in: Option<StandIn>) -> Staging {
        let (chase, hides_asides) = (self.memory.chase, self.memory.aside_bubble.is_some());
        Staging { chase, stand_in, delay: self.delay, hides_asides, ..Staging::default() }
    }

    pub(super) fn frame(&self, world: &World, framing: Framing, staging: &Staging) -> Frame {
        let mut frame = Frame::new(world, &self.media.art, framing, staging);
        self.faults.borrow_mut().append(&mut frame.faults);
        for sign in world.overlays.signs() {
            if let (&Sign::Aside { speaker, .. }, Some(side)) = (sign, self.memory.aside_bubble) {
                self.draw_bubble(&mut frame, world.cast[speaker].top(), side);
            }
        }
        self.draw_badges(&mut frame.canvas.surface(), world);
        frame
    }

    /// The next sprite is the same in the colours of the storm. Another story need have none.
    fn draw_badges(&self, screen: &mut Surface, world: &World) {
        let (right, is_in_storm) =
            (screen.bounds().right, world.is_outdoors() && world.is_stormy());
        for &(number, [inwards, y]) in self.media.own.badges(world.rules.is_attract) {
            if let Ok(sprite) = self.media.art.sprite(number + i16::from(is_in_storm)) {
                sprite.draw(screen, right - inwards, y);
            }
        }
    }

    /// Of either archive, as its number says.
    fn draw_sprite(&self, screen: &mut Surface, number: i16, [x, y]: [i32; 2]) {
        let art = &self.media.art;
        self.tolerate(match number {
            FIRST_PACKED_SPRITE.. => art.sprite(number).map(|sprite| sprite.draw(screen, x, y)),
            _ => art.scalable(number).map(|sprite| _ = sprite.draw(screen, x, y, [Scale::ONE; 2])),
        });
    }
}

impl From<Frame> for Picture {
    fn from(frame: Frame) -> Self {
        Self { canvas: frame.canvas, palette: frame.palette }
    }
}

fn middle(area: Rect) -> [i32; 2] {
    [area.left.midpoint(area.right), area.top.midpoint(area.bottom)]
}

/// A box on its way from one place and size to another.
fn part_way_between([from, to]: [Rect; 2], done: i32, whole: i32) -> Rect {
    let edge = |of: fn(Rect) -> i32| part_way([of(from), of(to)], done, whole);
    Rect::new(edge(|it| it.left), edge(|it| it.top), edge(|it| it.right), edge(|it| it.bottom))
}
