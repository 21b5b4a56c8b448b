//! A long spoken line goes on in hidden entries.

use vestige_asset::Sound;
use vestige_formats::adeline::speech;

use super::{Guide, Guided};

impl Guided<'_> {
    /// The whole line, if this entry starts one that has several parts; and how many they are.
    pub(crate) fn joined_line(&self) -> Option<(Sound, usize)> {
        let parts = (self.hidden == 0).then(|| self.line()).filter(|parts| parts.len() > 1)?;
        Some((speech::join(&parts)?, parts.len()))
    }

    /// Whether this hidden entry is part of the line before it.
    pub(crate) fn continues_a_line(&self) -> bool {
        self.hidden > 0 && self.hidden < self.line().len()
    }

    /// Empty for an entry that has no hidden ones.
    fn line(&self) -> Vec<Sound> {
        let has_parts = |guide: &&Guide| guide.archive.chain_sizes(self.index).len() > 1;
        let guide = self.guide().filter(|guide| guide.name.ends_with(".vox")).filter(has_parts);
        guide.map(|guide| speech::line(&guide.archive, self.index)).unwrap_or_default()
    }
}
