//! What the rules leave open, as an exact cover problem.

use crate::grid::{Candidate, Grid, Marks};
use crate::{Stop, Stopped};

/// The open candidates, and the groups of which a solution takes exactly one each: those of a
/// cell, and those of a digit in a unit.
pub struct Cover {
    /// The cells that are solved already.
    solved: Grid,
    pub candidates: Vec<Candidate>,
    /// The members of each group, as places in `candidates`.
    pub groups: Vec<Vec<usize>>,
    /// The groups of each candidate: its cell's, row's, column's and box's.
    pub groups_of: Vec<[usize; 4]>,
}

impl Cover {
    /// `marks` must be what propagation left, so that every group is met by a solved cell or
    /// has open members, never both or neither.
    pub fn new(marks: &Marks, stop: Stop) -> Result<Self, Stopped> {
        let shape = marks.shape();
        let mut cover = Self {
            solved: Grid::empty(shape),
            candidates: Vec::new(),
            groups: Vec::new(),
            groups_of: Vec::new(),
        };
        let mut numbers = vec![None; 4 * shape.area()];
        for cell in shape.cells() {
            if shape.column(cell) == 0 {
                stop.check()?;
            }
            if let Some(digit) = marks[cell].single() {
                cover.solved.set(cell, Some(digit));
                continue;
            }
            for digit in marks[cell].iter() {
                let [row, column, block] = shape.geometry().units_of(cell).map(|unit| {
                    shape.area() + shape.unit_index(unit) * shape.side() + digit.index()
                });
                let groups = [cell.index(), row, column, block].map(|name| {
                    *numbers[name].get_or_insert_with(|| {
                        cover.groups.push(Vec::new());
                        cover.groups.len() - 1
                    })
                });
                groups.iter().for_each(|&group| cover.groups[group].push(cover.candidates.len()));
                cover.groups_of.push(groups);
                cover.candidates.push(Candidate::new(cell, digit));
            }
        }
        Ok(cover)
    }

    /// The open candidates that `solution` takes.
    pub fn taken_by(&self, solution: &Grid) -> impl Iterator<Item = usize> {
        let taken = |&index: &usize| {
            let Candidate { cell, digit } = self.candidates[index];
            solution.get(cell) == Some(digit)
        };
        (0..self.candidates.len()).filter(taken)
    }

    /// The grid with the solved cells and the `taken` candidates.
    pub fn solution(&self, taken: impl IntoIterator<Item = usize>) -> Grid {
        let mut grid = self.solved.clone();
        for Candidate { cell, digit } in taken.into_iter().map(|index| self.candidates[index]) {
            grid.set(cell, Some(digit));
        }
        grid
    }
}
