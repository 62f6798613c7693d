//! One puzzle on several cores.

use std::collections::VecDeque;
use std::num::NonZero;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use super::{Outcome, Problem, Solutions, Solver};
use crate::grid::Marks;
use crate::variant::Puzzle;
use crate::{Stop, Stopped};

/// How often the calling thread asks its `Stop`.
const TICK: Duration = Duration::from_millis(4);

/// More would only cost memory.
const MAX_THREADS: usize = 256;

/// Parts differ much in size, so each thread gets many.
const PARTS_PER_THREAD: usize = 64;

/// How many threads this process can run at once.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// `threads`, or all cores for 0.
pub fn or_all_cores(threads: usize) -> usize {
    if threads == 0 { cores() } else { threads }
}

impl Solver<'_> {
    /// [`solve`](Self::solve) on `threads` threads, or on all cores for 0, with the same answer.
    /// It pays for a puzzle that takes one core many milliseconds.
    pub fn solve_on(self, threads: usize, problem: &impl Problem) -> Result<Outcome, Stopped> {
        let (parts, found) = (Parts::new(self, problem, threads), Mutex::new(Vec::new()));
        let search = |solver: Solver, part: &Puzzle| {
            let mut solutions = Solutions::new(part);
            while let Some(solution) = solutions.next(solver)? {
                let mut found = found.lock().unwrap_or_else(PoisonError::into_inner);
                found.push(solution);
                if found.len() > 1 {
                    parts.end();
                    break;
                }
            }
            Ok(())
        };
        parts.run(self.stop, search, || ())?;
        Ok(match &found.into_inner().unwrap_or_else(PoisonError::into_inner)[..] {
            [] => Outcome::None,
            [only] => Outcome::Unique(only.clone()),
            // Which ones the threads met is chance.
            _ => self.first(problem)?.map_or(Outcome::None, Outcome::Multiple),
        })
    }

    /// Cuts a puzzle into about `parts` puzzles that share out its solutions, each
    /// solution to exactly one, so that threads can count them apart.
    fn divide(self, problem: &impl Problem, parts: usize) -> Vec<Puzzle> {
        let mut open: VecDeque<Marks> = self.propagate(problem).into_iter().collect();
        let from_marks = |marks| Puzzle::of_marks(marks, problem.variant().clone());
        let mut solved = Vec::new();
        while open.len() + solved.len() < parts
            && let Some(marks) = open.pop_front()
        {
            let unsolved = marks.shape().cells().filter(|&cell| marks[cell].len() > 1);
            let Some(cell) = unsolved.min_by_key(|&cell| marks[cell].len()) else {
                solved.push(marks);
                continue;
            };
            open.extend(marks[cell].iter().filter_map(|digit| {
                let mut colour = marks.clone();
                colour[cell] &= digit;
                self.propagate(&from_marks(colour))
            }));
        }
        solved.into_iter().chain(open).map(from_marks).collect()
    }
}

/// A puzzle cut into parts, each solution in exactly one, which threads take in turn.
pub struct Parts<T = Puzzle> {
    parts: Vec<T>,
    threads: usize,
    next: AtomicUsize,
    is_over: AtomicBool,
}

impl Parts {
    /// The parts for `threads` threads, or for all cores if that is 0.
    pub fn new(solver: Solver, problem: &impl Problem, threads: usize) -> Self {
        let threads = or_all_cores(threads).min(MAX_THREADS);
        Self::of(solver.divide(problem, threads * PARTS_PER_THREAD), threads)
    }
}

impl<T: Sync> Parts<T> {
    /// Parts that are cut already.
    pub fn of(parts: Vec<T>, threads: usize) -> Self {
        Self { parts, threads, next: 0.into(), is_over: false.into() }
    }

    /// Runs `search` on each part. The calling thread only asks `stop` and calls `tick`.
    pub fn run(
        &self,
        stop: Stop,
        search: impl Fn(Solver, &T) -> Result<(), Stopped> + Sync,
        mut tick: impl FnMut(),
    ) -> Result<(), Stopped> {
        let work = || -> Result<(), Stopped> {
            let is_over = || self.is_over.load(Relaxed);
            while !is_over()
                && let Some(part) = self.parts.get(self.next.fetch_add(1, Relaxed))
            {
                search(Solver::new(Stop::when(&is_over)), part)?;
            }
            Ok(())
        };
        thread::scope(|scope| {
            // Also when `stop` or `tick` panics: the scope waits for the threads.
            let _end = EndOnDrop(&self.is_over);
            let (working, all_done) = mpsc::channel::<()>();
            for working in std::iter::repeat_n(working, self.threads.min(self.parts.len())) {
                scope.spawn(move || {
                    let _ = work();
                    drop(working);
                });
            }
            while all_done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                stop.check()?;
                tick();
            }
            Ok(())
        })
    }

    /// Tells all threads that enough has been found.
    pub fn end(&self) {
        self.is_over.store(true, Relaxed);
    }

    /// The share of the parts that threads have taken.
    pub fn share_begun(&self) -> f64 {
        (self.next.load(Relaxed) as f64 / self.parts.len() as f64).min(1.0)
    }
}

struct EndOnDrop<'a>(&'a AtomicBool);

impl Drop for EndOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Grid, Shape};
    use crate::variant::{Clue, Variant};

    #[test]
    fn the_parts_share_out_the_solutions() {
        let (solver, shape) = (Solver::new(Stop::NEVER), Shape::of_side(4).unwrap());
        for (clues, solutions) in [(vec![], 288), (vec![Clue::Diagonals], 48)] {
            let puzzle = Puzzle::new(Grid::empty(shape), Variant::new(shape, clues).unwrap());
            for parts in [1, 9, 1000] {
                let counts = solver.count_all(&solver.divide(&puzzle, parts), u64::MAX).unwrap();
                assert_eq!(counts.iter().sum::<u64>(), solutions);
            }
        }
    }
}
