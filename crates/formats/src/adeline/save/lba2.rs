//! LBA2's saves: a screenshot, and the whole state of the scene.

mod actor;
mod envelope;
mod state;
#[cfg(test)]
mod tests;
mod transient;
mod view;
mod width;

pub use actor::{Actor, Figure, FrameMark, Turn};
pub use envelope::{Header, open};
pub use state::{Buggy, Dart, Item, Play, Progress, State};
pub use transient::{Dot, Extra, Flow, Overlay};
use vestige_asset::text::hex;
use vestige_asset::{
    Asset, Document, Error, Fields, Image, Likeness, Result, Sample, Source, json,
};
pub use view::{Camera, Cinema};
pub use width::{Alignment, Pointer};

use crate::adeline::oddity::left_over;
use crate::adeline::text::CodePage;
use crate::adeline::wire::{self, Reader, Value, Writer};

/// What the game writes. Earlier versions have shorter records.
pub const VERSION: u8 = 36;
/// Of the screenshot.
pub const WIDTH: usize = 160;
/// Of the screenshot.
pub const HEIGHT: usize = 120;
const SCREENSHOT: usize = WIDTH * HEIGHT;
/// Where the count of actors is in a payload.
const ACTOR_COUNT: usize = SCREENSHOT + 1478;
const MOST_ACTORS: usize = 100;

/// The last moment on safe ground, to which a clover brings the hero back.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Checkpoint {
    /// The scene that it is in.
    pub scene: i32,
    /// A stored [`State`], or nothing if there has been no such moment.
    pub bytes: Vec<u8>,
}

impl Checkpoint {
    /// Of a state in `scene`, with the original's narrow records.
    pub fn new(scene: i32, state: &State) -> Result<Self> {
        let mut writer = Writer::default();
        writer.put(state)?;
        Ok(Self { scene, bytes: writer.bytes })
    }
}

/// A saved game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Save {
    /// Its name and scene.
    pub header: Header,
    /// 160 by 120 indices into the game's main palette.
    pub screenshot: Vec<u8>,
    /// Whether a 64-bit port wrote it, with longer records under the same version.
    pub is_wide: bool,
    /// The game itself.
    pub state: State,
    /// Whether the hero is on safe ground, and whether he was a tick ago.
    pub on_safe_ground: [u32; 2],
    /// Present exactly when he is not on safe ground.
    pub checkpoint: Option<Checkpoint>,
    /// Whatever follows.
    pub trailing: Vec<u8>,
}

impl Save {
    /// Reads a whole file. Offsets in errors about the state count in the unpacked payload.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let (header, payload) = open(bytes)?;
        Self::from_payload(&header, &payload)
    }

    /// The file's bytes. Packed ones may differ from the game's, and unpack to the same.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        if self.screenshot.len() != SCREENSHOT {
            return Err(wire::unwritable("a save's screenshot is 160 by 120 pixels"));
        }
        if self.checkpoint.is_some() != (self.on_safe_ground[0] == 0) {
            return Err(wire::unwritable("a save has a checkpoint only on unsafe ground"));
        }
        let mut writer = Writer { bytes: self.screenshot.clone(), is_wide: self.is_wide };
        writer.put(&self.state)?;
        writer.put(&self.on_safe_ground)?;
        if let Some(checkpoint) = &self.checkpoint {
            writer.put(&checkpoint.scene)?;
            writer.counted::<u32, _>(&checkpoint.bytes)?;
        }
        writer.list(&self.trailing)?;
        envelope::seal(&self.header, &writer.bytes)
    }

    /// The state in the checkpoint, if there is one and it is whole.
    pub fn checkpoint_state(&self) -> Option<State> {
        let bytes = &self.checkpoint.as_ref()?.bytes;
        let mut reader = Reader { is_wide: self.is_wide, ..Reader::at(bytes, 0) };
        reader.get().ok().filter(|_| reader.cursor.is_done())
    }

    /// Nothing says how wide the records are, and a damaged state can pass for a wide one. So
    /// wide ones are believed only where they alone account for every byte.
    fn from_payload(header: &Header, payload: &[u8]) -> Result<Self> {
        if header.version != VERSION {
            let message = format!("the state is of version {}, not {VERSION}", header.version);
            return Err(Error::unsupported(message).at(0));
        }
        let is_exact = |save: &Result<Self>| save.as_ref().is_ok_and(|s| s.trailing.is_empty());
        let narrow = Self::with_width(header, payload, false);
        let wide = (!is_exact(&narrow)).then(|| Self::with_width(header, payload, true));
        wide.filter(is_exact).unwrap_or(narrow).map_err(|error| error.within("in the payload"))
    }

    fn with_width(header: &Header, payload: &[u8], is_wide: bool) -> Result<Self> {
        let mut reader = Reader { is_wide, ..Reader::at(payload, 0) };
        let screenshot = reader.cursor.take(SCREENSHOT)?.to_vec();
        let (state, on_safe_ground): (State, [u32; 2]) = (reader.get()?, reader.get()?);
        // Each patch is at least a byte. The wrong width often fails only here.
        if state.actors.len() > MOST_ACTORS || state.patch_count as usize > state.patches.len() {
            return Err(Error::damaged("the actors or patches are miscounted").at(ACTOR_COUNT));
        }
        let checkpoint = match on_safe_ground {
            [0, _] => Some(Checkpoint { scene: reader.get()?, bytes: reader.counted::<u32, _>()? }),
            _ => None,
        };
        let (header, trailing) = (header.clone(), reader.cursor.rest().to_vec());
        Ok(Self { header, screenshot, is_wide, state, on_safe_ground, checkpoint, trailing })
    }

    fn json(&self) -> Fields {
        let checkpoint = |Checkpoint { scene, bytes }: &Checkpoint| match self.checkpoint_state() {
            Some(state) => json!({ "scene": scene, "state": state.json() }),
            None => json!({ "scene": scene, "bytes": hex(bytes) }),
        };
        json!({
            "state": self.state.json(),
            "on_safe_ground": self.on_safe_ground,
            "checkpoint": self.checkpoint.as_ref().map(checkpoint),
            "trailing": hex(&self.trailing),
        })
    }
}

/// The header must be the game's, and the payload large enough for a state.
pub fn probe(sample: &Sample) -> Likeness {
    let mut reader = Reader::at(sample.head, 0);
    let Ok(header @ Header { version: 1..=VERSION, scene: 0..=255, .. }) =
        Header::read(&mut reader)
    else {
        return Likeness::No;
    };
    let fits = header.version == VERSION
        && super::is_name(&header.name)
        && if header.is_packed {
            reader.get::<u32>().is_ok_and(|size| (ACTOR_COUNT..1 << 20).contains(&(size as usize)))
        } else {
            let count = sample.source.array((reader.cursor.position() + ACTOR_COUNT) as u64);
            count.is_ok_and(|count| (1..=MOST_ACTORS as u32).contains(&u32::from_le_bytes(count)))
        };
    if fits { Likeness::Likely } else { Likeness::Possible }
}

/// Gives the screenshot and the whole state. A damaged state costs only itself.
pub fn read(source: &Source, code_page: &CodePage) -> Result<Document> {
    let (header, payload) = open(&source.all()?)?;
    let screenshot = Reader::at(&payload, 0).cursor.take(SCREENSHOT)?.to_vec();
    let picture = Asset::Images(vec![Image::indexed(WIDTH, HEIGHT, screenshot, None)]);
    let mut fields = json!({
        "version": header.version,
        "compressed": header.is_packed,
        "scene": header.scene,
        "name": code_page.decode(&header.name),
    });
    let save = match Save::from_payload(&header, &payload) {
        Ok(save) => save,
        Err(fault) => return Ok(Document::with_fields(picture, fields).with_faults([fault])),
    };
    for (key, value) in summary(&save.state) {
        fields[key] = value;
    }
    fields["wide_records"] = save.is_wide.into();
    let is_garbled = save.checkpoint.as_ref().is_some_and(|last| !last.bytes.is_empty())
        && save.checkpoint_state().is_none();
    let garbled = is_garbled.then(|| "the checkpoint does not hold a whole state".to_owned());
    let oddities = left_over(save.trailing.len()).into_iter().chain(garbled);
    let asset = Asset::Several(vec![picture, Asset::data(move || save.json())]);
    Ok(Document::with_fields(asset, fields).with_oddities(oddities))
}

fn summary(state: &State) -> [(&'static str, Fields); 16] {
    let progress = &state.progress;
    [
        ("behaviour", progress.behaviour.into()),
        ("money", progress.money.into()),
        ("zlitos", progress.zlitos.into()),
        ("magic_level", progress.magic_level.into()),
        ("magic_points", progress.magic_points.into()),
        ("keys", progress.keys.into()),
        ("clover_boxes", progress.clover_boxes.into()),
        ("weapon", progress.weapon.into()),
        ("x", progress.start[0].into()),
        ("y", progress.start[1].into()),
        ("z", progress.start[2].into()),
        ("objects", state.actors.len().into()),
        ("patches", state.patch_count.into()),
        ("extras", state.extras.len().into()),
        ("zones", state.zones.len().into()),
        ("flows", state.flows.len().into()),
    ]
}
