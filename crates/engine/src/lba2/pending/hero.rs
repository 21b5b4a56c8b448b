// OWNER: hero
use vestige_formats::adeline::scene;

use crate::Controls;
use crate::lba2::actor::{ActorId, BodyId};
use crate::lba2::contact::Pushing;
use crate::lba2::movement::Stride;
use crate::lba2::request::Request;
use crate::lba2::{Answer, World};
use crate::sim::Rules;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Behaviour {
    #[default]
    Normal,
    Discreet = 3,
    Horn = 6,
    Buggy = 12,
}
impl Behaviour {
    pub(crate) fn from_code(_: u8) -> Self {
        Self::Normal
    }
}
#[derive(Debug, Clone, Default)]
pub(crate) struct Zone {
    pub info: [i32; 8],
}
impl Zone {
    pub(crate) fn is(&self, _: vestige_formats::adeline::script::ZoneKind, _number: u8) -> bool {
        false
    }
}
impl From<&scene::Zone> for Zone {
    fn from(_: &scene::Zone) -> Self {
        Self::default()
    }
}
#[derive(Default)]
pub(crate) struct Pad {
    /// LastJoyFlag.
    pub stops_on_change: bool,
    pub held: crate::Buttons,
    pub obeyed: crate::Buttons,
}
impl Pad {
    pub(crate) fn let_go(&mut self, _: crate::Buttons) {}
    pub(crate) fn read(&mut self, _: Controls, _: Rules) {}
}
#[derive(Default)]
pub(crate) struct Hero {
    pub pushing: Pushing,
    pub fell_from: i32,
    pub ground_below: i32,
    pub waterline: Option<crate::lba2::space::Point>,
    pub behaviour: Behaviour,
    pub is_acting: bool,
    pub item_in_hand: Option<crate::lba2::progress::Item>,
}
impl Hero {
    /// FlagClimbing.
    pub(crate) fn is_climbing(&self) -> bool {
        false
    }
    /// PtrZoneClimb != NULL.
    pub(crate) fn has_ladder(&self) -> bool {
        false
    }
    /// PtrZoneClimb = NULL.
    pub(crate) fn lose_ladder(&mut self) {}
    /// Jumping = FALSE.
    pub(crate) fn end_jump(&mut self) {}
}
impl World {
    pub(crate) fn read_buttons(&mut self) {}
    pub(crate) fn take_answer(&mut self, request: &Request, answer: Answer) {
        // Keep this call for every request that is not yours.
        self.finish_showing(request, answer);
    }
    pub(crate) fn set_behaviour(&mut self, _: Behaviour) {}
    pub(crate) fn set_steering(
        &mut self,
        id: ActorId,
        steering: crate::lba2::actor::Steering,
        _operand: i32,
    ) {
        self.cast[id].steering = steering;
    }
    /// POS_OBJ_AROUND's operands, in their order.
    pub(crate) fn place_beside(&mut self, _: ActorId, _other: ActorId) {}
    /// The seven Life commands that set zones.
    pub(crate) fn switch_zones(
        &mut self,
        _: vestige_formats::adeline::script::ZoneKind,
        _number: u8,
        _setting: i32,
    ) {
    }
    pub(crate) fn steer(&mut self, _: ActorId) {}
    pub(crate) fn start_dying(&mut self, _: ActorId) {}
    /// False ends the tick.
    pub(crate) fn meet_fate(&mut self, _: ActorId) -> bool {
        true
    }
    /// ChoiceHeroBody.
    pub(crate) fn hero_body(&self, body: BodyId) -> BodyId {
        body
    }
    /// StartYFalling, FlagClimbing, PtrZoneClimb, RestartPerso. `steering` is MemoMove.
    /// SetComportement ends with the lead's `restart_animation`.
    pub(crate) fn restart_hero(&mut self, _steering: crate::lba2::actor::Steering) {
        self.cast.hero_mut().entity = (0, self.load_entity(0));
        self.dress(ActorId::HERO, BodyId::USUAL);
        self.restart_animation();
    }
    /// The end of ChangeCube: LastJoyFlag, the shield raised anew, the buggy's behaviour again, ValidePos.
    pub(crate) fn settle_hero(&mut self, _steering: crate::lba2::actor::Steering) {}
    /// RestartMecaPingouin.
    pub(crate) fn retire_penguin(&mut self) {}
    /// The MOVE_CIRCLE part of StartInitObj.
    pub(crate) fn start_steering(&mut self, _: ActorId) {}
    /// GereCodesJeu.
    pub(crate) fn feel_ground(&mut self, _: &mut Stride) {}
    /// The ValidePos head and tail of DoAnim and DoAnimExt. Called for the hero only.
    pub(crate) fn note_safety(&mut self, _: &Stride) {}
    /// CheckZoneSce. `own.attempted` is Nxw, Nyw, Nzw.
    pub(crate) fn start_survey(&mut self, _: ActorId) {}
    /// What MainLoop does for the hero between his zones and his Life.
    pub(crate) fn gather(&mut self) {}
}
impl World {
    pub(crate) fn toggle_shield(&mut self) {}
    /// MagicBallFlags & MAGIC_BALL_RAPPELEE.
    pub(crate) fn is_ball_recalled(&self) -> bool {
        false
    }
    /// Info1 of the zone at this index. The survey sets `actor.own.wagon.zone` (PtrZoneRail).
    pub(crate) fn sets_points(&self, _zone: usize) -> bool {
        false
    }
}
impl Behaviour {
    /// Protopack or jetpack.
    pub(crate) fn hovers(self) -> bool {
        false
    }
}
impl World {
    /// CameraCenter's `if FlagWater { FlagWater = pixel(hero).y }`.
    pub(crate) fn move_waterline(&mut self) {}
    /// MoveBuggy's LastJoyFlag, Pushing, up and down animations: as on foot, without turns.
    pub(crate) fn animate_driver(&mut self) {}
    /// Turning while a weapon is aimed: `if !ANIM_MASTER_ROT { Beta += GetDeltaMove; ManualRealAngle }`.
    pub(crate) fn aim_by_hand(&mut self, _: ActorId) {}
    /// LastMyJoy, LastMyFire and LastInput.
    pub(crate) fn note_steering(&mut self) {}
}
