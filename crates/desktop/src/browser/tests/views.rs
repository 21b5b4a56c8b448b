//! Each kind of view.

use eframe::egui::Pos2;
use vestige_asset::Pixels;

use super::*;

impl User {
    fn site(&mut self) -> vestige_catalog::Site {
        self.page().item.examine().unwrap().site().unwrap()
    }

    /// Of the large ones. Each has a higher number than the last.
    fn newest_texture(&self) -> Option<eframe::egui::TextureId> {
        let textures = self.harness.ctx.tex_manager();
        let large = |(id, meta): (&_, &eframe::epaint::textures::TextureMeta)| {
            Some(*id).filter(|_| meta.bytes_used() > 1 << 18)
        };
        textures.read().allocated().filter_map(large).max()
    }

    #[track_caller]
    fn plays(&mut self, path: &str, game: Game, number: usize) {
        self.until("a game", |user| !user.shelf.played.lock().unwrap().is_empty());
        assert_eq!(*self.shelf.played.lock().unwrap(), [(path.into(), game, number)]);
    }

    #[track_caller]
    fn redraws(&mut self, deed: impl FnOnce(&mut Self)) {
        let before = self.newest_texture();
        deed(self);
        self.until("a new picture", |user| user.newest_texture() > before);
    }
}

#[test]
fn a_picture_takes_another_palette_and_is_exported_in_it() {
    let mut user = User::at("attic/GAME/SPRITES.HQR/0");
    user.sees("Number");
    user.clicks("Palette");
    user.clicks("RESS.HQR/5, holomap palette");
    let chosen = user.shelf.open(Path::new("attic/GAME/RESS.HQR/5")).unwrap().own_palette();
    let seen = user.page().as_seen().unwrap().thing;
    assert!(chosen.is_some() && seen.own_palette() == chosen);
}

#[test]
fn no_palette_is_offered_from_a_font_or_a_table_of_heights() {
    let open = |path: &str| Shelf::default().open(Path::new(path)).unwrap();
    for made_up in ["attic/GAME/RESS.HQR/1", "attic/SEQUEL/DESERT.ILE/7"] {
        assert!(open(made_up).own_palette().is_some(), "{made_up}");
    }
    assert_eq!(open("attic/GAME/SPRITES.HQR/0").palettes_near().len(), 2);
    assert!(open("attic/SEQUEL/DESERT.ILE/1").palettes_near().is_empty());
}

#[test]
fn a_sound_plays_pauses_and_is_sought_in_by_its_waveform() {
    let mut user = User::at("attic/STEADY.VOC");
    user.sees("8000 Hz, 8 bits, mono");
    assert_eq!(user.hears(), 200);
    user.presses(&[Key::Space]);
    assert_eq!(user.hears(), 128);
    user.sees("0:00.10 / 0:02.00");
    user.clicks("waveform");
    user.sees("0:01.00 / 0:02.00");
    user.clicks("Play");
    assert_eq!(user.listens(1.5).iter().filter(|level| **level > 0).count(), RATE as usize);
    user.sees("0:02.00 / 0:02.00");
}

#[test]
fn a_song_is_played_on_fm() {
    let mut user = User::at("attic/SONG.MID");
    user.sees("Played on vestige's own FM patches");
    assert!(user.listens(1.0).iter().any(|level| level.abs() > 100));
}

#[test]
fn a_movie_follows_the_clock_steps_both_ways_and_shows_its_tiles() {
    let mut user = User::at("attic/RAIL.ACF");
    user.sees("frame 0");
    user.listens(2.5);
    user.sees("frame 25");
    user.presses(&[Key::Comma, Key::Comma, Key::Comma, Key::Period, Key::T]);
    user.listens(1.0);
    user.sees("frame 23");
    user.sees("23, 2, 3");
    assert!(user.has("moved in quarters"));
    let shown = user.page().as_seen().unwrap().snapshot.unwrap();
    assert!(matches!(shown.pixels, Pixels::Indexed { indices, .. } if indices == [23; 8 * 320]));
}

#[test]
fn a_smacker_changes_its_language_as_it_plays() {
    let mut user = User::at("attic/VIDEO.HQR/0");
    user.sees("frame 0");
    assert_eq!(user.hears(), 138 + 3, "the music, and English");
    user.presses(&[Key::L]);
    assert_eq!(user.hears(), 138 + 1, "French");
    user.sees("frame 2");
    assert_eq!(user.listens(1.0).iter().filter(|level| **level > 0).count(), 6400);
}

#[test]
fn a_model_is_turned_and_animated() {
    let mut user = User::at("attic/GAME/BODY.HQR/0");
    user.until("a picture", |user| user.newest_texture() > Some(Default::default()));
    user.redraws(|user| {
        user.harness.drag_at(Pos2::new(500.0, 300.0));
        user.harness.hover_at(Pos2::new(560.0, 300.0));
        user.harness.drop_at(Pos2::new(560.0, 300.0));
    });
    user.presses(&[Key::Comma]);
    user.until("rest", |user| !user.has("Pause"));
    user.clicks("entity 0 animation 0");
    user.sees("Pause");
    user.redraws(|user| drop(user.listens(0.1)));
    user.listens(30.0);
    assert!(user.has("Pause"), "an animation goes round and round");
}

#[test]
fn an_animation_plays_on_a_body_that_has_it() {
    let mut user = User::at("attic/GAME/ANIM.HQR/0");
    user.sees("it is shown on attic/GAME/BODY.HQR/");
    user.sees("Pause");
}

#[test]
fn a_rooms_actor_is_clicked_for_its_scripts_and_its_scene_is_played() {
    let mut user = User::at("attic/GAME/LBA_GRI.HQR/0");
    assert_eq!(user.site().scenes[0].marks[0].at, [23.0, 10.0], "on top of the brick");
    let area = user.harness.get_by_role_and_label(Role::Image, "map").rect();
    let zoom = (area.shrink(8.0).size() / vec2(48.0, 38.0)).min_elem().floor();
    let place = area.center() + vec2(23.0 - 24.0, 10.0 - 19.0) * zoom;
    user.harness.hover_at(place);
    user.harness.drag_at(place);
    user.harness.drop_at(place);
    user.sees("set_magic_level");
    user.clicks("Play from here");
    user.plays("attic/GAME/SCENE.HQR/0", Game::Lba1, 0);
    user.clicks("Show its body");
    user.arrives("attic/GAME/BODY.HQR/0");
}

#[test]
fn an_exit_leads_on_and_a_scene_without_its_room_is_a_plan() {
    let mut user = User::at("attic/GAME/SCENE.HQR/0");
    user.clicks("zone 0: exit");
    user.presses(&[Key::Enter]);
    user.arrives("attic/GAME/SCENE.HQR/1");
    user.sees("a plan is shown");
}

#[test]
fn an_island_has_its_own_scenes_each_on_its_cube() {
    let mut user = User::at("attic/SEQUEL/DESERT.ILE");
    let heroes: Vec<_> = user.site().scenes.iter().map(|scene| scene.marks[0].at).collect();
    assert_eq!(heroes, [[128.0, 256.0], [640.0, 256.0]]);
    user.presses(&[Key::Period, Key::F5]);
    user.plays("attic/SEQUEL/SCENE.HQR/2", Game::Lba2, 1);
    let folder = tempfile::tempdir().unwrap();
    user.exports("The picture on the screen", folder.path());
    user.sees("Wrote 1 file to");
}

#[test]
fn a_line_is_shown_beside_its_translation_and_heard_by_its_id() {
    let mut user = User::at("attic/GAME/TEXT.HQR/1");
    user.clicks("Beside it");
    user.clicks("French");
    user.clicks("Good day");
    user.sees("Bonjour");
    user.sees("waveform");
    assert_eq!(user.hears(), 160);
    user.clicks("Go to the recording");
    user.arrives("attic/GAME/VOX/FR_SYS.VOX/1");
}

#[test]
fn a_save_shows_its_fields() {
    let mut user = User::at("attic/S0001.LBA");
    user.sees(": ZOE");
    user.presses(&[Key::F6, Key::Home]);
    user.clicks("Copy as JSON");
    assert_eq!(user.copied, ["\"lba1-save\"\n"]);
}

#[test]
fn bytes_are_found_by_their_offset() {
    let mut user = User::at("attic/NOISE");
    user.sees("00000010 01 01");
    user.harness.query_all_by_role(Role::TextInput).next_back().unwrap().focus();
    user.step();
    user.types("0x41000");
    user.sees(&format!("00041000 {:02x}", 0x4100 % 251));
    assert!(user.has("Page 2 of 2"));
}
