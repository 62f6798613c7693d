//! JSON: a grid is a list of rows, a flat list or a string, wherever it stands.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde_json::value::RawValue;

use super::document::{Lines, Source};
use super::found::{Found, Layout, Name};
use super::line::{Attempt, offset};
use super::symbols::{self, is_cell};
use super::{Cause, Format, MAX_DEPTH, Options, cells, columns};
use crate::grid::{Digits, Marks, Puzzle, Shape};

/// Keys whose grids are not the puzzle.
const NOT_PUZZLES: [&str; 8] =
    ["solution", "solved", "answer", "lösung", "state", "current", "candidates", "notes"];

/// Reads a stream of values. After a syntax error it goes on at the next line that is a value.
pub fn read(source: Source, found: &mut Found) {
    let mut walk = Walk { text: source.text, lines: source.lines(), found };
    let mut rest = source.text.trim_start();
    while !rest.is_empty() {
        let mut values = serde_json::Deserializer::from_str(rest).into_iter::<&RawValue>();
        match values.next() {
            Some(Ok(value)) => {
                let place =
                    Place { depth: 0, name: None, layout: Layout::Line, shape: source.shape };
                let cause = walk
                    .value(value, place.clone())
                    .map_or_else(Some, |any| (!any).then_some(Cause::NoPuzzle));
                if let Some(cause) = cause {
                    walk.add(value, Err(cause), &place);
                }
                rest = rest[values.byte_offset()..].trim_start();
            }
            Some(Err(error)) => rest = walk.recover(rest, &error),
            None => break,
        }
    }
}

struct Walk<'a> {
    text: &'a str,
    lines: Lines<'a>,
    found: &'a mut Found,
}

/// What the surroundings say about a value.
#[derive(Clone)]
struct Place {
    depth: usize,
    name: Name,
    layout: Layout,
    shape: Option<Shape>,
}

impl<'a> Walk<'a> {
    /// Adds the puzzles in `value`, and says whether there were any.
    fn value(&mut self, value: &RawValue, mut place: Place) -> Result<bool, Cause> {
        place.depth += 1;
        if place.depth > MAX_DEPTH {
            return Err(Cause::TooDeep);
        }
        if let Some(members) = members(value) {
            return self.object(&members, place);
        }
        if let Some(attempt) = grid(value, place.shape) {
            self.add(value, attempt, &place);
            return Ok(true);
        }
        let elements = list(value).unwrap_or_default();
        let place = Place {
            name: place.name.filter(|_| elements.len() == 1),
            layout: Layout::Line,
            ..place
        };
        // What stands among puzzles should have been one, and that is known only at the first.
        let (start, mut any) = (self.found.queue.len(), false);
        for (index, element) in elements.iter().enumerate() {
            if !self.value(element, place.clone())? {
                any.then(|| self.add(element, Err(Cause::NoPuzzle), &place));
            } else if !std::mem::replace(&mut any, true) {
                let first = self.found.queue.split_off(start);
                elements[..index]
                    .iter()
                    .for_each(|before| self.add(before, Err(Cause::NoPuzzle), &place));
                self.found.queue.extend(first);
            }
        }
        Ok(any)
    }

    fn object(&mut self, members: &[(String, &RawValue)], mut place: Place) -> Result<bool, Cause> {
        let keys = members.iter().map(|(key, _)| key).collect_vec();
        let get =
            |wanted: &str| members.iter().find(|(key, _)| key == wanted).map(|member| member.1);
        place.name =
            columns::name_among(&keys).and_then(|index| scalar(members[index].1)).or(place.name);
        let stated = get("box").and_then(|value| serde_json::from_str(value.get()).ok());
        place.shape =
            place.shape.or(stated.and_then(|(height, width)| Shape::new(height, width).ok()));
        if let Some(order) = get("data_type").filter(|order| order.get() != "\"rows\"") {
            let detail = format!("`data_type` is {order}, but only rows are read");
            return Err(Cause::Syntax { format: "JSON", detail });
        }
        if let Some(index) = columns::puzzle_among(&keys) {
            let (value, place) =
                (members[index].1, Place { layout: Layout::Line, ..place.clone() });
            if let Some(attempt) = grid(value, place.shape) {
                self.add(
                    value,
                    attempt.and_then(|puzzle| marked(puzzle, get("candidates"))),
                    &place,
                );
                return Ok(true);
            } else if self.value(value, place)? {
                return Ok(true);
            }
        }
        let mut any = false;
        for (key, value) in members {
            if !NOT_PUZZLES.iter().any(|word| key.to_lowercase().starts_with(word)) {
                let is_generic = ["data", "value", "rows", "cells"].contains(&key.as_str());
                let name = place.name.clone().or((!is_generic).then(|| key.as_str().into()));
                let layout = if any { Layout::Grid } else { Layout::Line };
                any |= self.value(value, Place { name, layout, ..place })?;
            }
        }
        if let (false, Some(index)) = (any, columns::puzzle_among(&keys)) {
            self.add(members[index].1, Err(Cause::NoPuzzle), &place);
            return Ok(true);
        }
        Ok(any)
    }

    fn add(&mut self, value: &RawValue, attempt: Attempt, place: &Place) {
        let line = self.lines.at(offset(self.text, value.get()));
        self.found.add(attempt, line, place.name.clone(), place.layout);
    }

    /// Reports `error` in the value that starts `rest`, and returns where the next value starts.
    fn recover(&mut self, rest: &'a str, error: &serde_json::Error) -> &'a str {
        let is_value = |line: &&str| {
            line.starts_with(['{', '[']) && serde_json::from_str::<&RawValue>(line).is_ok()
        };
        let is_stream = rest.lines().next().is_some_and(|line| line.trim().len() > 1);
        let mut later = rest.lines().skip(1);
        let next =
            later.find(|line| is_value(line) || line.starts_with("{\"")).filter(|_| is_stream);
        let end = next.map_or(rest.len(), |line| offset(rest, line));
        let start = offset(self.text, rest);
        let (first, last) =
            (self.lines.at(start), self.lines.at(start + rest[..end].trim_end().len()));
        let message = error.to_string();
        let detail = message.split(" at line ").next().unwrap_or_default().to_owned();
        let line = (first + error.line().saturating_sub(1) as u64).min(last);
        self.found.fail(line, Cause::Syntax { format: "JSON", detail });
        &rest[end..]
    }
}

/// The puzzle that `value` is, if it is meant as exactly one.
fn grid(value: &RawValue, shape: Option<Shape>) -> Option<Attempt> {
    if value.get().starts_with('"') {
        return in_text(&scalar(value)?, shape);
    }
    // No grid takes this much room, however it is indented.
    let elements = list(value).filter(|list| list.len() >= 4 && value.get().len() < 1 << 20)?;
    if let Some(cells) = cells_of(&elements) {
        let cells = cells.iter().map(String::as_str).collect_vec();
        let is_meant = matches!(cells.len(), 16 | 36 | 64..);
        return is_meant.then(|| cells::flat(&cells, shape).map(Puzzle::from));
    }
    if let Some(lines) = elements.iter().map(|line| scalar(line)).collect::<Option<Vec<_>>>() {
        let is_rows = lines[0].len() < 2 * lines.len() + 8;
        return in_text(&lines.join("\n"), shape).filter(|_| is_rows);
    }
    let rows = elements.iter().map(|row| list(row)).collect::<Option<Vec<_>>>()?;
    if rows.iter().all(|row| row.len() >= cells::CLASSIC - 2)
        || rows.iter().all(|row| row.len() < 3)
    {
        return None;
    }
    cells_of(&rows[0]).or(cells_of(&rows[1]))?;
    let rows =
        rows.iter().map(|row| row.iter().map(|value| cell(value)).collect_vec()).collect_vec();
    let cells = rows.iter().flatten().map(String::as_str).collect_vec();
    Some(
        cells::shape_of_rows(&rows, shape)
            .and_then(|shape| cells::grid(&cells, shape))
            .map(Puzzle::from),
    )
}

/// The puzzle in a string, if that is mostly cells and no more than one puzzle.
pub fn in_text(text: &str, shape: Option<Shape>) -> Option<Attempt> {
    if let Some(attempt) = super::line::whole(text, shape).filter(|_| !text.contains('\n')) {
        return Some(attempt);
    }
    let cells = text.matches(is_cell).count();
    if cells < 16
        || 2 * cells < symbols::characters(text).count()
        || cells < 48 && !text.contains('\n')
    {
        return None;
    }
    let records = super::parse(text, Options { from: Some(Format::Csv), shape });
    let record = records.into_iter().exactly_one().ok()?;
    Some(record.map(|record| record.puzzle).map_err(super::Error::into_cause))
}

/// `puzzle` with `candidates`: a list of rows, each with a list of digits for each cell.
fn marked(puzzle: Puzzle, candidates: Option<&RawValue>) -> Attempt {
    let Some(candidates) = candidates.filter(|value| value.get() != "null") else {
        return Ok(puzzle);
    };
    let syntax = |error: serde_json::Error| Cause::Syntax {
        format: "JSON",
        detail: format!("`candidates`: {error}"),
    };
    let rows: Vec<Vec<Vec<usize>>> = serde_json::from_str(candidates.get()).map_err(syntax)?;
    let shape = cells::shape_of_rows(&rows, Some(puzzle.shape()))?;
    let digits = |(index, cell): (usize, &Vec<usize>)| {
        let digit = |&value| {
            shape.digit(value).ok_or_else(|| Cause::bad_cell(shape, index, &value.to_string()))
        };
        cell.iter().map(digit).collect::<Result<Digits, _>>()
    };
    let cells: Vec<Digits> = rows.iter().flatten().enumerate().map(digits).try_collect()?;
    Ok(Puzzle::with_marks(
        puzzle.givens().clone(),
        Marks::from_fn(shape, |cell| cells[cell.index()]),
    ))
}

/// The members of an object, in the order in which they are written.
fn members(value: &RawValue) -> Option<Vec<(String, &RawValue)>> {
    let text = Some(value.get()).filter(|text| text.starts_with('{'))?;
    let members: BTreeMap<String, &RawValue> = serde_json::from_str(text).ok()?;
    Some(members.into_iter().sorted_by_key(|(_, value)| value.get().as_ptr()).collect())
}

fn list(value: &RawValue) -> Option<Vec<&RawValue>> {
    value.get().starts_with('[').then(|| serde_json::from_str(value.get()).ok())?
}

/// The text of a string or number.
fn scalar(value: &RawValue) -> Option<Box<str>> {
    match value.get().as_bytes()[0] {
        b'"' => serde_json::from_str(value.get()).ok(),
        b'0'..=b'9' | b'-' => Some(value.get().into()),
        _ => None,
    }
}

fn cell(value: &RawValue) -> String {
    scalar(value).map_or_else(|| value.get().into(), |text| text.trim().into())
}

/// `values` as words, if nearly all can be cells.
fn cells_of(values: &[&RawValue]) -> Option<Vec<String>> {
    let is_short =
        |value: &RawValue| value.get().len() <= 4 && !value.get().starts_with(['[', '{']);
    let others = values.iter().filter(|value| !is_short(value)).count();
    (4 * others < values.len()).then(|| values.iter().map(|value| cell(value)).collect())
}
