//! Counting on all cores.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::forecast::{Forecast, Progress};
use crate::search::{Parts, Problem, Solver, or_all_cores};
use crate::variant::Puzzle;
use crate::{Stop, Stopped};

/// How long a variant is tried on the calling thread. It can be hard with few solutions too.
const MOMENT: Duration = Duration::from_millis(5);

/// Counts solutions up to `limit` on `threads` threads, or on all cores for 0.
///
/// A small count starts no thread. A long one calls `progress` about ten times a second,
/// on the calling thread, which is also the only one that asks `stop`.
pub fn count(
    problem: &impl Problem,
    limit: u64,
    threads: usize,
    stop: Stop,
    progress: &dyn Fn(Progress),
) -> Result<u64, Stopped> {
    if let Some(count) = count_if_small(problem, limit, threads, stop)? {
        return Ok(count);
    }
    let solver = Solver::new(stop);
    let (parts, solutions) = (Parts::new(solver, problem, threads), AtomicU64::new(0));
    let mut forecast = Forecast::new(solver, problem, limit);
    let search = |solver: Solver, part: &Puzzle| {
        let mut add = |found| {
            if solutions.fetch_add(found, Relaxed) + found >= limit {
                parts.end();
            }
        };
        solver.count_with(part, limit, &mut add).map(drop)
    };
    parts.run(stop, search, || {
        forecast
            .update(solutions.load(Relaxed), parts.share_begun())
            .into_iter()
            .for_each(progress);
    })?;
    Ok(solutions.into_inner().min(limit))
}

/// The count, if it is too little work to share out. Otherwise this work is done again.
fn count_if_small(
    problem: &impl Problem,
    limit: u64,
    threads: usize,
    stop: Stop,
) -> Result<Option<u64>, Stopped> {
    // About a millisecond's work.
    let small = if problem.givens().shape().side() <= 9 { 20_000 } else { 100 };
    let (start, may_divide) = (Instant::now(), threads != 1 && problem.variant().boxes().is_none());
    let is_hard = || may_divide && start.elapsed() > MOMENT;
    let gives_up = || is_hard() || stop.check().is_err();
    let threads = || or_all_cores(threads);
    match Solver::new(Stop::when(&gives_up)).with_threads(&threads).count(problem, limit.min(small))
    {
        Ok(count) => Ok((count < small || count == limit).then_some(count)),
        Err(Stopped) if is_hard() => stop.check().map(|()| None),
        Err(Stopped) => Err(Stopped),
    }
}
