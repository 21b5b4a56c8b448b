//! Bodies and islands as models. Nothing else is opened, or built, until one is exported.

mod repertoire;

use std::sync::Arc;

pub(crate) use repertoire::Repertoire;
use vestige_asset::{Asset, Document, Modelled, Palette, Result, Source, text};
use vestige_formats::adeline::Game;
use vestige_formats::adeline::body::lba2::Body;
use vestige_formats::adeline::figure::{Figure, Look, Purpose};
use vestige_formats::adeline::island::Setting;
use vestige_raster::lba2;
use vestige_vfs::Node;

use crate::companions::{Companions, archive_around};
use crate::format::Input;
use crate::guide::Guided;
use crate::pictures::solids;
use crate::{Thing, nearby, unpacked_bytes};

/// Adds its portrait, and its model with its entities' animations, to a body of `game`.
pub(crate) fn with_body(body: Document, input: &Input, game: Game) -> Document {
    let (node, bytes, settings) = (input.node.clone(), input.bytes.clone(), input.settings.clone());
    let portrait = Asset::drawn(move || solids::body(&node, &bytes, game, &settings));
    let body = body.with_part(portrait).with_stand_in(solids::grey_ramps());
    let (node, bytes, chosen) =
        (input.node.clone(), input.bytes.clone(), input.settings.palette.clone());
    body.with_part(Asset::model(move || model_body(&node, &bytes.all()?, game, &chosen)))
}

fn model_body(
    node: &Node,
    bytes: &[u8],
    game: Game,
    chosen: &Option<Arc<Palette>>,
) -> Result<Modelled> {
    let (figure, fault) = (Figure::read(game, bytes)?, solids::fault_in_body(game, bytes));
    if figure.elements.is_empty() {
        return Err(fault.unwrap_or_else(solids::unseen_body));
    }
    let (companions, mut notes) = (Companions::of(node, game), Vec::new());
    // The bodies on LBA1's holomap have a palette of their own.
    let own = Guided::of(node).and_then(|entry| entry.palette(&entry.meaning(bytes.len() as u64)));
    let palette = own.unwrap_or_else(|| palette(&companions, chosen, &mut notes));
    let page = companions.page.as_deref();
    if page.is_none() && figure.elements.iter().any(|element| element.paint.tile.is_some()) {
        notes.push("its page of textures was not found, so textured faces are grey".to_owned());
    }
    let mut model = figure.model(Look { palette: &palette, page }, Purpose::Viewing)?;
    if let Some((repertoire, index)) = in_repertoire(node, "body.hqr", game) {
        model.clips = repertoire.clips(index, &figure, &mut notes)?;
    }
    Ok(Modelled { model, notes, faults: Vec::from_iter(fault) })
}

/// If `node` is an entry of the archive of this name: its game's entities, and its index.
fn in_repertoire(node: &Node, name: &str, game: Game) -> Option<(Arc<Repertoire>, usize)> {
    let (folder, archive) = archive_around(node)?;
    let index =
        node.name().parse().ok().filter(|_| text::fold(archive.name()).starts_with(name))?;
    Some((folder.memo(|| Repertoire::of(archive, game)), index))
}

impl Thing {
    /// Its model. An animation has that of a body which performs it, with no other clip.
    pub fn model(&self) -> Option<Result<Modelled>> {
        let build =
            |part: &Asset| if let Asset::Model(build) = part { Some(build()) } else { None };
        self.parts().iter().find_map(build).or_else(|| {
            let (body, index) = self.performer()?;
            Some(self.examine_inside(&body).parts().iter().find_map(build)?.map(|mut built| {
                built
                    .model
                    .clips
                    .retain(|clip| clip.extras.as_ref().is_some_and(|it| it["entry"] == index));
                Modelled { notes: vec![format!("it is shown on {}", body.path())], ..built }
            }))
        })
    }

    /// Whether [`Thing::model`] has something to build.
    pub fn has_model(&self) -> bool {
        self.parts().iter().any(|part| matches!(part, Asset::Model(_)))
            || self.performer().is_some()
    }

    /// For an animation: a body, and its own index.
    fn performer(&self) -> Option<(Node, usize)> {
        let game = self.game_among(["lba1-anim", "lba2-anim"])?;
        let (repertoire, index) = in_repertoire(&self.node, "anim.hqr", game)?;
        Some((nearby::entry(&self.node, "BODY.HQR", repertoire.performer(index)?)?, index))
    }
}

/// Adds its picture and its model to a whole island.
pub(crate) fn with_island(island: Document, input: &Input) -> Document {
    let bytes = input.bytes.clone();
    with_island_in(island, input, move || Ok(bytes.clone()))
}

/// An `.ILE` is opened as an archive, so there they go with its first entry.
pub(crate) fn with_island_around(map: Document, input: &Input) -> Document {
    let Some(archive) = archive_around(input.node).map(|(_, archive)| archive.clone()) else {
        return map;
    };
    with_island_in(map, input, move || Ok(unpacked_bytes(&archive, None)?.0))
}

fn with_island_in(
    document: Document,
    input: &Input,
    open: impl Fn() -> Result<Source> + Clone + Send + Sync + 'static,
) -> Document {
    let (node, settings, bytes) = (input.node.clone(), input.settings.clone(), open.clone());
    let picture = Asset::drawn(move || solids::island(&node, &bytes()?, &settings));
    let (node, chosen) = (input.node.clone(), input.settings.palette.clone());
    document
        .with_part(picture)
        .with_part(Asset::model(move || model_island(&node, &open()?, &chosen)))
}

fn model_island(node: &Node, bytes: &Source, chosen: &Option<Arc<Palette>>) -> Result<Modelled> {
    let (island, mut faults) = solids::land(bytes)?;
    let (companions, mut notes) = (Companions::of(node, Game::Lba2), Vec::new());
    let palette = palette(&companions, chosen, &mut notes);
    let figure = |body: &Body| lba2::Model::new(body).map(|_| Figure::from(body));
    let scenery = companions.scenery(&island, figure, &mut notes, &mut faults);
    let model = island.model(&Setting {
        look: Look { palette: &palette, page: Some(island.object_texture.as_bytes()) },
        shades: companions.shades.as_ref(),
        sky: companions.sky.as_deref(),
        scenery: &scenery,
    })?;
    Ok(Modelled { model, notes, faults })
}

fn palette(
    companions: &Companions,
    chosen: &Option<Arc<Palette>>,
    notes: &mut Vec<String>,
) -> Arc<Palette> {
    companions.palette.clone().or(chosen.clone()).unwrap_or_else(|| {
        notes.push(crate::NO_PALETTE.to_owned());
        Arc::new(Palette::grey())
    })
}
