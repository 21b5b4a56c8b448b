//! What is drawn over the room, and in which order.

use vestige_raster::{Canvas, Rect};

use super::{Frame, Framing, enlarged};
use crate::lba1::{ActorId, Extent, Extra, Look, Point, Traits, World};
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

/// The original's list of things to draw has a size in each place, which only shadows fill in. A
/// shadow that is brought before the hero gets the box of whatever size has been sorted to his place.
#[derive(Debug, Clone, Default)]
pub(in crate::lba1) struct Leftovers {
    sizes: Vec<usize>,
    /// The one at the hero's place, in the last frame.
    heros: usize,
}

impl Leftovers {
    /// Follows one frame of the original. It lists background actors only if it `draws_room`.
    /// Gives the actors that it draws.
    pub(in crate::lba1) fn follow(&mut self, world: &World, draws_room: bool) -> Vec<ActorId> {
        let lineup = Lineup {
            world,
            framing: Framing::default(),
            bounds: Canvas::ORIGINAL,
            has_background: draws_room,
        };
        let mut entries = lineup.entries();
        self.sizes.resize(self.sizes.len().max(entries.len()), 0);
        for (size, entry) in self.sizes.iter_mut().zip(&entries) {
            if let Thing::Shadow(shadow) = entry.thing {
                *size = shadow.size;
            }
        }
        sort(&mut entries, |one, other| self.sizes.swap(one, other));
        self.heros = lineup.place_hero(&mut entries).map_or(0, |place| self.sizes[place]);
        let actor = |entry: Entry| if let Thing::Actor(id) = entry.thing { Some(id) } else { None };
        entries.into_iter().filter_map(actor).collect()
    }
}

impl<'a> Frame<'a> {
    /// From back to front.
    pub(super) fn things(&self) -> Vec<Thing<'a>> {
        let (world, framing, bounds) = (self.world, self.framing, self.canvas.bounds());
        let lineup = Lineup { world, framing, bounds, has_background: true };
        let mut entries = lineup.entries();
        sort(&mut entries, |_, _| {});
        if let Some(place) = lineup.place_hero(&mut entries) {
            put_shadow_first(&mut entries, place, world.display.leftovers.heros);
        }
        entries.into_iter().map(|entry| entry.thing).collect()
    }
}

/// What a picture has in it.
struct Lineup<'a> {
    world: &'a World,
    framing: Framing,
    bounds: Rect,
    has_background: bool,
}

impl<'a> Lineup<'a> {
    fn entries(&self) -> Vec<Entry<'a>> {
        let mut list = Vec::new();
        self.list_actors(&mut list);
        self.list_extras(&mut list);
        list
    }

    /// Swaps the hero with the first door that is on his wrong side, and gives where he ends up.
    fn place_hero(&self, entries: &mut [Entry]) -> Option<usize> {
        let hero =
            entries.iter().position(|entry| matches!(entry.thing, Thing::Actor(ActorId::HERO)))?;
        let place =
            entries.iter().position(|&door| self.is_misplaced(door, entries[hero])).unwrap_or(hero);
        entries.swap(hero, place);
        Some(place)
    }

    fn list_actors(&self, list: &mut Vec<Entry<'a>>) {
        let world = self.world;
        for (id, actor) in world.cast.iter() {
            let is_wanted = (self.framing.has_hero || id != ActorId::HERO)
                && (self.has_background || !actor.is(Traits::BACKGROUND));
            let reach = if actor.is(Traits::DOOR) { DOOR_REACH } else { REACH };
            if !(is_wanted && world.shows(actor) && self.is_within(reach, actor.position)) {
                continue;
            }
            let nearness = match actor.carrier {
                _ if actor.is_door() => self.nearness(actor.shut_position()),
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
        let [x, y] = enlarged(self.world.camera.pixel(position), self.bounds);
        Rect::new(-left, -top, self.bounds.right + right, self.bounds.bottom + bottom)
            .contains(x, y)
    }

    fn nearness(&self, position: Point) -> i16 {
        let [x, _, z] = self.world.camera.relative(position);
        (x + z) as i16
    }

    /// Whether `entry` is a door that its box puts on the other side of the hero than its position.
    fn is_misplaced(&self, entry: Entry, hero: Entry) -> bool {
        let Thing::Actor(id) = entry.thing else { return false };
        let (door, own) = (&self.world.cast[id], self.world.cast.hero().bounds());
        door.is_door()
            && is_behind(door.extent.at(door.shut_position()), own).is_some_and(|is_behind| {
                if is_behind {
                    hero.nearness < entry.nearness
                } else {
                    hero.nearness > entry.nearness
                }
            })
    }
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

/// By selection: that leaves ties as the original does. Tells of each exchange.
fn sort(list: &mut [Entry], mut on_swap: impl FnMut(usize, usize)) {
    for place in 0..list.len() {
        let farthest =
            (place..list.len()).min_by_key(|&other| list[other].nearness).unwrap_or(place);
        list.swap(place, farthest);
        on_swap(place, farthest);
    }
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
