//! What an LBA2 scene holds for the sake of saved games, and how it follows an edit.
//!
//! A save keeps the bytes that the patch list names, and addresses in the scripts. The game takes
//! those back only if the save bears the scene's checksum, so any edit must change that number.
//! How Adeline's editor worked it out is not known, and does not matter.

use crc_fast::CrcAlgorithm::Crc32IsoHdlc;
use vestige_asset::{Error, Result};

use super::{Patch, Scene};
use crate::adeline::notation::{Form, Formed, Pass};

/// The `saves` line of a text: what was stored, and a digest of the scene that it was stored with.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Saves {
    checksum: u32,
    valid_for: u32,
    /// Each offset and size, unless they are those that would be worked out.
    patches: Vec<[u16; 2]>,
    has_own_patches: u8,
}

impl Formed for Saves {
    fn pass<F: Form>(&mut self, _: &'static str, form: &mut F) -> Pass<F> {
        self.checksum.pass("checksum", form)?;
        self.valid_for.pass("valid_for", form)?;
        self.has_own_patches.pass("own_patches", form)?;
        self.patches.pass("patches", form)
    }
}

impl Scene {
    /// Nothing if the checksum and the patches are just what a text without them would get.
    pub(super) fn saves(&self) -> Option<Saves> {
        let valid_for = self.digest().ok()?;
        let has_own_patches = self.needed_patches().as_ref() != Ok(&self.patches);
        let patches = self.patches.iter().filter(|_| has_own_patches);
        (has_own_patches || self.checksum != valid_for).then(|| Saves {
            checksum: self.checksum,
            valid_for,
            patches: patches.map(|patch| [patch.offset, patch.size]).collect(),
            has_own_patches: has_own_patches.into(),
        })
    }

    /// Works out the checksum and the patches of a scene that has been made or changed.
    pub fn renew_saves(&mut self) -> Result<()> {
        self.settle_saves(None)
    }

    /// Takes the checksum and the patches from `stored` if nothing has changed since, and works
    /// them out otherwise.
    pub(super) fn settle_saves(&mut self, stored: Option<Saves>) -> Result<()> {
        let digest = self.digest()?;
        let stored = stored.filter(|stored| stored.valid_for == digest);
        self.checksum = stored.as_ref().map_or(digest, |stored| stored.checksum);
        self.patches = match stored.filter(|stored| stored.has_own_patches != 0) {
            Some(stored) => {
                stored.patches.iter().map(|&[offset, size]| Patch { size, offset }).collect()
            }
            None => self.needed_patches()?,
        };
        Ok(())
    }

    fn digest(&self) -> Result<u32> {
        let bytes = Self { checksum: 0, patches: Vec::new(), ..self.clone() }.to_bytes()?;
        Ok(crc_fast::checksum(Crc32IsoHdlc, &bytes) as u32)
    }

    fn needed_patches(&self) -> Result<Vec<Patch>> {
        let mut patches = Vec::new();
        for start in self.script_starts()? {
            let code = &self.actors[start.actor].scripts.of(start.kind).instructions;
            for (address, size) in code.iter().filter_map(|instruction| instruction.rewritten()) {
                let offset = i16::try_from(start.offset + address).map_err(|_| {
                    let message = "its scripts lie past the 32,767 bytes that a save can refer to";
                    Error::unsupported(message).within(format_args!("actor {}", start.actor))
                })?;
                patches.push(Patch { size: size as u16, offset: offset as u16 });
            }
        }
        Ok(patches)
    }
}
