//! Creative's CT-VOICE drivers, which lie beside Captive's sounds and are easily taken for some.

use vestige_asset::{Asset, Document, Error, Likeness, Result, Sample, Source, json};

const WHAT: &str = "a Sound Blaster driver";

/// Program code has no signature, so the name decides.
pub fn probe(_: &Sample) -> Likeness {
    Likeness::Possible
}

/// Names the file.
pub fn read(_: &Source) -> Result<Document> {
    let refusal = Error::unsupported(format!("this is {WHAT}: program code, with no sound in it"))
        .advise("For Captive's sound effects, open CAP_A.BIN");
    Ok(Document::with_fields(Asset::Foreign(refusal), json!({ "what": WHAT })))
}
