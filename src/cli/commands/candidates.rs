//! `candidates`.

use clap::Args;
use itertools::Itertools;

use crate::cli::ending::Ending;
use crate::cli::options::Common;
use crate::cli::page::{Item, Page};
use crate::cli::session::Session;
use crate::cli::values;
use crate::formats::write::{Entry, Format, Subject};
use crate::grid::Candidate;
use crate::search::Verdict;
use crate::{Stopped, compose};

/// Show the digits that each cell has in some solution
#[derive(Args)]
#[command(after_help = "\
Examples:
  zahlfarben candidates draft.txt
  zahlfarben candidates --count --limit 100 draft.txt   # a count of 1 marks a given that is enough")]
pub struct Arguments {
    /// List each candidate of an empty cell with its number of solutions, as r1c2=3:14
    #[arg(long)]
    count: bool,
    /// Stop counting a candidate's solutions at N
    #[arg(long, value_name = "N", default_value_t = 1000, requires = "count")]
    #[arg(value_parser = values::positive::<u64>)]
    limit: u64,
    #[command(flatten)]
    common: Common,
}

pub fn run(&Arguments { count, limit, ref common }: &Arguments) -> Ending {
    let subject = if count { Subject::Values("counts") } else { Subject::Puzzles };
    let mut session = Session::new(&common.run, subject);
    if common.run.style().is_none() || session.writer.format == Format::Grid {
        session.writer.format = if count { Format::Line } else { Format::Pencilmarks };
    }
    session.read(common, |job, page| {
        page.each(
            job,
            |page, item| if count { counts(page, item, limit) } else { marks(page, item) },
        )
    })
}

fn marks(page: &mut Page, item: Item) -> Result<(), Stopped> {
    let puzzle = &item.record.puzzle;
    let marks = page.session.timed(|stop| compose::candidates(puzzle, stop))?;
    if marks.as_slice()[0].is_empty() {
        page.fail(item, Verdict::<()>::None.into());
    } else {
        page.entry(&Entry { puzzle: Some(&puzzle.clone().with_marks(marks)), ..item.entry() });
    }
    Ok(())
}

fn counts(page: &mut Page, item: Item, limit: u64) -> Result<(), Stopped> {
    let (puzzle, shape) = (&item.record.puzzle, item.record.puzzle.shape());
    let counts = page.session.timed(|stop| compose::candidate_counts(puzzle, limit, stop))?;
    if counts.is_empty() {
        page.fail(item, Verdict::<()>::None.into());
        return Ok(());
    }
    let open = counts.into_iter().filter(|(it, _)| puzzle.givens().get(it.cell).is_none());
    let mut words = open.map(|(Candidate { cell, digit }, count)| {
        format!("r{}c{}={digit}:{count}", shape.row(cell) + 1, shape.column(cell) + 1)
    });
    page.entry(&Entry { value: Some(&words.join(" ")), ..item.entry() });
    Ok(())
}
