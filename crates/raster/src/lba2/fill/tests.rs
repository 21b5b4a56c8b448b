mod cases;

use cases::{events, stage};
use vestige_formats::adeline::polyrec::{Event, Recording};

use super::*;
use crate::Canvas;
use crate::lba2::Replay;
use crate::testing::Dice;
use crate::testing::hash;

/// The pixels and depths that the community engine's fillers give for [`recordings`]: each kind of
/// polygon, and then spheres and lines.
#[rustfmt::skip]
const HASHES: [&str; 27] = [
    "a29f7daa31396e58", "81de64d0195e990c", "b052bf39b94eaeb9", "0ac52080e16523eb",
    "fbfc0c51d031be86", "a9b53dbf491f39ff", "2fe2c65730adea2a", "fd3aff9e48827806",
    "8c9404187f2a2ab9", "73944b022028aac7", "5e7a6961d138e18d", "304bd97d34b378b6",
    "673b11b294872597", "ce273fcd60507cb9", "572c2bd591f92aa3", "18c147a513655c65",
    "7b2bbc4deb920d33", "5b7298be0238088b", "9dfc0be0c4c2a843", "74417a172585e33c",
    "a3f3dad1d8a82ed1", "59bf83e11d77636d", "32134417e91c25f7", "fb1c2dc644593bc1",
    "fda981b60cd37906", "60ae5c8cad6688ca", "fab1693ec919c420",
];

/// One for each bank. The odd width puts a mesh's dots out of step from row to row.
fn recordings(kind: u8) -> impl Iterator<Item = Recording> {
    let stage = stage(321, 120);
    (0..8).map(move |bank| Recording { events: events(&stage, kind, bank, 0, 60), ..stage.clone() })
}

fn drawn(recording: &Recording, instructions: Level, bands: usize) -> Canvas {
    let (replay, filler) = (Replay::new(recording), Filler { instructions, ..Filler::new(&[]) });
    let mut canvas = replay.canvas();
    canvas.clear_depths();
    canvas.bands(bands).iter_mut().for_each(|band| replay.draw(band, filler));
    canvas
}

fn bytes(mut canvas: Canvas) -> Vec<u8> {
    let mut surface = canvas.surface();
    let (pixels, depths, _) = surface.planes();
    pixels.iter().copied().chain(depths.iter().flat_map(|depth| depth.to_le_bytes())).collect()
}

fn check_every_kind(instructions: Level, bands: usize) {
    for (kind, expected) in (0..).zip(HASHES) {
        let frames =
            recordings(kind).map(|recording| bytes(drawn(&recording, instructions, bands)));
        assert_eq!(hash(&frames.collect::<Vec<_>>().concat()), expected, "kind {kind}");
    }
}

#[test]
fn every_kind_in_every_bank_is_the_community_engines() {
    check_every_kind(Level::new(), 1);
}

#[test]
fn the_instructions_that_every_processor_has_draw_the_same() {
    check_every_kind(Level::baseline(), 1);
}

#[test]
fn bands_draw_the_same() {
    check_every_kind(Level::new(), 7);
}

#[test]
fn the_largest_picture_is_covered_from_far_outside_it() {
    let (texture, table): (Vec<u8>, Vec<u8>) =
        (vec![9; 1 << 16], (0..=0xFFFF).map(|at| at as u8).collect());
    let filler = Filler { texture: &texture, ..Filler::new(&table) };
    let corner =
        |(x, y)| Vertex { x, y, u: x as u16, v: y as u16, light: 0, depth: 500, w: 1 << 22 };
    let corners =
        [(-32_000, -32_000), (-32_000, 32_000), (32_000, 32_000), (32_000, -32_000)].map(corner);
    for kind in [Kind::Solid, Kind::TextureGouraud, Kind::PerspectiveFog] {
        let mut canvas = Canvas::new(3840, 2160);
        canvas.draw_in_bands(|band| filler.polygon(band, kind, 9, &corners));
        assert!(canvas.pixels().iter().all(|&pixel| pixel == 9), "{kind:?}");
    }
}

#[test]
fn adelines_fillers_give_the_same_light_with_depth_and_without() {
    let (texture, table) =
        (vec![0; 1 << 16], Vec::from_iter((0..=0xFFFF).map(|at| (at >> 8) as u8)));
    let corner = |(x, y, light)| Vertex { x, y, light, w: 1 << 22, ..Vertex::default() };
    let corners = [(9, 0, 0x200), (0, 63, 0xD00), (63, 40, 0x800)].map(corner);
    let brightness = |kind, bank, lineage| {
        let mut canvas = Canvas::new(64, 64);
        canvas.clear_depths();
        let filler = Filler { bank, lineage, texture: &texture, ..Filler::new(&table) };
        filler.polygon(&mut canvas.surface(), kind, 8, &corners);
        canvas.pixels().iter().map(|&pixel| i32::from(pixel)).sum::<i32>()
    };
    for kind in [Kind::TextureFlat, Kind::GouraudTable, Kind::DitheredTable] {
        let sums = [Bank::Depth, Bank::Plain, Bank::DepthTest]
            .map(|bank| brightness(kind, bank, Lineage::Adeline));
        assert!(sums.iter().all(|sum| (sum - sums[0]).abs() * 50 <= sums[0]), "{kind:?}: {sums:?}");
    }
    assert!(brightness(Kind::TextureFlat, Bank::Plain, Lineage::Adeline) > 8000);
    assert_eq!(brightness(Kind::TextureFlat, Bank::Plain, Lineage::Community), 0);
}

#[test]
fn tables_that_are_short_read_as_if_padded() {
    let recording = stage(64, 64);
    let (table, texture) = (&recording.fog_table[..3000], &recording.textures[0].texels[..20_000]);
    let events = events(&recording, 0, 0, 1, 8);
    for &kind in Kind::ALL {
        let draw = |table: &[u8], texture: &[u8]| {
            let filler = Filler { bank: Bank::Fog, texture, ..Filler::new(table) };
            let mut canvas = Canvas::new(64, 64);
            for event in &events {
                if let Event::Polygon { colour, corners, .. } = event {
                    filler.polygon(&mut canvas.surface(), kind, *colour, corners);
                }
            }
            canvas
        };
        assert_eq!(draw(table, texture), draw(&padded(table), &padded(texture)), "{kind:?}");
    }
}

/// Often at the very end of its type's range.
fn wild(dice: &mut Dice) -> i32 {
    let (near, any) = (dice.roll(-9, 50), dice.roll(0, 0xFFFF) << 16 | dice.roll(0, 0xFFFF));
    dice.pick(&[near, near, near, any, any >> 16, 0, -1, 0x7FFF, -0x8000, i32::MAX, i32::MIN])
}

#[test]
fn wild_shapes_stay_inside_the_clip_box() {
    let (mut dice, tables) = (Dice(5), vec![1; 5000]);
    let (mut canvas, clip) = (Canvas::new(41, 37), Rect::new(3, 2, 38, 35));
    for round in 0..20_000 {
        // At first there are no depths.
        if round % 1000 == 999 {
            canvas.clear_depths();
        }
        let (bank, kind, count) = (dice.pick(Bank::ALL), dice.pick(Kind::ALL), dice.roll(0, 7));
        let mut wild = || wild(&mut dice);
        let (fog, repeat_mask) = (Fog::new(wild(), wild()), wild() as u16);
        let mut filler =
            Filler { bank, fog, repeat_mask, texture: &tables, ..Filler::new(&tables) };
        filler.choose_palette_row(wild() as u8);
        filler.move_shading(wild() as u16);
        let mut corner = || {
            let [x, y, u, v, light, depth] = [(); 6].map(|()| wild() as u16);
            Vertex { x: x as i16, y: y as i16, u, v, light, depth, w: wild() }
        };
        let corners: Vec<_> = (0..count).map(|_| corner()).collect();
        let [from, to] = [(); 2].map(|()| Point { x: wild(), y: wild(), depth: wild() as u16 });
        let area = if round % 50 == 0 { Rect::EMPTY } else { clip };
        let mut whole = canvas.surface();
        let surface = &mut whole.clipped(area);
        filler.polygon(surface, kind, 200, &corners);
        filler.line(surface, 200, from, to);
        if round % 100 == 1 {
            filler.sphere(surface, kind, 200, from, wild());
        }
    }
    assert!(canvas.pixels().iter().any(|&pixel| pixel != 0));
    canvas.surface().fill(clip, 0);
    assert!(canvas.pixels().iter().all(|&pixel| pixel == 0));
}
