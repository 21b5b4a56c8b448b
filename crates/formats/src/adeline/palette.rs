//! Palettes: the bare one of both games, and LBA2's with its tables for light, fog and glass.

use std::sync::Arc;

use vestige_asset::{
    Asset, Cursor, Document, Error, Likeness, Palette, Result, Sample, Source, json, limits,
};

use super::oddity::wrong_count;
use super::wire::{Fixed, Reader, Value, Wire, Writer, fixed_records, list};

const SIZE: usize = 768;

/// Any 768 bytes could be a palette.
pub fn probe(sample: &Sample) -> Likeness {
    Likeness::Possible.when(sample.source.len() == SIZE as u64)
}

/// Reads 256 colours of 0 to 255 a channel. [`Palette::as_bytes`] writes them.
pub fn from_bytes(bytes: &[u8]) -> Result<Palette> {
    if bytes.len() != SIZE {
        let message = format!("a palette has {SIZE} bytes, not {}", bytes.len());
        return Err(Error::damaged(message).at(bytes.len().min(SIZE)));
    }
    let mut palette = Palette::BLACK;
    palette.load(bytes);
    Ok(palette)
}

/// Reads a bare palette.
pub fn read(source: &Source) -> Result<Document> {
    let palette = Arc::new(from_bytes(&source.all()?)?);
    Ok(Document::with_fields(Asset::Palette(palette), json!({ "colours": 256 })))
}

/// For each colour, the colour that replaces it.
pub type Remap = [u8; 256];

fixed_records! {
    /// How a [`Shaded`] palette's tables were made. The game reads two of these numbers.
    pub struct Settings {
        /// The brightness of the darkest shade.
        pub darkest_percent: i32,
        /// The shade, of 16, that leaves a colour as it is. Read by the game.
        pub normal_shade: i32,
        /// The brightness of the lightest shade.
        pub lightest_percent: i32,
        /// The colour that distant things fade to. Read by the game.
        pub fog_colour: i32,
        /// Where the range of transparency starts.
        pub blend_start_percent: i32,
        /// Where it ends.
        pub blend_end_percent: i32,
    }

    /// Where the parts of a [`Shaded`] palette start.
    pub struct Layout {
        /// Not read by the game.
        pub version: u32,
        /// The 256 colours.
        pub colours: u32,
        /// See [`Shaded::shades`].
        pub shades: u32,
        /// See [`Shaded::fog`].
        pub fog: u32,
        /// See [`Shaded::blend`].
        pub blend: u32,
    }
}

/// An LBA2 island's palette, with the tables that the polygon fillers look colours up in.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Shaded {
    /// The numbers behind the tables.
    pub settings: Settings,
    layout: Layout,
    /// Everything after the header.
    body: Vec<u8>,
}

impl Shaded {
    const HEADER: usize = Layout::SIZE + Settings::SIZE;

    /// A palette with the two tables that the game uses.
    pub fn new(
        settings: Settings,
        colours: &Palette,
        fog: &[Remap; 256],
        blend: &[Remap; 256],
    ) -> Self {
        let (start, tables) = (Self::HEADER as u32, (Self::HEADER + SIZE) as u32);
        let layout = Layout {
            version: 0,
            colours: start,
            shades: tables,
            fog: tables,
            blend: tables + size_of_val(fog) as u32,
        };
        let body = [colours.as_bytes(), fog.as_flattened(), blend.as_flattened()].concat();
        Self { settings, layout, body }
    }

    /// Fails unless the colours are there. A table that is cut short has fewer rows.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        limits::VALUES.check(bytes.len())?;
        let mut reader = Reader::at(bytes, 0);
        let (layout, settings) = (Layout::get(&mut reader)?, Settings::get(&mut reader)?);
        if (layout.colours as usize) < Self::HEADER {
            return Err(Error::damaged("the colours start inside the header").at(4));
        }
        Cursor::at(bytes, layout.colours as usize).skip(SIZE)?;
        Ok(Self { settings, layout, body: reader.cursor.rest().to_vec() })
    }

    /// The entry's bytes.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut writer = Writer::default();
        writer.put(&self.layout)?;
        writer.put(&self.settings)?;
        writer.bytes.extend(&self.body);
        Ok(writer.bytes)
    }

    /// The colours.
    pub fn colours(&self) -> Palette {
        let mut palette = Palette::BLACK;
        palette.load(self.tail(self.layout.colours));
        palette
    }

    /// Replaces the colours, and leaves the tables as they are.
    pub fn set_colours(&mut self, colours: &Palette) {
        let start = self.layout.colours as usize - Self::HEADER;
        self.body[start..][..SIZE].copy_from_slice(colours.as_bytes());
    }

    /// Shades without fog, which the game does not use. There may be none.
    pub fn shades(&self) -> &[Remap] {
        if self.layout.shades == self.layout.fog { &[] } else { self.table(self.layout.shades) }
    }

    /// Row `16 * depth + shade`, for 16 depths of fog.
    pub fn fog(&self) -> &[Remap] {
        self.table(self.layout.fog)
    }

    /// The mixture of any two colours.
    pub fn blend(&self) -> &[Remap] {
        self.table(self.layout.blend)
    }

    fn tail(&self, offset: u32) -> &[u8] {
        let start = (offset as usize).checked_sub(Self::HEADER);
        start.and_then(|start| self.body.get(start..)).unwrap_or_default()
    }

    /// No size is stored, so a table ends where the next part starts.
    fn table(&self, offset: u32) -> &[Remap] {
        let Layout { colours, shades, fog, blend, .. } = self.layout;
        let next = [colours, shades, fog, blend].into_iter().filter(|&other| other > offset).min();
        let rows = self.tail(offset).as_chunks().0;
        &rows[..next.map_or(rows.len(), |next| rows.len().min((next - offset) as usize / 256))]
    }
}

/// Reads a [`Shaded`] palette.
pub fn read_shaded(source: &Source) -> Result<Document> {
    let shaded = Shaded::read(&source.all()?)?;
    let mut summary = shaded.settings.json();
    summary["version"] = shaded.layout.version.into();
    let oddities = [
        wrong_count("rows of fog", shaded.fog().len(), 256),
        wrong_count("rows of mixtures", shaded.blend().len(), 256),
    ];
    let colours = Asset::Palette(Arc::new(shaded.colours()));
    let tables = Asset::data(move || {
        json!({
            "rgb": shaded.colours().0.json(),
            "shades": list(shaded.shades()),
            "fog": list(shaded.fog()),
            "blend": list(shaded.blend()),
        })
    });
    let document = Document::with_fields(Asset::Several(vec![colours, tables]), summary);
    Ok(document.with_oddities(oddities.into_iter().flatten()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bare_palette_is_exactly_768_bytes() {
        assert_eq!(from_bytes(Palette::grey().as_bytes()), Ok(Palette::grey()));
        assert!(from_bytes(&[0; 767]).is_err() && from_bytes(&[0; 769]).is_err());
    }

    #[test]
    fn tables_end_where_the_next_part_starts() {
        let header: [u32; 11] = [0, 44, 812, 1068, 1580, 0, 12, 100, 61, 0, 100];
        let mut bytes: Vec<u8> = header.into_iter().flat_map(u32::to_le_bytes).collect();
        bytes.extend([vec![9; 768], vec![1; 256], vec![2; 512], vec![3; 256]].concat());
        let shaded = Shaded::read(&bytes).unwrap();
        assert_eq!((shaded.settings.normal_shade, shaded.settings.fog_colour), (12, 61));
        assert_eq!(shaded.colours(), Palette([[9; 3]; 256]));
        assert_eq!(shaded.shades(), [[1; 256]]);
        assert_eq!(shaded.fog(), [[2; 256]; 2]);
        assert_eq!(shaded.blend(), [[3; 256]]);
        assert_eq!(shaded.to_bytes().unwrap(), bytes);
        assert_eq!(read_shaded(&bytes.into()).unwrap().oddities.len(), 2);
    }

    #[test]
    fn a_new_palette_reads_back() {
        let (fog, blend) = ([[4; 256]; 256], [[5; 256]; 256]);
        let bytes =
            Shaded::new(Settings::default(), &Palette::grey(), &fog, &blend).to_bytes().unwrap();
        let shaded = Shaded::read(&bytes).unwrap();
        assert!(shaded.shades().is_empty() && shaded.fog() == fog && shaded.blend() == blend);
        assert_eq!(shaded.colours(), Palette::grey());
    }
}
