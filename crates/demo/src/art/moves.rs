//! Animations. Angles are in degrees: limbs swing ahead, and knees and elbows bend.

use vestige_formats::adeline::Game;
use vestige_formats::adeline::animation::{Animation, Keyframe, Pose};

use super::rig::JOINTS;
use super::rig::Joint::{self, *};

/// A pose, and the way to it.
#[derive(Clone, Copy)]
struct Key {
    ticks: u16,
    step: [i16; 3],
    is_airborne: bool,
    values: [[i16; 3]; JOINTS.len()],
}

/// Standing at ease, after so many ticks.
fn key(ticks: u16) -> Key {
    Key { ticks, step: [0; 3], is_airborne: false, values: Default::default() }.arms([0, 12, 0, 12])
}

impl Key {
    fn set(mut self, joint: Joint, axis: usize, value: i16) -> Self {
        self.values[joint as usize][axis] = value;
        self
    }

    /// The left thigh and knee, then the right.
    fn legs(self, [a, b, c, d]: [i16; 4]) -> Self {
        self.set(LeftThigh, 0, -a).set(LeftShin, 0, b).set(RightThigh, 0, -c).set(RightShin, 0, d)
    }

    /// The left shoulder and elbow, then the right.
    fn arms(self, [a, b, c, d]: [i16; 4]) -> Self {
        self.set(LeftArm, 0, -a).set(LeftForearm, 0, -b).set(RightArm, 0, -c).set(
            RightForearm,
            0,
            -d,
        )
    }

    fn spread(self, degrees: i16) -> Self {
        self.set(LeftArm, 2, degrees).set(RightArm, 2, -degrees)
    }

    fn lean(self, degrees: i16) -> Self {
        self.set(Chest, 0, degrees).set(Head, 0, -degrees * 2 / 3)
    }

    fn twist(self, degrees: i16) -> Self {
        self.set(Chest, 1, degrees).set(Head, 1, -degrees).set(Tail, 1, 2 * degrees)
    }

    fn lift(self, height: i16) -> Self {
        self.set(Lift, 1, height)
    }

    fn ahead(self, length: i16) -> Self {
        Self { step: [0, 0, length], ..self }
    }

    fn soar(self, rise: i16, length: i16) -> Self {
        Self { step: [0, rise, length], is_airborne: true, ..self }
    }

    fn crouch(self) -> Self {
        self.legs([55, 95, 55, 95]).lift(-120).lean(28)
    }

    fn guard(self) -> Self {
        self.arms([45, 95, 25, 110]).legs([25, 25, -12, 14]).lift(-20)
    }

    fn mirrored(mut self) -> Self {
        self.values[LeftArm as usize..].chunks_mut(2).for_each(<[_]>::reverse);
        self.values[Trunk as usize..].iter_mut().for_each(|[_, y, z]| (*y, *z) = (-*y, -*z));
        self
    }

    fn keyframe(&self, game: Game) -> Keyframe {
        let (turn, a_tick, airborne) =
            if game == Game::Lba1 { (1024, 1, 1) } else { (4096, 20, 2) };
        let pose = |(joint, ..): (Joint, _, _)| match (joint, self.values[joint as usize]) {
            (Root, values) => Pose { kind: airborne * u16::from(self.is_airborne), values },
            (Lift, values) => Pose { kind: 1, values },
            (_, degrees) => {
                let values =
                    degrees.map(|angle| (i32::from(angle) * turn / 360).rem_euclid(turn) as i16);
                Pose { kind: 0, values }
            }
        };
        Keyframe { duration: a_tick * self.ticks, step: self.step, poses: JOINTS.map(pose).into() }
    }
}

/// These, and then the same on the other side.
fn both_sides(keys: &[Key]) -> Vec<Key> {
    keys.iter().copied().chain(keys.iter().map(|key| key.mirrored())).collect()
}

fn walk(ticks: u16, stride: i16) -> Vec<Key> {
    both_sides(&[
        key(ticks).legs([34, 6, -28, 18]).arms([-30, 10, 32, 35]).twist(8).lift(-22).ahead(stride),
        key(ticks).legs([-2, 4, 18, 62]).lift(14).ahead(stride),
    ])
}

fn punch() -> Vec<Key> {
    let struck = key(5).guard().arms([20, 100, 95, 0]).twist(30).lean(12).ahead(90);
    vec![
        key(6).guard().arms([50, 90, -35, 110]).twist(-22),
        struck,
        struck.ahead(0),
        key(7).guard(),
    ]
}

/// Each with the name that entities know it by.
#[rustfmt::skip]
fn moves() -> Vec<(&'static str, Vec<Key>)> {
    let leaping = |ticks| key(ticks).legs([65, 45, -35, 60]).arms([-45, 20, 140, 20]).lean(10);
    let lying = |ticks| key(ticks).set(Trunk, 0, -86).lift(-270).spread(65).set(Tail, 0, -70);
    let cheering = |ticks| key(ticks).spread(145).set(Head, 0, -16);
    let spun = |quarter: i16| key(30).set(Trunk, 1, 90 * quarter).lift(quarter % 2 * 90);
    vec![
        ("stand", both_sides(&[key(35).set(Tail, 1, 24).set(Head, 1, 9).spread(5), key(25).lift(-14).lean(3)])),
        ("walk", walk(7, 220)),
        ("plod", walk(10, 170)),
        ("back", walk(9, -130)),
        ("turn", both_sides(&[key(7).legs([22, 44, 0, 0]), key(5)])),
        ("jog", both_sides(&[key(9).arms([-10, 85, 20, 85]).legs([30, 60, 0, 0]).lift(22), key(8).arms([0, 85, 0, 85]).lift(-14)])),
        ("run", both_sides(&[
            key(6).legs([58, 25, -42, 55]).arms([-55, 70, 55, 85]).lean(18).twist(10).lift(45).ahead(350),
            key(5).legs([0, 25, 28, 105]).arms([0, 80, 0, 80]).lean(20).lift(-20).ahead(290),
        ])),
        ("square_up", vec![key(12).guard(), key(12).guard().lift(-50).twist(7)]),
        ("lurk", both_sides(&[key(30).crouch().arms([45, 70, 45, 70]).set(Head, 1, 28)])),
        ("sneak", both_sides(&[
            key(11).crouch().legs([70, 50, 10, 80]).arms([25, 80, 60, 70]).ahead(210),
            key(11).crouch().legs([35, 70, 75, 125]).arms([45, 70, 45, 70]).lift(-80).ahead(210),
        ])),
        ("hide", vec![key(10).legs([85, 145, 85, 145]).lift(-230).lean(55).arms([130, 90, 130, 90])]),
        ("jump", vec![
            key(5).crouch().arms([-50, 10, -50, 10]).soar(0, 0),
            leaping(8).soar(330, 560),
            leaping(6).soar(110, 420),
            leaping(6).legs([60, 60, 30, 80]).soar(-110, 420),
            key(7).legs([35, 15, 20, 30]).spread(60).soar(-330, 500),
            key(5).crouch(),
        ]),
        ("fall", both_sides(&[key(7).spread(125).legs([30, 40, -15, 30])])),
        ("land", vec![key(3).crouch(), key(4)]),
        ("reel", vec![key(4).lean(-28).spread(55).legs([25, 10, 0, 20]).ahead(-90), key(12).lean(14).set(Head, 0, 20)]),
        ("swoon", vec![key(10).lean(-25).spread(70), lying(16), lying(50)]),
        ("search", vec![key(12).lean(35).arms([70, 20, 50, 40]), key(12).lean(38).arms([50, 40, 75, 15]), key(10)]),
        ("throw", vec![
            key(8).arms([60, 20, -130, 50]).twist(-28).lean(-10),
            key(4).arms([-25, 30, 100, 10]).twist(26).lean(16).legs([25, 20, -18, 10]),
            key(12),
        ]),
        ("punch", punch()),
        ("hook", punch().into_iter().map(Key::mirrored).collect()),
        ("kick", vec![
            key(6).guard().legs([0, 12, -30, 80]),
            key(5).legs([-8, 8, 95, 0]).lean(-20).spread(50).ahead(90),
            key(5).legs([-8, 8, 85, 20]).lean(-18).spread(50),
            key(8).guard(),
        ]),
        ("cheer", vec![cheering(12).lift(50), cheering(14).spread(120).legs([15, 30, 15, 30]).lift(-20)]),
        ("wave", vec![key(12).set(RightArm, 2, -150).twist(6), key(12).set(RightArm, 2, -105).twist(-6)]),
        ("still", vec![key(50)]),
        ("swing", [35, -28, 18, -9, 0].map(|angle| key(9).set(Head, 0, angle)).into()),
        ("spin", (0..4).map(spun).collect()),
    ]
}

/// Those that only LBA2 has a use for.
#[rustfmt::skip]
fn later_moves() -> Vec<(&'static str, Vec<Key>)> {
    let dodge = |x, z| vec![Key { step: [x, 0, z], ..key(11).spread(50).legs([35, 60, 35, 60]).lift(130) }, key(6).crouch()];
    let sinking = |depth: i16| key(14).spread(130 + depth / 8).set(Head, 0, -25).lift(-depth);
    vec![
        ("talk", both_sides(&[key(18).arms([35, 60, 5, 20]).set(Head, 0, 7).twist(5), key(14).arms([15, 40, 10, 30]).set(Head, 0, -5)])),
        ("sink", [200, 60, 260, 100, 340].map(sinking).into()),
        ("slide", both_sides(&[key(8).crouch().spread(80).twist(10).ahead(400)])),
        ("slide_back", both_sides(&[key(8).crouch().spread(80).twist(10).ahead(-400)])),
        ("dodge_right", dodge(-700, 0)),
        ("dodge_left", dodge(700, 0)),
        ("dodge_ahead", dodge(0, 700)),
        ("dodge_back", dodge(0, -700)),
        ("slump", vec![key(50).lean(40).set(Head, 0, 25).arms([35, 0, 35, 0]).legs([20, 35, 20, 35]).lift(-25)]),
        ("whirl", (0..4).map(|quarter| key(55).set(Trunk, 2, 90 * quarter)).collect()),
    ]
}

pub(crate) fn animations(game: Game) -> impl Iterator<Item = (&'static str, Animation)> {
    let later = if game == Game::Lba2 { later_moves() } else { Vec::new() };
    moves().into_iter().chain(later).map(move |(name, keys)| (name, animation(&keys, game)))
}

/// For the boat on the holomap.
pub(crate) fn bobbing() -> Animation {
    animation(&both_sides(&[key(30).set(Trunk, 2, 8), key(15).lift(120)]), Game::Lba1)
}

fn animation(keys: &[Key], game: Game) -> Animation {
    let keyframes = keys.iter().map(|key| key.keyframe(game)).collect();
    Animation { groups: JOINTS.len() as u16, keyframes, ..Animation::default() }
}
