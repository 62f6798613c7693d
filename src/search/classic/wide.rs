//! One 9×9 node in each lane: the most work for each instruction.

use fearless_simd::prelude::*;

use super::chute::{self, ALL, Line, each, least, sum, triads, union};
use super::{choice, transpose};
use crate::grid::{Grid, Shape};
use crate::search::digit_sets::DigitSets;
use crate::search::propagator::{NOTES, Propagator, Survey};
use crate::search::vectorized::{count_ones, vectorized};

/// A row for each cell, in vectors of type `V`.
pub struct Wide<V> {
    /// Between two passes, the grids with rows and columns swapped; from the survey on, each
    /// cell's number of candidates.
    scratch: [V; 81],
    /// Scratch space for a pass.
    offers: [[V; 3]; 9],
    /// The weights of the triads of each row and each column, and those of the boxes.
    rows: [[V; 3]; 9],
    columns: [[V; 3]; 9],
    boxes: [[V; 3]; 3],
    /// Passes over the bands and the stacks in one step.
    rounds: usize,
}

impl<V: Copy> Wide<V> {
    #[inline(always)]
    pub fn new<S: Simd>(simd: S) -> Self
    where
        V: DigitSets<S>,
    {
        let none = [V::all(simd, 0); 3];
        Self {
            scratch: [none[0]; _],
            offers: [none; _],
            rows: [none; _],
            columns: [none; _],
            boxes: [none; _],
            rounds: 2,
        }
    }

    /// Where solutions lie close together, little follows from a split, and short steps are enough.
    pub fn for_listing(self) -> Self {
        Self { rounds: 1, ..self }
    }

    #[inline(never)]
    fn survey<S: Simd>(&mut self, simd: S, cells: &[V; 81]) -> Survey<V>
    where
        V: SimdInt<S, Element = u16>,
    {
        vectorized!(simd, {
            let (mut fewest, mut size) = (V::splat(simd, 9), V::splat(simd, 0));
            for band in 0..3 {
                for stack in 0..3 {
                    let first = 27 * band + 3 * stack;
                    let weights = each!(l => {
                        let counts = each!(i => count_ones(cells[first + 9 * l + i]));
                        each!(i => self.scratch[first + 9 * l + i] = counts[i]);
                        fewest = fewest.min(least(counts));
                        each!(i => choice::weight(counts[i]))
                    });
                    let across = each!(l => sum(weights[l]));
                    each!(l => self.rows[3 * band + l][stack] = across[l]);
                    each!(i => self.columns[3 * stack + i][band] = sum(each!(l => weights[l][i])));
                    self.boxes[band][stack] = sum(across);
                    size += sum(across);
                }
            }
            let alive = placeable(simd, cells).simd_eq(ALL) & !fewest.is_empty();
            Survey { alive: alive.to_bitmask(), size }
        })
    }
}

impl<S: Simd, V: SimdInt<S, Element = u16>> Propagator<S> for Wide<V> {
    type Word = u16;
    type Vector = V;
    type Rows = [V; 81 + NOTES];

    #[inline(always)]
    fn shape(&self) -> Shape {
        Shape::CLASSIC
    }

    #[inline(always)]
    fn rows(&self, simd: S) -> Self::Rows {
        [V::splat(simd, 0); _]
    }

    #[inline(always)]
    fn propagate(&mut self, simd: S, rows: &mut Self::Rows) -> Survey<V> {
        let cells = rows.first_chunk_mut().expect("a row for each cell");
        for _ in 0..self.rounds {
            narrow_and_turn(simd, cells, &mut self.offers, &mut self.scratch);
            narrow_and_turn(simd, &self.scratch, &mut self.offers, cells);
        }
        self.survey(simd, cells)
    }

    #[inline(always)]
    fn slack(&self) -> u16 {
        45
    }

    #[inline(never)]
    fn cell_to_split(&mut self, simd: S, _: &Self::Rows) -> V {
        vectorized!(simd, {
            // The columns' weights make way for their costs.
            for (number, column) in self.columns.iter_mut().enumerate() {
                let boxes = each!(band => self.boxes[band][number / 3]);
                let costs = choice::costs(*column, boxes);
                *column = each!(band => costs[band] + number as u16);
            }
            let mut key = V::splat(simd, u16::MAX);
            for (number, &weights) in self.rows.iter().enumerate() {
                let costs = choice::costs(weights, self.boxes[number / 3]);
                let crossing = each!(b => each!(i => self.columns[3 * b + i][number / 3]));
                let least = choice::least_key(row(&self.scratch, number), costs, crossing);
                key = key.min(least.saturating_add(9 * number as u16));
            }
            key & choice::CELL
        })
    }

    #[inline(always)]
    fn solutions(&self, simd: S, rows: &Self::Rows, lanes: u64, found: impl FnMut(usize, Grid)) {
        transpose::read_solutions(simd, rows, lanes, found);
    }
}

/// One pass over the bands and the stacks, for variants that have these boxes and more. Gives
/// the digits that have a place in every row, column and box.
#[inline(always)]
pub fn narrow<S: Simd, V: DigitSets<S>>(simd: S, cells: &mut [V; 81]) -> V {
    let (mut turned, mut offers) = (*cells, [[cells[0]; 3]; 9]);
    narrow_and_turn(simd, cells, &mut offers, &mut turned);
    narrow_and_turn(simd, &turned, &mut offers, cells);
    placeable(simd, cells)
}

/// Narrows the rows of `from`, and makes them the columns of `to`. So one copy of the code serves
/// both directions, and a whole step fits the processor's cache of decoded instructions.
#[inline(never)]
fn narrow_and_turn<S: Simd, V: DigitSets<S>>(
    simd: S,
    from: &[V; 81],
    offers: &mut [[V; 3]; 9],
    to: &mut [V; 81],
) {
    vectorized!(simd, {
        for (number, offers) in offers.iter_mut().enumerate() {
            *offers = chute::offers(row(from, number));
        }
        for number in 0..9 {
            let bounds = chute::bounds(each!(l => offers[number / 3 * 3 + (number + l) % 3]));
            each!(b => {
                let triad = chute::narrow(row(from, number)[b], bounds[b]);
                each!(i => to[number + 27 * b + 9 * i] = triad[i]);
            });
        }
    })
}

/// The digits that have a place in every row, column and box.
#[inline(always)]
fn placeable<S: Simd, V: DigitSets<S>>(simd: S, cells: &[V; 81]) -> V {
    let mut placeable = V::all(simd, ALL.into());
    for chute in 0..3 {
        let may = each!(l => triads(row(cells, 3 * chute + l)));
        each!(i => placeable &= union(may[i]) & union(each!(l => may[l][i])));
        each!(l => placeable &= union(triads(column(cells, 3 * chute + l))));
    }
    placeable
}

#[inline(always)]
fn row<V: Copy>(cells: &[V; 81], number: usize) -> Line<V> {
    each!(b => each!(i => cells[9 * number + 3 * b + i]))
}

#[inline(always)]
fn column<V: Copy>(cells: &[V; 81], number: usize) -> Line<V> {
    each!(b => each!(i => cells[number + 27 * b + 9 * i]))
}
