//! Sound through miniaudio, which loads ALSA or PulseAudio only if they are there.

use maudio::audio::sample_rate::SampleRate;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use super::{BLOCK, Feed};

pub(super) type Output = Device<i16>;

/// The running device, and its frames a second.
pub(super) fn open(mut feed: Feed) -> Option<(Output, u32)> {
    let mut device = DeviceBuilder::playback()
        .i16()
        .playback_channels(2)
        .sample_rate(SampleRate::Sr44100)
        .period_size_frames(BLOCK as u32)
        .with_callback(move |_, out| out.as_chunks_mut().0.fill_with(|| feed.next_frame()))
        .ok()?;
    device.device_start().ok()?;
    Some((device, 44_100))
}
