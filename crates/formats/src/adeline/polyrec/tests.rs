use vestige_asset::{Asset, Document, ErrorKind};

use super::*;

fn recording() -> Recording {
    let corner = |x, y| Vertex { x, y, u: 1, v: 2, light: 3, depth: 4, w: -5 };
    let (centre, corners) =
        (Point { x: -1, y: 2, depth: 3 }, vec![corner(0, 0), corner(0, 9), corner(9, 9)]);
    Recording {
        width: 32,
        height: 20,
        palette: Some(Palette::grey()),
        fog_palette: vec![7; 256],
        palette_row: 12,
        textures: vec![Texture { repeat_mask: 3, texels: vec![1, 2, 3, 4] }],
        start: Start { bank: 5, fog: [10, 20], clip: [0, 0, 31, 19], ..Start::default() },
        events: vec![
            Event::Polygon { kind: 25, colour: 9, corners },
            Event::Bank(7),
            Event::Fog([-1, 2]),
            Event::PaletteRow(28),
            Event::Texture(u32::MAX),
            Event::Clip([1, 2, 3, 4]),
            Event::RepeatMask(0x7F7F),
            Event::Patch(1),
            Event::Shading(4096),
            Event::Sphere { kind: 2, colour: 8, centre, radius: 6 },
            Event::Line { colour: 5, ends: [centre, Point::default()] },
        ],
        ..Recording::default()
    }
}

#[test]
fn what_is_written_is_read_back() {
    let tables = Recording { fog_table: vec![1; TABLE], shading: vec![2; TABLE], ..recording() };
    for recording in [recording(), Recording { palette: None, screenshot: vec![3; 640], ..tables }]
    {
        assert_eq!(Recording::read(&recording.to_bytes().unwrap()).unwrap(), recording);
    }
    let fields = recording().fields();
    assert_eq!((&fields["polygons"], &fields["lines"]), (&json!(1), &json!(1)));
    assert_eq!(fields["polygon_types"], json!([{ "type": 25, "count": 1 }]));
}

#[test]
fn damage_is_named_with_its_place() {
    let bytes = recording().to_bytes().unwrap();
    let section = |tag: [u8; 4]| bytes.windows(4).position(|four| four == tag).unwrap();
    let error = |at: usize, byte: u8| {
        let mut bytes = bytes.clone();
        bytes[at] = byte;
        Recording::read(&bytes).unwrap_err()
    };
    let polygon = section(EVENTS) + 12;
    for (at, byte) in
        [(polygon, 0x13), (polygon + 1, 26), (polygon + 9, 65), (section(START) + 8, 8)]
    {
        assert_eq!(error(at, byte).offset(), Some(at as u64));
    }
    assert_eq!(error(8, 2).kind(), ErrorKind::Unsupported);
    assert_eq!(error(section(EVENTS), b'?').message(), "the EVNT section is missing");
    crate::testing::survives_damage(&bytes, probe, |source| {
        let recording = Recording::read(&source.all()?)?;
        recording.check_work()?;
        Ok(Document::with_fields(Asset::Several(Vec::new()), recording.fields()))
    });
}

#[test]
fn a_small_file_may_not_ask_for_endless_drawing() {
    let sphere = Event::Sphere { kind: 0, colour: 0, centre: Point::default(), radius: i32::MAX };
    let endless = Recording { width: 8000, height: 8000, events: vec![sphere; 100], ..recording() };
    assert_eq!(endless.check_work().unwrap_err().kind(), ErrorKind::OverLimit);
    assert_eq!(recording().check_work(), Ok(()));
}
