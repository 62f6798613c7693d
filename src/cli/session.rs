//! What the threads of a command share.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use super::ending::{Error, Exit, say};
use super::input::Source;
use super::options::{Common, Run};
use super::output::is_same_file;
use super::progress::Progress;
use super::values::Style;
use crate::Stop;
use crate::draw::booklet::Booklet;
use crate::formats::read::{self, Reader};
use crate::formats::write::{Format, Subject, Writer};
use crate::search::cores;
use crate::variant::Puzzle;
use crate::words::Language;

/// One run of a command.
pub struct Session<'a> {
    pub options: &'a Run,
    pub writer: Writer,
    /// Whether the first puzzle has clues, which settles the columns of a table.
    pub has_variants: OnceLock<bool>,
    /// If there is one, entries become its tiles, and the writer is not used.
    pub booklet: Option<Booklet>,
    pub language: Language,
    pub threads: usize,
    pub progress: Progress,
    /// Results go to a terminal.
    pub is_watched: bool,
    /// Each line starts with its puzzle.
    pub with_puzzle: bool,
    /// Records are written as they came, and nothing else is.
    pub keeps_text: bool,
    /// The header of the table that such records were last written from.
    pub table: Mutex<Option<Arc<str>>>,
    pub standing: Mutex<Standing>,
}

/// How the work has gone so far.
#[derive(Clone, Copy, Default)]
pub struct Standing {
    pub exit: Exit,
    /// There is more to write than `invalid` and `timeout`.
    pub has_result: bool,
    /// Some input was not read to its end.
    pub has_lost_input: bool,
}

impl<'a> Session<'a> {
    /// A session that writes about `subject`.
    pub fn new(options: &'a Run, subject: Subject) -> Self {
        let is_watched = options.target().is_none() && io::stdout().is_terminal();
        let format = match options.style() {
            Some(Style::Format(format)) => format,
            None if !is_watched => Format::Line,
            _ => Format::Grid,
        };
        let language = options.lang.unwrap_or_else(Language::from_locale);
        let booklet = match options.style() {
            Some(Style::Booklet(medium)) => Some(options.layout.booklet(medium, language)),
            _ => None,
        };
        Self {
            options,
            booklet,
            writer: Writer { remark: language.remarks(), ..Writer::new(format, subject) },
            has_variants: OnceLock::new(),
            language,
            threads: options.threads.unwrap_or_else(cores).min(1024),
            progress: Progress::new(language),
            is_watched,
            with_puzzle: false,
            keeps_text: false,
            table: Mutex::default(),
            standing: Mutex::default(),
        }
    }

    /// A session that keeps some records and drops the others.
    pub fn picking(common: &'a Common) -> Self {
        Self { keeps_text: !common.asks_to_convert(), ..Self::new(&common.run, Subject::Puzzles) }
    }

    /// Refuses to write over `source`.
    pub fn protect(&self, source: &Source) -> Result<(), Error> {
        let target = self.options.target().unwrap_or(Path::new("/dev/stdout"));
        if source.path().is_some_and(|path| is_same_file(path, target)) {
            return Err(Error::SameFile(source.name(self.language)));
        }
        Ok(())
    }

    /// The one puzzle that `argument`, the value of `option`, names or spells out.
    pub fn puzzle(
        &self,
        option: &str,
        argument: &Path,
        options: read::Options,
    ) -> Result<Puzzle, Error> {
        let source = &Source::all(&[argument.into()])[0];
        self.protect(source)?;
        let name = || {
            if let Source::File(_) = source { source.name(self.language) } else { option.into() }
        };
        let input = source.open().map_err(|error| Error::Open(name(), error))?;
        Ok(Reader::new(input, options).only().map_err(|error| Error::Read(name(), error))?.puzzle)
    }

    /// The threads that one of the jobs under way may use.
    pub fn share(&self) -> usize {
        (self.threads / self.progress.jobs().max(1)).max(1)
    }

    /// Runs `work` with the time that `--timeout` gives a puzzle.
    pub fn timed<T>(&self, work: impl FnOnce(Stop) -> T) -> T {
        within(self.options.timeout, work)
    }

    /// Tells the user something at once, without waiting for earlier results.
    pub fn say(&self, message: &str) {
        self.progress.make_way(|| say(message));
    }
}

impl Standing {
    pub fn add(&mut self, other: Self) {
        self.exit = self.exit.max(other.exit);
        self.has_result |= other.has_result;
        self.has_lost_input |= other.has_lost_input;
    }
}

/// Runs `work`, and tells it to stop after `time`.
pub fn within<T>(time: Option<Duration>, work: impl FnOnce(Stop) -> T) -> T {
    match time.and_then(|time| Instant::now().checked_add(time)) {
        Some(deadline) => work(Stop::when(&|| Instant::now() >= deadline)),
        None => work(Stop::NEVER),
    }
}
