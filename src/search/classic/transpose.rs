//! Turning grids, which hold their cells side by side, into lanes, which hold them row by row.

use fearless_simd::{prelude::*, u8x16};

use super::chute::ALL;
use crate::search::Problem;
use crate::search::stack::Stack;
use crate::search::vectorized::{in_bytes, shuffle, table, vectorized};

/// Grids that are turned at once.
pub const GROUP: usize = 16;

/// A cell's candidates by its value, 0 for empty.
const CANDIDATES: [u16; 16] = [ALL, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];

/// Writes the givens of up to [`GROUP`] problems, as candidates, just above the top of `stack`.
pub fn write_givens<S: Simd>(simd: S, problems: &[&dyn Problem], stack: &mut Stack<u16>) {
    vectorized!(simd, {
        let mut grids = [&[0; 81]; GROUP];
        for (grid, problem) in grids.iter_mut().zip(problems) {
            *grid = problem.givens().values().try_into().expect("a 9×9 grid");
        }
        let mut rows = stack.window(stack.len, GROUP);
        for first in (0..80).step_by(GROUP) {
            let block = transpose(std::array::from_fn(|grid| {
                u8x16::from_slice(simd, &grids[grid][first..][..GROUP])
            }));
            for (values, row) in block.into_iter().zip(&mut rows) {
                let (left, right) = candidates(values);
                left.combine(right).bitcast::<fearless_simd::u16x16<S>>().store_slice(row);
            }
        }
        for (word, grid) in rows.next().expect("a row for the last cell").iter_mut().zip(grids) {
            *word = CANDIDATES[usize::from(grid[80])];
        }
    })
}

/// The candidates for a vector of values, as the bytes of two vectors of words.
#[inline(always)]
pub fn candidates<S: Simd, B: SimdBase<S, Element = u8, ByteVector = B>>(values: B) -> (B, B) {
    let first: B = in_bytes(values.token(), &table!(value => CANDIDATES[value % 16]));
    let second: B = in_bytes(values.token(), &table!(value => CANDIDATES[value % 16] >> 8));
    shuffle(first, values).interleave(shuffle(second, values))
}

#[inline(always)]
fn transpose<S: Simd>(mut block: [u8x16<S>; GROUP]) -> [u8x16<S>; GROUP] {
    for _ in 0..GROUP.ilog2() {
        let before = block;
        for row in 0..GROUP / 2 {
            (block[2 * row], block[2 * row + 1]) = before[row].interleave(before[row + GROUP / 2]);
        }
    }
    block
}
