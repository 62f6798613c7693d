//! `explain`.

use std::io::Write;

use clap::builder::TypedValueParser;
use clap::{Args, value_parser};

use super::steps::{View, start, write_json, write_position, write_text};
use crate::cli::ending::{Ending, Exit};
use crate::cli::options::Common;
use crate::cli::values::method;
use crate::explain::{self, Diagnosis, Explanation, Method, Verbosity};
use crate::search::Verdict;
use crate::variant::Puzzle;
use crate::words::steps::{Words, json};
use crate::{Stop, Stopped};

/// Solve like a person and explain each step, or why a puzzle is broken
#[derive(Args)]
#[command(after_help = "\
Examples:
  zahlfarben explain --brief puzzle.txt
  zahlfarben explain --verbosity 0 puzzle.txt
  zahlfarben explain --method techniques --format json puzzle.txt
  zahlfarben explain --method rules --format pencilmarks puzzle.txt   # where the rules get stuck")]
pub struct Arguments {
    /// How to solve
    #[arg(long, default_value = "default", value_parser = method())]
    method: Method,
    /// Only the steps that the solution needs, one line each
    #[arg(long)]
    brief: bool,
    /// 1 shows each step, 0 folds runs of rules 1 to 3, -1 only the result
    #[arg(long, value_name = "LEVEL", default_value = "1", allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(i8).range(-1..=1).try_map(verbosity))]
    verbosity: Verbosity,
    /// The most solutions that --method colours finds; 0 for all, up to 10,000
    #[arg(long, value_name = "N", default_value_t = 10)]
    limit: usize,
    #[command(flatten)]
    common: Common,
}

fn verbosity(level: i8) -> Result<Verbosity, &'static str> {
    Verbosity::from_level(level.into()).ok_or("expected 1, 0 or -1")
}

pub fn run(arguments: &Arguments) -> Ending {
    let (session, view) = start(&arguments.common.run, arguments.verbosity);
    let limit = if arguments.limit == 0 { usize::MAX } else { arguments.limit };
    let options = explain::Options {
        method: arguments.method,
        limit,
        brief: arguments.brief,
        ..Default::default()
    };
    session.read(&arguments.common, |job, page| {
        page.each(job, |page, item| {
            let puzzle = &item.record.puzzle;
            let (explanation, diagnosis) = session.timed(|stop| work_out(puzzle, options, stop))?;
            if explanation.status == Verdict::None {
                page.end_with(Exit::NoSolution);
            }
            match view {
                View::Text(printer) => write_text(page, item, |page| {
                    printer.explanation(page, &explanation)?;
                    let Some(diagnosis) = &diagnosis else { return Ok(()) };
                    writeln!(page)?;
                    printer.diagnosis(page, puzzle, diagnosis)
                }),
                View::Json => {
                    let mut object =
                        json::lazy_explanation(&explanation, session.language, arguments.verbosity);
                    if let Some(diagnosis) = &diagnosis {
                        let words = Words::new(session.language, puzzle.variant());
                        object.members["diagnosis"] = json::diagnosis(diagnosis, words);
                    }
                    write_json(page, item, object);
                }
                View::Position => write_position(page, item, &explanation.last_position()),
            }
            Ok(())
        });
    })
}

/// The steps, and what is wrong with the puzzle if anything is.
fn work_out(
    puzzle: &Puzzle,
    options: explain::Options,
    stop: Stop,
) -> Result<(Explanation, Option<Diagnosis>), Stopped> {
    let explanation = explain::explain(puzzle, options, stop)?;
    let is_broken = !explanation.status.is_unique();
    Ok((explanation, is_broken.then(|| explain::why(puzzle, stop)).transpose()?))
}
