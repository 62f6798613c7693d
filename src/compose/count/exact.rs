//! Counting on all cores, with a forecast of how long it will take.

use std::num::NonZero;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::Magnitude;
use super::estimate::Sample;
use crate::grid::Puzzle;
use crate::search::{Problem, Solver};
use crate::{Stop, Stopped};

/// How often the calling thread asks its `Stop`.
const TICK: Duration = Duration::from_millis(4);
/// How often it reports.
const REPORT: Duration = Duration::from_millis(100);
/// Parts differ much in size, so each thread gets many.
const PARTS_PER_THREAD: usize = 64;

/// How far a count has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    /// The solutions counted so far.
    pub solutions: u64,
    /// An estimate of all solutions, once there is one.
    pub expected: Option<Magnitude>,
    /// The time to go until then, or until the limit, at the speed so far.
    pub remaining: Option<Duration>,
}

impl Progress {
    /// Whether over an hour is left, so that [`estimate`](super::estimate()) is the better tool.
    pub fn is_out_of_reach(&self) -> bool {
        self.remaining.is_some_and(|remaining| remaining > Duration::from_secs(3600))
    }
}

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
    let solver = Solver::new(stop);
    // About a millisecond's work, which is done again if there is more.
    let small = if problem.givens().shape().side() <= 9 { 20_000 } else { 100 };
    let count = solver.count(problem, limit.min(small))?;
    if count < small || count == limit {
        return Ok(count);
    }
    let cores = || thread::available_parallelism().ok();
    let threads = NonZero::new(threads).or_else(cores).map_or(1, NonZero::get);
    let job = Job::new(solver.divide(problem, threads.saturating_mul(PARTS_PER_THREAD)), limit);
    let mut forecast = Forecast::new(solver, problem, limit);
    job.run(threads, stop, |solutions| forecast.update(solutions).into_iter().for_each(progress))
}

/// What the threads share.
struct Job {
    parts: Vec<Puzzle>,
    limit: u64,
    next_part: AtomicUsize,
    solutions: AtomicU64,
    cancelled: AtomicBool,
}

impl Job {
    fn new(parts: Vec<Puzzle>, limit: u64) -> Self {
        Self { parts, limit, next_part: 0.into(), solutions: 0.into(), cancelled: false.into() }
    }

    fn run(&self, threads: usize, stop: Stop, mut tick: impl FnMut(u64)) -> Result<u64, Stopped> {
        thread::scope(|scope| {
            // Also when `stop` or `tick` panics: the scope waits for the threads.
            let _cancel = SetOnDrop(&self.cancelled);
            let (working, all_done) = mpsc::channel::<()>();
            for working in std::iter::repeat_n(working, threads.min(self.parts.len())) {
                scope.spawn(move || {
                    self.work();
                    drop(working);
                });
            }
            while all_done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                stop.check()?;
                tick(self.solutions.load(Relaxed));
            }
            Ok(())
        })?;
        Ok(self.solutions.load(Relaxed).min(self.limit))
    }

    fn work(&self) {
        let is_over = || self.cancelled.load(Relaxed) || self.solutions.load(Relaxed) >= self.limit;
        let solver = Solver::new(Stop::when(&is_over));
        let mut add = |found| _ = self.solutions.fetch_add(found, Relaxed);
        while let Some(part) = self.parts.get(self.next_part.fetch_add(1, Relaxed)) {
            if is_over() || solver.count_with(part, self.limit, &mut add).is_err() {
                return;
            }
        }
    }
}

struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

/// Estimates the count on the side, a few probes before each report.
struct Forecast {
    sample: Option<Sample>,
    limit: u64,
    start: Instant,
    reported: Instant,
}

impl Forecast {
    fn new(solver: Solver, problem: &impl Problem, limit: u64) -> Self {
        let sample = solver.propagate(problem).map(|marks| Sample::new(&marks, 0));
        Self { sample, limit, start: Instant::now(), reported: Instant::now() }
    }

    /// The next report, if one is due.
    fn update(&mut self, solutions: u64) -> Option<Progress> {
        let sample = self.sample.as_mut().filter(|_| self.reported.elapsed() >= REPORT)?;
        self.reported = Instant::now();
        while self.reported.elapsed() < TICK {
            sample.add_probe();
        }
        let expected = sample.mean();
        let remaining = expected.filter(|_| solutions > 0).map(|expected| {
            let to_go = (expected.to_f64().min(self.limit as f64) - solutions as f64).max(0.0);
            let seconds = to_go / solutions as f64 * self.start.elapsed().as_secs_f64();
            Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)
        });
        Some(Progress { solutions, expected, remaining })
    }
}
