//! A rounded alphabet of pen strokes, for the font and for titles of any size.

use glam::{Vec2, vec2};
use vestige_asset::{Image, Result};
use vestige_formats::adeline::font::{Font, Glyph};
use vestige_formats::adeline::text::CodePage;

const LETTERS: &str = include_str!("../../adventure/letters.txt");
/// Each accent, the letters that carry it, and those letters without it.
const ACCENTED: [(char, &str, &str); 7] = [
    ('´', "áéíóúÉ", "aeıouE"),
    ('`', "àèìòùÀ", "aeıouA"),
    ('^', "âêîôû", "aeıou"),
    ('¨', "äëïöüÿÄÖÜ", "aeıouyAOU"),
    ('~', "ãñõÃÑÕ", "anoANO"),
    ('°', "åÅ", "aA"),
    ('¸', "çÇ", "cC"),
];
const GAP: f32 = 2.6;
const SPACE: f32 = 2.5;

type Segment = [Vec2; 2];

fn outline(letter: char, steps: usize) -> Vec<Segment> {
    if let Some(line) =
        LETTERS.lines().find_map(|line| line.strip_prefix(letter)?.strip_prefix('\t'))
    {
        return line.split(' ').flat_map(|stroke| flatten(stroke, steps)).collect();
    }
    let parts = ACCENTED.iter().find_map(|(accent, letters, bare)| {
        Some((*accent, letters.chars().zip(bare.chars()).find(|pair| pair.0 == letter)?.1))
    });
    let Some((accent, bare)) = parts else { return Vec::new() };
    let (base, mark) = (outline(bare, steps), outline(accent, steps));
    let rise = match accent {
        '¸' => 0.0,
        _ if bare.is_uppercase() => 3.4,
        _ => 0.8,
    };
    let shift = vec2((width(&base) - width(&mark)) / 2.0, -rise);
    let all =
        Vec::from_iter(base.into_iter().chain(mark.iter().map(|ends| ends.map(|end| end + shift))));
    all.iter().map(|ends| ends.map(|end| end - vec2(shift.x.min(0.0), 0.0))).collect()
}

/// Each curve becomes `steps` segments.
fn flatten(stroke: &str, steps: usize) -> Vec<Segment> {
    let (mut points, mut rest) = (Vec::new(), stroke.chars());
    while let Some(first) = rest.next() {
        let is_handle = first == '(';
        let digits = [if is_handle { rest.next() } else { Some(first) }, rest.next()];
        let [x, y] = digits.map(|digit| digit.and_then(|it| it.to_digit(16)).unwrap_or(0) as f32);
        points.push((vec2(x, y), is_handle));
    }
    let mut path = Vec::new();
    for (index, &(at, is_handle)) in points.iter().enumerate() {
        if !is_handle {
            path.push(at);
            continue;
        }
        let end =
            |(other, is_handle): (Vec2, bool)| if is_handle { at.midpoint(other) } else { other };
        let (from, to) = (end(points[index - 1]), end(points[index + 1]));
        let along = (1..=steps).map(|step| step as f32 / steps as f32);
        path.extend(along.map(|t| from.lerp(at, t).lerp(at.lerp(to, t), t)));
    }
    path.dedup();
    path.extend((path.len() == 1).then(|| path[0] + vec2(0.0, 0.3)));
    path.windows(2).map(|ends| [ends[0], ends[1]]).collect()
}

fn width(segments: &[Segment]) -> f32 {
    segments.iter().flatten().map(|end| end.x).fold(0.0, f32::max)
}

/// The segments of a line of text, and its width. A capital is 10 high.
pub(crate) fn strokes(text: &str, steps: usize) -> (Vec<Segment>, f32) {
    let (mut all, mut pen) = (Vec::new(), 0.0);
    for letter in text.chars() {
        let own = outline(letter, steps);
        all.extend(own.iter().map(|ends| ends.map(|end| end + vec2(pen, 0.0))));
        pen += GAP + if own.is_empty() { SPACE } else { width(&own) };
    }
    (all, pen - GAP)
}

/// Calls `ink` for each pixel within `radius` of the strokes, once they are enlarged and moved.
pub(crate) fn trace(
    strokes: &[Segment],
    scale: f32,
    origin: Vec2,
    radius: f32,
    mut ink: impl FnMut(usize, usize),
) {
    for [from, to] in strokes.iter().map(|ends| ends.map(|end| end * scale + origin)) {
        let (min, max, way) = (from.min(to) - radius, from.max(to) + radius, to - from);
        for y in min.y as usize..=max.y as usize {
            for x in min.x as usize..=max.x as usize {
                let pixel = vec2(x as f32, y as f32) - from;
                let along = (pixel.dot(way) / way.length_squared()).clamp(0.0, 1.0);
                if pixel.distance(way * along) <= radius {
                    ink(x, y);
                }
            }
        }
    }
}

pub(crate) fn font() -> Result<Vec<u8>> {
    const HEIGHT: usize = 38;
    let code_page = CodePage::default();
    let glyph = |code: u8| {
        let (strokes, width) = strokes(&code_page.decode(&[code]), 5);
        let width = (width * 2.0).ceil() as usize + 4;
        let mut pixels = vec![0; width * HEIGHT];
        trace(&strokes, 2.0, vec2(1.5, 8.5), 1.8, |x, y| pixels[y * width + x] = 1);
        Glyph::new(&Image::indexed(width, HEIGHT, pixels, None), 0, 0)
    };
    (0..=u8::MAX).map(glyph).collect::<Result<Font>>()?.to_bytes()
}
