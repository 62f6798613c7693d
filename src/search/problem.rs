//! What the search can be asked about.

use crate::grid::{Cell, Digits, Grid, Puzzle};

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
