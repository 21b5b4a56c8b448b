//! The rock from the sea: the title, the menu, the pages of the story and the movies.

use glam::vec2;
use vestige_asset::Result;
use vestige_formats::adeline::fla::{self, Cue, SampleCue, Shot, Writer};

use super::sounds;
use crate::art::canvas::{Canvas, ferry, portrait};
use crate::art::cast;
use crate::art::palette::{Ramp, palette};
use crate::art::sheaf::Sheaf;

pub(super) const TITLE: &str = "Lantern Rock";

pub(super) fn screens(sheaf: &mut Sheaf) -> Result<()> {
    let dusk = Canvas::seascape(640, 480);
    let fox = portrait(cast::fox(), -38.0);
    let menu = dusk.clone().lit(-1.0).with(&fox, vec2(112.0, 440.0), 0);
    let title = menu.clone().titled(TITLE, [290.0, 62.0], 5.2, Ramp::Gold);
    let menu = menu.titled(TITLE, [420.0, 425.0], 4.0, Ramp::Gold);
    let (black, studio) = (Canvas::night(), Canvas::logo());
    let lines = ["Arrows walk and turn", "Space talks and acts", "F1 to F4 change your mood"];
    let keys = lines.iter().zip([170.0, 240.0, 310.0]);
    let keys = keys.fold(black, |page, (line, y)| page.titled(line, [320.0, y], 2.4, Ramp::Cream));
    let pages = [
        dusk.clone().shaded(-2).lit(0.4),
        dusk.clone().shaded(-5),
        dusk.shaded(-3).with(&fox, vec2(200.0, 450.0), 0),
    ];
    sheaf.add("RESS.HQR/14 menu.bin", menu.pixels);
    // Other engines keep the flames of their menus here.
    sheaf.add("RESS.HQR/51 plasma.bin", vec![0; 320 * 104]);
    for (entry, canvas) in [12, 49, 27, 52, 15, 17, 19]
        .into_iter()
        .zip([title.clone(), title, studio, keys].into_iter().chain(pages))
    {
        sheaf.add(format!("RESS.HQR/{entry}.bin"), canvas.pixels);
        sheaf.add(format!("RESS.HQR/{}.bin", entry + 1), palette().as_bytes());
    }
    Ok(())
}

/// `sounds` has the frame on which each sample starts.
fn film(
    frames: usize,
    sounds: &[(usize, i16)],
    paint: impl Fn(usize) -> Canvas,
) -> Result<Vec<u8>> {
    let (mut writer, palette) = (Writer::new(10)?, palette());
    for frame in 0..frames {
        let (pitch, volumes) = (SampleCue::NATURAL_PITCH, [SampleCue::FULL_VOLUME; 2]);
        let play = |&(_, sample): &(usize, i16)| {
            Cue::Play(SampleCue { sample, pitch, repeat: 1, volumes })
        };
        let cues: Vec<Cue> = sounds.iter().filter(|sound| sound.0 == frame).map(play).collect();
        writer.push(Shot { pixels: &paint(frame).pixels, palette: &palette, cues: &cues })?;
    }
    writer.finish()
}

/// The engine asks for all but `LAMP` by name.
pub(super) fn movies(sheaf: &mut Sheaf) -> Result<()> {
    let dusk = Canvas::seascape(fla::WIDTH, fla::HEIGHT);
    let night = dusk.clone().shaded(-3);
    let boat = ferry();
    let sweep = |frame: usize| (frame as f32 / 6.0 + 2.0).cos();
    let sailing = |frame: usize| night.clone().with_ferry(&boat, frame);
    let storm = |frame: usize| match frame {
        0..14 => night.clone().lit(sweep(frame)),
        14 | 17 => dusk.clone().shaded(4),
        _ => dusk.clone().shaded(-5),
    };
    let rescue = |frame: usize| {
        if frame < 8 { sailing(frame) } else { sailing(frame).lit(sweep(frame - 8)) }
    };
    let end = night.clone().lit(-1.0).titled("The End", [220.0, 200.0], 6.0, Ramp::Gold);
    let glimpse = film(5, &[], |frame| dusk.clone().lit(sweep(frame)))?;
    sheaf.add("FLA/INTROD.FLA", film(32, &[(14, sounds::THUNDER)], storm)?);
    sheaf.add("FLA/LAMP.FLA", film(50, &[(8, sounds::FANFARE), (30, sounds::BELL)], rescue)?);
    sheaf.add("FLA/THE_END.FLA", film(30, &[], |_| end.clone())?);
    sheaf.add("FLA/DRAGON3.FLA", glimpse.clone());
    sheaf.add("FLA/BATEAU.FLA", glimpse);
    Ok(())
}
