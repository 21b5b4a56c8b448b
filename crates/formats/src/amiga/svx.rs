//! IFF 8SVX: signed 8-bit sound, plain or as Fibonacci deltas.

use vestige_asset::{
    Asset, Depth, Document, Error, Likeness, Pcm, Result, Sample, Sound, Source, limits, text,
};

use super::iff::{self, Form, Id};

const STEREO: u32 = 6;
const FIBONACCI_STEPS: [i8; 16] = [-34, -21, -13, -8, -5, -3, -2, -1, 0, 1, 2, 3, 5, 8, 13, 21];
const TEXTS: [(&Id, &str); 4] =
    [(b"NAME", "title"), (b"AUTH", "author"), (b"(c) ", "copyright"), (b"ANNO", "annotation")];

/// Looks for the form.
pub fn probe(sample: &Sample) -> Likeness {
    Likeness::Signature.when(iff::is_form(sample, b"8SVX"))
}

/// Gives the whole body, since the header's counts are often wrong.
pub fn read(source: &Source) -> Result<Document> {
    let file = source.all()?;
    let form = Form::read(&file, &[b"8SVX"])?;
    let mut header = form.require(b"VHDR")?.cursor();
    let (played_once, repeated, _) = (header.u32_be()?, header.u32_be()?, header.u32_be()?);
    let (rate_offset, rate, [octaves, coding]) =
        (header.position(), header.u16_be()?, header.array()?);
    if rate == 0 {
        return Err(Error::damaged("the sample rate is 0").at(rate_offset));
    }
    let decode: fn(&[u8]) -> Vec<u8> = match coding {
        0 => <[u8]>::to_vec,
        1 => fibonacci,
        _ => {
            let message = format!("its samples are coded by method {coding}");
            return Err(Error::unsupported(message).at(header.position() - 1));
        }
    };
    let body = form.require(b"BODY")?;
    limits::UNPACKED.check(2 * body.bytes().len())?;
    let is_stereo = form.find(b"CHAN").is_some_and(|chunk| chunk.cursor().u32_be() == Ok(STEREO));
    let mut samples = if is_stereo {
        // The stated size says where the right channel starts, even if the file is cut short.
        let stated = u32::from_be_bytes(source.array(body.start as u64 - 4)?) as usize;
        let (left, right) = body.bytes().split_at(body.bytes().len().min(stated / 2));
        let right = decode(right).into_iter().chain(std::iter::repeat(0));
        decode(left).into_iter().zip(right).flat_map(<[u8; 2]>::from).collect()
    } else {
        decode(body.bytes())
    };
    samples.iter_mut().for_each(|sample| *sample ^= 0x80);
    let pcm = Pcm { rate: rate.into(), channels: 1 + u16::from(is_stereo), depth: Depth::U8 };
    let sound = Sound::new(pcm, samples.into());

    let mut fields = sound.fields();
    fields["coding"] = if coding == 0 { "pcm" } else { "fibonacci" }.into();
    fields["one_shot_samples"] = played_once.into();
    fields["repeat_samples"] = repeated.into();
    fields["octaves"] = octaves.into();
    for (id, key) in TEXTS {
        if let Some(chunk) = form.find(id) {
            fields[key] = text::latin1(text::until_nul(chunk.bytes())).into();
        }
    }
    Ok(Document::with_fields(Asset::Sounds(vec![sound]), fields).with_faults(form.fault))
}

/// A pad byte, a starting level that is not itself a sample, then two steps a byte.
fn fibonacci(channel: &[u8]) -> Vec<u8> {
    let [_, start, steps @ ..] = channel else { return Vec::new() };
    let nibbles = steps.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    let levels = nibbles.scan(*start, |level, nibble| {
        *level = level.wrapping_add_signed(FIBONACCI_STEPS[usize::from(nibble)]);
        Some(*level)
    });
    levels.collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::amiga::iff::tests::{chunk, form};
    use crate::testing::survives_damage;

    fn file(coding: u8, channels: u8, body: &[u8]) -> Vec<u8> {
        let header = chunk(b"VHDR", &[&[0; 12][..], &[0x20, 0, 1, coding, 0, 1, 0, 0]].concat());
        form(b"8SVX", &[header, chunk(b"CHAN", &[0, 0, 0, channels]), chunk(b"BODY", body)])
    }

    fn samples(file: &[u8]) -> Vec<i8> {
        let Asset::Sounds(sounds) = read(&file.to_vec().into()).unwrap().asset else { panic!() };
        sounds[0].samples.all().unwrap().iter().map(|sample| (sample ^ 0x80) as i8).collect()
    }

    #[test]
    fn stereo_is_all_the_left_channel_and_then_all_the_right() {
        let file = file(0, 6, &[1, 2, 3, 0xfc]);
        assert_eq!(samples(&file), [1, 3, 2, -4]);
        assert_eq!(samples(&file[..file.len() - 1]), [1, 3, 2, 0]);
    }

    #[test]
    fn fibonacci_steps_come_high_nibble_first_and_wrap() {
        assert_eq!(samples(&file(1, 2, &[0, 120, 0xf0])), [-115, 107]);
        let stereo = file(1, 6, &[0, 10, 0x9a, 0, 20, 0x76]);
        assert_eq!(samples(&stereo), [11, 19, 13, 17]);
        survives_damage(&stereo, probe, read);
    }
}
