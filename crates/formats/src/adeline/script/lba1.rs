//! What LBA1's bytecode has beyond the common rows.

use super::Width::U8;
use super::common::*;
use super::{Field, Language, Op, Query, Row, plain};

const ANIMATION: Field = plain("animation", U8);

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
        ("same_place", None),
        ("wander", None),
    ],
    behaviours: &["normal", "athletic", "aggressive", "discreet", "protopack"],
};

pub(super) static TRACK: Language = Language {
    commands: [TRACK_COMMANDS, &[(3, Op::SetAnimation, &[ANIMATION]), (6, Op::Restart, &[])]],
    queries: [&[], &[]],
    steering: &[],
    behaviours: &[],
};

static OWN_LIFE_COMMANDS: &[Row<Op>] = &[
    (10, Op::Label, &[NUMBER]),
    (19, Op::SetAnimation, &[ANIMATION]),
    (20, Op::SetAnimationOf, &[ACTOR, ANIMATION]),
    (21, Op::SetLifeStart, &[LIFE_START]),
    (22, Op::SetLifeStartOf, &[ACTOR, LIFE_START]),
    (36, Op::SetGameVar, &[GAME_VAR, BYTE]),
    (51, Op::GiveBonus, &[plain("last", U8)]),
    (57, Op::SetZoom, &[ON]),
    (65, Op::PlayMusic, &[NUMBER]),
    (70, Op::SayLarge, &[TEXT]),
    (71, Op::SetPenguin, &[ACTOR]),
    (76, Op::ShowFragment, &[NUMBER]),
    (77, Op::CallOut, &[TEXT]),
    (78, Op::CallOutAs, &[ACTOR, TEXT]),
    (81, Op::HideFragment, &[]),
    (82, Op::FadeNormalToRed, &[]),
    (83, Op::FadeAlarmToRed, &[]),
    (84, Op::FadeAlarmToNormal, &[]),
    (85, Op::FadeRedToNormal, &[]),
    (86, Op::FadeRedToAlarm, &[]),
    (87, Op::FadeNormalToAlarm, &[]),
    (88, Op::Explode, &[ACTOR]),
    (89, Op::ShowBubbles, &[]),
    (90, Op::HideBubbles, &[]),
    (92, Op::UseDarkPalette, &[]),
    (93, Op::UseNormalPalette, &[]),
    (94, Op::ShowSendell, &[]),
    (95, Op::ForceAnimation, &[ANIMATION]),
    (96, Op::ShowJourney, &[NUMBER]),
    (99, Op::StopMidi, &[]),
    (100, Op::PlayCdTrack, &[NUMBER]),
    (101, Op::UseIsometricView, &[]),
    (102, Op::UsePerspectiveView, &[]),
    (103, Op::PrintCredit, &[TEXT]),
    (104, Op::ClearCredits, &[]),
];

static OWN_QUERIES: &[Row<Query>] = &[
    (7, Query::Animation, &[SIGNED_BYTE]),
    (8, Query::AnimationOf, &[ACTOR, SIGNED_BYTE]),
    (9, Query::TrackLabel, &[SIGNED_BYTE]),
    (10, Query::TrackLabelOf, &[ACTOR, SIGNED_BYTE]),
    (11, Query::SceneVar, &[SCENE_VAR, SIGNED_BYTE]),
    (15, Query::GameVar, &[GAME_VAR, SIGNED_BYTE]),
    (16, Query::LifePoints, &[SIGNED_BYTE]),
    (17, Query::LifePointsOf, &[ACTOR, SIGNED_BYTE]),
    (27, Query::Fuel, &[SIGNED_BYTE]),
];
