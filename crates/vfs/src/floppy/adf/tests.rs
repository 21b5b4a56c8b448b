use vestige_asset::ErrorKind;

use super::*;

const HEADER: u32 = 2;
const DATA: u32 = 8;
const LIST: u32 = 16;
const SLOTS: usize = 72;
const FOLDER_BLOCK: u32 = 10;
const FILE_BLOCK: u32 = 11;
const LIST_BLOCK: u32 = 12;
const FIRST_DATA: u32 = 20;

/// A disk with the one file `S/Story`, which is long enough to need a second list of blocks.
struct Floppy(Vec<u8>);

impl Floppy {
    fn new(root: u32, is_fast: bool) -> Self {
        let mut floppy = Self(vec![0; 2 * root as usize * 512]);
        floppy.0[..4].copy_from_slice(&[b'D', b'O', b'S', is_fast.into()]);
        let (story, lead) = (story(), if is_fast { 0 } else { OLD_DATA_HEADER });
        let mut blocks = Vec::new();
        for (piece, number) in story.chunks(512 - lead).zip(FIRST_DATA..) {
            floppy.block(number)[lead..][..piece.len()].copy_from_slice(piece);
            if !is_fast {
                floppy.set(number, &[(0, DATA), (4, FILE_BLOCK), (12, piece.len() as u32)]);
            }
            blocks.push(number);
        }
        for (part, number) in blocks.chunks(SLOTS).zip([FILE_BLOCK, LIST_BLOCK]) {
            let slots = (24..=308).rev().step_by(4).zip(part.iter().copied());
            floppy.set(number, &slots.chain([(8, part.len() as u32)]).collect::<Vec<_>>());
        }
        floppy.set(LIST_BLOCK, &[(0, LIST), (508, FILE as u32)]);
        floppy.name(FILE_BLOCK, "Story", FILE);
        floppy.set(FILE_BLOCK, &[(324, story.len() as u32), (420, 365), (504, LIST_BLOCK)]);
        floppy.name(FOLDER_BLOCK, "S", FOLDER);
        floppy.set(FOLDER_BLOCK, &[(24, FILE_BLOCK)]);
        floppy.name(root, "Tales", 1);
        floppy.set(root, &[(12, SLOTS as u32), (24, FOLDER_BLOCK)]);
        floppy
    }

    fn block(&mut self, number: u32) -> &mut [u8; 512] {
        &mut self.0.as_chunks_mut().0[number as usize]
    }

    fn name(&mut self, number: u32, name: &str, kind: i32) {
        self.block(number)[432] = name.len() as u8;
        self.block(number)[433..][..name.len()].copy_from_slice(name.as_bytes());
        self.set(number, &[(0, HEADER), (508, kind as u32)]);
    }

    /// Writes words, and mends the block's checksum.
    fn set(&mut self, number: u32, words: &[(usize, u32)]) {
        let block = self.block(number);
        for (offset, word) in words {
            block[*offset..][..4].copy_from_slice(&word.to_be_bytes());
        }
        mend_checksum(block);
    }

    /// What is in `S`.
    fn folder(&self) -> Listing {
        let Asset::Container(top) = read(&self.0.clone().into()).unwrap().asset else { panic!() };
        let top = top.list().unwrap();
        let Content::Folder(folder) = &top.entries[0].content else { panic!() };
        folder.list().unwrap()
    }

    fn contents(&self) -> Result<Vec<u8>> {
        let Content::File(file) = &self.folder().entries[0].content else { panic!() };
        Ok(file.open()?.all()?.into_owned())
    }
}

fn story() -> Vec<u8> {
    (0..40_000_u32).map(|place| (place % 251) as u8).collect()
}

#[test]
fn both_file_systems_are_read_at_both_densities_whatever_the_boot_block() {
    for (root, is_fast) in [(880, false), (880, true), (1760, false), (1760, true)] {
        let mut floppy = Floppy::new(root, is_fast);
        assert!(floppy.contents() == Ok(story()), "{root} {is_fast}");
        floppy.block(0).fill(0);
        assert!(floppy.contents() == Ok(story()), "{root} {is_fast}, with no boot block");
    }
    let entry = &Floppy::new(880, true).folder().entries[0];
    assert_eq!(
        (&*entry.name, entry.modified),
        ("Story", Timestamp::from_civil(1979, [1, 1, 0, 0, 0]))
    );
}

#[test]
fn a_directory_that_loops_still_gives_its_file() {
    let mut floppy = Floppy::new(880, true);
    floppy.set(FILE_BLOCK, &[(496, FILE_BLOCK)]);
    assert_eq!(floppy.folder().faults[0].message(), "the directory loops back to block 11");
    assert!(floppy.contents() == Ok(story()));
}

#[test]
fn the_millionth_entry_is_read_and_the_next_is_not() {
    let disk = Disk { image: Floppy::new(880, true).0.into(), is_fast: Some(true) };
    let mut seen: HashSet<u32> = (1000..).take(limits::ENTRIES.most as usize - 1).collect();
    let [last, next] = [FILE_BLOCK, FOLDER_BLOCK].map(|block| disk.folder(&[block], &mut seen, 0));
    assert_eq!([last.entries.len(), last.faults.len(), next.entries.len()], [1, 0, 0]);
    assert_eq!(next.faults[0].kind(), ErrorKind::OverLimit);
}

#[test]
fn a_wrong_checksum_in_a_data_block_is_damage() {
    let mut floppy = Floppy::new(880, false);
    floppy.block(FIRST_DATA + 1)[100] ^= 1;
    let error = floppy.contents().unwrap_err();
    assert_eq!((error.kind(), error.offset()), (ErrorKind::Damaged, Some(21 * 512)));
}
