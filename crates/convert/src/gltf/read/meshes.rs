//! Every mesh of a glTF scene, as it stands at rest.

use glam::{Affine3A, Mat4, Vec3, Vec3A};
use vestige_asset::model::{Material, Mesh, Surface, Vertex};
use vestige_asset::{Fields, Image, Modelled, Result};

use super::data::Data;
use super::tree::{Node, Tree};
use super::{index, list, malformed, name, numbers};
use crate::gltf::{POINT, UNLIT};

/// Pictures are not read: a material that has one is given an empty texture.
pub(super) fn read(data: &Data, tree: &Tree, found: &mut Modelled) -> Result<()> {
    let materials = list(&data.document["materials"]);
    found.model.materials =
        materials.iter().chain([&Fields::Null]).map(material).collect::<Result<_>>()?;
    found.model.textures = vec![Image::indexed(0, 0, Vec::new(), None)];
    let (mut mesh, mut blended) = (Mesh::default(), 0);
    for node in tree.nodes.iter().filter(|node| node.fields.get("mesh").is_some()) {
        let mut add = || {
            let bones = bones(data, tree, node)?;
            for primitive in list(&data.item("meshes", &node.fields["mesh"])?["primitives"]) {
                primitive
                    .get("material")
                    .map(|number| data.item("materials", number))
                    .transpose()?;
                let material = index(&primitive["material"]).unwrap_or(materials.len());
                let mut vertices = vertices(data, &primitive["attributes"])?;
                let is_mirrored = place(
                    data,
                    &primitive["attributes"],
                    node,
                    &bones,
                    &mut vertices,
                    &mut blended,
                )?;
                let (sides, mut vertices) = corners(data, primitive, &vertices)?;
                if is_mirrored {
                    vertices.reverse();
                }
                mesh.surfaces.extend((!vertices.is_empty()).then_some(Surface {
                    material,
                    sides,
                    vertices,
                }));
            }
            Ok(())
        };
        add().map_err(|error: vestige_asset::Error| {
            error.within(format!("mesh `{}`", name(node.fields)))
        })?;
    }
    if blended > 0 {
        found.notes.push(format!(
            "{blended} vertices follow several bones, and in the game only the strongest"
        ));
    }
    found.model.meshes = vec![mesh];
    Ok(())
}

fn material(fields: &Fields) -> Result<Material> {
    let surface = &fields["pbrMetallicRoughness"];
    let [red, green, blue, opacity] = numbers(surface, "baseColorFactor")?.unwrap_or([1.0; 4]);
    Ok(Material {
        opacity: if fields["alphaMode"] == "BLEND" { opacity } else { 1.0 },
        texture: surface.get("baseColorTexture").map(|_| 0),
        is_lit: fields["extensions"].get(UNLIT).is_none(),
        ..Material::new(name(fields), [red, green, blue])
    })
}

/// For each joint of a node's skin: its number, and the way from the mesh's space to the scene's.
fn bones(data: &Data, tree: &Tree, node: &Node) -> Result<Vec<(usize, Affine3A)>> {
    let Some(skin) = node.fields.get("skin") else { return Ok(Vec::new()) };
    let skin = data.item("skins", skin)?;
    let binds = skin
        .get("inverseBindMatrices")
        .map(|it| data.read::<16>(it))
        .transpose()?
        .unwrap_or_default();
    let bone = |(at, number): (usize, &Fields)| {
        data.spend(1)?;
        let joint =
            &tree.nodes[tree.place(number).ok_or_else(|| malformed("its bones in the scene"))?];
        let bind = binds.get(at).map_or(Mat4::IDENTITY, Mat4::from_cols_array);
        Ok((joint.joint, joint.world * Affine3A::from_mat4(bind)))
    };
    list(&skin["joints"]).iter().enumerate().map(bone).collect()
}

/// One item for each of `count` vertices, if the attribute is there.
fn attribute<const N: usize>(
    data: &Data,
    attributes: &Fields,
    key: &str,
    count: usize,
) -> Result<Vec<[f32; N]>> {
    match attributes.get(key).map(|number| data.read(number)).transpose()? {
        Some(items) if items.len() != count => {
            Err(malformed(format!("{count} items of {key}, not {}", items.len())))
        }
        items => Ok(items.unwrap_or_default()),
    }
}

/// In the mesh's own space.
fn vertices(data: &Data, attributes: &Fields) -> Result<Vec<Vertex>> {
    let positions = data.read::<3>(&attributes["POSITION"])?;
    let count = positions.len();
    let (normals, uvs) = (
        attribute(data, attributes, "NORMAL", count)?,
        attribute(data, attributes, "TEXCOORD_0", count)?,
    );
    let points = attribute::<1>(data, attributes, POINT, count).unwrap_or_default();
    let colours = attribute::<3>(data, attributes, "COLOR_0", count).or_else(|_| {
        attribute(data, attributes, "COLOR_0", count)
            .map(|all| all.into_iter().map(|[r, g, b, _]| [r, g, b]).collect())
    })?;
    let vertex = |(at, position): (usize, [f32; 3])| Vertex {
        position,
        normal: normals.get(at).copied(),
        uv: uvs.get(at).copied(),
        colour: colours.get(at).copied(),
        joint: None,
        point: points.get(at).map(|[point]| *point as u16),
    };
    Ok(positions.into_iter().enumerate().map(vertex).collect())
}

/// Moves vertices into the scene's space, and gives each its joint. True if that mirrors them.
fn place(
    data: &Data,
    attributes: &Fields,
    node: &Node,
    bones: &[(usize, Affine3A)],
    vertices: &mut [Vertex],
    blended: &mut usize,
) -> Result<bool> {
    let [joints, weights] =
        ["JOINTS_0", "WEIGHTS_0"].map(|key| attribute::<4>(data, attributes, key, vertices.len()));
    let (joints, weights, mut is_mirrored) = (joints?, weights?, false);
    for (at, vertex) in vertices.iter_mut().enumerate() {
        let pulls = joints.get(at).zip(weights.get(at)).filter(|_| !bones.is_empty());
        let pulls = pulls.into_iter().flat_map(|(joints, weights)| joints.iter().zip(weights));
        let (joint, world) = match pulls.max_by(|a, b| a.1.total_cmp(b.1)) {
            Some((&joint, &weight)) if weight > 0.0 => {
                *blended += usize::from(weight < 0.9);
                *bones.get(joint as usize).ok_or_else(|| {
                    malformed(format!("one of {} bones, not {joint}", bones.len()))
                })?
            }
            _ => (node.joint, node.world),
        };
        let position = world.transform_point3(vertex.position.into());
        if !position.is_finite() {
            return Err(malformed("finite places"));
        }
        let turn = |normal: [f32; 3]| {
            Vec3::from(world.matrix3.inverse().transpose() * Vec3A::from(normal)).try_normalize()
        };
        vertex.position = position.into();
        vertex.normal = vertex.normal.and_then(turn).map(Into::into);
        vertex.joint = Some(joint as u16);
        is_mirrored = world.matrix3.determinant() < 0.0;
    }
    Ok(is_mirrored)
}

/// The number of corners to a point, line or triangle, and the corners of each in turn.
fn corners(data: &Data, primitive: &Fields, vertices: &[Vertex]) -> Result<(usize, Vec<Vertex>)> {
    let order: Vec<usize> = match primitive.get("indices") {
        Some(indices) => data.read(indices)?.into_iter().map(|[index]| index as usize).collect(),
        None => (0..vertices.len()).collect(),
    };
    let (sides, order): (usize, Vec<usize>) = match index(&primitive["mode"]).unwrap_or(4) {
        0 => (1, order),
        1 => (2, order),
        2 => (
            2,
            order.iter().zip(order.iter().cycle().skip(1)).flat_map(|(&a, &b)| [a, b]).collect(),
        ),
        3 => (2, order.windows(2).flatten().copied().collect()),
        4 => (3, order),
        5 => (
            3,
            order
                .windows(3)
                .enumerate()
                .flat_map(|(at, it)| [it[0], it[1 + at % 2], it[2 - at % 2]])
                .collect(),
        ),
        6 => (3, order.windows(2).skip(1).flat_map(|edge| [order[0], edge[0], edge[1]]).collect()),
        mode => return Err(malformed(format!("a mode from 0 to 6, not {mode}"))),
    };
    data.spend(order.len() * 8)?;
    let vertex = |&at: &usize| {
        vertices
            .get(at)
            .copied()
            .ok_or_else(|| malformed(format!("one of {} vertices, not {at}", vertices.len())))
    };
    Ok((sides, order[..order.len() / sides * sides].iter().map(vertex).collect::<Result<_>>()?))
}
