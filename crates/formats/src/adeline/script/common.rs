//! The fields and the rows that are the same in both games.

use super::Width::{I8, I16, I32, U8, U16};
use super::{Field, Kind, Op, Query, Role, Row, ZoneKind, plain};

pub(super) const ACTOR: Field = plain("actor", U8).with_role(Role::Actor);
pub(super) const POINT: Field = plain("point", U8).with_role(Role::Point);
pub(super) const SCENE_VAR: Field = plain("var", U8).with_role(Role::SceneVar);
pub(super) const GAME_VAR: Field = plain("var", U8);
pub(super) const JUMP: Field = plain("to", U16).with_role(Role::Jump);
pub(super) const LIFE_START: Field = plain("to", U16).with_role(Role::Start(Kind::Life));
pub(super) const TRACK_START: Field = plain("to", U16).with_role(Role::Start(Kind::Track));
pub(super) const AMOUNT: Field = plain("amount", U8);
pub(super) const BYTE: Field = plain("value", U8);
pub(super) const SIGNED_BYTE: Field = plain("value", I8);
pub(super) const WORD: Field = plain("value", I16);
pub(super) const ON: Field = plain("on", U8);
pub(super) const ITEM: Field = plain("item", U8);
pub(super) const NUMBER: Field = plain("number", U8);
pub(super) const SAMPLE: Field = plain("sample", I16);
pub(super) const TEXT: Field = plain("text", I16);
pub(super) const DEADLINE: Field = plain("deadline", I32).with_role(Role::Scratch(0));
pub(super) const ACTOR_OR_NONE: Field = ACTOR.stored_as(I8);

const BEHAVIOUR: Field = plain("behaviour", U8).with_role(Role::Behaviour);
const BETA: Field = plain("beta", I16);
const BODY: Field = plain("body", U8);
const DISTANCE: Field = plain("distance", I16);
const HEADING: Field = plain("heading", I16).with_role(Role::Scratch(-1));
const STEERING: Field = plain("mode", U8).with_role(Role::Steering);
const TRIGGER: Field = plain("zone", I8).with_role(Role::Zone(ZoneKind::Trigger));

pub(super) static LIFE_COMMANDS: &[Row<Op>] = &[
    (0, Op::End, &[]),
    (1, Op::Nop, &[]),
    (2, Op::IfStill, &[JUMP]),
    (3, Op::Jump, &[JUMP]),
    (4, Op::IfNever, &[JUMP]),
    (11, Op::Return, &[]),
    (12, Op::If, &[JUMP]),
    (13, Op::IfBecomes, &[JUMP]),
    (14, Op::IfOnce, &[JUMP]),
    (15, Op::Else, &[JUMP]),
    (16, Op::EndIf, &[]),
    (17, Op::SetBody, &[BODY]),
    (18, Op::SetBodyOf, &[ACTOR, BODY]),
    (23, Op::SetTrack, &[TRACK_START]),
    (24, Op::SetTrackOf, &[ACTOR, TRACK_START]),
    (25, Op::Say, &[TEXT]),
    (26, Op::SetFalling, &[ON]),
    (27, Op::SetSteering, &[STEERING]),
    (28, Op::SetSteeringOf, &[ACTOR, STEERING]),
    (29, Op::FollowWithCamera, &[ACTOR]),
    (30, Op::SetBehaviour, &[BEHAVIOUR]),
    (31, Op::SetSceneVar, &[SCENE_VAR, BYTE]),
    (32, Op::State, &[NUMBER]),
    (33, Op::SetState, &[LIFE_START]),
    (34, Op::SetStateOf, &[ACTOR, LIFE_START]),
    (35, Op::EndState, &[]),
    (37, Op::Kill, &[ACTOR]),
    (38, Op::Die, &[]),
    (39, Op::UseKey, &[]),
    (40, Op::SpendMoney, &[AMOUNT.stored_as(I16)]),
    (41, Op::EndLife, &[]),
    (42, Op::PauseTrack, &[]),
    (43, Op::ResumeTrack, &[]),
    (44, Op::SayAs, &[ACTOR, TEXT]),
    (45, Op::NextChapter, &[]),
    (46, Op::ShowItem, &[ITEM]),
    (47, Op::PlaceDoorLeft, &[DISTANCE]),
    (48, Op::PlaceDoorRight, &[DISTANCE]),
    (49, Op::PlaceDoorUp, &[DISTANCE]),
    (50, Op::PlaceDoorDown, &[DISTANCE]),
    (52, Op::ChangeScene, &[plain("scene", U8)]),
    (53, Op::SetActorCollision, &[ON]),
    (54, Op::SetBrickCollision, &[plain("mode", U8)]),
    (55, Op::OrIf, &[JUMP]),
    (56, Op::SetInvisible, &[ON]),
    (58, Op::PlaceAt, &[POINT]),
    (59, Op::SetMagicLevel, &[plain("level", U8)]),
    (60, Op::SpendMagic, &[AMOUNT]),
    (61, Op::SetLifePointsOf, &[ACTOR, AMOUNT]),
    (62, Op::SubtractLifePointsOf, &[ACTOR, AMOUNT]),
    (63, Op::Hit, &[ACTOR, plain("force", U8)]),
    (64, Op::PlayMovie, &[]),
    (66, Op::AddCloverBox, &[]),
    (67, Op::MarkItemUsed, &[ITEM]),
    (68, Op::AddChoice, &[TEXT]),
    (69, Op::Ask, &[TEXT]),
    (72, Op::SetMapMark, &[NUMBER]),
    (73, Op::ClearMapMark, &[NUMBER]),
    (74, Op::AddFuel, &[AMOUNT]),
    (75, Op::SpendFuel, &[AMOUNT]),
    (79, Op::Refill, &[]),
    (80, Op::SetBeta, &[BETA]),
    (91, Op::AskAs, &[ACTOR, TEXT]),
    (97, Op::GameOver, &[]),
    (98, Op::WinGame, &[]),
    (105, Op::Quit, &[]),
];

pub(super) static QUERIES: &[Row<Query>] = &[
    (0, Query::Touching, &[ACTOR_OR_NONE]),
    (1, Query::TouchingOf, &[ACTOR, ACTOR_OR_NONE]),
    (2, Query::Distance, &[ACTOR, DISTANCE]),
    (3, Query::Zone, &[TRIGGER]),
    (4, Query::ZoneOf, &[ACTOR, TRIGGER]),
    (5, Query::Body, &[BODY.stored_as(I8)]),
    (6, Query::BodyOf, &[ACTOR, BODY.stored_as(I8)]),
    (12, Query::DistanceInSight, &[ACTOR, DISTANCE]),
    (13, Query::HitBy, &[ACTOR_OR_NONE]),
    (14, Query::Action, &[SIGNED_BYTE]),
    (18, Query::Keys, &[SIGNED_BYTE]),
    (19, Query::Money, &[WORD]),
    (20, Query::Behaviour, &[BEHAVIOUR.stored_as(I8)]),
    (21, Query::Chapter, &[SIGNED_BYTE]),
    (22, Query::Distance3d, &[ACTOR, DISTANCE]),
    (23, Query::MagicLevel, &[SIGNED_BYTE]),
    (24, Query::MagicPoints, &[SIGNED_BYTE]),
    (25, Query::UsingItem, &[ITEM, SIGNED_BYTE]),
    (26, Query::Choice, &[TEXT]),
    (28, Query::CarriedBy, &[ACTOR_OR_NONE]),
    (29, Query::CdEdition, &[SIGNED_BYTE]),
];

pub(super) static TRACK_COMMANDS: &[Row<Op>] = &[
    (0, Op::End, &[]),
    (1, Op::Nop, &[]),
    (2, Op::SetBody, &[BODY]),
    (4, Op::GoTo, &[POINT]),
    (5, Op::WaitForAnimation, &[]),
    (7, Op::TurnTo, &[BETA]),
    (8, Op::PlaceAt, &[POINT]),
    (9, Op::Label, &[NUMBER]),
    (10, Op::Jump, &[TRACK_START]),
    (11, Op::Stop, &[]),
    (12, Op::BackTo, &[POINT]),
    (13, Op::WaitForAnimations, &[AMOUNT, plain("done", U8).with_role(Role::Scratch(0))]),
    (14, Op::PlaySample, &[SAMPLE]),
    (15, Op::FlyTo, &[POINT]),
    (16, Op::SetSpeed, &[plain("speed", I16)]),
    (17, Op::SetBackground, &[ON]),
    (18, Op::WaitSeconds, &[AMOUNT, DEADLINE]),
    (19, Op::RemoveBody, &[]),
    (20, Op::SetBeta, &[BETA]),
    (21, Op::OpenLeft, &[DISTANCE]),
    (22, Op::OpenRight, &[DISTANCE]),
    (23, Op::OpenUp, &[DISTANCE]),
    (24, Op::OpenDown, &[DISTANCE]),
    (25, Op::Close, &[]),
    (26, Op::WaitForDoor, &[]),
    (27, Op::PlayVariedSample, &[SAMPLE]),
    (28, Op::LoopSample, &[SAMPLE]),
    (29, Op::StopSample, &[SAMPLE]),
    (30, Op::PlayMovie, &[]),
    (31, Op::SetSampleRepeats, &[plain("times", I16)]),
    (32, Op::PlayCentredSample, &[SAMPLE]),
    (33, Op::FaceHero, &[HEADING]),
    (34, Op::TurnAtRandom, &[plain("spread", I16), HEADING]),
];

/// The actor that some ways of steering keep to.
pub(super) const LEADER: Field = plain("leader", U8).with_role(Role::Actor);
/// The counter of a `loop`, which at rest is the operand before it.
pub(super) const LOOPS_LEFT: Field = plain("left", U8);
