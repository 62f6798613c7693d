//! One 9×9 node in each lane: the most work for each instruction.

use fearless_simd::prelude::*;

use super::choice;
use super::chute::{self, ALL, Triads, each, least};
use crate::grid::Shape;
use crate::search::propagator::{NOTES, Propagator, Survey};
use crate::search::vectorized::vectorized;

/// A row for each cell.
pub struct Wide;

/// Passes over the bands and the stacks in one step.
const ROUNDS: usize = 2;

type Rows<S> = [<S as Simd>::u16s; 81 + NOTES];

impl<S: Simd> Propagator<S> for Wide {
    type Word = u16;
    type Vector = S::u16s;
    type Rows = Rows<S>;

    #[inline(always)]
    fn shape(&self) -> Shape {
        Shape::CLASSIC
    }

    #[inline(always)]
    fn rows(&self, simd: S) -> Rows<S> {
        [S::u16s::splat(simd, 0); _]
    }

    #[inline(always)]
    fn propagate(&mut self, simd: S, rows: &mut Rows<S>) -> Survey<S::u16s> {
        for _ in 0..ROUNDS {
            narrow::<S, 9, 1>(simd, rows);
            narrow::<S, 1, 9>(simd, rows);
        }
        survey(simd, rows)
    }

    #[inline(always)]
    fn slack(&self) -> u16 {
        60
    }
}

/// The cells of a chute whose lines are `LINE` cells apart, and whose cells `STEP`.
#[inline(always)]
fn cells<V: Copy, const LINE: usize, const STEP: usize>(
    rows: &[V],
    chute: usize,
) -> Triads<[V; 3]> {
    each!(l => each!(b => each!(i => rows[(3 * chute + l) * LINE + (3 * b + i) * STEP])))
}

#[inline(always)]
fn band<V: Copy>(rows: &[V], band: usize) -> Triads<[V; 3]> {
    cells::<V, 9, 1>(rows, band)
}

#[inline(always)]
fn stack<V: Copy>(rows: &[V], stack: usize) -> Triads<[V; 3]> {
    cells::<V, 1, 9>(rows, stack)
}

/// Narrows all bands, or all stacks.
fn narrow<S: Simd, const LINE: usize, const STEP: usize>(simd: S, rows: &mut Rows<S>) {
    vectorized!(simd, {
        for chute in 0..3 {
            let cells = chute::narrow(cells::<_, LINE, STEP>(rows, chute));
            each!(l => each!(b => each!(i => {
                rows[(3 * chute + l) * LINE + (3 * b + i) * STEP] = cells[l][b][i];
            })));
        }
    })
}

fn survey<S: Simd>(simd: S, rows: &Rows<S>) -> Survey<S::u16s> {
    vectorized!(simd, {
        let placeable =
            each!(c => chute::placeable(band(rows, c)) & chute::placeable(stack(rows, c)));
        let poorest = least(each!(c => chute::poorest(band(rows, c))));
        let alive = least(placeable).simd_eq(ALL) & !poorest.simd_eq(0);

        let counts = each!(c => chute::counts(band(rows, c)));
        let weights = each!(c => choice::weights(counts[c]));
        let by_cell = weights.as_flattened().as_flattened().as_flattened();
        let stack_costs = each!(c => choice::costs(stack(by_cell, c)).0);
        let (mut key, mut size) = (S::u16s::splat(simd, u16::MAX), S::u16s::splat(simd, 0));
        each!(c => {
            let (costs, weight) = choice::costs(weights[c]);
            let crossing = each!(l => each!(b => each!(i => {
                stack_costs[b][i][c] + (27 * c + 9 * l + 3 * b + i) as u16
            })));
            key = key.min(choice::least_key(counts[c], costs, crossing));
            size += weight;
        });
        Survey { alive: alive.to_bitmask(), size, cell: choice::cell(key) }
    })
}
