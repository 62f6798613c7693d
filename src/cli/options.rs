//! The options that commands share. The comments on them are the text of `--help`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, value_parser};

use super::values::{Clues, Style, clues, format, named, positive, seconds};
use crate::draw::booklet::{Booklet, Medium, Paper};
use crate::formats::read;
use crate::grid::BoxSize;
use crate::words::Language;

/// The options of every command that reads puzzles.
#[derive(Args)]
pub struct Common {
    /// Files, or the puzzles themselves; with none, or with -, standard input
    #[arg(value_name = "FILE|PUZZLE")]
    pub files: Vec<PathBuf>,
    /// The format of the input [default: found from the content]
    #[arg(long, value_name = "FORMAT", help_heading = "Input")]
    #[arg(value_parser = named(read::Format::NAMES, read::Format::from_name))]
    pub from: Option<read::Format>,
    /// The height and width of a box, such as 3x2 [default: from the size]
    #[arg(long = "box", value_name = "HxW", help_heading = "Input")]
    boxes: Option<BoxSize>,
    /// Clues to add to every puzzle, such as 'diagonals,anti_knight'
    #[arg(long, value_name = "CLUES", help_heading = "Input", value_parser = clues)]
    variant: Vec<Clues>,
    #[command(flatten)]
    pub run: Run,
}

/// The options of every command that writes results.
#[derive(Args)]
pub struct Run {
    /// The format of the output [default: by the extension of the output file; grid on a terminal,
    /// else line; explain and hint: text]
    #[arg(short, long, help_heading = "Output", value_parser = format())]
    format: Option<Style>,
    /// Write to FILE, which appears only once it is whole
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
    /// The language of explanations and messages [default: the locale's]
    #[arg(long, help_heading = "Output")]
    #[arg(value_parser = named(Language::NAMES, Language::from_tag))]
    pub lang: Option<Language>,
    /// How many threads work [default: one a core]
    #[arg(long, value_name = "N", help_heading = "Work")]
    #[arg(value_parser = positive::<usize>)]
    pub threads: Option<usize>,
    /// Give up on a puzzle after this time, and go on with the next
    #[arg(long, value_name = "SECONDS", help_heading = "Work", value_parser = seconds)]
    pub timeout: Option<Duration>,
    #[command(flatten)]
    pub layout: Layout,
}

/// The options of `--format pdf` and `svg`.
#[derive(Args, Default, PartialEq)]
pub struct Layout {
    /// The heading of every page
    #[arg(long, value_name = "TEXT", help_heading = BOOKLET)]
    title: Option<String>,
    /// How many puzzles share a page [default: 6; 4 with clues; 1 above 9×9]
    #[arg(long, value_name = "N", help_heading = BOOKLET)]
    #[arg(value_parser = value_parser!(u8).range(1..=Booklet::MAX_PER_PAGE as i64))]
    per_page: Option<u8>,
    /// The size of a page [default: a4]
    #[arg(long, help_heading = BOOKLET, value_parser = named(Paper::NAMES, Paper::from_name))]
    paper: Option<Paper>,
    /// Add the solutions at the back
    #[arg(long, help_heading = BOOKLET)]
    solutions: bool,
}

const BOOKLET: &str = "Pages (pdf and svg)";

impl Layout {
    pub fn booklet(&self, medium: Medium, language: Language) -> Booklet {
        Booklet {
            medium,
            title: self.title.clone(),
            per_page: self.per_page.map(usize::from),
            paper: self.paper.unwrap_or_default(),
            solutions: self.solutions,
            language,
        }
    }
}

impl Common {
    pub fn options(&self) -> read::Options {
        let clues = self.variant.concat();
        read::Options { from: self.from, boxes: self.boxes, clues, keep_text: false }
    }

    /// Whether the output is to have another format than the input: by `--format`, or by an
    /// extension that is for pages or that an input file does not share.
    pub fn asks_to_convert(&self) -> bool {
        let differs =
            |file: &PathBuf| file.as_os_str() != "-" && Style::of_file(file) != self.run.style();
        match self.run.style() {
            None => false,
            Some(Style::Booklet(_)) => true,
            Some(_) => self.run.format.is_some() || self.files.iter().any(differs),
        }
    }
}

impl Run {
    /// The file to write, unless results go to standard output.
    pub fn target(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != "-")
    }

    /// The format that `--format` asks for, or else the extension of the file.
    pub fn style(&self) -> Option<Style> {
        self.format.or_else(|| Style::of_file(self.target()?))
    }
}
