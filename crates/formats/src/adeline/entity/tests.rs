use super::table::{EntityTable, Slot};
use super::*;

#[rustfmt::skip]
const LBA1: &[u8] = &[
    1, 0, 17, 9, 0, 1, 14, 255, 255, 0, 0, 254, 255, 1, 0, 2, 0, 3, 0,
    3, 5, 13, 30, 0, 2, 5, 2, 7, 10, 1, 44, 1, 3, 0,
    2, 1, 2, 99,
    255,
];

/// Two entities, of which the first has two numbers.
#[rustfmt::skip]
const LBA2: &[u8] = &[
    16, 0, 0, 0, 31, 0, 0, 0, 16, 0, 0, 0, 38, 0, 0, 0,
    3, 44, 1, 11, 8, 0, 2, 29, 1, 36, 0, 0, 1, 0, 255,
    1, 0, 4, 6, 0, 0, 255,
];

#[test]
fn an_lba1_entity_has_boxes_actions_and_records_to_pass_over() {
    let entity = Entity::read(Game::Lba1, LBA1);
    assert_eq!(entity.to_bytes(Game::Lba1).unwrap(), LBA1);
    assert_eq!(entity.bodies().next().unwrap().collision_box(), Some([[-1, 0, -2], [1, 2, 3]]));
    let wanted = json!([
        { "action": "hit", "frame": 2, "force": 7 },
        { "action": "repeat_sample", "frame": 1, "sample": 300, "times": 3 },
    ]);
    assert_eq!(describe::whole(&entity)["records"][1]["actions"], wanted);
    // LBA2's `repeat_sample` has more operands.
    assert!(entity.to_bytes(Game::Lba2).is_err());
}

#[test]
fn an_unknown_action_costs_the_rest_of_its_record_only() {
    let bytes = [3, 5, 8, 30, 0, 2, 15, 1, 24, 9, 1, 0, 4, 6, 0, 0, 255];
    let document = read(&bytes.to_vec().into()).unwrap();
    assert_eq!(document.oddities, ["animation 5: an action of type 24 is unknown or cut short"]);
    assert_eq!(document.fields()["anims"][0]["actions"], 2);
    assert_eq!(document.fields()["bodies"][0]["entry"], 6);
}

#[test]
fn the_lba2_table_shares_entities_between_numbers() {
    let table = EntityTable::read(LBA2).unwrap();
    assert_eq!(table.slots, [Slot::Entity(0), Slot::Entity(1), Slot::Entity(0), Slot::End]);
    let animation = table.get(2).unwrap().animations().next().unwrap();
    assert_eq!((animation.id, animation.actions[1].get("scale")), (300, Some(65536)));
    let entities = &table::read(&LBA2.to_vec().into()).unwrap().fields()["entities"];
    assert_eq!((entities.as_array().unwrap().len(), &entities[2]["same_as"]), (3, &json!(0)));
}

#[test]
fn a_damaged_entity_leaves_the_others() {
    let mut bytes = LBA2.to_vec();
    bytes[19] = 0;
    let document = table::read(&bytes.into()).unwrap();
    assert_eq!(Vec::from_iter(document.faults.iter().map(Error::offset)), [Some(19)]);
    assert_eq!(document.fields()["entities"][1]["bodies"][0]["entry"], 6);
}

#[test]
fn damaged_entities_are_refused_or_written_back_unchanged() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut damage = |bytes: &[u8]| {
        let mut bytes = bytes.to_vec();
        for _ in 0..2 {
            let place = random.usize(..bytes.len());
            bytes[place] = random.u8(..45);
        }
        bytes
    };
    for _ in 0..2000 {
        let bytes = damage(LBA1);
        assert_eq!(Entity::read(Game::Lba1, &bytes).to_bytes(Game::Lba1).unwrap(), bytes);
        let bytes = damage(LBA2);
        if let Ok(table) = EntityTable::read(&bytes) {
            assert_eq!(table.to_bytes().unwrap(), bytes);
            table::read(&bytes.into()).unwrap().fields();
        }
    }
}

#[test]
fn one_large_entity_under_every_number_cannot_fill_memory() {
    let entity = [vec![END], vec![0; 249_999]].concat();
    assert_eq!(all(Game::Lba1, |_, _| Some(&entity)).len(), 4);
    let table = [4096_u32.to_le_bytes().repeat(1024), entity].concat();
    assert_eq!(all(Game::Lba2, |_, _| Some(&table)).len(), 4);
}
