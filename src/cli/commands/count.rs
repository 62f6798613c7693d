//! `count`.

use std::sync::Once;

use clap::Args;
use indicatif::{HumanCount, HumanDuration};

use crate::Stopped;
use crate::cli::ending::Ending;
use crate::cli::input::Job;
use crate::cli::options::Common;
use crate::cli::page::{Item, Page};
use crate::cli::session::Session;
use crate::cli::values;
use crate::compose::{self, Estimate, Progress};
use crate::formats::read::Record;
use crate::formats::write::{Entry, Format, Subject};
use crate::search::Solver;
use crate::words::{Language, program};

/// Count the solutions of puzzles
#[derive(Args)]
#[command(after_help = "\
Examples:
  zahlfarben count --limit 2 puzzles.txt   # 1 for each proper puzzle
  zahlfarben count --estimate sparse.txt")]
pub struct Arguments {
    /// Stop counting at N
    #[arg(long, value_name = "N", value_parser = values::positive::<u64>)]
    limit: Option<u64>,
    /// Estimate the number in about a second, with a 95% confidence interval
    #[arg(long, conflicts_with = "limit")]
    estimate: bool,
    /// The seed of the estimate
    #[arg(long, value_name = "N", default_value_t = 0, requires = "estimate")]
    seed: u64,
    #[command(flatten)]
    common: Common,
}

pub fn run(arguments: &Arguments) -> Ending {
    let Arguments { limit, seed, ref common, .. } = *arguments;
    if arguments.estimate {
        let session = Session::new(&common.run, Subject::Estimates);
        session.read(common, |job, page| page.each(job, |page, item| estimate(page, item, seed)))
    } else {
        let session = Session::new(&common.run, Subject::Values("count"));
        session.read(common, |job, page| count(job, page, limit.unwrap_or(u64::MAX)))
    }
}

fn count(job: &Job, page: &mut Page, limit: u64) {
    page.all_or_on_all_cores(
        job,
        |records: &[Record], stop| Solver::new(stop).count_all(records, limit),
        |page, item| long_count(page, item, limit),
        |page, item, count| page.entry(&Entry { value: Some(&count.to_string()), ..item.entry() }),
    );
}

/// Shows how far the count is, and says so once if it will not end.
fn long_count(page: &mut Page, item: Item, limit: u64) -> Result<u64, Stopped> {
    let (session, place, warning) = (page.session, page.place(item), Once::new());
    let report = |progress: Progress| {
        session.progress.detail(|| describe(progress, session.language));
        if progress.is_out_of_reach() {
            warning.call_once(|| {
                session.say(&format!("{place}: {}", advice(progress, session.language)));
            });
        }
    };
    session.timed(|stop| compose::count(item.record, limit, session.threads, stop, &report))
}

fn describe(progress: Progress, language: Language) -> String {
    let found = HumanCount(progress.solutions);
    let Some(expected) = progress.expected else { return program::solutions(language, found) };
    let found = program::solutions_of(language, found, expected);
    match progress.remaining.filter(|_| !progress.is_out_of_reach()) {
        Some(time) => program::to_go(language, &found, HumanDuration(time)),
        None => found,
    }
}

fn advice(progress: Progress, language: Language) -> String {
    match progress.expected {
        Some(expected) => program::long_count(language, expected),
        // Where there is no forecast, an estimate finds nothing either.
        None => program::endless_count(language),
    }
}

fn estimate(page: &mut Page, item: Item, seed: u64) -> Result<(), Stopped> {
    let session = page.session;
    let estimate = session.timed(|stop| compose::estimate(item.record, seed, stop))?;
    let message = estimate.message(session.language);
    let (value, interval) = match estimate {
        Estimate::Exact(count) => (count.to_string(), Some([count; 2].map(|end| end.to_string()))),
        Estimate::Sampled { mean, low, high, .. } => {
            (mean.to_string(), Some([low, high].map(|end| end.to_string())))
        }
        Estimate::Unknown => ("unknown".into(), None),
    };
    if matches!(session.writer.format, Format::Grid | Format::Pencilmarks) {
        page.entry(&Entry { value: Some(&message), ..item.entry() });
        return Ok(());
    }
    if matches!(estimate, Estimate::Unknown | Estimate::Sampled { rough: true, .. }) {
        page.note(item, &message);
    }
    let interval = interval.as_ref().map(|[low, high]| [low.as_str(), high.as_str()]);
    page.entry(&Entry { value: Some(&value), interval, ..item.entry() });
    Ok(())
}
