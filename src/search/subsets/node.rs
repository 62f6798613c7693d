//! One node under rules 1 to 4, and rule 5 with any number of cells.

use std::collections::VecDeque;

use smallvec::SmallVec;

use crate::grid::{Candidate, Cell, Digits, Marks, Matching, Shape};
use crate::variant::{Choice, Crossing, Geometry, Unit};

/// Candidates, and what is needed to take erasures back.
pub struct Node<'a> {
    geometry: &'a Geometry,
    marks: Marks,
    /// For each unit and digit, its places as a bit for each seat.
    places: Vec<u64>,
    /// What was erased from which cell, oldest first.
    trail: Vec<(Cell, Digits)>,
    /// The units that have changed since they were narrowed.
    queue: VecDeque<Unit>,
    is_queued: Vec<bool>,
    /// Cells looked at so far.
    pub work: usize,
}

impl<'a> Node<'a> {
    /// What the rules leave of `marks`, unless they find a contradiction.
    pub fn new(geometry: &'a Geometry, marks: &Marks) -> Option<Self> {
        let (shape, units) = (geometry.shape(), geometry.units().len());
        let mut node = Self {
            geometry,
            marks: Marks::all(shape),
            places: vec![shape.digits().bits(); units * shape.side()],
            trail: Vec::new(),
            queue: geometry.units().collect(),
            is_queued: vec![true; units],
            work: 0,
        };
        shape.cells().for_each(|cell| node.keep(cell, marks[cell]));
        node.narrow().then_some(node)
    }

    pub fn marks(&self) -> &Marks {
        &self.marks
    }

    /// The answers that `choice` has left, each as the digit of its index.
    #[inline]
    pub fn options(&self, choice: Choice) -> Digits {
        match choice {
            Choice::Cell(cell) => self.marks[cell],
            Choice::Place(unit, digit) => {
                let side = self.marks.shape().side();
                Digits::from_bits(
                    self.places[self.geometry.unit_index(unit) * side + digit.index()],
                )
            }
        }
    }

    /// Limits `cell` to `digits` and applies the rules. Gives whether the node lives.
    pub fn assume(&mut self, cell: Cell, digits: Digits) -> bool {
        self.keep(cell, digits);
        self.narrow()
    }

    /// What `look` sees in the candidates if `candidate` is taken, unless the node then dies.
    pub fn probe<T>(&mut self, candidate: Candidate, look: impl Fn(&Marks) -> T) -> Option<T> {
        let moment = self.moment();
        let seen = self.assume(candidate.cell, candidate.digit.into()).then(|| look(&self.marks));
        self.undo(moment);
        seen
    }

    /// The present, for [`undo`](Self::undo).
    pub fn moment(&self) -> usize {
        self.trail.len()
    }

    /// Takes back what was erased since `moment`.
    pub fn undo(&mut self, moment: usize) {
        while self.trail.len() > moment
            && let Some((cell, erased)) = self.trail.pop()
        {
            self.toggle(cell, erased);
        }
    }

    /// Applies the rules until nothing changes, or until the digits of a unit lack places.
    fn narrow(&mut self) -> bool {
        while let Some(unit) = self.queue.pop_front() {
            if !self.narrow_unit(unit) {
                self.queue.clear();
                self.is_queued.fill(false);
                return false;
            }
            self.is_queued[self.geometry.unit_index(unit)] = false;
            self.erase_locked(unit);
        }
        true
    }

    /// Leaves just the candidates that some arrangement of the unit has; false if there is none.
    fn narrow_unit(&mut self, unit: Unit) -> bool {
        let cells = self.geometry.cells_of(unit);
        let allowed: SmallVec<[Digits; Shape::MAX_SIDE]> =
            cells.iter().map(|&cell| self.marks[cell]).collect();
        let matching = Matching::new(&allowed, Digits::first);
        self.work += cells.len();
        if matching.taken().len() < cells.len() {
            return false;
        }
        for group in matching.groups(&allowed) {
            group.iter().for_each(|digit| self.keep(cells[matching.holder(digit)], group));
        }
        true
    }

    /// Rule 4: a digit whose places in `unit` all lie in another unit has no others there.
    fn erase_locked(&mut self, unit: Unit) {
        let (geometry, digits) = (self.geometry, self.marks.shape().digits());
        for digit in digits.iter() {
            let places = self.options(Choice::Place(unit, digit));
            let holds = |it: &&Crossing| places.bits() & !it.seats == 0;
            if places.single().is_none()
                && let Some(crossing) = geometry.crossings(unit).iter().find(holds)
            {
                let others = Choice::Place(crossing.other, digit);
                for seat in (self.options(others) - Digits::from_bits(crossing.other_seats)).iter()
                {
                    self.keep(others.option(geometry, seat.index()).cell, digits - digit);
                }
            }
        }
    }

    #[inline]
    fn keep(&mut self, cell: Cell, digits: Digits) {
        let erased = self.marks[cell] - digits;
        if erased.is_empty() {
            return;
        }
        self.toggle(cell, erased);
        self.trail.push((cell, erased));
        for seat in self.geometry.seats(cell) {
            if !std::mem::replace(&mut self.is_queued[usize::from(seat.unit_index)], true) {
                self.queue.push_back(seat.unit);
            }
        }
    }

    fn toggle(&mut self, cell: Cell, digits: Digits) {
        let side = self.marks.shape().side();
        self.marks[cell] = Digits::from_bits(self.marks[cell].bits() ^ digits.bits());
        for seat in self.geometry.seats(cell) {
            let places = &mut self.places[usize::from(seat.unit_index) * side..][..side];
            digits.iter().for_each(|digit| places[digit.index()] ^= 1 << seat.index);
        }
    }
}
