//! An FLA movie as a PNG for each frame, and a file of cues.

mod cues;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use cues::Sheet;
use vestige_asset::{Asset, Error, Image, Palette, Result, Source, limits};
use vestige_formats::adeline::fla::{self, HEIGHT, Shot, WIDTH, Writer};

use crate::picture::indexed_png;
use crate::sources::codec::Codec;
use crate::sources::context::Context;
use crate::sources::files::{File, Files};
use crate::sources::png::Picture;

const CUES: &str = "/cues.txt";

pub(super) const CODECS: &[Codec] = &[Codec::single("fla", unpack, pack)];

fn unpack(bytes: &[u8], _: &Context) -> Result<Vec<File>> {
    let source = Source::from(bytes.to_vec());
    let document = fla::read(&source, None)?;
    document.faults.into_iter().try_for_each(Err)?;
    let Asset::Movie(movie) = document.asset else { return Err(Error::damaged("it is no movie")) };
    let (mut player, mut files, mut size) = (movie.play(), Vec::new(), 0);
    while let Some(frame) = player.next_frame()? {
        frame.fault.into_iter().try_for_each(Err)?;
        let png = indexed_png(frame.pixels, WIDTH, frame.palette)?;
        size += png.len();
        limits::UNPACKED.check(size)?;
        files.push(File::new(format!("/{:04}.png", files.len()), png));
    }
    let sheet = Sheet::new(fla::stated_rate(&source)?, files.len(), fla::cues(&source)?);
    files.push(File::new(CUES, sheet.to_string()));
    Ok(files)
}

fn pack(files: &Files, context: &Context) -> Result<Vec<u8>> {
    let frames = files.series("png")?;
    let sheet = Sheet::read(files.get(CUES), frames.len(), context);
    let original =
        context.original().and_then(|bytes| fla::read(&bytes.to_vec().into(), None).ok());
    let mut player = original.as_ref().and_then(|document| match &document.asset {
        Asset::Movie(movie) => Some(movie.play()),
        _ => None,
    });
    let (mut writer, mut palette) = (Writer::new(sheet.rate)?, None);
    for (number, file) in frames.into_iter().take(sheet.frames).enumerate() {
        let before = player.as_mut().and_then(|player| player.next_frame().ok()?);
        let known =
            before.as_ref().map(|frame| Image::indexed(WIDTH, HEIGHT, frame.pixels.to_vec(), None));
        let usual = before.map(|frame| frame.palette.clone()).or(palette.take());
        let pushed = Picture::read(file).and_then(|picture| {
            let picture = picture.sized(WIDTH, HEIGHT)?;
            let (own, pixels) = coloured(&picture, usual, known.as_ref(), context);
            writer.push(Shot {
                pixels: &pixels,
                palette: palette.insert(own),
                cues: sheet.cues_of(number),
            })
        });
        if let Err(error) = pushed {
            context.mistake(file.explain(error));
        }
    }
    // With no frame left, the mistakes have said why.
    Ok(writer.finish().unwrap_or_default())
}

/// A frame has a palette of its own. One that brings none keeps the `usual` if that has its colours,
/// since a change of palette may show on the screen.
fn coloured(
    picture: &Picture,
    usual: Option<Palette>,
    known: Option<&Image>,
    context: &Context,
) -> (Palette, Vec<u8>) {
    if let Some((palette, indices)) = picture.own_palette() {
        return (palette, indices.to_vec());
    }
    let colours: BTreeSet<[u8; 3]> =
        picture.colours().into_iter().map(|[r, g, b, _]| [r, g, b]).collect();
    let palette = match usual {
        Some(usual) if colours.len() > 256 || colours.iter().all(|one| usual.0.contains(one)) => {
            usual
        }
        None if colours.len() > 256 => even_spread(),
        usual => with_colours(usual.unwrap_or(Palette::BLACK), &colours),
    };
    let indices = picture.matched([&palette; 2], 0..=255, context, known);
    (palette, indices)
}

/// Puts the `colours` that `palette` lacks in the last places that hold none of the others.
fn with_colours(mut palette: Palette, colours: &BTreeSet<[u8; 3]>) -> Palette {
    let mut lacking = colours.clone();
    let spare: Vec<usize> = (0..256).filter(|&index| !lacking.remove(&palette.0[index])).collect();
    spare.into_iter().rev().zip(lacking).for_each(|(index, colour)| palette.0[index] = colour);
    palette
}

/// Eight levels of red and of green, and four of blue.
fn even_spread() -> Palette {
    let level = |step: usize, last: usize| (step * 255 / last) as u8;
    Palette(std::array::from_fn(|at| [level(at >> 5, 7), level(at >> 2 & 7, 7), level(at & 3, 3)]))
}
