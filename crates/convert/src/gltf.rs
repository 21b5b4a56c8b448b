//! glTF 2.0 in one file: as text with its buffer in a data URI, or binary.

use std::collections::BTreeMap;

use vestige_asset::{Fields, Model, Shape, json};

const POINTS: u8 = 0;
const LINES: u8 = 1;
const TRIANGLES: u8 = 4;
const UNSIGNED_INT: u32 = 5125;
const FLOAT: u32 = 5126;
const VERTEX_BUFFER: u32 = 34962;
const INDEX_BUFFER: u32 = 34963;

/// A `.gltf` file.
pub(crate) fn text(model: &Model) -> Vec<u8> {
    let (mut tree, buffer) = build(model);
    if !buffer.is_empty() {
        let uri = format!("data:application/octet-stream;base64,{}", base64(&buffer));
        tree["buffers"][0]["uri"] = uri.into();
    }
    crate::json_text(&tree).into_bytes()
}

/// A `.glb` file.
pub(crate) fn binary(model: &Model) -> Vec<u8> {
    let (tree, buffer) = build(model);
    let mut tree = tree.to_string().into_bytes();
    tree.resize(tree.len().next_multiple_of(4), b' ');
    let mut chunks = Vec::new();
    for (kind, content) in [(b"JSON", tree), (b"BIN\0", buffer)] {
        if !content.is_empty() {
            chunks.extend([&(content.len() as u32).to_le_bytes(), kind, &content[..]].concat());
        }
    }
    let header = [*b"glTF", 2u32.to_le_bytes(), (12 + chunks.len() as u32).to_le_bytes()];
    [header.as_flattened(), &chunks].concat()
}

/// The document, with a node for each object, and the bytes of its buffer.
fn build(model: &Model) -> (Fields, Vec<u8>) {
    let mut parts = Parts::default();
    let nodes: Vec<Fields> = model.objects.iter().map(|shape| parts.node(shape)).collect();
    let Parts { buffer, views, accessors, meshes, materials } = parts;
    let mut materials: Vec<(u16, usize)> = materials.into_iter().collect();
    materials.sort_by_key(|(_, index)| *index);
    let scene = (!nodes.is_empty()).then(|| json!({ "nodes": Vec::from_iter(0..nodes.len()) }));
    let buffers = (!buffer.is_empty()).then(|| json!({ "byteLength": buffer.len() }));
    let mut tree = json!({ "asset": { "version": "2.0", "generator": "vestige" } });
    if scene.is_some() {
        tree["scene"] = 0.into();
    }
    let lists = [
        ("scenes", Vec::from_iter(scene)),
        ("nodes", nodes),
        ("meshes", meshes),
        ("materials", materials.into_iter().map(|(colour, _)| material(colour)).collect()),
        ("accessors", accessors),
        ("bufferViews", views),
        ("buffers", Vec::from_iter(buffers)),
    ];
    // The format forbids an empty list.
    for (key, list) in lists.into_iter().filter(|(_, list)| !list.is_empty()) {
        tree[key] = list.into();
    }
    (tree, buffer)
}

/// A grey that differs from those of the numbers near it. Both sides are drawn, as a model does
/// not say which way its faces wind.
fn material(colour: u16) -> Fields {
    let grey = f64::from(4 + colour % 11 * 4 % 11) / 16.0;
    json!({
        "name": format!("colour {colour}"),
        "doubleSided": true,
        "pbrMetallicRoughness": { "baseColorFactor": [grey, grey, grey, 1], "metallicFactor": 0 },
    })
}

#[derive(Default)]
struct Parts {
    buffer: Vec<u8>,
    views: Vec<Fields>,
    accessors: Vec<Fields>,
    meshes: Vec<Fields>,
    /// The index of each colour's material.
    materials: BTreeMap<u16, usize>,
}

impl Parts {
    fn node(&mut self, shape: &Shape) -> Fields {
        if shape.vertices.is_empty() {
            return json!({ "name": shape.name });
        }
        let attributes = json!({ "POSITION": self.positions(&shape.vertices) });
        let mut primitives = Vec::new();
        for ((colour, mode), corners) in batches(shape) {
            let next = self.materials.len();
            let material = *self.materials.entry(colour).or_insert(next);
            let description =
                json!({ "componentType": UNSIGNED_INT, "type": "SCALAR", "count": corners.len() });
            let words = corners.iter().map(|&corner| (corner as u32).to_le_bytes());
            let indices = self.accessor(description, INDEX_BUFFER, words);
            primitives.push(json!({
                "attributes": attributes, "indices": indices, "material": material, "mode": mode,
            }));
        }
        if primitives.is_empty() {
            primitives.push(json!({ "attributes": attributes, "mode": POINTS }));
        }
        self.meshes.push(json!({ "name": shape.name, "primitives": primitives }));
        json!({ "name": shape.name, "mesh": self.meshes.len() - 1 })
    }

    fn positions(&mut self, vertices: &[[i32; 3]]) -> usize {
        let along = |axis: usize| vertices.iter().map(move |vertex| vertex[axis] as f32);
        let bound = |pick: fn(f32, f32) -> f32| [0, 1, 2].map(|axis| along(axis).reduce(pick));
        let description = json!({
            "componentType": FLOAT, "type": "VEC3", "count": vertices.len(),
            "min": bound(f32::min), "max": bound(f32::max),
        });
        let words = vertices.as_flattened().iter().map(|&value| (value as f32).to_le_bytes());
        self.accessor(description, VERTEX_BUFFER, words)
    }

    fn accessor(
        &mut self,
        mut description: Fields,
        target: u32,
        words: impl Iterator<Item = [u8; 4]>,
    ) -> usize {
        let start = self.buffer.len();
        self.buffer.extend(words.flatten());
        description["bufferView"] = self.views.len().into();
        let size = self.buffer.len() - start;
        self.views.push(
            json!({ "buffer": 0, "byteOffset": start, "byteLength": size, "target": target }),
        );
        self.accessors.push(description);
        self.accessors.len() - 1
    }
}

/// The corners to draw for each colour and mode, with faces cut into fans of triangles.
fn batches(shape: &Shape) -> BTreeMap<(u16, u8), Vec<usize>> {
    let mut batches = BTreeMap::<_, Vec<usize>>::new();
    for polygon in &shape.polygons {
        let (mode, corners) = match polygon.corners[..] {
            [] => continue,
            [point] => (POINTS, vec![point]),
            [from, to] => (LINES, vec![from, to]),
            [hub, ref rim @ ..] => {
                (TRIANGLES, rim.windows(2).flat_map(|edge| [hub, edge[0], edge[1]]).collect())
            }
        };
        batches.entry((polygon.colour, mode)).or_default().extend(corners);
    }
    batches
}

pub(crate) fn base64(bytes: &[u8]) -> String {
    const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let group = |bytes: &[u8]| {
        let bits = (0..3).fold(0, |bits, at| bits << 8 | usize::from(*bytes.get(at).unwrap_or(&0)));
        [0, 1, 2, 3]
            .map(|at| if at > bytes.len() { b'=' } else { DIGITS[bits >> (18 - 6 * at) & 63] })
    };
    bytes.chunks(3).flat_map(group).map(char::from).collect()
}

#[cfg(test)]
mod tests {
    use vestige_asset::Polygon;

    use super::*;

    fn model() -> Model {
        let polygon = |corners: &[usize]| Polygon { corners: corners.to_vec(), colour: 7 };
        let vertices = vec![[0, 0, 0], [-1, 0, 0], [-1, 2, 0], [0, 2, 3]];
        let polygons = vec![polygon(&[0, 1, 2, 3]), polygon(&[3])];
        Model { objects: vec![Shape { name: "wall".into(), vertices, polygons }] }
    }

    #[test]
    fn a_quad_becomes_two_triangles_and_a_lone_corner_a_point() {
        let (tree, buffer) = build(&model());
        let primitives = &tree["meshes"][0]["primitives"];
        assert_eq!([&primitives[0]["mode"], &primitives[1]["mode"]], [POINTS, TRIANGLES]);
        assert_eq!(tree["accessors"][0]["min"], json!([-1.0, 0.0, 0.0]));
        let corners: Vec<u8> = buffer[48..].iter().copied().step_by(4).collect();
        assert_eq!(corners, [3, 0, 1, 2, 0, 2, 3]);
    }

    #[test]
    fn the_binary_form_states_its_size_and_an_empty_model_has_no_lists() {
        let file = binary(&model());
        assert_eq!(file[8..12], (file.len() as u32).to_le_bytes());
        assert_eq!(build(&Model::default()).0.as_object().unwrap().len(), 1);
    }

    #[test]
    fn base64_pads_its_last_group() {
        assert_eq!([&b"f"[..], b"fo", b"foob"].map(base64), ["Zg==", "Zm8=", "Zm9vYg=="]);
    }
}
