//! The layout of an LBA2 scene.

use vestige_asset::Result;

use super::fields::{BONUSES, FLAGS, atmosphere, steering};
use super::stream::Stream;
use super::{Actor, Game, Patch, Scene, Settings, Zone};
use crate::adeline::notation::{Form, Pass, Words};
use crate::adeline::script::Width::{I16, I32, U8, U16, U32};
use crate::adeline::script::plain;

pub(super) fn scene<S: Stream>(stream: &mut S, scene: &mut Scene) -> Result<()> {
    settings(stream, &mut scene.settings)?;
    stream.actors(Game::Lba2, &mut scene.actors, actor)?;
    stream.number("checksum", U32, &mut scene.checksum)?;
    stream.list(("zone", U16, 0), &mut scene.zones, zone)?;
    stream.list(("point", U16, 0), &mut scene.points, |stream, point| {
        stream.numbers("position", I32, point)
    })?;
    stream.list(("patch", U32, 0), &mut scene.patches, patch)
}

pub(super) fn settings<F: Form>(form: &mut F, settings: &mut Settings) -> Pass<F> {
    form.number("island", U8, &mut settings.island)?;
    form.numbers("cube", U8, &mut settings.cube)?;
    form.number("shadow_level", U8, &mut settings.shadow_level)?;
    form.number("maze", U8, &mut settings.maze)?;
    form.number("outdoors", U8, &mut settings.outdoors)?;
    form.number("unused", U8, &mut settings.unused[0])?;
    atmosphere(form, Game::Lba2, settings)
}

pub(super) fn actor<F: Form>(form: &mut F, actor: &mut Actor) -> Pass<F> {
    form.worded(plain("flags", U32), Words::Flags(&FLAGS), &mut actor.flags)?;
    form.number("entity", I16, &mut actor.entity)?;
    form.number("body", U8, &mut actor.body)?;
    form.number("animation", U16, &mut actor.animation)?;
    form.number("sprite", I16, &mut actor.sprite)?;
    form.numbers("position", I16, &mut actor.position)?;
    form.number("hit_force", U8, &mut actor.hit_force)?;
    form.worded(plain("bonus", U16), Words::Flags(&BONUSES), &mut actor.bonus_flags)?;
    form.number("beta", I16, &mut actor.beta)?;
    form.number("speed", I16, &mut actor.speed)?;
    steering(form, Game::Lba2, U8, actor)?;
    form.number("bonus_amount", I16, &mut actor.bonus_amount)?;
    form.number("text_colour", U8, &mut actor.text_colour)?;
    if actor.flags & Actor::PLAYS_SEQUENCE != 0 {
        form.number("sequence", U32, &mut actor.sequence)?;
        form.number("sequence_rate", I16, &mut actor.sequence_rate)?;
    }
    form.number("armour", U8, &mut actor.armour)?;
    form.number("life_points", U8, &mut actor.life)
}

fn zone<F: Form>(form: &mut F, zone: &mut Zone) -> Pass<F> {
    form.numbers("min", I32, &mut zone.min)?;
    form.numbers("max", I32, &mut zone.max)?;
    form.numbers("info", I32, &mut zone.info)?;
    form.number("kind", I16, &mut zone.code)?;
    form.number("number", I16, &mut zone.number)
}

fn patch<F: Form>(form: &mut F, patch: &mut Patch) -> Pass<F> {
    form.number("size", U16, &mut patch.size)?;
    form.number("offset", U16, &mut patch.offset)
}
