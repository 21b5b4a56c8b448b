//! Finds the copies that can be played.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use vestige_asset::{Error, ErrorKind, Result};
use vestige_catalog::{Game, GameCopy, Install, Machine, Thing, find_games};
use vestige_convert::{Orchestra, sources};
use vestige_demo::{PREFIX, STORIES, Story};
use vestige_engine::{GameFiles, GameProfile, lba1, lba2};

use crate::arguments::Play;
use crate::commands::games::edition_name;
use crate::console::{Console, counted};
use crate::input::{folder_at, node_at};

/// The games that the engine plays.
const PLAYED: [Game; 2] = [Game::Lba1, Game::Lba2];

/// One copy of a game that the engine plays.
pub(in crate::commands) struct Playable {
    /// Its edition, and where it is.
    #[cfg_attr(not(feature = "desktop"), expect(dead_code))]
    pub(super) title: String,
    /// What was searched.
    pub(super) found_in: PathBuf,
    install: Install,
    pub(super) files: GameFiles,
}

impl Playable {
    pub(in crate::commands) fn of(copy: &GameCopy, found_in: &Path) -> Option<Self> {
        let install = copy.installs.first().filter(|_| PLAYED.contains(&copy.game))?.clone();
        let mut place = found_in.components().chain(Path::new(&copy.path).components());
        let last = place.rfind(|step| step.as_os_str() != ".");
        let name = last.map_or(".".into(), |step| step.as_os_str().to_string_lossy());
        let title = format!("{}: {} ({name})", copy.game.id().to_uppercase(), edition_name(copy));
        let files = GameFiles::new(install.folder().clone());
        Some(Self { title, found_in: found_in.to_owned(), files, install })
    }

    pub(super) fn built_in(story: &Story) -> Result<Self> {
        let survey = find_games(&Thing::examine(&story.node()?, None));
        let copy = survey.copies.first().and_then(|copy| Self::of(copy, Path::new(PREFIX)));
        let title = format!("{}: {} (built in)", story.game.to_uppercase(), story.title);
        Ok(Self { title, ..copy.ok_or_else(|| none_found(Some(story.game)))? })
    }

    pub(super) fn game(&self) -> Game {
        self.install.game()
    }

    /// The same with the mods of `play` over it.
    pub(super) fn modded(self, play: &Play, console: &mut Console) -> Result<Self> {
        let mods: Vec<_> = play.mods.iter().map(|path| folder_at(path)).collect::<Result<_>>()?;
        match sources::with_mods(self.game(), self.files.folder(), &mods) {
            Ok(sources::Modded { folder, notes }) => {
                console.notes(&notes);
                Ok(Self { files: GameFiles::new(folder), ..self })
            }
            Err(sources::Failure(remarks)) => {
                console.remarks(&remarks);
                let errors = counted(remarks.mistakes.len(), "error");
                Err(Error::mistake(format!("the game was not started, for {errors} in its mods")))
            }
        }
    }

    pub(super) fn profile(&self, orchestra: &Rc<Orchestra>) -> Rc<dyn GameProfile> {
        let (orchestra, install) = (orchestra.clone(), Some(self.install.clone()));
        let soundfont = Box::new(move || orchestra.soundfont().map(|(instruments, _)| instruments));
        match self.game() {
            Game::Lba2 => Rc::new(lba2::profile(self.files.clone(), install)),
            _ => Rc::new(lba1::profile(self.files.clone(), install, soundfont)),
        }
    }

    /// Plays each scene for `ticks` ticks. Gives how many there are, and the faults met.
    pub(in crate::commands) fn rehearse(&self, ticks: u32) -> Result<(usize, Vec<Error>)> {
        let rehearse = if self.game() == Game::Lba2 { lba2::rehearse } else { lba1::rehearse };
        rehearse(&self.files, ticks)
    }
}

/// Which copies are looked for. The built-in ones take a moment to make, so no more are made.
#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    pub(super) game: Option<&'a str>,
    pub(super) most: usize,
}

impl Search<'_> {
    fn admits(self, game: &str) -> bool {
        self.game.is_none_or(|id| id == game)
    }

    fn built_in(self) -> Result<Vec<Playable>> {
        let stories = STORIES.iter().filter(|story| self.admits(story.game));
        stories.take(self.most).map(Playable::built_in).collect()
    }
}

/// The copies at `path`: at least one.
pub(super) fn at(path: &Path, search: Search) -> Result<Vec<Playable>> {
    if path == Path::new(PREFIX) && STORIES.iter().any(|story| search.admits(story.game)) {
        return search.built_in();
    }
    let thing = Thing::examine(&node_at(path)?, None);
    let survey = find_games(&thing);
    let mut copies: Vec<_> =
        survey.copies.iter().filter_map(|copy| Playable::of(copy, path)).collect();
    copies.retain(|copy| search.admits(copy.game().id()));
    copies.truncate(search.most);
    if !copies.is_empty() {
        return Ok(copies);
    }
    let mut games = survey.copies.iter().map(|copy| copy.game);
    let error = match games.find(|found| search.admits(found.id())) {
        Some(found) => Error::unsupported(format!("vestige does not play {}", found.name()))
            .advise("`vestige extract` gives everything in it"),
        None => thing.faults.first().cloned().unwrap_or_else(|| none_found(search.game)),
    };
    Err(error.in_path(path.display()))
}

/// The copies in `known` places and where the stores install them, and then the built-in ones.
pub(super) fn everywhere(known: &[PathBuf], search: Search) -> Vec<Playable> {
    let installs = Machine::this().installs();
    let is_known = |folder: &PathBuf| known.iter().any(|path| path == folder);
    let installed = installs.iter().filter(|(folder, _)| !is_known(folder));
    let mut copies: Vec<_> = known.iter().flat_map(|path| at(path, search)).flatten().collect();
    copies.extend(installed.filter_map(|(folder, copy)| Playable::of(copy, folder)));
    copies.retain(|copy| search.admits(copy.game().id()));
    copies.truncate(search.most);
    let rest = Search { most: search.most - copies.len(), ..search };
    copies.extend(rest.built_in().unwrap_or_default());
    copies
}

pub(super) fn none_found(game: Option<&str>) -> Error {
    let game = Game::ALL.into_iter().find(|one| Some(one.id()) == game);
    let name = game.map_or("game that can be played", Game::name);
    Error::new(ErrorKind::NotFound, format!("there is no {name} here"))
        .advise("Name a game's folder or its disc image; `vestige info` tells what a path holds")
}
