//! RIFF WAVE.

use vestige_asset::{
    Asset, Cursor, Depth, Document, Error, Likeness, Pcm, Result, Sample, Sound, Source, json,
};

const PCM: u16 = 1;
const EXTENSIBLE: u16 = 0xfffe;
/// Far more chunks than any tool puts before the samples.
const MOST_CHUNKS: usize = 256;

/// Looks for the signature.
pub fn probe(sample: &Sample) -> Likeness {
    Likeness::Signature.when(sample.has(0, b"RIFF") && sample.has(8, b"WAVE"))
}

/// Reads the header. A coding that vestige does not decode is no damage: the file is open already.
pub fn read(source: &Source) -> Result<Document> {
    let wave = Wave::read(source)?;
    Ok(match wave.sound() {
        Ok(sound) => Document::with_fields(Asset::Sounds(vec![sound.clone()]), sound.fields()),
        Err(error) => {
            let Wave { coding, rate, channels, bits, .. } = wave;
            let fields =
                json!({ "rate": rate, "channels": channels, "bits": bits, "coding": coding });
            Document::with_fields(Asset::Foreign(error), fields)
        }
    })
}

/// The samples of a WAV file, left in place.
pub fn sound(source: &Source) -> Result<Sound> {
    Wave::read(source)?.sound()
}

/// A WAV file of `sound`, whose samples stay where they are.
pub fn write(sound: &Sound) -> Result<Source> {
    let size = sound.samples.len();
    let riff_size = u32::try_from(36 + size + size % 2)
        .map_err(|_| Error::unsupported("the sound does not fit in the 4 GiB of a WAV file"))?;
    let header = [
        &b"RIFF"[..],
        &riff_size.to_le_bytes(),
        b"WAVEfmt \x10\0\0\0",
        &format_block(sound.pcm),
        b"data",
        &(size as u32).to_le_bytes(),
    ];
    Ok(Source::join([header.concat().into(), sound.samples.clone(), Source::repeat(0, size % 2)]))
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
        let bits = Cursor::at(format, 14).u16()?;
        if coding == EXTENSIBLE {
            coding = Cursor::at(format, 24).u16()?;
        }
        if channels == 0 || rate == 0 {
            return Err(
                Error::damaged(format!("the sound has {channels} channels at {rate} Hz")).at(2)
            );
        }
        Ok(Self { coding, channels, rate, bits, data })
    }

    fn sound(&self) -> Result<Sound> {
        let depth = match (self.coding, self.bits) {
            (PCM, 8) => Depth::U8,
            (PCM, 16) => Depth::I16,
            (coding, bits) => {
                return Err(Error::unsupported(format!(
                    "coding {coding} with {bits} bits a sample"
                ))
                .advise("Convert it to 16-bit PCM, for instance with `ffmpeg -i IN.wav OUT.wav`"));
            }
        };
        Ok(Sound::new(Pcm { rate: self.rate, channels: self.channels, depth }, self.data.clone()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_header_is_the_canonical_one_and_odd_data_is_padded() {
        let pcm = Pcm { rate: 11_111, channels: 1, depth: Depth::U8 };
        let file = write(&Sound::new(pcm, vec![1, 2, 3].into())).unwrap();
        let wanted =
            b"RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x67\x2b\0\0\x67\x2b\0\0\x01\0\x08\0\
                       data\x03\0\0\0\x01\x02\x03\0";
        assert_eq!(*file.all().unwrap(), *wanted);
        let back = sound(&file).unwrap();
        assert_eq!((back.pcm, &*back.samples.all().unwrap()), (pcm, &[1, 2, 3][..]));
    }
}
