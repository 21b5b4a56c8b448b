//! The layout of an LBA1 scene.

use vestige_asset::Result;

use super::fields::{BONUSES, FLAGS, atmosphere, steering};
use super::stream::Stream;
use super::{Actor, Game, Scene, Settings, Zone};
use crate::adeline::notation::{Form, Pass, Words};
use crate::adeline::script::Width::{I16, U8, U16};
use crate::adeline::script::plain;

/// How many of [`Zone::info`] are stored.
pub(super) const ZONE_INFO: usize = 4;

pub(super) fn scene<S: Stream>(stream: &mut S, scene: &mut Scene) -> Result<()> {
    settings(stream, &mut scene.settings)?;
    stream.actors(Game::Lba1, &mut scene.actors, actor)?;
    stream.list(("zone", U16, 0), &mut scene.zones, zone)?;
    stream.list(("point", U16, 0), &mut scene.points, |stream, point| {
        stream.numbers("position", I16, point)
    })
}

pub(super) fn settings<F: Form>(form: &mut F, settings: &mut Settings) -> Pass<F> {
    form.number("island", U8, &mut settings.island)?;
    form.number("game_over_scene", U8, &mut settings.game_over_scene)?;
    form.numbers("unused", U16, &mut settings.unused)?;
    atmosphere(form, Game::Lba1, settings)
}

pub(super) fn actor<F: Form>(form: &mut F, actor: &mut Actor) -> Pass<F> {
    form.worded(plain("flags", U16), Words::Flags(&FLAGS[..16]), &mut actor.flags)?;
    form.number("entity", I16, &mut actor.entity)?;
    form.number("body", U8, &mut actor.body)?;
    form.number("animation", U8, &mut actor.animation)?;
    form.number("sprite", I16, &mut actor.sprite)?;
    form.numbers("position", I16, &mut actor.position)?;
    form.number("hit_force", U8, &mut actor.hit_force)?;
    form.worded(plain("bonus", U16), Words::Flags(&BONUSES), &mut actor.bonus_flags)?;
    form.number("beta", I16, &mut actor.beta)?;
    form.number("speed", I16, &mut actor.speed)?;
    steering(form, Game::Lba1, I16, actor)?;
    form.number("bonus_amount", U8, &mut actor.bonus_amount)?;
    form.number("text_colour", U8, &mut actor.text_colour)?;
    form.number("armour", U8, &mut actor.armour)?;
    form.number("life_points", U8, &mut actor.life)
}

fn zone<F: Form>(form: &mut F, zone: &mut Zone) -> Pass<F> {
    form.numbers("min", I16, &mut zone.min)?;
    form.numbers("max", I16, &mut zone.max)?;
    form.number("kind", I16, &mut zone.code)?;
    form.number("number", I16, &mut zone.number)?;
    form.numbers("info", I16, &mut zone.info[..ZONE_INFO])
}
