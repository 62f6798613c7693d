//! Which cell of a 9×9 node to split.
//!
//! The best cell has few candidates, and many open cells in its units but few in its own two
//! triads, so that either colour sets off the rules at once. On the hardest puzzles that
//! needs 45% fewer steps than taking a cell with the fewest candidates and the most around it.
//!
//! A cell's key is the sum of a cost for its candidates and one for each of its triads, above
//! seven bits for the cell itself. The least key wins.

use fearless_simd::prelude::*;

use super::chute::{Triads, each, least, sum};
use crate::search::vectorized::{in_bytes, shuffle, table};

/// What a cell adds to its units, by its number of candidates.
const WEIGHT: [u8; 16] = [0, 0, 4, 5, 6, 7, 8, 8, 8, 8, 0, 0, 0, 0, 0, 0];

/// Half the cost of splitting a cell, by its number of candidates.
const HALF_COST: [u8; 16] = [255, 255, 0, 10, 20, 60, 80, 90, 100, 110, 0, 0, 0, 0, 0, 0];

/// The most that the twelve cells around a triad can weigh.
const HEAVIEST: u16 = 12 * 8;

const CELL_BITS: u32 = 7;

/// Each cell's weight: zero once it is solved.
#[inline(always)]
fn weights<S: Simd, V: SimdInt<S, Element = u16>>(counts: Triads<[V; 3]>) -> Triads<[V; 3]> {
    let table: V = in_bytes(counts[0][0][0].token(), &table!(count => WEIGHT[count % 16]));
    each!(l => each!(b => each!(i => shuffle(table, counts[l][b][i].to_bytes()))))
}

/// The cost of each triad of a chute, and the chute's weight, from its numbers of candidates.
#[inline(always)]
pub fn costs<S: Simd, V: SimdInt<S, Element = u16>>(counts: Triads<[V; 3]>) -> (Triads<V>, V) {
    let weights = weights(counts);
    let triad = each!(l => each!(b => sum(weights[l][b])));
    let (line, block) = (each!(l => sum(triad[l])), each!(b => sum(each!(l => triad[l][b]))));
    let costs =
        each!(l => each!(b => ((triad[l][b] << 2) + HEAVIEST - line[l] - block[b]) << CELL_BITS));
    (costs, sum(line))
}

/// The least key in a chute. `crossing` holds the cost of each cell's other triad; the caller
/// has added the cell's number to that or to `costs`.
#[inline(always)]
pub fn least_key<S: Simd, V: SimdInt<S, Element = u16>>(
    counts: Triads<[V; 3]>,
    costs: Triads<V>,
    crossing: Triads<[V; 3]>,
) -> V {
    let table: V = in_bytes(costs[0][0].token(), &table!(count => HALF_COST[count % 16]));
    least(each!(l => least(each!(b => {
        let own = each!(i => shuffle(table, counts[l][b][i].to_bytes()) << 8);
        least(each!(i => own[i].saturating_add(crossing[l][b][i]))).saturating_add(costs[l][b])
    }))))
}

/// The cell that a key stands for.
#[inline(always)]
pub fn cell<S: Simd, V: SimdInt<S, Element = u16>>(key: V) -> V {
    key & ((1 << CELL_BITS) - 1)
}
