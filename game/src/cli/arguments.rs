//! The commands and their options. clap makes `--help` from the doc comments of the types here.

use clap::{Args, Parser, Subcommand};
use skewback_engineer::Date;
use std::path::PathBuf;

const BENCH_PARTS: [&str; 6] = ["frames", "giant", "tasks", "memory", "growth", "engineer"];

/// The greatest width or height of a picture or a window, in pixels.
const MAX_SIDE: u32 = 16_384;

/// Draw a bridge, send traffic over it, and watch it hold or fall. With no command, play.
#[derive(Parser)]
#[command(name = "skewback", version)]
pub(super) struct Arguments {
    #[command(flatten)]
    pub(super) play: Play,
    #[command(flatten)]
    pub(super) common: Common,
    #[command(subcommand)]
    pub(super) command: Option<Command>,
}

#[derive(Args)]
pub(super) struct Common {
    /// A folder or a zip to lay over the built-in content; may be given more than once
    #[arg(long, global = true, value_name = "DIR")]
    pub(super) content: Vec<PathBuf>,
    /// Where saves, settings and your own content are kept
    #[arg(long, global = true, value_name = "DIR")]
    pub(super) data_dir: Option<PathBuf>,
    /// Print one JSON value and nothing else
    #[arg(long, global = true)]
    pub(super) json: bool,
}

#[derive(Args)]
pub(super) struct Play {
    /// A replay to watch, or a shared level or a zipped mod to install
    #[arg(value_parser = parse_replay_path, conflicts_with = "level")]
    pub(super) replay: Option<PathBuf>,
    /// Go straight to building this level: an id, or a path to a level file
    #[arg(long)]
    pub(super) level: Option<String>,
    #[command(flatten)]
    pub(super) view: View,
    /// Keep this file up to date with what is on the screen, as JSON
    #[arg(long, value_name = "FILE")]
    pub(super) state_file: Option<PathBuf>,
    /// Look for changed content four times a second, on mounts that do not report changes
    #[arg(long)]
    pub(super) poll: bool,
    /// Show in a dialog why the game cannot go on, as when it is started from a menu
    #[arg(long)]
    pub(super) dialogs: bool,
}

#[derive(Args)]
pub(super) struct View {
    /// The theme to use in place of the saved one
    #[arg(long, value_name = "NAME")]
    pub(super) theme: Option<String>,
    /// In logical pixels; by default a window is as it was left, and a picture is 1280x720
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    pub(super) size: Option<[u32; 2]>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// List the levels in campaign order
    Levels,
    /// Build and test a bridge without a window
    Run(Run),
    /// Search for the cheapest bridge that wins a level
    Solve(Solve),
    /// Play against a level: can it be won, can it be cheated, and what is a fair par?
    Audit(Search),
    /// Write a day's level, which is the same everywhere
    Daily {
        /// Today in UTC if not given
        #[arg(value_name = "YYYY-MM-DD")]
        date: Option<Date>,
        /// The level file to write; printed if not given
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
    /// Simulate a replay again, and say whether its result is as claimed
    Verify { replay: PathBuf },
    /// Rank the replays in a folder, each simulated again against the real level
    Board {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Save a replay as an animation
    Film(Film),
    /// Save the frame that a player would see
    Shot(Shot),
    /// Write the built-in content into a folder for editing; nothing is overwritten
    Init {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// Write a small commented mod instead
        #[arg(long)]
        starter: bool,
    },
    /// Report every fault in a mod or a content file, laid over the built-in content
    Check { path: Option<PathBuf> },
    /// Check a mod, and pack it as a zip to hand to a friend
    Pack {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// The zip to write
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
    /// List the installed mods in the order that they load, after any change
    Mods {
        #[command(subcommand)]
        change: Option<ModChange>,
    },
    /// Write JSON Schemas of the content files, so that editors can complete keys
    Schema {
        /// Printed if not given
        #[arg(value_name = "DIR")]
        folder: Option<PathBuf>,
    },
    /// Run a bare structure through the game's solver
    Analyze(Analyze),
    /// Time the game's frames on this machine
    Bench(Bench),
    /// Print a script that completes these commands in a shell
    Completions { shell: clap_complete::Shell },
    /// Have replays and levels open by double click, and on Linux add Skewback to the menu
    Desktop {
        /// Where a Linux desktop looks; by default ~/.local/share
        #[arg(value_name = "DIR")]
        folder: Option<PathBuf>,
    },
}

#[derive(Subcommand)]
pub(super) enum ModChange {
    /// Install a folder or a zip, in place of any mod with its id
    Add { path: PathBuf },
    /// Turn a mod on
    Enable { id: String },
    /// Turn a mod off
    Disable { id: String },
    /// Move a mod to `removed-mods` in the data folder
    Remove { id: String },
}

#[derive(Args, Clone)]
pub(super) struct Bench {
    /// Measure one part
    #[arg(long, value_name = "PART", value_parser = BENCH_PARTS)]
    pub(super) only: Option<String>,
    /// In device pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = parse_size)]
    pub(super) size: [u32; 2],
    /// Device pixels to a logical pixel
    #[arg(long, value_name = "F", default_value_t = 1.0, value_parser = parse_scale)]
    pub(super) scale: f64,
}

#[derive(Args)]
pub(super) struct Script {
    /// An id, or a path to a level file
    pub(super) level: String,
    /// A file with one action on each line
    #[arg(long, value_name = "FILE")]
    pub(super) actions: Option<PathBuf>,
    /// Use the level's own solution
    #[arg(long, conflicts_with = "actions")]
    pub(super) solution: bool,
}

#[derive(Args)]
pub(super) struct Run {
    #[command(flatten)]
    pub(super) script: Script,
    /// Stop this many steps after settling
    #[arg(long, value_name = "N")]
    pub(super) steps: Option<u32>,
    /// Add the vehicles' state at every step
    #[arg(long)]
    pub(super) trace: bool,
    /// Write a replay of the last test
    #[arg(long, value_name = "FILE", conflicts_with = "steps")]
    pub(super) record: Option<PathBuf>,
    /// The name to put in it
    #[arg(long, value_name = "NAME", default_value = "", requires = "record")]
    pub(super) player: String,
}

#[derive(Args)]
pub(super) struct Search {
    /// An id, or a path to a level file
    pub(super) level: String,
    /// How long to search
    #[arg(long, value_name = "S", default_value_t = 20.0, value_parser = parse_moment)]
    pub(super) seconds: f64,
    /// Make this many tries instead, which gives the same answer on any machine
    #[arg(long, value_name = "N", conflicts_with = "seconds")]
    pub(super) tries: Option<u64>,
    /// Another seed is another search
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(super) seed: u64,
    /// One for each core if not given
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    pub(super) threads: Option<u16>,
}

#[derive(Args)]
pub(super) struct Solve {
    #[command(flatten)]
    pub(super) search: Search,
    /// An actions file whose bridge is to be improved on
    #[arg(long, value_name = "FILE")]
    pub(super) from: Option<PathBuf>,
    /// A material to do without; may be given more than once
    #[arg(long, value_name = "MATERIAL")]
    pub(super) without: Vec<String>,
    /// The actions file to write; printed if not given
    #[arg(long, value_name = "FILE")]
    pub(super) out: Option<PathBuf>,
    /// Write the cheapest design of each form, for a mod's `studies` folder
    #[arg(long, value_name = "FILE")]
    pub(super) study: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct Shot {
    #[command(flatten)]
    pub(super) script: Script,
    /// The PNG file to write
    #[arg(long, value_name = "FILE")]
    pub(super) out: PathBuf,
    /// Show the test this long after settling, rather than the building
    #[arg(long, value_name = "SECONDS", value_parser = parse_moment)]
    pub(super) at: Option<f64>,
    /// Device pixels to a logical pixel
    #[arg(long, value_name = "F", default_value_t = 1.0, value_parser = parse_scale)]
    pub(super) scale: f64,
    /// The language to draw it in, such as `de` or `pt-BR`
    #[arg(long, value_name = "TAG", default_value = "en")]
    pub(super) language: String,
    #[command(flatten)]
    pub(super) view: View,
}

#[derive(Args)]
pub(super) struct Film {
    pub(super) replay: PathBuf,
    /// The GIF file to write
    #[arg(long, value_name = "FILE")]
    pub(super) out: PathBuf,
    /// The theme to draw it in
    #[arg(long, value_name = "NAME")]
    pub(super) theme: Option<String>,
    /// In pixels
    #[arg(long, value_name = "WxH", default_value = "640x360", value_parser = parse_size)]
    pub(super) size: [u32; 2],
}

#[derive(Args)]
pub(super) struct Analyze {
    /// A structure file: nodes, links and blocks
    pub(super) file: PathBuf,
    /// How long to simulate
    #[arg(long, value_name = "S", default_value_t = 10.0, value_parser = parse_duration)]
    pub(super) seconds: f64,
    /// Velocity damping of every node, per second
    #[arg(long, value_name = "D", default_value_t = 3.0, value_parser = parse_damping)]
    pub(super) damping: f64,
    /// Seconds over which loads grow from nothing
    #[arg(long, value_name = "S", default_value_t = 0.0, value_parser = parse_duration)]
    pub(super) ramp: f64,
    /// Add this node's vertical displacement at every step
    #[arg(long, value_name = "NODE")]
    pub(super) trace: Option<usize>,
}

fn parse_size(text: &str) -> Result<[u32; 2], String> {
    if let Some((width, height)) = text.split_once(['x', 'X', '×'])
        && let Some(width) = parse_side(width)
        && let Some(height) = parse_side(height)
    {
        return Ok([width, height]);
    }
    Err(format!("give a width and a height from 1 to {MAX_SIDE}, like 1280x720"))
}

fn parse_side(text: &str) -> Option<u32> {
    text.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side))
}

fn parse_scale(text: &str) -> Result<f64, String> {
    parse_number(text, 0.25, 8.0)
}

fn parse_moment(text: &str) -> Result<f64, String> {
    parse_number(text, 0.0, 1e6)
}

fn parse_duration(text: &str) -> Result<f64, String> {
    parse_number(text, 0.0, 3600.0)
}

fn parse_damping(text: &str) -> Result<f64, String> {
    parse_number(text, 0.0, 1000.0)
}

fn parse_number(text: &str, min: f64, max: f64) -> Result<f64, String> {
    match text.parse() {
        Ok(number) if (min..=max).contains(&number) => Ok(number),
        _ => Err(format!("give a number from {min} to {max}, with a decimal point and no comma")),
    }
}

/// A mistyped command ends up here too, since a replay's path stands where a command would.
fn parse_replay_path(text: &str) -> Result<PathBuf, String> {
    let path = PathBuf::from(text);
    if !path.is_file() {
        return Err("it is neither a command nor a replay file".to_owned());
    }
    Ok(path)
}
