//! The Life commands for what is said and seen. Each function gives `false` for a command that is
//! not one of its own.

use vestige_formats::adeline::script::Op;

use crate::events::Event;
use crate::lba2::actor::ActorId;
use crate::lba2::progress::Item;
use crate::lba2::request::Tint;
use crate::lba2::talk::ZOE_RAMP;
use crate::lba2::time::SECOND;
use crate::lba2::{Performer, World};
use crate::script::{Command, Order};

impl Performer<'_> {
    pub(super) fn speak(&mut self, command: &Command) -> bool {
        let (world, order) = (&mut *self.world, command.order);
        let (speaker, text, effect) = (order.subject, order.word(), order.second() as u8);
        match order.op {
            Op::Say | Op::SayAs | Op::SayMore | Op::SayMoreAs => {
                world.say(world.words_of(speaker, text));
            }
            Op::SayAsZoe => {
                let mut dialogue = world.words_of(ActorId::HERO, text);
                dialogue.words.ramp = ZOE_RAMP;
                world.say(dialogue);
            }
            Op::Ask | Op::AskAs => world.ask(speaker, text),
            Op::SetBubbles => world.talk.hides_bubbles = !order.is_on(),
            Op::ShowItem => world.hold_up(Item(order.byte())),
            Op::ShowPicture => world.show_picture(order.byte(), effect, None),
            Op::SayOverPicture => {
                let dialogue = world.words_of(speaker, command.operand(3) as i16);
                world.show_picture(order.byte(), effect, Some(dialogue));
            }
            _ => return false,
        }
        true
    }

    pub(super) fn change_picture(&mut self, order: Order) -> bool {
        let world = &mut *self.world;
        match order.op {
            Op::FollowWithCamera => world.follow_by_script(order.subject),
            Op::CentreCamera => world.turn_camera(order.value),
            Op::SetLetterbox => world.set_cinema(order.byte()),
            Op::AnimateTextures => world.display.animates_textures = order.is_on(),
            Op::Lightning => world.flash(order.value * SECOND / 10),
            Op::Rain => world.rain_for(order.value * SECOND / 10),
            Op::SetPalette | Op::FadeToPalette => {
                world.change_palette(order.byte(), order.op == Op::FadeToPalette);
            }
            _ => return false,
        }
        true
    }
}

impl World {
    fn change_palette(&mut self, number: u8, is_gradual: bool) {
        self.outbox.send(Event::Palette { number, is_gradual });
        match Tint::ALL.get(usize::from(number)) {
            Some(&tint) if is_gradual => self.fade_to(tint),
            Some(&tint) => self.set_tint(tint),
            None => {}
        }
    }
}
