use super::*;

/// A tempo to ignore, a loop, a long note, a long delay, the same key again, a drum and a branch.
const EVENTS: &[u8] = b"\xff\x51\x03\x01\0\0\xb1\x72\x02\xc1\x05\xb0\x74\0\x91\x3c\x40\x81\x70\
    \x7f\x71\x91\x3c\x41\x3c\x99\x23\x7f\x01\x78\xb0\x75\x7f\xb0\x78\x04\xff\x2f\0";

fn lone_sequence() -> Vec<u8> {
    let chunks = [event::chunk(b"TIMB", b"\x01\0\x05\x02"), event::chunk(b"EVNT", EVENTS)];
    event::chunk(b"FORM", &[b"XMID", &chunks.concat()[..]].concat())
}

#[test]
fn time_is_fixed_and_notes_end_by_themselves() {
    let Sequence { timbres, song } = Xmi::read(&lone_sequence()).unwrap().sequences.remove(0);
    assert_eq!(timbres, [Timbre { bank: 2, patch: 5 }]);
    let (timeline, end) = song.timeline();
    let (key, velocity) = (60, 65);
    assert_eq!(timeline[2], (0, &Message::LoopStart(0)));
    assert_eq!(timeline[4], (2_000_000, &Message::Channel(1, Action::Release { key })));
    assert_eq!(timeline[5], (2_000_000, &Message::Channel(1, Action::Strike { key, velocity })));
    assert_eq!(timeline[8], (2_500_000, &Message::Channel(1, Action::Release { key })));
    assert_eq!(timeline[9], (3_000_000, &Message::LoopEnd));
    assert_eq!(timeline[10], (end, &Message::Meta(event::MARKER, b"branch=4".to_vec())));
}

#[test]
fn the_writer_keeps_songs_and_lists_their_instruments() {
    let song = Xmi::read(&lone_sequence()).unwrap().sequences.remove(0).song;
    let slower = Song { ticks_per_beat: 20, ..song.clone() };
    let xmi = Xmi::read(&write(&[song.clone(), slower]).unwrap()).unwrap();
    assert_eq!((xmi.faults.len(), xmi.oddities.len()), (0, 0));
    assert_eq!(xmi.sequences[0].song, song);
    assert_eq!(xmi.sequences[1].song.end, 3 * song.end);
    let timbres = [Timbre { bank: 2, patch: 5 }, Timbre { bank: 127, patch: 35 }];
    assert_eq!(xmi.sequences[1].timbres, timbres);
}

#[test]
fn damage_is_reported_and_never_panics() {
    let song = Xmi::read(&lone_sequence()).unwrap().sequences.remove(0).song;
    let whole = write(&[song.clone(), song]).unwrap();
    for length in 0..whole.len() - 1 {
        assert!(Xmi::read(&whole[..length]).ok().is_none_or(|xmi| !xmi.faults.is_empty()));
    }
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..5000 {
        let mut bytes = whole.clone();
        bytes[random.usize(..whole.len())] = random.u8(..);
        for Sequence { song, .. } in Xmi::read(&bytes).into_iter().flat_map(|xmi| xmi.sequences) {
            if let Ok(written) = write(std::slice::from_ref(&song)) {
                assert_eq!(Xmi::read(&written).unwrap().sequences[0].song.fields(), song.fields());
            }
        }
    }
}
