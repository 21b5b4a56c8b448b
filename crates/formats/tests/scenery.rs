//! Adeline's pictures and scenery under damage: no reader may panic.

use vestige_asset::{Asset, Document, Image, Palette, Result, Source};
use vestige_formats::adeline::font::{self, Font, Glyph};
use vestige_formats::adeline::grid::{self, BlockSet, Cell, Columns, Lba1Grid, Lba2Grid};
use vestige_formats::adeline::hqr::{self, Item, Slot};
use vestige_formats::adeline::library::{self, Block, Library, Piece};
use vestige_formats::adeline::padded::Padded;
use vestige_formats::adeline::palette::{self, Settings, Shaded};
use vestige_formats::adeline::sprite::{self, Bank, Brick, RawSprite, Sprite};
use vestige_formats::adeline::{background, holomap, island, scenario};

type Reader = fn(&Source) -> Result<Document>;

/// Reads `sample`, then many damaged copies, making everything that an export would.
fn mutate(read: Reader, sample: &[u8], rounds: usize) {
    assert!(read(&sample.to_vec().into()).is_ok_and(|document| document.faults.is_empty()));
    let mut random = fastrand::Rng::with_seed(sample.len() as u64);
    for _ in 0..rounds {
        let mut bytes = sample.to_vec();
        for _ in 0..random.usize(1..4) {
            // Headers are at one end or the other, and the middle is mostly pixels.
            let reach = bytes.len().min(1 << random.u32(2..18));
            let at = random.usize(..reach);
            let at = if random.bool() { at } else { bytes.len() - 1 - at };
            bytes[at] = [0, 0x80, 0xff, random.u8(..)][random.usize(..4)];
        }
        if random.u8(..4) == 0 {
            bytes.truncate(random.usize(..bytes.len()));
        }
        let Ok(document) = read(&bytes.into()) else { continue };
        assert!(document.fields().is_object());
        for part in document.asset.parts() {
            if let Asset::Data(in_full) = part {
                assert!(in_full().is_object());
            }
        }
    }
}

fn picture() -> Image {
    let indices: Vec<u8> = (0..60).map(|at| [0, 0, 4, 4, 4, 5, 6][at % 7]).collect();
    let opaque = indices.iter().map(|&index| index != 0).collect();
    Image::indexed(10, 6, indices, None).masked(opaque)
}

#[test]
fn damaged_pictures_never_panic() -> Result<()> {
    let sprites = [Sprite::new(&picture(), 0, 0)?, Sprite::new(&picture(), 1, 2)?];
    mutate(sprite::read_brick, &Brick::from(sprites[0].clone()).to_bytes()?, 1000);
    mutate(sprite::read, &Bank::from_iter(sprites).to_bytes()?, 1000);
    mutate(
        sprite::read_raw,
        &Bank::from_iter([RawSprite::new(&picture(), 0, 0)?]).to_bytes()?,
        500,
    );
    mutate(font::read, &Font::from_iter(vec![Glyph::new(&picture(), 0, 3)?; 3]).to_bytes()?, 1000);
    let table = [[1; 256]; 256];
    let shaded = Shaded::new(Settings::default(), &Palette::grey(), &table, &table);
    mutate(palette::read_shaded, &shaded.to_bytes()?, 40);
    Ok(())
}

#[test]
fn damaged_rooms_never_panic() -> Result<()> {
    let cell = |x: usize, y: usize| (y < x % 5).then_some(Cell { block: y as u8, piece: 1 });
    let columns = Columns::from_fn(|x, _| std::array::from_fn(|y| cell(x, y)));
    let used_blocks: BlockSet = columns.cells().map(|(_, cell)| cell).collect();
    let first = Lba1Grid { columns: columns.clone(), used_blocks: Some(used_blocks) };
    mutate(grid::read_lba1, &first.to_bytes()?, 100);
    let second = Lba2Grid { library: 0, first_fragment: 0, used_blocks, columns };
    mutate(grid::read_lba2, &second.to_bytes()?, 100);
    mutate(grid::read_fragment, &[2, 1, 1, 5, 0, 5, 1], 300);
    let block = |height: u8| Block::new([1, height, 1], vec![Piece::default(); height.into()]);
    let library = Library { blocks: (1..4).filter_map(block).collect(), has_end_offset: false };
    mutate(library::read, &library.to_bytes()?, 1000);
    mutate(background::read_header, &[1; 28], 200);
    let contents = Some(scenario::Contents::default());
    let header = scenario::Header { game: 1, title: String::new(), contents };
    mutate(scenario::read, &header.to_bytes()?, 500);
    Ok(())
}

#[test]
fn damaged_islands_and_maps_never_panic() -> Result<()> {
    let mut map = vec![0; 256];
    map[17] = 1;
    let sizes = [256, 256, 40, 96, 32_768, 24, 8450, 4225];
    let entries = [map].into_iter().chain(sizes.map(|size| vec![1; size]));
    let slots: Vec<Slot> = entries.map(|entry| Item::stored(entry).into()).collect();
    mutate(island::read, &hqr::write(&slots)?, 60);
    mutate(island::read_heights, &[0x7f; 8450], 30);
    mutate(holomap::read_relief, &[0; 544], 30);
    mutate(holomap::read_routes, &[0; 56], 500);
    mutate(sprite::read_index, &[1; 24], 200);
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
