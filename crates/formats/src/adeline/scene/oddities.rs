//! The facts in a scene that should agree with one another.

use super::{Game, Patch, Scene, ScriptStart};
use crate::adeline::oddity::left_over;
use crate::adeline::script::{Kind, Language, Surroundings, ZoneKind, audit};

/// Both games have room for this many.
const MOST_ACTORS: usize = 100;

impl Scene {
    /// What is inconsistent in the scene, though it could be read.
    pub fn oddities(&self) -> Vec<String> {
        let life = Language::of(self.game, Kind::Life);
        let zones = self.zones.iter().filter_map(|zone| Some((zone.kind()?, zone.script_number())));
        let mut oddities = audit(&Surroundings {
            life,
            cast: &self.cast(),
            points: self.points.len(),
            zones: zones.collect(),
        });

        let last_kind = if self.game == Game::Lba1 { ZoneKind::Ladder } else { ZoneKind::Rail };
        let strange_zones =
            self.zones.iter().filter(|zone| zone.kind().is_none_or(|kind| kind > last_kind));
        let strange_actors =
            self.actors.iter().filter(|actor| life.steering.get(actor.steering as usize).is_none());
        let counts = [
            (
                "actors beyond what the game has room for",
                self.actors.len().saturating_sub(MOST_ACTORS),
            ),
            ("actors with an unknown steering mode", strange_actors.count()),
            ("zones of an unknown type", strange_zones.count()),
            ("patches that are not inside one instruction", self.stray_patches()),
        ];
        let found = counts.into_iter().filter(|&(_, count)| count > 0);
        oddities.extend(found.map(|(what, count)| format!("{what}: {count}")));
        oddities.extend(left_over(self.trailing.len()));
        oddities
    }

    fn stray_patches(&self) -> usize {
        if self.patches.is_empty() {
            return 0;
        }
        let starts = self.script_starts().unwrap_or_default();
        self.patches.iter().filter(|patch| !self.is_in_an_instruction(patch, &starts)).count()
    }

    fn is_in_an_instruction(&self, patch: &Patch, starts: &[ScriptStart]) -> bool {
        let offset = usize::from(patch.offset);
        starts[..starts.partition_point(|start| start.offset <= offset)].last().is_some_and(
            |start| {
                let script = self.actors[start.actor].scripts.of(start.kind);
                let address = offset - start.offset;
                let end = address + usize::from(patch.size);
                script.is_in_tail(address)
                    || script.holding(address).is_some_and(|it| end <= it.end())
            },
        )
    }
}
