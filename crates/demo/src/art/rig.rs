//! The skeleton that every body shares, and so every animation fits.

/// In the order of a body's groups.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Joint {
    Root,
    /// The only one that moves. The others turn.
    Lift,
    Trunk,
    Chest,
    Head,
    Tail,
    LeftArm,
    RightArm,
    LeftForearm,
    RightForearm,
    LeftThigh,
    RightThigh,
    LeftShin,
    RightShin,
}

/// Each with its parent and its pivot.
pub(crate) const JOINTS: [(Joint, Joint, [i32; 3]); 14] = {
    use Joint::*;
    [
        (Root, Root, [0, 0, 0]),
        (Lift, Root, [0, 0, 0]),
        (Trunk, Lift, [0, 420, 0]),
        (Chest, Trunk, [0, 440, 0]),
        (Head, Chest, [0, 800, 0]),
        (Tail, Trunk, [0, 460, -110]),
        (LeftArm, Chest, [170, 740, 0]),
        (RightArm, Chest, [-170, 740, 0]),
        (LeftForearm, LeftArm, [215, 590, 0]),
        (RightForearm, RightArm, [-215, 590, 0]),
        (LeftThigh, Trunk, [90, 420, 0]),
        (RightThigh, Trunk, [-90, 420, 0]),
        (LeftShin, LeftThigh, [90, 230, 0]),
        (RightShin, RightThigh, [-90, 230, 0]),
    ]
};

/// Adds `item` unless it is there from `first` on.
pub(crate) fn index_of<T: PartialEq>(list: &mut Vec<T>, first: usize, item: T) -> u16 {
    let known = (first..list.len()).find(|&index| list[index] == item);
    known.unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    }) as u16
}
