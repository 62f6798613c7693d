//! The commands and their options. The comments here are the text of `--help`.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, value_parser};

use super::input::looks_like_puzzle;
use crate::grid::Shape;
use crate::text::{Language, read, write};

/// Solves, explains and composes Sudoku from 4×4 to 64×64.
#[derive(Parser)]
#[command(
    version,
    propagate_version = true,
    after_help = "\
Examples:
  zahlfarben solve 8...7...2..64.28...5..3..1..1.5.4.2.2.5...6.7.3.2.7.5..2..1..3...97.34..3...4...8
  zahlfarben solve puzzles.txt -o solutions.txt
  zahlfarben explain --lang de sudokuraetsel.pl
  zahlfarben generate -n 6 --difficulty medium --format svg -o sheet.svg

Exit status:
  0  done
  1  solve or explain met a puzzle with no solution
  2  unreadable input, unwritable output or a wrong call
  3  a timeout"
)]
pub struct Program {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Solve puzzles, and say if a solution is not the only one
    Solve(Solve),
    /// Write puzzles in another format
    #[command(after_help = "\
Examples:
  zahlfarben convert --format prolog collection.sdm -o sudokuraetsel.pl
  zahlfarben convert --format svg sudokuraetsel.pl -o sheet.svg")]
    Convert(Common),
    /// Print the completions for a shell
    #[command(after_help = "\
Examples:
  source <(zahlfarben completions bash)
  zahlfarben completions fish > ~/.config/fish/completions/zahlfarben.fish")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
#[command(after_help = "\
Examples:
  zahlfarben solve sudokuraetsel.pl
  zahlfarben solve --all --limit 10 draft.txt
  zahlfarben solve --first --timeout 30 25x25.txt")]
pub struct Solve {
    /// Print every solution
    #[arg(long)]
    pub all: bool,
    /// Print up to N solutions of each puzzle
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub limit: Option<u64>,
    /// Print the first solution without proving it the only one
    #[arg(long, conflicts_with_all = ["all", "limit"])]
    pub first: bool,
    #[command(flatten)]
    pub common: Common,
}

/// The options of every command that reads puzzles.
#[derive(Args)]
pub struct Common {
    /// Files, or the puzzles themselves; with none, or with -, standard input
    #[arg(value_name = "FILE|PUZZLE")]
    pub files: Vec<PathBuf>,
    /// The format of the input [default: found from the content]
    #[arg(long, value_name = "FORMAT", help_heading = "Input")]
    #[arg(value_parser = named(read::Format::NAMES.iter().copied()))]
    pub from: Option<read::Format>,
    /// The height and width of a box, such as 3x2 [default: from the size]
    #[arg(long = "box", value_name = "HxW", help_heading = "Input")]
    pub shape: Option<Shape>,
    #[command(flatten)]
    pub run: Run,
}

/// The options of every command that writes results.
#[derive(Args)]
pub struct Run {
    /// The format of the output [default: grid on a terminal, else line; explain and hint: text]
    #[arg(short, long, help_heading = "Output", value_parser = format())]
    pub format: Option<Style>,
    /// Write to FILE, which appears only once it is whole
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    pub output: Option<PathBuf>,
    /// The language of explanations and messages [default: the locale's]
    #[arg(long, help_heading = "Output")]
    #[arg(value_parser = named([("de", Language::German), ("en", Language::English)]))]
    pub lang: Option<Language>,
    /// How many threads work [default: one a core]
    #[arg(long, value_name = "N", help_heading = "Work")]
    pub threads: Option<NonZeroUsize>,
    /// Give up on a puzzle after this time, and go on with the next
    #[arg(long, value_name = "SECONDS", help_heading = "Work", value_parser = seconds)]
    pub timeout: Option<Duration>,
}

/// What `--format` asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// Whatever suits a person.
    Text,
    Format(write::Format),
}

impl Common {
    pub fn options(&self) -> read::Options {
        read::Options { from: self.from, shape: self.shape }
    }
}

/// The command of this process. A wrong call ends the process.
pub fn parse() -> Command {
    // A puzzle that starts with an empty cell written as a dash is no option.
    let shield = |argument: OsString| match argument.to_str() {
        Some(text) if text.starts_with('-') && looks_like_puzzle(text) => {
            format!("\n{text}").into()
        }
        _ => argument,
    };
    Program::parse_from(std::env::args_os().map(shield)).command
}

/// Reads one of these names.
fn named<T: Copy + Send + Sync + 'static>(
    names: impl IntoIterator<Item = (&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    let (names, values): (Vec<_>, Vec<_>) = names.into_iter().unzip();
    PossibleValuesParser::new(names.clone()).map(move |name| {
        values[names.iter().position(|&known| known == name).expect("clap has checked the name")]
    })
}

fn format() -> impl TypedValueParser<Value = Style> {
    let formats = write::Format::NAMES.iter().map(|&(name, format)| (name, Style::Format(format)));
    named(formats.chain([("text", Style::Text)]))
}

/// Reads seconds, or a time with one of the units `ms`, `s`, `m` and `h`.
fn seconds(text: &str) -> Result<Duration, &'static str> {
    let units = [("ms", 0.001), ("s", 1.0), ("m", 60.0), ("h", 3600.0), ("", 1.0)];
    let in_unit =
        |(unit, scale): (&str, f64)| Some(text.strip_suffix(unit)?.parse::<f64>().ok()? * scale);
    let time =
        units.into_iter().find_map(in_unit).and_then(|time| Duration::try_from_secs_f64(time).ok());
    time.filter(|time| !time.is_zero())
        .ok_or("expected a time above zero, such as 10, 0.5 or 200ms")
}
