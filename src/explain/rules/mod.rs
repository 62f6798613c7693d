//! Rules 0 to 5, and the steps by clues.
//!
//! Each finder gives every step of its rule that changes something.
//!
//! Rules 2 to 5 expect a position in which rule 1 has nothing left to strike.

mod clues;
mod subsets;

pub use clues::{clues, locked_digits, sums_of_units};
pub(super) use subsets::tight_sets;
pub use subsets::{smallest_subset, subsets};

use super::position::{bits, digits_where};
use super::{Choice, Contradiction, Position, Reason, Step};
use crate::grid::{Candidate, Digit, Digits};
use crate::variant::{Crossing, Unit};

/// The first step of the lowest rule that applies.
pub fn lowest(position: &Position) -> Option<Step> {
    lowest_up_to_strike(position).or_else(|| lowest_beyond_strikes(position))
}

/// The same in a position where rules 0 and 1 have nothing to say.
pub(super) fn lowest_beyond_strikes(position: &Position) -> Option<Step> {
    (singles(position).next())
        .or_else(|| clues(position).next())
        .or_else(|| intersections(position).next())
        .or_else(|| sums_of_units(position).next())
        .or_else(|| locked_digits(position).next())
        .or_else(|| smallest_subset(position))
}

/// The first step of rule 0 or 1, with which every method begins.
pub(super) fn lowest_up_to_strike(position: &Position) -> Option<Step> {
    end(position).or_else(|| strikes(position).next())
}

/// Every step of rules 2 to 5, lowest first, and then of the clues. Rule 5 has up to seven cells.
pub fn all(position: &Position) -> impl Iterator<Item = Step> {
    let subsets = (2..=7).flat_map(|size| subsets(position, size));
    singles(position).chain(intersections(position)).chain(subsets).chain(all_by_clues(position))
}

/// Every step of rules 2 and 3.
pub(super) fn singles(position: &Position) -> impl Iterator<Item = Step> {
    last_candidates(position).chain(last_places(position))
}

/// Every step by a clue or by the rule of 45, easiest first.
pub(super) fn all_by_clues(position: &Position) -> impl Iterator<Item = Step> {
    clues(position).chain(sums_of_units(position)).chain(locked_digits(position))
}

/// Rule 0: the grid is solved, or cannot be.
pub fn end(position: &Position) -> Option<Step> {
    let reason = match contradiction(position) {
        Some(contradiction) => Reason::Contradiction(contradiction),
        // In a full grid, a clue that has anything to say is broken.
        None if position.grid().is_full() => {
            clues(position).next().map_or(Reason::Solved, |it| it.reason)
        }
        None => return None,
    };
    Some(Step::stating(reason))
}

fn contradiction(position: &Position) -> Option<Contradiction> {
    if position.looks_sound() {
        return None;
    }
    let clash =
        position.geometry().clashes(position.grid()).first().copied().map(Contradiction::Clash);
    let is_lost = |&choice: &Choice| position.option_bits(choice) == 0;
    clash.or_else(|| position.geometry().choices().find(is_lost).map(Contradiction::NoOption))
}

/// Rule 1: a placed digit strikes that digit from its peers.
pub fn strikes(position: &Position) -> impl Iterator<Item = Step> {
    position.grid().filled().filter_map(|placed| strike(position, placed))
}

/// All that `placed` strikes, if there is anything.
pub(super) fn strike(position: &Position, placed: Candidate) -> Option<Step> {
    let (geometry, digit) = (position.geometry(), placed.digit);
    let mut removed = Vec::new();
    for &unit in geometry.units_of(placed.cell) {
        let places = position.places(unit, digit);
        if places != 0 {
            removed.reserve(position.shape().side());
            position.members(Choice::Place(unit, digit), places).for_each(|it| removed.push(it));
        }
    }
    removed.sort_unstable_by_key(|mark| mark.cell);
    removed.dedup();
    Step::removing(Reason::Strike(placed), removed)
}

/// Rule 2: a cell has one candidate left.
pub fn last_candidates(position: &Position) -> impl Iterator<Item = Step> {
    position.last_candidates().map(|(choice, last)| choice.settle(last))
}

/// Rule 3: a digit has one place left in a unit. Boxes come first.
pub fn last_places(position: &Position) -> impl Iterator<Item = Step> {
    position.last_places().map(|(choice, last)| choice.settle(last))
}

/// Rule 4: all places of a digit in one unit lie in a second unit too. Boxes come first.
pub fn intersections(position: &Position) -> impl Iterator<Item = Step> {
    position.geometry().boxes_first().flat_map(move |base| {
        let digits = confined_digits(position, base).iter();
        digits.filter_map(move |digit| intersection(position, base, digit))
    })
}

/// The digits that `base` has only where it crosses a unit that has them elsewhere too.
#[inline]
fn confined_digits(position: &Position, base: Unit) -> Digits {
    let own = position.seats_by_digit(base);
    let mut digits = Digits::NONE;
    for &Crossing { other, seats, other_seats } in position.geometry().crossings(base) {
        let both = own.iter().zip(position.seats_by_digit(other));
        digits |= digits_where(both.map(|(a, b)| (a & !seats == 0) & (b & !other_seats != 0)));
    }
    digits
}

/// The step of rule 4 for `digit` in `base`, unless it has a last place there.
fn intersection(position: &Position, base: Unit, digit: Digit) -> Option<Step> {
    let geometry = position.geometry();
    let places = Some(position.places(base, digit)).filter(|places| places.count_ones() > 1)?;
    let mut around = geometry.crossings(base).iter().filter(|it| places & !it.seats == 0);
    around.find_map(|&Crossing { other: cover, other_seats, .. }| {
        let struck = bits(position.places(cover, digit) & !other_seats);
        let struck = struck.map(|seat| Candidate::new(geometry.cells_of(cover)[seat], digit));
        Step::removing(Reason::Intersection { digit, base, cover }, struck)
    })
}
