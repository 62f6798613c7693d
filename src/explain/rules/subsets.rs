//! Rule 5: N cells of a unit have only N digits between them.

use std::hint::select_unpredictable;

use smallvec::SmallVec;

use crate::explain::position::bits;
use crate::explain::{Position, Reason, Step};
use crate::grid::{Candidate, Digits, Matching, Shape};
use crate::variant::Unit;

/// One word for each cell of a unit.
type Sets = SmallVec<[u64; 16]>;

/// Every step of rule 5 with `size` cells.
pub fn subsets(position: &Position, size: usize) -> impl Iterator<Item = Step> {
    position.geometry().boxes_first().flat_map(move |unit| {
        let found = tight_sets(&candidates_in(position, unit), size);
        found.into_iter().filter_map(move |(seats, digits)| step(position, unit, seats, digits))
    })
}

/// A step of rule 5 with as few cells as can be, however many that is.
pub fn smallest_subset(position: &Position) -> Option<Step> {
    let of = |unit| Some((unit, smallest_useful_set(position, unit)?));
    let found = position.geometry().boxes_first().filter_map(of);
    let (unit, (seats, digits)) = found.min_by_key(|(_, (seats, _))| seats.count_ones())?;
    step(position, unit, seats, digits.bits())
}

fn candidates_in(position: &Position, unit: Unit) -> Sets {
    let cells = position.geometry().cells_of(unit);
    // Faster than collecting.
    let mut sets = Sets::from_elem(0, cells.len());
    sets.iter_mut().zip(cells).for_each(|(set, &cell)| *set = position.candidates(cell).bits());
    sets
}

fn step(position: &Position, unit: Unit, seats: u64, digits: u64) -> Option<Step> {
    let (all, digits) = (position.geometry().cells_of(unit), Digits::from_bits(digits));
    let others = all.iter().enumerate().filter(|(seat, _)| seats >> seat & 1 == 0);
    let struck = others.flat_map(|(_, &cell)| {
        (position.candidates(cell) & digits).iter().map(move |digit| Candidate::new(cell, digit))
    });
    let cells = bits(seats).map(|seat| all[seat]).collect();
    Step::removing(Reason::Subset { unit, cells, digits }, struck)
}

/// Every way to choose `size` of the non-empty `sets` whose union has `size` bits:
/// the indices of the chosen sets as bits, and their union.
pub fn tight_sets(sets: &[u64], size: usize) -> Vec<(u64, u64)> {
    let fits = |set: u64| (1..=size).contains(&(set.count_ones() as usize));
    let eligible = (0..sets.len()).filter(|&index| fits(sets[index]));
    let mut found = Vec::new();
    extend(sets, size as u32, eligible.fold(0, |all, index| all | 1 << index), (0, 0), &mut found);
    found
}

fn extend(sets: &[u64], size: u32, mut rest: u64, so_far: (u64, u64), found: &mut Vec<(u64, u64)>) {
    let (chosen, union) = so_far;
    if chosen.count_ones() == size {
        return found.extend((union.count_ones() == size).then_some(so_far));
    }
    while chosen.count_ones() + rest.count_ones() >= size {
        let index = rest.trailing_zeros() as usize;
        rest &= rest - 1;
        if (union | sets[index]).count_ones() <= size {
            extend(sets, size, rest, (chosen | 1 << index, union | sets[index]), found);
        }
    }
}

/// The seats and digits of the smallest subset of `unit` that shares a digit with another cell.
///
/// Trying subsets is exponential in the side. Instead, give each cell a digit of its own. A subset
/// then owns all of its candidates, so the smallest one around a digit is what that digit leads to:
/// the candidates of its owner, those of their owners, and so on.
fn smallest_useful_set(position: &Position, unit: Unit) -> Option<(u64, Digits)> {
    let (mut allowed, mut seats, mut count) =
        ([Digits::NONE; Shape::MAX_SIDE], [0; Shape::MAX_SIDE], 0);
    for (seat, &cell) in position.geometry().cells_of(unit).iter().enumerate() {
        (allowed[count], seats[count]) = (position.candidates(cell), seat as u8);
        count += usize::from(!allowed[count].is_empty());
    }
    let allowed = &allowed[..count];
    let matching = Matching::new(allowed, Digits::first);
    let mut closures = [Digits::NONE; Shape::MAX_SIDE];
    let closures = &mut closures[..matching.taken().len()];
    for (closure, digit) in closures.iter_mut().zip(matching.taken().iter()) {
        *closure = allowed[matching.holder(digit)];
    }
    // Warshall's closure, which needs no branch.
    for (index, digit) in matching.taken().iter().enumerate() {
        let around = closures[index];
        for closure in &mut *closures {
            *closure |= select_unpredictable(closure.contains(digit), around, Digits::NONE);
        }
    }
    let is_useful = |&digits: &Digits| {
        let sharing = || allowed.iter().filter(|&&own| !(own & digits).is_empty()).count();
        (digits - matching.taken()).is_empty() && digits.len() < count && sharing() > digits.len()
    };
    let digits = closures.iter().copied().filter(is_useful).min_by_key(|digits| digits.len())?;
    Some((digits.iter().map(|digit| 1 << seats[matching.holder(digit)]).sum(), digits))
}
