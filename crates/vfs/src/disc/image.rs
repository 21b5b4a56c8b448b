//! A CD image, plain or raw, with the cue sheet beside it if there is one.

use std::sync::Arc;

use vestige_asset::{Asset, Document, Likeness, Result, Sample, Source, text};
use vestige_formats::media::cue;

use super::iso9660::Volume;
use super::sectors::Sectors;
use super::{RAW_SECTOR, SheetClaim, no_volume, sheet};
use crate::{Folder, Node};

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
    let is_own = |claim: &SheetClaim| claim.parts.iter().any(|part| part == node.name());
    let is_namesake = |claim: &SheetClaim| stem(&claim.name) == stem(node.name());
    let mut claims: Vec<_> = node.parent().into_iter().flat_map(Folder::sheets).collect();
    claims.retain(|claim| is_own(claim) || (claim.parts.is_empty() && is_namesake(claim)));
    claims.sort_by_key(|claim| (!is_namesake(claim), !claim.is_exact));
    let mut faults = Vec::new();
    for claim in claims {
        let Some(Ok(Some(sheet))) = node.parent().map(|folder| folder.find(&claim.name)) else {
            continue;
        };
        if is_own(claim) {
            return sheet::read(&sheet.open()?, &sheet);
        }
        let mistake = cue::read(&sheet.open()?).err();
        faults.extend(mistake.map(|error| error.in_format("cue").in_path(sheet.path())));
    }
    let sectors = Sectors::find(source)?.ok_or_else(no_volume)?;
    let Volume { root, fields, notes, .. } = Volume::read(&sectors, 0)?;
    let document = Document::with_fields(Asset::Container(Arc::new(root)), fields);
    Ok(document.with_faults(faults).with_notes(notes))
}
