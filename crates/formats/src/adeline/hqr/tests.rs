use super::*;
use crate::compression::lz::Method;

/// Each entry as `name=text`, or `name!` if it is damaged.
fn contents(file: &[u8]) -> String {
    let entries = Archive::read(&file.to_vec().into()).unwrap().list().unwrap().entries;
    let describe = |entry: &Entry| match &entry.content {
        Content::File(file) if let Ok(bytes) = file.open() => {
            format!("{}={}", entry.name, String::from_utf8_lossy(&bytes.all().unwrap()))
        }
        _ => format!("{}!", entry.name),
    };
    entries.iter().map(describe).collect::<Vec<_>>().join(" ")
}

fn likeness(file: &[u8]) -> Likeness {
    probe(&Sample { head: file, source: &file.to_vec().into() })
}

fn words(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn record(text: &str) -> Vec<u8> {
    [&words(&[text.len() as u32; 2])[..], &[0, 0], text.as_bytes()].concat()
}

fn every_kind_of_slot() -> Vec<u8> {
    let slots = [
        Slot::Blank,
        Slot::Items(vec![
            Item::stored("a"),
            Item::packed(b"bbbbbbbb", Method::Lzmit),
            Item::stored("c"),
        ]),
        Slot::Repeat(1),
        Item::stored("").into(),
        Slot::Items(vec![Item::packed(b"dddddd", Method::Lzss), Item::stored("eee")]),
        Slot::Blank,
    ];
    write(&slots).unwrap()
}

#[test]
fn every_kind_of_slot_comes_back_and_is_known_without_a_name() {
    let file = every_kind_of_slot();
    assert_eq!(contents(&file), "1=a 1.1=bbbbbbbb 1.2=c 2=a 3= 4=dddddd 4.1=eee");
    assert_eq!(likeness(&file), Likeness::Likely);
}

#[test]
fn the_writer_gives_the_documented_bytes() {
    let file = write(&[Item::stored("hi").into(), Slot::Blank, Slot::Repeat(0)]).unwrap();
    assert_eq!(file, [words(&[16, 0, 16, 28]), record("hi")].concat());
}

#[test]
fn a_cut_costs_only_what_it_reaches() {
    let file = every_kind_of_slot();
    assert_eq!(contents(&file[..file.len() - 1]), "1=a 1.1=bbbbbbbb 1.2=c 2=a 3= 4=dddddd 4.1!");
    assert_eq!(contents(&file[..28 + 11 + 12]), "1=a 1.1! 2=a 3! 4!");
}

#[test]
fn padding_is_not_taken_for_hidden_entries() {
    let file = [words(&[12, 48, 59]), record("a"), vec![0; 25], record("b"), vec![0; 100]].concat();
    assert_eq!(contents(&file), "0=a 1=b");
}

#[test]
fn records_may_be_out_of_order_and_the_closing_slot_may_be_missing() {
    assert_eq!(contents(&[words(&[24, 12, 35]), record("bb"), record("a")].concat()), "0=a 1=bb");
    assert_eq!(contents(&[words(&[8, 19]), record("a"), record("b")].concat()), "0=a 1=b");
}

#[test]
fn another_table_of_offsets_is_not_taken_for_an_archive() {
    let sprites = [words(&[12, 32, 52]), vec![7; 40]].concat();
    assert_eq!(likeness(&sprites), Likeness::Possible);
}

#[test]
fn data_that_the_games_could_not_unpack_in_place_is_stored() {
    let mut random = fastrand::Rng::with_seed(1);
    let data: Vec<u8> =
        (0..20_000).map(|index| if index < 10_000 { 0 } else { random.u8(..) }).collect();
    let size = |data: &[u8]| write(&[Item::packed(data, Method::Lzmit).into()]).unwrap().len();
    assert_eq!(size(&data), 8 + 10 + data.len());
    assert!(size(&data[..12_000]) < 4000);
}

#[test]
fn a_bad_hidden_entry_is_named_and_does_not_hide_the_next() {
    let mut file = [words(&[8, 41]), record("a"), record("b"), record("c")].concat();
    file[8 + 11 + 8] = 9;
    assert_eq!(contents(&file), "0=a 0.1! 0.2=c");
}
