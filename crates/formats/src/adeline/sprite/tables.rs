//! What the games know of sprites besides their pixels.

use vestige_asset::{Document, Fields, Result, Source, json, text};

use crate::adeline::plain::{Table, list, plain_struct};

plain_struct! {
    /// Where a sprite is drawn, and the room that it takes up. Record `n` is of sprite `n`.
    Bounds {
        /// In pixels, from the place that its position is projected to.
        screen_offset: [i16; 2],
        /// The least and greatest x, in world units from its position.
        x: [i16; 2],
        /// The least and greatest y.
        y: [i16; 2],
        /// The least and greatest z.
        z: [i16; 2],
    }
}

plain_struct! {
    /// An animation made of consecutive entries of `ANIM3DS.HQR`.
    Sequence {
        /// Ended by 0 if it is shorter.
        name: [u8; 4],
        /// The entry of its first picture.
        first: i16,
        /// The entry of its last picture.
        last: i16,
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
