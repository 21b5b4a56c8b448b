//! The assembler and the listing, each held against the other and against bytes worked out by hand.

use super::*;

fn bytes(game: Game, kind: Kind, scripts: &Scripts) -> Vec<u8> {
    scripts.of(kind).to_bytes(Language::of(game, kind)).unwrap()
}

/// Checks that a lone actor's Life script is these bytes, and is listed as it was written.
fn check(game: Game, text: &str, wanted: &[u8]) {
    let cast = assemble(game, &[(text, "")]).unwrap();
    assert_eq!(bytes(game, Kind::Life, &cast[0]), wanted, "{text}");
    assert_eq!(list(game, &[&cast[0]])[0].0, text);
}

fn survives(game: Game, cast: &[Scripts]) -> Vec<(String, String)> {
    let texts = list(game, &cast.iter().collect::<Vec<_>>());
    let borrowed: Vec<_> = texts.iter().map(|(life, track)| (&**life, &**track)).collect();
    let again = assemble(game, &borrowed).unwrap_or_else(|it| panic!("{it:?} in {texts:#?}"));
    assert!(again == cast, "{texts:#?}");
    texts
}

#[test]
fn states_and_labels_reach_across_actors() {
    let hero = "\
state state_0
  if behaviour == discreet or distance(actor_1) < 500
    set_track_of actor=actor_1 to=label_4
  else
    set_state state_1
  end
end
state state_1
  set_steering mode=follow leader=actor_1
  set_track stopped
end
";
    let other = (
        "set_state_of actor=hero to=@26\nbytes 0c\nno_end\n",
        "label 4\nat_2:\nwait_seconds 2\njump at_2\n",
    );
    let cast = assemble(Game::Lba1, &[(hero, ""), other]).unwrap();
    #[rustfmt::skip]
    let life = [
        55, 20, 0, 3, 14, 0,
        12, 2, 1, 2, 244, 1, 21, 0,
        24, 1, 0, 0, 15, 24, 0, 33, 25, 0, 35,
        27, 2, 1, 23, 255, 255, 35, 0,
    ];
    let track = [9, 4, 18, 2, 0, 0, 0, 0, 10, 2, 0, 0];
    let wanted = [actor(Game::Lba1, &life, &[0]), actor(Game::Lba1, &[34, 0, 26, 0, 12], &track)];
    assert_eq!(cast, wanted);
    let texts = [(hero, ""), other].map(|(life, track)| (life.to_owned(), track.to_owned()));
    assert_eq!(survives(Game::Lba1, &cast), texts);
}

#[test]
fn and_uses_each_game_s_own_test() {
    let text = "if keys == 1 and once zone == 2\n  die\nelse if keys > 3\n  nop\nend\n";
    let rest = [18, 0, 1, 16, 0, 14, 3, 0, 2, 16, 0, 38, 15, 23, 0, 12, 18, 1, 3, 23, 0, 1, 0];
    check(Game::Lba1, text, &[&[12], &rest[..]].concat());
    check(Game::Lba2, text, &[&[112], &rest[..]].concat());
}

#[test]
fn and_binds_tighter_than_or() {
    let jumps = |condition: &str| -> Vec<(Op, usize)> {
        let text = format!("if {}\ndie\nend", condition.replace('?', "keys == 0"));
        let code = assemble(Game::Lba2, &[(&text, "")]).unwrap().remove(0).life.instructions;
        code.iter().filter_map(|it| Some((it.op, it.jump()?))).collect()
    };
    assert_eq!(jumps("? and ? or ?"), [(Op::AndIf, 12), (Op::OrIf, 18), (Op::If, 19)]);
    assert_eq!(jumps("? and (? or ?)"), [(Op::AndIf, 19), (Op::OrIf, 18), (Op::If, 19)]);
    assert_eq!(jumps("(? or ?) and ?"), [(Op::OrIf, 12), (Op::AndIf, 19), (Op::If, 19)]);
    assert_eq!(jumps("? or ? and ?"), [(Op::OrIf, 18), (Op::AndIf, 19), (Op::If, 19)]);
}

#[test]
fn a_switch_gives_its_cases_their_width() {
    let text = "switch money\ncase 1 or > 300\n  break\ndefault\n  die\nend\n";
    let wanted = [113, 19, 114, 14, 0, 0, 1, 0, 115, 17, 0, 1, 44, 1, 117, 19, 0, 116, 38, 118, 0];
    check(Game::Lba2, text, &wanted);
}

#[test]
fn jumps_that_fit_no_block_stay_flat() {
    check(
        Game::Lba1,
        "at_0:\nraw if keys == 1 to=at_0\nraw else @3\n",
        &[12, 18, 0, 1, 0, 0, 15, 3, 0, 0],
    );
    check(
        Game::Lba2,
        "raw switch zone\nraw case i8 == -1 to=at_7\nat_7:\n",
        &[113, 3, 115, 7, 0, 0, 255, 0],
    );
}

#[test]
fn progress_is_at_rest_unless_it_is_given() {
    let track = "AGAIN:\r\n\tFace_Hero # turn\r\n\tloop 3 again\r\nloop 3 again left=1";
    let cast = assemble(Game::Lba2, &[("", track)]).unwrap();
    let wanted = [33, 255, 255, 6, 3, 3, 0, 0, 6, 3, 1, 0, 0, 0];
    assert_eq!(bytes(Game::Lba2, Kind::Track, &cast[0]), wanted);
}

#[test]
fn each_mistake_says_what_was_expected() {
    for (life, line, wanted) in [
        ("set_bdy 1", 1, "there is no command `set_bdy`. Did you mean `set_body`?"),
        ("nop\n".repeat(32_767).as_str(), 1, "takes 32768 bytes, and at most 32767 fit"),
        ("nop\nset_body 256", 2, "`body` is from 0 to 255, but found 256"),
        ("set_body 1.5", 1, "expected a whole number for `body`, but found `1.5`"),
        ("hit 1", 1, "`hit` lacks its `force`. Write `hit ACTOR FORCE`"),
        ("hit 1 forse=2", 1, "Did you mean `force`?"),
        ("die 1", 1, "`1` is one value too many"),
        ("rain 3", 1, "`rain` is a command of LBA2, and this script is for LBA1"),
        ("switch keys\nend", 1, "`switch` is a command of LBA2"),
        ("if beta > 3\nend", 1, "`beta` is a condition of LBA2"),
        ("go_to 1", 1, "`go_to` is for Track scripts"),
        ("if keys = 1\nend", 1, "expected `==`, `!=`, `<`, `<=`, `>` or `>=`, but found `=`"),
        ("if distance < 1\nend", 1, "Write `distance(ACTOR)`"),
        ("set_behaviour discrete", 1, "Did you mean `discreet`?"),
        ("kill heron", 1, "there is no actor named `heron`. Did you mean `hero`?"),
        ("here:\njump hear", 2, "no place in actor 0's Life script named `hear`"),
        ("here:\nnop\nhere:", 3, "`here` names a place already, on line 1"),
        ("here:\nset_track here", 2, "`here` is not in actor 0's Track script"),
        ("set_track 4", 1, "`label_4`"),
        ("state a\n  if keys > 0\n    die\nend\nstate b\nend", 2, "this `if` has no `end`"),
        ("state a\n  die\n  end\nend", 3, "this `end` closes nothing"),
        ("else", 1, "`else` belongs inside an `if`"),
        ("play_movie “A”", 1, "Use straight quotes"),
    ] {
        let errors = assemble(Game::Lba1, &[(life, "")]).unwrap_err();
        assert_eq!(errors.iter().map(Error::line).collect::<Vec<_>>(), [Some(line)], "{errors:?}");
        assert!(errors[0].to_string().contains(wanted), "{}", errors[0]);
    }
    let several = assemble(Game::Lba1, &[("jump x\nif kees > 0\n  dye\nend", "stp")]).unwrap_err();
    assert_eq!(several.iter().filter_map(Error::line).collect::<Vec<_>>(), [1, 2, 3, 1]);
}

#[test]
fn any_bytes_assemble_back_from_their_listing() {
    let mut random = fastrand::Rng::with_seed(1);
    for round in 0..3000 {
        let mut bytes = || -> Vec<u8> {
            let size = random.usize(..60);
            let byte = |_| if random.bool() { random.u8(..6) } else { random.u8(..160) };
            (0..size).map(byte).collect()
        };
        let game = GAMES[round % 2];
        survives(game, &[actor(game, &bytes(), &bytes()), actor(game, &bytes(), &bytes())]);
    }
}

fn random_block(random: &mut fastrand::Rng, game: Game, depth: usize) -> String {
    let mut text = String::new();
    for _ in 0..random.usize(1..3) {
        let condition =
            ["keys > 1", "keys > 1 or money < 2", "zone == 1 and (keys > 1 or once money < 2)"]
                [random.usize(..3)];
        let shape = random.usize(..if game == Game::Lba2 { 6 } else { 5 });
        let mut inner = || random_block(random, game, depth + 1);
        text += &match shape {
            _ if depth == 3 => "die\n".to_owned(),
            0 | 1 => "nop\n".to_owned(),
            2 => format!("if {condition}\n{}end\n", inner()),
            3 => format!("if {condition}\n{}else\n{}end\n", inner(), inner()),
            4 => format!("if {condition}\n{}else if {condition}\n{}end\n", inner(), inner()),
            _ => format!("switch money\ncase 1 or 2\n{}break\ndefault\n{}end\n", inner(), inner()),
        };
    }
    text
}

#[test]
fn blocks_come_back_as_blocks_and_survive_any_change_of_their_jumps() {
    let mut random = fastrand::Rng::with_seed(3);
    for game in GAMES.repeat(500) {
        let text = format!("state a\n{}end", random_block(&mut random, game, 0));
        let mut cast = assemble(game, &[(&text, "")]).unwrap();
        let listed = survives(game, &cast).remove(0).0;
        assert!(!listed.contains("raw"), "{listed}");

        let code = &mut cast[0].life.instructions;
        for _ in 0..3 {
            let (index, address) =
                (random.usize(..code.len()), code[random.usize(..code.len())].address);
            code[index].operands.iter_mut().for_each(|jump| jump.value = address as i32);
        }
        survives(game, &[actor(game, &bytes(game, Kind::Life, &cast[0]), &[0])]);
    }
}
