//! A CD image, plain or raw, with the cue sheet beside it if there is one.

use std::sync::Arc;

use vestige_asset::{Asset, Document, Likeness, Result, Sample, Source, text};
use vestige_formats::media::cue;

use super::iso9660::Volume;
use super::sectors::Sectors;
use super::{RAW_SECTOR, no_volume, sheet};
use crate::Node;

/// Looks for volume descriptors. An audio CD has none, and is known only by its sheet.
pub fn probe(sample: &Sample) -> Likeness {
    match Sectors::find(sample.source) {
        Ok(Some(sectors)) if sectors.header_size() == 0 => Likeness::Signature,
        // Behind a header, which might also be that of an archive that stores the image.
        Ok(Some(_)) => Likeness::Likely,
        _ => Likeness::Possible
            .when(!sample.source.is_empty() && sample.source.len().is_multiple_of(RAW_SECTOR)),
    }
}

/// Opens the image at `node`, whose bytes are `source`.
pub fn read(source: &Source, node: &Node) -> Result<Document> {
    let stem = |name: &str| text::fold(text::split_extension(name).0);
    let mut sheets: Vec<_> =
        node.parent().map(|folder| folder.sheets().iter().collect()).unwrap_or_default();
    sheets.sort_by_key(|claim| (stem(&claim.name) != stem(node.name()), !claim.is_exact));
    let mut faults = Vec::new();
    for claim in sheets {
        let is_own = claim.parts.iter().any(|part| part == node.name());
        let is_unreadable_namesake =
            claim.parts.is_empty() && stem(&claim.name) == stem(node.name());
        let Some(Ok(Some(sheet))) = node.parent().map(|folder| folder.find(&claim.name)) else {
            continue;
        };
        if is_own {
            return sheet::read(&sheet.open()?, &sheet);
        }
        if is_unreadable_namesake {
            faults.extend(
                cue::read(&sheet.open()?)
                    .err()
                    .map(|error| error.in_format("cue").in_path(sheet.path())),
            );
        }
    }
    let sectors = Sectors::find(source)?.ok_or_else(no_volume)?;
    let Volume { root, fields, notes, .. } = Volume::read(&sectors, 0)?;
    let document = Document::with_fields(Asset::Container(Arc::new(root)), fields);
    Ok(document.with_faults(faults).with_notes(notes))
}
