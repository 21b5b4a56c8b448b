//! LBA1's saves, which hold the hero's progress and how he entered the scene.

use vestige_asset::text::hex;
use vestige_asset::{Asset, Document, Likeness, Result, Sample, Source, json};

use crate::adeline::oddity::left_over;
use crate::adeline::text::CodePage;
use crate::adeline::wire::{Reader, Value, Writer, records};

/// What the game writes.
pub const VERSION: u8 = 3;

records! {
    /// The hero's progress.
    pub struct State {
        /// The variables of scripts: 255 of them, the inventory first.
        pub flags: Vec<u8> as u8,
        /// The scene that he has entered.
        pub scene: u8,
        /// How far the story has come.
        pub chapter: u8,
        /// 0 normal, 1 athletic, 2 aggressive, 3 discreet, 4 flying.
        pub behaviour: u8,
        /// Out of 50.
        pub life: u8,
        /// In kashes.
        pub money: u16,
        /// 0 to 4.
        pub magic_level: u8,
        /// Up to 20 a level.
        pub magic_points: u8,
        /// Room for clovers.
        pub clover_boxes: u8,
        /// Where he entered the scene.
        pub position: [i16; 3],
        /// His heading, of 1,024 a turn.
        pub beta: i16,
        /// What he wears.
        pub body: u8,
        /// The marks of the holomap's 150 places.
        pub holomap: Vec<u8> as u8,
        /// For vehicles.
        pub fuel: u8,
        /// Which of the 28 items have been used.
        pub used_items: Vec<u8> as u8,
        /// Lives to spare.
        pub clovers: u8,
        /// 0 the ball, 1 the sabre.
        pub weapon: u8,
    }
}

/// A saved game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Save {
    /// See [`VERSION`].
    pub version: u8,
    /// The player's name, in the game's code page.
    pub name: Vec<u8>,
    /// The hero's progress.
    pub state: State,
    /// The game writes the weapon as a word, and some other engines as a byte.
    pub weapon_high_byte: Option<u8>,
    /// Whatever follows.
    pub trailing: Vec<u8>,
}

impl Save {
    /// Reads a whole file.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let mut reader = Reader::at(bytes, 0);
        Ok(Self {
            version: reader.get()?,
            name: reader.string()?,
            state: reader.get()?,
            weapon_high_byte: reader.get().ok(),
            trailing: reader.cursor.rest().to_vec(),
        })
    }

    /// The file's bytes.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut writer = Writer::default();
        writer.put(&self.version)?;
        writer.string(&self.name)?;
        writer.put(&self.state)?;
        writer.list(self.weapon_high_byte.as_slice())?;
        writer.list(&self.trailing)?;
        Ok(writer.bytes)
    }
}

/// The three lists must have the lengths that the game gives them.
pub fn probe(sample: &Sample) -> Likeness {
    let is_sure = || {
        Save::read(sample.head).is_ok_and(|Save { name, state, .. }| {
            let lengths = [&state.flags, &state.holomap, &state.used_items].map(Vec::len);
            super::is_name(&name) && lengths == [255, 150, 28]
        })
    };
    match sample.head.first() {
        Some(&VERSION) if is_sure() => Likeness::Likely,
        Some(&VERSION) => Likeness::Possible,
        _ => Likeness::No,
    }
}

/// Gives the whole state.
pub fn read(source: &Source, code_page: &CodePage) -> Result<Document> {
    let Save { version, name, state, weapon_high_byte, trailing } = Save::read(&source.all()?)?;
    let [x, y, z] = state.position;
    let fields = json!({
        "version": version,
        "name": code_page.decode(&name),
        "scene": state.scene,
        "chapter": state.chapter,
        "behaviour": state.behaviour,
        "life": state.life,
        "money": state.money,
        "magic_level": state.magic_level,
        "magic_points": state.magic_points,
        "clover_boxes": state.clover_boxes,
        "clovers": state.clovers,
        "fuel": state.fuel,
        "weapon": state.weapon,
        "x": x,
        "y": y,
        "z": z,
        "beta": state.beta,
        "body": state.body,
        "flags_set": state.flags.iter().filter(|&&flag| flag != 0).count(),
    });
    let oddity = left_over(trailing.len());
    let whole = move || {
        json!({
            "state": state.json(),
            "weapon_high_byte": weapon_high_byte,
            "trailing": hex(&trailing),
        })
    };
    Ok(Document::with_fields(Asset::data(whole), fields).with_oddities(oddity))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::mutate;

    #[test]
    fn the_weapon_may_be_a_byte_or_a_word() {
        let hero = [4, 3, 1, 31, 8, 1, 1, 9, 2, 1, 0, 2, 0, 3, 0, 65, 0, 1, 150];
        let start = [&b"\x03Zo\x82\0\xff"[..], &[1; 255], &hero, &[0; 150], &[7, 28], &[0; 28]];
        for end in [&[2, 1][..], &[2, 1, 0]] {
            let bytes = [&start.concat(), end].concat();
            let source = Source::from(bytes.clone());
            assert_eq!(probe(&Sample { head: &bytes, source: &source }), Likeness::Likely);
            let save = Save::read(&bytes).unwrap();
            assert_eq!((save.state.money, save.state.fuel, save.state.weapon), (264, 7, 1));
            assert_eq!(save.to_bytes().unwrap(), bytes);
            let read = |source: &Source| read(source, &CodePage::default());
            assert_eq!(read(&source).unwrap().fields()["name"], "Zoé");
            mutate(&bytes, read);
        }
    }
}
