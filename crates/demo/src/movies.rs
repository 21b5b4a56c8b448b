//! The disc's two movies.

use vestige_asset::{Depth, Pcm, Result};
use vestige_formats::adeline::acf::{Camera, Layout, Settings, Shot, Writer};

use crate::{music, scenery};

const FPS: u32 = 15;

/// A cutscene: the title fades in over a slow pan, with sound.
pub(crate) fn intro() -> Result<Vec<u8>> {
    const FRAMES: usize = 60;
    let sound = music::theme(
        Pcm { rate: 22_050, channels: 2, depth: Depth::U8 },
        FRAMES as f32 / FPS as f32,
    );
    let mut writer = Writer::new(settings(200, Some(sound)))?;
    for frame in 0..FRAMES {
        let mut pixels = scenery::paint(200, frame);
        scenery::write_title(&mut pixels);
        let palette = scenery::palette(((frame + 4) as f32 / 16.0).min(1.0));
        writer.push(Shot { pixels: &pixels, palette: &palette, camera: None, cover: None })?;
    }
    writer.finish()
}

/// A backdrop: no sound, and the camera's place with every frame.
pub(crate) fn backdrop() -> Result<Vec<u8>> {
    let mut writer = Writer::new(settings(240, None))?;
    let palette = scenery::palette(1.0);
    for frame in 60..90 {
        let x = 200 * frame as i32;
        let camera =
            Camera { position: [x, -9000, 1200], target: [x, 0, 1200], roll: 0, focal: 320 };
        writer.push(Shot {
            pixels: &scenery::paint(240, frame),
            palette: &palette,
            camera: Some(camera),
            cover: None,
        })?;
    }
    writer.finish()
}

fn settings(height: usize, sound: Option<vestige_asset::Sound>) -> Settings {
    Settings { height, fps: FPS, key_interval: 30, layout: Layout::Xcf, sound }
}
