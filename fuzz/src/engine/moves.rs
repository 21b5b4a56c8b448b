//! What any three bytes make a player do.

use vestige_engine::Button::{
    self, Action, Behaviours, Dodge, Down, Inventory, Left, Load, Recentre, Right, Throw, Up,
};
use vestige_engine::settings::{Detail, Device, Music, Options, Physical, Shadows, Speech};
use vestige_engine::shell::{Input, Wanted};
use vestige_engine::{Buttons, Controls};

use super::player::Player;

/// Each is held if its bit is set.
const CHORD: [Button; 8] = [Up, Left, Right, Action, Throw, Down, Dodge, Behaviours];
const IN_MENUS: [Button; 8] = [Up, Down, Down, Left, Right, Action, Action, Recentre];
const SIZES: [(usize, usize); 4] = [(640, 480), (640, 480), (854, 480), (701, 603)];

/// Never presses what is `barred`.
pub(super) fn make(player: &mut Player, [kind, one, other]: [u8; 3], barred: Buttons) {
    let ticks = 1 + u32::from(other % 64);
    let chord =
        |bits: u8| (0..8).filter(|bit| bits >> bit & 1 == 1).map(|bit| CHORD[bit]).collect();
    let any = Buttons::NONE.with(pick(Button::WORDS, one).0).without(barred);
    let held = |held| Controls { held, stick: None };
    match kind % 32 {
        0..6 => player.steer(ticks, held(chord(one & 1 | one & one >> 3 & 0x1e))),
        6..9 => player.steer(ticks, held(chord(one))),
        9 | 10 => player.steer(ticks, Controls { held: chord(other >> 6 << 3), stick: Some(one) }),
        11..15 => {
            player.steer(1 + ticks / 8, held(any));
            player.wait(1);
        }
        15 => player.steer(ticks, held(any.union(chord(other)))),
        16..20 => player.press(&[pick(&IN_MENUS, one), pick(&IN_MENUS, other)]),
        20 | 21 => player.press(&[Throw; 3]),
        22 => use_item(player, one, other),
        23 => player.wait(2 * ticks),
        24..26 => answer(player, one, other),
        26 => player.command(&format!("scene {}", pick(player.subject.scenes, one))),
        27 => player.command(&format!("give {}\ngive {}", one % 48, other % 48)),
        28 => player.command(&match one {
            0..64 => "zones".to_owned(),
            _ => format!("flag {other} {}", pick(&[0, 0, 1, 1, 2, 255, -1, 32_767], one)),
        }),
        29 if one < 96 && !barred.has(Load) => load(player, other),
        _ => player.draw(pick(&SIZES, one)),
    }
}

/// The defaults, with one changed for each bit that is set.
pub(super) fn options(bits: u16) -> Options {
    const CHANGES: [fn(&mut Options); 12] = [
        |options| options.detail = Detail::Low,
        |options| options.detail = Detail::Medium,
        |options| options.shadows = Shadows::Actors,
        |options| options.music = Music::Fm,
        |options| options.voices = Speech::Off,
        |options| options.scenic_zoom = false,
        |options| options.all_cameras = false,
        |options| options.follow_camera = true,
        |options| options.subtitles = false,
        |options| options.wall_damage = false,
        |options| options.walk_with_stick = true,
        |options| options.automatic_blows = false,
    ];
    let mut options = Options::default();
    let changes = CHANGES.iter().zip(0..).filter(|(_, bit)| bits >> bit & 1 == 1);
    changes.for_each(|(change, _)| change(&mut options));
    options
}

fn use_item(player: &mut Player, across: u8, down: u8) {
    player.press(&[Inventory]);
    player.press(&[Right; 7][..usize::from(across % 8)]);
    player.press(&[Down; 4][..usize::from(down % 5)]);
    player.press(&[Recentre]);
}

/// One from the end of the list, where the saves that a session has started with are.
fn load(player: &mut Player, place: u8) {
    player.press(&[Load]);
    player.press(&[Up; 10][..2 + usize::from(place % 9)]);
    player.press(&[Action]);
}

/// Gives the keyboard what it is waiting for.
fn answer(player: &mut Player, one: u8, other: u8) {
    match player.session.wanted() {
        Wanted::Controls => player.hurry(6),
        Wanted::Text => player.write(String::from_iter([one, other, b'\n'].map(char::from))),
        Wanted::AnyButton => {
            let device = pick(&[Device::Keyboard, Device::Pad], one);
            let name = pick(&["w", "up", "none", "q"], other).to_owned();
            player.step(&Input { physical: Some(Physical { device, name }), ..Input::default() });
        }
    }
}

fn pick<T: Copy>(choices: &[T], byte: u8) -> T {
    choices[usize::from(byte) % choices.len()]
}
