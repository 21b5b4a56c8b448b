//! What is drawn over the room, and in which order.

use vestige_raster::Rect;

use super::Frame;
use crate::lba1::{Actor, ActorId, Extent, Extra, Look, Point, Traits};
use crate::settings::Shadows;

/// The sizes of shadows, as [`Art::shadow`](super::Art::shadow) takes them.
const EXTRA_SHADOW: usize = 0;
const ACTOR_SHADOW: usize = 2;

/// How far past the picture's left, top, right and bottom something may stand and still be drawn.
const REACH: [i32; 4] = [49, 29, 40, 100];
const DOOR_REACH: [i32; 4] = [111, 49, 112, 171];

#[derive(Debug, Clone, Copy)]
pub(super) enum Thing<'a> {
    Actor(ActorId),
    Extra(&'a Extra),
    Shadow(Shadow),
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Shadow {
    pub(super) position: Point,
    pub(super) size: usize,
    /// It is centred and cut as if it had this size.
    pub(super) box_size: usize,
    /// The original also takes an extra's for the hero's.
    is_heros: bool,
}

impl Thing<'_> {
    fn shadow(position: Point, size: usize, is_heros: bool) -> Self {
        Self::Shadow(Shadow { position, size, box_size: size, is_heros })
    }
}

#[derive(Clone, Copy)]
struct Entry<'a> {
    /// Greater is nearer.
    nearness: i16,
    thing: Thing<'a>,
}

impl<'a> Frame<'a> {
    /// From back to front.
    pub(super) fn things(&self) -> Vec<Thing<'a>> {
        let mut listed = Vec::new();
        self.list_actors(&mut listed);
        self.list_extras(&mut listed);
        let order = sorted(&listed);
        let mut entries: Vec<Entry> = order.iter().map(|&index| listed[index]).collect();
        if let Some(hero) =
            entries.iter().position(|entry| matches!(entry.thing, Thing::Actor(ActorId::HERO)))
        {
            let place = entries
                .iter()
                .position(|&door| self.is_misplaced(door, entries[hero]))
                .unwrap_or(hero);
            entries.swap(hero, place);
            put_shadow_first(&mut entries, place, leftover_size(&listed, &order, place));
        }
        entries.into_iter().map(|entry| entry.thing).collect()
    }

    fn list_actors(&self, list: &mut Vec<Entry<'a>>) {
        let world = self.world;
        for (id, actor) in world.cast.iter() {
            let is_wanted = self.framing.has_hero || id != ActorId::HERO;
            let reach = if actor.is(Traits::DOOR) { DOOR_REACH } else { REACH };
            if !(is_wanted && world.shows(actor) && self.is_within(reach, actor.position)) {
                continue;
            }
            let nearness = match actor.carrier {
                _ if is_door(actor) => self.nearness(actor.shut_position()),
                // Over its carrier, with room for its shadow between them.
                Some(carrier) => self.nearness(world.cast[carrier].position).wrapping_add(2),
                None => self.nearness(actor.position),
            };
            list.push(Entry { nearness, thing: Thing::Actor(id) });
            if self.shadows() != Shadows::Off && !actor.is(Traits::NO_SHADOW) {
                let thing =
                    Thing::shadow(world.shadow_of(actor), ACTOR_SHADOW, id == ActorId::HERO);
                list.push(Entry { nearness: nearness.wrapping_sub(1), thing });
            }
        }
    }

    fn list_extras(&self, list: &mut Vec<Entry<'a>>) {
        let world = self.world;
        let is_seen =
            |extra: &&Extra| extra.is_visible(world.clock) && self.is_within(REACH, extra.position);
        for extra in world.extras.iter().filter(is_seen) {
            let nearness = self.nearness(extra.position);
            list.push(Entry { nearness, thing: Thing::Extra(extra) });
            if self.shadows() == Shadows::All && matches!(extra.look, Look::Sprite(_)) {
                let thing = Thing::shadow(world.floor_below(extra.position), EXTRA_SHADOW, true);
                list.push(Entry { nearness: nearness.wrapping_sub(1), thing });
            }
        }
    }

    fn shadows(&self) -> Shadows {
        if self.world.display.hides_shadows { Shadows::Off } else { self.framing.shadows }
    }

    fn is_within(&self, [left, top, right, bottom]: [i32; 4], position: Point) -> bool {
        let ([x, y], bounds) = (self.pixel(position), self.canvas.bounds());
        Rect::new(-left, -top, bounds.right + right, bounds.bottom + bottom).contains(x, y)
    }

    fn nearness(&self, position: Point) -> i16 {
        let [x, _, z] = self.world.camera.relative(position);
        (x + z) as i16
    }

    /// Whether `entry` is a door that its box puts on the other side of the hero than its position.
    fn is_misplaced(&self, entry: Entry, hero: Entry) -> bool {
        let Thing::Actor(id) = entry.thing else { return false };
        let (door, own) = (&self.world.cast[id], self.world.cast.hero().bounds());
        is_door(door)
            && is_behind(door.extent.at(door.shut_position()), own).is_some_and(|is_behind| {
                if is_behind {
                    hero.nearness < entry.nearness
                } else {
                    hero.nearness > entry.nearness
                }
            })
    }
}

fn is_door(actor: &Actor) -> bool {
    actor.is(Traits::SPRITE | Traits::DOOR)
}

/// None unless the boxes face each other, along x or along z.
fn is_behind(door: Extent, hero: Extent) -> Option<bool> {
    let shares_x = door.max.x > hero.min.x && door.min.x < hero.max.x;
    let shares_z = door.max.z > hero.min.z && door.min.z < hero.max.z;
    (shares_x != shares_z).then_some(if shares_x {
        door.max.z <= hero.min.z
    } else {
        door.max.x <= hero.min.x
    })
}

/// The places in `list`, by selection: that leaves ties as the original does.
fn sorted(list: &[Entry]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..list.len()).collect();
    for place in 0..order.len() {
        let farthest = (place..order.len()).min_by_key(|&other| list[order[other]].nearness);
        order.swap(place, farthest.unwrap_or(place));
    }
    order
}

/// Brings the hero's shadow before him if it has come to be after.
fn put_shadow_first(entries: &mut [Entry], hero: usize, box_size: usize) {
    let shadows =
        entries.iter_mut().enumerate().filter_map(|(place, entry)| match &mut entry.thing {
            Thing::Shadow(shadow) if shadow.is_heros => Some((place, shadow)),
            _ => None,
        });
    if let Some((place, shadow)) = shadows.take(1).find(|(place, _)| *place > hero) {
        shadow.box_size = box_size;
        entries[hero..=place].rotate_right(1);
    }
}

/// The original takes the size of that shadow's box from the hero's place in the list, which holds
/// what earlier frames have sorted there. This is what it settles to while the order stays the same.
fn leftover_size(listed: &[Entry], order: &[usize], place: usize) -> usize {
    let sources = std::iter::successors(Some(order[place]), |&place| Some(order[place]));
    let size = |place: usize| match listed[place].thing {
        Thing::Shadow(shadow) => Some(shadow.size),
        _ => None,
    };
    sources.take(listed.len()).find_map(size).unwrap_or_default()
}
