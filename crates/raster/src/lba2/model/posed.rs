//! A model's points, assembled in the camera's space.

use super::{Model, Pose};
use crate::lba2::matrix::plus;
use crate::lba2::{Angle, Camera, Light, Matrix, Vector};

/// In a pose, this bit moves a group instead of turning it.
const SLIDES: u16 = 1;

/// Where a model stands and which way it faces.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Placement {
    /// Of its origin, in the world.
    pub position: Vector,
    /// About x, y and z.
    pub angles: [Angle; 3],
}

/// A model as one camera sees it.
#[derive(Debug, Clone)]
pub struct Posed<'a> {
    pub(super) model: &'a Model,
    pub(super) camera: &'a Camera,
    /// The model's origin in the camera's space.
    pub(super) origin: Vector,
    pub(super) matrices: Vec<Matrix>,
    pub(super) points: Vec<[i16; 3]>,
    is_jointed: bool,
}

impl Model {
    /// Limb by limb, as actors are.
    pub fn posed<'a>(&'a self, camera: &'a Camera, placement: Placement, pose: &Pose) -> Posed<'a> {
        let root = *camera.rotation() * Matrix::new(placement.angles);
        let mut posed = Posed::empty(self, camera, placement.position, true);
        for (index, limb) in self.limbs.iter().enumerate() {
            let points = &self.points[limb.points.clone()];
            let Some((parent, pivot)) = limb.joint else {
                posed.add(root, [0; 3], points);
                continue;
            };
            let (parent, pivot) = (posed.matrices[parent], posed.points[pivot].map(i32::from));
            let bone = pose.0.get(index);
            let values = bone.map_or([0; 3], |bone| bone.values.map(i32::from));
            match bone.is_some_and(|bone| bone.kind & SLIDES != 0) {
                true => posed.add(parent, plus(pivot, parent.turn(values)), points),
                false => posed.add(parent * Matrix::new(values.map(Angle::new)), pivot, points),
            }
        }
        posed
    }

    /// In one piece, as scenery and items are.
    pub fn rigid<'a>(&'a self, camera: &'a Camera, placement: Placement) -> Posed<'a> {
        let matrix = *camera.rotation() * Matrix::new(placement.angles);
        self.in_one_piece(camera, placement.position, matrix)
    }

    /// In one piece, and pitched about its own x axis, as things in flight are.
    pub fn in_flight<'a>(&'a self, camera: &'a Camera, placement: Placement) -> Posed<'a> {
        let ([pitch, heading, roll], level) = (placement.angles, Angle::ZERO);
        let aimed = *camera.rotation() * Matrix::new([level, heading, roll]);
        self.in_one_piece(camera, placement.position, aimed * Matrix::new([pitch, level, level]))
    }

    fn in_one_piece<'a>(&'a self, camera: &'a Camera, at: Vector, matrix: Matrix) -> Posed<'a> {
        let mut posed = Posed::empty(self, camera, at, false);
        posed.add(matrix, [0; 3], &self.points);
        posed
    }
}

impl<'a> Posed<'a> {
    fn empty(model: &'a Model, camera: &'a Camera, position: Vector, is_jointed: bool) -> Self {
        let (origin, points) = (camera.relative(position), Vec::with_capacity(model.points.len()));
        let matrices = Vec::with_capacity(model.limbs.len());
        Self { model, camera, origin, matrices, points, is_jointed }
    }

    fn add(&mut self, matrix: Matrix, pivot: Vector, points: &[[i16; 3]]) {
        let place = |point: &[i16; 3]| matrix.turn_and_move(point.map(i32::from), pivot);
        self.points.extend(points.iter().map(|point| place(point).map(|part| part as i16)));
        self.matrices.push(matrix);
    }

    /// Each point along the camera's axes, from the model's origin.
    pub fn points(&self) -> &[[i16; 3]] {
        &self.points
    }

    /// One point along the world's axes, from the model's origin.
    pub fn offset_of(&self, point: usize) -> Option<Vector> {
        Some(self.camera.rotation().inverse().turn(self.points.get(point)?.map(i32::from)))
    }

    /// The brightness of each point's normal, and then of each face's.
    pub(super) fn brightness(&self, light: Light) -> Vec<u16> {
        let Model { limbs, normals, face_normals, .. } = self.model;
        if !self.is_jointed {
            let shine = light.on(self.camera, &self.matrices[0]);
            return normals.iter().chain(face_normals).map(|normal| shine(normal.xyz)).collect();
        }
        let mut all = vec![0; self.points.len() + face_normals.len()];
        let (of_points, of_faces) = all.split_at_mut(self.points.len());
        for (limb, matrix) in limbs.iter().zip(&self.matrices) {
            let shine = light.on(self.camera, matrix);
            for at in limb.points.clone() {
                of_points[at] = normals.get(at).map_or(0, |normal| shine(normal.xyz));
            }
            for at in limb.face_normals.clone() {
                of_faces[at] = shine(face_normals[at].xyz);
            }
        }
        all
    }
}
