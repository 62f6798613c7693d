//! Tables with a header and a column of puzzles.

use std::io::{Cursor, SeekFrom};

use smallvec::SmallVec;

use super::line::{self, Attempt};
use super::symbols::{DELIMITERS, characters, has_word};
use super::{Cause, cells};
use crate::grid::Shape;

/// What columns and keys that hold a puzzle are called, most telling first.
const PUZZLE: &[&str] = &[
    "puzzle", "puzzles", "givens", "quiz", "quizzes", "question", "rätsel", "raetsel", "aufgabe",
    "problem", "mission", "initial", "sudoku", "grid", "board",
];

/// What columns and keys that hold a name are called, most telling first.
const NAME: &[&str] = &["name", "title", "titel", "id", "nr", "no", "number", "nummer"];

/// Which of `titles` announces a puzzle.
pub fn puzzle_among(titles: &[impl AsRef<str>]) -> Option<usize> {
    first_of(PUZZLE, titles)
}

/// Which of `titles` announces a name.
pub fn name_among(titles: &[impl AsRef<str>]) -> Option<usize> {
    first_of(NAME, titles)
}

fn first_of(known: &[&str], titles: &[impl AsRef<str>]) -> Option<usize> {
    let plain = |title: &str| title.trim_matches([' ', '.']).to_lowercase();
    let titles: Vec<String> = titles.iter().map(|title| plain(title.as_ref())).collect();
    known.iter().find_map(|known| titles.iter().position(|title| title == known))
}

/// Splits single lines into fields, so that a stray quote never reaches the next record.
pub struct Fields {
    delimiter: u8,
    /// Made for the first line that needs it.
    reader: Option<csv::Reader<Cursor<Vec<u8>>>>,
    record: csv::StringRecord,
}

impl Fields {
    pub fn new(delimiter: char) -> Self {
        Self { delimiter: delimiter as u8, reader: None, record: csv::StringRecord::new() }
    }

    /// The fields of `line`, without quotes and the spaces around them.
    pub fn of<'a>(&'a mut self, line: &'a str) -> SmallVec<[&'a str; 16]> {
        if let Some(fields) = plain_fields(line, self.delimiter) {
            return fields;
        }
        let reader = self.reader.get_or_insert_with(|| {
            let mut builder = csv::ReaderBuilder::new();
            builder.delimiter(self.delimiter).has_headers(false).flexible(true);
            builder.from_reader(Cursor::default())
        });
        line.as_bytes().clone_into(reader.get_mut().get_mut());
        let read = reader.seek_raw(SeekFrom::Start(0), csv::Position::new());
        read.and_then(|()| reader.read_record(&mut self.record))
            .expect("text in memory can be read");
        self.record.iter().map(str::trim).collect()
    }
}

/// The fields of `line`, if it has no quotes but those around a whole field. Parsing CSV in full
/// would take longer than solving the puzzle.
fn plain_fields(line: &str, delimiter: u8) -> Option<SmallVec<[&str; 16]>> {
    let (mut fields, mut start, mut quotes) = (SmallVec::new(), 0, 0);
    for end in memchr::memchr_iter(delimiter, line.as_bytes()).chain([line.len()]) {
        let field = line[start..end].trim_ascii();
        let margin = usize::from(matches!(field.as_bytes(), [b'"', .., b'"']));
        quotes += 2 * margin;
        fields.push(&field[margin..field.len() - margin]);
        start = end + 1;
    }
    (memchr::memchr_iter(b'"', line.as_bytes()).count() == quotes).then_some(fields)
}

/// What a header says about the lines below it.
pub struct Columns {
    fields: Fields,
    count: usize,
    puzzle: usize,
    name: Option<usize>,
    /// A title can look like a header, so it binds only once a line has borne it out.
    confirmed: bool,
}

impl Columns {
    /// The columns that `line` announces, if it is a header with a column of puzzles.
    pub fn from_header(line: &str) -> Option<Self> {
        DELIMITERS.into_iter().filter(|&delimiter| line.contains(delimiter)).find_map(|delimiter| {
            let mut fields = Fields::new(delimiter);
            let titles = fields.of(line);
            let (count, puzzle, name) = (titles.len(), puzzle_among(&titles)?, name_among(&titles));
            drop(titles);
            Some(Self { fields, count, puzzle, name, confirmed: false })
        })
    }

    /// The delimiter, if a record needs nothing from behind its first field.
    pub fn shortcut(&self) -> &[u8] {
        let is_first = self.puzzle == 0 && self.name.is_none() && self.confirmed;
        if is_first { std::slice::from_ref(&self.fields.delimiter) } else { &[] }
    }

    /// The puzzle in `line` and its name, if `line` is a record of this table.
    pub fn read(
        &mut self,
        line: &str,
        shape: Option<Shape>,
    ) -> Option<(Attempt, Option<Box<str>>)> {
        let fields = self.fields.of(line);
        if fields.len() != self.count {
            return None;
        }
        let field = fields[self.puzzle].trim_matches(['\'', '=', '"', '\u{a0}']);
        let is_solution = |field: &&str| {
            line::whole(field, shape).is_some_and(|it| it.is_ok_and(|it| it.givens().is_full()))
        };
        let attempt = match line::whole(field, shape) {
            Some(attempt) => attempt,
            None if !is_record(line, field) => return None,
            None if !self.confirmed && !fields.iter().any(is_solution) => return None,
            None if line::is_rounded(field) => Err(Cause::Rounded),
            None => Err(cells::miscount(characters(field).count(), shape)),
        };
        self.confirmed = true;
        let name = self.name.map(|column| unguarded(fields[column]));
        Some((attempt, name.filter(|name| !name.is_empty()).map(Box::from)))
    }
}

/// Whether `line` should have had a puzzle in `field`, unlike an empty row, a repeated header
/// or the rest of a field with a line break in it.
fn is_record(line: &str, field: &str) -> bool {
    let is_header = has_word(field) && puzzle_among(&[field]).is_some();
    line.contains(char::is_alphanumeric)
        && line.matches('"').count().is_multiple_of(2)
        && !is_header
}

/// `name` without the apostrophe that keeps a spreadsheet from running it.
fn unguarded(name: &str) -> &str {
    &name[usize::from(matches!(name.as_bytes(), [b'\'', b'=' | b'+' | b'-' | b'@', ..]))..]
}
