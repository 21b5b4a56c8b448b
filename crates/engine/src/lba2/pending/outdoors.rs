// OWNER: outdoors
use crate::lba2::World;
use crate::lba2::actor::ActorId;
use crate::lba2::movement::Stride;
use crate::lba2::space::{Extent, Point};

#[derive(Default)]
pub(crate) struct Camera {
    pub is_held: bool,
    pub is_stale: bool,
    pub subject: ActorId,
    pub cell: [i32; 3],
}
impl World {
    pub(crate) fn park_buggy(&mut self, _: ActorId, _how: u8) {}
    /// CAMERA_CENTER.
    pub(crate) fn turn_camera(&mut self, _quarters: i32) {}
    /// CAM_FOLLOW: subject, FirstTime, the subject's cell, start_survey, CameraCenter(0).
    pub(crate) fn follow_by_script(&mut self, _: ActorId) {}
    /// DoFoundObj's VueDistance = DefVueDistance[0], the hero's cell, CameraCenter(0).
    pub(crate) fn centre_on_find(&mut self) {}
    pub(crate) fn load_island(&mut self) {}
    /// DoAnimExt, between the lead's `Stride::new` and `note_safety`.
    pub(crate) fn move_outdoors(&mut self, _: &mut Stride) {}
    pub(crate) fn outdoor_shape_at(&self, _: Point) -> u8 {
        0
    }
    /// CalculAltitudeObjet(x, z, CodeJeu >> 4).
    pub(crate) fn terrain_under(&self, _: ActorId, _: Point) -> i32 {
        0
    }
    /// TestZVDecorsZV.
    pub(crate) fn meets_scenery_object(&self, _index: usize, _: Extent) -> bool {
        false
    }
    /// ReceptionObj's test for steep ground, and InitSkating. Gives whether he slides.
    pub(crate) fn lands_sliding(&mut self, _: Point) -> bool {
        false
    }
    /// ChangeCube's FlagReajustPosTwinsen, outdoors.
    pub(crate) fn set_on_terrain(&mut self, at: Point) -> Point {
        at
    }
    /// The camera's part of ChangeCube, CameraZone, FirstTime and `NumBuggy &= ~BUGGY_PRESENT`.
    pub(crate) fn open_view(&mut self, _has_walked_in: bool) {}
    pub(crate) fn follow_with_camera(&mut self) {}
    /// PtrProjectPoint.
    pub(crate) fn pixel(&self, _: Point) -> [i32; 2] {
        [320, 240]
    }
    /// CameraX, Y, Z.
    pub(crate) fn eye(&self) -> Point {
        Point::default()
    }
    /// NUM_BUGGY, if IsBuggyPresent.
    pub(crate) fn buggy_actor(&self) -> Option<ActorId> {
        None
    }
    pub(crate) fn is_raining(&self) -> bool {
        false
    }
}
impl World {
    /// CalculAltitudeObjet(x, z, -1).
    pub(crate) fn terrain_bed(&self, _: Point) -> i32 {
        0
    }
    /// ListBuggy[0].Alpha, which is left 0.
    pub(crate) fn take_buggy_pitch(&mut self) -> crate::lba2::space::Angle {
        crate::lba2::space::Angle::ZERO
    }
}
