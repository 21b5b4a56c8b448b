//! Samples and voices, as WAV.

mod fitting;
#[cfg(test)]
mod tests;

use fitting::fitted;
use vestige_asset::{Asset, Depth, Error, Pcm, Result, Sound, Source};
use vestige_formats::media::{coded_audio, voc, wav};

use crate::sources::codec::Codec;
use crate::sources::context::Context;
use crate::sources::files::{File, Files};

/// The bytes that LBA1 has for one part of a spoken line.
const LBA1_VOICE_SPACE: usize = 256 * 1024 + 34;
/// LBA2 lends it the memory of a screen.
const LBA2_VOICE_SPACE: usize = 640 * 480;

pub(super) const CODECS: &[Codec] = &[
    Codec::single("voc", unpack_voc, pack_voc),
    Codec::single("wav", |bytes, _| source_of(&wav::sound(&bytes.to_vec().into())?), pack_wav),
];

fn source_of(sound: &Sound) -> Result<Vec<File>> {
    Ok(vec![File::new(".wav", wav::write(sound)?.all()?)])
}

fn unpack_voc(bytes: &[u8], _: &Context) -> Result<Vec<File>> {
    let document = voc::read(&bytes.to_vec().into())?;
    document.faults.into_iter().try_for_each(Err)?;
    match &document.asset {
        Asset::Sounds(sounds)
            if let [sound] = &sounds[..]
                && sound.pcm.frame_bytes() == 1 =>
        {
            source_of(sound)
        }
        _ => Err(Error::unsupported("it is not one sound of 8 bits in mono")),
    }
}

fn read(files: &Files) -> Result<(&File, Sound)> {
    let coded = [".flac", ".ogg", ".mp3"].into_iter().find_map(|ending| files.get(ending));
    let file = coded.map_or_else(|| files.need(".wav"), Ok)?;
    let bytes = Source::from(file.bytes.clone());
    let sound =
        if coded.is_some() { coded_audio::sound(&bytes) } else { wav::narrowed_sound(&bytes) };
    let unreadable = |error: Error| {
        let error = Error::mistake(format!("expected a sound ({})", error.message()));
        file.explain(error.advise("Export it again as WAV, in 16-bit PCM"))
    };
    Ok((file, sound.map_err(unreadable)?))
}

fn converted(file: &File, sound: &Sound, pcm: Pcm, context: &Context) -> Result<Sound> {
    if pcm != sound.pcm {
        let layout = if pcm.channels == 1 { "mono" } else { "stereo" };
        let message = format!("converted to {} bits, {layout}, {} Hz", pcm.bits(), pcm.rate);
        context.note(&file.path, message);
    }
    fitted(sound, pcm)
}

fn is_voice(context: &Context) -> bool {
    context.archive().ends_with(".VOX")
}

/// A sample of a VOC lasts from 1 to 256 microseconds. A sound that has to be converted anyway is
/// brought down to 22 kHz, to spare the game's memory.
fn voc_rate(pcm: Pcm, context: &Context) -> u32 {
    let shortest = if pcm.frame_bytes() == 1 && !is_voice(context) { 1 } else { 45 };
    let nearest = 1_000_000 / ((1_000_000 + pcm.rate / 2) / pcm.rate).clamp(shortest, 256);
    // Nobody hears a change of a hundredth in pitch.
    if nearest.abs_diff(pcm.rate) <= pcm.rate / 100 { pcm.rate } else { nearest }
}

fn pack_voc(files: &Files, context: &Context) -> Result<Vec<u8>> {
    let (file, sound) = read(files)?;
    let pcm = Pcm { rate: voc_rate(sound.pcm, context), channels: 1, depth: Depth::U8 };
    let bytes = voc::write(pcm.rate, &converted(file, &sound, pcm, context)?.samples.all()?)?;
    finished(bytes, LBA1_VOICE_SPACE, context)
}

fn pack_wav(files: &Files, context: &Context) -> Result<Vec<u8>> {
    let (file, sound) = read(files)?;
    if let Some(original) = context.original().filter(|bytes| is_coding_of(bytes, &sound)) {
        return Ok(original.to_vec());
    }
    let Pcm { rate, channels, depth } = sound.pcm;
    let (fastest, most_channels) = if is_voice(context) { (22_050, 1) } else { (48_000, 2) };
    let channels = if channels > most_channels { 1 } else { channels };
    let pcm =
        Pcm { rate: if rate > fastest + fastest / 50 { fastest } else { rate }, channels, depth };
    let sound = converted(file, &sound, pcm, context)?;
    let mut bytes = wav::write(&sound)?;
    if is_voice(context) && bytes.len() > LBA2_VOICE_SPACE as u64 {
        context.note(&file.path, "coded as ADPCM, to fit the game's memory");
        bytes = wav::write_ima(&sound)?;
    }
    finished(bytes.all()?.into_owned(), LBA2_VOICE_SPACE, context)
}

/// Whether `bytes` are ADPCM of this very sound, which coding it again could only make worse.
fn is_coding_of(bytes: &[u8], sound: &Sound) -> bool {
    wav::sound(&bytes.to_vec().into()).is_ok_and(|own| {
        let is_coded = own.samples.len() > bytes.len() as u64;
        is_coded && own.pcm == sound.pcm && own.samples.all().ok() == sound.samples.all().ok()
    })
}

/// The first byte of a voice says whether the line goes on, and that of an LBA1 sample whether it
/// is filtered.
fn finished(mut bytes: Vec<u8>, voice_space: usize, context: &Context) -> Result<Vec<u8>> {
    let original = context.original().unwrap_or_default();
    let is_alike = original.get(1..4) == bytes.get(1..4);
    match original.first() {
        Some(&flag) if is_alike || is_voice(context) => bytes[0] = flag,
        None if is_voice(context) => bytes[0] = 0,
        _ => {}
    }
    if is_voice(context) && bytes.len() > voice_space.max(original.len()) {
        let (size, index) = (bytes.len(), context.index());
        let message =
            format!("the voice takes {size} bytes, and the game has room for {voice_space}");
        let advice = format!("Cut it into parts named {index}.wav, {index}.1.wav and so on");
        return Err(Error::mistake(message).advise(advice));
    }
    Ok(bytes)
}
