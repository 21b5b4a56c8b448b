//! RIFF WAVE, with plain samples or with either common kind of ADPCM.

mod blocks;
mod ima;
mod microsoft;
#[cfg(test)]
mod tests;

use blocks::{Blocks, Codec};
use vestige_asset::{
    Asset, Cursor, Depth, Document, Error, ErrorKind, Likeness, Pcm, Result, Sample, Sound, Source,
    json,
};

use super::voc;

const PCM: u16 = 1;
const MICROSOFT_ADPCM: u16 = 2;
const FLOAT: u16 = 3;
const A_LAW: u16 = 6;
const MU_LAW: u16 = 7;
const IMA_ADPCM: u16 = 0x11;
const EXTENSIBLE: u16 = 0xfffe;
/// Far more chunks than any tool puts before the samples.
const MOST_CHUNKS: usize = 256;

/// Looks for a file that is fit to be copied as it is.
pub fn probe(sample: &Sample) -> Likeness {
    Likeness::Signature.when(has_signature(sample) && !needs_converting(sample))
}

/// Looks for a file as LBA2 keeps them, which few programs play: in ADPCM, or with its first byte
/// replaced by a flag that says whether more of a spoken line follows.
pub fn probe_lba(sample: &Sample) -> Likeness {
    Likeness::Signature.when(has_signature(sample) && needs_converting(sample))
}

fn has_signature(sample: &Sample) -> bool {
    sample.has(1, b"IFF") && sample.has(8, b"WAVE")
}

fn needs_converting(sample: &Sample) -> bool {
    let is_adpcm = |wave: Wave| matches!(wave.coding, MICROSOFT_ADPCM | IMA_ADPCM);
    !sample.has(0, b"R") || Wave::read(sample.source).is_ok_and(is_adpcm)
}

/// Reads the header, whatever its first byte is. A coding that vestige does not decode is no
/// damage: the file is open already.
pub fn read(source: &Source) -> Result<Document> {
    let wave = Wave::read(source)?;
    let Wave { coding, rate, channels, bits, .. } = wave;
    let (asset, mut fields) = match wave.sound() {
        Ok(sound) => (Asset::Sounds(vec![sound.clone()]), sound.fields()),
        Err(error) if error.kind() == ErrorKind::Unsupported => {
            (Asset::Foreign(error), json!({ "rate": rate, "channels": channels, "bits": bits }))
        }
        Err(error) => return Err(error),
    };
    fields["coding"] = json!(coding);
    fields["first_byte"] = json!(source.array::<1>(0)?[0]);
    Ok(Document::with_fields(asset, fields))
}

/// The samples of a WAV file, left in place, and decoded as they are read.
pub fn sound(source: &Source) -> Result<Sound> {
    Wave::read(source)?.sound()
}

/// The same, and also the deeper samples that editors save, which are rounded to 16 bits.
pub fn narrowed_sound(source: &Source) -> Result<Sound> {
    let wave = Wave::read(source)?;
    let level: fn(&[u8]) -> f64 = match (wave.coding, wave.bits) {
        (PCM, 24 | 32) => |bytes| {
            let top = bytes.last_chunk().map_or(0, |&[a, b, c]| i32::from_le_bytes([0, a, b, c]));
            f64::from(top) / -f64::from(i32::MIN)
        },
        (FLOAT, 32) => |bytes| bytes.try_into().map_or(0.0, f32::from_le_bytes).into(),
        (FLOAT, 64) => |bytes| bytes.try_into().map_or(0.0, f64::from_le_bytes),
        (A_LAW, 8) => |bytes| f64::from(voc::a_law(bytes[0])) / 32_768.0,
        (MU_LAW, 8) => |bytes| f64::from(voc::mu_law(bytes[0])) / 32_768.0,
        _ => return wave.sound(),
    };
    let narrow = |bytes: &[u8]| ((level(bytes) * 32_768.0).round() as i16).to_le_bytes();
    let samples: Vec<u8> =
        wave.data.all()?.chunks_exact(usize::from(wave.bits / 8)).flat_map(narrow).collect();
    let pcm = Pcm { rate: wave.rate, channels: wave.channels, depth: Depth::I16 };
    Ok(Sound::new(pcm, samples.into()))
}

/// A WAV file of `sound`, whose samples stay where they are.
pub fn write(sound: &Sound) -> Result<Source> {
    riff(&[(b"fmt ", format_block(sound.pcm).into()), (b"data", sound.samples.clone())])
}

/// A WAV file of a mono or stereo `sound` in IMA ADPCM, as LBA2 plays. Silence fills up the last
/// block, since some players drop a short one.
pub fn write_ima(sound: &Sound) -> Result<Source> {
    let Pcm { rate, channels, .. } = sound.pcm;
    if channels > 2 {
        return Err(Error::unsupported("IMA ADPCM is written only in one or two channels")
            .advise("Mix the sound down to stereo"));
    }
    let data = ima::encode(sound)?;
    let (block_size, instants) = (ima::WRITTEN_BYTES as u16 * channels, ima::WRITTEN_INSTANTS);
    let bytes_a_second = (u64::from(rate) * u64::from(block_size) / instants as u64) as u32;
    let format = [
        [IMA_ADPCM, channels].map(u16::to_le_bytes).concat(),
        [rate, bytes_a_second].map(u32::to_le_bytes).concat(),
        [block_size, 4, 2, instants as u16].map(u16::to_le_bytes).concat(),
    ];
    let length = (sound.frames() as u32).to_le_bytes().to_vec();
    riff(&[(b"fmt ", format.concat().into()), (b"fact", length.into()), (b"data", data.into())])
}

fn riff(chunks: &[(&[u8; 4], Source)]) -> Result<Source> {
    let chunk = |tag: &[u8; 4], payload: Source| -> Result<Source> {
        let size = u32::try_from(payload.len())
            .map_err(|_| Error::unsupported("the sound does not fit in the 4 GiB of a WAV file"))?;
        let header = [*tag, size.to_le_bytes()].concat();
        Ok(Source::join([header.into(), payload, Source::repeat(0, (size % 2).into())]))
    };
    let mut parts = vec![b"WAVE".to_vec().into()];
    for (tag, payload) in chunks {
        parts.push(chunk(tag, payload.clone())?);
    }
    chunk(b"RIFF", Source::join(parts))
}

/// The 16 bytes that describe PCM, in a WAV and in an AVI.
pub fn format_block(pcm: Pcm) -> Vec<u8> {
    let frame_bytes = pcm.frame_bytes() as u16;
    let fields = [
        &PCM.to_le_bytes()[..],
        &pcm.channels.to_le_bytes(),
        &pcm.rate.to_le_bytes(),
        &pcm.rate.saturating_mul(frame_bytes.into()).to_le_bytes(),
        &frame_bytes.to_le_bytes(),
        &pcm.bits().to_le_bytes(),
    ];
    fields.concat()
}

struct Wave {
    coding: u16,
    channels: u16,
    rate: u32,
    block_size: u16,
    bits: u16,
    data: Source,
}

impl Wave {
    /// Sizes are not trusted: recorders leave them at 0 or at their greatest.
    fn read(source: &Source) -> Result<Self> {
        if source.array(8)? != *b"WAVE" {
            return Err(Error::damaged("the signature `WAVE` is missing").at(8));
        }
        let (mut offset, mut format, mut data) = (12, None, None);
        for _ in 0..MOST_CHUNKS {
            let Ok([tag @ .., a, b, c, d]) = source.array::<8>(offset) else { break };
            let size = u64::from(u32::from_le_bytes([a, b, c, d]));
            let payload = source.clamp(offset + 8, size);
            match &tag {
                b"fmt " => format = Some((offset + 8, payload)),
                b"data" => data = Some(payload),
                _ => {}
            }
            if let (Some((start, format)), Some(data)) = (&format, &data) {
                return Self::new(&format.head(40)?, data.clone())
                    .map_err(|error| error.shifted(*start));
            }
            offset += 8 + size + size % 2;
        }
        let missing = if format.is_none() { "fmt" } else { "data" };
        Err(Error::damaged(format!("there is no `{missing}` chunk")).at(offset.min(source.len())))
    }

    fn new(format: &[u8], data: Source) -> Result<Self> {
        let mut fields = Cursor::new(format);
        let (mut coding, channels, rate) = (fields.u16()?, fields.u16()?, fields.u32()?);
        let (_bytes_a_second, block_size, bits) = (fields.u32()?, fields.u16()?, fields.u16()?);
        if coding == EXTENSIBLE {
            coding = Cursor::at(format, 24).u16()?;
        }
        if channels == 0 || rate == 0 {
            return Err(
                Error::damaged(format!("the sound has {channels} channels at {rate} Hz")).at(2)
            );
        }
        Ok(Self { coding, channels, rate, block_size, bits, data })
    }

    fn sound(&self) -> Result<Sound> {
        let (depth, samples) = match (self.coding, self.bits) {
            (PCM, 8) => (Depth::U8, self.data.clone()),
            (PCM, 16) => (Depth::I16, self.data.clone()),
            (IMA_ADPCM, 4) => (Depth::I16, self.decoded(ima::CODEC)?),
            (MICROSOFT_ADPCM, 4) => (Depth::I16, self.decoded(microsoft::CODEC)?),
            (coding, bits) => {
                return Err(Error::unsupported(format!(
                    "coding {coding} with {bits} bits a sample"
                ))
                .advise("Convert it to 16-bit PCM, for instance with `ffmpeg -i IN.wav OUT.wav`"));
            }
        };
        Ok(Sound::new(Pcm { rate: self.rate, channels: self.channels, depth }, samples))
    }

    fn decoded(&self, codec: Codec) -> Result<Source> {
        Blocks::new(self.data.clone(), self.block_size, self.channels, codec).map(Source::new)
    }
}
