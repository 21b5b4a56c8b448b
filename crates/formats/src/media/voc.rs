//! Creative Voice: blocks of samples, each saying how it is coded.

use vestige_asset::{
    Asset, Cursor, Depth, Document, Error, Fields, Likeness, Pcm, Result, Sample, Sound, Source,
    json, limits,
};

/// LBA1 keeps a flag of its own in the first byte, so only the rest is tested.
const SIGNATURE: &[u8] = b"Creative Voice File\x1a";
const HEADER: u64 = 26;

const END: u8 = 0;
const SAMPLES: u8 = 1;
const MORE_SAMPLES: u8 = 2;
const SILENCE: u8 = 3;
const STEREO_SETTINGS: u8 = 8;
const DESCRIBED_SAMPLES: u8 = 9;

/// Looks for the signature.
pub fn probe(sample: &Sample) -> Likeness {
    Likeness::Signature.when(sample.has(1, &SIGNATURE[1..]))
}

/// Gives one sound, or several if the rate or the layout changes. A repeated part plays once.
pub fn read(source: &Source) -> Result<Document> {
    let header: [u8; HEADER as usize] = source.array(0)?;
    if !header[1..].starts_with(&SIGNATURE[1..]) {
        return Err(Error::damaged("the signature `Creative Voice File` is missing").at(0));
    }
    let mut fields = Cursor::at(&header, SIGNATURE.len());
    let (start, version) = (u64::from(fields.u16()?).max(HEADER), fields.u16()?);
    let mut walk = Walk {
        file: source,
        version,
        coding: None,
        settings: None,
        parts: Vec::new(),
        bytes: 0,
        notes: Vec::new(),
    };
    let fault = walk.blocks(start).err();
    let sounds: Vec<Sound> = (walk.parts.chunk_by(|a, b| a.0 == b.0))
        .map(|parts| {
            Sound::new(parts[0].0, Source::join(parts.iter().map(|(_, samples)| samples.clone())))
        })
        .collect();
    let Some(first) = sounds.first() else {
        return Err(fault.unwrap_or_else(|| Error::damaged("no block holds any sound").at(start)));
    };
    let mut fields = first.fields();
    fields["version"] = json!(format!("{}.{:02}", version >> 8, version & 0xff));
    fields["first_byte"] = json!(header[0]);
    if sounds.len() > 1 {
        fields["parts"] = sounds.iter().map(Sound::fields).collect::<Fields>();
    }
    Ok(Document::with_fields(Asset::Sounds(sounds), fields)
        .with_faults(fault)
        .with_notes(walk.notes))
}

/// A file of 8-bit mono samples, at the nearest rate that the format has. LBA1 plays no other kind.
pub fn write(rate: u32, samples: &[u8]) -> Result<Vec<u8>> {
    let period =
        (1_000_000 + rate / 2).checked_div(rate).filter(|period| (1..=256).contains(period));
    let (Some(period), [size @ .., 0]) =
        (period, (samples.len().min(1 << 24) as u32 + 2).to_le_bytes())
    else {
        return Err(Error::unsupported("a VOC block holds under 16 MiB, at 3,900 Hz or more")
            .advise("Shorten the sound or change its rate"));
    };
    let header = [HEADER as u8, 0, 0x0a, 0x01, 0x29, 0x11, SAMPLES];
    Ok([SIGNATURE, &header, &size, &[(256 - period) as u8, 0], samples, &[END]].concat())
}

#[derive(Clone, Copy)]
struct Coding {
    rate: u32,
    channels: u16,
    codec: u16,
}

struct Walk<'a> {
    file: &'a Source,
    version: u16,
    /// That of the last samples, for a block that continues them.
    coding: Option<Coding>,
    /// Overrides what the next block of samples says.
    settings: Option<Coding>,
    parts: Vec<(Pcm, Source)>,
    bytes: u64,
    notes: Vec<String>,
}

impl Walk<'_> {
    fn blocks(&mut self, mut offset: u64) -> Result<()> {
        for count in 1u64.. {
            limits::ENTRIES.check(count)?;
            let rest = self.file.len().saturating_sub(offset);
            // The closing byte may be missing.
            if rest == 0 || self.file.array(offset)? == [END] {
                break;
            }
            if !self.parts.is_empty()
                && (rest < 4 || self.file.array::<1>(offset)?[0] > DESCRIBED_SAMPLES)
            {
                self.notes.push(format!(
                    "the {rest} bytes from {offset} on are not blocks, and were left out"
                ));
                break;
            }
            let [kind, a, b, c] = self.file.array(offset)?;
            let mut size = u64::from(u32::from_le_bytes([a, b, c, 0]));
            // SoX writes this block under a version that has none, and 8 bytes too short.
            if kind == DESCRIBED_SAMPLES && self.version == 0x010a && rest == 4 + size + 8 + 1 {
                size += 8;
            }
            self.block(kind, &self.file.clamp(offset + 4, size))
                .map_err(|error| error.shifted(offset + 4))?;
            // Some writers count the closing byte and then leave it out.
            self.file.slice(offset + 4, size.saturating_sub(1))?;
            offset += 4 + size;
        }
        Ok(())
    }

    fn block(&mut self, kind: u8, payload: &Source) -> Result<()> {
        let head = payload.head(12)?;
        let mut fields = Cursor::new(&head);
        let rate_of = |divisor: u8| 1_000_000 / (256 - u32::from(divisor));
        let coding = match kind {
            SAMPLES => {
                let own =
                    Coding { rate: rate_of(fields.u8()?), channels: 1, codec: fields.u8()?.into() };
                self.settings.take().unwrap_or(own)
            }
            MORE_SAMPLES => {
                self.coding.ok_or_else(|| Error::damaged("a block continues no sound"))?
            }
            DESCRIBED_SAMPLES => {
                let (rate, _bits, channels, codec) =
                    (fields.u32()?, fields.u8()?, fields.u8()?, fields.u16()?);
                fields.skip(4)?;
                Coding { rate, channels: channels.into(), codec }
            }
            STEREO_SETTINGS => {
                let (period, codec, channels) =
                    (65_536 - u32::from(fields.u16()?), fields.u8()?, fields.u8()?);
                let channels = u16::from(channels) + 1;
                let rate = 256_000_000 / (u32::from(channels) * period);
                self.settings = Some(Coding { rate, channels, codec: codec.into() });
                return Ok(());
            }
            SILENCE => {
                let (count, rate) = (u64::from(fields.u16()?) + 1, rate_of(fields.u8()?));
                let pcm = self
                    .parts
                    .last()
                    .map_or(Pcm { rate, channels: 1, depth: Depth::U8 }, |last| last.0);
                return self.push(pcm, pcm.silence(count * u64::from(pcm.rate) / u64::from(rate)));
            }
            // Markers, text and repeats.
            _ => return Ok(()),
        };
        self.coding = Some(coding);
        let (pcm, samples) = decode(coding, payload.tail(fields.position() as u64))?;
        self.push(pcm, samples)
    }

    fn push(&mut self, pcm: Pcm, samples: Source) -> Result<()> {
        self.bytes += samples.len();
        limits::UNPACKED.check(self.bytes.saturating_sub(self.file.len()))?;
        self.parts.push((pcm, samples));
        Ok(())
    }
}

fn decode(Coding { rate, channels, codec }: Coding, data: Source) -> Result<(Pcm, Source)> {
    if !(1..=1_000_000).contains(&rate) || !(1..=8).contains(&channels) {
        return Err(Error::damaged(format!("the sound has {channels} channels at {rate} Hz")));
    }
    let expand = |law: fn(u8) -> i16| -> Result<Source> {
        Ok(data.all()?.iter().flat_map(|&byte| law(byte).to_le_bytes()).collect::<Vec<u8>>().into())
    };
    let (depth, samples) = match codec {
        0 => (Depth::U8, data),
        4 => (Depth::I16, data),
        6 => (Depth::I16, expand(a_law)?),
        7 => (Depth::I16, expand(mu_law)?),
        _ => {
            return Err(Error::unsupported(format!(
                "codec {codec}, which none of the games can play"
            ))
            .advise("Convert it with `ffmpeg -i IN.voc OUT.wav`"));
        }
    };
    Ok((Pcm { rate, channels, depth }, samples))
}

pub(super) fn a_law(byte: u8) -> i16 {
    let bits = i16::from(byte ^ 0x55);
    let (exponent, step) = (bits >> 4 & 7, (bits & 15) << 4 | 8);
    let magnitude = if exponent == 0 { step } else { (step | 0x100) << (exponent - 1) };
    if bits & 0x80 != 0 { magnitude } else { -magnitude }
}

pub(super) fn mu_law(byte: u8) -> i16 {
    let bits = i16::from(!byte);
    let magnitude = (((bits & 15) << 3 | 0x84) << (bits >> 4 & 7)) - 0x84;
    if bits & 0x80 != 0 { -magnitude } else { magnitude }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file(blocks: &[u8]) -> Source {
        [SIGNATURE, &[26, 0, 0x0a, 1, 0x29, 0x11], blocks].concat().into()
    }

    #[track_caller]
    fn check(file: &Source, wanted: &[(u32, &[u8])], faults: usize) {
        let document = read(file).unwrap();
        let Asset::Sounds(sounds) = document.asset else { panic!("not sound") };
        let got: Vec<_> =
            sounds.iter().map(|s| (s.pcm.rate, s.samples.all().unwrap().to_vec())).collect();
        assert_eq!(
            got,
            wanted.iter().map(|(rate, bytes)| (*rate, bytes.to_vec())).collect::<Vec<_>>()
        );
        assert_eq!(document.faults.len(), faults);
    }

    #[test]
    fn the_first_byte_may_be_anything() {
        for first in 0..=255 {
            let mut bytes = write(11_025, &[1, 2, 3]).unwrap();
            bytes[0] = first;
            let source = Source::from(bytes.clone());
            assert_eq!(probe(&Sample { head: &bytes, source: &source }), Likeness::Signature);
            check(&source, &[(10_989, &[1, 2, 3])], 0);
        }
    }

    #[test]
    fn silence_is_kept_and_a_new_rate_starts_a_new_sound() {
        let blocks = [
            [1, 3, 0, 0, 156, 0, 7],
            [3, 3, 0, 0, 1, 0, 156],
            [2, 3, 0, 0, 8, 9, 10],
            [1, 3, 0, 0, 56, 0, 5],
        ];
        check(&file(blocks.as_flattened()), &[(10_000, &[7, 128, 128, 8, 9, 10]), (5000, &[5])], 0);
    }

    #[test]
    fn the_samples_that_sox_does_not_count_are_kept() {
        let header = [9, 14, 0, 0, 0x40, 0x1f, 0, 0, 16, 1, 4, 0, 0, 0, 0, 0];
        check(&file(&[&header[..], b"0123456789\0"].concat()), &[(8000, b"0123456789")], 0);
    }

    #[test]
    fn a_cut_file_gives_what_it_has() {
        check(&file(&[1, 99, 0, 0, 156, 0, 1, 2]), &[(10_000, &[1, 2])], 1);
    }

    #[test]
    fn g711_extremes() {
        assert_eq!([0xd5, 0xaa, 0x2a].map(a_law), [8, 32_256, -32_256]);
        assert_eq!([0xff, 0x80, 0x00].map(mu_law), [0, 32_124, -32_124]);
    }
}
