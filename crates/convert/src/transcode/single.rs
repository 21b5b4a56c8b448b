//! One entry or loose file, which becomes a loose file.

use vestige_asset::{Error, Result};
use vestige_catalog::Thing;
use vestige_formats::adeline::grid::{LBA1_ROOMS, Lba1Grid};

use super::fragments::Fragment;
use super::shelf::{ANIMATIONS, GRIDS, Shelf};
use super::{Product, Site, Transcoded, animation, body, entity, interiors, scene};

pub(super) fn transcode(thing: &Thing, report: &mut Transcoded) -> Result<()> {
    let node = &thing.node;
    let archive = node.parent().filter(|it| it.is_numbered()).and_then(|it| it.origin());
    let number = archive.and_then(|_| node.name().parse::<usize>().ok());
    let file = archive.unwrap_or(node);
    let shelf = Shelf::new(file.parent().cloned());
    let log = &mut report.log(Site::new(file.name(), number));

    let source = thing.bytes.clone().map_or_else(|| node.open(), Ok)?;
    let bytes = &source.all()?;
    let (extension, bytes) = match thing.format_id() {
        "lba1-body" => ("lm2", body::transcode(bytes, log)?),
        "lba1-anim" => ("anm", animation::transcode(bytes, log)?),
        "lba1-entity" => {
            let entity = entity::transcode(bytes, shelf.open(ANIMATIONS).ok().as_ref(), log)?;
            ("3de", entity::table(vec![Some(entity)])?)
        }
        "lba1-scene" => {
            ("ls2", scene::transcode(bytes, number, shelf.open(GRIDS).ok().as_ref(), log)?)
        }
        "lba1-grid" if number.is_some_and(|number| number >= LBA1_ROOMS) => {
            ("grf", Fragment::read(bytes)?.alone(log)?)
        }
        "lba1-grid" => {
            let library = number.unwrap_or(0) as u8;
            log.changed(format_args!(
                "on its own it is taken for a room, with library {library} and no fragments"
            ));
            ("gr2", interiors::grid(Lba1Grid::read(bytes)?, library, 0, &[]).to_bytes()?)
        }
        "lba1-library" => ("bl2", interiors::library(bytes)?.to_bytes()?),
        "brick" => ("brk", bytes.to_vec()),
        other => {
            return Err(Error::unsupported(format!("it is {other}, which cannot be transcoded"))
                .advise("If it is one of LBA1's, say which with --as, as in `--as lba1-anim`"));
        }
    };
    let stem = file.name().rsplit_once('.').map_or(file.name(), |(stem, _)| stem);
    let number = number.map(|number| format!("-{number}")).unwrap_or_default();
    report.files.push(Product { name: format!("{stem}{number}.{extension}"), bytes });
    Ok(())
}
