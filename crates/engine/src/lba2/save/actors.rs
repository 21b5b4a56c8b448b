//! Actors as saves have them. A field of the record often means what the kind of actor makes of it.

use vestige_formats::adeline::Game;
use vestige_formats::adeline::save::lba2::{self as save, Turn};
use vestige_formats::adeline::script::{Kind, Language, Width};

use crate::events::Sound;
use crate::lba2::Lba2;
use crate::lba2::actor::{Actor, ActorId, BodyId, Carrier, State, Steering, Traits, WideBlow};
use crate::lba2::animation::{AnimationId, Mode};
use crate::lba2::sound::Hum;
use crate::lba2::space::{Angle, Extent, Point};
use crate::lba2::sprites::Sequence;
use crate::lba2::time::{Pace, Ramp, Tick};
use crate::lba2::wagon::Route;
use crate::script::{Address, Bookmarks, Switch};
use crate::sim::Ruleset;

// The bits that are not in an actor's `State`, since its other fields say the same.
const STRIKES: u32 = 1 << 1;
const ANIMATION_ENDED: u32 = 1 << 2;
const DEAD: u32 = 1 << 5;
const SLIDES_TO_A_STOP: u32 = 1 << 6;
const ANIMATION_TURNS: u32 = 1 << 7;
const FALLS: u32 = 1 << 8;
const TRACK_TURNS: u32 = 1 << 18;
const AWAITS_MUZZLE: u32 = 1 << 22;

/// Beside the shape that it stands in.
const SCRAPES: u8 = 0x80;
/// Beside the kinds of its bonus.
const SPENT: u16 = 1;
const NOBODY: u8 = 255;
/// By their numbers. The fourth loops for a while, which only matters as it starts.
const MODES: [Mode; 5] = [Mode::Looping, Mode::Once, Mode::Locked, Mode::Looping, Mode::Final];

impl Actor {
    pub(super) fn to_saved(&self) -> save::Actor {
        let number = |id: Option<ActorId>| id.map_or(NOBODY, |id| id.0);
        let (playback, Extent { min, max }) = (&self.playback, self.extent);
        let mut saved = save::Actor {
            body: self.body.0,
            ground_collision: self.footing | if self.is_scraping { SCRAPES } else { 0 },
            animation: playback.id.0,
            next_animation: playback.next.0,
            old_position: self.last_position.vector(),
            move_values: self.notes,
            hit_by: number(self.hit_by),
            hit_force: self.force as u8,
            life: self.life,
            bonus_flags: self.hoard.kinds | if self.hoard.is_spent { SPENT } else { 0 },
            sprite: self.own.sprite,
            entity: self.entity.0.into(),
            armour: self.armour as u8,
            bounds: [0, 1, 2].map(|axis| [min, max].map(|corner| corner.vector()[axis] as i16)),
            old_beta: self.own.last_heading,
            turn: save_ramp(self.ramp),
            turn_speed: self.speed,
            talk_animation: self.own.talk_animation.0,
            carrier: Carrier::number(self.carrier),
            move_mode: steering_code(self.steering),
            actor_collision: number(self.touching),
            zone: self.zone,
            flags: self.traits.bits(),
            work_flags: self.own.state.bits() | self.implied_flags(),
            door_opening: self.sliding_to.unwrap_or_default(),
            animation_kind: MODES.iter().position(|&it| it == playback.mode).unwrap_or(0) as u8,
            ground_code: self.ground,
            // With no number of a playing sound in its top byte, the game starts the sample anew.
            looping_sound: self
                .own
                .hum
                .map_or(0, |it| i32::from(it.sample.cast_unsigned()) << 8 | 1),
            sound_volume: self.own.hum.map_or(0, |hum| hum.volume),
            figure: self.figure_to_saved(),
            ..save::Actor::default()
        };
        self.save_specialities(&mut saved);
        save_bookmarks(self.bookmarks, &mut saved);
        saved
    }

    /// Takes on all but its looks and its animation.
    pub(super) fn restore(&mut self, saved: &save::Actor) {
        let has = |bit| saved.work_flags & bit != 0;
        let actor = |number| Some(ActorId(number)).filter(|_| number != NOBODY);
        (self.traits, self.body) = (Traits::from_bits_retain(saved.flags), BodyId(saved.body));
        (self.entity.0, self.extent) = (saved.entity as i16, Extent::spanning(saved.bounds));
        (self.life, self.armour, self.is_dead) = (saved.life, saved.armour.into(), has(DEAD));
        (self.force, self.is_striking) = (saved.hit_force.into(), has(STRIKES));
        (self.hit_by, self.touching) = (actor(saved.hit_by), actor(saved.actor_collision));
        self.hoard.kinds = saved.bonus_flags & !SPENT;
        self.hoard.is_spent = saved.bonus_flags & SPENT != 0;

        self.steering = Steering::from_code::<Lba2>(saved.move_mode.into());
        (self.notes, self.speed) = (saved.move_values, saved.turn_speed);
        (self.ramp, self.last_position) =
            (read_ramp(&saved.turn), Point::wrapped(saved.old_position));
        self.sliding_to = has(SLIDES_TO_A_STOP).then_some(saved.door_opening);
        (self.footing, self.ground) = (saved.ground_collision & !SCRAPES, saved.ground_code);
        (self.is_scraping, self.is_falling) = (saved.ground_collision & SCRAPES != 0, has(FALLS));
        (self.carrier, self.zone) = (Carrier::numbered(saved.carrier), saved.zone);
        self.bookmarks = read_bookmarks(saved);

        let playback = &mut self.playback;
        (playback.id, playback.next) =
            (AnimationId(saved.animation), AnimationId(saved.next_animation));
        playback.mode = MODES.get(usize::from(saved.animation_kind)).copied().unwrap_or_default();
        (playback.has_ended, playback.is_in_charge) = (has(ANIMATION_ENDED), has(ANIMATION_TURNS));

        let (own, sample) = (&mut self.own, (saved.looping_sound >> 8) as i16);
        (own.state, own.sprite) = (State::from_bits_truncate(saved.work_flags), saved.sprite);
        (own.talk_animation, own.last_heading) =
            (AnimationId(saved.talk_animation), saved.old_beta);
        let is_humming = saved.looping_sound != 0 && sample != -1;
        own.hum = is_humming.then_some(Hum {
            sample,
            volume: saved.sound_volume,
            pitch: Sound::OWN_PITCH,
        });
        self.restore_specialities(saved);
    }

    fn implied_flags(&self) -> u32 {
        let implied = [
            (STRIKES, self.is_striking),
            (ANIMATION_ENDED, self.playback.has_ended),
            (DEAD, self.is_dead),
            (SLIDES_TO_A_STOP, self.sliding_to.is_some()),
            (ANIMATION_TURNS, self.playback.is_in_charge),
            (FALLS, self.is_falling),
            (TRACK_TURNS, self.bookmarks.track_turns),
            (AWAITS_MUZZLE, self.own.muzzle_shot.is_some()),
        ];
        implied.iter().filter(|flag| flag.1).map(|flag| flag.0).sum()
    }

    /// The game keeps in the same place what no actor needs at once.
    fn save_specialities(&self, saved: &mut save::Actor) {
        let own = &self.own;
        (saved.shared_values, saved.blow_size) = if self.is(Traits::SEQUENCE) {
            ([own.sequence.number, own.sequence.first, own.sequence.last], own.sequence.rate)
        } else if self.steering == Steering::Wagon {
            saved.sprite = own.wagon.route.map_or(0, |route| route as i16);
            ([own.wagon.axles[0].into(), 0, own.wagon.axles[1].into()], own.wagon.block.into())
        } else if let Some(slot) = own.muzzle_shot {
            ([slot as i32, 0, 0], 0)
        } else if self.is(Traits::PUSHABLE) {
            (own.push.vector(), 0)
        } else {
            (own.wide_blow.centre.vector(), own.wide_blow.size)
        };
    }

    fn restore_specialities(&mut self, saved: &save::Actor) {
        let &save::Actor { shared_values: values @ [number, first, last], blow_size: size, .. } =
            saved;
        self.own.muzzle_shot = (saved.work_flags & AWAITS_MUZZLE != 0).then_some(number as usize);
        if self.is(Traits::SEQUENCE) {
            self.own.sequence = Sequence { number, first, last, rate: size, ..self.own.sequence };
        } else if self.steering == Steering::Wagon {
            let wagon = &mut self.own.wagon;
            (wagon.axles, wagon.block) = ([number as i16, last as i16], size as u8);
            wagon.route = Route::from_saved(saved.sprite);
        } else if self.is(Traits::PUSHABLE) {
            self.own.push = Point::wrapped(values);
        } else {
            self.own.wide_blow = WideBlow { centre: Point::wrapped(values), size };
        }
    }
}

fn steering_code(steering: Steering) -> u8 {
    match steering {
        Steering::Unused(code) => code,
        _ => Lba2::STEERINGS.iter().position(|&it| it == steering).unwrap_or_default() as u8,
    }
}

fn save_ramp(Ramp { pace, current, target }: Ramp) -> Turn {
    let (current, target) = (current.units(), target.units());
    Turn { speed: pace.speed, remainder: pace.covered, last_time: pace.since.0, current, target }
}

fn read_ramp(turn: &Turn) -> Ramp {
    let pace = Pace { speed: turn.speed, covered: turn.remainder, since: Tick(turn.last_time) };
    Ramp { pace, current: Angle::new(turn.current), target: Angle::new(turn.target) }
}

fn save_bookmarks(bookmarks: Bookmarks, saved: &mut save::Actor) {
    let offset = |address: Option<Address>| address.unwrap_or(Address::NOWHERE).0;
    (saved.life_offset, saved.track_offset) = (offset(bookmarks.life), offset(bookmarks.track));
    (saved.label, saved.label_offset) =
        (bookmarks.label_number() as i16, bookmarks.label_address.0);
    saved.remembered_label = bookmarks.paused_at.0;
    saved.remembered_life_offset = bookmarks.saved_life.0;
    saved.switch_value = bookmarks.switch.answer;
    let mut queries = Language::of(Game::Lba2, Kind::Life).queries();
    if let Some((code, _, [.., answer])) = queries.find(|row| row.1 == bookmarks.switch.query) {
        saved.switch_condition = code;
        saved.switch_type = match answer.width {
            Width::I8 => 0,
            Width::U8 => 4,
            _ => 1,
        };
    }
}

fn read_bookmarks(saved: &save::Actor) -> Bookmarks {
    let mut queries = Language::of(Game::Lba2, Kind::Life).queries();
    let asked = queries.find(|row| row.0 == saved.switch_condition);
    let switch = asked.map(|(_, query, _)| Switch { query, answer: saved.switch_value });
    Bookmarks {
        life: Address(saved.life_offset).unless_nowhere(),
        saved_life: Address(saved.remembered_life_offset),
        switch: switch.unwrap_or_default(),
        track: Address(saved.track_offset).unless_nowhere(),
        label: saved.label.try_into().ok(),
        label_address: Address(saved.label_offset),
        paused_at: Address(saved.remembered_label),
        track_turns: saved.work_flags & TRACK_TURNS != 0,
    }
}
