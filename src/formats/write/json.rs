//! One JSON object a line.

use std::io::{self, Write};

use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};
use serde_json::ser::Formatter;
use serde_json::value::RawValue;

use super::entry::{Entry, Subject};
use super::names::is_unsafe;
use crate::grid::{Digit, Grid, Marks};
use crate::variant::Clue;

/// `value` as JSON in which no character can steer a terminal or turn the direction of the text.
pub fn safe_json(value: &impl Serialize) -> String {
    let mut serializer = serde_json::Serializer::with_formatter(Vec::new(), Escaping);
    value.serialize(&mut serializer).expect("memory takes any JSON");
    String::from_utf8(serializer.into_inner()).expect("JSON is UTF-8")
}

/// Escapes more than JSON demands.
struct Escaping;

impl Formatter for Escaping {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        // Of ASCII, JSON has escaped all that is unsafe but DEL. Taking the largest vectorises.
        if text.bytes().fold(0, u8::max) <= b'~' {
            return out.write_all(text.as_bytes());
        }
        let mut start = 0;
        for (at, symbol) in text.char_indices().filter(|&(_, symbol)| is_unsafe(symbol)) {
            write!(out, "{}\\u{:04x}", &text[start..at], u32::from(symbol))?;
            start = at + symbol.len_utf8();
        }
        out.write_all(&text.as_bytes()[start..])
    }
}

pub fn entry(subject: Subject, entry: &Entry, out: &mut Vec<u8>) {
    object(subject, entry, out).expect("memory takes any JSON");
    out.push(b'\n');
}

fn object(subject: Subject, entry: &Entry, out: &mut Vec<u8>) -> serde_json::Result<()> {
    let mut serializer = serde_json::Serializer::with_formatter(out, Escaping);
    let mut object = serializer.serialize_map(None)?;
    member(&mut object, "name", entry.name)?;
    member(&mut object, "status", entry.status.map(|status| status.name()))?;
    let value = subject.value_name().zip(entry.value);
    let interval = ["low", "high"].into_iter().zip(entry.interval.into_iter().flatten());
    for (key, value) in value.into_iter().chain(interval) {
        // A number keeps its digits, even where it is too large for a float.
        match serde_json::from_str::<&RawValue>(value) {
            Ok(number) => object.serialize_entry(key, number)?,
            Err(_) => object.serialize_entry(key, value)?,
        }
    }
    if let Some(puzzle) = entry.puzzle {
        let mut clues = Vec::new();
        for clue in puzzle.variant().clues() {
            match clue {
                Clue::Box(height, width) => object.serialize_entry("box", &[height, width])?,
                _ => clues.push(clue),
            }
        }
        object.serialize_entry("puzzle", &rows(puzzle.givens()))?;
        member(&mut object, "variant", Some(clues).filter(|clues| !clues.is_empty()))?;
        member(&mut object, "candidates", puzzle.marks().map(candidates))?;
    }
    member(&mut object, "solution", entry.solution.map(rows))?;
    object.end()
}

fn member<M: SerializeMap>(
    object: &mut M,
    key: &str,
    value: Option<impl Serialize>,
) -> Result<(), M::Error> {
    value.map_or(Ok(()), |value| object.serialize_entry(key, &value))
}

fn rows(grid: &Grid) -> Vec<&[u8]> {
    grid.values().chunks(grid.shape().side()).collect()
}

fn candidates(marks: &Marks) -> Vec<Vec<Vec<u8>>> {
    let rows = marks.as_slice().chunks(marks.shape().side());
    rows.map(|row| row.iter().map(|cell| cell.iter().map(Digit::get).collect()).collect()).collect()
}
