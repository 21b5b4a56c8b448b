//! The layout of an LBA2 scene.

use vestige_asset::Result;

use super::stream::Stream;
use super::{Actor, Game, Patch, Scene, Settings, Zone};
use crate::adeline::script::Width::{I16, I32, U8, U16, U32};

pub(super) fn scene<S: Stream>(stream: &mut S, scene: &mut Scene) -> Result<()> {
    settings(stream, &mut scene.settings)?;
    stream.actors(Game::Lba2, &mut scene.actors, actor)?;
    stream.number(U32, &mut scene.checksum)?;
    stream.list(("zone", U16, 0), &mut scene.zones, zone)?;
    stream
        .list(("point", U16, 0), &mut scene.points, |stream, point| stream.numbers(I32, point))?;
    stream.list(("patch", U32, 0), &mut scene.patches, patch)
}

fn settings(stream: &mut impl Stream, settings: &mut Settings) -> Result<()> {
    stream.number(U8, &mut settings.island)?;
    stream.numbers(U8, &mut settings.cube)?;
    stream.number(U8, &mut settings.shadow_level)?;
    stream.number(U8, &mut settings.maze)?;
    stream.number(U8, &mut settings.outdoors)?;
    stream.number(U8, &mut settings.unused[0])?;
    stream.number(I16, &mut settings.light_alpha)?;
    stream.number(I16, &mut settings.light_beta)?;
    for sound in &mut settings.ambience {
        stream.number(I16, &mut sound.sample)?;
        stream.number(I16, &mut sound.repeats)?;
        stream.number(I16, &mut sound.spread)?;
        stream.number(I16, &mut sound.pitch)?;
        stream.number(I16, &mut sound.volume)?;
    }
    stream.number(I16, &mut settings.ambience_delay)?;
    stream.number(I16, &mut settings.ambience_delay_spread)?;
    stream.number(U8, &mut settings.music)
}

fn actor(stream: &mut impl Stream, actor: &mut Actor) -> Result<()> {
    stream.number(U32, &mut actor.flags)?;
    stream.number(I16, &mut actor.entity)?;
    stream.number(U8, &mut actor.body)?;
    stream.number(U16, &mut actor.animation)?;
    stream.number(I16, &mut actor.sprite)?;
    stream.numbers(I16, &mut actor.position)?;
    stream.number(U8, &mut actor.hit_force)?;
    stream.number(U16, &mut actor.bonus_flags)?;
    stream.number(I16, &mut actor.beta)?;
    stream.number(I16, &mut actor.speed)?;
    stream.number(U8, &mut actor.steering)?;
    stream.numbers(I16, &mut actor.info)?;
    stream.number(I16, &mut actor.bonus_amount)?;
    stream.number(U8, &mut actor.text_colour)?;
    if actor.flags & Actor::PLAYS_SEQUENCE != 0 {
        stream.number(U32, &mut actor.sequence)?;
        stream.number(I16, &mut actor.sequence_rate)?;
    }
    stream.number(U8, &mut actor.armour)?;
    stream.number(U8, &mut actor.life)
}

fn zone(stream: &mut impl Stream, zone: &mut Zone) -> Result<()> {
    stream.numbers(I32, &mut zone.min)?;
    stream.numbers(I32, &mut zone.max)?;
    stream.numbers(I32, &mut zone.info)?;
    stream.number(I16, &mut zone.code)?;
    stream.number(I16, &mut zone.number)
}

fn patch(stream: &mut impl Stream, patch: &mut Patch) -> Result<()> {
    stream.number(U16, &mut patch.size)?;
    stream.number(U16, &mut patch.offset)
}
