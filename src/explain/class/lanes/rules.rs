//! The rules on the wrong candidates of many units at once. A slice has a vector for each digit:
//! the cells that take that digit in the solution.

use fearless_simd::prelude::*;

use super::table::Table;
use crate::search::DigitSets;

/// A rule that looks at one unit at a time.
#[derive(Clone, Copy)]
pub enum Rule {
    /// Rules 1 to 3.
    Singles,
    /// Rule 5, with up to so many cells.
    Subsets(u8),
}

impl Rule {
    /// Gives the digits that it erased.
    #[inline(always)]
    pub fn apply<S: Simd, V: DigitSets<S>>(
        self,
        simd: S,
        wrong: &mut Table<S, V>,
        scratch: &mut Table<S, V>,
    ) -> V {
        let mut erased = V::all(simd, 0);
        for (cells, scratch) in wrong.groups_mut().zip(scratch.groups_mut()) {
            erased |= match self {
                Self::Singles => singles(simd, cells),
                Self::Subsets(size) => subsets(simd, cells, size, scratch),
            };
        }
        erased
    }
}

/// A solved cell has no wrong candidate, and a digit in its last place is nowhere a wrong one.
#[inline(always)]
fn singles<S: Simd, V: DigitSets<S>>(simd: S, cells: &mut [V]) -> V {
    let none = V::all(simd, 0);
    let (mut placed, mut has_second_place, mut erased) = (none, none, none);
    for (index, &cell) in cells.iter().enumerate() {
        placed |= cell.is_empty().select(digit(simd, index), none);
        has_second_place |= cell;
    }
    for (index, cell) in cells.iter_mut().enumerate() {
        let is_last_place = (has_second_place & digit::<S, V>(simd, index)).is_empty();
        erased |= erase(cell, is_last_place.select(!none, placed));
    }
    erased
}

/// The smallest subset around a cell has the cells that take its candidates in the solution,
/// those that take theirs, and so on: Warshall's closure.
#[inline(always)]
fn subsets<S: Simd, V: DigitSets<S>>(simd: S, cells: &mut [V], size: u8, subsets: &mut [V]) -> V {
    let (none, mut erased) = (V::all(simd, 0), V::all(simd, 0));
    for (index, (subset, &cell)) in subsets.iter_mut().zip(&*cells).enumerate() {
        *subset = cell | digit::<S, V>(simd, index);
    }
    for index in 0..subsets.len() {
        let (digit, around): (V, V) = (digit(simd, index), subsets[index]);
        for subset in &mut *subsets {
            *subset |= (*subset & digit).is_empty().select(none, around);
        }
    }
    for subset in &mut *subsets {
        *subset = subset.count_ones().simd_le(V::all(simd, size.into())).select(*subset, none);
    }
    for (index, cell) in cells.iter_mut().enumerate() {
        let (digit, mut used_up): (V, V) = (digit(simd, index), none);
        for &subset in &*subsets {
            used_up |= (subset & digit).is_empty().select(subset, none);
        }
        erased |= erase(cell, used_up);
    }
    erased
}

/// Gives each cell of a box the solution's digits in its triad: in the cells with the same line.
#[inline(always)]
pub fn find_triads<S: Simd, V: DigitSets<S>>(
    simd: S,
    lines: &Table<S, V>,
    triads: &mut Table<S, V>,
) {
    for (lines, triads) in lines.groups().zip(triads.groups_mut()) {
        for (&line, triad) in lines.iter().zip(triads) {
            let mut digits = V::all(simd, 0);
            for (index, &other) in lines.iter().enumerate() {
                digits |= other.simd_eq(line).select(digit(simd, index), V::all(simd, 0));
            }
            *triad = digits;
        }
    }
}

/// Gives each cell its own digit if the unit has that in no other triad.
#[inline(always)]
pub fn find_locked<S: Simd, V: DigitSets<S>>(
    simd: S,
    wrong: &Table<S, V>,
    triads: &Table<S, V>,
    locked: &mut Table<S, V>,
) {
    for ((cells, triads), locked) in wrong.groups().zip(triads.groups()).zip(locked.groups_mut()) {
        let mut astray = V::all(simd, 0);
        for (&cell, &triad) in cells.iter().zip(triads) {
            astray |= cell & !triad;
        }
        for (index, locked) in locked.iter_mut().enumerate() {
            *locked = digit::<S, V>(simd, index) & !astray;
        }
    }
}

/// Erases each `locked` digit from the other triads of its unit, and gives what it erased.
#[inline(always)]
pub fn erase_locked<S: Simd, V: DigitSets<S>>(
    simd: S,
    wrong: &mut Table<S, V>,
    triads: &Table<S, V>,
    locked: &Table<S, V>,
) -> V {
    let mut erased = V::all(simd, 0);
    for ((cells, triads), locked) in wrong.groups_mut().zip(triads.groups()).zip(locked.groups()) {
        let mut digits = V::all(simd, 0);
        for &digit in locked {
            digits |= digit;
        }
        for (cell, &triad) in cells.iter_mut().zip(triads) {
            erased |= erase(cell, digits & !triad);
        }
    }
    erased
}

/// The `index`-th digit in every lane.
#[inline(always)]
fn digit<S: Simd, V: DigitSets<S>>(simd: S, index: usize) -> V {
    V::all(simd, 1 << index)
}

/// Erases `digits` from `cell`, and gives those that were there.
#[inline(always)]
fn erase<S: Simd, V: DigitSets<S>>(cell: &mut V, digits: V) -> V {
    let erased = *cell & digits;
    *cell ^= erased;
    erased
}
