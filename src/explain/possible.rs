//! Which candidates are in some solution. Only the others can ever be explained away.

use super::{Halt, Limit, Position};
use crate::grid::{Candidate, Cell, Digits, Grid, Marks, Shape};
use crate::search::{Outcome, Problem, Solver};

/// What is known so far; it asks the search about the rest.
pub(super) struct Possible<'a> {
    solver: Solver<'a>,
    in_a_solution: Marks,
    in_none: Marks,
    /// Whether `in_a_solution` holds every solution.
    is_complete: bool,
    searches: usize,
}

/// The most searches to spend on a puzzle's candidates, one each. Up to 16×16 that is enough
/// for all of them; above, there are ever more and each takes ever longer.
pub(super) fn max_searches(shape: Shape) -> usize {
    (1 << 24) / shape.side().pow(3)
}

/// A problem in which one candidate is true.
pub(super) struct Narrowed<'a, P>(pub &'a P, pub Candidate);

impl<P: Problem> Problem for Narrowed<'_, P> {
    fn givens(&self) -> &Grid {
        self.0.givens()
    }

    fn restrictions(&self, restrict: &mut dyn FnMut(Cell, Digits)) {
        let &Self(problem, Candidate { cell, digit }) = self;
        problem.restrictions(restrict);
        restrict(cell, digit.into());
    }
}

impl<'a> Possible<'a> {
    pub fn new(shape: Shape, outcome: &Outcome, solver: Solver<'a>) -> Self {
        let none = Marks::from_fn(shape, |_| Digits::NONE);
        let in_a_solution = match outcome {
            Outcome::Unique(solution) | Outcome::Multiple(solution) => Marks::of(solution),
            Outcome::None => none.clone(),
        };
        let is_complete = !matches!(outcome, Outcome::Multiple(_));
        Self { solver, in_a_solution, in_none: none, is_complete, searches: 0 }
    }

    /// Whether some solution of `position` has `candidate`.
    pub fn contains(&mut self, position: &Position, candidate: Candidate) -> Result<bool, Halt> {
        let is_known = self.in_a_solution.contains(candidate) || self.in_none.contains(candidate);
        if !is_known && !self.is_complete {
            self.count_search()?;
            match self.solver.first(&Narrowed(position, candidate))? {
                Some(found) => {
                    found.filled().for_each(|it| self.in_a_solution[it.cell] |= it.digit)
                }
                None => self.in_none[candidate.cell] |= candidate.digit,
            }
        }
        Ok(self.in_a_solution.contains(candidate))
    }

    fn count_search(&mut self) -> Result<(), Halt> {
        let limit = max_searches(self.in_none.shape());
        self.searches += 1;
        if self.searches > limit { Err(Halt::TooLong(Limit::Searches(limit))) } else { Ok(()) }
    }
}
