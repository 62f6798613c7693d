//! `solve`.

use std::cell::LazyCell;
use std::io::Write;
use std::time::{Duration, Instant};

use clap::Args;

use crate::cli::ending::{Ending, Exit};
use crate::cli::options::Common;
use crate::cli::page::{Item, Page};
use crate::cli::records::MOMENT;
use crate::cli::session::Session;
use crate::cli::values;
use crate::formats::read::Record;
use crate::formats::write::{Entry, Format, Status, Subject};
use crate::grid::Grid;
use crate::search::{Outcome, Solutions, Solver, Verdict};
use crate::words::program;
use crate::{Stop, Stopped};

/// Solutions that come slowly are shown at least this often.
const PATIENCE: Duration = Duration::from_millis(100);

/// Solve puzzles, and say if a solution is not the only one
#[derive(Args)]
#[command(after_help = "\
Examples:
  zahlfarben solve sudokuraetsel.pl
  zahlfarben solve --all --limit 10 draft.txt
  zahlfarben solve --first --timeout 30 25x25.txt")]
pub struct Arguments {
    /// Print every solution
    #[arg(long)]
    all: bool,
    /// Print up to N solutions of each puzzle
    #[arg(long, value_name = "N", value_parser = values::positive::<u64>)]
    limit: Option<u64>,
    /// Print the first solution without proving it the only one
    #[arg(long, conflicts_with_all = ["all", "limit"])]
    first: bool,
    #[command(flatten)]
    common: Common,
}

pub fn run(arguments: &Arguments) -> Ending {
    let session = Session::new(&arguments.common.run, Subject::Solutions);
    let limit = arguments.limit.or(arguments.all.then_some(u64::MAX));
    session.read(&arguments.common, |job, page| match limit {
        Some(limit) => page.each(job, |page, item| enumerate(page, item, limit)),
        None if arguments.first => {
            let first = |records: &[Record], stop: Stop| first(&session, records, stop);
            page.all(job, first, |page, item, solution| {
                report(page, item, solution.as_ref().map(|solution| (solution, Status::Solved)));
            })
        }
        None => {
            let solve_all = |records: &[Record], stop: Stop| solve_all(&session, records, stop);
            page.all(job, solve_all, |page, item, outcome| match outcome {
                Outcome::Unique(first) | Outcome::Multiple(first) => {
                    report(page, item, Some((first, outcome.verdict().into())))
                }
                Outcome::None => report(page, item, None),
            });
        }
    })
}

/// A hard variant gets all cores, unless other puzzles keep them busy.
fn solve_all(session: &Session, records: &[Record], stop: Stop) -> Result<Vec<Outcome>, Stopped> {
    let record = match records {
        [only] if session.threads > 1 && only.puzzle.variant().boxes().is_none() => only,
        _ => return Solver::new(stop).with_threads(&|| session.share()).solve_all(records),
    };
    // Asked only once, so that no more than a moment's work is thrown away.
    let (start, is_alone) = (Instant::now(), LazyCell::new(|| session.progress.jobs() == 1));
    let gives_up = || start.elapsed() > MOMENT && *is_alone || stop.check().is_err();
    Solver::new(Stop::when(&gives_up)).solve_all(records).or_else(|Stopped| {
        stop.check()?;
        Ok(vec![Solver::new(stop).solve_on(session.threads, record)?])
    })
}

/// The first solution of each record. For classic puzzles up to 9×9, a batch with its proofs
/// costs less than one puzzle after the other without.
fn first(session: &Session, records: &[Record], stop: Stop) -> Result<Vec<Option<Grid>>, Stopped> {
    let threads = || session.share();
    let solver = Solver::new(stop).with_threads(&threads);
    if records
        .iter()
        .any(|record| record.puzzle.shape().side() > 9 || record.puzzle.variant().boxes().is_none())
    {
        return records.iter().map(|record| solver.first(record)).collect();
    }
    let solution = |outcome| match outcome {
        Outcome::Unique(solution) | Outcome::Multiple(solution) => Some(solution),
        Outcome::None => None,
    };
    Ok(solver.solve_all(records)?.into_iter().map(solution).collect())
}

#[inline]
fn report(page: &mut Page, item: Item, solution: Option<(&Grid, Status)>) {
    if let Some((solution, status)) = solution {
        return page.entry(&Entry {
            solution: Some(solution),
            status: Some(status),
            ..item.entry()
        });
    }
    page.fail(item, Status::Verdict(Verdict::None));
    page.end_with(Exit::NoSolution);
    if page.session.is_watched {
        page.note(item, &program::ask_explain(page.session.language));
    }
}

/// Writes up to `limit` solutions. As lines, they end in a blank one, which alone says "none".
fn enumerate(page: &mut Page, item: Item, limit: u64) -> Result<(), Stopped> {
    let session = page.session;
    let is_lines = session.writer.format == Format::Line;
    let threads = || session.share();
    match session
        .timed(|stop| write_solutions(page, item, limit, Solver::new(stop).with_threads(&threads)))
    {
        Ok(0) if is_lines => {
            page.note(
                item,
                Status::Verdict(Verdict::None).remark(session.language).unwrap_or_default(),
            );
            page.end_with(Exit::NoSolution);
            page.standing.has_result = true;
        }
        Ok(0) => report(page, item, None),
        Ok(_) => {}
        Err(Stopped) => page.fail(item, Status::Timeout),
    }
    if is_lines {
        let _ = writeln!(page);
    }
    Ok(())
}

fn write_solutions(
    page: &mut Page,
    item: Item,
    limit: u64,
    solver: Solver,
) -> Result<u64, Stopped> {
    let (mut solutions, mut count) = (Solutions::new(item.record), 0);
    let mut shown = (item.record.puzzle.shape().side() > 9).then(Instant::now);
    while count < limit
        && let Some(solution) = solutions.next(solver)?
    {
        report(page, item, Some((&solution, Status::Solved)));
        count += 1;
        if shown.is_some_and(|shown| shown.elapsed() > PATIENCE) {
            page.deliver();
            shown = Some(Instant::now());
        }
    }
    Ok(count)
}
