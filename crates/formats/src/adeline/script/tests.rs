mod text;

use std::collections::BTreeSet;

use super::*;
use crate::adeline::Game;

const GAMES: [Game; 2] = [Game::Lba1, Game::Lba2];

fn read(game: Game, kind: Kind, bytes: &[u8]) -> Script {
    let language = Language::of(game, kind);
    let script = Script::read(language, bytes);
    assert_eq!(script.to_bytes(language).unwrap(), bytes);
    assert_eq!(script.decoded_size() + script.tail.len(), bytes.len());
    script
}

fn actor(game: Game, life: &[u8], track: &[u8]) -> Scripts {
    Scripts { life: read(game, Kind::Life, life), track: read(game, Kind::Track, track) }
}

fn sizes(game: Game, kind: Kind, bytes: &[u8]) -> Vec<usize> {
    read(game, kind, bytes).instructions.iter().map(Instruction::size).collect()
}

#[test]
fn the_tables_have_each_number_of_the_originals_once() {
    let codes = |game, kind| {
        let mut codes: Vec<u8> = Language::of(game, kind).commands().map(|row| row.0).collect();
        codes.sort_unstable();
        codes
    };
    let life =
        |count: u8| (0..count).filter(|code| !matches!(code, 5..=9 | 132)).collect::<Vec<_>>();
    assert_eq!(codes(Game::Lba1, Kind::Life), life(106));
    assert_eq!(codes(Game::Lba2, Kind::Life), life(155));
    assert_eq!(codes(Game::Lba1, Kind::Track), Vec::from_iter(0..35));
    assert_eq!(codes(Game::Lba2, Kind::Track), Vec::from_iter(0..53));
    for (game, count) in GAMES.into_iter().zip([30, 46]) {
        let mut codes: Vec<u8> =
            Language::of(game, Kind::Life).queries().map(|row| row.0).collect();
        codes.sort_unstable();
        assert_eq!(codes, Vec::from_iter(0..count));
    }
}

#[test]
fn no_language_uses_a_name_twice() {
    for language in
        GAMES.into_iter().flat_map(|game| Kind::ALL.map(|kind| Language::of(game, kind)))
    {
        let commands: BTreeSet<_> = language.commands().map(|row| row.1.to_string()).collect();
        let queries: BTreeSet<_> = language.queries().map(|row| row.1.to_string()).collect();
        assert_eq!(commands.len(), language.commands().count());
        assert_eq!(queries.len(), language.queries().count());
    }
}

#[test]
fn the_same_condition_is_compared_in_each_game_s_own_width_and_sign() {
    let value = |game, bytes: &[u8]| {
        read(game, Kind::Life, bytes).instructions[0].test.unwrap().value.value
    };
    let track_label_is_255 = [12, 9, 0, 255, 0, 0];
    assert_eq!(GAMES.map(|game| value(game, &track_label_is_255)), [-1, 255]);
    assert_eq!(value(Game::Lba1, &[12, 15, 7, 0, 1, 2, 0]), 1);
    assert_eq!(value(Game::Lba2, &[12, 15, 7, 0, 1, 2, 0, 0]), 0x201);
}

#[test]
fn steering_takes_an_operand_only_in_some_modes() {
    assert_eq!(sizes(Game::Lba1, Kind::Life, &[27, 2, 1, 27, 6, 28, 1, 2, 0]), [3, 2, 4]);
    assert_eq!(sizes(Game::Lba2, Kind::Life, &[27, 6, 1, 27, 8, 28, 1, 10, 0]), [3, 2, 4]);
}

#[test]
fn a_movie_s_name_runs_to_its_zero() {
    assert_eq!(sizes(Game::Lba1, Kind::Track, b"\x1eBATEAU\0\x0b"), [8, 1]);
    assert_eq!(read(Game::Lba2, Kind::Life, b"\x40BABY").tail, b"\x40BABY");
}

#[test]
fn a_case_is_as_wide_as_its_own_switch_with_or_without_end_marks() {
    for end_of_inner in [118, 1] {
        #[rustfmt::skip]
        let bytes = [
            113, 19,                // switch on a word
            115, 16, 0, 0, 1, 0,
            113, 3,                 // switch on a byte
            115, 15, 0, 0, 1,
            end_of_inner,
            114, 28, 0, 0, 2, 0,
            115, 28, 0, 0, 3, 0,
            118,
        ];
        assert_eq!(sizes(Game::Lba2, Kind::Life, &bytes), [2, 6, 2, 5, 1, 6, 6, 1]);
    }
}

#[test]
fn a_bad_instruction_costs_only_the_tail() {
    for (bad, offset) in [(&[12, 99, 0][..], 2), (&[12, 3, 6, 0, 0, 0], 3), (&[115, 0, 0, 0, 0], 1)]
    {
        let script = read(Game::Lba2, Kind::Life, &[&[38], bad].concat());
        assert_eq!((script.instructions.len(), &script.tail[..]), (1, bad));
        assert_eq!(script.fault.unwrap().offset(), Some(offset));
    }
}

#[test]
fn the_encoder_refuses_what_the_game_would_read_differently() {
    let [lba1, lba2] = GAMES.map(|game| Language::of(game, Kind::Life));
    let animate = Script::read(lba2, &[19, 1, 0]);
    assert!(animate.to_bytes(lba1).is_err());
    assert!(Script::read(lba2, &[134]).to_bytes(lba1).is_err());
    let changes: [fn(&mut Instruction); 3] =
        [|it| it.operands[0].value = 65536, |it| it.operands.clear(), |it| it.address = 1];
    for change in changes {
        let mut changed = animate.clone();
        change(&mut changed.instructions[0]);
        assert!(changed.to_bytes(lba2).is_err());
    }
}

#[test]
fn the_audit_finds_what_is_not_there() {
    let check = |life: &[u8]| {
        audit(&Surroundings {
            life: Language::of(Game::Lba2, Kind::Life),
            cast: &[&actor(Game::Lba2, life, &[9, 0, 0])],
            points: 1,
            zones: [(ZoneKind::Ladder, 3)].into(),
        })
    };
    assert!(
        check(&[37, 0, 58, 0, 107, 3, 1, 23, 2, 0, 23, 255, 255, 12, 3, 0, 255, 0, 0]).is_empty()
    );
    for (life, wanted) in [
        (&[37, 1, 37, 2][..], "kill names actor 1, which does not exist (and 1 more)"),
        (&[58, 1], "place_at names point 1, which does not exist"),
        (&[21, 3, 1], "set_camera_zone names zone 3, which does not exist"),
        (&[23, 1, 0], "set_track goes to 1 in actor 0's Track script, where no instruction starts"),
        (&[7], "7 is no opcode"),
    ] {
        assert_eq!(check(life), [format!("actor 0's Life script: at 0, {wanted}")]);
    }
}
