//! The Life commands for what is said, seen and heard. Each function gives `false` for a command
//! that is not one of its own.

use vestige_formats::adeline::script::Op;
use vestige_raster::lba1::Angle;

use super::Order;
use crate::events::Event;
use crate::lba1::actor::Traits;
use crate::lba1::agenda::Step;
use crate::lba1::display::Tint;
use crate::lba1::host::Performer;
use crate::lba1::overlays::Sign;
use crate::lba1::progress::Item;
use crate::lba1::request::Request;
use crate::lba1::story;
use crate::lba1::world::World;

const CREDITS_LIGHT: [Angle; 2] = [Angle::new(896), Angle::new(950)];

impl Performer<'_> {
    pub(super) fn speak(&mut self, order: Order) -> bool {
        let (world, speaker, text) = (&mut *self.world, order.subject, order.word());
        match order.op {
            Op::Say | Op::SayAs | Op::SayLarge => {
                world.say(speaker, text, order.op == Op::SayLarge)
            }
            Op::Ask | Op::AskAs => world.ask(speaker, text),
            Op::CallOut | Op::CallOutAs => {
                world.overlays.show(Sign::Aside { text, speaker }, world.clock);
                world.outbox.send(Event::Aside(text));
            }
            Op::ShowBubbles | Op::HideBubbles => {
                world.talk.hides_bubbles = order.op == Op::HideBubbles
            }
            Op::ShowSendell => world.hear_sendell(),
            Op::ShowItem => {
                world.cast.hero_mut().traits.remove(Traits::INVISIBLE);
                world.camera.centre_on(world.cast.hero().position);
                world.camera.cell = world.camera.next_cell;
                world.interrupt(Request::FoundItem(Item(order.byte())));
            }
            _ => return false,
        }
        true
    }

    pub(super) fn change_picture(&mut self, order: Order) -> bool {
        let world = &mut *self.world;
        match order.op {
            Op::FollowWithCamera if world.camera.subject != order.subject => {
                world.camera.subject = order.subject;
                world.camera.centre_on(world.cast[order.subject].position);
            }
            Op::HideFragment if world.stage.own.has_fragments => {
                world.remove_fragments();
                world.agenda.then(Step::Present);
            }
            Op::FollowWithCamera | Op::HideFragment => {}
            Op::ShowFragment => world.show_fragment(order.byte()),
            Op::SetZoom => world.zoom(order.is_on()),
            Op::UseDarkPalette => world.display.set_palette(Tint::Dark),
            Op::UseNormalPalette => world.display.set_palette(Tint::Normal),
            Op::FadeNormalToRed => world.fade_by_script(Tint::Normal, Tint::Red),
            Op::FadeNormalToAlarm => world.fade_by_script(Tint::Normal, Tint::Alarm),
            Op::FadeAlarmToRed => world.fade_by_script(Tint::Alarm, Tint::Red),
            Op::FadeAlarmToNormal => world.fade_by_script(Tint::Alarm, Tint::Normal),
            Op::FadeRedToNormal => world.fade_by_script(Tint::Red, Tint::Normal),
            Op::FadeRedToAlarm => world.fade_by_script(Tint::Red, Tint::Alarm),
            // The light of the credits stays until the next scene.
            Op::UseIsometricView => world.camera.has_perspective = false,
            Op::UsePerspectiveView => {
                (world.camera.has_perspective, world.display.hides_room) = (true, true);
                (world.display.light, world.display.text_bank) =
                    (CREDITS_LIGHT, story::CREDITS_BANK);
            }
            Op::ClearCredits => world.display.credits.clear(),
            _ => return false,
        }
        true
    }

    pub(super) fn change_music(&mut self, order: Order) -> bool {
        self.world.outbox.send(match order.op {
            Op::PlayMusic => Event::Music(order.byte()),
            Op::PlayCdTrack if self.world.own.edition.is_cd => Event::CdTrack(order.byte()),
            Op::StopMidi => Event::StopMidi,
            op => return op == Op::PlayCdTrack,
        });
        true
    }
}

impl World {
    fn zoom(&mut self, is_on: bool) {
        if is_on != self.display.is_zoomed && (self.rules.scripts_zoom || !is_on) {
            self.fade_out();
            self.agenda.extend([Step::Zoom(is_on), Step::Blackout]);
        }
    }

    /// Red does not last: the scene fades in again to the palette that came before it.
    fn fade_by_script(&mut self, from: Tint, to: Tint) {
        self.display.scene_tint = if to == Tint::Red { from } else { to };
        self.fade(from, to);
    }
}
