//! What the games know of sprites besides their pixels.

use vestige_asset::{Document, Fields, Result, Source, json, text};

use crate::adeline::padded::Table;
use crate::adeline::wire::{fixed_records, list};

fixed_records! {
    /// Where a sprite is drawn, and the room that it takes up. Record `n` is of sprite `n`.
    pub struct Bounds {
        /// In pixels, from the place that its position is projected to.
        pub screen_offset: [i16; 2],
        /// The least and greatest x, in world units from its position.
        pub x: [i16; 2],
        /// The least and greatest y.
        pub y: [i16; 2],
        /// The least and greatest z.
        pub z: [i16; 2],
    }

    /// An animation made of consecutive entries of `ANIM3DS.HQR`.
    pub struct Sequence {
        /// Ended by 0 if it is shorter.
        pub name: [u8; 4],
        /// The entry of its first picture.
        pub first: i16,
        /// The entry of its last picture.
        pub last: i16,
    }
}

/// Reads a [`Table`] of [`Bounds`].
pub fn read_boxes(source: &Source) -> Result<Document> {
    let table = Table::<Bounds>::read(&source.all()?)?;
    let summary = json!({ "count": table.value.len() });
    Ok(table.into_document(summary, |boxes| json!({ "boxes": list(boxes) })))
}

/// Reads a [`Table`] of [`Sequence`]s.
pub fn read_index(source: &Source) -> Result<Document> {
    let table = Table::<Sequence>::read(&source.all()?)?;
    let backwards = table.value.iter().position(|one| !(0..=one.last).contains(&one.first));
    let oddity = backwards.map(|number| format!("sequence {number} is not a range of entries"));
    let summary = describe_index(&table.value);
    Ok(table.into_document(summary, |index| describe_index(index)).with_oddities(oddity))
}

fn describe_index(index: &[Sequence]) -> Fields {
    let describe = |Sequence { name, first, last }: &Sequence| {
        let name = text::dos(text::until_nul(name));
        json!({ "name": name, "first": first, "last": last })
    };
    json!({ "sequences": index.iter().map(describe).collect::<Fields>() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_box_gives_both_ends_of_one_axis_before_the_next() {
        let bytes = [-1i16, 2, -3, 4, 5, 6, 7, 8].map(i16::to_le_bytes).concat();
        let bounds = Bounds { screen_offset: [-1, 2], x: [-3, 4], y: [5, 6], z: [7, 8] };
        assert_eq!(Table::<Bounds>::read(&bytes).unwrap().value, [bounds]);
    }

    #[test]
    fn a_sequence_that_runs_backwards_is_reported() {
        let document = read_index(&b"FAN\0\0\0\x05\0LAMP\x09\0\x06\0".to_vec().into()).unwrap();
        assert_eq!(
            document.fields()["sequences"][0],
            json!({"name": "FAN", "first": 0, "last": 5})
        );
        assert_eq!(document.oddities, ["sequence 1 is not a range of entries"]);
    }
}
