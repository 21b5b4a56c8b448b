use super::*;

fn chunk(name: &[u8], parts: &[&[u8]]) -> Vec<u8> {
    let body = parts.concat();
    [name, &(body.len() as u32).to_le_bytes(), &body].concat()
}

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// One preset of one instrument: a looped sine that is 220.5 Hz on key 57.
fn soundfont() -> Vec<u8> {
    let sine = |frame| (20_000.0 * (f64::from(frame) * std::f64::consts::TAU / 200.0).sin()) as i16;
    let wave: Vec<u16> = (0..500).map(|frame| sine(frame) as u16).collect();
    let table = |name: &[u8], rows: [&[u16]; 2]| {
        chunk(name, &[&[0; 20], &words(rows[0]), &[0; 20], &words(rows[1])])
    };
    let tables = [
        table(b"phdr", [&[0; 9], &[0, 0, 1, 0, 0, 0, 0, 0, 0]]),
        chunk(b"pbag", &[&words(&[0, 0, 1, 0])]),
        chunk(b"pgen", &[&words(&[41, 0, 0, 0])]),
        table(b"inst", [&[0], &[1]]),
        chunk(b"ibag", &[&words(&[0, 0, 2, 0])]),
        chunk(b"igen", &[&words(&[54, 1, 53, 0, 0, 0])]),
        table(b"shdr", [&[0, 0, 450, 0, 0, 0, 400, 0, 44_100, 0, 57, 0, 1], &[0; 13]]),
    ];
    let lists = [
        chunk(b"LIST", &[b"INFO", &chunk(b"ifil", &[&words(&[2, 1])])]),
        chunk(b"LIST", &[b"sdta", &chunk(b"smpl", &[&words(&wave)])]),
        chunk(b"LIST", &[b"pdta", &tables.concat()]),
    ];
    chunk(b"RIFF", &[b"sfbk", &lists.concat()])
}

#[test]
fn a_soundfont_plays_in_tune_and_bends() {
    let instruments = Instruments::from_soundfont(&soundfont()).unwrap();
    let events = [control(0, 91, 0), strike(0, 69), act(5, Action::Bend(-8192))];
    let sound = play(&events, &instruments);
    assert_pitch(during(&sound, 3), 441.0);
    assert_pitch(during(&sound, 8), 392.9);
}

#[test]
fn a_damaged_soundfont_is_an_error_and_never_a_panic() {
    let whole = soundfont();
    assert!((0..whole.len()).all(|length| Instruments::from_soundfont(&whole[..length]).is_err()));
    let (mut random, song) = (fastrand::Rng::with_seed(4), song(1, &[strike(0, 69)]));
    for _ in 0..300 {
        let mut bytes = whole.clone();
        bytes[whole.len() - random.usize(1..320)] = random.u8(..);
        if let Ok(instruments) = Instruments::from_soundfont(&bytes) {
            player(&song, &instruments).fill(&mut [[0; 2]; 1000]).ok();
        }
    }
}
