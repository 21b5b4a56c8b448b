//! How a frame was coded: a colour on each tile, and a legend.

use eframe::egui::{Color32, Grid, Mesh, Pos2, Rect, RichText, ScrollArea, Ui, Vec2, vec2};
use vestige_asset::{Anatomy, Fields};

use crate::browser::canvas::Lens;
use crate::browser::look;

/// They can be told apart with any kind of colour blindness.
const COLOURS: [[u8; 3]; 8] = [
    [96, 100, 110],
    [0, 114, 178],
    [86, 180, 233],
    [0, 158, 115],
    [240, 228, 66],
    [230, 159, 0],
    [204, 121, 167],
    [213, 94, 0],
];

fn colour(family: usize) -> Color32 {
    let [red, green, blue] = COLOURS[family % COLOURS.len()];
    Color32::from_rgb(red, green, blue)
}

/// Colours the tiles of a frame of this `size`, and gives a few words on the one under the mouse.
pub(super) fn paint(anatomy: &Anatomy, size: Vec2, lens: &Lens) -> Option<String> {
    let across = (size.x as usize / anatomy.side.max(1)).max(1);
    let side = lens.screen.to().size() / size * anatomy.side as f32;
    let (mut mesh, mut words) = (Mesh::default(), None);
    for (index, &(family, opcode)) in anatomy.tiles.iter().enumerate() {
        let (column, row) = (index % across, index / across);
        let corner: Pos2 = lens.screen.to().min + side * vec2(column as f32, row as f32);
        let tile = Rect::from_min_size(corner, side);
        mesh.add_colored_rect(tile.shrink(0.5), colour(family).gamma_multiply(0.5));
        if lens.response.hover_pos().is_some_and(|at| tile.contains(at)) {
            words = Some(format!(
                "tile {column}, {row}: opcode {opcode}, {}",
                anatomy.families[family]
            ));
        }
    }
    lens.painter.add(mesh);
    words
}

pub(super) fn legend(ui: &mut Ui, anatomy: &Anatomy) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        Grid::new("families").spacing(vec2(12.0, 0.0)).min_col_width(12.0).show(ui, |ui| {
            for (family, name) in anatomy.families.iter().enumerate() {
                ui.label(RichText::new("■").color(colour(family)));
                ui.label(*name);
                ui.monospace(
                    anatomy.tiles.iter().filter(|tile| tile.0 == family).count().to_string(),
                );
                ui.end_row();
            }
        });
        ui.separator();
        Grid::new("facts").spacing(vec2(8.0, 0.0)).show(ui, |ui| facts(ui, &anatomy.facts));
    });
}

fn facts(ui: &mut Ui, all: &Fields) {
    for (key, value) in all.as_object().into_iter().flatten() {
        if value.is_object() {
            ui.label(key.as_str());
            ui.end_row();
            facts(ui, value);
        } else {
            ui.weak(key.as_str());
            let text = value.as_str().map_or_else(|| value.to_string(), look::tame);
            ui.label(
                RichText::new(text.trim_matches(['[', ']']).replace(',', ", ")).font(look::SMALL),
            );
            ui.end_row();
        }
    }
}
