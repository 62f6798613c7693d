//! The rules without their steps, for plain boxes, with one unit in each vector lane.
//!
//! The puzzle comes with a solution. The rules erase just what they would without it, but they
//! need not look out for contradictions, and rule 5 has the matching that it would have to find.

mod rules;
mod table;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x16, u64x8};

use super::scale::Class;
use crate::grid::{Cell, Grid};
use crate::search::{DigitSets, Problem};
use crate::variant::{Geometry, PlainBoxes};
use rules::{Rule, erase_locked, find_locked, find_triads};
use table::Table;

/// A puzzle and one of its solutions.
pub(super) type Solved<'a> = (&'a dyn Problem, &'a Grid);

/// Appends the class of each of `puzzles`, which all have these `boxes`.
pub(super) fn classify(boxes: PlainBoxes, puzzles: &[Solved], classes: &mut Vec<Class>) {
    let geometry = boxes.geometry();
    dispatch!(Level::new(), simd => match geometry.shape().side() {
        ..=16 => Board::<_, u16x16<_>>::new(simd, geometry, &mut Vec::new()).classify(puzzles, classes),
        _ => Board::<_, u64x8<_>>::new(simd, geometry, &mut Vec::new()).classify(puzzles, classes),
    })
}

/// A puzzle on its way to the solution. Each rule makes one pass, and says if it erased anything.
struct Board<'a, S, V> {
    simd: S,
    geometry: &'static Geometry,
    /// By boxes, the candidates that are not the solution's.
    wrong: Table<'a, S, V>,
    /// The same by rows or by columns, while a rule works on those.
    in_lines: Table<'a, S, V>,
    /// The rows, and the columns.
    directions: [Direction<'a, S, V>; 2],
    scratch: [Table<'a, S, V>; 4],
}

struct Direction<'a, S, V> {
    /// By lines, each cell's box.
    boxes: Table<'a, S, V>,
    /// By boxes, each cell's line.
    lines: Table<'a, S, V>,
}

impl<'a, S: Simd, V: DigitSets<S>> Board<'a, S, V> {
    #[inline(always)]
    fn new(simd: S, geometry: &'static Geometry, storage: &'a mut Vec<V>) -> Self {
        let [wrong, in_lines, row_boxes, rows, column_boxes, columns, scratch @ ..] =
            Table::several::<10>(simd, geometry.shape().side(), storage);
        let directions = [
            Direction { boxes: row_boxes, lines: rows },
            Direction { boxes: column_boxes, lines: columns },
        ];
        Self { simd, geometry, wrong, in_lines, directions, scratch }
    }

    #[inline(always)]
    fn classify(&mut self, puzzles: &[Solved], classes: &mut Vec<Class>) {
        for &(problem, solution) in puzzles {
            self.load(problem, solution);
            classes.push(self.class());
        }
    }

    #[inline(always)]
    fn load(&mut self, problem: &dyn Problem, solution: &Grid) {
        let (geometry, shape) = (self.geometry, self.geometry.shape());
        // The index of a cell's digit, and those of its row, column and box.
        let locate = |cell: Cell| {
            let seats = &geometry.seats(cell)[..3];
            let unit = |kind: usize| usize::from(seats[kind].unit_index) - kind * shape.side();
            [usize::from(solution.values()[cell.index()] - 1), unit(0), unit(1), unit(2)]
        };
        for (cell, &given) in shape.cells().zip(problem.givens().values()) {
            let [digit, row, column, block] = locate(cell);
            let wrong = (shape.digits().bits() ^ 1 << digit) * u64::from(given == 0);
            *self.wrong.at(digit, block) = V::word(wrong);
            for (Direction { boxes, lines }, line) in self.directions.iter_mut().zip([row, column])
            {
                *boxes.at(digit, line) = V::word(block as u64);
                *lines.at(digit, block) = V::word(line as u64);
            }
        }
        problem.restrictions(&mut |cell, digits| {
            let [digit, .., block] = locate(cell);
            *self.wrong.at(digit, block) &= V::word(digits.bits());
        });
    }

    /// Applies the weakest rule that erases something, for as long as one does.
    #[inline(always)]
    fn class(&mut self) -> Class {
        let mut class = Class::VeryEasy;
        loop {
            while self.in_all_units(Rule::Singles) {}
            if self.is_solved() {
                return class;
            }
            class = class.max(Class::Easy);
            if !self.intersections() {
                class = class.max(Class::Medium);
                while !self.in_all_units(Rule::Subsets(class.largest_subset())) {
                    class = Class::ALL[class as usize + 1];
                    if class == Class::Extreme {
                        return class;
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn is_solved(&self) -> bool {
        let mut wrong = V::all(self.simd, 0);
        for &cells in self.wrong.groups().flatten() {
            wrong |= cells;
        }
        wrong.is_empty().all_true()
    }

    #[inline(always)]
    fn in_all_units(&mut self, rule: Rule) -> bool {
        let mut erased = rule.apply(self.simd, &mut self.wrong, &mut self.scratch[0]);
        for Direction { boxes, lines } in &self.directions {
            self.in_lines.gather(&self.wrong, boxes);
            erased |= rule.apply(self.simd, &mut self.in_lines, &mut self.scratch[0]);
            self.wrong.gather(&self.in_lines, lines);
        }
        erased.is_empty().any_false()
    }

    /// Rule 4. A digit can only be locked in the triad that has it in the solution: it is, if the
    /// line or the box has it in no other triad.
    #[inline(always)]
    fn intersections(&mut self) -> bool {
        let (simd, [triads, triads_in_lines, locked, carried]) = (self.simd, &mut self.scratch);
        let mut erased = V::all(simd, 0);
        for Direction { boxes, lines } in &self.directions {
            find_triads(simd, lines, triads);
            triads_in_lines.gather(triads, boxes);
            self.in_lines.gather(&self.wrong, boxes);

            find_locked(simd, &self.wrong, triads, locked);
            carried.gather(locked, boxes);
            erased |= erase_locked(simd, &mut self.in_lines, triads_in_lines, carried);
            self.wrong.gather(&self.in_lines, lines);

            find_locked(simd, &self.in_lines, triads_in_lines, locked);
            carried.gather(locked, lines);
            erased |= erase_locked(simd, &mut self.wrong, triads, carried);
        }
        erased.is_empty().any_false()
    }
}
