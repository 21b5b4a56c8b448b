//! The nodes of a glTF scene, and which of them are the joints of its skeleton.

use std::collections::{HashMap, HashSet};

use glam::{Affine3A, Mat4, Quat, Vec3};
use vestige_asset::model::{Joint, Part, Placement};
use vestige_asset::{Error, Fields, Result};
use vestige_formats::adeline::figure::group_number;

use super::data::Data;
use super::{index, list, malformed, name, numbers};

pub(super) struct Tree<'a> {
    /// Parents come before their children.
    pub(super) nodes: Vec<Node<'a>>,
    /// From the document's number for a node to its place in `nodes`.
    places: HashMap<usize, usize>,
    /// Each joint's node. The first, and any that the numbers in the names skip, may have none.
    pub(super) joints: Vec<Option<usize>>,
}

pub(super) struct Node<'a> {
    pub(super) fields: &'a Fields,
    pub(super) parent: Option<usize>,
    pub(super) own: Transform,
    /// From its own space to the scene's, at rest.
    pub(super) world: Affine3A,
    /// The joint that it is, or else the nearest above it.
    pub(super) joint: usize,
}

/// From a node's space to its parent's.
#[derive(Clone, Copy)]
pub(super) struct Transform {
    pub(super) scale: Vec3,
    pub(super) rotation: Quat,
    pub(super) translation: Vec3,
}

impl Transform {
    fn read(node: &Fields) -> Result<Self> {
        let (scale, rotation, translation) = match numbers(node, "matrix")? {
            Some(matrix) => Mat4::from_cols_array(&matrix).to_scale_rotation_translation(),
            None => (
                numbers(node, "scale")?.map_or(Vec3::ONE, Vec3::from),
                numbers(node, "rotation")?.map_or(Quat::IDENTITY, Quat::from_array),
                numbers(node, "translation")?.map_or(Vec3::ZERO, Vec3::from),
            ),
        };
        Ok(Self { scale, rotation, translation })
    }

    pub(super) fn matrix(self) -> Affine3A {
        let rotation = Some(self.rotation.normalize()).filter(|it| it.is_finite());
        Affine3A::from_scale_rotation_translation(
            self.scale,
            rotation.unwrap_or(Quat::IDENTITY),
            self.translation,
        )
    }
}

impl<'a> Tree<'a> {
    pub(super) fn read(data: &'a Data) -> Result<Self> {
        let mut tree = Self { nodes: Vec::new(), places: HashMap::new(), joints: Vec::new() };
        let mut waiting: Vec<_> =
            roots(&data.document).into_iter().rev().map(|it| (it, None)).collect();
        while let Some((number, parent)) = waiting.pop() {
            let (fields, place) = (data.item("nodes", &number)?, tree.nodes.len());
            if tree.places.insert(index(&number).unwrap_or(0), place).is_some() {
                return Err(malformed(format!("node {number} to have one parent")));
            }
            let own =
                Transform::read(fields).map_err(|error| error.within(format!("node {number}")))?;
            let above = parent.map_or(Affine3A::IDENTITY, |parent: usize| tree.nodes[parent].world);
            tree.nodes.push(Node { fields, parent, own, world: above * own.matrix(), joint: 0 });
            waiting.extend(
                list(&fields["children"]).iter().rev().map(|child| (child.clone(), Some(place))),
            );
        }
        tree.number_joints(&data.document)?;
        Ok(tree)
    }

    /// The place of the node that the document means by `number`, if it is in the scene.
    pub(super) fn place(&self, number: &Fields) -> Option<usize> {
        self.places.get(&index(number)?).copied()
    }

    /// Joints are what skins name or, without any, what is animated. Those called `group N` have
    /// that number, and the others follow in the scene's order.
    fn number_joints(&mut self, document: &Fields) -> Result<()> {
        let skinned = list(&document["skins"]).iter().flat_map(|skin| list(&skin["joints"]));
        let mut bones: HashSet<usize> = skinned.flat_map(|number| self.place(number)).collect();
        self.joints = vec![None];
        for (place, node) in self.nodes.iter().enumerate() {
            let Some(number) = group_number(&name(node.fields)) else { continue };
            self.joints.resize(self.joints.len().max(number + 1), None);
            if self.joints[number].replace(place).is_some() {
                return Err(Error::mistake(format!(
                    "expected one bone called `group {number}`, not two"
                )));
            }
        }
        let named: HashSet<usize> = self.joints.iter().flatten().copied().collect();
        if bones.is_empty() && named.is_empty() {
            let channels =
                list(&document["animations"]).iter().flat_map(|it| list(&it["channels"]));
            bones.extend(channels.flat_map(|channel| self.place(&channel["target"]["node"])));
        }
        let others = (0..self.nodes.len()).filter(|it| bones.contains(it) && !named.contains(it));
        self.joints.extend(others.map(Some));
        let numbers: HashMap<_, _> =
            self.joints.iter().zip(0..).filter_map(|(it, n)| Some(((*it)?, n))).collect();
        for place in 0..self.nodes.len() {
            let above = self.joint_above(place);
            self.nodes[place].joint = numbers.get(&place).copied().unwrap_or(above);
            if above > self.nodes[place].joint {
                let message = format!(
                    "expected `{}` to hang from a group with a lower number",
                    name(self.nodes[place].fields)
                );
                return Err(Error::mistake(message)
                    .advise("Name the bones so that each comes after its parent"));
            }
        }
        Ok(())
    }

    fn joint_above(&self, place: usize) -> usize {
        self.nodes[place].parent.map_or(0, |parent| self.nodes[parent].joint)
    }

    pub(super) fn joints(&self) -> Vec<Joint> {
        let joint = |place: &Option<usize>| Joint {
            name: place.map(|place| name(self.nodes[place].fields)).unwrap_or_default(),
            parent: place.map_or(0, |place| self.joint_above(place)),
            position: place.map_or([0.0; 3], |place| self.nodes[place].world.translation.into()),
        };
        self.joints.iter().map(joint).collect()
    }

    /// Every node, as the upright box around its cube from -1 to 1.
    pub(super) fn parts(&self) -> Vec<Part> {
        let part = |Node { fields, world, .. }: &Node| Part {
            placement: Placement { translation: world.translation.into(), ..Placement::NONE },
            scale: (world.matrix3.abs() * Vec3::ONE).into(),
            extras: fields.get("extras").cloned(),
            ..Part::new(name(fields), None)
        };
        self.nodes.iter().map(part).collect()
    }
}

/// Those of the file's scene or, if it has none, every node that is no other's child.
fn roots(document: &Fields) -> Vec<Fields> {
    if let Some(scene) = list(&document["scenes"]).get(index(&document["scene"]).unwrap_or(0)) {
        return list(&scene["nodes"]).to_vec();
    }
    let nodes = list(&document["nodes"]);
    let children: HashSet<usize> =
        nodes.iter().flat_map(|node| list(&node["children"])).flat_map(index).collect();
    (0..nodes.len()).filter(|node| !children.contains(node)).map(Fields::from).collect()
}
