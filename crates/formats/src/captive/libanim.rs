//! Liberation's animations on the CD32. They share only the form's type with IFF ANIM, and only
//! their first picture is understood.

use std::iter::repeat_n;

use vestige_asset::text::hex;
use vestige_asset::{
    Asset, Cursor, Document, Error, Fields, Image, Likeness, Palette, Result, Sample, Source, json,
};

use super::unknown;
use crate::amiga::colours;
use crate::amiga::iff::{Chunk, Form, Id};
use crate::amiga::planar::Layout;

const PICTURES: &Id = b"PACK";
const COLOURS: &Id = b"PALL";
const SCRIPT: &Id = b"SCPT";
/// The bytes before the first run.
const PICTURE_HEADER: usize = 22;

/// Looks for one of its own chunks.
pub fn probe(sample: &Sample) -> Likeness {
    let is_ours = |form: Form| [PICTURES, COLOURS, SCRIPT].iter().any(|id| form.find(id).is_some());
    Likeness::Signature
        .when(sample.has(8, b"ANIM") && Form::read(sample.head, &[b"ANIM"]).is_ok_and(is_ours))
}

/// Gives the first picture, and keeps everything else as data.
pub fn read(source: &Source) -> Result<Document> {
    let file = source.all()?;
    let form = Form::read(&file, &[b"ANIM"])?;
    let pack = form.require(PICTURES)?;
    let mut cursor = pack.cursor();
    let palette = form.find(COLOURS).map(palette).transpose()?;
    let (image, depth) = first_picture(&mut cursor, palette)?;
    let (script, script_oddity) = form.find(SCRIPT).map(first_sequence).unwrap_or_default();

    let has_more = cursor.rest().iter().any(|&byte| byte != 0);
    let notes = [
        (has_more, "only the first picture is decoded; the rest is kept as hexadecimal"),
        (!script.is_empty(), "its script is not understood, so it cannot be played"),
        (depth > 5, "the planes after the fifth have no known meaning, and change no colour"),
    ];
    let notes = notes.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| note.to_owned());
    let others = form.chunks.iter().filter(|chunk| chunk.start != pack.start);
    let data = json!({
        "pack_header": hex(&pack.bytes()[..PICTURE_HEADER]),
        "pack_rest": hex(cursor.rest()),
        "chunks": others.map(unknown::chunk).collect::<Fields>(),
    });
    let fields =
        json!({ "width": image.width, "height": image.height, "depth": depth, "script": script });
    let asset = Asset::Several(vec![Asset::Images(vec![image]), Asset::data(move || data.clone())]);
    Ok(Document::with_fields(asset, fields)
        .with_stand_in(Palette::ramp(depth))
        .with_notes(notes)
        .with_oddities(script_oddity)
        .with_faults(form.fault))
}

/// The 32 colours over and over, so that an index keeps every plane and only five of them show.
fn palette(chunk: Chunk) -> Result<Palette> {
    let first = colours::read(&mut chunk.cursor())?;
    Ok(Palette(std::array::from_fn(|index| first.0[index % colours::COUNT])))
}

/// The picture and its number of planes.
fn first_picture(cursor: &mut Cursor, palette: Option<Palette>) -> Result<(Image, usize)> {
    let start = cursor.position();
    cursor.skip(8)?;
    let (row_bytes, height) = (usize::from(cursor.u16_be()?), usize::from(cursor.u16_be()?));
    let ([depth, _], size, _) = (cursor.array()?, cursor.u32_be()? as usize, cursor.u32_be()?);
    let (width, depth) = (8 * row_bytes, usize::from(depth));
    let area = Image::area(width, height).map_err(|error| error.at(start))?;
    if size == 0 || depth > 8 || size != area / 8 * depth {
        let message = format!("{depth} planes of {width} by {height} pixels are not {size} bytes");
        return Err(Error::damaged(message).at(start + 8));
    }
    let mut planes = Vec::new();
    while planes.len() < size {
        match usize::from(cursor.u8()?) {
            control @ ..128 => planes.extend(cursor.take(control + 1)?),
            control => planes.extend(repeat_n(cursor.u8()?, control - 125)),
        }
    }
    let indices = Layout::stacked(width, height, row_bytes).gather(&planes, 0..depth);
    Ok((Image::indexed(width, height, indices, palette.map(Into::into)), depth))
}

/// The records up to the first of size 0, and an oddity if they lead nowhere.
fn first_sequence(script: Chunk) -> (Vec<Fields>, Option<String>) {
    let (mut cursor, mut records) = (script.cursor(), Vec::new());
    while let Ok(size) = cursor.u16_be().map(usize::from) {
        match size.checked_sub(2).map(|rest| cursor.take(rest)) {
            None if size == 0 => return (records, None),
            // A long run of empty records would fill the memory with their descriptions.
            Some(Ok(rest)) if records.len() < usize::from(u16::MAX) => {
                records.push(json!({ "size": size, "timing": rest.first().unwrap_or(&0) }));
            }
            _ => break,
        }
    }
    (records, Some("the script's first sequence has no end".into()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::amiga::iff::tests::{chunk, form};
    use crate::testing::{data, images, indices, survives_damage};

    #[test]
    fn six_planes_are_kept_and_so_is_what_follows_them() {
        let header = [0, 0, 0, 1, 0, 0, 0, 20, 0, 1, 0, 1, 6, 0, 0, 0, 0, 6, 0, 0, 0, 0];
        let pack = chunk(PICTURES, &[&header[..], &[1, 0x80, 0, 130, 0x40, 0xee]].concat());
        let script = chunk(SCRIPT, &[0, 4, 9, 0, 0, 0, 7]);
        let file = form(b"ANIM", &[script, pack, chunk(COLOURS, &[1; 64])]);
        survives_damage(&file, probe, read);
        let document = read(&file.into()).unwrap();
        assert_eq!(indices(&images(&document)[0])[..3], [1, 60, 0]);
        assert_eq!(document.fields()["script"], json!([{ "size": 4, "timing": 9 }]));
        assert_eq!(data(&document)["pack_rest"], "ee");
        assert_eq!(data(&document)["chunks"][0]["bytes"], "00040900000007");
        assert_eq!((document.notes.len(), document.oddities.len()), (3, 0));
    }
}
