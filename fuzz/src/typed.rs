//! Text that people type, other than the sources of a game.

use vestige_convert::sources::{Scope, folder_of, pack};
use vestige_demo::STORIES;
use vestige_engine::headless::Inputs;
use vestige_engine::settings::Settings;
use vestige_engine::shell::Recording;
use vestige_formats::adeline::Game;
use vestige_formats::adeline::hqd::NameList;
use vestige_formats::adeline::scene::Scene;
use vestige_formats::adeline::script::{assemble, list};
use vestige_formats::adeline::text::CodePage;

use crate::{Target, Verdict, formats};

/// Between the scripts of one input: each actor's Life, then its Track.
const BREAK: &str = "\x0c";

pub(crate) fn targets() -> Vec<Target> {
    let assembler = |game: Game, id: &'static str| {
        let run = move |input: &[u8]| assemble_and_list(game, input);
        Target::new(format!("assembler-{id}"), run, move || listings(game, id))
    };
    let from = |name: &str, seed: &'static str, is_sound: fn(&[u8]) -> bool| {
        Target::new(
            name,
            move |input| Verdict::sound_if(is_sound(input)),
            move || vec![seed.into()],
        )
    };
    let playthroughs = || STORIES.map(|story| story.playthrough.into()).to_vec();
    vec![
        assembler(Game::Lba1, "lba1"),
        assembler(Game::Lba2, "lba2"),
        from("code-page", "# Polish\n0xb0\tU+0142 # l\n$B1 = Ż\nB2:'ą'\n", code_page),
        from("name-list", "Sprites\n9\n\n\n\n*sprite?*.hqr\n\n\n\n\n0:lsp|Key\n3:|Coin\n", names),
        from("manifest", "version 1\ngame lba2 # a note\ncode-page cp1251\n", manifest),
        from("headless-input", "1 up left manual\n30 use=3 choice=1 # a note\n", |i| {
            Inputs::read(i).is_ok()
        }),
        Target::new("settings", settings, || vec![Settings::default().to_text().into()]),
        Target::new("recording", |i| Verdict::sound_if(Recording::read(i).is_ok()), playthroughs),
    ]
}

/// What assembles must come back the same from its listing.
fn assemble_and_list(game: Game, input: &[u8]) -> Verdict {
    let text = String::from_utf8_lossy(input);
    let scripts: Vec<&str> = text.split(BREAK).collect();
    let actors: Vec<_> =
        scripts.chunks(2).map(|own| (own[0], *own.get(1).unwrap_or(&""))).collect();
    let Ok(cast) = assemble(game, &actors) else { return Verdict::Damaged };
    let listed = list(game, &cast.iter().collect::<Vec<_>>());
    let listed: Vec<_> = listed.iter().map(|(life, track)| (&**life, &**track)).collect();
    assert_eq!(assemble(game, &listed), Ok(cast), "{listed:#?}");
    Verdict::Sound
}

fn listings(game: Game, id: &str) -> Vec<Vec<u8>> {
    let listing = |scene: &Vec<u8>| {
        let scripts = list(game, &Scene::read(game, scene).ok()?.cast());
        let scripts: Vec<String> = scripts.into_iter().flat_map(<[String; 2]>::from).collect();
        Some(scripts.join(BREAK).into_bytes())
    };
    formats::seeds::of(&format!("{id}-scene")).iter().filter_map(listing).collect()
}

fn code_page(input: &[u8]) -> bool {
    let every_byte: Vec<u8> = (1..=u8::MAX).collect();
    CodePage::parse(input).map(|page| page.encode(&page.decode(&every_byte))).is_ok()
}

fn names(input: &[u8]) -> bool {
    NameList::read(&input.to_vec().into()).is_ok_and(|list| list.describes("SPRITES.HQR", 9))
}

fn manifest(input: &[u8]) -> bool {
    let files = [("vestige.txt", input.to_vec()), ("RESS.HQR/51.bin", vec![1])];
    pack(&folder_of("sources", files), Scope::Edited).is_ok()
}

/// What has been read must come back the same from being saved.
fn settings(input: &[u8]) -> Verdict {
    let Ok((settings, mistakes)) = Settings::read(input) else { return Verdict::Damaged };
    let saved = settings.to_text();
    let (again, _) = Settings::read(saved.as_bytes()).expect("we wrote it");
    assert_eq!(again.to_text(), saved);
    Verdict::sound_if(mistakes.is_empty())
}
