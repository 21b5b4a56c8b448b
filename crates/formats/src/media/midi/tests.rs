use vestige_asset::Action;

use super::*;

fn file(kind: u8, division: [u8; 2], tracks: &[&[u8]]) -> Vec<u8> {
    let header = [0, kind, 0, tracks.len() as u8, division[0], division[1]];
    let chunks = tracks.iter().flat_map(|track| event::chunk(TRACK, track));
    event::chunk(HEADER, &header).into_iter().chain(chunks).collect()
}

fn strikes(song: &Song) -> Vec<(u64, u8)> {
    let strike = |(time, message): (u64, &Message)| match message {
        Message::Channel(_, Action::Strike { key, .. }) => Some((time, *key)),
        _ => None,
    };
    song.timeline().0.into_iter().filter_map(strike).collect()
}

const TWO_NOTES: &[u8] = b"\0\x90\x3c\x40\x60\x3e\x40\0\xff\x2f\0";

#[test]
fn running_status_outlives_meta_and_exclusive_events() {
    let track = b"\0\x90\x3c\x40\0\xff\x01\x01a\x60\x3e\x40\0\xf0\x01\xf7\x60\x40\x40\0\x40\0";
    let midi = Midi::read(&file(0, [0, 96], &[track])).unwrap();
    assert_eq!(strikes(&midi.songs[0]), [(0, 60), (500_000, 62), (1_000_000, 64)]);
    assert_eq!(
        midi.songs[0].tracks[0][5].message,
        Message::Channel(0, Action::Release { key: 64 })
    );
    assert_eq!((midi.faults.len(), midi.oddities.len()), (0, 1));
}

#[test]
fn tracks_play_together_unless_the_type_is_2() {
    let songs = |kind| Midi::read(&file(kind, [0, 96], &[TWO_NOTES; 2])).unwrap().songs;
    assert_eq!([0, 1, 2].map(|kind| songs(kind).len()), [1, 1, 2]);
    assert_eq!(write(&songs(0)[0])[8..12], [0, 1, 0, 2]);
}

#[test]
fn a_file_timed_in_frames_ignores_its_tempo() {
    let track = [b"\0\xff\x51\x03\0\0\x01", TWO_NOTES].concat();
    let midi = Midi::read(&file(0, [-25i8 as u8, 40], &[&track])).unwrap();
    assert_eq!(strikes(&midi.songs[0]), [(0, 60), (96_000, 62)]);
}

#[test]
fn a_cut_file_keeps_its_first_notes_and_is_damaged() {
    let whole = file(1, [0, 96], &[TWO_NOTES; 2]);
    for (length, notes) in [(26, 1), (28, 1), (33, 2), (whole.len() - 4, 4)] {
        let midi = Midi::read(&whole[..length]).unwrap();
        assert_eq!(strikes(&midi.songs[0]).len(), notes);
        assert!(midi.faults[0].offset().is_some());
    }
}

#[test]
fn whatever_is_read_is_written_so_that_it_reads_the_same() {
    let track = b"\0\xff\x06\x0bloopStart=3\0\xff\x51\x03\x01\x02\x03\x81\0\xe1\x01\x7f\0\xc2\x05\
        \0\xb3\x07\x10\0\xa4\x01\x02\0\xd5\x03\0\xf0\x02\x7e\xf7\x83\x80\0\xff\x06\x07loopEnd\x05\xff\x2f\0";
    let original = file(0, [1, 0], &[track]);
    let song = Midi::read(&original).unwrap().songs.remove(0);
    assert_eq!(song.tracks[0][0].message, Message::LoopStart(3));
    assert_eq!(song.tracks[0][2].message, Message::Channel(1, Action::Bend(8065)));
    assert_eq!(write(&song), original);
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..5000 {
        let mut bytes = original.clone();
        for _ in 0..random.usize(1..4) {
            bytes[random.usize(..original.len())] = random.u8(..);
        }
        for song in Midi::read(&bytes).into_iter().flat_map(|midi| midi.songs) {
            let again = Midi::read(&write(&song)).unwrap();
            assert_eq!((again.songs[0].fields(), again.faults.len()), (song.fields(), 0));
            assert_eq!(again.songs, [song]);
        }
    }
}
