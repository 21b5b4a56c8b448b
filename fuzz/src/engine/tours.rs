//! Short stretches of a game, and which of them use each of its parts.

use vestige_engine::Button::*;
use vestige_engine::{GameFiles, Start, settings};
use vestige_formats::adeline::Game;

use super::player::Player;
use super::subject::Subject;
use crate::Verdict;

#[derive(Debug, Clone, Copy)]
pub(super) enum Tour {
    /// And the main menu after them.
    Logos,
    Attract,
    Introduction,
    Scene(usize),
    /// A glance at each.
    EveryScene,
    /// The inventory and the behaviours.
    Panels,
    Holomap,
    Journey,
    Defeat,
    Victory,
}

impl Tour {
    /// `entry` is 0 for a file that is no archive.
    pub(super) fn all_using(game: Game, file: &str, entry: usize) -> Vec<Self> {
        use Game::{Lba1, Lba2};
        use Tour::*;
        match (game, file, entry) {
            (Lba1, "SCENE.HQR" | "LBA_GRI.HQR" | "LBA_BLL.HQR", scene) => vec![Scene(scene)],
            (Lba1, "RESS.HQR", 5..=11) | (_, "HOLOMAP.HQR", _) => vec![Holomap],
            (Lba1, "RESS.HQR", 29..=32) => vec![Journey],
            (Lba1, "RESS.HQR", 21) | (Lba2, "RESS.HQR", 7) => vec![Defeat],
            (Lba1, "RESS.HQR", 15..=20) | (_, "FLA/INTROD.FLA" | "FLA/FLASAMP.HQR", _) => {
                vec![Introduction]
            }
            (Lba1, "RESS.HQR", 12..) | (_, "FLA/DRAGON3.FLA" | "SCREEN.HQR", _) => vec![Logos],
            (_, "FLA/LAMP.FLA" | "FLA/THE_END.FLA", _) => vec![Victory],
            (_, "FLA/BATEAU.FLA", _) => vec![Attract],
            (_, "INVOBJ.HQR" | "OBJFIX.HQR", _) => vec![Panels],
            (_, "SPRITES.HQR" | "SPRIRAW.HQR" | "TEXT.HQR", _) | (_, "RESS.HQR", 1) => {
                vec![EveryScene, Panels]
            }
            (Lba2, "SCENE.HQR", entry) => vec![Scene(entry.saturating_sub(1))],
            (Lba2, "LBA_BKG.HQR", _) => vec![Scene(1)],
            (Lba2, "CITABAU.ILE" | "CITABAU.OBL" | "LBA2.HQR", _) => vec![Victory],
            (Lba2, "VIDEO/VIDEO.HQR", _) | (Lba2, "RESS.HQR", 48) => vec![Introduction, Victory],
            (_, "ANIM.HQR" | "FILE3D.HQR" | "SAMPLES.HQR", _) | (Lba2, "RESS.HQR", 43..) => {
                vec![Scene(2), EveryScene]
            }
            _ => vec![EveryScene],
        }
    }

    pub(super) fn take(self, subject: &Subject, files: &GameFiles) -> Verdict {
        let saves = subject.saves();
        let (start, play): (_, fn(&mut Player)) = match self {
            Self::Logos => (Start::Logos, watch),
            Self::Attract => (Start::Attract, wait_for_the_end),
            Self::Introduction => (Start::New("Ann".to_owned()), watch),
            Self::Scene(scene) => (Start::Scene(scene), romp),
            Self::EveryScene => (Start::Scene(0), visit_every_scene),
            Self::Panels => (Start::Scene(1), open_panels),
            Self::Holomap => (Start::Scene(1), open_holomap),
            Self::Journey => (saves.leaving.clone().map_or(Start::Logos, Start::Load), walk_on),
            Self::Defeat => (Start::Load(saves.doomed.clone()), walk_on),
            Self::Victory => (Start::Load(saves.winning.clone()), win),
        };
        Player::verdict(subject, files, start, settings::Options::default(), play)
    }
}

/// Does all that the hero can, and goes on from a save of that.
pub(super) fn romp(player: &mut Player) {
    player.hurry(60);
    player.look();
    player.give_everything();
    for (behaviour, turn) in [(Athletic, Left), (Aggressive, Right), (Discreet, Down), (Normal, Up)]
    {
        player.press(&[behaviour]);
        player.hold(20, &[Up, turn]);
        player.hold(20, &[Action]);
        player.hold(25, &[Throw]);
        player.hurry(10);
    }
    player.command("zones");
    player.look();
    player.press(&[Penguin, Shield, Lightning, Jetpack]);
    player.hold(30, &[Up]);
    player.press(&[Save, Load, Action]);
    player.hold(60, &[Up]);
}

fn visit_every_scene(player: &mut Player) {
    for scene in player.subject.scenes {
        player.command(&format!("scene {scene}"));
        player.hurry(100);
        player.look();
    }
}

fn open_panels(player: &mut Player) {
    player.give_everything();
    player.hurry(60);
    player.hold(3, &[Behaviours]);
    player.look();
    player.wait(2);
    player.press(&[Inventory, Down, Talk]);
    player.wait(30);
    player.look();
}

fn open_holomap(player: &mut Player) {
    player.give_everything();
    player.hurry(60);
    for button in [Holomap, Action, Right] {
        player.press(&[button]);
        player.wait(90);
        player.look();
    }
}

fn win(player: &mut Player) {
    player.hurry(130);
    player.look();
    player.press(&[Action]);
    watch(player);
}

/// Sees the start of each of the things that are shown in a row.
fn watch(player: &mut Player) {
    for _ in 0..8 {
        player.wait(60);
        player.look();
        player.press(&[Throw; 3]);
    }
}

fn walk_on(player: &mut Player) {
    for _ in 0..3 {
        player.hold(110, &[Up]);
        player.look();
    }
}

/// Any button would end it.
fn wait_for_the_end(player: &mut Player) {
    for _ in 0..6 {
        player.wait(400);
        player.look();
    }
}

#[cfg(test)]
mod tests {
    use super::super::subject::SUBJECTS;
    use super::super::with_damaged_part;
    use crate::Verdict;

    /// A part for each tour that leads anywhere in particular.
    const PARTS: [&[(&str, Option<usize>)]; 2] = [
        &[
            ("SCENE.HQR", Some(3)),
            ("INVOBJ.HQR", Some(1)),
            ("RESS.HQR", Some(9)),
            ("RESS.HQR", Some(21)),
            ("RESS.HQR", Some(31)),
            ("FLA/INTROD.FLA", None),
            ("FLA/THE_END.FLA", None),
        ],
        &[
            ("BODY.HQR", Some(1)),
            ("HOLOMAP.HQR", Some(1)),
            ("RESS.HQR", Some(7)),
            ("LBA2.HQR", Some(0)),
        ],
    ];

    #[test]
    fn a_tour_meets_the_part_that_it_is_taken_for() {
        for (subject, parts) in SUBJECTS.iter().zip(PARTS) {
            for &part in parts {
                let seeds = subject.specimen().seeds_where(|file, entry| (file, entry) == part);
                let verdicts =
                    [&seeds[0][..], &seeds[0][..7]].map(|it| with_damaged_part(subject, it));
                assert_eq!(verdicts, [Verdict::Sound, Verdict::Damaged], "{part:?}");
            }
        }
    }
}
