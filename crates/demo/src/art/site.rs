//! A room as a map of heights with props on it. Shallows and shade are worked out from that.

use std::collections::BTreeMap;
use std::fmt::Write;

use glam::vec2;

use super::blocks::{Cells, Ground, Library, Prop};
use super::textures::speck;

const SIDE: i32 = 64;

/// The x and z of a column.
pub(crate) type Spot = [i32; 2];

#[derive(Default)]
pub(crate) struct Site {
    /// What each column is topped with, and how many cells high it is.
    columns: BTreeMap<Spot, (Ground, i32)>,
    props: Vec<(Prop, Cells)>,
    /// Whether there is sea wherever there is nothing else. If not, there is an unseen wall.
    is_at_sea: bool,
}

fn spots([left, far]: Spot, [right, near]: Spot) -> impl Iterator<Item = Spot> {
    (left..=right).flat_map(move |x| (far..=near).map(move |z| [x, z]))
}

impl Site {
    pub(crate) fn at_sea() -> Self {
        Self { is_at_sea: true, ..Self::default() }
    }

    pub(crate) fn lay(mut self, ground: Ground, height: i32, from: Spot, to: Spot) -> Self {
        self.columns.extend(spots(from, to).map(|spot| (spot, (ground, height))));
        self
    }

    /// An oval with a ragged edge.
    pub(crate) fn heap(mut self, ground: Ground, height: i32, [x, z]: Spot, radii: Spot) -> Self {
        let is_within = |spot: &Spot| {
            let way = vec2((spot[0] - x) as f32, (spot[1] - z) as f32);
            let reach = vec2(radii[0] as f32, radii[1] as f32) + 0.4;
            (way / reach).length() < 1.0 + 0.06 * speck(way / 2.0)
        };
        let around = spots([x - radii[0], z - radii[1]], [x + radii[0], z + radii[1]]);
        self.columns.extend(around.filter(is_within).map(|spot| (spot, (ground, height))));
        self
    }

    /// Stands one with its middle on each spot.
    pub(crate) fn put(mut self, prop: Prop, spots: &[Spot]) -> Self {
        for &[x, z] in spots {
            self.props.push((prop, [x, self.height([x, z]), z]));
        }
        self
    }

    /// Stands one on the last prop.
    pub(crate) fn cap(mut self, prop: Prop) -> Self {
        let top = self.props.last().map(|&(below, [x, y, z])| [x, y + below.size()[1], z]);
        self.props.extend(top.map(|top| (prop, top)));
        self
    }

    fn height(&self, spot: Spot) -> i32 {
        self.columns.get(&spot).map_or(self.is_at_sea.into(), |column| column.1)
    }

    /// Whether an indoor room is built with this block.
    pub(crate) fn has_block(&self, block: usize) -> bool {
        let is_block = |(_, (own, _)): &(Cells, (usize, i32))| *own == block;
        self.props.iter().any(|(prop, _)| prop.block() == block)
            || self.columns.keys().any(|&spot| self.column(spot).iter().any(is_block))
    }

    /// The room's source.
    pub(crate) fn text(&self, library: &Library) -> String {
        let mut text = String::new();
        if self.is_at_sea {
            let (sea, _) = Ground::Sea.piece([0; 3], false);
            _ = writeln!(text, "fill {sea} from=0,0,0 to={0},0,{0} size=3,1,3", SIDE - 1);
        }
        let mut cells = BTreeMap::new();
        for spot in spots([0, 0], [SIDE - 1; 2]) {
            cells
                .extend(self.column(spot).into_iter().map(|([x, y, z], piece)| ([y, z, x], piece)));
        }
        for &(prop, [x, floor, z]) in &self.props {
            let (left, far) = (x - (prop.size()[0] - 1) / 2, z - (prop.size()[2] - 1) / 2);
            for (piece, [x, y, z]) in library.pieces(prop) {
                cells.insert([floor + y, far + z, left + x], (prop.block(), piece as i32));
            }
        }
        let cells = Vec::from_iter(cells);
        for row in cells.chunk_by(|([y, z, x], _), (next, _)| *next == [*y, *z, x + 1]) {
            let [y, z, x] = row[0].0;
            _ = writeln!(text, "layer y={y} x={x} z={z}");
            row.iter().for_each(|(_, (block, piece))| _ = write!(text, " {block}.{piece}"));
            text += "\nend\n";
        }
        text
    }

    fn column(&self, spot @ [x, z]: Spot) -> Vec<(Cells, (usize, i32))> {
        const UNSEEN_WALL: (usize, i32) = (0, 1);
        let is_by_land =
            || spots([x - 1, z - 1], [x + 1, z + 1]).any(|it| self.columns.contains_key(&it));
        let (top, height) = match self.columns.get(&spot) {
            Some(&column) => column,
            None if !is_by_land() => return Vec::new(),
            None if self.is_at_sea => (Ground::Shallows, 1),
            None => return (0..12).map(|y| ([x, y, z], UNSEEN_WALL)).collect(),
        };
        let below = match top {
            Ground::Grass => Ground::Rock,
            Ground::Cobbles => Ground::Masonry,
            other => other,
        };
        let cell = |y: i32| {
            let (at, is_top) = ([x, y, z], y == height - 1);
            let is_in_lee = is_top && self.height([x - 1, z]) > height;
            (at, if is_top { top } else { below }.piece(at, is_in_lee))
        };
        (0..height).map(cell).collect()
    }
}
