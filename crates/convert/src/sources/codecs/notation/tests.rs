use vestige_formats::adeline::grid::{Cell, Lba1Grid};
use vestige_formats::adeline::library::Library;
use vestige_formats::adeline::scene::Patch;

use super::*;
use crate::sources::testing::{Bench, Packed};

/// Each is written just as it is unpacked.
const SAMPLES: &[(&str, &str)] = &[
    ("lba1-scene", SCENE),
    ("lba2-scene", SCENE),
    (
        "lba1-entity",
        "body 0 entry=0\n  set_box x0=-1 y0=0 z0=-2 x1=1 y1=2 z1=3\nanimation 5 entry=30 undecoded_actions=1\n  \
         hit frame=2 force=7\n  bytes 18\nrecord 1 kind=2\n  bytes 63\nspare\n  bytes 00\n",
    ),
    (
        "lba2-entities",
        "entity 0\n  animation 300 entry=8\n    parry frame=1\nend\n\nentity 1\n  same_as = 0\nend\n",
    ),
    ("lba1-grid", "loads 1..3 9\n\nlayer y=2 x=60 z=1\n  1   . 2.10\n  0.1 3 9\nend\n"),
    ("lba1-grid", "block_map = off\n\nlayer y=0 x=0 z=63\n  0\nend\n"),
    ("lba2-grid", "library = 2\nfirst_fragment = 1\nloads 7\n\nlayer y=24 x=0 z=0\n  7\nend\n"),
    ("lba2-fragment", "size = 2, 3, 1\n\nlayer y=1 x=1 z=0\n  4.1\nend\nbytes ff\n"),
    (
        "lba1-library",
        "end_offset = on\nblock 1 size=1,1,1\n  piece 0 shape=1 ground=2 brick=300\nend\n",
    ),
    ("lba-sprite-boxes", "sprite 0 screen_offset=-1,2 x=3,4 y=5,6 z=7,8\nbytes 0102\n"),
    ("lba2-bkg-scenes", "scene 0 kind=1 grid=2\nscene 1 kind=0 grid=3\n"),
    ("lba2-shapes", "shape 0 colour=3 points=1,-2,3,4 lines=0,1\nshape 1 colour=0\n"),
    (
        "lba2-impacts",
        "impact 0\n  flow flow=2\n  throw_sprite sprite=1 launch.alpha=2 launch.beta=3 launch.speed=4 \
         launch.weight=5 force=6\nend\n",
    ),
    ("lba1-holomap-routes", "route 0 from=1 to=2 vehicle=3 camera=4,5,6 points=7,8\n"),
    (
        "lba2-buffer-sizes",
        "scenery_list = 1\nscenery_body = 2\ntexture_coordinates = 3\nscenery_bodies = 4\n",
    ),
];

const SCENE: &str = "\
island = 2
ambience.1.sample = 7

actor hero
  position = 512, 256, -3
  life
    if once zone == 4
      set_track_of actor=actor_1 to=label_0
    end
  end
end

actor actor_1
  flags = hits_bricks, falls, 256
  bonus = money, key
  steering = follow
  leader = hero
  track
    label 0
    go_to point_0
    wait_seconds 2
  end
end

zone trigger max=9,9,9 number=4
zone exit min=1,2,3 scene=5 arrival=6,7,8

point point_0 position=1,2,3
";

fn packed(format: &'static str, text: impl Into<Vec<u8>>) -> Packed {
    Bench::new(format, Lba1).pack(vec![File::new(ENDING, text)])
}

fn unpacked(format: &'static str, bytes: &[u8]) -> String {
    Bench::new(format, Lba1).unpack(&[bytes])[0].text()
}

#[test]
fn each_text_comes_back_from_its_bytes() {
    for (format, text) in SAMPLES {
        assert_eq!(unpacked(format, packed(format, *text).bytes()), *text);
    }
}

#[test]
fn a_text_means_the_same_however_it_was_typed_and_saved() {
    for (format, text) in SAMPLES {
        let typed = text.to_uppercase().replace(' ', "\t").replace('\n', " # a remark \r\n\r\n");
        let wide = format!("\u{feff}{typed}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for file in [wide, text.replace('\n', "\r").into_bytes()] {
            assert_eq!(packed(format, file).bytes(), packed(format, *text).bytes());
        }
    }
}

#[test]
fn a_spoilt_text_is_refused_with_a_line_or_packs_to_something_that_unpacks() {
    let words =
        ["end", "=", ",", "-1", "255", "65536", "\n", "(", "if", "else", ".", "é", "\"", ""];
    let mut random = fastrand::Rng::with_seed(4);
    for (format, text) in SAMPLES.repeat(60) {
        let mut parts: Vec<&str> = text.split_inclusive([' ', '\n', '=', ',']).collect();
        let index = random.usize(..parts.len());
        let word = format!("{} ", words[random.usize(..words.len())]);
        parts[index] = &word;
        let outcome = packed(format, parts.concat());
        if outcome.mistakes.is_empty() {
            assert_eq!(packed(format, unpacked(format, outcome.bytes())).bytes(), outcome.bytes());
        }
        let has_line = |it: &String| it["0.txt:".len()..].starts_with(char::is_numeric);
        assert!(outcome.mistakes.iter().all(has_line), "{outcome:?}");
    }
}

#[test]
fn names_and_defaults_spare_the_writer_of_a_new_scene() {
    let text = "define greeting 12\nactor me\n life\n  say_as guard greeting\n  place_at gate\n end\nend\n\
                actor guard entity=3\nend\npoint well\npoint gate position=1,2,3\nzone exit scene=1";
    let scene = Scene::read(Lba2, packed("lba2-scene", text).bytes()).unwrap();
    let code = &scene.actors[0].scripts.life.instructions;
    let operands: Vec<i32> = code.iter().flat_map(|it| &it.operands).map(|it| it.value).collect();
    assert_eq!(operands, [1, 12, 1]);
    assert_eq!((scene.settings.music, scene.settings.ambience[3].sample), (255, -1));
    assert_eq!((scene.actors[1].entity, scene.actors[1].life, scene.zones[0].info[7]), (3, 50, 1));
}

#[test]
fn lba2_s_checksum_and_patches_are_kept_until_the_scene_changes() {
    let read = |text: &str| Scene::read(Lba2, packed("lba2-scene", text).bytes()).unwrap();
    let mut scene = read(SCENE);
    let starts = scene.script_starts().unwrap();
    let (once, timer) = (starts[1].offset as u16, starts[2].offset as u16 + 6);
    let patches =
        |shift| [(1, once), (4, timer)].map(|(size, at)| Patch { size, offset: at + shift });
    assert_eq!(scene.patches, patches(0));

    scene.checksum = 77;
    scene.patches.reverse();
    let text = scene.to_text();
    assert_eq!(read(&format!("# Only a comment is new.\n{text}")), scene);
    let edited = read(&text.replacen("  life\n", "  life\nnop\n", 1));
    assert_eq!(edited.patches, patches(1));
    assert!(![77, read(SCENE).checksum].contains(&edited.checksum));
}

#[test]
fn a_room_is_built_from_fills_and_maps_and_marks_its_blocks() {
    let text = "define w 9\nloads 200\nfill 3 from=1,0,1 to=4,1,1 size=2,2,1\nfill . from=4,1,1\n\
                layer y=1 z=1\n w . w.2\nend";
    let grid = Lba1Grid::read(packed("lba1-grid", text).bytes()).unwrap();
    let row = |y| (0..6).map(|x| grid.columns.column(x, 1)[y]).collect::<Vec<_>>();
    let cell = |block, piece| Some(Cell { block, piece });
    assert_eq!(row(0), [None, cell(3, 0), cell(3, 2), cell(3, 0), cell(3, 2), None]);
    assert_eq!(row(1), [cell(9, 0), cell(3, 1), cell(9, 2), cell(3, 1), None, None]);
    assert_eq!(Vec::from_iter(grid.used_blocks.unwrap().iter()), [3, 9, 200]);
}

#[test]
fn equal_blocks_are_stored_apart() {
    let outcome =
        packed("lba1-library", "block 2\npiece 0 brick=5\nend\nblock 1\npiece 0 brick=5\nend");
    assert_eq!(outcome.bytes()[..8], [8, 0, 0, 0, 15, 0, 0, 0]);
    assert_eq!(Library::read(outcome.bytes()).unwrap().bricks(), [5].into());
}

#[test]
fn every_mistake_is_reported_with_its_file_and_line() {
    let text = "iland = 1\nmusic 3\nactor hero\n  position = 1, 2\nend\nactor hero\n  flags = fals\n  \
                animation = 256\n  track\n    go_to hero\n  end\nend\nzone rail";
    let wanted = [
        "0.txt:1: mistake: there is no field `iland`. Did you mean `island`?",
        "0.txt:2: mistake: there is no statement `music`. A field is written `music = …`",
        "0.txt:4: mistake: `position` takes 3 values, but found 2",
        "0.txt:6: mistake: `hero` is named already, on line 3",
        "0.txt:7: mistake: there is no flag named `fals`. Did you mean `falls`?",
        "0.txt:8: mistake: `animation` is from 0 to 255, but found 256",
        "0.txt:10: mistake: expected a point, but `hero` is an actor",
        "0.txt:13: mistake: there is no zone named `rail`. Choose from `exit`, ",
    ];
    let found = packed("lba1-scene", text).mistakes;
    assert_eq!(found.len(), wanted.len(), "{found:#?}");
    assert!(
        found.iter().zip(wanted).all(|(found, wanted)| found.starts_with(wanted)),
        "{found:#?}"
    );
    for (format, text, wanted) in [
        ("lba1-entity", "animation 0\nparry frame=1", "`parry` is an action of LBA2"),
        ("lba1-grid", "layer x=63\n1 2\nend", "x must be below 64, but reaches 64"),
        ("lba1-library", "block 1\nend\nblock 1\nend", "block 1 is given already, on line 1"),
        ("lba1-library", "block 1\npiece 1\nend", "it has no piece 1"),
        ("lba2-entities", "entity 0 same_as=1\nend", "an earlier entity"),
    ] {
        let found = packed(format, text).mistakes;
        assert!(found.len() == 1 && found[0].contains(wanted), "{found:?}");
    }
}

#[test]
fn a_slip_is_pointed_out_only_when_it_is_new() {
    let (mut bench, text) = (Bench::new("lba1-scene", Lba1), "actor hero\nlife\nkill 9\nend\nend");
    let first = bench.pack(vec![File::new(ENDING, text)]);
    assert!(first.notes[0].ends_with("kill names actor 9, which does not exist"));
    bench.originals = first.slots;
    assert_eq!(bench.pack(vec![File::new(ENDING, text)]).notes, [""; 0]);
}
