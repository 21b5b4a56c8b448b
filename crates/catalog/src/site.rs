//! A room or an island, with the scenes that are played there marked on its picture.

mod marks;
mod venue;

use std::sync::Arc;

use venue::Venue;
use vestige_asset::{Asset, Bearings, Drawn, Error, Palette, text};
use vestige_formats::adeline::scenario;
use vestige_vfs::Node;

use crate::{Game, Kind, Thing};

/// For a scene whose room is missing: from above, with 32 units to a pixel.
const PLAN: Bearings =
    Bearings { origin: [0.0; 2], axes: [[1.0 / 32.0, 0.0], [0.0; 2], [0.0, 1.0 / 32.0]] };

/// A place, and what happens there.
pub struct Site {
    /// The room or the island, or why it cannot be shown.
    pub picture: Result<Drawn, Error>,
    /// For a picture that has no colours of its own.
    pub palette: Option<Arc<Palette>>,
    /// In the order of their numbers.
    pub scenes: Vec<Staging>,
}

/// One scene on its [`Site`].
pub struct Staging {
    /// The entry that it is.
    pub node: Node,
    /// Its game and its number there, unless it belongs to none.
    pub entrance: Option<(Game, usize)>,
    /// Actors, then zones, then points.
    pub marks: Vec<Mark>,
}

/// What a [`Mark`] stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Marked {
    /// Someone or something, where it starts.
    Actor,
    /// A box.
    Zone,
    /// A place on a track.
    Point,
}

/// Something of a scene, in the pixels of its [`Site`]'s picture.
#[derive(Debug, Clone, PartialEq)]
pub struct Mark {
    /// What it stands for.
    pub kind: Marked,
    /// Among those of its kind.
    pub number: usize,
    /// Such as `zone 2: exit`.
    pub name: String,
    /// The middle of its foot.
    pub at: [f32; 2],
    /// The edges of a zone.
    pub edges: Vec<[[f32; 2]; 2]>,
    /// Its part of the scene's text: for an actor, with its scripts.
    pub listing: String,
    /// The path of an actor's body, or of the scene behind an exit.
    pub leads_to: Option<String>,
}

impl Thing {
    /// Whether it is a room, an island or a scene, or an archive that is one as a whole.
    pub fn has_site(&self) -> bool {
        (Kind::of(self) == Kind::Place && self.document.is_some()) || self.main_entry().is_some()
    }

    /// A scene gives its place with itself alone, and a place gives all its scenes.
    pub fn site(&self) -> Option<Site> {
        if let Some(index) = self.main_entry() {
            return self.examine_inside(&self.enter().ok()?.find(&index.to_string()).ok()??).site();
        }
        let (ground, scenes) = match venue::scene_in(self) {
            Some(scene) => {
                let node = Venue::of_scene(&self.node, &scene).find(&self.node);
                (node.map(|node| self.examine_inside(&node)), vec![(self.node.clone(), scene)])
            }
            None if self.has_site() => (Some(self.clone()), venue::scenes_at(self)),
            None => return None,
        };
        let picture = ground.as_ref().and_then(draw).unwrap_or_else(|| {
            Err(crate::pictures::lack("the scene's room or island was not found"))
        });
        let bearings = picture.as_ref().ok().and_then(|drawn| drawn.bearings);
        let stage = |(node, scene): (Node, _)| Staging {
            entrance: venue::entrance(&node, &scene),
            marks: marks::of(&node, &scene, bearings),
            node,
        };
        let palette = ground.and_then(|ground| ground.palette());
        Some(Site { picture, palette, scenes: scenes.into_iter().map(stage).collect() })
    }

    /// The entry that has the picture of an island's archive, or of a level editor's.
    fn main_entry(&self) -> Option<usize> {
        let name = (self.format_id() == "hqr").then(|| text::fold(self.node.name()))?;
        match text::split_extension(&name).1 {
            "ile" => Some(0),
            "hqs" => Some(scenario::GRID),
            _ => None,
        }
    }
}

/// `None` if it has neither a picture nor damage that would explain that.
fn draw(ground: &Thing) -> Option<Result<Drawn, Error>> {
    let drawn = |part: &Asset| if let Asset::Drawn(draw) = part { Some(draw()) } else { None };
    ground.parts().iter().find_map(drawn).or_else(|| ground.faults.first().cloned().map(Err))
}
