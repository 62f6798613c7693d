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
    // One excluder alone does no more than a subset or a wing.
    if excluders.len() < 2 {
        return;
    }
    let mut group = Group { position, cells, excluders: &excluders, allowed: [Digits::NONE; 3] };
    group.combine(0, [Digits::NONE; 3]);
    for (&cell, allowed) in cells.iter().zip(group.allowed) {
        removed.extend(position.among(cell, digits - allowed));
    }
}

struct Group<'a> {
    position: &'a Position,
    cells: &'a [Cell],
    excluders: &'a [Digits],
    /// For each cell, the digits that it takes in some combination.
    allowed: [Digits; 3],
}

impl Group<'_> {
    /// Tries all digits in the cells from `next` on; says whether any combination is possible.
    fn combine(&mut self, next: usize, mut taken: [Digits; 3]) -> bool {
        let cell = self.cells[next];
        let (mut options, mut used) = (self.position.candidates(cell), Digits::NONE);
        for (&earlier, digit) in self.cells[..next].iter().zip(taken) {
            used |= digit;
            options -= if self.position.sees(earlier, cell) { digit } else { Digits::NONE };
        }
        for left in self.excluders.iter().map(|&excluder| excluder - used) {
            options -= if left.single().is_some() { left } else { Digits::NONE };
        }
        if next + 1 < self.cells.len() {
            let completes = |&digit: &_| {
                taken[next] = Digits::from(digit);
                self.combine(next + 1, taken)
            };
            options = options.iter().filter(completes).collect();
        }
        self.allowed[next] |= options;
        !options.is_empty()
    }
}
