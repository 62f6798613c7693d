//! The questions that techniques ask of a position: who sees whom, and what is still open.

use super::{Position, bits, digits_where};
use crate::grid::{Candidate, Cell, Digit, Digits};
use crate::variant::{Choice, Unit};

impl Position {
    /// The options of `choice` as bits; none once it is made.
    #[inline]
    pub(crate) fn open_options(&self, choice: Choice) -> u64 {
        match choice {
            Choice::Cell(cell) => self.candidates(cell).bits(),
            Choice::Place(unit, digit) => self.places(unit, digit),
        }
    }

    /// The candidates that the bits of `options` stand for in `choice`.
    #[inline]
    pub(in crate::explain) fn members(
        &self,
        choice: Choice,
        options: u64,
    ) -> impl Iterator<Item = Candidate> {
        let geometry = self.geometry();
        bits(options).map(move |index| choice.option(geometry, index))
    }

    /// The cells that are down to one candidate, with that candidate.
    #[inline]
    pub(in crate::explain) fn last_candidates(&self) -> impl Iterator<Item = (Choice, Candidate)> {
        let cells = self.marks.as_slice().iter().zip(self.grid.values()).enumerate();
        let last =
            cells.filter(|&(_, (marks, &value))| (value == 0) & marks.bits().is_power_of_two());
        last.filter_map(|(index, (marks, _))| {
            let cell = Cell::new(index);
            Some((Choice::Cell(cell), Candidate::new(cell, marks.first()?)))
        })
    }

    /// The digits that are down to one place in a unit, with that place. Boxes come first.
    #[inline]
    pub(in crate::explain) fn last_places(&self) -> impl Iterator<Item = (Choice, Candidate)> {
        self.geometry.boxes_first().flat_map(move |unit| {
            let digits = digits_where(self.places_by_digit(unit).map(u64::is_power_of_two));
            digits.iter().filter_map(move |digit| {
                let cell = self.cells_with(unit, digit).next()?;
                Some((Choice::Place(unit, digit), Candidate::new(cell, digit)))
            })
        })
    }

    /// The candidates of all these cells together.
    pub(in crate::explain) fn digits_in(&self, cells: &[Cell]) -> Digits {
        cells.iter().fold(Digits::NONE, |digits, &cell| digits | self.candidates(cell))
    }

    /// Those of `digits` that `cell` has.
    pub(in crate::explain) fn among(
        &self,
        cell: Cell,
        digits: Digits,
    ) -> impl Iterator<Item = Candidate> {
        self.members(Choice::Cell(cell), (self.candidates(cell) & digits).bits())
    }

    /// The cells at these seats of `unit`.
    pub(in crate::explain) fn cells_at(
        &self,
        unit: Unit,
        seats: u64,
    ) -> impl Iterator<Item = Cell> {
        let cells = self.geometry().cells_of(unit);
        bits(seats).map(|seat| cells[seat])
    }

    /// The empty cells of `unit`.
    pub(in crate::explain) fn open_in(&self, unit: Unit) -> impl Iterator<Item = Cell> + Clone {
        let cells = self.geometry().cells_of(unit).iter().copied();
        cells.filter(|&cell| self.grid().get(cell).is_none())
    }

    /// The cells that have exactly `count` candidates.
    pub(in crate::explain) fn cells_of_size(&self, count: usize) -> impl Iterator<Item = Cell> {
        self.shape().cells().filter(move |&cell| self.candidates(cell).len() == count)
    }

    /// Whether `a` and `b` are peers.
    #[inline]
    pub(in crate::explain) fn sees(&self, a: Cell, b: Cell) -> bool {
        self.geometry().are_peers(a, b)
    }

    /// The units that hold all of `cells`, which are at least one.
    pub(in crate::explain) fn units_around(&self, cells: &[Cell]) -> impl Iterator<Item = Unit> {
        let geometry = self.geometry();
        let holds_all = |unit: &Unit| cells.iter().all(|&c| geometry.units_of(c).contains(unit));
        geometry.units_of(cells[0]).iter().copied().filter(holds_all)
    }

    /// What is ruled out if one of `cells` takes `digit`: that digit in their common peers.
    pub(in crate::explain) fn seeing_all(&self, cells: &[Cell], digit: Digit) -> Vec<Candidate> {
        let peers = cells.first().map_or(&[][..], |&first| self.geometry().peers(first));
        let peers = peers.iter().filter(|&&peer| self.candidates(peer).contains(digit));
        let common = peers.filter(|&&peer| cells.iter().all(|&cell| self.sees(cell, peer)));
        common.map(|&cell| Candidate::new(cell, digit)).collect()
    }
}
