//! One 9×9 node folded into eight lanes: the shortest wait for one puzzle.
//!
//! The three bands take lanes 0 to 2 and the three stacks lanes 3 to 5, so one call of the chute
//! function narrows them all. Each cell is then there twice, and the two copies are joined
//! after each call. Chute `c` lists its boxes from the `c`-th on, which puts the copies of a
//! whole row in one other row, one shuffle away.

use std::marker::PhantomData;

use fearless_simd::{prelude::*, u8x64, u16x8, u16x32};

use super::chute::{self, ALL, Triads, each};
use super::{choice, transpose};
use crate::grid::Shape;
use crate::search::propagator::{NOTES, Place, Propagator, Survey};
use crate::search::vectorized::{in_bytes, shuffle, table, vectorized};

/// A row for each cell of a chute, in vectors of type `V`.
pub struct Folded<V>(PhantomData<V>);

impl<V> Folded<V> {
    /// The layout.
    pub const NEW: Self = Self(PhantomData);
}

/// Calls of the chute function in one step.
const ROUNDS: usize = 3;

/// Lanes of a node: one for each chute, and two to spare.
pub const SPAN: usize = 8;
const CHUTES: usize = 6;

/// The two places of each cell.
const PLACES: [[(u8, u8); 2]; 81] = {
    const fn place(line: usize, along: usize, first_lane: usize) -> (u8, u8) {
        let (chute, nth_box) = (line / 3, (along / 3 + 3 - line / 3) % 3);
        ((line % 3 * 9 + nth_box * 3 + along % 3) as u8, (first_lane + chute) as u8)
    }
    let (mut places, mut cell) = ([[(0, 0); 2]; 81], 0);
    while cell < 81 {
        places[cell] = [place(cell / 9, cell % 9, 0), place(cell % 9, cell / 9, 3)];
        cell += 1;
    }
    places
};

/// The cell in each row and lane.
const CELLS: [[u16; SPAN]; 27] = {
    let (mut cells, mut copy) = ([[0; SPAN]; 27], 0);
    while copy < 2 * 81 {
        let (row, lane) = PLACES[copy / 2][copy % 2];
        cells[row as usize][lane as usize] = copy as u16 / 2;
        copy += 1;
    }
    cells
};

/// [`CELLS`] as shuffles of a table that holds cells 0 to 63, then 17 to 80.
const PICKS: [[u8; 64]; 4] = {
    let (mut picks, mut index) = ([[0; 64]; 4], 0);
    while index < 27 * SPAN {
        let cell = CELLS[index / SPAN][index % SPAN] as u8;
        picks[index / 64][index % 64] = if cell < 64 { cell } else { cell - 17 + 64 };
        index += 1;
    }
    picks
};

impl<S: Simd, V> Propagator<S> for Folded<V>
where
    V: SimdInt<S, Element = u16, Block = u16x8<S>>,
{
    type Word = u16;
    type Vector = V;
    type Rows = [V; 27 + NOTES];

    const SPAN: usize = SPAN;

    #[inline(always)]
    fn shape(&self) -> Shape {
        Shape::CLASSIC
    }

    #[inline(always)]
    fn rows(&self, simd: S) -> Self::Rows {
        [V::splat(simd, 0); _]
    }

    #[inline(always)]
    fn places(cell: usize) -> impl Iterator<Item = Place> {
        PLACES[cell].into_iter().map(|(row, lane)| Place { row: row.into(), lane: lane.into() })
    }

    #[inline(always)]
    fn load(&self, simd: S, givens: &[u8], rows: &mut Self::Rows) {
        let [front, back] = [0, 17].map(|first| u8x64::from_slice(simd, &givens[first..][..64]));
        for (cells, rows) in PICKS.iter().zip(rows[..27].chunks_mut(8)) {
            let values = front.concat_swizzle_dyn(back, *cells);
            let (first, second) = transpose::candidates(values);
            let words =
                [first.bitcast::<u16x32<S>>().to_array(), second.bitcast::<u16x32<S>>().to_array()];
            for (row, lanes) in rows.iter_mut().zip(words.as_flattened().chunks(SPAN)) {
                *row = V::block_splat(u16x8::from_slice(simd, lanes));
            }
        }
    }

    #[inline(always)]
    fn propagate(&mut self, simd: S, rows: &mut Self::Rows) -> Survey<V> {
        propagate(simd, rows)
    }

    #[inline(always)]
    fn slack(&self) -> u16 {
        80
    }
}

fn propagate<S: Simd, V>(simd: S, rows: &mut [V; 27 + NOTES]) -> Survey<V>
where
    V: SimdInt<S, Element = u16, Block = u16x8<S>>,
{
    vectorized!(simd, {
        let mut cells = each!(l => each!(b => each!(i => rows[9 * l + 3 * b + i])));
        for _ in 0..ROUNDS {
            cells = join(chute::narrow(cells));
        }
        each!(l => each!(b => each!(i => rows[9 * l + 3 * b + i] = cells[l][b][i])));
        survey(simd, cells)
    })
}

/// Leaves each cell the candidates that both of its copies have.
#[inline(always)]
fn join<S: Simd, V: SimdInt<S, Element = u16>>(cells: Triads<[V; 3]>) -> Triads<[V; 3]> {
    let crossings = crossings::<S, V>(cells[0][0][0].token());
    each!(l => each!(b => each!(i => {
        cells[l][b][i] & shuffle(cells[i][(3 - b) % 3][l], crossings[b])
    })))
}

/// The shuffles that give each chute the lane of the one that crosses it in each of its boxes.
#[inline(always)]
fn crossings<S: Simd, V: SimdBase<S>>(simd: S) -> [V::ByteVector; 3] {
    const fn source(byte: usize, nth_box: usize) -> usize {
        let lane = byte / 2 % SPAN;
        let crossing = if lane < CHUTES { (lane + nth_box) % 3 + (1 - lane / 3) * 3 } else { lane };
        2 * crossing + byte % 2
    }
    [
        in_bytes(simd, &table!(byte => source(byte, 0))),
        in_bytes(simd, &table!(byte => source(byte, 1))),
        in_bytes(simd, &table!(byte => source(byte, 2))),
    ]
}

#[inline(always)]
fn survey<S: Simd, V>(simd: S, cells: Triads<[V; 3]>) -> Survey<V>
where
    V: SimdInt<S, Element = u16, Block = u16x8<S>>,
{
    let spare: V = in_bytes(simd, &table!(byte => if byte / 2 % SPAN < CHUTES { 0 } else { 255 }));
    let sound = chute::poorest(cells).min(chute::placeable(cells).saturating_sub(ALL - 1));

    let counts = chute::counts(cells);
    let (costs, weight) = choice::costs(counts);
    let crossings = crossings::<S, V>(simd);
    let crossed = each!(b => each!(i => shuffle(costs[i][(3 - b) % 3], crossings[b])));
    let crossing = each!(l => each!(b => each!(i => {
        crossed[b][i] + V::block_splat(CELLS[9 * l + 3 * b + i].simd_into(simd))
    })));
    Survey {
        alive: !across(sound | spare, V::min).simd_eq(0).to_bitmask(),
        size: across(weight & !spare, V::add) >> 1,
        cell: choice::cell(across(choice::least_key(counts, costs, crossing) | spare, V::min)),
    }
}

/// Combines the lanes of each node, and gives all of them the result.
#[inline(always)]
fn across<S: Simd, V: SimdInt<S>>(lanes: V, combine: impl Fn(V, V) -> V) -> V {
    let lanes = combine(lanes, lanes.slide_within_blocks::<4>(lanes));
    let lanes = combine(lanes, lanes.slide_within_blocks::<2>(lanes));
    combine(lanes, lanes.slide_within_blocks::<1>(lanes))
}
