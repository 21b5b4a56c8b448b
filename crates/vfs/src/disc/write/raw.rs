//! Raw mode 1 sectors, with the error codes of ECMA-130 so that a drive or an emulator accepts them.

use crc::{CRC_32_CD_ROM_EDC, Crc, Table};

use crate::disc::sectors::SYNC;
use crate::disc::{RAW_SECTOR, SECTOR};

static EDC: Crc<u32, Table<16>> = Crc::<u32, Table<16>>::new(&CRC_32_CD_ROM_EDC);
const EDC_AT: usize = 16 + SECTOR as usize;
const P_PARITY_AT: usize = EDC_AT + 12;
const Q_PARITY_AT: usize = P_PARITY_AT + 172;

pub(super) fn mode1_sector(number: u32, data: &[u8; SECTOR as usize]) -> [u8; RAW_SECTOR as usize] {
    let mut sector = [0; _];
    let time = number + 150;
    let bcd =
        [time / 4500, time / 75 % 60, time % 75].map(|field| (field / 10 * 16 + field % 10) as u8);
    sector[..EDC_AT].copy_from_slice(&[&SYNC[..], &bcd, &[1], data].concat());
    let edc = EDC.checksum(&sector[..EDC_AT]);
    sector[EDC_AT..][..4].copy_from_slice(&edc.to_le_bytes());

    // The bytes after the sync are two interleaved matrices, 43 wide. P guards their columns, and
    // Q their diagonals.
    let (covered, p) = sector[SYNC.len()..].split_at_mut(P_PARITY_AT - SYNC.len());
    for column in 0..86 {
        [p[column], p[86 + column]] = parity((0..24).map(|row| covered[86 * row + column]));
    }
    let (covered, q) = sector[SYNC.len()..].split_at_mut(Q_PARITY_AT - SYNC.len());
    for diagonal in 0..52 {
        let start = diagonal / 2 * 86 + diagonal % 2;
        [q[diagonal], q[52 + diagonal]] =
            parity((0..43).map(|step| covered[(start + 88 * step) % covered.len()]));
    }
    sector
}

/// Multiplies by x in the field of x^8 + x^4 + x^3 + x^2 + 1.
const fn double(value: u8) -> u8 {
    (value << 1) ^ ((value >> 7) * 0x1d)
}

/// The two Reed-Solomon bytes that bring both the plain and the weighted sum to zero.
fn parity(bytes: impl Iterator<Item = u8>) -> [u8; 2] {
    const DIVIDED_BY_X_PLUS_1: [u8; 256] = {
        let (mut table, mut value) = ([0; 256], 0);
        while value < 256 {
            table[(double(value as u8) ^ value as u8) as usize] = value as u8;
            value += 1;
        }
        table
    };
    let (plain, weighted) =
        bytes.fold((0, 0), |(plain, weighted), byte| (plain ^ byte, double(weighted ^ byte)));
    let first = DIVIDED_BY_X_PLUS_1[usize::from(double(weighted) ^ plain)];
    [first, first ^ plain]
}

#[cfg(test)]
mod tests {
    use sha2::{Digest, Sha256};

    use super::*;

    #[test]
    fn a_blank_sector_equals_that_of_libcdios_sample_disc() {
        assert_eq!(
            format!("{:x}", Sha256::digest(mode1_sector(15, &[0; _])))[..16],
            *"f14a3a57f11dca19"
        );
    }
}
