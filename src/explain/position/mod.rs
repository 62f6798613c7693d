//! A puzzle part of the way through: givens, solved cells and pencil marks.

mod change;
mod sight;
mod traits;

use std::sync::{Arc, OnceLock};

use smallvec::SmallVec;

pub(super) use change::Watcher;

use super::Choice;
use super::conditions::{Condition, Conditions};
use crate::grid::{Candidate, Cell, Digit, Digits, Grid, Marks, Shape};
use crate::search::Problem;
use crate::variant::{Geometry, Puzzle, Unit, Variant};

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
    variant: Variant,
    /// The variant's, one look-up nearer.
    geometry: Arc<Geometry>,
    /// Made on first use and shared by all copies; none without constraints.
    conditions: Option<Arc<OnceLock<Conditions>>>,
}

/// The indices of the set bits of `word`, lowest first.
#[inline]
pub(crate) fn bits(word: u64) -> impl Iterator<Item = usize> + Clone {
    Digits::from_bits(word).iter().map(Digit::index)
}

/// The digits for which `holds`, in their order, is true. Unlike a filter it has no branch.
#[inline(always)]
pub(super) fn digits_where(holds: impl Iterator<Item = bool>) -> Digits {
    let bits = holds.enumerate().fold(0, |all, (index, holds)| all | u64::from(holds) << index);
    Digits::from_bits(bits)
}

impl Position {
    /// The start of `puzzle`: an empty cell has its pencil marks, or else every digit.
    pub fn new(puzzle: &Puzzle) -> Self {
        let givens = puzzle.givens();
        Self::from_parts(puzzle.variant(), givens.clone(), givens.clone(), puzzle.candidates())
    }

    /// The start of anything that the search takes, after the opening run of rule 1.
    pub(super) fn of(problem: &dyn Problem) -> Self {
        let (givens, mut marks) = (problem.givens(), Marks::of(problem.givens()));
        problem.restrictions(&mut |cell, digits| marks[cell] &= digits);
        Self::struck_from(problem.variant(), givens, marks)
    }

    /// The start of `puzzle` after the opening run of rule 1.
    pub fn struck(puzzle: &Puzzle) -> Self {
        Self::struck_from(puzzle.variant(), puzzle.givens(), puzzle.candidates())
    }

    /// It strikes before it notes the marks by unit, which is then far less work.
    fn struck_from(variant: &Variant, givens: &Grid, mut marks: Marks) -> Self {
        let units =
            |cell| variant.geometry().seats(cell).iter().map(|it| usize::from(it.unit_index));
        let mut placed = vec![Digits::NONE; variant.geometry().units().len()];
        givens.filled().for_each(|it| units(it.cell).for_each(|unit| placed[unit] |= it.digit));
        for cell in givens.shape().cells().filter(|&cell| givens.get(cell).is_none()) {
            units(cell).for_each(|unit| marks[cell] -= placed[unit]);
        }
        Self::from_parts(variant, givens.clone(), givens.clone(), marks)
    }

    /// `grid` holds the givens and the solved cells, and `marks` the digit of each of them.
    pub(super) fn from_parts(variant: &Variant, givens: Grid, grid: Grid, marks: Marks) -> Self {
        let (geometry, side) = (variant.geometry().clone(), grid.shape().side());
        let units = geometry.units().len();
        let (mut seats_of, mut empty) = (vec![0; units * side], vec![0; units]);
        for cell in grid.shape().cells() {
            for seat in geometry.seats(cell) {
                let unit_index = usize::from(seat.unit_index);
                empty[unit_index] |= u64::from(grid.get(cell).is_none()) << seat.index;
                for digit in marks[cell].iter() {
                    seats_of[unit_index * side + digit.index()] |= 1 << seat.index;
                }
            }
        }
        let (seats_of, empty, variant) = (seats_of.into(), empty.into(), variant.clone());
        let conditions = (!variant.constraints().is_empty()).then(Arc::default);
        Self { givens, grid, marks, seats_of, empty, variant, geometry, conditions }
    }

    /// The same, with no condition but those of its clues. The rule of 45 is slow to work out.
    pub(super) fn without_rule_of_45(self) -> Self {
        let of_clues = |_| Arc::new(Conditions::of_clues(&self.variant).into());
        Self { conditions: self.conditions.map(of_clues), ..self }
    }

    /// Its clues, and what follows from them.
    #[inline]
    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    #[inline]
    fn all_conditions(&self) -> Option<&Conditions> {
        Some(self.conditions.as_ref()?.get_or_init(|| Conditions::new(&self.variant)))
    }

    /// What its clues ask: their own conditions, and then those of the rule of 45.
    #[inline]
    pub(super) fn conditions(&self) -> &[Condition] {
        self.all_conditions().map_or(&[], |it| &it.all)
    }

    /// The places in [`conditions`](Self::conditions) of those that a change in `cell` concerns.
    #[inline]
    pub(super) fn conditions_watching(&self, cell: Cell) -> &[u32] {
        self.all_conditions().map_or(&[], |it| &it.watching[cell.index() as u32])
    }

    /// Its shape.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.grid.shape()
    }

    /// Its units, peers and crossings.
    #[inline]
    pub fn geometry(&self) -> &Geometry {
        &self.geometry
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
        self.seats_with(unit, digit) & self.empty[self.geometry.unit_index(unit)]
    }

    /// [`places`](Self::places), with the filled cells that hold `digit`.
    #[inline]
    pub(super) fn seats_with(&self, unit: Unit, digit: Digit) -> u64 {
        self.seats_of[self.geometry.unit_index(unit) * self.shape().side() + digit.index()]
    }

    /// [`seats_with`](Self::seats_with) for each digit.
    #[inline]
    pub(super) fn seats_by_digit(&self, unit: Unit) -> &[u64] {
        let side = self.shape().side();
        &self.seats_of[self.geometry.unit_index(unit) * side..][..side]
    }

    /// [`places`](Self::places) for each digit.
    #[inline]
    pub(crate) fn places_by_digit(&self, unit: Unit) -> impl Iterator<Item = u64> {
        let empty = self.empty[self.geometry.unit_index(unit)];
        self.seats_by_digit(unit).iter().map(move |seats| seats & empty)
    }

    /// The empty cells of `unit` that may take `digit`.
    #[inline]
    pub fn cells_with(&self, unit: Unit, digit: Digit) -> impl Iterator<Item = Cell> + Clone {
        let cells = self.geometry.cells_of(unit);
        bits(self.places(unit, digit)).map(|seat| cells[seat])
    }

    /// The marks among which `choice` is still to be made; one if it has been made.
    #[inline]
    pub fn options(&self, choice: Choice) -> impl Iterator<Item = Candidate> + Clone + use<> {
        // A copy, so that the position may change while they are tried.
        let mut options = SmallVec::<[_; 8]>::new();
        self.marked(choice).for_each(|option| options.push(option));
        options.into_iter()
    }

    /// [`options`](Self::options) without the copy.
    #[inline]
    pub(crate) fn marked(&self, choice: Choice) -> impl Iterator<Item = Candidate> {
        self.members(choice, self.option_bits(choice))
    }

    /// The choices that have `width` options.
    pub fn choices(&self, width: usize) -> impl Iterator<Item = Choice> {
        let fits = move |options: u64| options.count_ones() as usize == width;
        let cells = self.shape().cells().filter(move |&cell| fits(self.marks[cell].bits()));
        let places = self.geometry.boxes_first().flat_map(move |unit| {
            let digits = digits_where(self.seats_by_digit(unit).iter().copied().map(fits));
            digits.iter().map(move |digit| Choice::Place(unit, digit))
        });
        cells.map(Choice::Cell).chain(places)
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
        if a.digit != b.digit {
            return a.cell == b.cell;
        }
        self.geometry.are_peers(a.cell, b.cell)
    }

    /// Whether every choice has an option and nothing clashes. It has no early exit, and so
    /// vectorises.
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
        Puzzle::new(self.grid.clone(), self.variant.clone()).with_marks(self.marks.clone())
    }
}
