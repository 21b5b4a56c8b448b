//! The colours that a picture could be shown in, besides those that it has.

use std::sync::Arc;

use vestige_asset::{Asset, Drawn, Image, Palette, Pixels};
use vestige_vfs::{Folder, Node};

use crate::{Kind, Thing, nearby};

/// So many of a picture's neighbours are looked into, and none that is larger than this.
const NEIGHBOURS: usize = 256;
const LARGEST_NEIGHBOUR: u64 = 1 << 20;

impl Thing {
    /// The colours that it holds itself: a palette's, a picture's, or a movie's first.
    pub fn own_palette(&self) -> Option<Arc<Palette>> {
        self.parts().iter().find_map(|part| match part {
            Asset::Palette(palette) => Some(palette.clone()),
            Asset::Images(images) => match &images.first()?.pixels {
                Pixels::Indexed { palette, .. } => palette.clone(),
                Pixels::Rgb(_) => None,
            },
            Asset::Movie(movie) => Some(Arc::new(movie.play().next_frame().ok()??.palette.clone())),
            _ => None,
        })
    }

    /// The different palettes beside it and among its game's resources, each with a name.
    pub fn palettes_near(&self) -> Vec<(String, Arc<Palette>)> {
        let resources = nearby::entered(&self.node, "RESS.HQR");
        let folders = self.node.parent().into_iter().chain(&resources);
        let mut found: Vec<(String, Arc<Palette>)> = Vec::new();
        for node in folders.flat_map(|folder| neighbours(folder, self.node.name())) {
            let other = self.examine_inside(&node);
            let is_new = |new: &Arc<Palette>| found.iter().all(|(_, old)| old != new);
            if let Some(palette) = lent_palette(&other).filter(is_new) {
                found.push((name_of(&other), palette));
            }
        }
        found
    }

    /// Gives its indexed pictures these colours, in place of any that they have.
    pub fn recolour(&mut self, palette: &Arc<Palette>) {
        let parts = self.parts().iter().map(|part| recoloured(part, palette.clone())).collect();
        if let Some(document) = &mut self.document {
            document.asset = Asset::Several(parts);
        }
    }
}

/// A font's ink and the greys of a table of heights are not the game's colours.
fn lent_palette(thing: &Thing) -> Option<Arc<Palette>> {
    thing.own_palette().filter(|own| Kind::of(thing) != Kind::Font && **own != Palette::grey())
}

/// The small files that are nearest to `name` in the folder's order.
fn neighbours(folder: &Folder, name: &str) -> Vec<Node> {
    let mut nodes = folder.entries().unwrap_or_default();
    nodes.retain(|node| node.size().is_some_and(|size| size <= LARGEST_NEIGHBOUR));
    let own = nodes.iter().position(|node| node.name() == name).unwrap_or(0);
    nodes.into_iter().skip(own.saturating_sub(NEIGHBOURS / 2)).take(NEIGHBOURS).collect()
}

fn name_of(thing: &Thing) -> String {
    let archive = crate::companions::archive_around(&thing.node);
    let above = archive.map_or(String::new(), |(_, archive)| format!("{}/", archive.name()));
    let title = thing.title().map_or(String::new(), |title| format!(", {title}"));
    format!("{above}{}{title}", thing.node.name())
}

fn recoloured(part: &Asset, colours: Arc<Palette>) -> Asset {
    let paint = move |mut image: Image| {
        if let Pixels::Indexed { palette, .. } = &mut image.pixels {
            *palette = Some(colours.clone());
        }
        image
    };
    match part.clone() {
        Asset::Images(images) => Asset::Images(images.into_iter().map(paint).collect()),
        Asset::Drawn(draw) => {
            Asset::drawn(move || draw().map(|drawn| Drawn { image: paint(drawn.image), ..drawn }))
        }
        other => other,
    }
}
