//! Images of floppy disks.

pub mod adf;
pub mod fat;
pub mod msa;

use vestige_asset::Error;

const SECTOR: u64 = 512;

fn no_file_system() -> Error {
    Error::unsupported(
        "the disk has no file system, as is usual for a game that loads its own tracks",
    )
    .advise("Run it in an emulator, or use a version that was installed to a hard disk")
}
