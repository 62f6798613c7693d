//! Where the folded layout keeps each cell.
//!
//! Each row takes a lane of nine vectors. The rules do not mind where a line starts, so band `c`
//! lists its boxes from the `c`-th on, and the `l`-th row of a band lists each triad from its
//! `l`-th cell on. That way the cells of one vector stay together when rows and columns are
//! swapped, and the swap is one shuffle a vector.

use fearless_simd::{prelude::*, u8x32, u16x16};

use super::chute::{Line, each};
use crate::search::vectorized::{in_bytes, table};

/// Four for each of four bands, which suits the shuffles. Spare lanes repeat their neighbours.
pub const LANES: usize = 16;

/// The cell in each lane of each vector.
pub const CELLS: [[u8; LANES]; 9] = {
    let (mut cells, mut index) = ([[0; LANES]; 9], 0);
    while index < 9 * LANES {
        let (vector, lane) = (index / LANES, index % LANES);
        let ((band, row), (stack, column)) = (line_of(lane), line_on(lane, vector / 3, vector % 3));
        cells[vector][lane] = (27 * band + 9 * row + 3 * stack + column) as u8;
        index += 1;
    }
    cells
};

/// The vector and the lane of each cell.
pub const PLACES: [(u8, u8); 81] = {
    let (mut places, mut index) = ([(0, 0); 81], 0);
    while index < 9 * LANES {
        let (vector, lane) = (index / LANES, lane_of(line_of(index % LANES)));
        places[CELLS[vector][lane] as usize] = (vector as u8, lane as u8);
        index += 1;
    }
    places
};

/// The shuffles of [`onwards`], by chutes and lines.
const ONWARDS: [[[u8; 64]; 3]; 3] = each!(chutes => each!(lines => {
    let (mut bytes, mut byte) = ([0; 64], 0);
    while byte < 2 * LANES {
        bytes[byte] = (2 * lane_of(line_on(byte / 2, chutes, lines)) + byte % 2) as u8;
        byte += 1;
    }
    bytes
}));

/// Gives each line the value of the line that is so many `chutes` and `lines` on, in a circle.
#[inline(always)]
pub fn onwards<S: Simd>(vector: u16x16<S>, chutes: usize, lines: usize) -> u16x16<S> {
    vector.swizzle_dyn(in_bytes::<S, u8x32<S>>(vector.token(), &ONWARDS[chutes][lines]))
}

/// Each line's own value, and those of the other two lines of its chute.
#[inline(always)]
pub fn chute<S: Simd>(vector: u16x16<S>) -> [u16x16<S>; 3] {
    [vector, onwards(vector, 0, 1), onwards(vector, 0, 2)]
}

/// Swaps rows and columns.
#[inline(always)]
pub fn turn<S: Simd>(lines: Line<u16x16<S>>) -> Line<u16x16<S>> {
    each!(b => each!(i => onwards(lines[(3 - b) % 3][(3 - i) % 3], b, i)))
}

/// The sum of the nine lines' values.
#[inline(always)]
pub fn total<S: Simd>(vector: u16x16<S>) -> u16 {
    let real = table!(byte => if lane_of(line_of(byte / 2)) == byte / 2 { 255 } else { 0 });
    (vector & in_bytes::<S, u16x16<S>>(vector.token(), &real)).reduce_sum()
}

/// The chute of a lane, and its line in that chute.
const fn line_of(lane: usize) -> (usize, usize) {
    const NTH: [usize; 4] = [0, 1, 2, 2];
    (NTH[lane / 4 % 4], NTH[lane % 4])
}

/// The lane of a line of a chute.
pub const fn lane_of((chute, line): (usize, usize)) -> usize {
    4 * chute + line
}

const fn line_on(lane: usize, chutes: usize, lines: usize) -> (usize, usize) {
    let (chute, line) = line_of(lane);
    ((chute + chutes) % 3, (line + lines) % 3)
}
