//! Matches cue sheets to the files beside them, whose names have often changed since.

use std::collections::HashMap;

use vestige_asset::{Content, Likeness, Sample, Source, text};
use vestige_formats::media::cue::{self, FileKind, Sheet, SheetFile, Track};

use crate::{Folder, Node};

const IMAGE_EXTENSIONS: [&str; 7] = ["bin", "img", "iso", "gog", "dot", "mdf", "raw"];
const SOUND_EXTENSIONS: [&str; 4] = ["wav", "flac", "ogg", "mp3"];

/// A sheet in a folder, and the files of that folder that it stands for.
pub(crate) struct SheetClaim {
    pub(crate) name: String,
    /// Empty if the sheet cannot be read.
    pub(crate) parts: Vec<String>,
    pub(crate) tracks: Vec<Track>,
    /// Whether it names each of them to the letter.
    pub(crate) is_exact: bool,
}

pub(crate) fn find_sheets(folder: &Folder) -> Vec<SheetClaim> {
    let is_beside = |found: &Node| {
        folder.find(found.name()).ok().flatten().is_some_and(|node| node.path() == found.path())
    };
    let claim = |node: &Node| {
        let (name, source) = (node.name().to_owned(), open_if_sheet(node)?);
        let mut claim = SheetClaim { name, parts: Vec::new(), tracks: Vec::new(), is_exact: true };
        if let Ok(sheet) = cue::read(&source) {
            for (file, found) in sheet.files.iter().zip(find(node, &sheet)) {
                claim.is_exact &= found.as_ref().is_some_and(|found| found.name() == file.name);
                claim.parts.extend(found.filter(is_beside).map(|found| found.name().to_owned()));
            }
            claim.tracks = sheet.tracks;
        }
        Some(claim)
    };
    folder.entries().unwrap_or_default().iter().filter_map(claim).collect()
}

/// Sheets are known by content: stores name them `.DAT`, `.ins` and so on.
fn open_if_sheet(node: &Node) -> Option<Source> {
    let source = node.size().filter(|size| *size <= cue::LARGEST).and_then(|_| node.open().ok())?;
    let likeness = cue::probe(&Sample { head: &source.head(Sample::HEAD).ok()?, source: &source });
    (likeness == Likeness::Signature).then_some(source)
}

/// The file for each `FILE` line. Nothing above the sheet's folder is ever looked at, and a sheet
/// is no disc's file: two that named each other would both be hidden.
pub(super) fn find(sheet_node: &Node, sheet: &Sheet) -> Vec<Option<Node>> {
    let Some(folder) = sheet_node.parent() else { return vec![None; sheet.files.len()] };
    let is_usable = |node: &Node| {
        node.size().is_some() && node.name() != sheet_node.name() && open_if_sheet(node).is_none()
    };
    let mut found: Vec<Option<Node>> =
        sheet.files.iter().map(|file| by_name(folder, &file.name).filter(is_usable)).collect();
    // Guesses come second, so that none takes a file that another line names outright.
    for index in 0..found.len() {
        if found[index].is_none() {
            let is_spare = |node: &Node| {
                !found.iter().flatten().any(|taken| taken.path() == node.path()) && is_usable(node)
            };
            found[index] =
                guess(folder, &is_spare, &sheet.files[index], sheet_node.name(), index == 0);
        }
    }
    found
}

pub(super) fn is_sound_name(name: &str) -> bool {
    SOUND_EXTENSIONS.contains(&text::fold(text::split_extension(name).1).as_str())
}

/// The name as a path below the folder, or else its last step.
fn by_name(folder: &Folder, name: &str) -> Option<Node> {
    let below = || {
        let mut steps = name.split(['/', '\\']).filter(|step| *step != ".");
        let first = folder.find(steps.next()?).ok()??;
        steps.try_fold(first, |node, step| match node.content() {
            Content::Folder(container) => {
                node.enter(container.clone(), None).ok()?.find(step).ok()?
            }
            _ => None,
        })
    };
    below().or_else(|| folder.find(last_step(name)).ok()?)
}

pub(super) fn last_step(name: &str) -> &str {
    name.rsplit(['/', '\\', ':']).next().unwrap_or(name)
}

fn guess(
    folder: &Folder,
    is_spare: &dyn Fn(&Node) -> bool,
    file: &SheetFile,
    sheet_name: &str,
    is_first: bool,
) -> Option<Node> {
    let name = last_step(&file.name);
    let (stem, extension) = text::split_extension(name);
    let kin: &[&str] =
        if file.kind == FileKind::Sound { &SOUND_EXTENSIONS } else { &IMAGE_EXTENSIONS };
    let named = |wanted: &str| folder.find(wanted).ok()?.filter(is_spare);
    let with_stem = |stem: &str| {
        [extension].iter().chain(kin).find_map(|extension| named(&format!("{stem}.{extension}")))
    };
    let outlines = folder.memo(|| Outlines::of(folder));
    let mut alike = outlines.0.get(&outline(name)).into_iter().flatten().filter_map(|it| named(it));
    let sheet_stem = text::split_extension(sheet_name).0;
    // What follows the title in a set such as `Game (Track 2).bin`.
    let track_suffix = name
        .to_ascii_lowercase()
        .rfind("track")
        .map(|start| name[..start].trim_end_matches([' ', '(', '-', '_']).len());
    (alike.next().filter(|_| alike.next().is_none()))
        .or_else(|| with_stem(stem))
        .or_else(|| named(&format!("{sheet_stem}{}", &name[track_suffix?..])))
        .or_else(|| with_stem(sheet_stem).filter(|_| is_first))
}

/// A folder's names by their [`outline`], so that a folder of many sheets is gone through once.
struct Outlines(HashMap<Vec<char>, Vec<String>>);

impl Outlines {
    fn of(folder: &Folder) -> Self {
        let mut names: HashMap<_, Vec<_>> = HashMap::new();
        for entry in folder.listing().into_iter().flat_map(|listing| &listing.entries) {
            names.entry(outline(&entry.name)).or_default().push(entry.name.clone());
        }
        Self(names)
    }
}

/// What survives of a name that has been through an unknown character set, or was retyped with
/// other spacing: its ASCII, with one `?` for each stretch of anything else.
fn outline(name: &str) -> Vec<char> {
    let plain = |c: char| if c.is_ascii() && c != '\'' { c } else { '?' };
    let mut outline: Vec<char> =
        text::fold(name).chars().filter(|c| !c.is_whitespace()).map(plain).collect();
    outline.dedup_by(|a, b| *a == '?' && *b == '?');
    outline
}
