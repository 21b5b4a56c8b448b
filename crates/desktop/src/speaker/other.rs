//! Sound on Windows and macOS.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::Feed;

pub(super) type Output = cpal::Stream;

/// The running device, and its frames a second.
pub(super) fn open(mut feed: Feed) -> Option<(Output, u32)> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let (channels, rate) = (usize::from(config.channels.max(1)), config.sample_rate);
    let fill = move |out: &mut [f32], _: &_| {
        for frame in out.chunks_mut(channels) {
            let sides = feed.next_frame().map(|level| f32::from(level) / -f32::from(i16::MIN));
            frame.fill(0.0);
            frame.iter_mut().zip(sides).for_each(|(sample, level)| *sample = level);
        }
    };
    let stream = device.build_output_stream(config, fill, drop, None).ok()?;
    stream.play().ok()?;
    Some((stream, rate))
}
