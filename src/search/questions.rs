//! The questions that a [`Solver`] answers, about one puzzle or many.

use std::cell::{Cell, RefCell};

use super::batch::MAX_BATCH;
use super::large::Turn;
use super::tally::Tally;
use super::{Outcome, Problem, Solutions, Solver, classic};
use crate::grid::Grid;
use crate::{Stop, Stopped};

impl Solver<'_> {
    /// Finds the first solution, and whether it is the only one.
    pub fn solve(self, problem: &impl Problem) -> Result<Outcome, Stopped> {
        if problem.variant().is_classic_9x9() {
            let (count, mut outcome) = ([Cell::new(0)], [Outcome::None]);
            let mut tally = Tally::new(2, &count, &mut outcome);
            if !self.search_classic(problem, classic::FOLDED_STEPS, &mut tally)? {
                self.put_in_order(&[problem], &mut outcome)?;
            }
            let [outcome] = outcome;
            return Ok(outcome);
        }
        let mut solutions = Solutions::new(problem);
        let Some(first) = solutions.next(self)? else { return Ok(Outcome::None) };
        Ok(if solutions.next(self)?.is_some() {
            Outcome::Multiple(first)
        } else {
            Outcome::Unique(first)
        })
    }

    /// Finds the first solution. On a hard large grid that is far less work than [`solve`](Self::solve).
    pub fn first(self, problem: &impl Problem) -> Result<Option<Grid>, Stopped> {
        if !problem.variant().is_classic_9x9() {
            return Solutions::new(problem).next(self);
        }
        let (count, mut outcome) = ([Cell::new(0)], [Outcome::None]);
        self.search_classic(problem, usize::MAX, &mut Tally::new(1, &count, &mut outcome))?;
        Ok(if let [Outcome::Unique(first)] = outcome { Some(first) } else { None })
    }

    /// Counts solutions, up to `limit`.
    pub fn count(self, problem: &impl Problem, limit: u64) -> Result<u64, Stopped> {
        let count = Cell::new(0);
        self.count_into(problem, limit, &count)?;
        Ok(count.get())
    }

    /// [`count`](Self::count), which tells `found` how many solutions are new before each look
    /// at the [`Stop`], and at the end.
    pub fn count_with(
        self,
        problem: &impl Problem,
        limit: u64,
        found: &mut dyn FnMut(u64),
    ) -> Result<u64, Stopped> {
        let (count, told, found) = (Cell::new(0), Cell::new(0), RefCell::new(found));
        let tell = || found.borrow_mut()(count.get() - told.replace(count.get()));
        let tell_and_ask = || {
            tell();
            self.stop.check().is_err()
        };
        Solver { stop: Stop::when(&tell_and_ask), ..self }.count_into(problem, limit, &count)?;
        tell();
        Ok(count.get())
    }

    /// [`solve`](Self::solve) for many puzzles at once, which is several times faster.
    pub fn solve_all(self, problems: &[impl Problem]) -> Result<Vec<Outcome>, Stopped> {
        let mut outcomes = Vec::with_capacity(problems.len());
        for batch in batches(problems) {
            self.stop.check()?;
            let done = outcomes.len();
            outcomes.resize_with(done + batch.len(), || Outcome::None);
            let (counts, outcomes) = (vec![Cell::new(0); batch.len()], &mut outcomes[done..]);
            let unsettled = self.search(&batch, &mut Tally::new(2, &counts, outcomes))?;
            self.put_in_order(&batch, outcomes)?;
            for owner in unsettled {
                outcomes[owner] = self.solve(&batch[owner])?;
            }
        }
        Ok(outcomes)
    }

    /// [`count`](Self::count) for many puzzles at once, which is several times faster.
    pub fn count_all(self, problems: &[impl Problem], limit: u64) -> Result<Vec<u64>, Stopped> {
        let mut all = Vec::with_capacity(problems.len());
        for batch in batches(problems) {
            self.stop.check()?;
            let counts = vec![Cell::new(0); batch.len()];
            for owner in self.search(&batch, &mut Tally::new(limit, &counts, &mut []))? {
                counts[owner].set(self.count(&batch[owner], limit)?);
            }
            all.extend(counts.iter().map(Cell::get));
        }
        Ok(all)
    }

    /// Replaces the solution of each ambiguous problem by its first, which a search in any order
    /// does not know.
    fn put_in_order(self, batch: &[&dyn Problem], outcomes: &mut [Outcome]) -> Result<(), Stopped> {
        for (problem, outcome) in batch.iter().zip(outcomes) {
            if let Outcome::Multiple(solution) = outcome {
                *solution = self.first(problem)?.expect("a puzzle with two solutions has a first");
            }
        }
        Ok(())
    }

    fn count_into(
        self,
        problem: &impl Problem,
        limit: u64,
        count: &Cell<u64>,
    ) -> Result<(), Stopped> {
        let mut tally = Tally::new(limit, std::slice::from_ref(count), &mut []);
        if !self.search(&[problem], &mut tally)?.is_empty() {
            let mut solutions = Solutions::new(problem);
            while count.get() < limit && solutions.next(self)?.is_some() {
                count.set(count.get() + 1);
            }
        }
        Ok(())
    }
}

/// Runs of one variant. Where the lanes may give way they are short, since one hard grid can use
/// up a run's budget.
fn batches<P: Problem>(problems: &[P]) -> impl Iterator<Item = Vec<&dyn Problem>> {
    let length = |run: &[P]| match Turn::first(run[0].variant()) {
        Turn::LANES_ALONE => MAX_BATCH,
        _ => 64,
    };
    problems
        .chunk_by(|a, b| a.variant() == b.variant())
        .flat_map(move |run| run.chunks(length(run)))
        .map(|batch| batch.iter().map(|problem| problem as &dyn Problem).collect())
}
