//! A long spoken line goes on in hidden entries. The first byte of each part says whether another
//! follows.

use vestige_asset::{Asset, Sound, Source};

use super::Guided;
use crate::Settings;
use crate::detect::detect;
use crate::format::Input;

impl Guided<'_> {
    /// The whole line, if this entry starts one that has several parts; and how many they are.
    pub(crate) fn joined_line(&self) -> Option<(Sound, usize)> {
        let parts = (self.hidden == 0).then(|| self.line()).filter(|parts| parts.len() > 1)?;
        Some((
            Sound::new(parts[0].pcm, Source::join(parts.iter().map(|part| part.samples.clone()))),
            parts.len(),
        ))
    }

    /// Whether this hidden entry is part of the line before it.
    pub(crate) fn continues_a_line(&self) -> bool {
        self.hidden > 0 && self.hidden < self.line().len()
    }

    /// A part that is damaged, or sounds different, ends the line and stands by itself.
    fn line(&self) -> Vec<Sound> {
        const MOST_PARTS: usize = 32;
        let Some(guide) = self.guide().filter(|guide| guide.name.ends_with(".vox")) else {
            return Vec::new();
        };
        let mut parts: Vec<Sound> = Vec::new();
        for bytes in guide.archive.chain(self.index).take(MOST_PARTS).map_while(Result::ok) {
            let input = Input { bytes: &bytes, node: self.archive, settings: &Settings::default() };
            let Ok(Some((_, Ok(document)))) = detect(&input, "", |_| true) else { break };
            let Asset::Sounds(sounds) = &document.asset else { break };
            match &sounds[..] {
                [sound]
                    if document.faults.is_empty()
                        && parts.iter().all(|part| part.pcm == sound.pcm) =>
                {
                    parts.push(sound.clone())
                }
                _ => break,
            }
            if bytes.array(0) == Ok([0]) {
                break;
            }
        }
        parts
    }
}
