//! Does the work that reading a thing puts off, but only so much of it: within the limits, a small
//! file may still hold an hour of music, and the fuzzer must get on.

use std::io;

use tempfile::TempDir;
use vestige_asset::{Asset, Image, Movie, Result, Song, Sound, Source};
use vestige_audio::{Instruments, Player};
use vestige_catalog::{Budget, Thing};
use vestige_convert::{Mode, Options, Target, describe_in_full, extract, png};
use vestige_formats::media::{midi, wav};
use vestige_store::{Existing, Output, Stop};

use crate::Verdict;

const MOST_THINGS: usize = 64;
const MOST_BYTES: u64 = 1 << 17;
const MOST_FRAMES: usize = 40;
const MOST_MOVIE_PIXELS: usize = 1 << 22;
const MOST_ENCODED_PIXELS: usize = 1 << 14;
/// Of a song: a fifth of a second, at a rate that is quick to make.
const PLAYED: (u32, usize) = (22_050, 4410);

/// How it has gone so far.
#[derive(Default)]
pub(crate) struct Exercise {
    things: usize,
    /// Whether the files in a container are read as what they are, and not only as bytes.
    is_deep: bool,
    is_damaged: bool,
    /// Whether some of the work was left undone.
    pub(crate) is_cut_short: bool,
}

impl Exercise {
    /// Keeps to the thing's own format, so that a fuzzer's time does too.
    pub(crate) fn of(thing: &Thing) -> Self {
        Self::default().begin(thing)
    }

    /// Goes on into what it holds.
    pub(crate) fn deep(thing: &Thing) -> Self {
        Self { is_deep: true, ..Self::default() }.begin(thing)
    }

    fn begin(mut self, thing: &Thing) -> Self {
        self.thing(thing, &Budget::default());
        self
    }

    pub(crate) fn verdict(&self) -> Verdict {
        Verdict::sound_if(!self.is_damaged)
    }

    fn attempt<T>(&mut self, result: Result<T>) -> Option<T> {
        self.is_damaged |= result.is_err();
        result.ok()
    }

    /// The first `most` of `all`.
    fn some<'a, T>(&mut self, all: &'a [T], most: usize) -> &'a [T] {
        self.is_cut_short |= all.len() > most;
        &all[..all.len().min(most)]
    }

    fn thing(&mut self, thing: &Thing, budget: &Budget) {
        self.is_damaged |= !thing.faults.is_empty();
        let Some(budget) = self.attempt(budget.admit(thing)) else { return };
        thing.bytes.iter().for_each(|bytes| self.bytes(bytes));
        describe_in_full(thing);
        thing.parts().iter().for_each(|part| self.part(thing, part));
        if thing.is_container() {
            let inside = self.inside(thing, &budget);
            self.attempt(inside);
        }
    }

    fn inside(&mut self, thing: &Thing, budget: &Budget) -> Result<()> {
        let folder = thing.enter()?;
        self.is_damaged |= !folder.faults().is_empty();
        for node in folder.things()? {
            if self.things >= MOST_THINGS {
                self.is_cut_short = true;
                break;
            }
            self.things += 1;
            if self.is_deep || node.size().is_none() {
                self.thing(&budget.examine_inside(thing, &node), budget);
            } else if let Some(bytes) = self.attempt(node.open()) {
                self.bytes(&bytes);
            }
        }
        Ok(())
    }

    fn part(&mut self, thing: &Thing, part: &Asset) {
        match part {
            Asset::Movie(movie) => self.movie(&**movie),
            Asset::Sounds(sounds) => self.sounds(sounds),
            Asset::Songs(songs) => self.some(songs, 2).iter().for_each(|song| self.song(song)),
            Asset::Images(images) => self.some(images, 8).iter().for_each(|one| self.image(one)),
            // What stands alone has nothing to be drawn with, and that is no damage.
            Asset::Drawn(draw) => draw().iter().for_each(|drawn| self.image(&drawn.image)),
            Asset::Model(_) => write_out(thing, Mode::Only(Target::Glb)),
            _ => {}
        }
    }

    fn bytes(&mut self, bytes: &Source) {
        let is_whole = bytes.len() <= MOST_BYTES;
        self.is_cut_short |= !is_whole;
        self.attempt(bytes.clamp(0, MOST_BYTES).copy_to(&mut io::sink()));
        if is_whole {
            self.attempt(bytes.verify());
        }
    }

    fn sounds(&mut self, sounds: &[Sound]) {
        for sound in self.some(sounds, 4) {
            self.bytes(&sound.samples);
            self.attempt(wav::write(sound));
        }
    }

    fn song(&mut self, song: &Song) {
        midi::write(song);
        self.is_cut_short = true;
        let (rate, frames) = PLAYED;
        let player = Player::new(song, &Instruments::default(), rate);
        self.attempt(player.and_then(|mut player| player.fill(&mut vec![[0; 2]; frames])));
    }

    fn image(&mut self, image: &Image) {
        match image.width * image.height {
            0 => {}
            1..=MOST_ENCODED_PIXELS => _ = png(image, None).expect("a picture fits its size"),
            area => self.is_cut_short |= area as u64 > MOST_BYTES,
        }
    }

    fn movie(&mut self, movie: &dyn Movie) {
        let shape = movie.shape();
        let most = MOST_FRAMES.min(1 + MOST_MOVIE_PIXELS / (shape.width * shape.height).max(1));
        self.is_cut_short |= shape.frames > most;
        let mut player = movie.play();
        for _ in 0..most {
            let Some(Some(frame)) = self.attempt(player.next_frame()) else { break };
            self.is_damaged |= frame.fault.is_some();
        }
        if let Some((_, mut player)) = movie.play_from_key(1..=most) {
            self.attempt(player.next_frame());
        }
        self.sounds(&movie.sounds());
        let attachments = movie.attachments();
        self.some(&attachments, 4).iter().for_each(|attachment| self.bytes(&attachment.bytes));
    }
}

/// Converts it into a folder that is thrown away.
pub(crate) fn write_out(thing: &Thing, mode: Mode) {
    let (_folder, output) = scratch();
    _ = extract(thing, mode, &Options::default(), &output, &());
}

/// An output whose folder lasts as long as the first value does.
pub(crate) fn scratch() -> (TempDir, Output) {
    let folder = tempfile::tempdir().expect("there is a folder for temporary files");
    let output = Output::new(folder.path(), Existing::Refuse, Stop::default());
    (folder, output)
}
