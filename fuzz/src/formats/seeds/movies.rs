//! Movies of three frames, in which a patch moves along.

use vestige_asset::{Depth, Palette, Pcm, Result, Sound};
use vestige_formats::adeline::{acf, fla};
use vestige_formats::media::smk;

const FPS: u32 = 10;

fn frames(width: usize, height: usize) -> [Vec<u8>; 3] {
    [0, 3, 8].map(|left| {
        let pixel = |at: usize| match ((at % width).wrapping_sub(left), at / width) {
            (x @ 0..8, y @ 0..8) => (x * y) as u8,
            _ => 1,
        };
        (0..width * height).map(pixel).collect()
    })
}

/// Each with its format.
pub(super) fn files() -> Result<[(&'static str, Vec<u8>); 3]> {
    let palette = &Palette::grey();
    let pcm = Pcm { rate: 1000, channels: 1, depth: Depth::U8 };
    let sound = Sound::new(pcm, Vec::from_iter(0..=u8::MAX).into());

    let (height, layout) = (200, acf::Layout::Xcf);
    let settings =
        acf::Settings { height, fps: FPS, key_interval: 2, layout, sound: Some(sound.clone()) };
    let (mut acf, mut fla) = (acf::Writer::new(settings)?, fla::Writer::new(10)?);
    for pixels in &frames(fla::WIDTH, height) {
        acf.push(acf::Shot { pixels, palette, camera: None, cover: None })?;
        fla.push(fla::Shot { pixels, palette, cues: &[] })?;
    }
    let small = frames(16, 12);
    let shots = small.each_ref().map(|pixels| smk::Shot { pixels, palette });
    let smk = smk::write([16, 12], FPS, &shots, Some(&sound))?;
    Ok([("acf", acf.finish()?), ("fla", fla.finish()?), ("smk", smk)])
}
