//! `vestige transcode`.

use std::collections::BTreeMap;
use std::path::Path;

use vestige_asset::{Fields, Result, Source, json};
use vestige_catalog::{Resolved, Thing, View};
use vestige_convert::transcode::{self, Difference, Outcome, Site, Transcoded};
use vestige_demo::resolve;
use vestige_store::Place;

use super::outcome::{placed_error, wrote};
use super::unpack::only_game;
use crate::arguments::{Destination, Subject};
use crate::console::{Console, printable};

pub(crate) fn run(
    subject: &Subject,
    destination: &Destination,
    console: &mut Console,
) -> Result<()> {
    let Resolved { node, host } = resolve(&subject.path, Some(&destination.output), View::Stored)?;
    let (thing, mut output) = (Thing::examine(&node, subject.forced), destination.open());
    let is_archive = thing.format_id() == "hqr";
    if let Some((_, path)) = &host {
        output.keep_out_of(path, "the game")?;
        // An archive's counterpart may bear the name of another that lies beside it.
        if is_archive && !node.is_nested() {
            output.protect(&Path::new(".").join(path).with_file_name(""))?;
        }
    }
    let report = if thing.is_container() && !is_archive {
        transcode::game(&only_game(&thing)?.0)?
    } else {
        transcode::file(&thing)?
    };
    let files = report.files.iter().map(|it| (Place::of(&it.name), Source::from(it.bytes.clone())));
    output.write_together(&Vec::from_iter(files))?;

    if destination.json {
        console.print_json(&fields(&report))?;
    } else {
        console.print(&listing(&report.differences))?;
    }
    console.errors(&report.errors);
    console.say(&summary(&report, &destination.output));
    Ok(())
}

/// Each message once, the losses first, with its places below it.
fn listing(differences: &[Difference]) -> String {
    let mut sorts = BTreeMap::<(Outcome, &str), String>::new();
    for Difference { site, outcome, message } in differences {
        *sorts.entry((*outcome, message)).or_default() +=
            &format!("  {}\n", printable(&site.to_string()));
    }
    let sort = |((outcome, message), places): ((Outcome, &str), String)| {
        format!("{}: {message}\n{places}", outcome.id())
    };
    sorts.into_iter().map(sort).collect()
}

fn summary(Transcoded { files, differences, errors }: &Transcoded, folder: &Path) -> String {
    let lost = differences.iter().filter(|it| it.outcome == Outcome::Lost).count();
    let (wrote, changed) = (wrote(files.len(), folder, errors.len()), differences.len() - lost);
    format!("{wrote}. Lost: {lost}. Changed: {changed}.")
}

fn fields(report: &Transcoded) -> Fields {
    let difference = |Difference { site, outcome, message }: &Difference| {
        let Site { file, entry, actor, code, zone } = site;
        json!({
            "outcome": outcome.id(),
            "file": file,
            "entry": entry,
            "actor": actor,
            "script": code.map(|(kind, _)| kind.to_string().to_lowercase()),
            "offset": code.map(|(_, offset)| offset),
            "zone": zone,
            "message": message,
        })
    };
    json!({
        "files": report.files.len(),
        "outputs": report.files.iter().map(|file| file.name.as_str()).collect::<Fields>(),
        "differences": report.differences.iter().map(difference).collect::<Fields>(),
        "errors": report.errors.iter().map(placed_error).collect::<Fields>(),
    })
}
