//! Pencil marks.

use std::ops::{Index, IndexMut};

use super::{Candidate, Cell, Digits, Grid, Shape};

/// The candidates of every cell. Index it by [`Cell`].
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Marks {
    shape: Shape,
    cells: Box<[Digits]>,
}

impl Marks {
    /// Every digit in every cell.
    pub fn all(shape: Shape) -> Self {
        Self::from_fn(shape, |_| shape.digits())
    }

    /// The marks that `candidates` gives each cell.
    pub fn from_fn(shape: Shape, candidates: impl FnMut(Cell) -> Digits) -> Self {
        Self { shape, cells: shape.cells().map(candidates).collect() }
    }

    /// Its digit in a filled cell, and every digit in an empty one.
    pub fn of(grid: &Grid) -> Self {
        let shape = grid.shape();
        Self::from_fn(shape, |cell| grid.get(cell).map_or(shape.digits(), Digits::from))
    }

    /// Its shape.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The candidates of each cell, in reading order.
    #[inline]
    pub fn as_slice(&self) -> &[Digits] {
        &self.cells
    }

    /// Whether `candidate` is marked.
    #[inline]
    pub fn contains(&self, candidate: Candidate) -> bool {
        self[candidate.cell].contains(candidate.digit)
    }

    /// Erases `candidate`.
    #[inline]
    pub fn remove(&mut self, candidate: Candidate) {
        self[candidate.cell] -= candidate.digit;
    }
}

/// By hand, so that `clone_from` allocates nothing.
impl Clone for Marks {
    fn clone(&self) -> Self {
        Self { shape: self.shape, cells: self.cells.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.shape = source.shape;
        self.cells.clone_from(&source.cells);
    }
}

impl Index<Cell> for Marks {
    type Output = Digits;

    #[inline]
    fn index(&self, cell: Cell) -> &Digits {
        &self.cells[cell.index()]
    }
}

impl IndexMut<Cell> for Marks {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut Digits {
        &mut self.cells[cell.index()]
    }
}
