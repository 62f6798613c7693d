//! Which cell of a 9×9 node to split.
//!
//! The best cell has few candidates, and many open cells in its units but few in its own two
//! triads, so that either colour sets off the rules at once. On the hardest puzzles that
//! needs 45% fewer steps than taking a cell with the fewest candidates and the most around it.
//!
//! A cell's key is the sum of a cost for its candidates and one for each of its triads, above
//! seven bits for the cell itself. The least key wins.

use fearless_simd::prelude::*;

use super::chute::{Line, each, least, sum};
use crate::search::vectorized::{in_bytes, shuffle, table};

/// What a cell adds to its units, by its number of candidates.
const WEIGHT: [u8; 16] = [0, 0, 4, 5, 6, 7, 8, 8, 8, 8, 0, 0, 0, 0, 0, 0];

/// Half the cost of splitting a cell, by its number of candidates.
const HALF_COST: [u8; 16] = [255, 255, 0, 10, 20, 60, 80, 90, 100, 110, 0, 0, 0, 0, 0, 0];

/// The most that the twelve cells around a triad can weigh.
const HEAVIEST: u16 = 12 * 8;

const CELL_BITS: u32 = 7;

/// The bits of a key that hold its cell.
pub const CELL: u16 = (1 << CELL_BITS) - 1;

/// The weight of a cell with this number of candidates: zero once it is solved.
#[inline(always)]
pub fn weight<S: Simd, V: SimdInt<S, Element = u16>>(count: V) -> V {
    shuffle(in_bytes(count.token(), &table!(count => WEIGHT[count % 16])), count.to_bytes())
}

/// The costs of a line's triads, from their weights and those of their boxes.
#[inline(always)]
pub fn costs<S: Simd, V: SimdInt<S, Element = u16>>(triads: [V; 3], boxes: [V; 3]) -> [V; 3] {
    let line = sum(triads);
    each!(b => ((triads[b] << 2) + HEAVIEST - line - boxes[b]) << CELL_BITS)
}

/// The least key in a line. `crossing` holds the cost of each cell's other triad; the caller
/// adds the cell's number to that, or a part of it to the result.
#[inline(always)]
pub fn least_key<S: Simd, V: SimdInt<S, Element = u16>>(
    counts: Line<V>,
    costs: [V; 3],
    crossing: Line<V>,
) -> V {
    let table: V = in_bytes(costs[0].token(), &table!(count => HALF_COST[count % 16]));
    least(each!(b => {
        let own = each!(i => shuffle(table, counts[b][i].to_bytes()) << 8);
        least(each!(i => own[i].saturating_add(crossing[b][i]))).saturating_add(costs[b])
    }))
}
