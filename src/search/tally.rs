//! What a search has found so far.

use std::cell::Cell;

use crate::grid::Grid;

/// The number of solutions of each problem, and perhaps one of them.
pub struct Tally<'a> {
    limit: u64,
    /// In cells, so that a progress report can read them while the search runs.
    counts: &'a [Cell<u64>],
    /// Empty when only the counts are wanted.
    solutions: &'a mut [Option<Grid>],
    any_at_limit: bool,
}

impl<'a> Tally<'a> {
    /// Counts into `counts`, which start at zero, up to `limit`.
    pub fn new(limit: u64, counts: &'a [Cell<u64>], solutions: &'a mut [Option<Grid>]) -> Self {
        Self { limit, counts, solutions, any_at_limit: limit == 0 }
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

    /// Counts a solution of problem `owner`, and builds it if it is the first and is wanted.
    #[inline(always)]
    pub fn record(&mut self, owner: usize, solution: impl FnOnce() -> Grid) {
        let count = &self.counts[owner];
        count.set(count.get() + u64::from(count.get() < self.limit));
        self.any_at_limit |= count.get() == self.limit;
        if let Some(slot @ None) = self.solutions.get_mut(owner) {
            *slot = Some(solution());
        }
    }
}
