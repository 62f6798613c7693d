//! The rules for a band or stack of a 9×9 grid, line by line and without a branch.
//!
//! Each line makes its [`offers`], the three lines' offers give each triad its [`bounds`], and
//! those [`narrow`] its cells.

use fearless_simd::prelude::*;

use crate::search::digit_sets::DigitSets;

/// Every digit.
pub const ALL: u16 = 0x1ff;

/// A value for each cell of a row or column, by box and place in the triad.
pub type Line<T> = [[T; 3]; 3];

/// `[f(0), f(1), f(2)]`, spelled out: a loop or closure that the compiler leaves standing
/// would push the whole line out of the registers.
macro_rules! each {
    ($i:ident => $body:expr) => {
        [
            {
                let $i = 0_usize;
                $body
            },
            {
                let $i = 1_usize;
                $body
            },
            {
                let $i = 2_usize;
                $body
            },
        ]
    };
}
pub(super) use each;

/// What the rest of its chute allows a triad.
#[derive(Clone, Copy)]
pub struct Bounds<V> {
    /// The digits that it may hold.
    may: V,
    /// Those that have no other triad in its line.
    must: V,
}

/// The digits that each triad of a line may hold, as far as that line tells.
#[inline(always)]
pub fn offers<S: Simd, V: DigitSets<S>>(line: Line<V>) -> [V; 3] {
    // The digit of a solved cell is in no other triad of the line (rules 2 and 1).
    let solved = each!(b => union(each!(i => line[b][i].if_single())));
    each!(b => union(line[b]) & !others(solved, b))
}

/// The bounds of a line's triads, from its own [`offers`] and those of its chute's other lines.
#[inline(always)]
pub fn bounds<S: Simd, V: DigitSets<S>>([own, one, two]: [[V; 3]; 3]) -> [Bounds<V>; 3] {
    // A digit takes one triad in each line and each box: one of six diagonals (rules 1 and 4).
    let may = each!(b => {
        let (next, last) = ((b + 1) % 3, (b + 2) % 3);
        own[b] & (one[next] & two[last] | one[last] & two[next])
    });
    // Three digits that have no other triad in the line fill this one (rule 5).
    each!(b => {
        let must = may[b] & !others(may, b);
        let has_room = must.without_lowest().without_lowest().is_empty();
        Bounds { may: has_room.select(may[b], must), must }
    })
}

/// Narrows the cells of a triad. A digit that it must hold takes its last cell (rule 3).
#[inline(always)]
pub fn narrow<S: Simd, V: DigitSets<S>>(cells: [V; 3], Bounds { may, must }: Bounds<V>) -> [V; 3] {
    each!(i => {
        let only_here = must & !others(cells, i);
        cells[i] & only_here.is_empty().select(may, only_here)
    })
}

/// The candidates of each triad of a line.
#[inline(always)]
pub fn triads<S: Simd, V: SimdInt<S>>(line: Line<V>) -> [V; 3] {
    each!(b => union(line[b]))
}

#[inline(always)]
pub fn union<S: Simd, V: SimdInt<S>>([a, b, c]: [V; 3]) -> V {
    a | b | c
}

#[inline(always)]
pub fn sum<S: Simd, V: SimdInt<S>>([a, b, c]: [V; 3]) -> V {
    a + b + c
}

#[inline(always)]
pub fn least<S: Simd, V: SimdInt<S>>([a, b, c]: [V; 3]) -> V {
    a.min(b).min(c)
}

/// The union of the two sets beside the one at `index`.
#[inline(always)]
fn others<S: Simd, V: SimdInt<S>>(sets: [V; 3], index: usize) -> V {
    sets[(index + 1) % 3] | sets[(index + 2) % 3]
}
