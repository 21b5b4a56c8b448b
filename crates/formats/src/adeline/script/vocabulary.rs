//! Our names for everything that a script can do or ask, in either game.
//!
//! Scripts are written with these names in snake case, so a variant is never to be renamed. A name
//! that ends in `Of` or `As` does to another actor what the plain one does to the script's own.

/// Declares an enum, a line a variant, that displays as its variant's name in snake case.
macro_rules! vocabulary {
    ($(#[$doc:meta])* $name:ident { $($variant:ident: $meaning:literal,)* }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum $name {
            $(#[doc = $meaning] $variant,)*
        }

        impl $name {
            /// Every one, in the order of the manual.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// What texts call it.
            pub fn name(self) -> &'static str {
                static NAMES: std::sync::LazyLock<Vec<String>> = std::sync::LazyLock::new(|| {
                    [$(stringify!($variant),)*].map($crate::adeline::script::snake_case).into()
                });
                &NAMES[self as usize]
            }

            /// The one that texts call `name`.
            pub fn named(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|one| one.name() == name)
            }

            /// A sentence for the manual.
            pub fn meaning(self) -> &'static str {
                [$($meaning,)*][self as usize]
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.name())
            }
        }
    };
}
pub(crate) use vocabulary;

/// `set_body` for `SetBody`.
pub fn snake_case(name: &str) -> String {
    let spell = |(index, letter): (usize, char)| {
        let gap = (index > 0 && letter.is_uppercase()).then_some('_');
        gap.into_iter().chain([letter.to_ascii_lowercase()])
    };
    name.char_indices().flat_map(spell).collect()
}

vocabulary! {
    /// What an instruction does.
    Op {
        // Flow
        End: "Closes every script, and stops it for good.",
        Nop: "Does nothing.",
        Unassigned: "A number that is no opcode, kept as the operand. The games pass over it.",
        Jump: "Goes elsewhere in the script.",
        Label: "Names a place. In a Track, Life scripts can ask which was passed last.",
        Return: "Ends this tick's run.",
        If: "Jumps unless the condition holds.",
        IfBecomes: "An `If` that turns into `IfStill` when it passes.",
        IfStill: "Always jumps, and turns into `IfBecomes` when the condition fails.",
        IfOnce: "An `If` that turns into `IfNever` when it passes.",
        IfNever: "Asks its question and always jumps.",
        OrIf: "Jumps, into the body of the `If` that follows, if the condition holds.",
        AndIf: "Jumps, past the body of the `If` that follows, unless the condition holds.",
        Else: "Jumps past the other half of an `If`.",
        EndIf: "Does nothing, and is not normally stored.",
        Switch: "Asks a question and keeps the answer for its cases.",
        Case: "Jumps unless the kept answer passes the test.",
        OrCase: "Jumps, into the body of the `Case` that follows, if the kept answer passes.",
        Default: "Marks where a switch goes when no case fits.",
        Break: "Jumps out of a switch.",
        EndSwitch: "Marks the end of a switch.",
        State: "Numbers a state: a part of a Life script that is run on each tick.",
        EndState: "Closes a state, and ends this tick's run.",
        SetState: "Chooses the state for the next tick.",
        SetStateOf: "Chooses an actor's state.",
        SetLifeStart: "`SetState`, for scripts written with labels.",
        SetLifeStartOf: "`SetStateOf`, for scripts written with labels.",
        SaveState: "Remembers the current state.",
        SaveStateOf: "Remembers an actor's current state.",
        RestoreState: "Goes back to the remembered state.",
        RestoreStateOf: "Sends an actor back to its remembered state.",
        EndLife: "Stops the Life script for good.",
        Stop: "Stops the Track.",
        Restart: "Goes back to the start of the Track.",
        Loop: "Jumps until it has been reached a number of times.",
        SetTrack: "Starts the Track from an address.",
        SetTrackOf: "Starts an actor's Track from an address.",
        PauseTrack: "Stops the Track and remembers its last label.",
        PauseTrackOf: "Stops an actor's Track and remembers its last label.",
        ResumeTrack: "Starts the Track from the remembered label.",
        ResumeTrackOf: "Starts an actor's Track from its remembered label.",
        StoreTrackLabel: "Copies the Track's last label into a game variable.",
        SetTrackFromVar: "Starts the Track from the label whose number is in a game variable.",

        // Left over from the editor: the games do nothing for these.
        Remark: "A comment in the editor.",
        BeginLoop: "Opens a `Loop` in the editor.",
        ShowTimer: "A debugging aid.",
        Watch: "A debugging aid.",
        Trace: "A debugging aid.",
        TraceOf: "A debugging aid.",
        Popcorn: "Has no effect in the released game.",

        // Variables and possessions
        SetSceneVar: "Sets a scene variable.",
        AddToSceneVar: "Raises a scene variable, to 255 at most.",
        SubtractFromSceneVar: "Lowers a scene variable, to 0 at least.",
        SetGameVar: "Sets a game variable.",
        AddToGameVar: "Raises a game variable.",
        SubtractFromGameVar: "Lowers a game variable.",
        NextChapter: "Advances the story.",
        UseKey: "Takes a small key from the hero.",
        AddMoney: "Gives the hero money.",
        SpendMoney: "Takes money from the hero.",
        AddFuel: "Gives fuel. No effect in LBA2.",
        SpendFuel: "Takes fuel. No effect in LBA2.",
        AddCloverBox: "Gives the hero room for one more clover.",
        SetMagicLevel: "Sets the magic level and fills the magic points.",
        SpendMagic: "Takes magic points.",
        Refill: "Fills the hero's life and magic points.",
        ShowItem: "Plays the scene of an item being found.",
        MarkItemUsed: "Notes that an item has been used.",
        SetItemModel: "Chooses which of its models an item shows.",
        AddToSlate: "Copies a plan on to the hero's slate.",
        SetMapMark: "Shows an arrow on the holomap.",
        ClearMapMark: "Removes an arrow from the holomap.",
        GiveBonus: "Drops the actor's bonus.",

        // Looks
        SetBody: "Changes body.",
        SetBodyOf: "Changes an actor's body.",
        RemoveBody: "Leaves the actor without a body.",
        SetAnimation: "Starts an animation, if the current one allows.",
        SetAnimationOf: "Starts an actor's animation, if the current one allows.",
        ForceAnimation: "Starts an animation whatever is playing.",
        SetTalkingAnimation: "Chooses the animation that goes with speech.",
        SetKeyframe: "Goes to a keyframe of the animation.",
        SetSprite: "Changes sprite.",
        SetSequenceFrame: "Shows a frame of the actor's sequence of sprites.",
        SetSequenceStart: "Chooses the sequence's first frame.",
        SetSequenceEnd: "Chooses the sequence's last frame.",
        PlaySequence: "Starts the sequence.",
        StopSequence: "Stops the sequence.",
        SetInvisible: "Hides or shows the actor.",
        SetBackground: "Draws the actor as part of the scenery, or not.",
        SetShadowOf: "Gives an actor a shadow, or takes it away.",

        // Movement
        SetSteering: "Chooses what moves the actor.",
        SetSteeringOf: "Chooses what moves an actor.",
        SetFalling: "Lets the actor fall, or not. In LBA2, 2 also ends a fall.",
        SetActorCollision: "Makes the actor meet others, or pass through them.",
        SetBrickCollision: "Makes the actor meet no bricks (0), all (1) or only low ones (2).",
        SetSpeed: "Sets a sprite's speed, or a model's rate of turn.",
        SetBeta: "Faces a direction at once.",
        TurnAbout: "Faces the other way at once.",
        TurnTo: "Turns to a direction, and waits for it.",
        TurnAtRandom: "Turns either way by a random angle, and waits for it.",
        FaceHero: "Turns to the hero, and waits for it.",
        PlaceAt: "Moves to a point at once.",
        PlaceBeside: "Moves one actor next to another at once.",
        GoTo: "Heads for a point, and waits until it is near.",
        BackTo: "Heads backwards for a point, and waits until it is near.",
        FlyTo: "Moves a sprite straight to a point, height included.",
        PlaceDoorLeft: "Puts a door some way to the left of where it is shut.",
        PlaceDoorRight: "Puts a door some way to the right of where it is shut.",
        PlaceDoorUp: "Puts a door some way up from where it is shut.",
        PlaceDoorDown: "Puts a door some way down from where it is shut.",
        OpenLeft: "Starts a door sliding left.",
        OpenRight: "Starts a door sliding right.",
        OpenUp: "Starts a door sliding up.",
        OpenDown: "Starts a door sliding down.",
        Close: "Starts a door sliding shut.",

        // Waiting
        WaitForAnimation: "Waits for the animation to end.",
        WaitForAnimations: "Waits for the animation to end a number of times.",
        WaitForDoor: "Waits for the door to stop.",
        WaitForSequence: "Waits for the sequence's last frame.",
        WaitForSequenceFrame: "Waits for a frame of the sequence.",
        WaitSeconds: "Waits.",
        WaitTenths: "Waits for tenths of a second.",
        WaitRandomSeconds: "Waits for fewer seconds than given.",
        WaitRandomTenths: "Waits for fewer tenths of a second than given.",

        // Life and death
        Hit: "Strikes an actor.",
        Kill: "Removes an actor.",
        Die: "Removes the script's own actor.",
        SetLifePointsOf: "Sets an actor's life points.",
        AddLifePointsOf: "Heals an actor.",
        SubtractLifePointsOf: "Hurts an actor, without a blow.",
        SetArmour: "Sets the armour.",
        SetArmourOf: "Sets an actor's armour.",
        SetSteadfast: "Stops the actor from reeling when struck, or lets it.",

        // The hero and his machines
        SetBehaviour: "Changes the hero's behaviour.",
        SaveHero: "Remembers the hero's behaviour and body.",
        RestoreHero: "Gives the hero the remembered behaviour and body.",
        PressAction: "Acts as if the action key were down.",
        SetPenguin: "Makes an actor the mechanical penguin, and puts it away.",
        SetUpBuggy: "Makes the actor the buggy.",

        // Speech
        Say: "Shows a dialogue.",
        SayAs: "Shows an actor's dialogue.",
        SayMore: "`Say`, within a run of dialogues.",
        SayMoreAs: "`SayAs`, within a run of dialogues.",
        EndSaying: "Closes a run of dialogues. No effect.",
        EndSayingAs: "Closes an actor's run of dialogues. No effect.",
        SayLarge: "Shows a dialogue in a box as large as the screen.",
        SayAsZoe: "Shows a dialogue from the hero's place, in Zoe's colour.",
        SayOverPicture: "Shows an actor's dialogue over a picture.",
        CallOut: "Shows a text over the actor while the game goes on.",
        CallOutAs: "Shows a text over an actor while the game goes on.",
        ShowSendell: "Shows Sendell's picture and message.",
        AddChoice: "Adds an answer to the next question.",
        Ask: "Puts a question to the player.",
        AskAs: "Has an actor put a question to the player.",
        ShowBubbles: "Marks speakers with a bubble.",
        HideBubbles: "Stops marking speakers.",
        SetBubbles: "Marks speakers with a bubble, or not.",

        // The scene
        ChangeScene: "Leaves for another scene.",
        ShowFragment: "Lays a fragment over the grid.",
        HideFragment: "Takes the fragment away.",
        SetFragmentZone: "Shows or hides the fragment of a zone.",
        SetExitZone: "Opens or closes exits.",
        SetCameraZone: "Switches camera zones.",
        SetLadderZone: "Switches ladders.",
        SetConveyorZone: "Switches conveyors.",
        SetDamageZone: "Sets how hard zones hurt.",
        SetRailZone: "Sets the points of a railway.",
        Explode: "Shows an explosion near an actor.",
        ImpactAtActor: "Runs an impact at an actor.",
        ImpactAtPoint: "Runs an impact at a point.",
        FlowAtActor: "Starts particles at an actor.",
        FlowAtPoint: "Starts particles at a point.",
        Lightning: "Makes lightning flash.",
        Rain: "Makes it rain.",
        AnimateTextures: "Starts or stops the moving textures.",

        // The screen
        FollowWithCamera: "Keeps an actor in view.",
        CentreCamera: "Puts the camera behind the actor that it follows, or quarter turns from there.",
        SetZoom: "Shows the close view, or the whole.",
        SetLetterbox: "Begins or ends a cut scene.",
        UseIsometricView: "Draws without perspective.",
        UsePerspectiveView: "Clears the screen and draws in perspective, for the credits.",
        PrintCredit: "Adds a line to the credits.",
        ClearCredits: "Wipes the credits.",
        ShowPicture: "Shows a full-screen picture.",
        ShowJourney: "Chooses a journey on the holomap for the next change of scene.",
        PlayMovie: "Plays a movie.",
        SetPalette: "Changes palette.",
        UseDarkPalette: "Changes to the dark palette.",
        UseNormalPalette: "Changes to the normal palette.",
        FadeToPalette: "Fades to a palette.",
        FadeNormalToRed: "Fades from the normal palette to red.",
        FadeNormalToAlarm: "Fades from the normal palette to the alarm's.",
        FadeAlarmToRed: "Fades from the alarm's palette to red.",
        FadeAlarmToNormal: "Fades from the alarm's palette to the normal one.",
        FadeRedToNormal: "Fades from red to the normal palette.",
        FadeRedToAlarm: "Fades from red to the alarm's palette.",

        // Sound
        PlaySample: "Plays a sample where the actor is.",
        PlayVariedSample: "Plays a sample at a random pitch.",
        PlayTunedSample: "Sets the tuning and plays a sample.",
        PlayCentredSample: "Plays a sample from nowhere in particular.",
        RepeatSample: "Plays a sample a number of times.",
        LoopSample: "Plays a sample until it is stopped.",
        StopSample: "Stops a sample.",
        SetSampleRepeats: "Sets how often the next centred sample is played.",
        TuneSample: "Sets the pitch, its spread and the volume of the next sample.",
        SetSamplePitch: "Sets the pitch of the next sample.",
        SetSampleSpread: "Sets the spread in pitch of the next sample.",
        SetSampleVolume: "Sets the volume of the next sample.",
        PlayMusic: "Plays a tune.",
        PlayCdTrack: "Plays a track of the disc.",
        StopMidi: "Stops a MIDI tune.",

        // The game
        GameOver: "Kills the hero, whatever clovers he has.",
        WinGame: "Ends the game with its finale.",
        Quit: "Ends the game without it.",
    }
}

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
