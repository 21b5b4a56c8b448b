//! What can happen on a keyframe, and how each game stores it.

use vestige_asset::{Cursor, Error, Result};

use super::{ANIMATION, BODY, Game};
use crate::adeline::script::Width::{I16, I32, U8};
use crate::adeline::script::{Field, Number, Row, plain, vocabulary};

vocabulary! {
    /// What an action does. Those that end in `From` start at an offset that turns with the actor.
    Effect {
        Hit: "Makes the actor's touch a blow.",
        HitAsHero: "The same, with the force of the hero's magic level.",
        HitArea: "Strikes whoever is in a cube near the actor.",
        Shield: "Wards off blows over a range of keyframes.",
        Parry: "Sends back shots that allow it.",
        SetBox: "Changes the collision box.",
        ResetBox: "Takes the collision box from the body again.",
        PlaySample: "Plays a sample.",
        PlayVariedSample: "Plays a sample at a random pitch.",
        PlayTunedSample: "Plays a sample at a given pitch and volume.",
        RepeatSample: "Plays a sample a number of times.",
        StopSample: "Stops a sample.",
        PlayBallSample: "Plays the sound of the magic ball.",
        LeftStep: "Plays the ground's sound for the left foot.",
        RightStep: "Plays the ground's sound for the right foot.",
        LeftFootLeads: "A running jump would now start from the left foot.",
        RightFootLeads: "A running jump would now start from the right foot.",
        Throw: "Throws a sprite.",
        ThrowFrom: "Throws a sprite.",
        ThrowAtHero: "Throws a sprite, raised or lowered towards the hero.",
        ThrowAtHeroFrom: "Throws a sprite, raised or lowered towards the hero.",
        ThrowHoming: "Throws a sprite that follows an actor.",
        ThrowHomingFrom: "Throws a sprite that follows an actor.",
        ThrowBall: "Throws the magic ball.",
        ThrowBallFrom: "Throws the magic ball.",
        ThrowModelFrom: "Throws a model.",
        ThrowDart: "Throws a dart.",
        ThrowMagicShot: "Fires a shot as strong as the magic ball from a point of the body.",
        CastLightning: "Casts the lightning spell.",
        BlowHornFrom: "Lets hearts out of the horn.",
        FlowFrom: "Starts particles.",
        ImpactFrom: "Runs an impact.",
        SetShotImpact: "Gives the last shot an impact to run where it lands.",
        SetShotParryForce: "Lets the last shot be sent back, with a new force.",
        SetShotTransparent: "Makes the last shot see-through.",
        SetShotScale: "Sets the size of the last shot.",
    }
}

/// Something that happens as an animation plays.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Action {
    /// What it does.
    pub effect: Effect,
    /// In stored order. Most start with `frame`, which says when.
    pub operands: Vec<Number>,
}

/// The rows that both games have, then one game's own.
pub(super) type Rows = [&'static [Row<Effect>]; 2];

/// The actions that a record of the kind `code` can hold.
pub(super) fn rows(game: Game, code: u8) -> Rows {
    match (game, code) {
        (_, BODY) => [OF_BODIES, &[]],
        (Game::Lba1, _) => [COMMON, LBA1],
        (Game::Lba2, _) => [COMMON, LBA2],
    }
}

impl Effect {
    /// Its operands in an animation, if `game` has it.
    pub fn fields(self, game: Game) -> Option<&'static [Field]> {
        rows(game, ANIMATION).into_iter().flatten().find(|row| row.1 == self).map(|row| row.2)
    }
}

impl Action {
    /// The operand of this name.
    pub fn get(&self, name: &str) -> Option<i32> {
        self.operands.iter().find(|number| number.field.name == name).map(|number| number.value)
    }

    /// Leaves `cursor` where it is if the action is unknown or cut short.
    pub(super) fn read(rows: Rows, cursor: &mut Cursor) -> Option<Self> {
        let mut ahead = cursor.clone();
        let code = ahead.u8().ok()?;
        let &(_, effect, fields) = rows.into_iter().flatten().find(|row| row.0 == code)?;
        let operands =
            fields.iter().map(|field| field.read(&mut ahead).ok()).collect::<Option<_>>()?;
        *cursor = ahead;
        Some(Self { effect, operands })
    }

    pub(super) fn write(&self, rows: Rows, out: &mut Vec<u8>) -> Result<()> {
        let fields = || self.operands.iter().map(|number| number.field);
        let fits = |row: &&Row<Effect>| row.1 == self.effect && fields().eq(row.2);
        let row = rows.into_iter().flatten().find(fits).ok_or_else(|| {
            Error::unsupported(format!("this game has no {} with these operands", self.effect))
        })?;
        out.push(row.0);
        self.operands.iter().try_for_each(|number| number.write(out))
    }
}

const FRAME: Field = plain("frame", U8);
const X: Field = plain("x", I16);
const Y: Field = plain("y", I16);
const Z: Field = plain("z", I16);
const X0: Field = plain("x0", I16);
const Y0: Field = plain("y0", I16);
const Z0: Field = plain("z0", I16);
const X1: Field = plain("x1", I16);
const Y1: Field = plain("y1", I16);
const Z1: Field = plain("z1", I16);
const ALPHA: Field = plain("alpha", I16);
const BETA: Field = plain("beta", I16);
const FORCE: Field = plain("force", U8);
const IMPACT: Field = plain("impact", I16);
const MODEL: Field = plain("model", I16);
const PITCH: Field = plain("pitch", I16);
const QUARRY: Field = plain("actor", U8);
const SAMPLE: Field = plain("sample", I16);
const SPEED: Field = plain("speed", I16);
const SPREAD: Field = plain("spread", I16);
const SPRITE: Field = plain("sprite", U8);
const TIMES: Field = plain("times", I16);
const VOLUME: Field = plain("volume", U8);
const WEIGHT: Field = plain("weight", U8);

const SHOT: &[Field] = &[FRAME, Y, SPRITE, ALPHA, BETA, SPEED, WEIGHT, FORCE];
const SHOT_FROM: &[Field] = &[FRAME, X, Y, Z, SPRITE, ALPHA, BETA, SPEED, WEIGHT, FORCE];

static OF_BODIES: &[Row<Effect>] = &[(14, Effect::SetBox, &[X0, Y0, Z0, X1, Y1, Z1])];

/// On the keyframes where it does not fire, LBA1 skips one byte too few of 11, and LBA2 one too
/// many of 27. These are the sizes that they read when it does.
static COMMON: &[Row<Effect>] = &[
    (5, Effect::Hit, &[FRAME, FORCE]),
    (6, Effect::PlaySample, &[FRAME, SAMPLE]),
    (7, Effect::PlayVariedSample, &[FRAME, SAMPLE, SPREAD]),
    (8, Effect::Throw, SHOT),
    (9, Effect::ThrowBall, &[FRAME, Y, ALPHA, SPEED, WEIGHT]),
    (11, Effect::ThrowHoming, &[FRAME, Y, SPRITE, QUARRY, SPEED, FORCE]),
    (12, Effect::ThrowAtHero, SHOT),
    (13, Effect::StopSample, &[FRAME, SAMPLE]),
    (15, Effect::LeftStep, &[FRAME]),
    (16, Effect::RightStep, &[FRAME]),
    (17, Effect::HitAsHero, &[FRAME]),
    (18, Effect::ThrowFrom, SHOT_FROM),
    (19, Effect::ThrowAtHeroFrom, SHOT_FROM),
    (20, Effect::ThrowHomingFrom, &[FRAME, X, Y, Z, SPRITE, QUARRY, SPEED, FORCE]),
    (21, Effect::ThrowBallFrom, &[FRAME, X, Y, Z, ALPHA, SPEED, WEIGHT]),
];

static LBA1: &[Row<Effect>] = &[(10, Effect::RepeatSample, &[FRAME, SAMPLE, TIMES])];

static LBA2: &[Row<Effect>] = &[
    (10, Effect::RepeatSample, &[FRAME, SAMPLE, TIMES, SPREAD, VOLUME, PITCH]),
    (14, Effect::SetBox, &[FRAME, X0, Y0, Z0, X1, Y1, Z1]),
    (22, Effect::HitArea, &[FRAME, FORCE, X, Y, Z, plain("size", I16)]),
    (23, Effect::ThrowModelFrom, &[FRAME, X, Y, Z, MODEL, ALPHA, BETA, SPEED, WEIGHT, FORCE]),
    (26, Effect::FlowFrom, &[FRAME, X, Y, Z, plain("flow", U8)]),
    (27, Effect::ThrowDart, &[FRAME, Y, ALPHA, SPEED, WEIGHT]),
    (28, Effect::Shield, &[FRAME, plain("last_frame", U8)]),
    (29, Effect::PlayBallSample, &[FRAME]),
    (30, Effect::BlowHornFrom, &[FRAME, X, Y, Z, plain("amount", U8)]),
    (31, Effect::ResetBox, &[FRAME]),
    (32, Effect::SetShotImpact, &[IMPACT]),
    (33, Effect::Parry, &[FRAME]),
    (34, Effect::SetShotParryForce, &[FORCE]),
    (35, Effect::SetShotTransparent, &[]),
    (36, Effect::SetShotScale, &[plain("scale", I32)]),
    (37, Effect::LeftFootLeads, &[FRAME]),
    (38, Effect::RightFootLeads, &[FRAME]),
    (39, Effect::PlayTunedSample, &[FRAME, SAMPLE, SPREAD, VOLUME, PITCH]),
    (40, Effect::ImpactFrom, &[FRAME, X, Y, Z, IMPACT]),
    (41, Effect::ThrowMagicShot, &[FRAME, plain("point", I16), SPRITE, ALPHA, SPEED, WEIGHT]),
    (42, Effect::CastLightning, &[FRAME]),
];
