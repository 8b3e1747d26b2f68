//! The command line's grammar.

use clap::{Args, Parser, Subcommand, ValueEnum};
use firecrest_core::map::same_name;
use firecrest_core::run::{Driver, Setup};
use firecrest_core::{About, Senses, TICKS_PER_SECOND};
use firecrest_net::Address;
use firecrest_shell::{RoomWish, Wishes};
use std::path::PathBuf;

pub(crate) const AN_HOUR: u32 = 3600 * TICKS_PER_SECOND;

/// Plays, simulates and replays games. With no command, it opens its first menu.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
pub(crate) struct Options<T: Subcommand> {
    #[command(flatten)]
    pub viewer: Viewer,
    #[command(flatten)]
    pub online: Online,
    #[command(subcommand)]
    pub command: Option<Command<T>>,
}

#[derive(Subcommand)]
pub(crate) enum Command<T: Subcommand> {
    /// Prints the games' ids, one a line
    List,
    /// Plays a game in a window
    #[group(id = "window")]
    Play {
        #[command(flatten)]
        play: Play,
        #[command(flatten)]
        online: Online,
    },
    /// Runs a game without a window, and prints the result as JSON
    Sim(Sim),
    /// Runs a recording again, checks its hashes, and prints the result as JSON
    Replay(Replay),
    /// Names the first tick and the fields in which two recordings of one run differ
    Compare(Compare),
    /// Prints a recording's events with their times, as CSV
    Events(Recorded),
    /// Prints the game's texts that a language lacks, as the start of a Fluent file
    Words(Words),
    /// Prints each spoken line, after the name of its recording and a tab
    Lines {
        #[command(flatten)]
        texts: Texts,
        /// Only those that have no recording
        #[arg(long)]
        unrecorded: bool,
    },
    /// Lets each bot play, and writes a page with pictures and results
    Gallery {
        /// Where to write it [default: beside the stored data]
        folder: Option<PathBuf>,
    },
    /// Starts the server of scores and snapshots
    Serve(super::serve::Options),
    /// Writes the web pages around a WebAssembly build
    Site {
        /// The folder that holds wasm-bindgen's game.js and game_bg.wasm
        folder: PathBuf,
    },
    /// Checks every asset, plays each mode with its picture and sound, and prints the result as JSON
    Examine {
        /// Writes the game's icon too
        #[arg(long, value_name = "PNG")]
        icon: Option<PathBuf>,
    },
    #[command(flatten)]
    Tool(T),
}

#[derive(Subcommand)]
pub(crate) enum NoTools {}

#[derive(Args)]
pub(crate) struct Online {
    /// Chooses a server for scores, as in the options. It stays chosen
    #[arg(long, value_name = "ADDRESS")]
    pub server: Option<Address>,
    /// The port to listen on when hosting from the menu, and for a second screen
    #[arg(long, value_name = "N", default_value_t = firecrest_net::PORT)]
    pub port: u16,
    /// The UDP port that a floor's tracker sends TUIO to
    #[arg(long, value_name = "N", default_value_t = firecrest_net::floor::PORT)]
    pub tracker_port: u16,
    /// Plays in an OpenXR headset, if the game can and there is one
    #[arg(long)]
    pub headset: bool,
}

#[derive(Args, Default)]
pub(crate) struct Viewer {
    /// What the game is played by [default: the option, and `both` in `sim`]
    #[arg(long, value_enum)]
    pub senses: Option<Sense>,
    /// A language such as `nl` [default: the option, and `en` in `sim`]
    #[arg(long, value_name = "TAG")]
    pub language: Option<String>,
}

impl Viewer {
    pub fn wishes(&self) -> Wishes {
        Wishes {
            senses: self.senses.map(Senses::from),
            language: self.language.clone(),
            ..Wishes::default()
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Sense {
    /// Picture and sound
    Both,
    /// No picture; guiding sounds and speech
    Sound,
    /// No sound; captions
    Sight,
}

impl From<Sense> for Senses {
    fn from(sense: Sense) -> Self {
        Self::ALL[sense as usize]
    }
}

#[derive(Args, Default)]
pub(crate) struct Play {
    /// The game's id, as `list` prints it
    pub game: Option<String>,
    /// The number that all chance comes from [default: the clock in `play`, and 0 in `sim`]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// One of the game's modes
    #[arg(long, value_name = "NAME")]
    pub mode: Option<String>,
    /// One of the game's difficulties
    #[arg(long, value_name = "NAME")]
    pub difficulty: Option<String>,
    /// How many seats are taken
    #[arg(long, value_name = "N")]
    pub players: Option<u8>,
    /// The seat to see and play, counted from 1, in a game with roles or in a room
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    pub seat: Option<u8>,
    /// Joins a room, by its link or by its server's address and its code
    #[arg(long, value_name = "ADDRESS [CODE]", num_args = 1..=2, conflicts_with = "seed")]
    pub join: Vec<String>,
    /// Opens a room on a server
    #[arg(long, value_name = "ADDRESS", conflicts_with_all = ["join", "seed"])]
    pub open: Option<Address>,
    /// A map, board or dungeon to play instead of the game's own
    #[arg(long, value_name = "FILE")]
    pub level: Option<PathBuf>,
    /// Keeps a recording of the latest run
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// A folder whose files add to the game's content and override it
    #[arg(long, value_name = "FOLDER")]
    pub content: Option<PathBuf>,
    #[command(flatten)]
    pub viewer: Viewer,
}

#[derive(Args)]
pub(crate) struct Words {
    #[command(flatten)]
    pub texts: Texts,
    /// The language to look in, such as `fr`
    #[arg(long, value_name = "TAG")]
    pub language: String,
}

#[derive(Args)]
pub(crate) struct Texts {
    /// The game's id, as `list` prints it
    pub game: Option<String>,
    /// A folder whose files add to the game's content and override it
    #[arg(long, value_name = "FOLDER")]
    pub content: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct Sim {
    #[command(flatten)]
    pub play: Play,
    /// Stops at this tick, of 60 a second, unless the game has ended
    #[arg(long, value_name = "N", default_value_t = AN_HOUR)]
    pub ticks: u32,
    /// Who plays the first seat, or in a room this program's; the bot plays any others
    #[arg(long, value_enum, default_value = "bot")]
    pub input: Input,
    /// Writes a snapshot at the end
    #[arg(long, value_name = "FILE", conflicts_with_all = ["join", "open"])]
    pub save: Option<PathBuf>,
    /// Goes on from a snapshot
    #[arg(long, value_name = "FILE", conflicts_with_all = ["join", "open"])]
    pub load: Option<PathBuf>,
    #[command(flatten)]
    pub captures: Captures,
}

#[derive(Args)]
pub(crate) struct Recorded {
    /// The recording
    pub file: PathBuf,
    /// The content folder that it was recorded with
    #[arg(long, value_name = "FOLDER")]
    pub content: Option<PathBuf>,
    /// A language such as `nl` [default: `en`]
    #[arg(long, value_name = "TAG")]
    pub language: Option<String>,
}

#[derive(Args)]
pub(crate) struct Compare {
    #[command(flatten)]
    pub recorded: Recorded,
    /// The other recording
    pub other: PathBuf,
}

#[derive(Args)]
pub(crate) struct Replay {
    #[command(flatten)]
    pub recorded: Recorded,
    /// Shows it in a window, with a scrubber
    #[arg(long, conflicts_with_all = ["shot", "wav", "hitboxes"])]
    pub watch: bool,
    #[command(flatten)]
    pub captures: Captures,
}

#[derive(Args)]
pub(crate) struct Captures {
    /// Writes the last frame as a picture
    #[arg(long, value_name = "PNG")]
    pub shot: Option<PathBuf>,
    /// Shows hitboxes in that picture
    #[arg(long, requires = "shot")]
    pub hitboxes: bool,
    /// Writes the sound
    #[arg(long, value_name = "FILE")]
    pub wav: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Input {
    /// The game's bot
    Bot,
    /// Button-mashing that depends only on the seed and the tick
    Random,
    /// Nobody
    Idle,
}

impl From<Input> for Driver {
    fn from(input: Input) -> Self {
        match input {
            Input::Bot => Self::Bot,
            Input::Random => Self::Random,
            Input::Idle => Self::Idle,
        }
    }
}

impl Play {
    /// The room that was asked for. The error is a wrong usage.
    pub fn room(&self, about: &About) -> Result<Option<RoomWish>, String> {
        let join = (!self.join.is_empty()).then(|| RoomWish::Join(self.join.join(" ")));
        match join.or(self.open.clone().map(RoomWish::Open)) {
            Some(_) if about.online.is_none() => Err(format!("{} is not played online", about.id)),
            wish => Ok(wish),
        }
    }

    /// The seat that was asked for, counted from 0, of so many. The error is a wrong usage.
    pub fn seat(&self, seats: u8) -> Result<Option<u8>, String> {
        match self.seat {
            Some(seat) if seat > seats => Err(format!("--seat must be from 1 to {seats}")),
            seat => Ok(seat.map(|seat| seat - 1)),
        }
    }

    /// `defaults`, changed by the options that were given. The error is a wrong usage.
    pub fn setup(&self, about: &About, defaults: Setup) -> Result<Setup, String> {
        let choose = |given: &Option<String>, names: &[&str], option: &str, default: u8| {
            let Some(given) = given else { return Ok(default) };
            let index = names.iter().position(|name| same_name(name, given));
            index.map(|index| index as u8).ok_or_else(|| match names {
                [] => format!("{} has no --{option}", about.id),
                _ => {
                    let typed: Vec<_> =
                        names.iter().map(|name| name.to_lowercase().replace(' ', "-")).collect();
                    format!(
                        "{} has no {option} \"{given}\"; choose from {}",
                        about.id,
                        typed.join(", ")
                    )
                }
            })
        };
        let players = self.players.unwrap_or(defaults.players);
        if self.players.is_some() && !about.players.contains(&players) {
            let (least, most) = about.players.clone().into_inner();
            let range =
                if least == most { least.to_string() } else { format!("from {least} to {most}") };
            return Err(format!("--players must be {range} for {}", about.id));
        }
        Ok(Setup {
            seed: self.seed.unwrap_or(defaults.seed),
            mode: choose(&self.mode, about.modes, "mode", defaults.mode)?,
            difficulty: choose(
                &self.difficulty,
                about.difficulties,
                "difficulty",
                defaults.difficulty,
            )?,
            players,
        })
    }
}
