//! Reading and printing puzzles in every format.

use std::fs::File;
use std::io::{self, Read, Write};

use swipl::prelude::*;

use super::options::Options;
use super::output::{print, warn};
use super::slot::{Slot, check_signals, interruptible};
use super::value::{ListBuilder, Value, compound};
use super::{Registration, language, reader};
use crate::draw::booklet::{Booklet, Medium};
use crate::formats::{read, write};
use crate::grid::{BoxSize, Digits};
use crate::variant::{Clue, Puzzle};
use crate::words::{Language, prolog as words, setters};

pub const PREDICATES: &[Registration] = &[
    register_parse_in_module,
    register_read_file_in_module,
    register_print_grid_in_module,
    register_print_all_in_module,
];

predicates! {
    #[name("parse_")]
    semidet fn parse(_context, text, puzzle, options) {
        let (options, puzzle) = (read_options(&Options(options))?, Slot::of(puzzle));
        let boxes = options.boxes;
        match read::parse_one(&language::text(Slot::of(text))?, options) {
            Ok(record) => unify_record(puzzle, &record, boxes),
            Err(error) => Err(syntax_error(&error, "", puzzle, language::of_user(puzzle)?)),
        }
    }

    #[name("read_file_")]
    semidet fn read_file(context, file, puzzles, options) {
        let (path, options) = (language::text(Slot::of(file))?, Options(options));
        let (names, keep_invalid) = (options.flag("names")?, options.flag("keep_invalid")?);
        let (language, boxes) = (options.language()?, options.boxes()?);
        let options = read_options(&options)?;
        let list = ListBuilder::new(puzzles)?;
        let file = Interruptible(context.try_or_die(File::open(&path))?);
        for (index, record) in read::Reader::new(file, options).enumerate() {
            check_signals()?;
            let item = list.push()?;
            if names {
                let name = record.as_ref().map_or_else(|e| e.name(), |r| r.name.as_deref());
                unify_key(item, name.map_or(Value::from(index + 1), name_value))?;
            }
            match record {
                Ok(record) => unify_record(item, &record, boxes)?,
                Err(error) if keep_invalid => {
                    compound!("invalid", Value::String(error.message(language))).unify_slot(item)?
                }
                Err(error) => return Err(syntax_error(&error, &format!("{path}, "), item, language)),
            }
        }
        list.close()
    }

    #[name("print_")]
    semidet fn print_grid(_context, grid, options) {
        let puzzle = Options(options).puzzle(Slot::of(grid))?;
        let text = write::drawing(&puzzle);
        print(grid, |out| out.write_all(text.as_bytes()))
    }

    #[name("print_all_")]
    semidet fn print_all(_context, grids, options) {
        let options = Options(options);
        let unread = Slot::of(grids).copy()?;
        let puzzles = reader::batch(unread, options.boxes()?, (0, usize::MAX), |it| it.puzzle())?;
        let text = document(&puzzles, &options)?;
        print(grids, |out| text.split_inclusive('\n').try_for_each(|line| write!(out, "{line}")))
    }
}

/// `puzzles` in the format that the options ask for.
fn document(puzzles: &[Puzzle], options: &Options) -> PrologResult<String> {
    let (puzzles, language) = (puzzles.iter().map(|puzzle| (None, puzzle)), options.language()?);
    if options.get::<Atom>("format")?.and_then(|name| Medium::from_name(&name.to_string()))
        == Some(Medium::Svg)
    {
        let sheet = Booklet { language, ..Booklet::new(Medium::Svg) };
        let printed = interruptible(|stop| sheet.of_puzzles(puzzles, stop))?;
        return Ok(String::from_utf8(printed.bytes).expect("SVG is text"));
    }
    let names = [write::Format::NAMES, &[Medium::Svg.name()]].concat();
    let format = options.named("format", write::Format::from_name, &names)?;
    let text = interruptible(|stop| {
        let puzzles = puzzles.take_while(|_| stop.check().is_ok());
        Ok(write::document(format.unwrap_or(write::Format::Grid), puzzles))
    })?;
    text.map_err(|(place, loss)| {
        let cause = |language| match loss {
            write::Loss::Marks(_) => words::drops_domains(language),
            _ => loss.message(language),
        };
        options.refuse("sudoku_givens", compound!("puzzle", place as usize), cause)
    })
}

/// A file that notices Ctrl-C even in a long stretch without a record.
struct Interruptible(File);

impl Read for Interruptible {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // The exception stays raised, and the record's own check finds it.
        check_signals().map_err(io::Error::other)?;
        self.0.read(buffer)
    }
}

fn read_options(options: &Options) -> PrologResult<read::Options> {
    let from = options.named("from", read::Format::from_name, read::Format::NAMES)?;
    Ok(read::Options { from, boxes: options.boxes()?, ..Default::default() })
}

fn syntax_error(error: &read::Error, file: &str, near: Slot, language: Language) -> PrologError {
    let formal = compound!("syntax_error", Value::Atom(error.cause().message(language).into()));
    formal.raise(near, format_args!("{file}{}", words::line(language, error.line())))
}

fn name_value(name: &str) -> Value<'_> {
    let number = name.parse().ok().filter(|number: &u64| number.to_string() == name);
    number.map_or(name.into(), Value::Integer)
}

/// Unifies `pair` with `key-Value`, and leaves that value in it.
fn unify_key(pair: Slot, key: Value) -> PrologResult<()> {
    pair.with_spare(|value| {
        compound!("-", key, value).unify_slot(pair)?;
        pair.put(value)
    })
}

/// Warns if the record came from a link that says more than can be read.
fn unify_record(term: Slot, record: &read::Record, boxes: Option<BoxSize>) -> PrologResult<()> {
    if !record.unread.is_empty() {
        let (text, language) = (record.name.as_deref(), language::of_user(term)?);
        let name = text.map_or(String::new(), |name| format!("{name:?}: "));
        warn(term, name + &setters::unread(&record.unread, language))?;
    }
    unify_puzzle(term, &record.puzzle, boxes)
}

/// Pencil marks become domains. A box that the caller has named is not repeated as the only clue.
fn unify_puzzle(term: Slot, puzzle: &Puzzle, boxes: Option<BoxSize>) -> PrologResult<()> {
    let is_known = boxes.is_some_and(|boxes| puzzle.variant().clues() == [Clue::from(boxes)]);
    let unify = |rows: Value| match is_known {
        true => rows.unify_slot(term),
        false => rows.with_clues(puzzle.variant()).unify_slot(term),
    };
    if puzzle.marks().is_none() {
        return unify(puzzle.givens().clone().into());
    }
    let cell = |digits: &Digits| digits.iter().map(|digit| digit.index() + 1).collect::<Value>();
    let row = |cells: &[Digits]| cells.iter().map(cell).collect::<Value>();
    let side = puzzle.shape().side();
    let marks: Value = puzzle.candidates().as_slice().chunks(side).map(row).collect();
    term.with_spare(|rows| {
        compound!("marks_rows", marks, rows).call(rows)?;
        unify(rows.into())
    })
}
