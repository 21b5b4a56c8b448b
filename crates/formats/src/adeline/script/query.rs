//! Our names for everything that a script can ask, in either game. They are the words of its text.

use super::vocabulary;

vocabulary! {
    /// What a condition asks. An actor or a zone that is not there is -1; a distance, 32,000.
    Query {
        Touching: "The actor that this one has run into.",
        TouchingOf: "The actor that an actor has run into.",
        TouchingScenery: "Whether this actor has run into scenery.",
        TouchingSceneryOf: "Whether an actor has run into scenery.",
        HitBy: "The actor that has struck this one.",
        HitByOf: "The actor that has struck an actor.",
        CarriedBy: "The actor that this one stands on.",
        CarriedByOf: "The actor that an actor stands on.",
        Distance: "The distance to an actor on about the same level.",
        Distance3d: "The distance to an actor, height included.",
        DistanceInSight: "The distance to an actor that this one can see.",
        DistanceToTalk: "The distance to an actor that this one faces well enough to speak to.",
        Angle: "How far from straight ahead an actor is.",
        SignedAngle: "How far from straight ahead an actor is, and to which side.",
        AngleFrom: "How far this actor is from straight ahead of another.",
        Beta: "The direction faced.",
        BetaOf: "The direction that an actor faces.",
        Zone: "The trigger zone that this actor is in.",
        ZoneOf: "The trigger zone that an actor is in.",
        Body: "The body.",
        BodyOf: "An actor's body.",
        Animation: "The animation.",
        AnimationOf: "An actor's animation.",
        TrackLabel: "The last label that the Track passed.",
        TrackLabelOf: "The last label that an actor's Track passed.",
        LifePoints: "The life points.",
        LifePointsOf: "An actor's life points.",
        OnScreen: "Whether an actor was drawn.",
        SceneVar: "A scene variable.",
        GameVar: "A game variable.",
        Action: "Whether the player asks the hero to act.",
        Behaviour: "The hero's behaviour.",
        Chapter: "How far the story has come.",
        Keys: "The hero's small keys.",
        Money: "The hero's money.",
        Fuel: "The hero's fuel. LBA2 has none, and repeats the previous answer.",
        MagicLevel: "The hero's magic level.",
        MagicPoints: "The hero's magic points.",
        UsingItem: "Whether the hero uses an item.",
        Choice: "The text of the player's last answer.",
        Ladder: "Whether a ladder zone is on.",
        Rail: "How the points of a rail zone are set.",
        Random: "A random number below the subject.",
        CdEdition: "Whether this is the game on CD.",
        Demo: "0 in play, 1 in the demo edition, 2 while the game shows itself.",
        SlowMachine: "Whether the processor is older than a Pentium.",
    }
}

/// How an answer is held against a constant. Each is stored as its place in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Comparison {
    /// `==`
    Equal,
    /// `>`
    Greater,
    /// `<`
    Less,
    /// `>=`
    AtLeast,
    /// `<=`
    AtMost,
    /// `!=`
    Different,
}

impl Comparison {
    /// Every comparison, by its code.
    pub const ALL: [Self; 6] =
        [Self::Equal, Self::Greater, Self::Less, Self::AtLeast, Self::AtMost, Self::Different];

    /// As a listing shows it.
    pub fn symbol(self) -> &'static str {
        ["==", ">", "<", ">=", "<=", "!="][self as usize]
    }
}
