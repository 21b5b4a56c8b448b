//! What the controls make an actor do.

use vestige_raster::lba1::Angle;

use super::actor::ActorId;
use super::animation::{AnimationId, Cue};
use super::figure::BodyId;
use super::hero::Behaviour;
use super::progress::{Item, Weapon};
use super::world::{Rules, World};
use crate::sim::space::Bearing;
use crate::{Button, Buttons, Controls};

const DIRECTIONS: Buttons =
    Buttons::NONE.with(Button::Up).with(Button::Down).with(Button::Left).with(Button::Right);
/// While one of these is held, the directions start no walk.
const TRIGGERS: Buttons = Buttons::NONE
    .with(Button::Action)
    .with(Button::Throw)
    .with(Button::Recentre)
    .with(Button::Inventory)
    .with(Button::Behaviours);
/// How far the hero turns in a tick to face where the stick leans.
const STICK_TURN: i32 = 48;

/// The controls, and what the game remembers of them.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Pad {
    pub held: Buttons,
    /// In the tick before.
    pub was_held: Buttons,
    /// Whether the animation is one that the controls started, and ends when they change.
    pub stops_on_change: bool,
    /// Where the stick tells the hero to go.
    course: Option<Angle>,
    /// The directions and triggers that an actor last obeyed.
    obeyed: Buttons,
}

impl Pad {
    pub(super) fn read(&mut self, Controls { held, stick }: Controls, rules: Rules) {
        (self.was_held, self.held) = (self.held, held);
        // Blows that the player picks are picked by direction.
        let picks_blow = held.has(Button::Action) && !rules.automatic_blows;
        self.course = stick.filter(|_| rules.walks_with_stick && !picks_blow).map(course);
        if self.course.is_some() {
            self.held = held.without(DIRECTIONS).with(Button::Up);
        }
    }

    /// For the rest of the tick, the game sees only the button that has closed a screen.
    pub(super) fn close_with(&mut self, button: Button) {
        (self.held, self.course) = (Buttons::NONE.with(button), None);
    }

    /// Whether `button` has gone down in this tick.
    pub(super) fn is_pressed(&self, button: Button) -> bool {
        self.held.without(self.was_held).has(button)
    }
}

/// The heading that is seen as this direction on the screen, where depth is halved.
fn course(stick: u8) -> Angle {
    let lean = Angle::new(i32::from(stick) * Angle::TURN / 256);
    let (right, down) = (lean.sin() / 4, -lean.cos() / 2);
    Bearing::<i16>::of(down + right, down - right).angle
}

impl World {
    pub(super) fn obey_player(&mut self, id: ActorId) {
        let Pad { held, obeyed, course, .. } = self.pad;
        let mut heeded = DIRECTIONS;
        if !self.cast[id].is_falling {
            heeded = heeded.union(TRIGGERS);
            if id == ActorId::HERO {
                self.use_action();
                self.use_weapon();
            }
            if held.intersection(TRIGGERS).is_empty() || self.hero.is_acting {
                self.walk(id, held.intersection(heeded) != obeyed);
            }
        }
        self.pad.obeyed = obeyed.without(heeded).union(held.intersection(heeded));
        let actor = &mut self.cast[id];
        let is_free =
            !actor.is_falling && !actor.playback.is_in_charge && !actor.playback.is_locked();
        if let Some(course) = course.filter(|_| is_free) {
            let angle = actor.heading.angle();
            actor.heading =
                (angle + Angle::new(angle.way_to(course).clamp(-STICK_TURN, STICK_TURN))).into();
        }
        let turn = match (held.has(Button::Left), held.has(Button::Right)) {
            (_, true) => -Angle::QUARTER,
            (true, false) => Angle::QUARTER,
            (false, false) => Angle::ZERO,
        };
        actor.turn_to(actor.heading.angle() + turn, self.clock);
    }

    fn use_action(&mut self) {
        let is_held = self.pad.held.has(Button::Action);
        self.hero.is_acting = is_held && self.hero.behaviour == Behaviour::Normal;
        match self.hero.behaviour {
            Behaviour::Athletic if is_held => self.hero_plays(AnimationId::JUMP, Cue::Once),
            Behaviour::Aggressive if is_held => self.fight(),
            Behaviour::Discreet if is_held => self.hero_plays(AnimationId::HIDE, Cue::Loop),
            _ => {}
        }
    }

    fn fight(&mut self) {
        let [ahead, right, left] = AnimationId::BLOWS;
        if !self.rules.automatic_blows {
            for (button, blow) in
                [(Button::Right, right), (Button::Left, left), (Button::Up, ahead)]
            {
                if self.pad.held.has(button) {
                    self.hero_plays(blow, Cue::Once);
                }
            }
            return;
        }
        self.aim();
        if self.pad.is_pressed(Button::Action) || self.cast.hero().playback.id == AnimationId::IDLE
        {
            let blow = AnimationId::BLOWS[self.random.below(3) as usize];
            self.hero_plays(blow, Cue::Once);
        }
    }

    fn use_weapon(&mut self) {
        if !self.pad.held.has(Button::Throw) {
            return;
        }
        match self.progress.weapon {
            Weapon::Ball if self.progress.can_use(Item::BALL) => {
                if self.own.ball.is_none() {
                    self.hero_plays(AnimationId::THROW, Cue::Once);
                }
            }
            Weapon::Sabre if self.progress.can_use(Item::SABRE) => {
                if self.cast.hero().body != BodyId::SABRE {
                    self.dress(ActorId::HERO, BodyId::SABRE);
                }
                self.hero_plays(AnimationId::SLASH, Cue::Once);
            }
            _ => return,
        }
        self.aim();
    }

    /// The hero may turn while he attacks, and stops when the player lets go.
    fn aim(&mut self) {
        self.pad.stops_on_change = true;
        self.cast.hero_mut().follow_turn(self.clock);
    }

    fn walk(&mut self, id: ActorId, have_controls_changed: bool) {
        let held = self.pad.held;
        let is_walking = held.has(Button::Up) || held.has(Button::Down);
        if have_controls_changed && self.pad.stops_on_change && !is_walking {
            self.animate(id, AnimationId::IDLE, Cue::Loop);
        }
        self.pad.stops_on_change = !held.intersection(DIRECTIONS).is_empty();
        if held.has(Button::Up) && !self.hero.is_climbing {
            self.animate(id, AnimationId::WALK, Cue::Loop);
        }
        if held.has(Button::Down) {
            self.animate(id, AnimationId::WALK_BACK, Cue::Loop);
        }
        for (button, turn) in
            [(Button::Left, AnimationId::TURN_LEFT), (Button::Right, AnimationId::TURN_RIGHT)]
        {
            let actor = &mut self.cast[id];
            if held.has(button) && actor.playback.id == AnimationId::IDLE {
                self.animate(id, turn, Cue::Loop);
            } else if held.has(button) && !actor.playback.is_in_charge {
                actor.follow_turn(self.clock);
            }
        }
    }
}
