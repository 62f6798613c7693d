//! What the rules leave open of a puzzle.

use crate::grid::{Candidate, Digits, Grid, Marks};
use crate::variant::{Cover, Variant};

/// The solved cells, and the others as an exact cover problem.
pub struct Remainder {
    pub variant: Variant,
    pub marks: Marks,
    solved: Grid,
    pub cover: Cover,
}

impl Remainder {
    /// `marks` must be what propagation left, so that every choice is made in a solved cell or
    /// has open members, never both or neither.
    pub fn new(marks: Marks, variant: &Variant) -> Self {
        let mut solved = Grid::empty(marks.shape());
        marks.shape().cells().for_each(|cell| solved.set(cell, marks[cell].single()));
        let open = |cell| if solved.get(cell).is_some() { Digits::NONE } else { marks[cell] };
        Self {
            cover: Cover::new(variant.geometry(), open),
            variant: variant.clone(),
            marks,
            solved,
        }
    }

    /// The open candidates that `solution` takes.
    pub fn taken_by(&self, solution: &Grid) -> impl Iterator<Item = u32> {
        let is_open = |placed: &Candidate| self.cover.digits(placed.cell).contains(placed.digit);
        solution.filled().filter(is_open).map(|placed| self.cover.number(placed))
    }

    /// The grid with the solved cells and the `taken` candidates.
    pub fn solution(&self, taken: impl IntoIterator<Item = u32>) -> Grid {
        let mut grid = self.solved.clone();
        for number in taken {
            let Candidate { cell, digit } = self.cover.candidates[number as usize];
            grid.set(cell, Some(digit));
        }
        grid
    }
}
