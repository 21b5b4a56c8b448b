//! Sound through miniaudio, which loads ALSA or PulseAudio only if they are there.

use std::fs;

use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use super::{BLOCK, Feed};

pub(super) type Output = Device<i16>;

/// The running device, and its frames a second.
pub(super) fn open(mut feed: Feed) -> Option<(Output, u32)> {
    // Asked on a machine with no card, ALSA fills the terminal with complaints.
    let has_card = fs::read_dir("/dev/snd").is_ok_and(|mut devices| devices.next().is_some());
    let backends = [Backend::PulseAudio].into_iter().chain(has_card.then_some(Backend::Alsa));
    let context = ContextBuilder::new().preferred_backends(backends).build().ok()?;
    let mut device = DeviceBuilder::playback()
        .i16()
        .context(&context)
        .playback_channels(2)
        .sample_rate(SampleRate::Sr44100)
        .period_size_frames(BLOCK as u32)
        .with_callback(move |_, out| out.as_chunks_mut().0.fill_with(|| feed.next_frame()))
        .ok()?;
    device.device_start().ok()?;
    Some((device, 44_100))
}
