//! The one search: rules propagate and colours branch, in every lane at once.
//!
//! Each lane dives depth first. A split keeps a cell's lowest candidates in the lane, and leaves
//! the cell's other candidates on a stack, from which lanes that fall free are filled.

use fearless_simd::prelude::*;

use super::Problem;
use super::propagator::{NOTES, Place, Propagator, candidates};
use super::stack::{Stack, Word};
use super::tally::Tally;
use super::vectorized::{in_bytes, lanes_of, table, vectorized};
use crate::grid::{Cell, Digits, Grid, Marks, Shape};

/// The nodes in work. Its small methods are inlined, to run on the caller's instruction set.
pub struct Driver<S: Simd, P: Propagator<S>> {
    simd: S,
    propagator: P,
    /// The propagator's rows; then each node's owner, and its size after the last step.
    rows: P::Rows,
    /// The lanes that hold a node.
    busy: u64,
}

impl<S: Simd, P: Propagator<S>> Driver<S, P> {
    /// Lanes in a row.
    pub const LANES: usize = P::Vector::LEN;
    /// The lanes of the first node.
    const NODE: u64 = (1 << P::SPAN) - 1;
    const ALL: u64 = (1 << Self::LANES) - 1;

    /// A driver with every lane free.
    #[inline(always)]
    pub fn new(simd: S, propagator: P) -> Self {
        Self { simd, rows: propagator.rows(simd), propagator, busy: 0 }
    }

    /// Makes the root of `problem` the only node, with owner 0.
    pub fn start(&mut self, problem: &dyn Problem) {
        vectorized!(self.simd, {
            self.propagator.load(self.simd, problem.givens().values(), &mut self.rows);
            let owner_row = self.owner_row();
            let rows = self.rows.as_mut();
            rows[owner_row] = P::Vector::splat(self.simd, Word::truncate(0));
            rows[owner_row + 1] = !rows[owner_row];
            problem.restrictions(&mut |cell, digits| {
                let Place { row, lane } = P::place(cell.index());
                rows[row][lane] = Word::truncate(rows[row][lane].into() & digits.bits());
            });
            self.busy = Self::NODE;
        })
    }

    /// Whether no lane holds a node.
    #[inline(always)]
    pub fn is_idle(&self) -> bool {
        self.busy == 0
    }

    /// How many lanes hold no node.
    #[inline(always)]
    pub fn free_lanes(&self) -> usize {
        Self::LANES - self.busy.count_ones() as usize
    }

    /// Whether to ask the [`Stop`](crate::Stop) at this step: about every 0.1 ms at any size.
    #[inline(always)]
    pub fn is_time_to_check(&self, step: usize) -> bool {
        step.is_multiple_of((1 << 14) / self.shape().area().next_power_of_two())
    }

    /// The first node's candidates once the rules change nothing more, unless it dies.
    #[inline(always)]
    pub fn exhaust_rules(&mut self) -> Option<Marks> {
        let mut marks = self.marks(0);
        while self.propagator.propagate(self.simd, &mut self.rows).alive & 1 == 1 {
            if std::mem::replace(&mut marks, self.marks(0)) == marks {
                return Some(marks);
            }
        }
        None
    }

    /// Applies the rules, drops the dead, and splits where the rules slow down.
    /// Returns the lanes of the solved nodes; read them before the next `refill`.
    #[inline(always)]
    pub fn step(&mut self, stack: &mut Stack<P::Word>) -> u64 {
        let survey = self.propagator.propagate(self.simd, &mut self.rows);
        let full = survey.size.simd_eq(P::Word::default()).to_bitmask();
        let solved = self.busy & survey.alive & full;
        self.propagator.learn(self.busy & !survey.alive);
        self.busy &= survey.alive & !full;
        let size_row = self.owner_row() + 1;
        let lost = std::mem::replace(&mut self.rows.as_mut()[size_row], survey.size) - survey.size;
        let slow = self.busy & lost.simd_le(self.propagator.slack()).to_bitmask();
        if slow != 0 {
            self.split(slow, stack);
        }
        solved
    }

    /// Keeps the first candidates of each node's cell, and pushes a node with the others.
    fn split(&mut self, lanes: u64, stack: &mut Stack<P::Word>) {
        vectorized!(self.simd, {
            let cells = self.propagator.cell_to_split(self.simd, &self.rows);
            let order = self.lane_numbers().compress(self.mask(lanes));
            let rows = self.rows.as_mut();
            stack.reserve(rows.len(), 2 * Self::LANES);
            for (&row, top) in rows.iter().zip(stack.window(stack.len, Self::LANES)) {
                Self::moved(row, order).store_slice(top);
            }
            for node in Self::nodes(lanes) {
                let Place { row, lane } = P::place(cells[node].into() as usize);
                let candidates: u64 = rows[row][node + lane].into();
                let first = P::first_branch(candidates);
                rows[row][node + lane] = Word::truncate(first);
                *stack.at(row, stack.len + lane) = Word::truncate(candidates ^ first);
                stack.len += P::SPAN;
            }
        })
    }

    /// Fills free lanes from the top of `stack`, dropping nodes that `tally` no longer wants.
    #[inline(always)]
    pub fn refill(&mut self, stack: &mut Stack<P::Word>, tally: Option<&Tally>) {
        while self.busy != Self::ALL && stack.len > 0 {
            self.pop(stack, tally);
        }
    }

    /// Moves nodes from the top vector of `stack` into free lanes.
    fn pop(&mut self, stack: &mut Stack<P::Word>, tally: Option<&Tally>) {
        vectorized!(self.simd, {
            let (start, free) = (stack.len.saturating_sub(Self::LANES), Self::ALL & !self.busy);
            let (mut taken, mut left) = (0, free);
            while left != 0 && stack.len > start {
                stack.len -= P::SPAN;
                let owner = (*stack.at(self.owner_row(), stack.len)).into() as usize;
                let node = Self::NODE * u64::from(tally.is_none_or(|tally| tally.wants(owner)));
                taken |= node << (stack.len - start);
                left ^= node << left.trailing_zeros();
            }
            if taken == 0 {
                return;
            }
            let filled = self.mask(free ^ left);
            let order = self.lane_numbers().compress(self.mask(taken)).expand(filled);
            for (row, top) in self.rows.as_mut().iter_mut().zip(stack.window(start, Self::LANES)) {
                *row =
                    filled.select(Self::moved(P::Vector::from_slice(self.simd, top), order), *row);
            }
            self.busy |= free ^ left;
        })
    }

    /// Frees the lanes of nodes that `tally` no longer wants.
    #[inline(always)]
    pub fn retain(&mut self, tally: &Tally) {
        for node in Self::nodes(self.busy) {
            self.busy ^= (Self::NODE * u64::from(!tally.wants(self.owner(node)))) << node;
        }
    }

    /// Puts a node with these candidates on `stack`.
    #[inline(always)]
    pub fn push(&self, stack: &mut Stack<P::Word>, owner: usize, bits: impl Fn(usize) -> u64) {
        stack.reserve(self.owner_row() + NOTES, 2 * Self::LANES);
        for cell in 0..self.shape().area() {
            let Place { row, lane } = P::place(cell);
            *stack.at(row, stack.len + lane) = Word::truncate(bits(cell));
        }
        self.admit(stack, owner);
    }

    /// Puts the root node of `problem` on `stack`.
    #[inline(always)]
    pub fn push_root(&self, stack: &mut Stack<P::Word>, owner: usize, problem: &dyn Problem) {
        let values = problem.givens().values();
        self.push(stack, owner, |cell| candidates(self.shape(), values[cell]));
        Self::restrict_top(stack, problem);
    }

    /// Makes a node of the cells that were written just above the top of `stack`.
    #[inline(always)]
    pub fn admit(&self, stack: &mut Stack<P::Word>, owner: usize) {
        for lane in stack.len..stack.len + P::SPAN {
            *stack.at(self.owner_row(), lane) = Word::truncate(owner as u64);
            *stack.at(self.owner_row() + 1, lane) = Word::truncate(u64::MAX);
        }
        stack.len += P::SPAN;
    }

    /// Applies the restrictions of `problem` to the top node of `stack`.
    #[inline(always)]
    pub fn restrict_top(stack: &mut Stack<P::Word>, problem: &dyn Problem) {
        problem.restrictions(&mut |cell, digits| {
            let Place { row, lane } = P::place(cell.index());
            let word = stack.at(row, stack.len - P::SPAN + lane);
            *word = Word::truncate((*word).into() & digits.bits());
        });
    }

    /// Empties the lanes and then `stack` into `take`, which gets each node's first lane.
    #[inline(always)]
    pub fn drain(&mut self, stack: &mut Stack<P::Word>, mut take: impl FnMut(&Self, usize)) {
        while !self.is_idle() || stack.len > 0 {
            for node in Self::nodes(std::mem::take(&mut self.busy)) {
                take(self, node);
            }
            self.refill(stack, None);
        }
    }

    /// The number of the problem that `node` belongs to.
    #[inline(always)]
    pub fn owner(&self, node: usize) -> usize {
        self.rows.as_ref()[self.owner_row()][node].into() as usize
    }

    /// The candidates of `cell` in `node`.
    #[inline(always)]
    pub fn bits(&self, node: usize, cell: usize) -> u64 {
        let Place { row, lane } = P::place(cell);
        self.rows.as_ref()[row][(node + lane) % Self::LANES].into()
    }

    /// The candidates of `node`.
    pub fn marks(&self, node: usize) -> Marks {
        Marks::from_fn(self.shape(), |cell: Cell| Digits::from_bits(self.bits(node, cell.index())))
    }

    /// Gives `found` the first lane and the grid of each node in the `solved` lanes.
    #[inline(always)]
    pub fn solutions(&self, solved: u64, found: impl FnMut(usize, Grid)) {
        if solved != 0 {
            self.propagator.solutions(self.simd, &self.rows, solved, found);
        }
    }

    /// The first lane of each node in `lanes`.
    #[inline(always)]
    pub fn nodes(lanes: u64) -> impl Iterator<Item = usize> + use<S, P> {
        lanes_of(lanes & (Self::ALL / Self::NODE)).map(|node| node % Self::LANES)
    }

    #[inline(always)]
    fn shape(&self) -> Shape {
        self.propagator.shape()
    }

    #[inline(always)]
    fn owner_row(&self) -> usize {
        self.rows.as_ref().len() - NOTES
    }

    /// `row` with its lanes in this `order`. A node that takes all lanes has nowhere to move.
    #[inline(always)]
    fn moved(row: P::Vector, order: P::Vector) -> P::Vector {
        if P::SPAN == Self::LANES { row } else { row.swizzle_dyn(order.to_bytes()) }
    }

    #[inline(always)]
    fn mask(&self, lanes: u64) -> <P::Vector as SimdBase<S>>::Mask {
        SimdMask::from_bitmask(self.simd, lanes & Self::ALL)
    }

    /// The shuffle that moves nothing. Compressing it once is cheaper than compressing each row.
    #[inline(always)]
    fn lane_numbers(&self) -> P::Vector {
        in_bytes(self.simd, &table!(byte => byte))
    }
}
