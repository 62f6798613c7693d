//! What the driver needs to know about a shape and its rules.

use fearless_simd::prelude::*;

use super::stack::Word;
use super::vectorized::lanes_of;
use crate::grid::{Grid, Shape};

/// Lays nodes out in rows of vectors, and applies the rules to all of them at once.
pub trait Propagator<S: Simd> {
    /// One cell's candidates in one node.
    type Word: Word;
    /// One row.
    type Vector: SimdInt<S, Element = Self::Word>;
    /// The rows, followed by [`NOTES`] more for the driver.
    type Rows: AsRef<[Self::Vector]> + AsMut<[Self::Vector]>;

    /// Lanes that one node takes: one, or all.
    const SPAN: usize = 1;

    /// The shape of its grids.
    fn shape(&self) -> Shape;

    /// Rows of zeros.
    fn rows(&self, simd: S) -> Self::Rows;

    /// Where a node keeps `cell`.
    #[inline(always)]
    fn place(cell: usize) -> Place {
        Place { row: cell, lane: 0 }
    }

    /// Makes the first node of `rows` the root of a grid with these values, 0 for empty.
    #[inline(always)]
    fn load(&self, _simd: S, givens: &[u8], rows: &mut Self::Rows) {
        for (row, &value) in rows.as_mut().iter_mut().zip(givens) {
            row[0] = Word::truncate(candidates(self.shape(), value));
        }
    }

    /// Applies the rules for a while.
    fn propagate(&mut self, simd: S, rows: &mut Self::Rows) -> Survey<Self::Vector>;

    /// A node is split once a step takes no more than this from its size: waiting until
    /// nothing changes would cost more steps than the early split does.
    fn slack(&self) -> Self::Word;

    /// The cell to split in each node, as the last step left it.
    fn cell_to_split(&mut self, simd: S, rows: &Self::Rows) -> Self::Vector;

    /// Those of a split cell's candidates that are tried first.
    #[inline(always)]
    fn first_branch(candidates: u64) -> u64 {
        candidates & candidates.wrapping_neg()
    }

    /// Gives `found` the first lane and the grid of each node in these solved `lanes`.
    #[inline(always)]
    fn solutions(&self, _: S, rows: &Self::Rows, lanes: u64, mut found: impl FnMut(usize, Grid)) {
        for lane in lanes_of(lanes) {
            let digit = |cell: usize| rows.as_ref()[cell][lane].into().trailing_zeros() as u8 + 1;
            found(lane, Grid::from_fn(self.shape(), digit));
        }
    }

    /// Hears which lanes held a node that the last step ended.
    #[inline(always)]
    fn learn(&mut self, _dead: u64) {}
}

/// The candidates of a cell with this value, 0 for empty.
#[inline(always)]
pub fn candidates(shape: Shape, value: u8) -> u64 {
    if value == 0 { shape.digits().bits() } else { 1 << (value - 1) }
}

/// Rows that the driver keeps after the propagator's.
pub const NOTES: usize = 2;

/// A word of a node.
#[derive(Clone, Copy)]
pub struct Place {
    /// Its row.
    pub row: usize,
    /// Its lane, counted from the node's first.
    pub lane: usize,
}

/// How the nodes stand. Sets of lanes are bit masks, and all lanes of a node agree.
pub struct Survey<V> {
    /// Those with a candidate for every cell, and a place for every digit in every unit.
    pub alive: u64,
    /// A measure of the open cells and their candidates. Alive with none left is solved.
    pub size: V,
}
