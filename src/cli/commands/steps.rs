//! How `explain` and `hint` show steps.

use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use serde_json::{Map, Value};

use crate::cli::options::Run;
use crate::cli::page::{Item, Page};
use crate::cli::session::Session;
use crate::cli::values::Style;
use crate::explain::{Position, Verbosity};
use crate::formats::write::{Entry, Format, Subject, one_line, safe_json};
use crate::words::program;
use crate::words::steps::{Printer, json};

/// How steps are shown.
#[derive(Clone, Copy)]
pub enum View {
    Text(Printer),
    Json,
    /// Not at all: only the position that they lead to, in a format for puzzles.
    Position,
}

pub fn start(run: &Run, verbosity: Verbosity) -> (Session<'_>, View) {
    let mut session = Session::new(run, Subject::Puzzles);
    let view = match run.style() {
        None | Some(Style::Text) => {
            session.writer.format = Format::Grid;
            let styled =
                run.target().is_none() && AutoStream::choice(&io::stdout()) != ColorChoice::Never;
            View::Text(Printer { language: session.language, verbosity, styled })
        }
        Some(Style::Format(Format::Json)) => View::Json,
        Some(Style::Format(_) | Style::Booklet(_)) => View::Position,
    };
    (session, view)
}

/// Writes a text under the puzzle's name, with a blank line between puzzles.
pub fn write_text(page: &mut Page, item: Item, text: impl FnOnce(&mut Page) -> io::Result<()>) {
    let (Entry { name, number, .. }, language) = (item.entry(), page.session.language);
    let title = match name {
        Some(name) if name.parse::<u64>().is_err() => Some(one_line(name)),
        Some(name) => Some(program::puzzle(language, name)),
        None => (number > 1).then(|| program::puzzle(language, number)),
    };
    let gap = if number > 1 { "\n" } else { "" };
    let heading = title.map(|title| format!("{gap}# {title}\n\n")).unwrap_or_default();
    page.standing.has_result = true;
    page.write_all(heading.as_bytes()).and_then(|()| text(page)).expect("a page takes any text");
}

pub fn write_json<'a>(page: &mut Page, item: Item, object: impl Into<json::Object<'a>>) {
    let mut object = object.into();
    // With its name and puzzle, the object reads back like that of any other command.
    let mut entry = Vec::new();
    page.session.writer.entry(&item.entry(), &mut entry).expect("JSON holds any puzzle");
    let members: Map<String, Value> =
        serde_json::from_slice(&entry).expect("an entry is an object");
    members.into_iter().for_each(|(key, value)| object.members[key] = value);
    page.standing.has_result = true;
    writeln!(page, "{}", safe_json(&object)).expect("a page takes any text");
}

pub fn write_position(page: &mut Page, item: Item, position: &Position) {
    page.entry(&Entry { puzzle: Some(&position.to_puzzle()), ..item.entry() });
}
