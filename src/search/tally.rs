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
    /// The last problem that was shown to have no solution, though it still has nodes.
    refuted: Option<usize>,
    any_settled_early: bool,
}

impl<'a> Tally<'a> {
    /// Counts into `counts`, which start at zero, up to `limit`.
    pub fn new(limit: u64, counts: &'a [Cell<u64>], outcomes: &'a mut [Outcome]) -> Self {
        Self { limit, counts, outcomes, refuted: None, any_settled_early: limit == 0 }
    }

    /// Whether problem `owner` needs more searching.
    #[inline(always)]
    pub fn wants(&self, owner: usize) -> bool {
        !self.any_settled_early
            || self.counts[owner].get() < self.limit && self.refuted != Some(owner)
    }

    /// Whether [`wants`](Self::wants) can be false.
    #[inline(always)]
    pub fn any_settled_early(&self) -> bool {
        self.any_settled_early
    }

    /// Whether problem `owner` has had no solution so far.
    pub fn has_none(&self, owner: usize) -> bool {
        self.counts[owner].get() == 0
    }

    /// Notes that problem `owner` has no solution.
    pub fn refute(&mut self, owner: usize) {
        (self.refuted, self.any_settled_early) = (Some(owner), true);
    }

    /// Counts a solution of problem `owner`.
    #[inline(always)]
    pub fn count(&mut self, owner: usize) {
        let count = &self.counts[owner];
        count.set(count.get() + u64::from(count.get() < self.limit));
        self.any_settled_early |= count.get() == self.limit;
    }

    /// Whether the outcomes are wanted too.
    #[inline(always)]
    pub fn keeps_solutions(&self) -> bool {
        !self.outcomes.is_empty()
    }

    /// Adds a solution to the outcome of problem `owner`, which keeps the first that it gets.
    #[inline(always)]
    pub fn keep(&mut self, owner: usize, solution: Grid) {
        let outcome = &mut self.outcomes[owner];
        match outcome {
            Outcome::None => *outcome = Outcome::Unique(solution),
            Outcome::Unique(first) => *outcome = Outcome::Multiple(first.clone()),
            Outcome::Multiple(_) => {}
        }
    }
}
