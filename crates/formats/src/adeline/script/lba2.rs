//! What LBA2's bytecode has beyond the common rows.

use super::Width::{I8, I16, U8, U16};
use super::common::*;
use super::{Field, Language, Op, Query, Role, Row, ZoneKind, plain};

const ANIMATION: Field = plain("animation", U16);
const ARMOUR: Field = plain("armour", I8);
const EFFECT: Field = plain("effect", U8);
const FLOW: Field = plain("flow", U8);
const FRAME: Field = plain("frame", U8);
const IMPACT: Field = plain("impact", U16);
const PICTURE: Field = plain("picture", U8);
const PITCH: Field = plain("pitch", I16);
const SPREAD: Field = plain("spread", I16);
const SPRITE: Field = plain("sprite", I16);
const TENTHS: Field = plain("tenths", U8);
const TIMES: Field = plain("times", U8);
const VOLUME: Field = plain("volume", U8);

const fn zone(kind: ZoneKind) -> Field {
    plain("zone", U8).with_role(Role::Zone(kind))
}

pub(super) static LIFE: Language = Language {
    commands: [LIFE_COMMANDS, OWN_LIFE_COMMANDS],
    queries: [QUERIES, OWN_QUERIES],
    steering: &[
        ("none", None),
        ("player", None),
        ("follow", Some(LEADER)),
        ("track", None),
        ("unused_4", None),
        ("unused_5", None),
        ("same_place", Some(LEADER)),
        ("penguin", None),
        ("wagon", None),
        ("circle", Some(POINT)),
        ("circle_facing", Some(POINT)),
        ("same_place_and_beta", Some(LEADER)),
        ("buggy", None),
        ("buggy_player", None),
    ],
    behaviours: &[
        "normal",
        "athletic",
        "aggressive",
        "discreet",
        "protopack",
        "with_zoe",
        "horn",
        "indoor_suit",
        "jetpack",
        "indoor_suit_athletic",
        "outdoor_suit",
        "outdoor_suit_athletic",
        "buggy",
        "skeleton",
    ],
};

pub(super) static TRACK: Language = Language {
    commands: [TRACK_COMMANDS, OWN_TRACK_COMMANDS],
    queries: [&[], &[]],
    steering: &[],
    behaviours: &[],
};

/// The game has no handler for the editor's commands (106 and 141 to 143), so it would run any
/// operand of theirs as an opcode. They are given none here either.
static OWN_LIFE_COMMANDS: &[Row<Op>] = &[
    (10, Op::SetPalette, &[NUMBER]),
    (19, Op::SetAnimation, &[ANIMATION]),
    (20, Op::SetAnimationOf, &[ACTOR, ANIMATION]),
    (21, Op::SetCameraZone, &[zone(ZoneKind::Camera), ON]),
    (22, Op::CentreCamera, &[plain("quarters", U8)]),
    (36, Op::SetGameVar, &[GAME_VAR, WORD]),
    (51, Op::GiveBonus, &[plain("again", U8)]),
    (57, Op::SetShadowOf, &[ACTOR, ON]),
    (65, Op::Lightning, &[TENTHS]),
    (70, Op::SetUpBuggy, &[plain("mode", U8)]),
    (71, Op::AddToSlate, &[NUMBER]),
    (76, Op::SetFragmentZone, &[zone(ZoneKind::Fragment), ON]),
    (77, Op::SetExitZone, &[zone(ZoneKind::Exit), ON]),
    (78, Op::SayAsZoe, &[TEXT]),
    (81, Op::FadeToPalette, &[NUMBER]),
    (82, Op::PressAction, &[]),
    (83, Op::SetKeyframe, &[FRAME]),
    (84, Op::SetSprite, &[SPRITE]),
    (85, Op::SetSequenceFrame, &[FRAME]),
    (86, Op::ImpactAtActor, &[ACTOR, IMPACT, plain("height", I16)]),
    (87, Op::ImpactAtPoint, &[POINT, IMPACT]),
    (88, Op::SayMore, &[TEXT]),
    (89, Op::SetBubbles, &[ON]),
    (90, Op::SetSteadfast, &[ON]),
    (92, Op::SetLetterbox, &[plain("mode", U8)]),
    (93, Op::SaveHero, &[]),
    (94, Op::RestoreHero, &[]),
    (95, Op::ForceAnimation, &[ANIMATION]),
    (96, Op::Rain, &[TENTHS]),
    (99, Op::SetConveyorZone, &[zone(ZoneKind::Conveyor), ON]),
    (100, Op::PlayMusic, &[NUMBER]),
    (101, Op::StoreTrackLabel, &[GAME_VAR]),
    (102, Op::SetTrackFromVar, &[GAME_VAR]),
    (103, Op::AnimateTextures, &[ON]),
    (104, Op::SayMoreAs, &[ACTOR, TEXT]),
    (106, Op::Remark, &[]),
    (107, Op::SetLadderZone, &[zone(ZoneKind::Ladder), ON]),
    (108, Op::SetArmour, &[ARMOUR]),
    (109, Op::SetArmourOf, &[ACTOR, ARMOUR]),
    (110, Op::AddLifePointsOf, &[ACTOR, AMOUNT]),
    (111, Op::SetItemModel, &[ITEM, plain("model", U8)]),
    (112, Op::AndIf, &[JUMP]),
    (113, Op::Switch, &[]),
    (114, Op::OrCase, &[JUMP]),
    (115, Op::Case, &[JUMP]),
    (116, Op::Default, &[]),
    (117, Op::Break, &[JUMP]),
    (118, Op::EndSwitch, &[]),
    (119, Op::SetDamageZone, &[zone(ZoneKind::Damage), plain("force", U8)]),
    (120, Op::SaveState, &[]),
    (121, Op::RestoreState, &[]),
    (122, Op::PlaySample, &[SAMPLE]),
    (123, Op::PlayVariedSample, &[SAMPLE]),
    (124, Op::LoopSample, &[SAMPLE]),
    (125, Op::StopSample, &[SAMPLE]),
    (126, Op::RepeatSample, &[SAMPLE, TIMES]),
    (127, Op::SetBackground, &[ON]),
    (128, Op::AddToGameVar, &[GAME_VAR, AMOUNT.stored_as(I16)]),
    (129, Op::SubtractFromGameVar, &[GAME_VAR, AMOUNT.stored_as(I16)]),
    (130, Op::AddToSceneVar, &[SCENE_VAR, AMOUNT]),
    (131, Op::SubtractFromSceneVar, &[SCENE_VAR, AMOUNT]),
    (133, Op::SetRailZone, &[zone(ZoneKind::Rail), ON]),
    (134, Op::TurnAbout, &[]),
    (135, Op::RemoveBody, &[]),
    (136, Op::AddMoney, &[AMOUNT.stored_as(I16)]),
    (137, Op::PauseTrackOf, &[ACTOR]),
    (138, Op::ResumeTrackOf, &[ACTOR]),
    (139, Op::SaveStateOf, &[ACTOR]),
    (140, Op::RestoreStateOf, &[ACTOR]),
    (141, Op::Watch, &[]),
    (142, Op::Trace, &[]),
    (143, Op::TraceOf, &[]),
    (144, Op::Popcorn, &[]),
    (145, Op::FlowAtPoint, &[POINT, FLOW]),
    (146, Op::FlowAtActor, &[ACTOR, FLOW]),
    (147, Op::SetTalkingAnimation, &[ANIMATION]),
    (148, Op::ShowPicture, &[PICTURE, EFFECT]),
    (149, Op::EndSaying, &[]),
    (150, Op::EndSayingAs, &[ACTOR]),
    (151, Op::TuneSample, &[SPREAD, VOLUME, PITCH]),
    (152, Op::PlayTunedSample, &[SAMPLE, SPREAD, VOLUME, PITCH]),
    (153, Op::PlaceBeside, &[ACTOR, plain("other", U8).with_role(Role::Actor)]),
    (154, Op::SayOverPicture, &[PICTURE, EFFECT, ACTOR, TEXT]),
];

static OWN_QUERIES: &[Row<Query>] = &[
    (7, Query::Animation, &[WORD]),
    (8, Query::AnimationOf, &[ACTOR, WORD]),
    (9, Query::TrackLabel, &[BYTE]),
    (10, Query::TrackLabelOf, &[ACTOR, BYTE]),
    (11, Query::SceneVar, &[SCENE_VAR, BYTE]),
    (15, Query::GameVar, &[GAME_VAR, WORD]),
    (16, Query::LifePoints, &[WORD]),
    (17, Query::LifePointsOf, &[ACTOR, WORD]),
    (27, Query::Fuel, &[WORD]),
    (30, Query::Ladder, &[zone(ZoneKind::Ladder), SIGNED_BYTE]),
    (31, Query::Random, &[AMOUNT, BYTE]),
    (32, Query::Rail, &[zone(ZoneKind::Rail), SIGNED_BYTE]),
    (33, Query::Beta, &[WORD]),
    (34, Query::BetaOf, &[ACTOR, WORD]),
    (35, Query::CarriedByOf, &[ACTOR, ACTOR_OR_NONE]),
    (36, Query::Angle, &[ACTOR, WORD]),
    (37, Query::DistanceToTalk, &[ACTOR, WORD]),
    (38, Query::HitByOf, &[ACTOR, ACTOR_OR_NONE]),
    (39, Query::SignedAngle, &[ACTOR, WORD]),
    (40, Query::Demo, &[SIGNED_BYTE]),
    (41, Query::TouchingScenery, &[BYTE]),
    (42, Query::TouchingSceneryOf, &[ACTOR, SIGNED_BYTE]),
    (43, Query::SlowMachine, &[SIGNED_BYTE]),
    (44, Query::OnScreen, &[ACTOR, SIGNED_BYTE]),
    (45, Query::AngleFrom, &[ACTOR, WORD]),
];

static OWN_TRACK_COMMANDS: &[Row<Op>] = &[
    (3, Op::SetAnimation, &[ANIMATION]),
    (6, Op::Loop, &[TIMES, LOOPS_LEFT, TRACK_START]),
    (35, Op::Remark, &[]),
    (36, Op::WaitTenths, &[AMOUNT, DEADLINE]),
    (37, Op::BeginLoop, &[]),
    (38, Op::SetSprite, &[SPRITE]),
    (39, Op::WaitRandomSeconds, &[AMOUNT, DEADLINE]),
    (40, Op::ShowTimer, &[]),
    (41, Op::SetKeyframe, &[FRAME]),
    (42, Op::SetSequenceFrame, &[FRAME]),
    (43, Op::SetSequenceStart, &[FRAME]),
    (44, Op::SetSequenceEnd, &[FRAME]),
    (45, Op::PlaySequence, &[plain("rate", U8)]),
    (46, Op::StopSequence, &[]),
    (47, Op::WaitForSequence, &[]),
    (48, Op::WaitForSequenceFrame, &[FRAME]),
    (49, Op::WaitRandomTenths, &[AMOUNT, DEADLINE]),
    (50, Op::SetSampleSpread, &[SPREAD]),
    (51, Op::SetSamplePitch, &[PITCH]),
    (52, Op::SetSampleVolume, &[VOLUME]),
];
