//! The limit on the work that one answer about a large grid or a variant may take.
//!
//! Work is counted, not timed, so that a puzzle gets the same answer on every machine.
//! A unit comes to about 50 µs.

use std::cell::Cell;

use super::{Halt, Limit};
use crate::grid::Grid;
use crate::search::{Problem, Solver};
use crate::variant::Variant;
use crate::{Stop, Stopped};

/// The units of a whole allowance.
const UNITS: usize = 40_000;

/// A [`Stop`] that also fires when the work runs out. With plain boxes up to 9×9 it never does.
pub(super) struct Allowance<'a> {
    stop: Stop<'a>,
    /// The units for one pass over the grid.
    price: usize,
    units: usize,
    spent: Cell<usize>,
}

impl<'a> Allowance<'a> {
    pub fn new(variant: &Variant, stop: Stop<'a>) -> Self {
        Self::share(variant, 1, stop)
    }

    /// One of so many equal `parts` of an allowance.
    pub fn share(variant: &Variant, parts: usize, stop: Stop<'a>) -> Self {
        let is_small = variant.shape().side() <= 9 && variant.boxes().is_some();
        let units = if is_small { usize::MAX } else { UNITS / parts };
        let price = variant.shape().area().div_ceil(256) + variant.constraints().len().div_ceil(8);
        Self { stop, price, units, spent: Cell::new(0) }
    }

    /// Whether it can run out.
    pub fn has_limit(&self) -> bool {
        self.units < usize::MAX
    }

    /// Looks at the [`Stop`], at no cost.
    pub fn check(&self) -> Result<(), Halt> {
        self.spend(0)
    }

    /// Pays for one pass over the grid, such as following a batch of colours.
    pub fn pass(&self) -> Result<(), Halt> {
        self.spend(self.price)
    }

    /// Pays for `ask`, a search of `problem`, by the looks that it takes at its [`Stop`].
    pub fn search<P: Problem, T>(
        &self,
        problem: &P,
        ask: impl FnOnce(Solver, &P) -> Result<T, Stopped>,
    ) -> Result<T, Halt> {
        self.pass()?;
        let price = 1 + likely_candidates(problem.givens()) / 2500;
        let halt = Cell::new(Halt::Stopped);
        let must_halt = || self.spend(price).map_err(|why| halt.set(why)).is_err();
        ask(Solver::new(Stop::when(&must_halt)), problem)
            .map_err(|Stopped| halt.replace(Halt::Stopped))
    }

    fn spend(&self, units: usize) -> Result<(), Halt> {
        self.stop.check()?;
        self.spent.set(self.spent.get() + units);
        if self.spent.get() > self.units { Err(Halt::TooLong(Limit::Work)) } else { Ok(()) }
    }
}

/// What rule 1 would leave if the givens lay at random. The more, the longer between two looks.
fn likely_candidates(givens: &Grid) -> usize {
    let shape = givens.shape();
    let empty = shape.area() - givens.filled().count();
    (0..3).fold(empty * shape.side(), |left, _unit| left * empty / shape.area())
}

/// Whether `work` came to its end within its limits.
pub(super) fn finished(work: Result<(), Halt>) -> Result<bool, Stopped> {
    match work {
        Ok(()) => Ok(true),
        Err(Halt::TooLong(_)) => Ok(false),
        Err(Halt::Stopped) => Err(Stopped),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Shape;

    fn count(side: usize, solutions: u64, stop: Stop) -> Result<bool, Stopped> {
        let shape = Shape::of_side(side).unwrap();
        let allowance = Allowance::share(&Variant::classic(shape), UNITS / 20, stop);
        let found = allowance.search(&Grid::empty(shape), |solver, it| solver.count(it, solutions));
        finished(found.map(|found| assert_eq!(found, solutions)))
    }

    #[test]
    fn only_a_large_grid_runs_out_and_that_is_no_stop() {
        assert_eq!(count(9, 100_000, Stop::NEVER), Ok(true));
        assert_eq!(count(16, u64::MAX, Stop::NEVER), Ok(false));
        assert_eq!(count(16, u64::MAX, Stop::when(&|| true)), Err(Stopped));
    }
}
