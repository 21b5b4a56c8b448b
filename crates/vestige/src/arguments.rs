//! The command line. Once released, a command or flag stays.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use vestige_catalog::{Format, find_format, formats};
use vestige_convert::{Synth, Target};

const TESTING: &str = "Testing and bug reports";
const TRANSCODED: &str =
    "The game's folder or disc image, one of its archives, one entry or a loose file";
const EXAMPLES: &str = "\
A path may go on inside discs, floppies and archives. `demo:` is the built-in disc.

Examples:
  vestige demo
  vestige info
  vestige play \"Little Big Adventure\"
  vestige view GAME.GOG
  vestige extract GAME.GOG -o out
  vestige ls -R \"game.zip/Disk 1.adf\"
  vestige export GAME.GOG/STAGE00/RUN0/SCENE.ACF --format png -o frames";

/// Opens the discs, floppies and installs of Little Big Adventure 1 and 2, Time Commando, Captive
/// and Liberation, and turns what is on them into open formats.
#[derive(Parser)]
#[command(name = "vestige", version, long_about = None, after_help = EXAMPLES)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Write the built-in disc, extract it, and play its games
    Demo {
        /// The folder to write to
        #[arg(short, long, value_name = "DIR", default_value = "vestige-demo")]
        output: PathBuf,
        /// Overwrite files that differ
        #[arg(long)]
        force: bool,
        /// Print what was done as JSON
        #[arg(long)]
        json: bool,
    },
    /// See and hear everything in a path, in a window
    #[command(mut_arg("path", |path| path.required(false)))]
    View {
        #[command(flatten)]
        input: Option<Input>,
        #[command(flatten)]
        conversion: Conversion,
    },
    /// List what a folder, disc, floppy or archive holds
    Ls {
        #[command(flatten)]
        input: Input,
        /// Go into every folder and container
        #[arg(short = 'R', long)]
        recursive: bool,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Describe one thing or, with no path, list the games installed on this machine
    #[command(mut_arg("path", |path| path.required(false)))]
    Info {
        #[command(flatten)]
        input: Option<Input>,
        /// Print JSON, with every row of the long tables
        #[arg(long)]
        json: bool,
    },
    /// Print one file's bytes, unpacked
    Cat {
        #[command(flatten)]
        subject: Subject,
    },
    /// Write everything inside, at every depth, in open formats
    Extract {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        destination: Destination,
        #[command(flatten)]
        conversion: Conversion,
        /// Write only the files one container down, as they are
        #[arg(long)]
        raw: bool,
    },
    /// Write one thing, or all that fits in a container, in a chosen format
    Export {
        #[command(flatten)]
        input: Input,
        /// The format to write
        #[arg(short, long, value_parser = target_parser(), ignore_case = true)]
        format: Target,
        #[command(flatten)]
        destination: Destination,
        #[command(flatten)]
        conversion: Conversion,
    },
    /// Decode everything, write nothing, and print a report that is safe to share
    Verify {
        #[command(flatten)]
        input: Input,
        /// Print JSON, with every row of the long tables
        #[arg(long)]
        json: bool,
    },
    /// Turn a Little Big Adventure game, or one archive, into files that can be edited
    Unpack {
        /// A game's folder or disc image, or one archive or movie
        path: PathBuf,
        #[command(flatten)]
        destination: Destination,
        /// The letters of the texts: a name such as cp850, or a table file
        #[arg(long, value_name = "NAME|FILE")]
        code_page: Option<PathBuf>,
    },
    /// Make a game's files, or a mod, from a folder of sources
    Pack {
        /// The folder that has vestige.txt in it
        #[arg(value_name = "SOURCES")]
        path: PathBuf,
        #[command(flatten)]
        destination: Destination,
        /// Encode every entry from its source, edited or not
        #[arg(long)]
        rebuild: bool,
        /// Write a mod: only the sources that have been changed
        #[arg(long, conflicts_with = "rebuild")]
        as_mod: bool,
    },
    /// Turn Little Big Adventure 1's bodies, animations, rooms and scenes into the second game's
    #[command(mut_arg("path", |path| path.help(TRANSCODED)))]
    Transcode {
        #[command(flatten)]
        subject: Subject,
        #[command(flatten)]
        destination: Destination,
    },
    /// Play a game from its own files
    Play(Play),
    /// List the formats that vestige reads
    Formats {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print a script that completes vestige's arguments in a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page, in roff
    Manual,
}

// For the commands that have no use for palettes, letters and names.
#[derive(Args)]
pub(crate) struct Subject {
    /// A file. It may be inside containers: GAME.GOG/RESSOURC.HQR/3
    pub(crate) path: PathBuf,
    /// Read the path's last part as this format; `vestige formats` lists them
    #[arg(long = "as", value_name = "FORMAT", value_parser = format_parser())]
    #[arg(ignore_case = true, hide_possible_values = true)]
    pub(crate) forced: Option<&'static Format>,
}

#[derive(Args)]
#[group(requires = "path")]
pub(crate) struct Input {
    /// A file or folder. It may go on inside containers: GAME.GOG/RESSOURC.HQR/3
    pub(crate) path: PathBuf,
    /// Read the path's last part as this format; `vestige formats` lists them
    #[arg(long = "as", value_name = "FORMAT", value_parser = format_parser())]
    #[arg(ignore_case = true, hide_possible_values = true)]
    pub(crate) forced: Option<&'static Format>,
    /// Colours for pictures whose palette is not known: 768 bytes, or anything that has a palette
    #[arg(long, value_name = "PATH", help_heading = "Reading")]
    pub(crate) palette: Option<PathBuf>,
    /// The letters of LBA's texts: a name such as cp850, or a table file
    #[arg(long, value_name = "NAME|FILE", help_heading = "Reading")]
    pub(crate) code_page: Option<PathBuf>,
    /// Names for archives' entries: one of LBArchitect's .hqd lists, or a folder of them
    #[arg(long, value_name = "PATH", help_heading = "Reading")]
    pub(crate) names: Vec<PathBuf>,
}

#[derive(Args)]
pub(crate) struct Destination {
    /// The folder to write to
    #[arg(short, long, value_name = "DIR")]
    pub(crate) output: PathBuf,
    /// Overwrite files that exist
    #[arg(long)]
    pub(crate) force: bool,
    /// Print what was done as JSON
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct Conversion {
    /// Play songs on this SF2 file, and not on one that is installed
    #[arg(long, value_name = "FILE")]
    pub(crate) soundfont: Option<PathBuf>,
    /// How to play songs [default: the game's FM patches, else a SoundFont, else vestige's FM patches]
    #[arg(long, value_parser = synth_parser(), ignore_case = true)]
    pub(crate) synth: Option<Synth>,
}

#[derive(Args, Default)]
pub(crate) struct Play {
    /// The game's folder, disc image or install. Without it, those on this machine are offered
    pub(crate) path: Option<PathBuf>,
    /// Play this game, where there is more than one
    #[arg(long, value_parser = game_parser(), ignore_case = true)]
    pub(crate) game: Option<String>,
    /// Lay a mod over the game's files. Where two change one thing, the later wins
    #[arg(long = "mod", value_name = "DIR")]
    pub(crate) mods: Vec<PathBuf>,
    /// Play MIDI music on this SF2 file, in place of one on the system
    #[arg(long, value_name = "FILE")]
    pub(crate) soundfont: Option<PathBuf>,
    /// Start from this save, in place of --scene. A bare name may be in the game's own folder
    #[arg(long, value_name = "SAVE")]
    pub(crate) load: Option<PathBuf>,
    /// Start a new game in this scene, with no logos, menu or introduction
    #[arg(long, value_name = "N")]
    pub(crate) scene: Option<usize>,
    /// Write all that is played to one file, for --replay or a bug report
    #[arg(long, value_name = "FILE", help_heading = TESTING)]
    pub(crate) record: Option<PathBuf>,
    /// Play a recording again. It writes no saves and no settings
    #[arg(long, value_name = "FILE", help_heading = TESTING)]
    #[arg(conflicts_with_all = ["scene", "load", "seed", "input"])]
    pub(crate) replay: Option<PathBuf>,
    /// The start of the game's random numbers [headless: 1]
    #[arg(long, value_name = "N", help_heading = TESTING)]
    pub(crate) seed: Option<u32>,
    /// Stop after this many ticks [headless: 500, or a recording's length]
    #[arg(long, value_name = "N", help_heading = TESTING)]
    pub(crate) ticks: Option<u32>,
    /// Write the picture after the last tick
    #[arg(long, value_name = "PNG", help_heading = TESTING)]
    pub(crate) screenshot: Option<PathBuf>,
    /// Play with no window and no sound, and wait for nothing
    #[arg(long, help_heading = TESTING)]
    pub(crate) headless: bool,
    /// The controls: lines of `TICK WORD...`, each saying what is held from that tick on
    #[arg(long, value_name = "FILE", requires = "headless", help_heading = TESTING)]
    pub(crate) input: Option<PathBuf>,
    /// Write the state after each tick, as a line of JSON
    #[arg(long, value_name = "FILE", requires = "headless", help_heading = TESTING)]
    pub(crate) trace: Option<PathBuf>,
    /// Let --record, --screenshot and --trace overwrite files that exist
    #[arg(long, help_heading = TESTING)]
    pub(crate) force: bool,
}

fn game_parser() -> impl TypedValueParser<Value = String> {
    PossibleValuesParser::new(["lba1", "lba2"]).map(|id| id.to_lowercase())
}

fn synth_parser() -> impl TypedValueParser<Value = Synth> {
    PossibleValuesParser::new(["fm", "soundfont"])
        .map(|id| if id.eq_ignore_ascii_case("fm") { Synth::Fm } else { Synth::SoundFont })
}

fn format_parser() -> impl TypedValueParser<Value = &'static Format> {
    PossibleValuesParser::new(formats().map(|format| format.id))
        .try_map(|id| find_format(&id).ok_or("no such format"))
}

fn target_parser() -> impl TypedValueParser<Value = Target> {
    let find =
        |id: String| Target::ALL.into_iter().find(|target| target.id().eq_ignore_ascii_case(&id));
    PossibleValuesParser::new(Target::ALL.map(Target::id))
        .try_map(move |id| find(id).ok_or("no such format"))
}
