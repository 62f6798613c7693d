//! A table with a header.

use super::{Entry, Status, Subject, one_line};

pub fn header(subject: Subject, out: &mut Vec<u8>) {
    let columns = match subject {
        Subject::Puzzles => String::new(),
        Subject::CheckedPuzzles => ",status".into(),
        Subject::Solutions => ",solution,status".into(),
        Subject::Estimates => ",estimate,low,high,status".into(),
        Subject::Values(name) => format!(",{name},status"),
    };
    out.extend_from_slice(format!("name,puzzle{columns}\n").as_bytes());
}

pub fn entry(subject: Subject, entry: &Entry, out: &mut Vec<u8>) {
    let status = entry.status.map_or("", Status::name).as_bytes();
    // Only the name is the user's text; the other fields never need quotes.
    if let Some(name) = entry.name {
        out.extend_from_slice(text_field(name).as_bytes());
    }
    out.push(b',');
    match entry.puzzle {
        Some(puzzle) => puzzle.givens().write_line(out),
        None if subject == Subject::Puzzles => out.extend_from_slice(status),
        None => {}
    }
    if subject == Subject::Solutions || subject.value_name().is_some() {
        out.push(b',');
        entry.solution.inspect(|solution| solution.write_line(out));
        out.extend_from_slice(entry.value.unwrap_or_default().as_bytes());
    }
    if subject == Subject::Estimates {
        let [low, high] = entry.interval.unwrap_or_default();
        out.extend_from_slice(format!(",{low},{high}").as_bytes());
    }
    if subject != Subject::Puzzles {
        out.push(b',');
        out.extend_from_slice(status);
    }
    out.push(b'\n');
}

/// `text` as a field that a spreadsheet shows and never runs as a formula.
fn text_field(text: &str) -> String {
    let text = one_line(text);
    let text = text.trim();
    let guard = if text.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    if text.contains([',', ';', '"', '#']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}
