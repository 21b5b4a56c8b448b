//! Samples and music, under their numbers.

use vestige_asset::Result;
use vestige_formats::media::{midi, voc};

use crate::art::sheaf::Sheaf;
use crate::art::sounds::{self, Noise};
use crate::art::tunes::{self, Tune};
use crate::music::EFFECT;

pub(super) const BELL: i16 = 6;
pub(super) const THUNDER: i16 = 8;
pub(super) const FANFARE: i16 = 41;

/// The numbers from 11 on are the engine's.
pub(super) const SAMPLES: &[(&[i16], Noise)] = &[
    (&[0], sounds::SURF),
    (&[1], sounds::GULL),
    (&[2], sounds::DRIP),
    (&[3], sounds::SWISH),
    (&[4], sounds::THUD),
    (&[5], sounds::SPLASH),
    (&[BELL], sounds::CHIME),
    (&[7], sounds::RATTLE),
    (&[THUNDER], sounds::THUNDER),
    (&[9], sounds::SPRING),
    (&[11], sounds::POP),
    (&[37], sounds::CRASH),
    (&[FANFARE], sounds::FANFARE),
    (&[86], sounds::BOUNCE),
    (&[97], sounds::COLLECT),
    (&[126, 141], sounds::SOFT_STEP),
    (&[127, 142], sounds::HARD_STEP),
    (&[128, 143], sounds::HOLLOW_STEP),
];

/// 1, 8, 9 and 31 are the engine's: the introduction, the credits, the menu and the logo.
const TUNES: [(&[usize], Tune); 5] = [
    (&[8, 9, 10], tunes::HOME),
    (&[11], tunes::ERRAND),
    (&[12], tunes::LULLABY),
    (&[1], tunes::LAMENT),
    (&[0, 31], tunes::FLOURISH),
];

pub(super) fn samples(sheaf: &mut Sheaf) -> Result<()> {
    for &(entries, noise) in SAMPLES {
        let (name, file) = (noise.0, voc::write(EFFECT.rate, &noise.levels())?);
        for entry in entries {
            sheaf.add(format!("SAMPLES.HQR/{entry} {name}.voc"), file.clone());
            if [0, BELL, THUNDER, FANFARE].contains(entry) {
                sheaf.add(format!("FLA/FLASAMP.HQR/{entry} {name}.voc"), file.clone());
            }
        }
    }
    Ok(())
}

pub(super) fn tunes(sheaf: &mut Sheaf) -> Result<()> {
    for (entries, tune) in TUNES {
        let file = midi::write(&tune.song());
        for entry in entries {
            sheaf.add(format!("MIDI_MI.HQR/{entry}.mid"), file.clone());
        }
    }
    Ok(())
}
