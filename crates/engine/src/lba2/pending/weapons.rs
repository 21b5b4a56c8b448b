// OWNER: weapons
use crate::lba2::World;
use crate::lba2::actor::ActorId;
use crate::lba2::movement::Stride;
use crate::lba2::space::Point;

#[derive(Default)]
pub(crate) struct Extras;
impl World {
    /// `frame` is LastFrame + 1.
    pub(crate) fn act_on_keyframe(&mut self, _: ActorId, _frame: usize) {}
    pub(crate) fn see_stars(&mut self, _: Point, _force: i32) {}
    /// ClearExtra, MagicBall = -1.
    pub(crate) fn clear_extras(&mut self) {}
    pub(crate) fn clear_flows(&mut self) {}
    pub(crate) fn move_extras(&mut self) {}
    pub(crate) fn move_flows(&mut self) {}
    /// DoAnimWagon.
    pub(crate) fn roll_wagon(&mut self, _: &mut Stride) {}
}
