//! A few seconds of a movie as a small looping PNG, since browsers cannot play the AVI.

use std::collections::VecDeque;

use png::{ColorType, DeflateCompression, Encoder, EncodingError, Filter};
use vestige_asset::{Error, MovieShape, Palette, Result};

use crate::frames::Picture;

const MOST_FRAMES: usize = 24;
/// Roughly: a whole number of the movie's frames go by for each that is kept.
const FRAMES_A_SECOND: u64 = 8;
const LONGEST_SIDE: usize = 240;

/// Is shown every frame, and keeps a few from the middle, or from before an early end.
pub(crate) struct Preview {
    shape: MovieShape,
    /// One frame in this many is kept.
    step: usize,
    /// One row and one column in this many are kept.
    shrink: usize,
    /// The number of the first frame that comes too late.
    end: usize,
    frames: VecDeque<(Vec<u8>, Palette)>,
}

impl Preview {
    pub(crate) fn new(shape: MovieShape) -> Self {
        let period = FRAMES_A_SECOND * u64::from(shape.rate.seconds.max(1));
        let step = ((u64::from(shape.rate.frames) + period / 2) / period).max(1) as usize;
        Self {
            shape,
            step,
            shrink: shape.width.max(shape.height).div_ceil(LONGEST_SIDE).max(1),
            end: (shape.frames / 2).saturating_add(step.saturating_mul(MOST_FRAMES / 2)),
            frames: VecDeque::new(),
        }
    }

    pub(crate) fn watch(&mut self, picture: &Picture) {
        if picture.number >= self.end || !picture.number.is_multiple_of(self.step) {
            return;
        }
        if self.frames.len() == MOST_FRAMES {
            self.frames.pop_front();
        }
        let rows = picture.pixels.chunks(self.shape.width.max(1)).step_by(self.shrink);
        // A frame may be lower than the movie's tallest.
        let [width, height] = self.size();
        let mut pixels = vec![0; width * height];
        for (small, row) in pixels.chunks_mut(width.max(1)).zip(rows) {
            small.iter_mut().zip(row.chunks(self.shrink)).for_each(|(pixel, run)| *pixel = run[0]);
        }
        self.frames.push_back((pixels, picture.palette.clone()));
    }

    fn size(&self) -> [usize; 2] {
        [self.shape.width, self.shape.height].map(|side| side.div_ceil(self.shrink))
    }

    /// The file, unless no frame was seen.
    pub(crate) fn png(&self) -> Option<Result<Vec<u8>>> {
        let (_, palette) = self.frames.front()?;
        // An animated PNG has one palette for all its frames.
        let is_shared = self.frames.iter().all(|(_, other)| other == palette);
        Some(self.encode(is_shared.then_some(palette)).map_err(|error| {
            Error::unsupported(format!("the preview does not fit a PNG: {error}"))
        }))
    }

    fn encode(&self, shared: Option<&Palette>) -> std::result::Result<Vec<u8>, EncodingError> {
        let ([width, height], rate) = (self.size().map(|side| side as u32), self.shape.rate);
        let milliseconds =
            1000 * self.step as u64 * u64::from(rate.seconds) / u64::from(rate.frames.max(1));
        let mut file = Vec::new();
        let mut encoder = Encoder::new(&mut file, width, height);
        encoder.set_color(if shared.is_some() { ColorType::Indexed } else { ColorType::Rgb });
        if let Some(palette) = shared {
            encoder.set_palette(palette.as_bytes());
        }
        // Few colours repeat exactly, which a filter would hide from deflate.
        encoder.set_filter(Filter::NoFilter);
        encoder.set_deflate_compression(DeflateCompression::Level(3));
        encoder.set_animated(self.frames.len() as u32, 0)?;
        encoder.set_frame_delay(milliseconds.min(1000) as u16, 1000)?;
        let mut writer = encoder.write_header()?;
        for (indices, palette) in &self.frames {
            if shared.is_some() {
                writer.write_image_data(indices)?;
            } else {
                let colours = indices.iter().flat_map(|&index| palette.0[usize::from(index)]);
                writer.write_image_data(&colours.collect::<Vec<u8>>())?;
            }
        }
        writer.finish()?;
        Ok(file)
    }
}

#[cfg(test)]
mod tests {
    use vestige_asset::FrameRate;

    use super::*;

    /// The first sample of each frame of the preview of a movie that claims 200 and gives `given`.
    /// One of them is lower than the rest.
    fn first_samples(given: u8, palette: fn(u8) -> Palette) -> (ColorType, Vec<u8>) {
        let rate = FrameRate { frames: 16, seconds: 1 };
        let mut preview = Preview::new(MovieShape { width: 481, height: 4, frames: 200, rate });
        for number in 0..given {
            let rows = if number == 2 { 1 } else { 4 };
            let (pixels, palette) = (vec![number; 481 * rows], palette(number));
            preview.watch(&Picture { number: number.into(), pixels, palette });
        }
        let file = std::io::Cursor::new(preview.png().unwrap().unwrap());
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut samples = vec![0; reader.output_buffer_size().unwrap()];
        let frames = (0..reader.info().animation_control.unwrap().num_frames).map(|_| {
            reader.next_frame(&mut samples).unwrap();
            samples[0]
        });
        let frames = frames.collect();
        assert_eq!(reader.info().size(), (161, 2));
        assert_eq!(reader.info().frame_control.unwrap().delay_num, 125);
        (reader.info().color_type, frames)
    }

    #[test]
    fn it_is_the_middle_of_the_movie() {
        let middle = (76..124).step_by(2).collect();
        assert_eq!(first_samples(200, |_| Palette::grey()), (ColorType::Indexed, middle));
    }

    #[test]
    fn a_fade_keeps_its_colours_and_an_early_end_leaves_what_there_was() {
        let fade = |number| Palette([[100 + number; 3]; 256]);
        assert_eq!(first_samples(5, fade), (ColorType::Rgb, vec![100, 102, 104]));
    }
}
