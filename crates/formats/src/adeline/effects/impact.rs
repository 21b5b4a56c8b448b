//! What happens where a shot lands: a list of commands, all carried out at once.

use vestige_asset::{Error, Fields, Result, json, limits};

use crate::adeline::notation::{Form, Formed, Pass};
use crate::adeline::wire::{Reader, Value, Wire, Writer, fixed_records};

const END: u8 = 0;

/// One effect.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Impact {
    /// In order.
    pub commands: Vec<Command>,
}

fixed_records! {
    /// How one thing is thrown.
    pub struct Launch {
        /// The elevation.
        pub alpha: i16,
        /// The heading, from that of whoever caused the impact.
        pub beta: i16,
        /// At the start.
        pub speed: i16,
        /// How fast it falls.
        pub weight: i16,
    }

    /// Sprites shown one after another.
    pub struct Sequence {
        /// The first and the last.
        pub sprites: [i16; 2],
        /// Their timing, in milliseconds.
        pub duration: i32,
        /// Their size.
        pub scale: i32,
        /// Whether what is behind shows through.
        pub transparency: u8,
        /// The harm that they do.
        pub force: u8,
    }
}

macro_rules! commands {
    ($($(#[$meta:meta])* $code:literal $key:literal $name:ident {
        $($(#[$field_meta:meta])* $field:ident: $type:ty,)*
    })*) => {
        /// One part of an [`Impact`].
        #[derive(Debug, Clone, PartialEq, Eq)]
        pub enum Command {
            $($(#[$meta])* $name { $($(#[$field_meta])* $field: $type,)* },)*
        }

        impl Formed for Command {
            fn pass<F: Form>(&mut self, _: &'static str, form: &mut F) -> Pass<F> {
                match self {
                    $(Self::$name { $($field,)* } => { $($field.pass(stringify!($field), form)?;)* })*
                }
                Ok(())
            }
        }

        impl Command {
            pub(super) const NAMES: &[&str] = &[$($key,)*];

            /// The command of this name, with every field 0.
            pub(super) fn named(name: &str) -> Option<Self> {
                match name {
                    $($key => Some(Self::$name { $($field: Value::zero(),)* }),)*
                    _ => None,
                }
            }

            pub(super) fn name(&self) -> &'static str {
                match self {
                    $(Self::$name { .. } => $key,)*
                }
            }

            /// `None` at the end of the impact.
            fn read(reader: &mut Reader) -> Result<Option<Self>> {
                let at = reader.cursor.position();
                Ok(Some(match reader.get::<u8>()? {
                    END => return Ok(None),
                    $($code => Self::$name { $($field: reader.get()?,)* },)*
                    code => return Err(Error::damaged(format!("there is no command {code}")).at(at)),
                }))
            }

            fn write(&self, writer: &mut Writer) -> Result<()> {
                match self {
                    $(Self::$name { $($field,)* } => {
                        writer.put::<u8>(&$code)?;
                        $(writer.put($field)?;)*
                    })*
                }
                Ok(())
            }

            fn json(&self) -> Fields {
                match self {
                    $(Self::$name { $($field,)* } => Fields::from_iter([
                        ("command", json!($key)),
                        $((stringify!($field), $field.json()),)*
                    ]),)*
                }
            }
        }
    };
}

commands! {
    /// Plays a sound.
    2 "sound" Sound {
        /// An entry of `SAMPLES.HQR`.
        sample: i16,
        /// 4,096 is its own.
        pitch: i16,
        /// How far the pitch varies.
        spread: i16,
        /// Up to 127.
        volume: u8,
    }
    /// Starts a flow of dots.
    3 "flow" Flow {
        /// Which.
        flow: u8,
    }
    /// Throws a sprite.
    4 "throw_sprite" ThrowSprite {
        /// Which.
        sprite: i16,
        /// How.
        launch: Launch,
        /// The harm that it does.
        force: u8,
    }
    /// Throws a shape.
    5 "throw_shape" ThrowShape {
        /// Which.
        shape: i16,
        /// How.
        launch: Launch,
        /// Its size.
        scale: i32,
    }
    /// Throws a model.
    6 "throw_body" ThrowBody {
        /// Which.
        body: i16,
        /// How.
        launch: Launch,
        /// How it tumbles.
        spin: i16,
        /// The harm that it does.
        force: u8,
    }
    /// Shows sprites on the spot.
    7 "sprites" Sprites {
        /// Which.
        sequence: Sequence,
    }
    /// Starts a flow whose particles are sprites.
    8 "flow_of_sprites" FlowOfSprites {
        /// Which flow.
        flow: u8,
        /// What each particle shows.
        sequence: Sequence,
    }
    /// Starts a flow whose particles are models.
    9 "flow_of_bodies" FlowOfBodies {
        /// Which flow.
        flow: u8,
        /// Which model.
        body: i16,
        /// The harm that each does.
        force: u8,
    }
    /// Starts a flow whose particles are shapes.
    10 "flow_of_shapes" FlowOfShapes {
        /// Which flow.
        flow: u8,
        /// Which shape.
        shape: i16,
        /// Its size at the start and at the end.
        scales: [i32; 2],
        /// The time from one to the other.
        duration: i32,
        /// How fast it turns.
        spin: i16,
    }
}

impl Wire for Impact {
    fn get(reader: &mut Reader) -> Result<Self> {
        let mut commands = Vec::new();
        while let Some(command) = Command::read(reader)? {
            commands.push(command);
            limits::VALUES.check(commands.len())?;
        }
        Ok(Self { commands })
    }

    fn put(&self, writer: &mut Writer) -> Result<()> {
        self.commands.iter().try_for_each(|command| command.write(writer))?;
        writer.put(&END)
    }
}

impl Value for Impact {
    fn zero() -> Self {
        Self::default()
    }

    fn json(&self) -> Fields {
        self.commands.iter().map(Command::json).collect()
    }
}
