//! Adeline's pictures and scenery under damage: no reader may panic.

use vestige_asset::{Image, Palette, Result};

use crate::adeline::font::{self, Font, Glyph};
use crate::adeline::grid::{self, BlockSet, Cell, Columns, Lba1Grid, Lba2Grid};
use crate::adeline::hqr::{self, Item, Slot};
use crate::adeline::library::{self, Block, Library, Piece};
use crate::adeline::padded::Padded;
use crate::adeline::palette::{self, Settings, Shaded};
use crate::adeline::sprite::{self, Bank, Brick, RawSprite, Sprite};
use crate::adeline::{background, holomap, island, scenario};
use crate::testing::mutate_often;

fn picture() -> Image {
    let indices: Vec<u8> = (0..60).map(|at| [0, 0, 4, 4, 4, 5, 6][at % 7]).collect();
    let opaque = indices.iter().map(|&index| index != 0).collect();
    Image::indexed(10, 6, indices, None).masked(opaque)
}

#[test]
fn damaged_pictures_never_panic() -> Result<()> {
    let sprites = [Sprite::new(&picture(), 0, 0)?, Sprite::new(&picture(), 1, 2)?];
    mutate_often(1000, &Brick::from(sprites[0].clone()).to_bytes()?, sprite::read_brick);
    mutate_often(1000, &Bank::from_iter(sprites).to_bytes()?, sprite::read);
    mutate_often(
        500,
        &Bank::from_iter([RawSprite::new(&picture(), 0, 0)?]).to_bytes()?,
        sprite::read_raw,
    );
    mutate_often(
        1000,
        &Font::from_iter(vec![Glyph::new(&picture(), 0, 3)?; 3]).to_bytes()?,
        font::read,
    );
    let table = [[1; 256]; 256];
    let shaded = Shaded::new(Settings::default(), &Palette::grey(), &table, &table);
    mutate_often(40, &shaded.to_bytes()?, palette::read_shaded);
    Ok(())
}

#[test]
fn damaged_rooms_never_panic() -> Result<()> {
    let cell = |x: usize, y: usize| (y < x % 5).then_some(Cell { block: y as u8, piece: 1 });
    let columns = Columns::from_fn(|x, _| std::array::from_fn(|y| cell(x, y)));
    let used_blocks: BlockSet = columns.cells().map(|(_, cell)| cell).collect();
    let first = Lba1Grid { columns: columns.clone(), used_blocks: Some(used_blocks) };
    mutate_often(100, &first.to_bytes()?, grid::read_lba1);
    let second = Lba2Grid { library: 0, first_fragment: 0, used_blocks, columns };
    mutate_often(100, &second.to_bytes()?, grid::read_lba2);
    mutate_often(300, &[2, 1, 1, 5, 0, 5, 1], grid::read_fragment);
    let block = |height: u8| Block::new([1, height, 1], vec![Piece::default(); height.into()]);
    let library = Library { blocks: (1..4).filter_map(block).collect(), has_end_offset: false };
    mutate_often(1000, &library.to_bytes()?, library::read);
    mutate_often(200, &[1; 28], background::read_header);
    let contents = Some(scenario::Contents::default());
    let header = scenario::Header { game: 1, title: String::new(), contents };
    mutate_often(500, &header.to_bytes()?, scenario::read);
    Ok(())
}

#[test]
fn damaged_islands_and_maps_never_panic() -> Result<()> {
    let mut map = vec![0; 256];
    map[17] = 1;
    let sizes = [256, 256, 40, 96, 32_768, 24, 8450, 4225];
    let entries = [map].into_iter().chain(sizes.map(|size| vec![1; size]));
    let slots: Vec<Slot> = entries.map(|entry| Item::stored(entry).into()).collect();
    mutate_often(60, &hqr::write(&slots)?, island::read);
    mutate_often(30, &[0x7f; 8450], island::read_heights);
    mutate_often(30, &[0; 544], holomap::read_relief);
    mutate_often(500, &[0; 56], holomap::read_routes);
    mutate_often(200, &[1; 24], sprite::read_index);
    Ok(())
}

#[test]
fn any_bytes_that_read_as_routes_or_a_brick_are_written_back() {
    let (mut random, mut accepted) = (fastrand::Rng::with_seed(2), [0; 2]);
    for _ in 0..2000 {
        let bytes: Vec<u8> =
            (0..200).map(|_| [0, 0, 1, 2, 0x41, 0x82, 0xc0][random.usize(..7)]).collect();
        let written = [
            Brick::read(&bytes).and_then(|brick| brick.to_bytes()),
            Padded::<holomap::Routes>::read(&bytes).and_then(|routes| routes.to_bytes()),
        ];
        for (count, written) in accepted.iter_mut().zip(written) {
            if let Ok(written) = written {
                assert_eq!(written, bytes);
                *count += 1;
            }
        }
    }
    assert!(accepted.iter().all(|&count| count > 50), "{accepted:?}");
}
