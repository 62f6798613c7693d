//! A puzzle part of the way through: givens, solved cells and pencil marks.

mod change;

use std::sync::Arc;

use super::Choice;
use crate::grid::{Candidate, Cell, Digit, Digits, Geometry, Grid, Marks, Puzzle, Shape, Unit};
use crate::search::Problem;

/// What a player has on paper. It keeps the marks by cell and by unit, so that both the
/// candidates of a cell and the places of a digit are one look-up.
#[derive(Debug)]
pub struct Position {
    givens: Grid,
    grid: Grid,
    marks: Marks,
    /// For each unit and digit, the seats whose cell has that mark, filled cells included.
    seats_of: Box<[u64]>,
    /// For each unit, the seats of its empty cells.
    empty: Box<[u64]>,
    seats: Arc<[[Seat; 3]]>,
    geometry: &'static Geometry,
}

/// Where a cell sits in one of its units.
#[derive(Clone, Copy, Debug)]
struct Seat {
    unit: Unit,
    /// The unit's place in [`Shape::units`].
    unit_index: u8,
    /// The cell's place in [`Geometry::cells_of`].
    index: u8,
}

/// The indices of the set bits of `word`, lowest first.
#[inline]
pub(crate) fn bits(word: u64) -> impl Iterator<Item = usize> + Clone {
    Digits::from_bits(word).iter().map(Digit::index)
}

impl Position {
    /// The start of `puzzle`: an empty cell has its pencil marks, or else every digit.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::from_parts(puzzle.givens().clone(), puzzle.givens().clone(), puzzle.candidates())
    }

    /// The start of `puzzle` after the opening run of rule 1.
    pub fn struck(puzzle: &Puzzle) -> Self {
        let mut position = Self::new(puzzle);
        position.strike();
        position
    }

    /// `grid` holds the givens and the solved cells, and `marks` the digit of each of them.
    pub(super) fn from_parts(givens: Grid, grid: Grid, marks: Marks) -> Self {
        let (shape, side) = (grid.shape(), grid.shape().side());
        let geometry = shape.geometry();
        let mut seats =
            vec![[Seat { unit: Unit::Row(0), unit_index: 0, index: 0 }; 3]; side * side];
        let (mut seats_of, mut empty) = (vec![0; 3 * side * side], vec![0; 3 * side]);
        for (unit_index, unit) in shape.units().enumerate() {
            for (index, &cell) in geometry.cells_of(unit).iter().enumerate() {
                seats[cell.index()][unit_index / side] =
                    Seat { unit, unit_index: unit_index as u8, index: index as u8 };
                empty[unit_index] |= u64::from(grid.get(cell).is_none()) << index;
                for digit in marks[cell].iter() {
                    seats_of[unit_index * side + digit.index()] |= 1 << index;
                }
            }
        }
        let (seats_of, empty, seats) = (seats_of.into(), empty.into(), seats.into());
        Self { givens, grid, marks, seats_of, empty, seats, geometry }
    }

    /// Its shape.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.grid.shape()
    }

    /// The tables of its shape.
    #[inline]
    pub fn geometry(&self) -> &'static Geometry {
        self.geometry
    }

    /// The puzzle's own digits.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The givens and the solved cells.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The candidates of each empty cell, and the digit of each filled one.
    #[inline]
    pub fn marks(&self) -> &Marks {
        &self.marks
    }

    /// Whether the puzzle came with `cell` filled.
    pub fn is_given(&self, cell: Cell) -> bool {
        self.givens.get(cell).is_some()
    }

    /// The candidates of `cell`; none if it is filled.
    #[inline]
    pub fn candidates(&self, cell: Cell) -> Digits {
        if self.grid.get(cell).is_some() { Digits::NONE } else { self.marks[cell] }
    }

    /// Every candidate of every empty cell, in reading order.
    pub fn all_candidates(&self) -> impl Iterator<Item = Candidate> + Clone {
        let of = |cell| self.candidates(cell).iter().map(move |digit| Candidate::new(cell, digit));
        self.shape().cells().flat_map(of)
    }

    /// The empty cells of `unit` that may take `digit`: bit `i` is its `i`-th cell.
    #[inline]
    pub fn places(&self, unit: Unit, digit: Digit) -> u64 {
        self.seats_with(unit, digit) & self.empty[self.shape().unit_index(unit)]
    }

    /// [`places`](Self::places), with the filled cells that hold `digit`.
    #[inline]
    pub(super) fn seats_with(&self, unit: Unit, digit: Digit) -> u64 {
        let shape = self.shape();
        self.seats_of[shape.unit_index(unit) * shape.side() + digit.index()]
    }

    /// The empty cells of `unit` that may take `digit`.
    #[inline]
    pub fn cells_with(
        &self,
        unit: Unit,
        digit: Digit,
    ) -> impl Iterator<Item = Cell> + Clone + use<> {
        let cells = self.geometry.cells_of(unit);
        bits(self.places(unit, digit)).map(|seat| cells[seat])
    }

    /// The marks among which `choice` is still to be made; one if it has been made.
    #[inline]
    pub fn options(&self, choice: Choice) -> impl Iterator<Item = Candidate> + Clone + use<> {
        let geometry = self.geometry;
        bits(self.option_bits(choice)).map(move |index| choice.option(geometry, index))
    }

    /// The choices that have `width` options.
    pub fn choices(&self, width: usize) -> impl Iterator<Item = Choice> {
        let fits = move |&choice: &Choice| self.option_bits(choice).count_ones() as usize == width;
        Choice::all(self.shape()).filter(fits)
    }

    /// Bit `i` is set if [`Choice::option`] `i` is marked.
    #[inline]
    pub(super) fn option_bits(&self, choice: Choice) -> u64 {
        match choice {
            Choice::Cell(cell) => self.marks[cell].bits(),
            Choice::Place(unit, digit) => self.seats_with(unit, digit),
        }
    }

    /// Whether `a` and `b` cannot both be true: they share a cell, or a digit and a unit.
    #[inline]
    pub fn exclude_each_other(&self, a: Candidate, b: Candidate) -> bool {
        let units = |cell: Cell| self.seats[cell.index()].iter().map(|seat| seat.unit_index);
        if a.digit != b.digit {
            return a.cell == b.cell;
        }
        a.cell != b.cell && units(a.cell).zip(units(b.cell)).any(|(of_a, of_b)| of_a == of_b)
    }

    /// Whether every choice has an option and nothing clashes. It has no early exit, and so
    /// vectorises: this is asked before every step.
    pub(super) fn looks_sound(&self) -> bool {
        let mut sound = self.marks.as_slice().iter().fold(true, |all, own| all & !own.is_empty());
        for (digits, empty) in self.seats_of.chunks(self.shape().side()).zip(&self.empty) {
            for &seats in digits {
                let filled = seats & !empty;
                sound &= (seats != 0) & (filled & filled.wrapping_sub(1) == 0);
            }
        }
        sound
    }

    /// The filled cells as givens, with the marks.
    pub fn to_puzzle(&self) -> Puzzle {
        Puzzle::with_marks(self.grid.clone(), self.marks.clone())
    }
}

/// By hand, so that `clone_from` allocates nothing.
impl Clone for Position {
    fn clone(&self) -> Self {
        Self {
            givens: self.givens.clone(),
            grid: self.grid.clone(),
            marks: self.marks.clone(),
            seats_of: self.seats_of.clone(),
            empty: self.empty.clone(),
            seats: self.seats.clone(),
            geometry: self.geometry,
        }
    }

    fn clone_from(&mut self, source: &Self) {
        if self.shape() != source.shape() {
            return *self = source.clone();
        }
        self.givens.clone_from(&source.givens);
        self.grid.clone_from(&source.grid);
        source.shape().cells().for_each(|cell| self.marks[cell] = source.marks[cell]);
        self.seats_of.copy_from_slice(&source.seats_of);
        self.empty.copy_from_slice(&source.empty);
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        (&self.givens, &self.grid, &self.marks) == (&other.givens, &other.grid, &other.marks)
    }
}

impl Eq for Position {}

impl Problem for Position {
    fn givens(&self) -> &Grid {
        self.grid()
    }

    fn restrictions(&self, restrict: &mut dyn FnMut(Cell, Digits)) {
        self.shape().cells().for_each(|cell| restrict(cell, self.marks[cell]));
    }
}
