//! Aligned pair exclusion (6.2) and aligned triplet exclusion (7.5).
//!
//! Two or three cells cannot take digits that would empty a cell which sees them all, an
//! excluder. A candidate that is in no other combination goes.

use smallvec::SmallVec;

use crate::explain::Position;
use crate::explain::position::bits;
use crate::grid::{Candidate, Cell, Digits};
use crate::{Stop, Stopped};

/// What all groups of `size` cells with at least two excluders remove.
pub fn exclusions(position: &Position, size: usize, stop: Stop) -> Result<Vec<Candidate>, Stopped> {
    let (shape, geometry) = (position.shape(), position.geometry());
    let is_small = |&&cell: &&Cell| (2..=size).contains(&position.candidates(cell).len());
    let excluders_of = |cell| geometry.peers(cell).iter().filter(is_small).copied();
    let open: Vec<Cell> = shape.cells().filter(|&c| position.grid().get(c).is_none()).collect();
    let mut removed = Vec::new();
    // For each cell, which of the first cell's excluders it sees.
    let mut seen = vec![0u64; shape.area()];
    for &first in &open {
        stop.check()?;
        let excluders: SmallVec<[Cell; 20]> = excluders_of(first).take(64).collect();
        seen.fill(0);
        for (index, &excluder) in excluders.iter().enumerate() {
            geometry.peers(excluder).iter().for_each(|peer| seen[peer.index()] |= 1 << index);
        }
        let are_several = |common: u64| common & common.wrapping_sub(1) != 0;
        let mut examine = |cells: &[Cell], common: u64| {
            let excluders = bits(common).map(|index| position.candidates(excluders[index]));
            exclude(position, cells, excluders, &mut removed);
        };
        for &second in open.iter().filter(|&&cell| cell != first) {
            let common = seen[second.index()];
            if !are_several(common) {
                continue;
            }
            if size == 2 && first < second {
                examine(&[first, second], common);
            }
            // The Explainer takes as the third cell only an excluder of one of the others.
            for &third in excluders.iter().filter(|&&cell| size == 3 && cell != second) {
                if are_several(common & seen[third.index()]) {
                    examine(&[first, second, third], common & seen[third.index()]);
                }
            }
        }
    }
    Ok(removed)
}

fn exclude(
    position: &Position,
    cells: &[Cell],
    excluders: impl Iterator<Item = Digits>,
    removed: &mut Vec<Candidate>,
) {
    let digits = position.digits_in(cells);
    let excluders: SmallVec<[Digits; 8]> =
        excluders.filter(|&own| (own - digits).is_empty()).collect();
    if excluders.is_empty() {
        return;
    }
    // What a cell may take beside the digits `used`, of which it sees those in `seen`.
    let options = |index: usize, used: Digits, seen: Digits| {
        let last = excluders.iter().map(|&own| own - used).filter(|left| left.single().is_some());
        last.fold(position.candidates(cells[index]) - seen, |options, left| options - left)
    };
    let sight = |a: usize, b: usize| match cells.get(b) {
        Some(&cell) if position.sees(cells[a], cell) => digits,
        _ => Digits::NONE,
    };
    let sights = [sight(0, 1), sight(0, 2), sight(1, 2)];
    let mut allowed = [Digits::NONE; 3];
    for first in position.candidates(cells[0]).iter() {
        for second in options(1, first.into(), sights[0] & first).iter() {
            let (used, seen) =
                (Digits::from(first) | second, sights[1] & first | sights[2] & second);
            let third = if cells.len() == 3 { options(2, used, seen) } else { digits };
            if !third.is_empty() {
                allowed = [allowed[0] | first, allowed[1] | second, allowed[2] | third];
            }
        }
    }
    for (&cell, allowed) in cells.iter().zip(allowed) {
        removed.extend(position.among(cell, digits - allowed));
    }
}
