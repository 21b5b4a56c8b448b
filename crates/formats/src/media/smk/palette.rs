//! Changes of palette.

use vestige_asset::{Cursor, Error, Palette, Result};

/// Goes through the colours in order: each is kept, taken from elsewhere in the old palette, or new.
pub(super) fn change(palette: &mut Palette, commands: &[u8]) -> Result<()> {
    let (old, mut commands) = (palette.clone(), Cursor::new(commands));
    let mut next = 0;
    while let Some(rest @ [_, ..]) = palette.0.get_mut(next..) {
        let start = commands.position();
        next += match commands.u8()? {
            keep @ 0x80.. => usize::from(keep & 0x7f) + 1,
            copy @ 0x40.. => {
                let count = rest.len().min(usize::from(copy & 0x3f) + 1);
                let colours = old.0[commands.u8()?.into()..].get(..count);
                let past_the_end = || Error::damaged("colours are copied from past the last");
                rest[..count].copy_from_slice(colours.ok_or_else(|| past_the_end().at(start))?);
                count
            }
            red => {
                rest[0] = [red, commands.u8()?, commands.u8()?].map(Palette::widen);
                1
            }
        };
    }
    Ok(())
}
