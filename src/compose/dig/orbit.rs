//! Cells that are dug together.

use std::ops::Deref;

use crate::grid::Cell;

/// One to eight cells: a square has eight symmetries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Orbit {
    cells: [Cell; 8],
    len: u8,
}

impl Orbit {
    /// These cells, each once.
    #[inline]
    pub fn of(cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut orbit = Self { cells: [Cell::new(0); 8], len: 0 };
        for cell in cells {
            if !orbit.contains(&cell) {
                orbit.cells[orbit.len()] = cell;
                orbit.len += 1;
            }
        }
        orbit
    }
}

impl Deref for Orbit {
    type Target = [Cell];

    fn deref(&self) -> &[Cell] {
        &self.cells[..self.len.into()]
    }
}
