//! Captive's DOS animations: a palette, commands that nobody has decoded, and frames that each
//! flip bits of the one before.

use std::ops::Range;
use std::sync::Arc;

use vestige_asset::{
    Asset, Attachment, Cursor, Document, Error, Frame, FrameRate, Likeness, Movie, MovieShape,
    Palette, Player, Result, Sample, Sound, Source, json, limits,
};

use super::sheet::{HEIGHT, WIDTH, vga_palette};

const PALETTE: usize = 768;
const HEADER: usize = PALETTE + 2;
/// OpenCaptive's choice. The true timing is presumably in the commands.
const ASSUMED_FPS: u32 = 10;

/// There is no signature, so the name decides. Deluxe Paint's animations share that name.
pub fn probe(sample: &Sample) -> Likeness {
    Likeness::Possible.when(!sample.has(0, b"LPF "))
}

/// Gives each frame once, in file order.
pub fn read(source: &Source) -> Result<Document> {
    let file = source.all()?.into_owned();
    let mut header = Cursor::new(&file);
    let (palette, start) = (vga_palette(header.take(PALETTE)?), usize::from(header.u16()?));
    if !(HEADER..file.len()).contains(&start) {
        return Err(Error::damaged(format!("the frames cannot start at {start}")).at(PALETTE));
    }
    let deltas = find_deltas(&file, start)?;

    let commands = source.slice(HEADER as u64, (start - HEADER) as u64)?;
    let fields = json!({
        "width": WIDTH,
        "height": HEIGHT,
        "frames": deltas.len(),
        "fps": ASSUMED_FPS,
        "command_bytes": commands.len(),
    });
    let notes = [
        (deltas.len() > 1).then(|| {
            format!("its timing is unknown, so {ASSUMED_FPS} frames a second are assumed")
        }),
        (!commands.is_empty())
            .then(|| "its commands are not understood, and are kept as they are".to_owned()),
    ];
    let animation = Animation { file, palette, commands, deltas };
    animation.shape().check(source.len())?;
    Ok(Document::with_fields(Asset::Movie(Arc::new(animation)), fields)
        .with_notes(notes.into_iter().flatten()))
}

/// A record ends with its size, so the records are found from the last to the first.
fn find_deltas(file: &[u8], start: usize) -> Result<Vec<Range<usize>>> {
    let (mut deltas, mut end) = (Vec::new(), file.len());
    while end > start {
        let size = usize::from(Cursor::at(file, end - 2).u16()?);
        if !(2..=end - start).contains(&size) {
            return Err(
                Error::damaged("the frames' sizes do not lead back to the first").at(end - 2)
            );
        }
        limits::ENTRIES.check(deltas.len() + 1)?;
        deltas.push(end - size..end - 2);
        end -= size;
    }
    deltas.reverse();
    Ok(deltas)
}

struct Animation {
    file: Vec<u8>,
    palette: Palette,
    commands: Source,
    deltas: Vec<Range<usize>>,
}

impl Movie for Animation {
    fn shape(&self) -> MovieShape {
        let rate = FrameRate { frames: ASSUMED_FPS, seconds: 1 };
        MovieShape { width: WIDTH, height: HEIGHT, frames: self.deltas.len(), rate }
    }

    fn sounds(&self) -> Vec<Sound> {
        Vec::new()
    }

    fn play(&self) -> Box<dyn Player + '_> {
        Box::new(Screen { animation: self, next: 0, pixels: vec![0; WIDTH * HEIGHT] })
    }

    fn attachments(&self) -> Vec<Attachment> {
        if self.commands.is_empty() {
            return Vec::new();
        }
        vec![Attachment { kind: "commands".into(), frame: 0, bytes: self.commands.clone() }]
    }
}

#[derive(Clone)]
struct Screen<'a> {
    animation: &'a Animation,
    next: usize,
    pixels: Vec<u8>,
}

impl Player for Screen<'_> {
    fn next_frame(&mut self) -> Result<Option<Frame<'_>>> {
        let Animation { file, palette, deltas, .. } = self.animation;
        let Some(delta) = deltas.get(self.next) else { return Ok(None) };
        self.next += 1;
        apply(&file[delta.clone()], &mut self.pixels);
        Ok(Some(Frame { pixels: &self.pixels, palette, fault: None }))
    }

    fn duplicate<'a>(&self) -> Box<dyn Player + 'a>
    where
        Self: 'a,
    {
        Box::new(self.clone())
    }
}

fn apply(mut delta: &[u8], pixels: &mut [u8]) {
    let mut position = 0;
    while let Some(pixel) = pixels.get_mut(position) {
        (position, delta) = match delta {
            [] | [0] | [0, 0, ..] => return,
            [0, skipped, rest @ ..] => (position + usize::from(*skipped), rest),
            [bits, rest @ ..] => {
                *pixel ^= bits;
                (position + 1, rest)
            }
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{frames, survives_damage};

    fn file() -> Vec<u8> {
        let records = [&[5, 0, 2, 7, 6, 0][..], &[1, 0, 0, 9, 6, 0], &[2, 0]].concat();
        [&[0; PALETTE][..], &772u16.to_le_bytes(), b"??", &records].concat()
    }

    #[test]
    fn frames_flip_bits_in_file_order_and_the_commands_are_kept() {
        let document = read(&file().into()).unwrap();
        let starts: Vec<_> = frames(&document).iter().map(|frame| frame[..4].to_vec()).collect();
        assert_eq!(starts, [[5, 0, 0, 7], [4, 0, 0, 7], [4, 0, 0, 7]]);
        let Asset::Movie(movie) = document.asset else { panic!() };
        assert_eq!(*movie.attachments()[0].bytes.all().unwrap(), *b"??");
        survives_damage(&file(), probe, read);
    }

    #[test]
    fn a_chain_that_misses_the_start_is_refused() {
        let mut file = file();
        file[776] = 7;
        assert_eq!(read(&file.into()).err().unwrap().offset(), Some(776));
    }
}
