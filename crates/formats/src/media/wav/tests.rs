use super::*;

#[test]
fn the_header_is_the_canonical_one_and_odd_data_is_padded() {
    let pcm = Pcm { rate: 11_111, channels: 1, depth: Depth::U8 };
    let file = write(&Sound::new(pcm, vec![1, 2, 3].into())).unwrap();
    let wanted =
        b"RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x67\x2b\0\0\x67\x2b\0\0\x01\0\x08\0\
                       data\x03\0\0\0\x01\x02\x03\0";
    assert_eq!(*file.all().unwrap(), *wanted);
    let back = sound(&file).unwrap();
    assert_eq!((back.pcm, &*back.samples.all().unwrap()), (pcm, &[1, 2, 3][..]));
}

fn levels(sound: &Sound) -> Vec<i16> {
    sound.pcm.depth.levels(&sound.samples.all().unwrap())
}

fn coded(coding: u16, channels: u16, block_size: u16, data: &[u8]) -> Source {
    let format = [coding, channels, 22_050, 0, 0, 0, block_size, 4].map(u16::to_le_bytes).concat();
    riff(&[(b"fmt ", format.into()), (b"data", data.to_vec().into())]).unwrap()
}

fn probes(file: &Source) -> [bool; 2] {
    let sample = Sample { head: &file.all().unwrap(), source: file };
    [probe(&sample), probe_lba(&sample)].map(|likeness| likeness == Likeness::Signature)
}

#[test]
fn only_a_plain_and_intact_file_is_left_to_be_copied() {
    let sound = Sound::new(Pcm::CD, vec![0; 8].into());
    let plain = write(&sound).unwrap();
    let flagged = Source::join([vec![1].into(), plain.tail(1)]);
    assert_eq!(probes(&plain), [true, false]);
    assert_eq!(probes(&flagged), [false, true]);
    assert_eq!(probes(&write_ima(&sound).unwrap()), [false, true]);
    assert_eq!(read(&flagged).unwrap().fields()["first_byte"], 1);
}

/// The expected levels are SoX's.
#[test]
fn ima_rounds_as_the_standard_does() {
    let file = coded(IMA_ADPCM, 1, 8, &[100, 0, 1, 0, 0x77, 0xf3, 0x08, 0x5a]);
    assert_eq!(levels(&sound(&file).unwrap()), [100, 115, 146, 177, 114, 105, 113, 76, 150]);
}

/// The expected levels are ffmpeg's.
#[test]
fn microsoft_starts_from_two_stored_samples() {
    let file = coded(MICROSOFT_ADPCM, 1, 10, &[5, 20, 0, 0x9c, 0xff, 50, 0, 0x7f, 0x83, 0x0c]);
    assert_eq!(levels(&sound(&file).unwrap()), [50, -100, -80, -109, -466, -370, -286, -617]);
}

#[test]
fn written_ima_stays_close_and_is_read_from_any_place() {
    let wave = |at: i32| ((f64::from(at / 2) / f64::from(20 + at % 2 * 9)).sin() * 9000.0) as i16;
    let original: Vec<i16> = (0..6000).map(wave).collect();
    let bytes: Vec<u8> = original.iter().copied().flat_map(i16::to_le_bytes).collect();
    let back = sound(&write_ima(&Sound::new(Pcm::CD, bytes.into())).unwrap()).unwrap();
    assert_eq!((back.pcm, back.frames()), (Pcm::CD, 3 * 1017));
    let errors = levels(&back).into_iter().zip(original).map(|(got, wanted)| got.abs_diff(wanted));
    assert!(errors.skip(40).all(|error| error < 100));
    assert_eq!(*back.samples.bytes(4001, 5000).unwrap(), back.samples.all().unwrap()[4001..9001]);
}

#[test]
fn any_blocks_decode_or_are_refused() {
    let mut random = fastrand::Rng::with_seed(1);
    for round in 0..2000 {
        let (coding, top) = ([IMA_ADPCM, MICROSOFT_ADPCM][round % 2], [7, 255][round / 2 % 2]);
        let data: Vec<u8> = (0..random.usize(..400)).map(|_| random.u8(..=top)).collect();
        if let Ok(sound) = sound(&coded(coding, random.u16(1..4), random.u16(..200), &data)) {
            sound.samples.all().unwrap();
        }
    }
}
