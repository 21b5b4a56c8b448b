//! The layout of an LBA1 scene.

use vestige_asset::Result;

use super::stream::Stream;
use super::{Actor, Game, Scene, Settings, Zone};
use crate::adeline::script::Width::{I16, U8, U16};

/// How many of [`Zone::info`] are stored.
pub(super) const ZONE_INFO: usize = 4;

pub(super) fn scene<S: Stream>(stream: &mut S, scene: &mut Scene) -> Result<()> {
    settings(stream, &mut scene.settings)?;
    stream.actors(Game::Lba1, &mut scene.actors, actor)?;
    stream.list(("zone", U16, 0), &mut scene.zones, zone)?;
    stream.list(("point", U16, 0), &mut scene.points, |stream, point| stream.numbers(I16, point))
}

fn settings(stream: &mut impl Stream, settings: &mut Settings) -> Result<()> {
    stream.number(U8, &mut settings.island)?;
    stream.number(U8, &mut settings.game_over_scene)?;
    stream.numbers(U16, &mut settings.unused)?;
    stream.number(I16, &mut settings.light_alpha)?;
    stream.number(I16, &mut settings.light_beta)?;
    for sound in &mut settings.ambience {
        stream.number(I16, &mut sound.sample)?;
        stream.number(I16, &mut sound.repeats)?;
        stream.number(I16, &mut sound.spread)?;
    }
    stream.number(I16, &mut settings.ambience_delay)?;
    stream.number(I16, &mut settings.ambience_delay_spread)?;
    stream.number(U8, &mut settings.music)
}

fn actor(stream: &mut impl Stream, actor: &mut Actor) -> Result<()> {
    stream.number(U16, &mut actor.flags)?;
    stream.number(I16, &mut actor.entity)?;
    stream.number(U8, &mut actor.body)?;
    stream.number(U8, &mut actor.animation)?;
    stream.number(I16, &mut actor.sprite)?;
    stream.numbers(I16, &mut actor.position)?;
    stream.number(U8, &mut actor.hit_force)?;
    stream.number(U16, &mut actor.bonus_flags)?;
    stream.number(I16, &mut actor.beta)?;
    stream.number(I16, &mut actor.speed)?;
    stream.number(I16, &mut actor.steering)?;
    stream.numbers(I16, &mut actor.info)?;
    stream.number(U8, &mut actor.bonus_amount)?;
    stream.number(U8, &mut actor.text_colour)?;
    stream.number(U8, &mut actor.armour)?;
    stream.number(U8, &mut actor.life)
}

fn zone(stream: &mut impl Stream, zone: &mut Zone) -> Result<()> {
    stream.numbers(I16, &mut zone.min)?;
    stream.numbers(I16, &mut zone.max)?;
    stream.number(I16, &mut zone.code)?;
    stream.number(I16, &mut zone.number)?;
    stream.numbers(I16, &mut zone.info[..ZONE_INFO])
}
