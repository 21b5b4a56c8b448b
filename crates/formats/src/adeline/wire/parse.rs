//! From the JSON that [`Value::json`](super::Value::json) gives, and people edit, back to values.

use vestige_asset::{Error, Fields, Result};

/// Can be read from JSON.
pub trait Parse: Sized {
    /// The error is a [mistake](Error::mistake) that says which part is wrong.
    fn parse(fields: &Fields) -> Result<Self>;
}

/// The value of one key of an object.
pub fn field<T: Parse>(fields: &Fields, key: &str) -> Result<T> {
    T::parse(&fields[key]).map_err(|error| error.within(key))
}

/// The same for bytes that are written in hexadecimal.
pub fn hex_field(fields: &Fields, key: &str) -> Result<Vec<u8>> {
    let byte = |pair: &[u8]| u8::from_str_radix(str::from_utf8(pair).ok()?, 16).ok();
    let bytes = fields[key].as_str().and_then(|text| text.as_bytes().chunks(2).map(byte).collect());
    bytes.ok_or_else(|| expected("hexadecimal digits", &fields[key]).within(key))
}

fn expected(wanted: &str, found: &Fields) -> Error {
    Error::mistake(match found {
        Fields::Null => format!("expected {wanted}"),
        Fields::Array(items) => format!("expected {wanted}, not a list of {}", items.len()),
        Fields::Object(_) => format!("expected {wanted}, not an object"),
        other => format!("expected {wanted}, not {other}"),
    })
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Parse for $type {
            fn parse(fields: &Fields) -> Result<Self> {
                fields.as_i64().and_then(|number| number.try_into().ok()).ok_or_else(|| {
                    expected(&format!("a whole number from {} to {}", Self::MIN, Self::MAX), fields)
                })
            }
        }
    )*};
}
integers!(u8 i8 u16 i16 u32 i32);

impl<T: Parse> Parse for Vec<T> {
    fn parse(fields: &Fields) -> Result<Self> {
        let items = fields.as_array().ok_or_else(|| expected("a list", fields))?.iter().zip(1..);
        items.map(|(item, n)| T::parse(item).map_err(|e| e.within(format!("value {n}")))).collect()
    }
}

impl<T: Parse, const N: usize> Parse for [T; N] {
    fn parse(fields: &Fields) -> Result<Self> {
        let wrong = || expected(&format!("{N} values"), fields);
        fields.as_array().ok_or_else(wrong)?;
        Vec::parse(fields)?.try_into().map_err(|_| wrong())
    }
}

#[cfg(test)]
mod tests {
    use vestige_asset::json;

    use super::*;
    use crate::adeline::animation::Pose;
    use crate::adeline::wire::Value;

    #[test]
    fn a_record_comes_back_and_a_mistake_says_where_it_is() {
        let pose = Pose { kind: 1, values: [-2, 3, 4] };
        assert_eq!(Pose::parse(&pose.json()).unwrap(), pose);
        let message = |fields| Pose::parse(&fields).unwrap_err().message().to_owned();
        assert_eq!(message(json!([])), "kind: expected a whole number from 0 to 65535");
        assert_eq!(
            message(json!({ "kind": 0, "values": [1] })),
            "values: expected 3 values, not a list of 1"
        );
        assert!(
            message(json!({ "kind": 0, "values": [1, 40000, 3] })).starts_with("values: value 2: ")
        );
        assert_eq!(hex_field(&json!({ "rest": "0aff" }), "rest").unwrap(), [10, 255]);
    }
}
