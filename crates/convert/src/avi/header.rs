//! Everything in an AVI before its first frame. The length does not depend on the counts, so it
//! is written again when they are known.

use vestige_asset::{MovieShape, Sound};
use vestige_formats::media::wav;

const HAS_INDEX: u32 = 0x10;
const IS_INTERLEAVED: u32 = 0x100;
const CODEC: u32 = u32::from_le_bytes(*b"ZMBV");

pub(super) fn header(
    shape: MovieShape,
    sounds: &[Sound],
    largest_chunk: u32,
    movie_size: u32,
    index_size: u32,
) -> Vec<u8> {
    let (width, height, frames, rate) =
        (shape.width as u32, shape.height as u32, shape.frames as u32, shape.rate);
    let microseconds = (1_000_000 * u64::from(rate.seconds) / u64::from(rate.frames)) as u32;
    let streams = 1 + sounds.len() as u32;
    let main = [
        microseconds,
        0,
        0,
        HAS_INDEX | IS_INTERLEAVED,
        frames,
        0,
        streams,
        largest_chunk,
        width,
        height,
        0,
        0,
        0,
        0,
    ];
    let stream = |kind: &[u8; 4],
                  codec: u32,
                  [scale, rate, length, unit, corner]: [u32; 5],
                  format: &[u8]| {
        let kind = u32::from_le_bytes(*kind);
        let fields = [
            kind,
            codec,
            0,
            0,
            0,
            scale,
            rate,
            0,
            length,
            largest_chunk,
            u32::MAX,
            unit,
            0,
            corner,
        ];
        list(b"strl", &[chunk(b"strh", &words(&fields)), chunk(b"strf", format)])
    };
    // One plane of 24 bits: with 8, readers would look here for a palette that is in the frames.
    let bitmap = words(&[40, width, height, 24 << 16 | 1, CODEC, width * height * 3, 0, 0, 0, 0]);
    let mut parts = vec![
        chunk(b"avih", &words(&main)),
        stream(
            b"vids",
            CODEC,
            [rate.seconds, rate.frames, frames, 0, height << 16 | width],
            &bitmap,
        ),
    ];
    parts.extend(sounds.iter().map(|sound| {
        let fields = [1, sound.pcm.rate, sound.frames() as u32, sound.pcm.frame_bytes() as u32, 0];
        stream(b"auds", 0, fields, &wav::format_block(sound.pcm))
    }));
    let streams = list(b"hdrl", &parts);
    let riff_size = 4 + streams.len() as u32 + 8 + movie_size + 8 + index_size;
    [
        b"RIFF",
        &riff_size.to_le_bytes()[..],
        b"AVI ",
        &streams,
        b"LIST",
        &movie_size.to_le_bytes(),
        b"movi",
    ]
    .concat()
}

pub(super) fn chunk(tag: &[u8; 4], payload: &[u8]) -> Vec<u8> {
    [tag, &(payload.len() as u32).to_le_bytes(), payload, &[0][..payload.len() % 2]].concat()
}

fn list(kind: &[u8; 4], parts: &[Vec<u8>]) -> Vec<u8> {
    chunk(b"LIST", &[kind.to_vec(), parts.concat()].concat())
}

fn words(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}
