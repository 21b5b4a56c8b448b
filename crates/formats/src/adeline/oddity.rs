//! Oddities that many formats can have, so that `verify` counts each under one wording.

use vestige_asset::Result;

/// Bytes that nothing accounts for.
pub(super) fn left_over(count: usize) -> Option<String> {
    (count > 0).then(|| format!("{count} bytes are left over"))
}

/// Indices that are not below `count`.
pub(super) fn out_of_range(
    what: &str,
    indices: impl IntoIterator<Item = u16>,
    count: usize,
) -> Option<String> {
    let highest = indices.into_iter().max().filter(|&index| usize::from(index) >= count)?;
    Some(format!("{what} {highest} is referred to, and there are {count}"))
}

/// Counts and offsets that are not what a writer works out from the contents.
pub(super) fn irregular(stored: &[u8], rewritten: Result<Vec<u8>>) -> Option<String> {
    let rewritten = rewritten.unwrap_or_default();
    let same = stored.iter().zip(&rewritten).take_while(|(a, b)| a == b).count();
    (stored != rewritten)
        .then(|| format!("a count or an offset does not follow from the contents, at byte {same}"))
}

/// A table that has not the size that the game gives it.
pub(super) fn wrong_count(what: &str, found: usize, expected: usize) -> Option<String> {
    (found != expected).then(|| format!("there are {found} {what}, not {expected}"))
}
