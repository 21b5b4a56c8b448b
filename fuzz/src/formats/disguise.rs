//! What a fuzzer cannot find by chance, and is given: checksums, and the blank start of a disc.

use vestige_formats::compression::rnc;
use vestige_vfs::floppy::adf;

/// The sectors before a volume's descriptors.
const SYSTEM_AREA: usize = 16 * 2048;

/// The file that an input stands for.
pub(super) fn put_on(format: &str, input: &[u8]) -> Vec<u8> {
    let mut file = input.to_vec();
    match format {
        "rnc" => _ = mend_rnc(&mut file),
        "adf" => file.as_chunks_mut().0.iter_mut().for_each(mend_amiga_block),
        "iso" if input.get(1..6) == Some(b"CD001") => file = [&[0; SYSTEM_AREA], input].concat(),
        _ => {}
    }
    file
}

/// The input that stands for a file.
pub(super) fn take_off<'a>(format: &str, file: &'a [u8]) -> &'a [u8] {
    let is_plain_image = format == "iso" && file.starts_with(&[0; SYSTEM_AREA]);
    if is_plain_image { &file[SYSTEM_AREA..] } else { file }
}

/// The old form has a shorter header, so its file is too short for this to change it.
fn mend_rnc(file: &mut [u8]) -> Option<()> {
    let (header, rest) = file.split_first_chunk_mut::<18>()?;
    let packed_size = u32::from_be_bytes(*header[8..].first_chunk()?);
    let checksum = rnc::checksum(rest.get(..packed_size as usize)?);
    header[14..16].copy_from_slice(&checksum.to_be_bytes());
    Some(())
}

/// Headers, data and lists of blocks have a checksum.
fn mend_amiga_block(block: &mut [u8; 512]) {
    if matches!(block, [0, 0, 0, 2 | 8 | 16, ..]) {
        adf::mend_checksum(block);
    }
}
