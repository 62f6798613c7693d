//! Which nodes live, and which cell of each to split, at any size.
//!
//! As in a 9×9 grid, the best cell has few candidates, and much left open in its units but
//! little in its own two triads.

use fearless_simd::prelude::*;

use super::chute::Chute;
use crate::grid::BoxSize;
use crate::search::digit_sets::DigitSets;
use crate::search::propagator::Survey;
use crate::search::stack::Word;
use crate::search::vectorized::count_ones;

/// The most that one cell weighs.
const HEAVIEST: usize = 8;

/// What each candidate of a cell adds to its cost.
const CANDIDATE_COST: usize = 200;

/// Scratch space.
pub struct Surveyor<V> {
    /// For each cell.
    counts: Vec<V>,
    costs: Vec<V>,
    /// For each triad of a chute.
    weights: Vec<V>,
    /// For each line and each box of a chute.
    units: Vec<Unit<V>>,
}

#[derive(Clone, Copy)]
struct Unit<V> {
    digits: V,
    weight: V,
}

impl<V> Surveyor<V> {
    pub fn new() -> Self {
        Self { counts: Vec::new(), costs: Vec::new(), weights: Vec::new(), units: Vec::new() }
    }

    #[inline(always)]
    pub fn survey<S: Simd>(&mut self, simd: S, boxes: BoxSize, rows: &[V]) -> Survey<V>
    where
        V: SimdInt<S, Element: Word>,
    {
        let shape = boxes.shape();
        let all = |value: usize| V::splat(simd, Word::truncate(value as u64));
        let (none, digits) = (all(0), V::splat(simd, Word::truncate(shape.digits().bits())));
        let (mut placeable, mut fewest, mut size) = (digits, digits, none);
        self.counts.resize(shape.area(), none);
        self.costs.resize(shape.area(), none);
        for ((row, count), cost) in rows.iter().zip(&mut self.counts).zip(&mut self.costs) {
            *count = count_ones(*row);
            fewest = fewest.min(*count);
            // Room for the weight of four units to be taken off.
            *cost = *count * all(CANDIDATE_COST) + all(4 * HEAVIEST * shape.side());
        }

        for chute in Chute::all(boxes) {
            self.weights.resize(chute.lines * chute.lines, none);
            self.units.clear();
            self.units.resize(2 * chute.lines, Unit { digits: none, weight: none });
            let (lines, boxes) = self.units.split_at_mut(chute.lines);
            for (l, line) in lines.iter_mut().enumerate() {
                for (b, block) in boxes.iter_mut().enumerate() {
                    let (mut may, mut weight) = (none, none);
                    for cell in chute.triad(l, b) {
                        let count = self.counts[cell];
                        may |= rows[cell];
                        weight +=
                            count.simd_eq(all(1)).select(none, (count + all(2)).min(all(HEAVIEST)));
                    }
                    self.weights[l * chute.lines + b] = weight;
                    for unit in [&mut *line, block] {
                        *unit = Unit { digits: unit.digits | may, weight: unit.weight + weight };
                    }
                }
            }
            for (l, line) in lines.iter().enumerate() {
                placeable &= line.digits & boxes[l].digits;
                size += line.weight;
                for (b, block) in boxes.iter().enumerate() {
                    let cost =
                        (self.weights[l * chute.lines + b] << 2) - line.weight - block.weight;
                    for cell in chute.triad(l, b) {
                        self.costs[cell] += cost;
                    }
                }
            }
        }

        Survey { alive: (placeable.simd_eq(digits) & !fewest.simd_eq(none)).to_bitmask(), size }
    }

    /// The open cell that the last survey found best to split.
    #[inline(always)]
    pub fn cheapest_cell<S: Simd>(&self, simd: S) -> V
    where
        V: DigitSets<S>,
    {
        let (mut least, mut cell) = (V::all(simd, !0), V::all(simd, 0));
        for (index, (&count, &cost)) in (0..).zip(self.counts.iter().zip(&self.costs)) {
            let better = count.simd_gt(V::all(simd, 1)) & cost.simd_lt(least);
            (least, cell) = (better.select(cost, least), better.select(V::all(simd, index), cell));
        }
        cell
    }
}
