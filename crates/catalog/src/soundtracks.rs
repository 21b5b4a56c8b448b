//! Which of a movie's sound tracks are heard together.

use vestige_asset::{Movie, Sound};
use vestige_formats::adeline::text::LANGUAGES;

use crate::{Game, Thing, nearby};

/// LBA2's movies have their music on track 0. For each language, the track of its voices.
const LBA2_VOICES: [usize; 3] = [3, 1, 2];

/// One way of hearing a movie.
#[derive(Clone)]
pub struct Soundtrack {
    /// A language, or else the number of a track.
    pub name: String,
    /// All start with the first frame.
    pub sounds: Vec<Sound>,
}

impl Thing {
    /// The ways of hearing `movie`, which it holds. The usual one is first.
    pub fn soundtracks(&self, movie: &dyn Movie) -> Vec<Soundtrack> {
        let numbered: Vec<(usize, Sound)> =
            movie.track_numbers().into_iter().zip(movie.sounds()).collect();
        let of = |name: String, wanted: &dyn Fn(usize) -> bool| {
            let chosen = numbered.iter().filter(|(number, _)| wanted(*number));
            Soundtrack { name, sounds: chosen.map(|(_, sound)| sound.clone()).collect() }
        };
        let has = |track: &usize| numbered.iter().any(|(number, _)| number == track);
        let spoken = LANGUAGES.into_iter().zip(LBA2_VOICES).filter(|(_, track)| has(track));
        let mut all: Vec<Soundtrack> = spoken
            .filter(|_| self.is_movie_of_lba2())
            .map(|(language, track)| of(language.into(), &|it| it == 0 || it == track))
            .collect();
        if all.is_empty() && numbered.len() > 1 {
            all.push(of("All tracks".into(), &|_| true));
        }
        let alone = |(track, _): &(usize, _)| of(format!("Track {track}"), &|it| it == *track);
        all.extend(numbered.iter().map(alone));
        all
    }

    fn is_movie_of_lba2(&self) -> bool {
        let archive = crate::companions::archive_around(&self.node);
        archive.is_some_and(|(_, archive)| archive.name().eq_ignore_ascii_case("VIDEO.HQR"))
            || nearby::game_around(&self.node) == Some(Game::Lba2)
    }
}
