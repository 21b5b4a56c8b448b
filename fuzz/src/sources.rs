//! The files that modders edit. An input takes the place of one source of a built-in game, and is
//! compiled as a mod.

use std::sync::LazyLock;

use vestige_asset::Result;
use vestige_catalog::{Install, Thing, View, find_games, resolve};
use vestige_convert::sources::{Letters, Subject, folder_of, unpack, with_mods};
use vestige_vfs::Node;

use crate::exercise::scratch;
use crate::game::{GAMES, chosen, keyed};
use crate::{Target, Verdict};

/// The kinds of source, each with the minutes that it gets. `txt` is the notation of scenes,
/// scripts, entities, grids and tables.
const KINDS: [(&str, u32); 6] =
    [("txt", 6), ("po", 2), ("png", 2), ("gltf", 2), ("wav", 2), ("mid", 2)];
const LONGEST: usize = 40_000;
/// Of one kind in one archive.
const MOST: usize = 6;

struct Source {
    install: Install,
    path: String,
    bytes: Vec<u8>,
}

/// By [`KINDS`].
static SOURCES: LazyLock<[Vec<Source>; KINDS.len()]> = LazyLock::new(|| {
    let mut sources = KINDS.map(|_| Vec::new());
    GAMES.iter().try_for_each(|game| gather(&game.node(), &mut sources)).expect("it is our own");
    sources
});

pub(crate) fn targets() -> Vec<Target> {
    let target = |(kind, (extension, minutes)): (usize, (&str, u32))| {
        let seeds = move || {
            SOURCES[kind]
                .iter()
                .enumerate()
                .map(|(key, source)| keyed(key, &source.bytes))
                .collect()
        };
        let name = format!("source-{extension}");
        Target::new(name, move |input| compile(&SOURCES[kind], input), seeds).lasting(minutes)
    };
    KINDS.into_iter().enumerate().map(target).collect()
}

fn compile(sources: &[Source], input: &[u8]) -> Verdict {
    let (Source { install, path, .. }, bytes) = chosen(sources, input);
    let manifest = format!("version 1\ngame {}\nkind mod\n", install.game().id());
    let files = [("vestige.txt", manifest.into_bytes()), (path, bytes.to_vec())];
    let modded = with_mods(install.game(), install.folder(), &[folder_of("mod", files)]);
    Verdict::sound_if(modded.is_ok())
}

fn gather(game: &Node, sources: &mut [Vec<Source>; KINDS.len()]) -> Result<()> {
    let install = &find_games(&Thing::examine(game, None)).copies[0].installs[0];
    let (folder, output) = scratch();
    unpack(&Subject::Game(install), Letters::Usual, None, &output, &())?;
    let top = resolve(folder.path(), None, View::Stored)?.node;
    let mut folders = vec![(String::new(), top)];
    while let Some((above, node)) = folders.pop() {
        let mut room = [MOST; KINDS.len()];
        for node in Thing::examine(&node, None).enter()?.entries()? {
            let path = format!("{above}{}", node.name());
            let kind = KINDS.iter().position(|(kind, _)| path.ends_with(&format!(".{kind}")));
            match (node.size(), kind) {
                (None, _) if !path.starts_with('.') => folders.push((path + "/", node)),
                (Some(size), Some(kind))
                    if size as usize <= LONGEST && room[kind] > 0 && !above.is_empty() =>
                {
                    room[kind] -= 1;
                    let bytes = node.open()?.all()?.into_owned();
                    sources[kind].push(Source { install: install.clone(), path, bytes });
                }
                _ => {}
            }
        }
    }
    Ok(())
}
