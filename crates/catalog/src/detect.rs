//! Which format a file is in. Content decides; a name only adds confidence.

use std::cmp::Reverse;

use vestige_asset::{Asset, Document, Error, ErrorKind, Likeness, Result, Sample, text};

use crate::format::Input;
use crate::{Format, formats};

/// A format, and how reading went. An error here means that the format claimed the file.
pub(crate) type Reading = (&'static Format, Result<Document>);

/// Tries the formats among `eligible` from the surest down. `None` if the file is of none of them.
pub(crate) fn detect(
    input: &Input,
    name: &str,
    eligible: impl Fn(&Format) -> bool,
) -> Result<Option<Reading>> {
    let head = input.bytes.head(Sample::HEAD)?;
    let sample = Sample { head: &head, source: input.bytes };
    let name = name.to_lowercase();
    let candidate = |format: &'static Format| {
        let likeness = (format.probe)(&sample);
        let is_claimed = is_named(format.claims, &name);
        let name_agrees = is_claimed || is_named(format.hints, &name);
        let is_worth_trying =
            likeness > Likeness::Possible || (likeness == Likeness::Possible && name_agrees);
        // A stored HQR with a disc image in it must not pass for that image.
        let rank = (
            likeness == Likeness::Signature,
            is_claimed && likeness == Likeness::Likely,
            likeness,
            name_agrees,
        );
        is_worth_trying.then_some((format, rank, is_claimed || likeness == Likeness::Signature))
    };
    let mut candidates: Vec<_> =
        formats().filter(|format| eligible(format)).filter_map(candidate).collect();
    candidates.sort_by_key(|(_, rank, _)| Reverse(*rank));
    let mut refusal = None;
    for (format, _, is_claim) in candidates {
        match read(format, input) {
            (format, Ok(document)) => return Ok(Some((format, Ok(document)))),
            failure if is_claim => refusal = refusal.or(Some(failure)),
            _ => {}
        }
    }
    Ok(refusal)
}

pub(crate) fn read(format: &'static Format, input: &Input) -> Reading {
    let explain = |error: Error| error.in_format(format.id).in_path(input.node.path());
    let document = (format.read)(input).map_err(explain).map(|mut document| {
        document.faults = document.faults.into_iter().map(explain).collect();
        if let Asset::Foreign(refusal) = document.asset {
            document.asset = Asset::Foreign(refusal.in_path(input.node.path()));
        }
        document
    });
    (format, document)
}

/// Why a file is of no known format: in the words of the format that its name suggests, if any.
pub(crate) fn explain_unknown(input: &Input, name: &str) -> Error {
    let is_generic = ["bin", "img"].contains(&text::split_extension(&name.to_lowercase()).1);
    let suggested =
        formats().find(|format| !is_generic && is_named(format.hints, &name.to_lowercase()));
    suggested.and_then(|format| read(format, input).1.err()).unwrap_or_else(|| {
        let reason = if input.bytes.is_empty() {
            "the file is empty"
        } else {
            "no format recognises its content"
        };
        Error::new(ErrorKind::Unknown, reason).in_path(input.node.path())
    })
}

fn is_named(patterns: &[&str], name: &str) -> bool {
    let mut parts = patterns.iter().filter_map(|pattern| pattern.split_once('*'));
    !holds_attributes(name)
        && parts.any(|(start, end)| name.starts_with(start) && name.ends_with(end))
}

/// macOS keeps a file's attributes beside it in archives, under its name with a prefix.
pub(crate) fn holds_attributes(name: &str) -> bool {
    name.starts_with("._")
}

/// What a packed file is called once it is unpacked, where that differs.
pub fn unpacked_name(name: &str) -> Option<String> {
    let (stem, extension) = text::split_extension(name);
    match extension.to_ascii_lowercase().as_str() {
        "gz" | "rnc" => Some(stem.to_owned()),
        "adz" => Some(format!("{stem}.adf")),
        _ => None,
    }
}
