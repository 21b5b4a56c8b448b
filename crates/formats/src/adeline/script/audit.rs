//! Checks that what scripts refer to is there.

use std::collections::BTreeSet;

use super::{Comparison, Instruction, Kind, Language, Number, Op, Role, Scripts, Target, ZoneKind};

const SCENE_VARS: usize = 80;

/// The scene that the scripts run in.
pub(crate) struct Surroundings<'a> {
    pub(crate) life: &'a Language,
    /// Every actor's scripts.
    pub(crate) cast: &'a [&'a Scripts],
    pub(crate) points: usize,
    /// The kind of each zone, and the number that scripts know it by.
    pub(crate) zones: BTreeSet<(ZoneKind, i32)>,
}

/// One line for each script with something odd in it: the first such thing, and how many more.
pub(crate) fn audit(scene: &Surroundings) -> Vec<String> {
    let mut oddities = Vec::new();
    for (actor, scripts) in scene.cast.iter().enumerate() {
        for kind in Kind::ALL {
            let mut found = scripts.of(kind).instructions.iter().flat_map(|instruction| {
                let at = move |oddity| format!("at {}, {oddity}", instruction.address);
                scene.oddities(actor, instruction).map(at)
            });
            if let Some(first) = found.next() {
                let more = match found.count() {
                    0 => String::new(),
                    more => format!(" (and {more} more)"),
                };
                oddities.push(format!("actor {actor}'s {kind} script: {first}{more}"));
            }
        }
    }
    oddities
}

impl Surroundings<'_> {
    fn oddities(&self, owner: usize, instruction: &Instruction) -> impl Iterator<Item = String> {
        let op = instruction.op;
        let subject = instruction.question.and_then(|question| question.subject);
        // Only equality makes a constant stand for a thing, and -1 stands for none.
        let compared = (instruction.test)
            .filter(|test| test.comparison == Comparison::Equal && test.value.value >= 0)
            .map(|test| test.value);
        let numbers = instruction.operands.iter().copied().chain(subject).chain(compared);
        let numbers = numbers.filter_map(move |number| {
            let value = number.value;
            if op == Op::Unassigned {
                return Some(format!("{value} is no opcode"));
            }
            let noun = self.missing(number)?;
            Some(format!("{op} names {noun} {value}, which does not exist"))
        });
        let stray = instruction.target(owner).filter(|target| self.is_stray(target));
        numbers.chain(stray.map(|Target { actor, kind, address }| {
            format!("{op} goes to {address} in actor {actor}'s {kind} script, where no instruction starts")
        }))
    }

    /// What `number` stands for, if there is no such thing.
    fn missing(&self, Number { field, value }: Number) -> Option<&'static str> {
        let is_below = |count| (value as usize) < count;
        let (noun, exists) = match field.role {
            Role::Actor => ("actor", is_below(self.cast.len())),
            Role::Point => ("point", is_below(self.points)),
            Role::SceneVar => ("scene variable", is_below(SCENE_VARS)),
            Role::Behaviour => ("behaviour", is_below(self.life.behaviours.len())),
            Role::Steering => ("steering mode", is_below(self.life.steering.len())),
            Role::Zone(kind) => ("zone", self.zones.contains(&(kind, value))),
            Role::Plain | Role::Jump | Role::Start(_) | Role::Scratch(_) => return None,
        };
        (!exists).then_some(noun)
    }

    /// A missing actor and an undecoded tail are reported on their own account.
    fn is_stray(&self, target: &Target) -> bool {
        self.cast.get(target.actor).map(|scripts| scripts.of(target.kind)).is_some_and(|script| {
            script.at(target.address).is_none() && !script.is_in_tail(target.address)
        })
    }
}
