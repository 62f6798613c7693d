//! One 9×9 node folded into nine vectors: the shortest wait for one puzzle.
//!
//! Each line takes a lane, so one call of the rules narrows all three bands. The grid is then
//! turned, and the next call narrows the stacks.

use fearless_simd::{prelude::*, u8x16, u8x64, u16x16};

use super::chute::{self, ALL, Line, each, least, sum, triads, union};
use super::fold::{self, CELLS, LANES, PLACES};
use super::{choice, transpose};
use crate::grid::{Grid, Shape};
use crate::search::digit_sets::DigitSets;
use crate::search::propagator::{NOTES, Place, Propagator, Survey};
use crate::search::vectorized::count_ones;

/// A row for each cell of a line.
pub struct Folded;

/// Passes over the bands and the stacks in one step.
const ROUNDS: usize = 2;

/// [`CELLS`] as shuffles of a table that holds cells 0 to 63, then 17 to 80; three rows in each.
const PICKS: [[u8; 64]; 3] = each!(b => {
    let (mut picks, mut index) = ([0; 64], 0);
    while index < 3 * LANES {
        let cell = CELLS[3 * b + index / LANES][index % LANES];
        picks[index] = if cell < 64 { cell } else { cell - 17 + 64 };
        index += 1;
    }
    picks
});

impl<S: Simd> Propagator<S> for Folded {
    type Word = u16;
    type Vector = u16x16<S>;
    type Rows = [u16x16<S>; 9 + NOTES];

    const SPAN: usize = LANES;

    #[inline(always)]
    fn shape(&self) -> Shape {
        Shape::CLASSIC
    }

    #[inline(always)]
    fn rows(&self, simd: S) -> Self::Rows {
        [u16x16::splat(simd, 0); _]
    }

    #[inline(always)]
    fn place(cell: usize) -> Place {
        let (row, lane) = PLACES[cell];
        Place { row: row.into(), lane: lane.into() }
    }

    #[inline(always)]
    fn load(&self, simd: S, givens: &[u8], rows: &mut Self::Rows) {
        let (front, back) = (&givens[..64], &givens[17..81]);
        let (front, back) = (u8x64::from_slice(simd, front), u8x64::from_slice(simd, back));
        each!(b => {
            let values = front.concat_swizzle_dyn(back, PICKS[b]).to_array();
            each!(i => {
                let values = u8x16::from_slice(simd, &values[i * LANES..][..LANES]);
                rows[3 * b + i] = transpose::candidates(values);
            });
        });
    }

    #[inline(always)]
    fn propagate(&mut self, simd: S, rows: &mut Self::Rows) -> Survey<u16x16<S>> {
        let (mut lines, mut turned) = (line(rows), line(rows));
        for _ in 0..2 * ROUNDS {
            let offers = chute::offers(lines);
            let offers = each!(b => fold::chute(offers[b]));
            let bounds = chute::bounds(each!(l => each!(b => offers[b][l])));
            turned = each!(b => chute::narrow(lines[b], bounds[b]));
            lines = fold::turn(turned);
        }
        each!(b => each!(i => rows[3 * b + i] = lines[b][i]));

        let may = triads(lines);
        let mut placeable = union(may) & union(triads(turned));
        each!(b => placeable &= union(fold::chute(may[b])));
        let alive = placeable.simd_eq(ALL) & !least(each!(b => least(lines[b]))).is_empty();
        let size = sum(each!(b => sum(each!(i => choice::weight(count_ones(lines[b][i]))))));
        Survey {
            alive: if alive.all_true() { u64::MAX } else { 0 },
            size: u16x16::splat(simd, fold::total(size)),
        }
    }

    #[inline(always)]
    fn slack(&self) -> u16 {
        45
    }

    #[inline(always)]
    fn cell_to_split(&mut self, simd: S, rows: &Self::Rows) -> u16x16<S> {
        let counts = each!(b => each!(i => count_ones(line(rows)[b][i])));
        let weights = each!(b => each!(i => choice::weight(counts[b][i])));
        let column_costs = costs(fold::turn(weights));
        let crossing = fold::turn(each!(b => [column_costs[b]; 3]));
        let crossing = each!(b => each!(i => {
            crossing[b][i] + u16x16::from_fn(simd, |lane| CELLS[3 * b + i][lane].into())
        }));
        let key = choice::least_key(counts, costs(weights), crossing).reduce_min();
        u16x16::splat(simd, key & choice::CELL)
    }

    #[inline(always)]
    fn solutions(&self, simd: S, rows: &Self::Rows, _: u64, mut found: impl FnMut(usize, Grid)) {
        let mut low_bytes = [0; 81];
        each!(b => each!(i => each!(band => each!(l => {
            let (row, lane) = (3 * b + i, fold::lane_of((band, l)));
            low_bytes[usize::from(CELLS[row][lane])] = rows[row][lane] as u8;
        }))));
        found(0, transpose::solution(simd, &low_bytes));
    }
}

#[inline(always)]
fn line<V: Copy>(rows: &[V]) -> Line<V> {
    each!(b => each!(i => rows[3 * b + i]))
}

/// The costs of each line's triads, from the weights of its cells.
#[inline(always)]
fn costs<S: Simd>(weights: Line<u16x16<S>>) -> [u16x16<S>; 3] {
    let triads = each!(b => sum(weights[b]));
    choice::costs(triads, each!(b => sum(fold::chute(triads[b]))))
}
