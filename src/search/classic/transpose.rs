//! Between grids, which hold their cells side by side, and lanes, which hold them row by row.

use fearless_simd::{prelude::*, u8x16, u16x16};

use super::chute::ALL;
use crate::grid::{Grid, Shape};
use crate::search::Problem;
use crate::search::stack::Stack;
use crate::search::vectorized::{in_bytes, lanes_of, shuffle, table, vectorized};

/// Grids that are turned at once. Five such blocks cover all cells but the last.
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
        let mut block = [u8x16::splat(simd, 0); GROUP];
        for first in (0..80).step_by(GROUP) {
            for (values, grid) in block.iter_mut().zip(grids) {
                *values = u8x16::from_slice(simd, &grid[first..][..GROUP]);
            }
            for (values, row) in transpose(block).into_iter().zip(&mut rows) {
                candidates(values).store_slice(row);
            }
        }
        for (word, grid) in rows.next().expect("a row for the last cell").iter_mut().zip(grids) {
            *word = CANDIDATES[usize::from(grid[80])];
        }
    })
}

/// Gives `found` each of the solved `lanes` of `rows` with its grid.
#[inline(always)]
pub fn read_solutions<S: Simd, V: SimdInt<S, Element = u16>>(
    simd: S,
    rows: &[V],
    lanes: u64,
    mut found: impl FnMut(usize, Grid),
) {
    let mut grids = [[0; 81]; GROUP];
    let mut block = [u8x16::splat(simd, 0); GROUP];
    for start in (0..V::LEN).step_by(GROUP).filter(|start| (lanes >> start) as u16 != 0) {
        for first in (0..80).step_by(GROUP) {
            for (low_bytes, row) in block.iter_mut().zip(&rows[first..]) {
                let (left, right) =
                    u16x16::from_slice(simd, &row.as_slice()[start..][..GROUP]).split();
                *low_bytes = left.narrow(right);
            }
            for (low_bytes, grid) in transpose(block).into_iter().zip(&mut grids) {
                low_bytes.store_slice(&mut grid[first..][..GROUP]);
            }
        }
        for lane in lanes_of(lanes >> start & 0xffff) {
            grids[lane][80] = rows[80][start + lane] as u8;
            found(start + lane, solution(simd, &grids[lane]));
        }
    }
}

/// The candidates of cells with these values.
#[inline(always)]
pub fn candidates<S: Simd>(values: u8x16<S>) -> u16x16<S> {
    let low: u8x16<S> = in_bytes(values.token(), &table!(value => CANDIDATES[value % 16]));
    let high: u8x16<S> = in_bytes(values.token(), &table!(value => CANDIDATES[value % 16] >> 8));
    let (left, right) = shuffle(low, values).interleave(shuffle(high, values));
    left.combine(right).bitcast()
}

/// The solved grid whose candidates have these low bytes. That of a 9 is zero.
#[inline(always)]
pub fn solution<S: Simd>(simd: S, low_bytes: &[u8; 81]) -> Grid {
    const fn digit(low_byte: u8) -> u8 {
        low_byte.trailing_zeros() as u8 + 1
    }
    let low: u8x16<S> = in_bytes(simd, &table!(nibble => digit(nibble as u8)));
    let high: u8x16<S> = in_bytes(simd, &table!(nibble => digit((nibble << 4) as u8)));
    let mut values = [digit(low_bytes[80]); 81];
    for (values, bytes) in values.chunks_exact_mut(16).zip(low_bytes.chunks_exact(16)) {
        let bytes = u8x16::from_slice(simd, bytes);
        shuffle(low, bytes & 15).min(shuffle(high, bytes >> 4)).store_slice(values);
    }
    Grid::from_valid_values(Shape::CLASSIC, &values)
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
