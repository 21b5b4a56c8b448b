//! Recordings made from a seed.

use vestige_formats::adeline::polyrec::{Event, Point, Recording, Start, Texture, Vertex};

use crate::testing::Dice;

/// Those that the community engine draws differently past the first level of fog.
const LIT_PERSPECTIVE: [u8; 4] = [18, 19, 22, 23];
/// Not a kind of polygon: spheres and lines.
const OTHER_SHAPES: u8 = 26;

/// Noise for every table and texture, so that any wrong place shows, and no events.
pub(super) fn stage(width: u16, height: u16) -> Recording {
    let mut dice = Dice(1);
    let mut noise = |count: usize| (0..count).map(|_| dice.roll(0, 255) as u8).collect::<Vec<_>>();
    let mut texture = |repeat_mask: u32| {
        let with_holes = |texel| if texel % 4 == 0 { 0 } else { texel };
        Texture {
            repeat_mask,
            texels: noise(repeat_mask as usize + 1).into_iter().map(with_holes).collect(),
        }
    };
    let textures = [0xFFFF, 0x7F7F, 0x0F3F, 0x2B1D].map(&mut texture).to_vec();
    let clip = [0, 0, i32::from(width) - 1, i32::from(height) - 1];
    Recording {
        width,
        height,
        fog_palette: noise(256),
        fog_table: noise(1 << 16),
        shading: noise(1 << 16),
        textures,
        start: Start { fog: [8000, 35700], clip, ..Start::default() },
        ..Recording::default()
    }
}

/// Shapes of one kind in one bank, over others that leave colours and depths behind.
pub(super) fn events(stage: &Recording, kind: u8, bank: u8, seed: u64, count: usize) -> Vec<Event> {
    let dice = Dice(seed << 16 | u64::from(kind) << 8 | u64::from(bank));
    let mut maker = Maker { dice, screen: [stage.width.into(), stage.height.into()] };
    let mut events = vec![Event::Bank(4)];
    events.extend((0..count / 4).map(|_| maker.polygon(4)));
    // The community engine's kind 16 in a plain bank reads the table of the last flat texture.
    events.push(Event::Bank(if kind == 16 && matches!(bank, 0 | 1 | 3) { 4 } else { bank.into() }));
    for _ in 0..count {
        events.push(maker.change(!LIT_PERSPECTIVE.contains(&kind)));
        events.push(if kind == OTHER_SHAPES { maker.other_shape() } else { maker.polygon(kind) });
    }
    events
}

struct Maker {
    dice: Dice,
    screen: [i32; 2],
}

impl Maker {
    fn change(&mut self, may_fog: bool) -> Event {
        let ([width, height], dice) = (self.screen, &mut self.dice);
        let level = if may_fog { dice.roll(0, 15) as u32 } else { 0 };
        match dice.roll(0, 7) {
            0 => Event::Fog([dice.roll(0, 20_000), dice.roll(20_000, 60_000)]),
            1 => Event::PaletteRow(level * 16 + dice.roll(0, 15) as u32),
            2 => Event::Shading(level << 12),
            3 => {
                let (left, top) = (dice.roll(0, width / 2), dice.roll(0, height / 2));
                Event::Clip([left, top, dice.roll(left, width - 1), dice.roll(top, height - 1)])
            }
            4 | 5 => Event::Clip([0, 0, width - 1, height - 1]),
            _ => Event::Texture(dice.roll(0, 3) as u32),
        }
    }

    /// Somewhere on the screen or just off it.
    fn point(&mut self) -> Point {
        let [x, y] = self.screen.map(|size| self.dice.roll(-size / 8, size + size / 8));
        Point { x, y, depth: self.dice.roll(0, 0xFFFF) as u16 }
    }

    fn size(&mut self) -> i32 {
        let width = self.screen[0];
        let most =
            self.dice.pick(&[2, 4, 8, 16, 16, 40, 40, width / 4, width / 4, width, 3 * width]);
        self.dice.roll(most / 2, most)
    }

    /// Mostly convex and anticlockwise, though small ones are not once they are rounded.
    fn polygon(&mut self, kind: u8) -> Event {
        #[rustfmt::skip]
        const CIRCLE: [[i32; 2]; 12] = [
            [8, 0], [7, -4], [4, -7], [0, -8], [-4, -7], [-7, -4],
            [-8, 0], [-7, 4], [-4, 7], [0, 8], [4, 7], [7, 4],
        ];
        let (centre, size, count) =
            (self.point(), self.size(), self.dice.pick(&[3, 3, 3, 4, 4, 6, 9]));
        let (turn, skew) = (self.dice.roll(0, 11), self.dice.pick(&[0, 0, 1, -3, 5]));
        let squash = self.dice.roll(1, 8);
        let (spread, nearest) =
            (self.dice.pick(&[0, 40, 3000, 0xFFFF]), self.dice.roll(500, 20_000));
        let texels = self.dice.pick(&[4, 32, 255]);
        let corner = |index: i32| {
            let dice = &mut self.dice;
            let step = 12 / count;
            let [x, y] = CIRCLE[(turn + index * step + dice.roll(0, step - 1)) as usize % 12];
            let depth = i32::from(centre.depth) + dice.roll(-spread, spread) / 2;
            Vertex {
                x: (centre.x + x * size / 8) as i16,
                y: (centre.y + (y * squash + x * skew) * size / 64) as i16,
                u: ((dice.roll(0, texels) << 8) | (dice.roll(0, 1) * 0x8F)) as u16,
                v: dice.roll(0, texels << 8) as u16,
                light: dice.roll(0, 0xEFF) as u16,
                depth: depth.clamp(0, 0xFFFF) as u16,
                w: (1 << 30) / dice.roll(nearest, 2 * nearest),
            }
        };
        let mut corners: Vec<_> = (0..count).map(corner).collect();
        if self.dice.roll(0, 15) == 0 {
            corners.reverse();
        }
        let is_light = matches!(kind, 9 | 13 | 17 | 21);
        Event::Polygon {
            kind,
            colour: self.dice.roll(0, if is_light { 15 } else { 255 }) as u8,
            corners,
        }
    }

    fn other_shape(&mut self) -> Event {
        let (from, size, colour) = (self.point(), self.size(), self.dice.roll(0, 255) as u8);
        if self.dice.roll(0, 3) == 0 {
            return Event::Sphere {
                kind: self.dice.pick(&[0, 0, 2]),
                colour,
                centre: from,
                radius: size / 3,
            };
        }
        let [x, y] = [from.x, from.y]
            .map(|at| at + self.dice.pick(&[0, 1, 1]) * self.dice.roll(-size, size));
        Event::Line { colour, ends: [from, Point { x, y, ..self.point() }] }
    }
}
