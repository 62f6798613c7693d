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

/// A problem with one cell limited to some digits.
pub(super) struct Narrowed<'a, P>(pub &'a P, pub Cell, pub Digits);

impl<P: Problem> Problem for Narrowed<'_, P> {
    fn givens(&self) -> &Grid {
        self.0.givens()
    }

    fn restrictions(&self, restrict: &mut dyn FnMut(Cell, Digits)) {
        let &Self(problem, narrowed, allowed) = self;
        problem.restrictions(restrict);
        restrict(narrowed, allowed);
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
            let Candidate { cell, digit } = candidate;
            match self.solver.first(&Narrowed(position, cell, digit.into()))? {
                Some(found) => {
                    found.filled().for_each(|it| self.in_a_solution[it.cell] |= it.digit)
                }
                None => self.in_none[cell] |= digit,
            }
        }
        Ok(self.in_a_solution.contains(candidate))
    }

    /// Up to 16×16 the limit allows a search for every candidate. Above, each takes ever longer.
    fn count_search(&mut self) -> Result<(), Halt> {
        let limit = (1 << 24) / self.in_none.shape().side().pow(3);
        self.searches += 1;
        if self.searches > limit { Err(Halt::TooLong(Limit::Searches(limit))) } else { Ok(()) }
    }
}
