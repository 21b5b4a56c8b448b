//! Entries that are one record or a list of them, in the form that their declarations give.

use vestige_asset::Result;

use super::{Checked, Formed, Reading, Spelled, bytes_lines, field_lines};
use crate::adeline::padded::{Padded, Table};
use crate::adeline::wire::{Fixed, Wire};

/// An entry that is one `T`, a field a line.
pub fn write_record<T: Wire + Formed + Clone>(bytes: &[u8]) -> Result<String> {
    let record = Padded::<T>::read(bytes)?;
    Ok(Spelled::of(&record.value).lines() + &bytes_lines(&record.spare))
}

/// The reverse of [`write_record`].
pub fn read_record<T: Wire + Formed + Default>(text: &str) -> Checked<Vec<u8>> {
    let (mut reading, statements) = Reading::start(text, &[]);
    reading.admit(&statements, &["", "bytes"]);
    let mut value = T::default();
    reading.fill(field_lines(&statements), |form| value.pass("", form));
    let spare = reading.bytes(&statements);
    reading.finish(|| Padded { value, spare }.to_bytes())
}

/// An entry that is a [`Table`] of `T`: a line for each, which starts with `noun` and its number.
pub fn write_table<T: Fixed + Formed + Clone>(noun: &str, bytes: &[u8]) -> Result<String> {
    let table = Table::<T>::read(bytes)?;
    Ok(write_rows(noun, &table.value, &table.spare))
}

/// The reverse of [`write_table`].
pub fn read_table<T: Fixed + Formed + Default>(noun: &'static str, text: &str) -> Checked<Vec<u8>> {
    read_rows(noun, text, |value: Vec<T>, spare| Padded { value, spare }.to_bytes())
}

/// The lines of [`write_table`], for records that are stored in some other way.
pub fn write_rows<T: Formed + Clone>(noun: &str, rows: &[T], spare: &[u8]) -> String {
    let line = |(number, row)| Spelled::of::<T>(row).after(format_args!("{noun} {number}"));
    rows.iter().enumerate().map(line).chain([bytes_lines(spare)]).collect()
}

/// The reverse of [`write_rows`]. `store` is also given what the text has as `bytes`.
pub fn read_rows<T: Formed + Default>(
    noun: &'static str,
    text: &str,
    store: impl FnOnce(Vec<T>, Vec<u8>) -> Result<Vec<u8>>,
) -> Checked<Vec<u8>> {
    let (mut reading, statements) = Reading::start(text, &[]);
    reading.admit(&statements, &[noun, "bytes"]);
    let rows =
        reading.numbered(&statements, (noun, 0), |reading, row, rest| reading.record(row, rest));
    let spare = reading.bytes(&statements);
    reading.finish(|| store(rows, spare))
}
