//! A name, a colour and eight by eight pixels for each kind of thing.

use eframe::egui::{Color32, Mesh, Painter, Rect, vec2};
use vestige_catalog::Kind;

/// For a container that is a file, and not a folder.
pub(super) const ARCHIVE: Color32 = Color32::from_rgb(132, 164, 222);

/// A byte a row from the top, with the highest bit on the left.
fn sign(kind: Kind) -> (&'static str, [u8; 3], u64) {
    match kind {
        Kind::Container => ("Containers", [222, 178, 98], 0x00f0_ffff_ffff_ff00),
        Kind::Picture => ("Pictures", [126, 198, 140], 0xff81_8591_b9fd_ff00),
        Kind::Font => ("Fonts", [126, 198, 140], 0x183c_6666_7e66_6600),
        Kind::Palette => ("Palettes", [232, 146, 188], 0xdbdb_00db_db00_dbdb),
        Kind::Sound => ("Sounds", [110, 186, 232], 0x1234_f1f5_f134_1200),
        Kind::Music => ("Music", [110, 186, 232], 0x3f3f_2121_27e7_e000),
        Kind::Movie => ("Movies", [236, 140, 110], 0xffa5_e7a5_e7a5_ff00),
        Kind::Model => ("Models", [180, 156, 240], 0x1818_7e99_1824_2466),
        Kind::Place => ("Rooms and islands", [104, 206, 196], 0x183c_7eff_6666_6600),
        Kind::Text => ("Text", [200, 200, 190], 0xfe00_fc00_fe00_f000),
        Kind::Save => ("Saves", [206, 204, 112], 0xfec3_c3ff_ffc3_c3ff),
        Kind::Other => ("Other", [130, 136, 148], 0x7844_4242_4242_7e00),
    }
}

pub(super) fn name(kind: Kind) -> &'static str {
    sign(kind).0
}

pub(super) fn tint(kind: Kind) -> Color32 {
    let [red, green, blue] = sign(kind).1;
    Color32::from_rgb(red, green, blue)
}

pub(super) fn paint(painter: &Painter, kind: Kind, area: Rect, colour: Color32) {
    let dot = (area.size() / 8.0).floor();
    let (corner, mut mesh) = ((area.center() - 4.0 * dot).round(), Mesh::default());
    for bit in (0..64u8).filter(|bit| sign(kind).2 << bit >> 63 == 1) {
        let place = corner + dot * vec2((bit % 8).into(), (bit / 8).into());
        mesh.add_colored_rect(Rect::from_min_size(place, dot), colour);
    }
    painter.add(mesh);
}
