//! The command line's grammar. These doc comments are its help.

use std::path::PathBuf;

use bevy::math::UVec2;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};

use super::bench::Probe;
use crate::expedition::Depth;
use crate::locale::Language;
use crate::rules::Verb;
use crate::solver::{Bot, Effort};

/// A turn-based tactics game of bent orders and stolen commands. With no command, it starts the game.
#[derive(Parser)]
#[command(name = "tiger-tally", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub task: Option<Task>,
    /// A mod, as a folder or a zip, to use over all others
    #[arg(long, global = true, value_name = "DIR")]
    pub assets: Option<PathBuf>,
    /// Use this language for this run, such as `zh-CN`, whatever the settings say
    #[arg(long, global = true, value_name = "TAG")]
    pub language: Option<Language>,
    /// Keep settings, seals and saved battles in this folder
    #[arg(long, global = true, value_name = "DIR")]
    pub profile: Option<PathBuf>,
    /// Log each scene, action and step in the game's window to a file, one JSON object a line
    #[arg(long, global = true, value_name = "FILE")]
    pub trace: Option<PathBuf>,
    /// Let --out, --trace and `sounds` replace a file that they would otherwise refuse to
    #[arg(long, global = true)]
    pub force: bool,
}

#[derive(Subcommand)]
pub enum Task {
    /// Go straight into a battle
    Play {
        /// A mission's id, as `missions` lists them, its file or its code
        mission: PathBuf,
    },
    /// List the missions in order: the game's, and then those of each mod's campaign
    Missions {
        /// Print one JSON object a line
        #[arg(long)]
        json: bool,
    },
    /// Watch a replay, or check it by the rules
    Replay {
        /// A replay file, such as `solve --out` writes
        file: PathBuf,
        /// Check it and report how it ends, without a window
        #[arg(long)]
        verify: bool,
        /// Print the report as a JSON object
        #[arg(long, requires = "verify")]
        json: bool,
    },
    /// Check a mod, a folder of mods, or any of the game's files, and show each fault in its line
    Check {
        #[arg(required = true)]
        paths: Vec<PathBuf>,
    },
    /// Record which English a mod's translations were made from, so that `check` can tell when it changes
    Stamp { folder: PathBuf },
    /// Start a small working mod, in a folder that is new or empty
    NewMod { folder: PathBuf },
    /// Write out the built-in assets, to copy from; no file that is there is overwritten
    Export { folder: PathBuf },
    /// Preview a layout with sample values, reloading it as it is saved
    Layout {
        file: PathBuf,
        /// The window's size
        #[arg(long, value_name = "WxH", value_parser = window_size, default_value = "1280x720")]
        size: UVec2,
        /// Print each named node's place, one JSON object a line, without a window
        #[arg(long)]
        rects: bool,
    },
    /// Open a mission, a campaign, a layout or a theme in the Workshop
    Edit { file: PathBuf },
    /// Print a mission as a code to paste into a chat, with its proof of a win
    Share {
        /// A mission's id or its file
        mission: PathBuf,
    },
    /// Write every piece of music and every effect, mods included, as WAV files
    Sounds { folder: PathBuf },
    /// Measure speed, memory and idling, beside a bare Bevy window; it takes a few minutes
    Bench {
        /// Print one JSON object
        #[arg(long)]
        json: bool,
        /// One measurement, in a process of its own
        #[arg(long, hide = true, value_parser = one_of(Probe::ALL, Probe::name))]
        probe: Option<Probe>,
    },
    /// Search for a way to win a mission
    Solve(Solve),
    /// Write an expedition's battle, for its founding squad, as a mission file
    Generate {
        #[arg(long, value_name = "N")]
        seed: u64,
        /// Which of the eight battles
        #[arg(long, value_name = "1..8")]
        depth: Depth,
        /// Which of the two routes to it
        #[arg(long, value_name = "1|2", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=2))]
        route: u8,
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
    /// Measure missions: search effort, whether each challenge can be earned and missed, and how cheap play fares
    Survey {
        /// Missions' ids or files; every mission if there are none
        missions: Vec<PathBuf>,
        /// Print one JSON object a line, not a Markdown table
        #[arg(long)]
        json: bool,
    },
}

#[derive(Args)]
pub struct Solve {
    /// A mission's id, as `missions` lists them, its file or its code
    pub mission: PathBuf,
    /// Do without a verb (without `tally`, Dash stays and seizes nothing)
    #[arg(long, value_name = "VERB", value_parser = one_of(Verb::ALL, Verb::name))]
    pub without: Vec<Verb>,
    /// Earn this challenge's seal as well as the win
    #[arg(long, value_name = "1|2", value_parser = clap::value_parser!(u8).range(1..=2))]
    pub challenge: Vec<u8>,
    /// Give up after trying this many commands
    #[arg(long, value_name = "N", default_value_t = Effort::USUAL_BUDGET.0)]
    pub budget: u64,
    /// Let a bot play once instead of searching
    #[arg(long, value_parser = one_of(Bot::ALL, Bot::name), conflicts_with_all = ["challenge", "budget"])]
    pub bot: Option<Bot>,
    /// The random bot's seed
    #[arg(long, value_name = "N", default_value_t = 0, requires = "bot")]
    pub seed: u64,
    /// Write the winning line as a replay
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// Print the report as a JSON object
    #[arg(long)]
    pub json: bool,
}

fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    all: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.map(name))
        .try_map(move |given| all.into_iter().find(|&it| name(it) == given).ok_or("unknown"))
}

fn window_size(text: &str) -> Result<UVec2, &'static str> {
    let side = |side: &str| side.parse().ok().filter(|pixels| (1..=16_384).contains(pixels));
    let size =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    size.ok_or("write a width and a height of 1 to 16384 pixels, such as 1920x1080")
}
