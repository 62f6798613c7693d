//! Copying and comparing positions, and handing them to the search.

use super::Position;
use crate::grid::{Cell, Digits, Grid};
use crate::search::Problem;
use crate::variant::Variant;

/// By hand, so that `clone_from` allocates nothing.
impl Clone for Position {
    fn clone(&self) -> Self {
        Self {
            givens: self.givens.clone(),
            grid: self.grid.clone(),
            marks: self.marks.clone(),
            seats_of: self.seats_of.clone(),
            empty: self.empty.clone(),
            variant: self.variant.clone(),
            geometry: self.geometry.clone(),
            conditions: self.conditions.clone(),
        }
    }

    fn clone_from(&mut self, source: &Self) {
        if self.variant != source.variant {
            return *self = source.clone();
        }
        self.givens.clone_from(&source.givens);
        self.grid.clone_from(&source.grid);
        self.marks.clone_from(&source.marks);
        self.seats_of.copy_from_slice(&source.seats_of);
        self.empty.copy_from_slice(&source.empty);
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        (&self.givens, &self.grid, &self.marks) == (&other.givens, &other.grid, &other.marks)
            && self.variant == other.variant
    }
}

impl Eq for Position {}

impl Problem for Position {
    fn givens(&self) -> &Grid {
        self.grid()
    }

    fn variant(&self) -> &Variant {
        &self.variant
    }

    fn restrictions(&self, restrict: &mut dyn FnMut(Cell, Digits)) {
        self.shape().cells().for_each(|cell| restrict(cell, self.marks[cell]));
    }
}
