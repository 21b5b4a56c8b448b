//! The least of each game that its views need.

use vestige_asset::{Entry, Image};
use vestige_formats::adeline::Game;
use vestige_formats::adeline::animation::{Animation, Keyframe, Pose};
use vestige_formats::adeline::bitmap::Bitmap;
use vestige_formats::adeline::body::{NO_PARENT, lba1};
use vestige_formats::adeline::entity::{Entity, Link, Record};
use vestige_formats::adeline::font::{Font, Glyph};
use vestige_formats::adeline::grid::{Cell, Columns, Lba1Grid};
use vestige_formats::adeline::island::{Cube, Info, Island};
use vestige_formats::adeline::library::{Block, Library, Piece};
use vestige_formats::adeline::scene::{Actor, Scene};
use vestige_formats::adeline::sprite::{self, Brick, Sprite};
use vestige_formats::adeline::text::{Bank, Line, banks_a_language, write_ids};

use super::files::{archive, file, folder, steady};

/// The hero stands on the room's one brick.
const SCENE: &str = "\
actor hero
  position = 1536,256,2048
  life
    state playing
      set_magic_level 1
    end
  end
end

zone exit min=0,0,0 max=512,512,512 scene=1 arrival=0,0,0
";

pub(super) fn lba1() -> Vec<Entry> {
    let scene = Scene::from_text(Game::Lba1, SCENE).ok().unwrap().to_bytes().unwrap();
    let sprites: sprite::Bank<Sprite> = [sprite(4, 4), sprite(6, 3)].into_iter().collect();
    let mut resources = vec![Vec::new(); 6];
    (resources[0], resources[5]) = ([9, 0, 0].repeat(256), [0, 9, 0].repeat(256));
    let glyph = Glyph::new(&Image::indexed(2, 2, vec![1; 4], None), 0, 0).unwrap();
    resources[1] = Font::from_iter([glyph]).to_bytes().unwrap();
    let mut files = vec![
        file("RESS.HQR", archive(resources)),
        file("SCENE.HQR", archive([scene.clone(), scene])),
        file("SPRITES.HQR", archive([sprites.to_bytes().unwrap()])),
        file("TEXT.HQR", texts()),
        folder("VOX", vec![file("FR_SYS.VOX", archive([steady(150), steady(160)]))]),
    ];
    files.extend(room().into_iter().chain(cast()).map(|(name, it)| file(name, archive([it]))));
    files
}

/// Scenes 0 and 1 are on the two cubes of its island, and scene 2 is on another.
pub(super) fn lba2() -> Vec<Entry> {
    let cube = Cube {
        info: Info::default().into(),
        objects: Vec::new().into(),
        polygons: [[[Default::default(); 2]; 64]; 64].into(),
        uvs: Vec::new().into(),
        heights: [[0; 65]; 65].into(),
        light: [[0; 65]; 65].into(),
    };
    let (mut map, page) = ([[0; 16]; 16], || Bitmap::texture(&[0; 1 << 16]).unwrap());
    map[5][7..9].fill(1);
    let (map, cubes) = (map.into(), vec![Some(cube)]);
    let island = Island { map, ground_texture: page(), object_texture: page(), cubes };
    let scenes = [(2, 7), (2, 8), (0, 7)].map(|(island, x)| {
        let mut scene = Scene::empty(Game::Lba2);
        (scene.settings.island, scene.settings.cube, scene.settings.outdoors) = (island, [x, 5], 1);
        scene.actors.push(Actor { position: [8192, 0, 16_384], ..Actor::default() });
        scene.to_bytes().unwrap()
    });
    let scenes = archive([vec![0; 4]].into_iter().chain(scenes));
    vec![file("DESERT.ILE", island.to_bytes().unwrap()), file("SCENE.HQR", scenes)]
}

fn sprite(width: usize, height: usize) -> Sprite {
    Sprite::new(&Image::indexed(width, height, vec![1; width * height], None), 0, 0).unwrap()
}

fn room() -> [(&'static str, Vec<u8>); 3] {
    let floor = Cell { block: 1, piece: 0 };
    let column = |x, z| std::array::from_fn(|y| ([x, y, z] == [3, 0, 4]).then_some(floor));
    let used_blocks = Some([floor].into_iter().collect());
    let grid = Lba1Grid { columns: Columns::from_fn(column), used_blocks };
    let block = Block::new([1; 3], vec![Piece { shape: 1, ground: 0, brick: 1 }]).unwrap();
    let library = Library { blocks: [block].into_iter().collect(), has_end_offset: false };
    [
        ("LBA_GRI.HQR", grid.to_bytes().unwrap()),
        ("LBA_BLL.HQR", library.to_bytes().unwrap()),
        ("LBA_BRK.HQR", Brick::from(sprite(48, 38)).to_bytes().unwrap()),
    ]
}

fn cast() -> [(&'static str, Vec<u8>); 3] {
    let body = lba1::Body {
        flags: lba1::JOINTED,
        points: vec![[0, 0, 0], [80, 0, 0], [0, 1600, 0]],
        groups: vec![lba1::Group { points: 3, parent: NO_PARENT, ..Default::default() }],
        polygons: vec![lba1::Polygon { colour: 1, points: vec![0, 1, 2], ..Default::default() }],
        ..Default::default()
    };
    let keyframes = vec![Keyframe { duration: 25, step: [0; 3], poses: vec![Pose::default()] }; 2];
    let animation = Animation { groups: 1, keyframes, ..Default::default() };
    let records = vec![Record::Body(Link::default()), Record::Animation(Link::default())];
    [
        ("BODY.HQR", body.to_bytes().unwrap()),
        ("ANIM.HQR", animation.to_bytes().unwrap()),
        ("FILE3D.HQR", Entity { records, ..Default::default() }.to_bytes(Game::Lba1).unwrap()),
    ]
}

/// The two languages have their lines in different orders.
fn texts() -> Vec<u8> {
    let bank = |lines: [(u16, &str); 2]| {
        let ids = write_ids(&lines.map(|it| it.0));
        let lines = lines.map(|it| Line { style: 0, text: it.1.into() }).into();
        vec![ids, Bank { lines, trailing: Vec::new() }.to_bytes(Game::Lba1).unwrap()]
    };
    let mut entries = bank([(7, "Good day"), (8, "Farewell")]);
    entries.resize(2 * banks_a_language(Game::Lba1), Vec::new());
    archive([entries, bank([(8, "Adieu"), (7, "Bonjour")])].concat())
}
