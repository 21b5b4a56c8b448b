use super::*;
use crate::adeline::wire::Wire;
use crate::testing::mutate;

fn stored(value: &impl Wire, is_wide: bool) -> Vec<u8> {
    let mut writer = Writer { bytes: Vec::new(), is_wide };
    writer.put(value).unwrap();
    writer.bytes
}

fn save(is_packed: bool, is_wide: bool) -> Save {
    let state = State {
        actors: vec![Actor { life: 200, ..Actor::default() }; 2],
        patch_count: 1,
        patches: vec![7, 8],
        extras: vec![Extra { sprite: 3, ..Extra::default() }],
        flows: vec![Flow { dots: vec![Dot::default()], ..Flow::default() }],
        ..State::default()
    };
    Save {
        header: Header { version: VERSION, is_packed, scene: 42, name: b"Zo\x82".into() },
        screenshot: vec![5; SCREENSHOT],
        is_wide,
        state,
        on_safe_ground: [1, 1],
        checkpoint: None,
        trailing: Vec::new(),
    }
}

fn document(source: &Source) -> Result<Document> {
    read(source, &CodePage::default())
}

#[test]
fn records_have_the_sizes_that_both_kinds_of_program_gave_them() {
    let sizes = |wide| {
        let (actor, extra, flow) = (Actor::default(), Extra::default(), Flow::default());
        [stored(&actor, wide), stored(&extra, wide), stored(&flow, wide)].map(|bytes| bytes.len())
    };
    assert_eq!([sizes(false), sizes(true)], [[276, 68, 60 + 1], [304, 80, 64 + 1]]);
}

#[test]
fn every_form_is_recognised_and_read_back() {
    for (is_packed, is_wide) in [(false, false), (false, true), (true, false), (true, true)] {
        let mut save = save(is_packed, is_wide);
        save.on_safe_ground = [0, 1];
        save.checkpoint = Some(Checkpoint { scene: 4, bytes: stored(&save.state, is_wide) });
        let bytes = save.to_bytes().unwrap();
        assert_eq!(
            probe(&Sample { head: &bytes, source: &bytes.clone().into() }),
            Likeness::Likely
        );
        assert_eq!(Save::read(&bytes).unwrap(), save);
        assert_eq!(Checkpoint::new(4, &save.state).ok() == save.checkpoint, !is_wide);
        assert_eq!(save.checkpoint_state(), Some(save.state));
    }
}

#[test]
fn a_cut_state_leaves_the_screenshot() {
    let bytes = save(false, false).to_bytes().unwrap();
    let cut = document(&bytes[..bytes.len() - 100].to_vec().into()).unwrap();
    assert!(matches!(cut.asset, Asset::Images(_)));
    assert_eq!((cut.faults.len(), &cut.fields()["name"]), (1, &json!("Zoé")));
    mutate(&bytes, document);
}
