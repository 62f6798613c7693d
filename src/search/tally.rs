//! What a search has found so far.

use std::cell::Cell;

use crate::grid::Grid;

/// How many solutions a puzzle has, with the first of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It has no solution.
    None,
    /// It has exactly this solution.
    Unique(Grid),
    /// It has several, and [`Solutions`](super::Solutions) gives this one first.
    Multiple(Grid),
}

/// The number of solutions of each problem, and perhaps its outcome.
pub struct Tally<'a> {
    limit: u64,
    /// In cells, so that a progress report can read them while the search runs.
    counts: &'a [Cell<u64>],
    /// Empty when only the counts are wanted.
    outcomes: &'a mut [Outcome],
    any_at_limit: bool,
}

impl<'a> Tally<'a> {
    /// Counts into `counts`, which start at zero, up to `limit`.
    pub fn new(limit: u64, counts: &'a [Cell<u64>], outcomes: &'a mut [Outcome]) -> Self {
        Self { limit, counts, outcomes, any_at_limit: limit == 0 }
    }

    /// Whether problem `owner` needs more searching.
    #[inline(always)]
    pub fn wants(&self, owner: usize) -> bool {
        !self.any_at_limit || self.counts[owner].get() < self.limit
    }

    /// Whether [`wants`](Self::wants) can be false.
    #[inline(always)]
    pub fn any_at_limit(&self) -> bool {
        self.any_at_limit
    }

    /// Counts a solution of problem `owner`, and builds it if the outcome needs it.
    #[inline(always)]
    pub fn record(&mut self, owner: usize, solution: impl FnOnce() -> Grid) {
        let count = &self.counts[owner];
        count.set(count.get() + u64::from(count.get() < self.limit));
        self.any_at_limit |= count.get() == self.limit;
        match self.outcomes.get_mut(owner) {
            Some(outcome @ Outcome::None) => *outcome = Outcome::Unique(solution()),
            Some(outcome @ Outcome::Unique(_)) => *outcome = Outcome::Multiple(solution()),
            Some(Outcome::Multiple(_)) | None => {}
        }
    }
}
