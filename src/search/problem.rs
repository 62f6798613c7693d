//! What the search can be asked about.

use crate::grid::{Cell, Digits, Grid, Marks, Puzzle};

/// Givens, and limits on what some cells may take.
///
/// [`Grid`] and [`Puzzle`] are problems. Implement it to ask many small variations,
/// such as "this grid, but not 5 in r1c1", without building pencil marks for each.
pub trait Problem {
    /// The filled cells.
    fn givens(&self) -> &Grid;

    /// Calls `restrict` with each limited cell and the digits that it may take.
    fn restrictions(&self, _restrict: &mut dyn FnMut(Cell, Digits)) {}
}

impl Problem for Grid {
    fn givens(&self) -> &Grid {
        self
    }
}

impl Problem for Puzzle {
    fn givens(&self) -> &Grid {
        self.givens()
    }

    fn restrictions(&self, restrict: &mut dyn FnMut(Cell, Digits)) {
        if let Some(marks) = self.marks() {
            self.shape().cells().for_each(|cell| restrict(cell, marks[cell]));
        }
    }
}

impl<P: Problem + ?Sized> Problem for &P {
    fn givens(&self) -> &Grid {
        P::givens(self)
    }

    fn restrictions(&self, restrict: &mut dyn FnMut(Cell, Digits)) {
        P::restrictions(self, restrict);
    }
}

/// A copy of `problem` that can be kept.
#[inline]
pub fn to_puzzle(problem: &impl Problem) -> Puzzle {
    let givens = problem.givens().clone();
    let mut marks = None;
    problem.restrictions(&mut |cell, digits| {
        marks.get_or_insert_with(|| Marks::all(givens.shape()))[cell] &= digits;
    });
    match marks {
        Some(marks) => Puzzle::with_marks(givens, marks),
        None => givens.into(),
    }
}

/// The puzzle that has only these candidates.
pub fn from_marks(marks: Marks) -> Puzzle {
    Puzzle::with_marks(Grid::empty(marks.shape()), marks)
}
