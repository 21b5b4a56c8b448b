//! The first entry of LBA2's `SCENE.HQR`: the size of the largest scene. The game reserves that
//! much memory, so it must be raised when a scene outgrows it.

use vestige_asset::text::hex;
use vestige_asset::{Asset, Cursor, Document, Result, Source, json};

use crate::adeline::oddity::left_over;

/// The entry.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct SceneSize {
    /// In bytes, unpacked.
    pub largest: u32,
    /// What follows the number.
    pub trailing: Vec<u8>,
}

impl SceneSize {
    /// Reads the entry.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let mut cursor = Cursor::new(bytes);
        Ok(Self { largest: cursor.u32()?, trailing: cursor.rest().to_vec() })
    }

    /// The entry's bytes.
    pub fn to_bytes(&self) -> Vec<u8> {
        [&self.largest.to_le_bytes()[..], &self.trailing].concat()
    }
}

/// Gives the number.
pub fn read(source: &Source) -> Result<Document> {
    let SceneSize { largest, trailing } = SceneSize::read(&source.all()?)?;
    let oddity = left_over(trailing.len());
    let whole = Asset::data(move || json!({ "trailing": hex(&trailing) }));
    Ok(Document::with_fields(whole, json!({ "largest_scene": largest })).with_oddities(oddity))
}
