//! Puts changed entries and untouched ones together as a file that the original engines accept.

use std::collections::HashMap;

use rayon::prelude::*;
use vestige_asset::{Error, Result, Source};
use vestige_catalog::Game;
use vestige_formats::adeline::hqr::{self, Archive, Item};
use vestige_formats::compression::lz::Method;

use super::codec::Slot;
use super::context::Version;
use super::draft::{Changes, Draft};
use super::names::Id;
use super::native::Native;
use super::workshop::Workshop;

/// LBA2 streams its movies, and loads these tables with no room to unpack them in.
const NEVER_PACKED: [&str; 5] =
    ["smk", "lba2-bkg-header", "lba2-bkg-scenes", "lba2-scene-size", "lba2-buffer-sizes"];
/// LBA1 has 1,024 bytes for a bank's ids, and needs 500 of them to unpack the list in place.
const LONGEST_PACKED_IDS: usize = 1024 - 500;
/// Both games read the table of a voice archive into 2,048 bytes.
const MOST_VOICES: usize = 2048 / 4 - 1;

/// The file's bytes, or all that stands in the way.
pub(super) fn assemble(draft: &Draft, native: &Native) -> std::result::Result<Source, Vec<Error>> {
    let none = Changes::new();
    let changes = draft.changes(native).unwrap_or(&none);
    match (&native.original, changes.values().next()) {
        (Some(original), None) => original.open().map_err(|error| vec![error]),
        (_, Some(Some(movie))) if native.is_movie() => Ok(movie.clone().into()),
        _ => {
            let original = native.archive().map_err(|error| vec![error])?;
            let archive = Assembly { workshop: draft.workshop, native, original, changes }.bytes();
            let place = |error: Error| error.in_path(&native.path);
            archive.map_err(|errors| errors.into_iter().map(place).collect())
        }
    }
}

struct Assembly<'a> {
    workshop: &'a Workshop,
    native: &'a Native,
    original: Option<&'a Archive>,
    changes: &'a Changes,
}

/// An entry or a hidden one, with its new bytes if it has any.
type Link<'a> = (usize, Option<&'a [u8]>);

impl<'a> Assembly<'a> {
    fn bytes(&self) -> std::result::Result<Source, Vec<Error>> {
        let chains: Vec<Vec<Link>> = (0..self.len()).map(|index| self.chain(index)).collect();
        // Slots that shared a record still do, unless only some of them have been changed.
        let mut sharers = HashMap::new();
        let owners: Vec<usize> = (chains.iter().enumerate())
            .map(|(index, chain)| {
                let owner = self.original.map_or(index, |archive| archive.owner(index));
                *sharers.entry((owner, chain)).or_insert(index)
            })
            .collect();
        let slot = |(index, chain): (usize, &Vec<Link>)| match owners[index] {
            owner if owner < index => Ok(hqr::Slot::Repeat(owner)),
            _ => self.slot(index, chain),
        };
        let slots: Vec<Result<hqr::Slot>> = chains.par_iter().enumerate().map(slot).collect();
        let errors = slots.iter().filter_map(|slot| slot.as_ref().err().cloned());
        let errors: Vec<Error> = errors.chain(self.check_voices(slots.len()).err()).collect();
        if !errors.is_empty() {
            return Err(errors);
        }
        let slots: Vec<hqr::Slot> = slots.into_iter().flatten().collect();
        hqr::write(&slots).map(Source::from).map_err(|error| vec![error])
    }

    /// Entries that are removed from the end take their slots with them.
    fn len(&self) -> usize {
        let added = self.changes.iter().rev().find(|(_, slot)| slot.is_some());
        let is_removed = |index: &usize| self.changes.get(&Id::of(*index)) == Some(&None);
        let kept = (0..self.native.original_len()).rfind(|index| !is_removed(index));
        kept.max(added.map(|(id, _)| id.index)).map_or(0, |last| last + 1)
    }

    fn original_links(&self, index: usize) -> usize {
        self.original.map_or(0, |archive| archive.chain_sizes(index).len())
    }

    fn chain(&self, index: usize) -> Vec<Link<'a>> {
        let changed = self.changes.range(Id::of(index)..Id::of(index + 1));
        let changed = changed
            .filter_map(|(id, slot): (&Id, &'a Slot)| Some((id.hidden, Some(slot.as_deref()?))));
        let is_kept = |&hidden: &usize| !self.changes.contains_key(&Id { index, hidden });
        let kept = (0..self.original_links(index)).filter(is_kept).map(|hidden| (hidden, None));
        let mut chain: Vec<Link> = kept.chain(changed).collect();
        chain.sort_by_key(|(hidden, _)| *hidden);
        chain
    }

    fn slot(&self, index: usize, chain: &[Link]) -> Result<hqr::Slot> {
        match chain.first() {
            None if index == 0 && self.needs_first_entry() => return Ok(Item::stored([]).into()),
            None | Some((0, _)) => {}
            Some((hidden, _)) => {
                let message = format!("hidden entry {index}.{hidden} has no entry to follow");
                return Err(
                    Error::mistake(message).advise(format!("Remove it, or add entry {index}"))
                );
            }
        }
        let is_recut = self.native.holds_voices() && chain.len() != self.original_links(index);
        let item = |(place, &(hidden, bytes)): (usize, &Link)| {
            let id = Id { index, hidden };
            match bytes {
                _ if is_recut => self.voice_part(id, bytes, place + 1 < chain.len()),
                Some(bytes) => Ok(self.new_item(id, bytes)),
                None => {
                    self.old_item(id).unwrap_or_else(|| Ok(Item::stored([]))).map_err(|error| {
                        let advice =
                            format!("Give the entry a source, or an empty file `{id}.blank`");
                        error.within(format!("entry {id}")).advise(advice)
                    })
                }
            }
        };
        chain.iter().enumerate().map(item).collect::<Result<_>>().map(hqr::Slot::Items)
    }

    /// The games take the number of slots from the first offset, except among the voices.
    fn needs_first_entry(&self) -> bool {
        let was_blank = self.original.is_some() && self.original_links(0) == 0;
        self.workshop.game.is_some() && !self.native.holds_voices() && !was_blank
    }

    /// The first byte of each part of a spoken line says whether another follows.
    fn voice_part(&self, id: Id, bytes: Option<&[u8]>, goes_on: bool) -> Result<Item> {
        let mut bytes = match bytes {
            Some(bytes) => bytes.to_vec(),
            None => self.native.slot(id)?.unwrap_or_default(),
        };
        if let Some(flag) = bytes.first_mut() {
            *flag = goes_on.into();
        }
        Ok(Item::stored(bytes))
    }

    fn old_item(&self, id: Id) -> Option<Result<Item>> {
        self.original?.item(id.index, id.hidden)
    }

    /// What was stored stays so, since a game may have no room to unpack it in.
    fn new_item(&self, id: Id, bytes: &[u8]) -> Item {
        let format = self.workshop.purpose(self.native, id, Version::Edited).format;
        let is_lba1 = self.workshop.game == Some(Game::Lba1);
        let is_never_packed = format.is_some_and(|format| NEVER_PACKED.contains(&format))
            || (is_lba1 && format == Some("lba-text-ids") && bytes.len() > LONGEST_PACKED_IDS);
        // LBA1 knows no other method, and neither does the part of LBA2 that loads bricks.
        let is_lzss_only = is_lba1 || format == Some("brick");
        match self.old_item(id).and_then(Result::ok).map(|item| item.method()) {
            _ if is_never_packed || self.native.holds_voices() => Item::stored(bytes),
            _ if self.workshop.is_hasty => Item::stored(bytes),
            Some(None) => Item::stored(bytes),
            Some(Some(Method::Lzmit)) if !is_lzss_only => Item::packed(bytes, Method::Lzmit),
            _ => Item::packed(bytes, Method::Lzss),
        }
    }

    fn check_voices(&self, len: usize) -> Result<()> {
        if self.native.holds_voices() && len > MOST_VOICES.max(self.native.original_len()) {
            let message = format!("the games have room for {MOST_VOICES} voices, not {len}");
            return Err(Error::mistake(message).advise("Leave out the last ones"));
        }
        Ok(())
    }
}
