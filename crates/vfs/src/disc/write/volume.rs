//! Lays out an ISO 9660 volume: descriptors, path tables, directories, then the files.

use std::collections::BTreeMap;

use vestige_asset::{Error, Result, Source};

use super::Disc;
use crate::disc::SECTOR;
use crate::disc::iso9660::{FOLDER, PRIMARY, ROOT_RECORD, TERMINATOR};
use crate::disc::sectors::{DESCRIPTOR_MARK, FIRST_DESCRIPTOR};

/// A CD of 99 minutes.
const MOST_SECTORS: u64 = 99 * 60 * 75;

#[derive(Clone, Copy, Default)]
struct Extent {
    sector: u32,
    size: u32,
}

#[derive(Clone, Copy)]
enum Child {
    Folder(usize),
    File(usize),
}

struct Folder<'a> {
    name: &'a str,
    parent: usize,
    children: BTreeMap<String, Child>,
}

struct Layout<'a> {
    disc: &'a Disc,
    /// In the order of the path table: by depth, then parent, then name.
    folders: Vec<Folder<'a>>,
    folder_extents: Vec<Extent>,
    file_extents: Vec<Extent>,
}

pub(super) fn write(disc: &Disc) -> Result<Source> {
    let folders = folders(disc)?;
    let (folder_extents, file_extents) =
        (vec![Extent::default(); folders.len()], vec![Extent::default(); disc.files.len()]);
    let mut layout = Layout { disc, folders, folder_extents, file_extents };
    // No size depends on an address, so a first rendering gives the sizes.
    let sizes: Vec<u64> = layout.parts().iter().map(Source::len).collect();
    let mut next = FIRST_DESCRIPTOR + 2;
    let mut place = |size: &u64| {
        let extent = Extent { sector: next as u32, size: *size as u32 };
        next += size.div_ceil(SECTOR);
        extent
    };
    let mut extents: Vec<Extent> = sizes.iter().map(&mut place).collect();
    if next > MOST_SECTORS {
        return Err(Error::unsupported("the files do not fit on a CD").advise("Leave some out"));
    }
    layout.file_extents = extents.split_off(2 + layout.folders.len());
    layout.folder_extents = extents.split_off(2);
    let descriptors = [layout.primary(next as u32, extents[0], extents[1]), descriptor(TERMINATOR)];
    let parts = descriptors.into_iter().map(Source::from).chain(layout.parts());
    let filled = parts.flat_map(|part| {
        [Source::repeat(0, part.len().wrapping_neg() % SECTOR), part].into_iter().rev()
    });
    Ok(Source::join([Source::repeat(0, FIRST_DESCRIPTOR * SECTOR)].into_iter().chain(filled)))
}

fn folders(disc: &Disc) -> Result<Vec<Folder<'_>>> {
    let paths: Vec<Vec<&str>> =
        disc.files.iter().map(|(path, _)| path.split('/').collect()).collect();
    let mut order: Vec<&[&str]> =
        paths.iter().flat_map(|steps| (0..steps.len()).map(|depth| &steps[..depth])).collect();
    order.push(&[]);
    order.sort_by_key(|steps| (steps.len(), *steps));
    order.dedup();
    let index_of = |steps: &[&str]| {
        order.partition_point(|other| (other.len(), *other) < (steps.len(), steps))
    };
    let mut folders = Vec::<Folder>::new();
    for (index, steps) in order.iter().enumerate() {
        let (name, above) =
            steps.split_last().map_or(("\0", &[][..]), |(name, above)| (name, above));
        folders.push(Folder { name, parent: index_of(above), children: BTreeMap::new() });
        if index > 0 {
            folders[index_of(above)].children.insert(name.to_owned(), Child::Folder(index));
        }
    }
    for (index, steps) in paths.iter().enumerate() {
        let is_legal = |step: &&str| {
            (1..=30).contains(&step.len())
                && step.bytes().all(|b| b.is_ascii_graphic() && b != b';')
        };
        let (above, name) = (&steps[..steps.len() - 1], steps[steps.len() - 1]);
        let identifier = format!("{name}{};1", if name.contains('.') { "" } else { "." });
        if !steps.iter().all(is_legal)
            || folders[index_of(above)].children.insert(identifier, Child::File(index)).is_some()
        {
            let message =
                format!("`{}` is there twice, or is no name for a CD", disc.files[index].0);
            return Err(Error::unsupported(message).advise("Use up to 30 letters and digits"));
        }
    }
    Ok(folders)
}

impl Layout<'_> {
    /// Both path tables, each directory and each file, in the order in which they are placed.
    fn parts(&self) -> Vec<Source> {
        let tables = [false, true].map(|is_big_endian| self.path_table(is_big_endian));
        let directories = (0..self.folders.len()).map(|index| self.directory(index));
        let files = self.disc.files.iter().map(|(_, source)| source.clone());
        tables.into_iter().chain(directories).map(Source::from).chain(files).collect()
    }

    fn path_table(&self, is_big_endian: bool) -> Vec<u8> {
        let mut table = Vec::new();
        for (folder, extent) in self.folders.iter().zip(&self.folder_extents) {
            let parent = folder.parent as u16 + 1;
            table.extend([folder.name.len() as u8, 0]);
            table.extend(if is_big_endian {
                extent.sector.to_be_bytes()
            } else {
                extent.sector.to_le_bytes()
            });
            table.extend(if is_big_endian { parent.to_be_bytes() } else { parent.to_le_bytes() });
            table.extend(folder.name.bytes());
            table.resize(table.len().next_multiple_of(2), 0);
        }
        table
    }

    fn directory(&self, index: usize) -> Vec<u8> {
        let folder = &self.folders[index];
        let links = [("\0", Child::Folder(index)), ("\x01", Child::Folder(folder.parent))];
        let mut bytes = Vec::new();
        for (name, child) in links
            .into_iter()
            .chain(folder.children.iter().map(|(name, child)| (name.as_str(), *child)))
        {
            let record = self.record(name, child);
            if bytes.len() % SECTOR as usize + record.len() > SECTOR as usize {
                bytes.resize(bytes.len().next_multiple_of(SECTOR as usize), 0);
            }
            bytes.extend(record);
        }
        bytes.resize(bytes.len().next_multiple_of(SECTOR as usize), 0);
        bytes
    }

    fn record(&self, name: &str, child: Child) -> Vec<u8> {
        let (extent, flags) = match child {
            Child::Folder(index) => (self.folder_extents[index], FOLDER),
            Child::File(index) => (self.file_extents[index], 0),
        };
        let (year, rest) = self.disc.date.civil();
        let length = (33 + name.len()).next_multiple_of(2);
        let fields = [
            &[length as u8, 0][..],
            &both_orders(extent.sector),
            &both_orders(extent.size),
            &[(year - 1900) as u8],
            &rest,
            &[0, flags, 0, 0, 1, 0, 0, 1, name.len() as u8],
            name.as_bytes(),
            &[0],
        ];
        fields.concat()[..length].to_vec()
    }

    fn primary(&self, sectors: u32, little_table: Extent, big_table: Extent) -> Vec<u8> {
        let mut bytes = descriptor(PRIMARY);
        let mut put =
            |offset: usize, field: &[u8]| bytes[offset..][..field.len()].copy_from_slice(field);
        put(
            8,
            format!("{:32}{:32.32}", "", self.disc.label.replace(|c: char| !c.is_ascii(), "_"))
                .as_bytes(),
        );
        put(80, &both_orders(sectors));
        // One volume of one, in blocks of 2,048 bytes.
        put(120, &[1, 0, 0, 1, 1, 0, 0, 1, 0, 8, 8, 0]);
        put(132, &both_orders(little_table.size));
        put(140, &little_table.sector.to_le_bytes());
        put(148, &big_table.sector.to_be_bytes());
        put(ROOT_RECORD, &self.record("\0", Child::Folder(0)));
        put(190, &[b' '; 623]);
        let date: String =
            self.disc.date.to_string().chars().filter(char::is_ascii_digit).collect();
        put(813, format!("{date}00\0{date}00\0{0:016}\0{0:016}\0\x01", 0).as_bytes());
        bytes
    }
}

fn descriptor(kind: u8) -> Vec<u8> {
    let mut bytes = [&[kind], DESCRIPTOR_MARK, &[1]].concat();
    bytes.resize(SECTOR as usize, 0);
    bytes
}

fn both_orders(number: u32) -> Vec<u8> {
    [number.to_le_bytes(), number.to_be_bytes()].concat()
}
