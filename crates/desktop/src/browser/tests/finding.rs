//! Getting to a thing, and taking it away.

use eframe::egui::DroppedFile;

use super::*;

#[derive(Debug)]
struct Dropped(PathBuf);

impl DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> std::result::Result<Vec<u8>, String> {
        Err("only its path is used".into())
    }
}

#[test]
fn a_path_is_suggested_typed_or_dropped() {
    let mut user = User::new(None);
    user.until("a suggestion", |user| user.has("The attic"));
    user.harness.get_by_label_contains("The attic").click();
    user.arrives("attic");
    for (path, sign) in
        [("'attic/nowhere'", "nothing has this name"), ("attic/box.hqr/00", "thumbnail of 0")]
    {
        user.chords(Modifiers::COMMAND, Key::L);
        user.types(path);
        user.presses(&[Key::Enter]);
        user.sees(sign);
    }
    user.arrives("attic/BOX.HQR/0");
    user.harness.input_mut().dropped_files.push(Arc::new(Dropped("attic/NOISE".into())));
    user.arrives("attic/NOISE");
}

#[test]
fn the_keys_go_down_through_containers_and_back() {
    let mut user = User::at("attic");
    user.sees("BOX.HQR");
    user.presses(&[Key::ArrowDown]);
    for inside in ["attic/BOX.HQR", "attic/BOX.HQR/0"] {
        user.arrives(inside);
        user.until("a glance", |user| user.page().item.is_known_container());
        user.presses(&[Key::ArrowRight, Key::ArrowRight]);
    }
    user.sees("a letter in a box in a box");
    user.presses(&[Key::ArrowLeft]);
    user.arrives("attic/BOX.HQR/0");
    user.chords(Modifiers::ALT, Key::ArrowLeft);
    user.arrives("attic/BOX.HQR/0/0");
    user.harness.event(Event::Copy);
    user.step();
    assert_eq!(user.copied, ["attic/BOX.HQR/0/0"]);
}

#[test]
fn a_search_opens_containers_and_reads_texts() {
    let mut user = User::at("attic/GAME");
    user.chords(Modifiers::COMMAND, Key::F);
    user.types("BONJOUR");
    user.sees("GAME/TEXT.HQR/29");
    user.presses(&[Key::Enter, Key::ArrowDown]);
    user.arrives("attic/GAME/TEXT.HQR/29");
    assert!(user.has("result"));
    user.presses(&[Key::Escape]);
    user.until("the end of the search", |user| !user.has("result"));
}

#[test]
fn the_sieve_finds_damage_which_is_shown_in_its_place() {
    let mut user = User::at("attic");
    user.clicks("Show");
    user.clicks("Damaged");
    user.until("the end", |user| user.harness.query_by_label("1 result").is_some());
    user.clicks("CUT.ACF");
    user.sees("attic/CUT.ACF: damaged (acf");
    user.sees("00000000 46 72 61 6d");
}

#[test]
fn only_the_rows_in_sight_are_drawn_or_looked_at() {
    let mut user = User::at("heap");
    user.presses(&[Key::F6, Key::End]);
    user.sees(&format!("thumbnail of F{}", files::MANY - 1));
    assert!(user.harness.query_all_by_role(Role::ListItem).count() < 60);
    let item = user.page().item.clone();
    assert!(item.inside().items.iter().filter(|it| it.known_glance().is_some()).count() < 100);
}

#[test]
fn an_export_never_lands_on_an_earlier_one() {
    let (mut user, folder) =
        (User::at("attic/GAME/VOX/FR_SYS.VOX/1"), tempfile::tempdir().unwrap());
    for name in ["FR_SYS.VOX 1", "FR_SYS.VOX 1 (2)"] {
        user.exports("WAV", folder.path());
        user.sees(&format!("Wrote 1 file to {}", folder.path().join(name).display()));
        assert!(
            std::fs::read(folder.path().join(name).join("1.wav")).unwrap().ends_with(&[160; 99])
        );
    }
}
