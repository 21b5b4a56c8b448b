//! What to call an entry: the user's name lists first, then what the catalog knows.

use vestige_asset::text::split_extension;
use vestige_formats::adeline::hqd::NameList;
use vestige_vfs::Node;

use super::{Guide, Guided};
use crate::Settings;

/// A few words on an entry of an archive, where there are any.
pub fn entry_title(node: &Node, settings: &Settings) -> Option<String> {
    let entry = Guided::of(node).filter(|entry| entry.hidden == 0)?;
    let guide = entry.guide()?;
    let list = node.parent()?.memo(|| name_list(entry.archive, guide, settings));
    let listed = list.as_ref().as_ref().and_then(|list| list.name(entry.index));
    listed.map(str::to_owned).or_else(|| guide.map.as_ref()?(entry.index).title)
}

/// A list that lies beside the archive under its name is for that archive, whatever it says.
fn name_list(archive: &Node, guide: &Guide, settings: &Settings) -> Option<NameList> {
    let beside = || {
        let file = archive
            .parent()?
            .find(&format!("{}.hqd", split_extension(archive.name()).0))
            .ok()??;
        NameList::read(&file.open().ok()?).ok()
    };
    beside().or_else(|| {
        settings
            .name_lists
            .iter()
            .find(|list| list.describes(&guide.name, guide.archive.len()))
            .cloned()
    })
}
