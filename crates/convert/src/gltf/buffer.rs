//! The binary half of a glTF file, with the views and accessors that describe it.

use std::collections::HashMap;

use vestige_asset::{Fields, json};

pub(super) const UNSIGNED_SHORT: u64 = 5123;
pub(super) const UNSIGNED_INT: u64 = 5125;
pub(super) const FLOAT: u64 = 5126;

/// What numbers are for, which decides what must be said of them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Usage {
    Positions,
    Attribute,
    Indices,
    Times,
    Other,
}

#[derive(Default)]
pub(super) struct Buffer {
    pub(super) bytes: Vec<u8>,
    pub(super) views: Vec<Fields>,
    pub(super) accessors: Vec<Fields>,
    /// Most channels of most animations say the same as some other.
    known: HashMap<(Usage, u64, usize, Vec<u8>), usize>,
}

impl Buffer {
    /// Gives the number of the view.
    pub(super) fn view(&mut self, bytes: &[u8]) -> usize {
        let start = self.bytes.len();
        self.bytes.extend(bytes);
        self.bytes.resize(self.bytes.len().next_multiple_of(4), 0);
        self.views.push(json!({ "buffer": 0, "byteOffset": start, "byteLength": bytes.len() }));
        self.views.len() - 1
    }

    /// Gives the number of the accessor, as do the methods after it.
    pub(super) fn floats<const N: usize>(
        &mut self,
        usage: Usage,
        items: impl Iterator<Item = [f32; N]>,
    ) -> usize {
        let items: Vec<[f32; N]> = items.collect();
        let bytes = Vec::from_iter(items.as_flattened().iter().map(|value| value.to_le_bytes()));
        let index = self.accessor(usage, FLOAT, [items.len(), N], bytes.into_flattened());
        if matches!(usage, Usage::Positions | Usage::Times) {
            let along = |axis: usize| items.iter().map(move |item| item[axis]);
            let bound = |pick: fn(f32, f32) -> f32| -> Fields {
                (0..N).flat_map(|axis| along(axis).reduce(pick)).collect()
            };
            self.accessors[index]["min"] = bound(f32::min);
            self.accessors[index]["max"] = bound(f32::max);
        }
        index
    }

    pub(super) fn joints(&mut self, joints: impl ExactSizeIterator<Item = u16>) -> usize {
        let count = joints.len();
        let bytes = joints.flat_map(|joint| u64::from(joint).to_le_bytes()).collect();
        self.accessor(Usage::Attribute, UNSIGNED_SHORT, [count, 4], bytes)
    }

    pub(super) fn indices(&mut self, indices: &[u32]) -> usize {
        let bytes = indices.iter().flat_map(|index| index.to_le_bytes()).collect();
        self.accessor(Usage::Indices, UNSIGNED_INT, [indices.len(), 1], bytes)
    }

    fn accessor(
        &mut self,
        usage: Usage,
        component: u64,
        shape: [usize; 2],
        bytes: Vec<u8>,
    ) -> usize {
        let [count, width] = shape;
        let key = (usage, component, width, bytes);
        if let Some(&index) = self.known.get(&key) {
            return index;
        }
        let view = self.view(&key.3);
        match usage {
            Usage::Positions | Usage::Attribute => self.views[view]["target"] = 34962.into(),
            Usage::Indices => self.views[view]["target"] = 34963.into(),
            Usage::Times | Usage::Other => {}
        }
        self.accessors.push(json!({
            "bufferView": view, "componentType": component, "type": type_name(width), "count": count,
        }));
        self.known.insert(key, self.accessors.len() - 1);
        self.accessors.len() - 1
    }
}

/// What glTF calls an item of `width` numbers.
pub(super) fn type_name(width: usize) -> &'static str {
    match width {
        1 => "SCALAR",
        2 => "VEC2",
        3 => "VEC3",
        4 => "VEC4",
        _ => "MAT4",
    }
}
