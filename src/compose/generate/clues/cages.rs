//! A killer's cages, which grow by joining neighbours.

use itertools::Itertools;
use rand::prelude::*;

use super::cells::{addresses, neighbours};
use crate::compose::{Random, Symmetry};
use crate::grid::{Cell, Digits, Grid};
use crate::variant::Clue;

/// The most cells in a cage.
const LARGEST: usize = 5;

/// A solved grid, cut into connected cages of distinct digits that a symmetry maps onto each other.
#[derive(Clone)]
pub struct Cages<'a> {
    solution: &'a Grid,
    symmetry: Symmetry,
    /// For each cell, the cell that stands for its cage.
    heads: Vec<Cell>,
}

impl<'a> Cages<'a> {
    /// The smallest cages that leave no cell alone, if this try finds such.
    pub fn cut(solution: &'a Grid, symmetry: Symmetry, random: &mut Random) -> Option<Self> {
        let heads = solution.shape().cells().collect();
        Self { solution, symmetry, heads }.without_single_cells(random)
    }

    /// The same, but cut anew so that `cell` shares a cage with a neighbour from another.
    pub fn cut_again(&self, cell: Cell, random: &mut Random) -> Option<Self> {
        let shape = self.solution.shape();
        let partner = self.outer_neighbours(cell).choose(random)?;
        let images = [cell, partner].into_iter().flat_map(|it| self.symmetry.images(shape, it));
        let opened = images.map(|it| self.head(it)).collect_vec();
        let head = |it| if opened.contains(&self.head(it)) { it } else { self.head(it) };
        let loose = Self { heads: shape.cells().map(head).collect(), ..*self };
        loose.joined(cell, partner)?.without_single_cells(random)
    }

    /// The same with two cages joined, if this try finds two that fit.
    pub fn coarser(&self, random: &mut Random) -> Option<Self> {
        let shape = self.solution.shape();
        (0..shape.side()).find_map(|_| {
            self.join_smallest_neighbour(Cell::new(random.random_range(0..shape.area())), random)
        })
    }

    /// Whether every cage keeps its sum when two digits change places in the cells of `swap`.
    pub fn allow(&self, swap: &[Cell]) -> bool {
        swap.iter()
            .all(|&cell| swap.iter().any(|&it| it != cell && self.head(it) == self.head(cell)))
    }

    pub fn clues(&self) -> impl Iterator<Item = Clue> {
        let shape = self.solution.shape();
        self.heads.iter().unique().map(move |&head| {
            let cells = self.cells(head).collect_vec();
            let sum = cells.iter().map(|it| u32::from(self.solution.values()[it.index()])).sum();
            Clue::Cage(sum, addresses(shape, &cells))
        })
    }

    fn without_single_cells(mut self, random: &mut Random) -> Option<Self> {
        let mut cells = self.solution.shape().cells().collect_vec();
        cells.shuffle(random);
        for cell in cells {
            if self.size(cell) == 1 {
                self = self.join_smallest_neighbour(cell, random)?;
            }
        }
        Some(self)
    }

    fn join_smallest_neighbour(&self, cell: Cell, random: &mut Random) -> Option<Self> {
        let mut others = self.outer_neighbours(cell).collect_vec();
        others.shuffle(random);
        others.sort_by_cached_key(|&other| self.size(other));
        others.into_iter().find_map(|other| self.joined(cell, other))
    }

    /// With the cages of `a` and `b` joined, and those of their images, if all of them stay cages.
    fn joined(&self, a: Cell, b: Cell) -> Option<Self> {
        let (shape, mut joined) = (self.solution.shape(), self.clone());
        for (a, b) in self.symmetry.images(shape, a).zip(self.symmetry.images(shape, b)) {
            let (kept, lost) = (joined.head(a), joined.head(b));
            joined
                .heads
                .iter_mut()
                .for_each(|head| *head = if *head == lost { kept } else { *head });
            let digits: Digits =
                joined.cells(kept).filter_map(|it| self.solution.get(it)).collect();
            if digits.len() < joined.size(a) || digits.len() > LARGEST {
                return None;
            }
        }
        Some(joined)
    }

    /// The neighbours of `cell` that lie in other cages.
    fn outer_neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        neighbours(self.solution.shape(), cell).filter(move |&it| self.head(it) != self.head(cell))
    }

    fn head(&self, cell: Cell) -> Cell {
        self.heads[cell.index()]
    }

    fn cells(&self, head: Cell) -> impl Iterator<Item = Cell> {
        self.heads.iter().positions(move |&it| it == head).map(Cell::new)
    }

    fn size(&self, cell: Cell) -> usize {
        let head = self.head(cell);
        self.heads.iter().filter(|&&it| it == head).count()
    }
}
