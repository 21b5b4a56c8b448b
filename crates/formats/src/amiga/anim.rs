//! IFF ANIM with method 5 deltas: a whole ILBM, then a form of changes for each later frame.

mod delta;

use std::ops::Range;
use std::sync::Arc;

use vestige_asset::{
    Asset, Cursor, Document, Error, Fields, Frame, FrameRate, Image, Likeness, Movie, MovieShape,
    Palette, Player, Result, Sample, Sound, Source, json, limits,
};

use super::iff::{Chunk, Form};
use super::ilbm::{self, Bitmap, Mode};

const BYTE_COLUMNS: u8 = 5;
const XOR: u32 = 2;
/// Delays count sixtieths of a second.
const JIFFIES: u32 = 60;

/// Looks for a picture inside the form, as Liberation's animations have the same type.
pub fn probe(sample: &Sample) -> Likeness {
    let has_picture = |form: Form| form.chunks.iter().any(|chunk| chunk.is_form(b"ILBM"));
    Likeness::Signature
        .when(sample.has(8, b"ANIM") && Form::read(sample.head, &[b"ANIM"]).is_ok_and(has_picture))
}

/// Gives every stored frame, with the two that close a loop. A movie's frames are indexed, so a
/// hold-and-modify animation is given as still pictures.
pub fn read(source: &Source) -> Result<Document> {
    let (animation, mut faults) = Animation::read(source.all()?.into_owned())?;
    let (shape, mut notes) = (animation.shape(), animation.notes.clone());
    shape.check(source.len())?;
    let mut fields = animation.bitmap.fields();
    fields["frames"] = shape.frames.into();
    fields["fps"] = (f64::from(shape.rate.frames) / f64::from(shape.rate.seconds)).into();
    let asset = if matches!(animation.bitmap.mode, Mode::HoldAndModify { .. }) {
        let (images, fault) = animation.images()?;
        faults.extend(fault);
        let delays = animation.delays();
        Asset::Several(vec![Asset::Images(images), Asset::data(move || delays.clone())])
    } else {
        if animation.timeline().is_some() {
            notes.push("it is shown at one speed, though its frames have their own delays".into());
        }
        Asset::Movie(Arc::new(animation))
    };
    Ok(Document::with_fields(asset, fields).with_faults(faults).with_notes(notes))
}

struct Animation {
    file: Vec<u8>,
    bitmap: Bitmap,
    first_rows: Vec<u8>,
    first_palette: Palette,
    changes: Vec<Change>,
    /// The frames a second that Deluxe Paint recorded.
    speed: Option<u8>,
    notes: Vec<String>,
}

/// What makes a frame after the first.
struct Change {
    delta: Range<usize>,
    is_xor: bool,
    /// Players draw on a hidden screen, so most deltas apply to the frame before last.
    is_double_buffered: bool,
    /// Jiffies since the frame before.
    delay: u32,
    palette: Option<Box<Palette>>,
}

impl Change {
    fn read(chunk: &Chunk, bitmap: &Bitmap) -> Result<Self> {
        let form = chunk.form()?;
        let mut header = form.require(b"ANHD")?.cursor();
        let method = header.u8()?;
        if method != BYTE_COLUMNS {
            let message = format!("its changes are coded by method {method}, not 5");
            return Err(Error::unsupported(message).at(header.position() - 1));
        }
        header.skip(13)?;
        let (delay, [interleave, _], flags) = (header.u32_be()?, header.array()?, header.u32_be()?);
        let delta = form.require(b"DLTA")?;
        Ok(Self {
            delta: delta.start..delta.end(),
            is_xor: flags & XOR != 0,
            is_double_buffered: interleave != 1,
            delay,
            palette: bitmap.palette(&form).map(Box::new),
        })
    }
}

impl Animation {
    /// Reads as far as the first frame that cannot be followed.
    fn read(file: Vec<u8>) -> Result<(Self, Vec<Error>)> {
        let form = Form::read(&file, &[b"ANIM"])?;
        let mut pictures = form.chunks.iter().filter(|chunk| chunk.is_form(b"ILBM"));
        let no_picture = || Error::damaged("it holds no picture").at(12);
        let first = pictures.next().ok_or_else(no_picture)?.form()?;
        let bitmap = Bitmap::read(&first)?;
        if bitmap.mode == Mode::TrueColour {
            return Err(Error::unsupported("it has 24 planes"));
        }
        let (first_rows, short) = bitmap.unpack(first.require(b"BODY")?)?;
        let mut changes = Vec::new();
        let stop = pictures.try_for_each(|chunk| {
            let number = changes.len() + 1;
            let change = Change::read(chunk, &bitmap);
            change
                .map(|change| changes.push(change))
                .map_err(|e| e.within(format!("frame {number}")))
        });

        let first_palette = bitmap.palette(&first).unwrap_or_else(|| bitmap.greys());
        let speed = first.find(b"DPAN").and_then(|chunk| chunk.bytes().get(4).copied());
        let notes = ilbm::left_out(&first);
        let faults = short.into_iter().chain(stop.err().or(form.fault)).collect();
        Ok((Self { file, bitmap, first_rows, first_palette, changes, speed, notes }, faults))
    }

    fn delays(&self) -> Fields {
        let delays: Vec<u32> = self.changes.iter().map(|change| change.delay).collect();
        json!({ "delays_per_second": JIFFIES, "delays": delays })
    }

    fn images(&self) -> Result<(Vec<Image>, Option<Error>)> {
        let MovieShape { width, height, frames, .. } = self.shape();
        limits::UNPACKED.check((3 * width * height).saturating_mul(frames))?;
        let (mut screens, mut images, mut first_fault) = (Screens::new(self), Vec::new(), None);
        while let Some(outcome) = screens.advance() {
            first_fault = first_fault.or(outcome.err());
            images.push(self.bitmap.image(&screens.shown, Some(screens.palette.clone().into())));
        }
        Ok((images, first_fault))
    }
}

impl Movie for Animation {
    fn shape(&self) -> MovieShape {
        let mut delays: Vec<u32> = self.changes.iter().map(|change| change.delay).collect();
        delays.sort_unstable();
        let median = delays.get(delays.len() / 2).map_or(1, |delay| *delay.max(&1));
        let rate = match self.speed {
            Some(speed @ 1..) => FrameRate { frames: speed.into(), seconds: 1 },
            _ => FrameRate { frames: JIFFIES, seconds: median.min(u16::MAX.into()) },
        };
        let Bitmap { width, height, .. } = self.bitmap;
        MovieShape { width, height, frames: self.changes.len() + 1, rate }
    }

    fn sounds(&self) -> Vec<Sound> {
        Vec::new()
    }

    fn play(&self) -> Box<dyn Player + '_> {
        Box::new(Screens::new(self))
    }

    fn timeline(&self) -> Option<Fields> {
        self.changes.windows(2).any(|pair| pair[0].delay != pair[1].delay).then(|| self.delays())
    }
}

/// The planes of the last two frames.
#[derive(Clone)]
struct Screens<'a> {
    animation: &'a Animation,
    next: usize,
    shown: Vec<u8>,
    hidden: Vec<u8>,
    palette: &'a Palette,
    pixels: Vec<u8>,
}

impl<'a> Screens<'a> {
    fn new(animation: &'a Animation) -> Self {
        let (shown, hidden) = (animation.first_rows.clone(), animation.first_rows.clone());
        let palette = &animation.first_palette;
        Self { animation, next: 0, shown, hidden, palette, pixels: Vec::new() }
    }

    /// Draws the next frame, as well as it can be. `None` after the last.
    fn advance(&mut self) -> Option<Result<()>> {
        let (Animation { file, bitmap, changes, .. }, number) = (self.animation, self.next);
        self.next += 1;
        let Some(index) = number.checked_sub(1) else { return Some(Ok(())) };
        let change = changes.get(index)?;
        if change.is_double_buffered {
            std::mem::swap(&mut self.shown, &mut self.hidden);
        } else {
            self.hidden.copy_from_slice(&self.shown);
        }
        self.palette = change.palette.as_deref().unwrap_or(self.palette);
        if change.delta.is_empty() {
            return Some(Ok(()));
        }
        let delta = Cursor::at(&file[..change.delta.end], change.delta.start);
        let outcome = delta::apply(&delta, change.is_xor, bitmap, &mut self.shown);
        Some(outcome.map_err(|error| error.within(format!("frame {number}"))))
    }
}

impl Player for Screens<'_> {
    fn next_frame(&mut self) -> Result<Option<Frame<'_>>> {
        let Some(outcome) = self.advance() else { return Ok(None) };
        self.pixels = self.animation.bitmap.indices(&self.shown);
        Ok(Some(Frame { pixels: &self.pixels, palette: self.palette, fault: outcome.err() }))
    }

    fn duplicate<'a>(&self) -> Box<dyn Player + 'a>
    where
        Self: 'a,
    {
        Box::new(self.clone())
    }
}

#[cfg(test)]
mod tests {
    use vestige_asset::{ErrorKind, Pixels};

    use super::*;
    use crate::amiga::iff::tests::{chunk, form};
    use crate::amiga::ilbm::tests::header;
    use crate::testing::{frames, images, survives_damage};

    /// Changes the first column of the first plane.
    fn change(method: u8, interleave: u8, column: &[u8]) -> Vec<u8> {
        let mut header = [0; 40];
        (header[0], header[17], header[18]) = (method, 6, interleave);
        let delta = [&[0, 0, 0, 64][..], &[0; 60], column, &[0]].concat();
        form(b"ILBM", &[chunk(b"ANHD", &header), chunk(b"DLTA", &delta)])
    }

    fn animation(method: u8, interleave: u8) -> Vec<u8> {
        let first = form(b"ILBM", &[header(2, 1, 0, 0), chunk(b"BODY", &[0; 4])]);
        let (fill, second_row) = ([1, 0, 2, 0x80], [2, 1, 0x81, 0x40]);
        form(
            b"ANIM",
            &[first, change(5, interleave, &fill), change(method, interleave, &second_row)],
        )
    }

    #[test]
    fn a_delta_applies_two_frames_back_unless_it_says_one() {
        let play = |interleave| frames(&read(&animation(5, interleave).into()).unwrap());
        assert_eq!(play(0), [[0, 0, 0, 0], [1, 0, 1, 0], [0, 0, 0, 1]]);
        assert_eq!(play(1)[2], [1, 0, 0, 1]);
        survives_damage(&animation(5, 0), probe, read);
    }

    #[test]
    fn another_method_costs_the_frames_from_there_on() {
        let document = read(&animation(7, 0).into()).unwrap();
        assert_eq!(frames(&document).len(), 2);
        assert_eq!(document.fields()["fps"], 10.0);
        assert_eq!(document.faults[0].kind(), ErrorKind::Unsupported);
    }

    #[test]
    fn hold_and_modify_frames_are_true_colour_pictures() {
        let mode = chunk(b"CAMG", &[0, 0, 8, 0]);
        let first = form(b"ILBM", &[header(1, 6, 0, 0), mode, chunk(b"BODY", &[0; 12])]);
        let document = read(&form(b"ANIM", &[first, change(5, 0, &[1, 0x81, 0x80])]).into());
        assert_eq!(images(&document.unwrap())[1].pixels, Pixels::Rgb(vec![[17; 3], [0; 3]]));
    }
}
