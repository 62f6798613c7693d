//! Writing on a position: placing digits, and erasing marks.

use super::{Position, bits};
use crate::explain::{Choice, Step};
use crate::grid::{Candidate, Cell, Digit, Marks};
use crate::variant::Geometry;

/// Hears of the marks that a position loses. `()` does not listen.
pub(in crate::explain) trait Watcher {
    #[inline(always)]
    fn erased(&mut self, _mark: Candidate) {}

    /// `choice` has these [`option_bits`](Position::option_bits) `left`. Those that are not `open`
    /// lie in filled cells.
    #[inline(always)]
    fn narrowed(&mut self, _geometry: &Geometry, _choice: Choice, _left: u64, _open: u64) {}
}

impl Watcher for () {}

/// The tables that erasing a mark touches, borrowed once for a run of marks.
struct Tables<'a> {
    marks: &'a mut Marks,
    seats_of: &'a mut [u64],
    empty: &'a [u64],
    geometry: &'a Geometry,
    side: usize,
}

impl Tables<'_> {
    /// `open` has no bit if the cell of `mark` has just been filled, and else all.
    #[inline(always)]
    fn erase(&mut self, mark: Candidate, open: u64, watcher: &mut impl Watcher) {
        self.marks.remove(mark);
        watcher.narrowed(
            self.geometry,
            Choice::Cell(mark.cell),
            self.marks[mark.cell].bits(),
            open,
        );
        watcher.erased(mark);
        for seat in self.geometry.seats(mark.cell) {
            let unit_index = usize::from(seat.unit_index);
            let left = &mut self.seats_of[unit_index * self.side + mark.digit.index()];
            *left &= !(1 << seat.index);
            watcher.narrowed(
                self.geometry,
                Choice::Place(seat.unit, mark.digit),
                *left,
                self.empty[unit_index],
            );
        }
    }
}

impl Position {
    /// Takes `step`.
    pub fn apply(&mut self, step: &Step) {
        step.removed.iter().for_each(|&candidate| self.remove(candidate));
        step.placed.iter().for_each(|&candidate| self.place(candidate));
    }

    /// Erases a mark.
    #[inline]
    pub fn remove(&mut self, candidate: Candidate) {
        self.remove_watched(candidate, &mut ());
    }

    /// Fills a cell with one of its candidates. Its peers keep their marks.
    pub fn place(&mut self, candidate: Candidate) {
        self.set(candidate.cell, Some(candidate.digit));
        for digit in (self.marks[candidate.cell] - candidate.digit).iter() {
            self.remove(Candidate::new(candidate.cell, digit));
        }
    }

    /// Fills a cell with one of its candidates, and strikes that digit from its peers.
    #[inline]
    pub fn place_and_strike(&mut self, candidate: Candidate) {
        self.place_watched(candidate, &mut ());
    }

    /// Applies rule 1 to every filled cell.
    pub fn strike(&mut self) {
        self.grid.clone().filled().for_each(|filled| self.place_and_strike(filled));
    }

    /// [`place_and_strike`](Self::place_and_strike), which tells `watcher`.
    #[inline]
    pub(in crate::explain) fn place_watched(
        &mut self,
        Candidate { cell, digit }: Candidate,
        watcher: &mut impl Watcher,
    ) {
        self.set(cell, Some(digit));
        let mut tables = self.tables();
        for other in (tables.marks[cell] - digit).iter() {
            tables.erase(Candidate::new(cell, other), 0, watcher);
        }
        for seat in tables.geometry.seats(cell) {
            let unit_index = usize::from(seat.unit_index);
            let marked = tables.seats_of[unit_index * tables.side + digit.index()];
            let cells = tables.geometry.cells_of(seat.unit);
            for rival in bits(marked & tables.empty[unit_index]) {
                tables.erase(Candidate::new(cells[rival], digit), u64::MAX, watcher);
            }
        }
    }

    /// [`remove`](Self::remove), which tells `watcher`.
    #[inline]
    pub(in crate::explain) fn remove_watched(
        &mut self,
        mark: Candidate,
        watcher: &mut impl Watcher,
    ) {
        self.tables().erase(mark, u64::MAX, watcher);
    }

    #[inline(always)]
    fn tables(&mut self) -> Tables<'_> {
        let side = self.shape().side();
        let Self { marks, seats_of, empty, geometry, .. } = self;
        Tables { marks, seats_of, empty, geometry, side }
    }

    /// Writes an erased mark again.
    #[inline]
    pub fn restore(&mut self, Candidate { cell, digit }: Candidate) {
        let side = self.shape().side();
        self.marks[cell] |= digit;
        for seat in self.geometry.seats(cell) {
            self.seats_of[usize::from(seat.unit_index) * side + digit.index()] |= 1 << seat.index;
        }
    }

    /// Fills or empties a cell, and leaves every mark as it is.
    #[inline(always)]
    pub(in crate::explain) fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.grid.set(cell, digit);
        for seat in self.geometry.seats(cell) {
            let empty = &mut self.empty[usize::from(seat.unit_index)];
            *empty = *empty & !(1 << seat.index) | u64::from(digit.is_none()) << seat.index;
        }
    }
}
