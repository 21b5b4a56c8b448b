//! What the original engines ask of the files.

use vestige_formats::adeline::background::Header;
use vestige_formats::adeline::grid::{BlockSet, Cell, Columns, Lba1Grid, Lba2Grid};
use vestige_formats::adeline::library::{Block, Library, Piece};
use vestige_formats::adeline::sprite::Brick;

use super::*;

/// One block, of the first `count` bricks.
fn library(count: u8) -> Vec<u8> {
    let pieces = (1..=count).map(|brick| Piece { shape: 1, ground: 0, brick: brick.into() });
    let blocks = [Block::new([count, 1, 1], pieces.collect()).unwrap()].into_iter().collect();
    Library { blocks, has_end_offset: false }.to_bytes().unwrap()
}

fn room() -> (BlockSet, Columns) {
    ([Cell { block: 1, piece: 0 }].into_iter().collect(), Columns::from_fn(|_, _| [None; 25]))
}

#[test]
fn the_parts_of_a_line_say_whether_another_follows() {
    let scratch = unpacked();
    let part = scratch.read("src/VOX/EN_000.VOX/001.1.wav");
    scratch.put("src/VOX/EN_000.VOX/001.2.wav", part);
    scratch.ok(&["pack", "src", "-o", "longer"]);
    assert_eq!(
        scratch.chains("longer/VOX/EN_000.VOX")[1],
        [voice(1, 10), voice(1, 20), voice(0, 20)]
    );
    scratch.remove("src/VOX/EN_000.VOX/001.1.wav");
    scratch.remove("src/VOX/EN_000.VOX/001.2.wav");
    scratch.ok(&["pack", "src", "-o", "shorter"]);
    assert_eq!(scratch.chains("shorter/VOX/EN_000.VOX"), [vec![], vec![voice(0, 10)]]);
}

#[test]
fn lba2_is_told_of_what_has_grown() {
    let header = Header {
        first_grid: 1,
        first_fragment: 2,
        first_library: 2,
        first_brick: 3,
        brick_count: 1,
        ..Header::default()
    };
    let (used_blocks, columns) = room();
    let grid = Lba2Grid { library: 0, first_fragment: 0, used_blocks, columns }.to_bytes().unwrap();
    let scratch = Scratch::new();
    scratch
        .put("src/vestige.txt", "version 1\ngame lba2")
        .put("src/LBA_BKG.HQR/0.bin", header.to_bytes().unwrap())
        .put("src/LBA_BKG.HQR/1.bin", &grid)
        .put("src/LBA_BKG.HQR/2.bin", library(1))
        .put("src/LBA_BKG.HQR/3.png", sprite_png(1))
        .put("src/LBA_BKG.HQR/4.bin", [0; 512])
        .put("src/SCENE.HQR/1.bin", [0; 700])
        .put("src/RESS.HQR/2.bin", [0; 16])
        .put("src/MOON.OBL/0.bin", [0; 99]);
    scratch.ok(&["pack", "src", "-o", "out"]);
    let entry = |path: &str, index: usize| scratch.chains(&format!("out/{path}"))[index][0].clone();
    // Two offsets, a frame, and 16 rows of three bytes, in the brick and in its mask alike.
    let (largest_grid, largest_library, set) =
        (grid.len() as u32, library(1).len() as u32, 8 + 4 + 16 * 3);
    let wanted = Header {
        largest_grid,
        largest_library,
        largest_brick_set: set,
        largest_mask_set: set,
        ..header
    };
    assert_eq!(Header::read(&entry("LBA_BKG.HQR", 0)).unwrap(), wanted);
    assert_eq!(entry("SCENE.HQR", 0), 700_u32.to_le_bytes());
    assert_eq!(entry("RESS.HQR", 2)[4], 99);
    let interiors = scratch.archive("out/LBA_BKG.HQR");
    let methods = [0, 3, 4].map(|index| interiors.item(index, 0).unwrap().unwrap().method());
    assert_eq!(methods, [None, Some(Method::Lzss), None]);
}

#[test]
fn lba1_refuses_more_than_its_buffers_hold() {
    let (used_blocks, columns) = room();
    let noise = Image::indexed(48, 38, (0..=255).cycle().take(48 * 38).collect(), None);
    let brick = Brick::from(Sprite::new(&noise, 0, 0).unwrap()).to_bytes().unwrap();
    let scratch = Scratch::new();
    scratch
        .put("src/vestige.txt", "version 1\ngame lba1")
        .put(
            "src/LBA_GRI.HQR/0.bin",
            Lba1Grid { columns, used_blocks: Some(used_blocks) }.to_bytes().unwrap(),
        )
        .put("src/LBA_BLL.HQR/0.bin", library(189))
        .put("src/EN_000.VOX/510.bin", voice(0, 0));
    for index in 0..190 {
        scratch.put(&format!("src/LBA_BRK.HQR/{index}.bin"), &brick);
    }
    scratch.ok(&["pack", "src", "-o", "fits"]);
    scratch.put("src/LBA_BLL.HQR/0.bin", library(190)).put("src/EN_000.VOX/511.bin", voice(0, 0));
    let said = scratch.messages(&["pack", "src", "-o", "out"], 1);
    assert!(said.contains("room 0 take 362524 bytes") && said.contains("511 voices"), "{said}");
}

#[test]
fn a_list_of_ids_that_lba1_could_not_unpack_is_stored() {
    let scratch = Scratch::new();
    scratch.put("src/vestige.txt", "version 1\ngame lba1").put("src/TEXT.HQR/1.bin", [0; 600]);
    for (ids, method) in [(262, Some(Method::Lzss)), (263, None)] {
        scratch.put("src/TEXT.HQR/0.bin", vec![0; 2 * ids]);
        scratch.ok(&["pack", "src", "-o", "out", "--force"]);
        assert_eq!(scratch.archive("out/TEXT.HQR").item(0, 0).unwrap().unwrap().method(), method);
    }
}

#[test]
fn a_room_that_has_to_load_a_fragments_new_block_is_among_the_changes() {
    let scratch = Scratch::new();
    scratch
        .put("new/vestige.txt", "version 1\ngame lba1")
        .put("new/FILE3D.HQR/0.bin", [255])
        .put("new/RESS.HQR/0.bin", Palette::grey().as_bytes())
        .put("new/SCENE.HQR/0.txt", "actor hero\nend\nzone fragment number=0")
        .put("new/LBA_GRI.HQR/0.txt", "fill 1")
        .put("new/LBA_GRI.HQR/120.txt", "fill 1");
    scratch.ok(&["pack", "new", "-o", "game"]);
    scratch.ok(&["unpack", "game", "-o", "src"]);
    let fragment = scratch.files("src/LBA_GRI.HQR").into_keys().last().unwrap();
    scratch.put(&format!("src/LBA_GRI.HQR/{fragment}"), "fill 2\nfill 3");
    let changed = &scratch.json(&["pack", "src", "-o", "out"])["changed"];
    assert_eq!(changed, &serde_json::json!(["LBA_GRI.HQR/0", "LBA_GRI.HQR/120"]));
}
