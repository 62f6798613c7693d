//! Where things are in the drawing of a grid. One unit is a pixel when it is enlarged.

use crate::grid::{Candidate, Cell, Digit, Shape};

/// The side of the square that one candidate has to itself.
const SLOT: usize = 20;

/// Between a cell's edge and its candidates.
const PADDING: usize = 4;

#[derive(Clone, Copy)]
pub struct Layout {
    pub shape: Shape,
    /// Candidates in one line of a cell.
    pub per_line: usize,
    /// The side of a cell.
    pub cell: usize,
}

impl Layout {
    pub fn new(shape: Shape) -> Self {
        let per_line = (shape.side() - 1).isqrt() + 1;
        // Small grids are drawn as large as 9×9 ones; this keeps their marks in proportion.
        let cell = (per_line * SLOT + 2 * PADDING).max(480 / shape.side());
        Self { shape, per_line, cell }
    }

    /// The side of the grid.
    pub fn extent(self) -> usize {
        self.shape.side() * self.cell
    }

    /// The room for the numbers of rows and columns.
    pub fn margin(self) -> usize {
        if self.shape.side() > 9 { self.cell * 3 / 5 } else { 24 }
    }

    /// The top left corner of `cell`.
    pub fn corner(self, cell: Cell) -> (usize, usize) {
        (self.shape.column(cell) * self.cell, self.shape.row(cell) * self.cell)
    }

    /// The middle of the fixed place of `digit`, from its cell's corner.
    pub fn slot(self, digit: Digit) -> (usize, usize) {
        let lines = self.shape.side().div_ceil(self.per_line);
        let middle = |index: usize, count: usize| {
            PADDING + (self.cell - 2 * PADDING) * (2 * index + 1) / (2 * count)
        };
        let index = digit.index();
        (middle(index % self.per_line, self.per_line), middle(index / self.per_line, lines))
    }

    /// The middle of `candidate`.
    pub fn centre(self, candidate: Candidate) -> (usize, usize) {
        let ((left, top), (x, y)) = (self.corner(candidate.cell), self.slot(candidate.digit));
        (left + x, top + y)
    }

    /// The font size of candidates.
    pub fn small_font(self) -> usize {
        if self.shape.side() > 9 { 13 } else { 15 }
    }

    /// The font size of filled cells.
    pub fn large_font(self) -> usize {
        self.cell * if self.shape.side() > 9 { 52 } else { 58 } / 100
    }
}

/// How far below the middle of a figure its baseline is.
pub fn baseline(font: usize) -> usize {
    (font * 36 + 50) / 100
}
