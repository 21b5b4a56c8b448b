//! Bodies and animations, as glTF.

#[cfg(test)]
mod tests;

use vestige_asset::{Error, Modelled, Result};
use vestige_formats::adeline::Game::{self, Lba1, Lba2};
use vestige_formats::adeline::animation::Animation;
use vestige_formats::adeline::entity::{self, Entity};
use vestige_formats::adeline::figure::{self, Figure, Look, keyframes};

use crate::gltf::{self, Wanted};
use crate::sources::codec::Codec;
use crate::sources::context::Context;
use crate::sources::files::{File, Files};

#[rustfmt::skip]
pub(super) const CODECS: &[Codec] = &[
    Codec::single("lba1-body", |bytes, it| unpack_body(Lba1, bytes, it), |files, it| pack_body(Lba1, files, it)),
    Codec::single("lba2-body", |bytes, it| unpack_body(Lba2, bytes, it), |files, it| pack_body(Lba2, files, it)),
    Codec::single("lba1-anim", |bytes, it| unpack_motion(Lba1, bytes, it), |files, it| pack_motion(Lba1, files, it)),
    Codec::single("lba2-anim", |bytes, it| unpack_motion(Lba2, bytes, it), |files, it| pack_motion(Lba2, files, it)),
];

fn unpack_body(game: Game, bytes: &[u8], context: &Context) -> Result<Vec<File>> {
    let (palette, page) = (context.palette(), page_of(game, context));
    let file = gltf::text(&figure::to_source(
        game,
        bytes,
        Look { palette: &palette, page: page.as_deref() },
    )?)?;
    let model = gltf::read(&file, &no_buffer, Wanted::Shape)?.model;
    let again =
        Figure::read(game, &figure::from_source(game, &model, &palette, None, &mut Vec::new())?)?;
    only_if(again == Figure::read(game, bytes)?, file)
}

fn page_of(game: Game, context: &Context) -> Option<std::sync::Arc<[u8]>> {
    match (game, context.archive().strip_suffix(".OBL")) {
        (Lba1, _) => None,
        (Lba2, Some(island)) => context.entry(&format!("{island}.ILE"), figure::SCENERY_PAGE),
        (Lba2, None) => context.entry("RESS.HQR", figure::BODY_PAGE),
    }
}

fn pack_body(game: Game, files: &Files, context: &Context) -> Result<Vec<u8>> {
    pack(files, context, Wanted::Shape, |Modelled { model, notes, .. }| {
        figure::from_source(game, model, &context.palette(), context.original(), notes)
    })
}

/// It has the skeleton of a body that uses it, but no mesh: a mod holds only what it changes.
fn unpack_motion(game: Game, bytes: &[u8], context: &Context) -> Result<Vec<File>> {
    let animation = Animation::read(bytes)?;
    let file =
        gltf::text(&keyframes::to_source(game, &animation, performer(game, context).as_ref())?)?;
    let model = gltf::read(&file, &no_buffer, Wanted::Motion)?.model;
    only_if(keyframes::from_source(game, &model, None, &mut Vec::new())? == animation, file)
}

/// The first body of the first entity that has the animation.
fn performer(game: Game, context: &Context) -> Option<Figure> {
    let has_it =
        |entity: &&Entity| entity.animations().any(|it| it.entry.try_into() == Ok(context.index()));
    (context.archive() == "ANIM.HQR").then_some(())?;
    let entities = entity::all(game, |archive, index| context.entry(archive, index));
    let mut bodies =
        entities.iter().map(|(_, entity)| entity).filter(has_it).flat_map(Entity::bodies);
    bodies.find_map(|link| {
        Figure::read(game, &context.entry("BODY.HQR", link.entry.try_into().ok()?)?).ok()
    })
}

fn pack_motion(game: Game, files: &Files, context: &Context) -> Result<Vec<u8>> {
    let original = context.original().and_then(|bytes| Animation::read(bytes).ok());
    pack(files, context, Wanted::Motion, |Modelled { model, notes, .. }| {
        keyframes::from_source(game, model, original.as_ref(), notes)?.to_bytes()
    })
}

/// Blender offers `.glb` first, so one may lie beside the `.gltf` that it was made from.
fn pack(
    files: &Files,
    context: &Context,
    wanted: Wanted,
    encode: impl Fn(&mut Modelled) -> Result<Vec<u8>>,
) -> Result<Vec<u8>> {
    let file = files.get(".glb").map_or_else(|| files.need(".gltf"), Ok)?;
    if let Some(other) = files.get(".gltf").filter(|other| other.ending != file.ending) {
        context.note(&other.path, "it is passed over for the .glb beside it");
    }
    let beside = || Ok(&files.need(".bin")?.bytes[..]);
    let mut found =
        gltf::read(&file.bytes, &beside, wanted).map_err(|error| file.explain(error))?;
    let bytes = encode(&mut found).map_err(|error| file.explain(error))?;
    found.notes.iter().for_each(|note| context.note(&file.path, note));
    Ok(bytes)
}

fn no_buffer<'a>() -> Result<&'a [u8]> {
    Ok(&[])
}

/// What would not come back as it is, stays bytes.
fn only_if(comes_back: bool, file: Vec<u8>) -> Result<Vec<File>> {
    match comes_back {
        true => Ok(vec![File::new(".gltf", file)]),
        false => Err(Error::unsupported("glTF cannot hold it exactly")),
    }
}
