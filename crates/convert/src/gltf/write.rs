//! A model as a glTF document. The joints are its first nodes, and the parts follow.

use std::collections::HashMap;

use glam::{Mat4, Quat, Vec3};
use vestige_asset::model::{Clip, Material, Part, Placement, Surface, Vertex};
use vestige_asset::{Fields, Model, Result, json};

use super::buffer::{Buffer, Usage};
use super::{POINT, UNLIT};
use crate::picture::png;

const NEAREST: u32 = 9728;

/// The document, and the bytes of its buffer.
pub(super) fn document(model: &Model) -> Result<(Fields, Vec<u8>)> {
    let mut writer = Writer { model, buffer: Buffer::default(), meshes: Vec::new() };
    let meshes: Vec<_> = (0..model.meshes.len()).map(|mesh| writer.mesh(mesh)).collect();
    let mut nodes = writer.joints();
    nodes.extend(model.parts.iter().map(|part| writer.part(part, &meshes)));
    let roots: Vec<_> =
        (0..nodes.len()).filter(|&at| at == 0 || at >= model.joints.len()).collect();
    let (skin, images) = (writer.skin(), writer.images()?);
    let animations = model.clips.iter().map(|clip| writer.animation(clip)).collect();
    let textures = (0..images.len()).map(|source| json!({ "source": source, "sampler": 0 }));
    let Writer { buffer: Buffer { bytes, views, accessors, .. }, meshes, .. } = writer;

    let mut tree = json!({ "asset": { "version": "2.0", "generator": "vestige" } });
    if !roots.is_empty() {
        tree["scene"] = 0.into();
    }
    let one_if = |is_needed: bool, item: Fields| Vec::from_iter(is_needed.then_some(item));
    let lists = [
        ("extensionsUsed", one_if(model.materials.iter().any(|it| !it.is_lit), UNLIT.into())),
        ("scenes", one_if(!roots.is_empty(), json!({ "nodes": roots }))),
        ("nodes", nodes),
        ("skins", Vec::from_iter(skin)),
        ("meshes", meshes),
        ("materials", model.materials.iter().map(|it| material(it, model)).collect()),
        ("textures", textures.collect()),
        ("samplers", one_if(!images.is_empty(), json!({ "magFilter": NEAREST }))),
        ("images", images),
        ("animations", animations),
        ("accessors", accessors),
        ("bufferViews", views),
        ("buffers", one_if(!bytes.is_empty(), json!({ "byteLength": bytes.len() }))),
    ];
    // The format forbids an empty list.
    for (key, list) in lists.into_iter().filter(|(_, list)| !list.is_empty()) {
        tree[key] = list.into();
    }
    Ok((tree, bytes))
}

/// `json!` would copy each value, with all that is in it.
fn object<const N: usize>(members: [(&str, Fields); N]) -> Fields {
    members.into_iter().collect()
}

fn material(material: &Material, model: &Model) -> Fields {
    let &Material { colour: [red, green, blue], opacity, .. } = material;
    let mut fields = json!({
        "name": material.name,
        "doubleSided": material.is_two_sided,
        "pbrMetallicRoughness": { "baseColorFactor": [red, green, blue, opacity], "metallicFactor": 0 },
    });
    if let Some(texture) = material.texture {
        fields["pbrMetallicRoughness"]["baseColorTexture"] = json!({ "index": texture });
    }
    if opacity < 1.0 {
        fields["alphaMode"] = "BLEND".into();
    } else if material.texture.is_some_and(|texture| model.textures[texture].opaque.is_some()) {
        fields["alphaMode"] = "MASK".into();
    }
    if !material.is_lit {
        fields["extensions"] = json!({ UNLIT: {} });
    }
    fields
}

struct Writer<'a> {
    model: &'a Model,
    buffer: Buffer,
    meshes: Vec<Fields>,
}

impl Writer<'_> {
    /// Its number in the document, unless it is empty.
    fn mesh(&mut self, index: usize) -> Option<usize> {
        let mesh = Some(&self.model.meshes[index]).filter(|mesh| !mesh.surfaces.is_empty())?;
        let primitives: Fields = mesh.surfaces.iter().map(|it| self.primitive(it)).collect();
        self.meshes.push(object([("name", json!(mesh.name)), ("primitives", primitives)]));
        Some(self.meshes.len() - 1)
    }

    fn primitive(&mut self, surface: &Surface) -> Fields {
        let (vertices, indices) = share(&surface.vertices);
        let positions = vertices.iter().map(|vertex| vertex.position);
        let mut attributes = json!({ "POSITION": self.buffer.floats(Usage::Positions, positions) });
        let is_skinned = vertices[0].joint.is_some();
        let joints = vertices.iter().map(|vertex| vertex.joint.unwrap_or(0));
        let others = [
            ("NORMAL", self.attribute(&vertices, |it| it.normal)),
            ("TEXCOORD_0", self.attribute(&vertices, |it| it.uv)),
            ("COLOR_0", self.attribute(&vertices, |it| it.colour)),
            ("JOINTS_0", is_skinned.then(|| self.buffer.joints(joints))),
            ("WEIGHTS_0", self.attribute(&vertices, |it| it.joint.and(Some([1.0, 0.0, 0.0, 0.0])))),
            (POINT, self.attribute(&vertices, |it| it.point.map(|point| [point.into()]))),
        ];
        for (name, accessor) in others {
            if let Some(accessor) = accessor {
                attributes[name] = accessor.into();
            }
        }
        object([
            ("attributes", attributes),
            ("indices", self.buffer.indices(&indices).into()),
            ("material", surface.material.into()),
            ("mode", if surface.sides == 3 { 4 } else { surface.sides - 1 }.into()),
        ])
    }

    fn attribute<const N: usize>(
        &mut self,
        vertices: &[Vertex],
        get: fn(&Vertex) -> Option<[f32; N]>,
    ) -> Option<usize> {
        let first = get(&vertices[0])?;
        Some(
            self.buffer
                .floats(Usage::Attribute, vertices.iter().map(|it| get(it).unwrap_or(first))),
        )
    }

    /// From its parent to a joint, at rest.
    fn bone(&self, index: usize) -> Vec3 {
        let joint = &self.model.joints[index];
        let start = if index == 0 { [0.0; 3] } else { self.model.joints[joint.parent].position };
        Vec3::from(joint.position) - Vec3::from(start)
    }

    fn joints(&self) -> Vec<Fields> {
        let mut nodes: Vec<Fields> = Vec::new();
        for (index, joint) in self.model.joints.iter().enumerate() {
            nodes.push(json!({ "name": joint.name, "translation": self.bone(index).to_array() }));
            match &mut nodes[joint.parent] {
                _ if index == 0 => {}
                parent => match parent["children"].as_array_mut() {
                    Some(children) => children.push(index.into()),
                    None => parent["children"] = json!([index]),
                },
            }
        }
        nodes
    }

    fn part(&self, part: &Part, meshes: &[Option<usize>]) -> Fields {
        let mut node = json!({ "name": part.name });
        if let Some((own, written)) = part.mesh.and_then(|mesh| Some((mesh, meshes[mesh]?))) {
            node["mesh"] = written.into();
            if self.model.meshes[own].surfaces[0].vertices[0].joint.is_some() {
                node["skin"] = 0.into();
            }
        }
        if part.placement != Placement::NONE {
            node["rotation"] = json!(part.placement.rotation);
            node["translation"] = json!(part.placement.translation);
        }
        if part.scale != [1.0; 3] {
            node["scale"] = json!(part.scale);
        }
        if let Some(extras) = &part.extras {
            node["extras"] = extras.clone();
        }
        node
    }

    fn skin(&mut self) -> Option<Fields> {
        let joints = Some(&self.model.joints).filter(|joints| !joints.is_empty())?;
        let undo = |position| Mat4::from_translation(-Vec3::from(position)).to_cols_array();
        let matrices = self.buffer.floats(Usage::Other, joints.iter().map(|it| undo(it.position)));
        let joints = Vec::from_iter(0..joints.len());
        Some(json!({ "name": "skeleton", "joints": joints, "inverseBindMatrices": matrices }))
    }

    fn images(&mut self) -> Result<Vec<Fields>> {
        let image = |texture| {
            let view = self.buffer.view(&png(texture, None)?);
            Ok(json!({ "bufferView": view, "mimeType": "image/png" }))
        };
        self.model.textures.iter().map(image).collect()
    }

    fn animation(&mut self, clip: &Clip) -> Fields {
        let times = self.buffer.floats(Usage::Times, clip.keys.iter().map(|key| [key.seconds]));
        let (mut samplers, mut channels) = (Vec::new(), Vec::new());
        for joint in 0..self.model.joints.len() {
            let (bone, places) = (self.bone(joint), clip.keys.iter().map(|key| key.joints[joint]));
            // Of a rotation's two quaternions, the one nearer the last: editors blend the numbers.
            let rotations = places.clone().scan(Quat::IDENTITY, |last, place| {
                let rotation = Quat::from_array(place.rotation);
                *last = if rotation.dot(*last) < 0.0 { -rotation } else { rotation };
                Some(last.to_array())
            });
            let moves = places.map(|place| Vec3::from(place.translation));
            let is_moved = joint == 0 || moves.clone().any(|offset| offset != Vec3::ZERO);
            let moves = moves.map(|offset| (bone + offset).to_array());
            let outputs = [
                Some(("rotation", self.buffer.floats(Usage::Other, rotations))),
                is_moved.then(|| ("translation", self.buffer.floats(Usage::Other, moves))),
            ];
            for (path, output) in outputs.into_iter().flatten() {
                let target = json!({ "node": joint, "path": path });
                channels.push(object([("sampler", samplers.len().into()), ("target", target)]));
                samplers.push(json!({ "input": times, "output": output }));
            }
        }
        let mut fields = object([
            ("name", json!(clip.name)),
            ("channels", channels.into()),
            ("samplers", samplers.into()),
        ]);
        if let Some(extras) = &clip.extras {
            fields["extras"] = extras.clone();
        }
        fields
    }
}

/// Each vertex once, and for each corner the index of its vertex.
fn share(corners: &[Vertex]) -> (Vec<Vertex>, Vec<u32>) {
    let (mut vertices, mut known) = (Vec::new(), HashMap::new());
    let index = |corner: &Vertex| {
        *known.entry(bits(corner)).or_insert_with(|| {
            vertices.push(*corner);
            vertices.len() as u32 - 1
        })
    };
    let indices = corners.iter().map(index).collect();
    (vertices, indices)
}

/// In one piece, which is hashed several times as fast as field by field.
fn bits(vertex: &Vertex) -> [u32; 12] {
    let Vertex { position: [x, y, z], normal, uv, colour, joint, point } = *vertex;
    let ([i, j, k], [r, g, b]) = (normal.unwrap_or_default(), colour.unwrap_or_default());
    let [u, v] = uv.unwrap_or_default();
    let mut bits = [x, y, z, i, j, k, r, g, b, u, v, 0.0].map(f32::to_bits);
    bits[11] = u32::from(joint.unwrap_or(0)) << 16 | u32::from(point.unwrap_or(u16::MAX));
    bits
}
