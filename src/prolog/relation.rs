//! `test/2`: every solution once, on backtracking.
//!
//! If a constraint waits on a cell, these predicates only bind `Constrained`, and Prolog goes on.

use swipl::prelude::*;

use super::options::Options;
use super::reader::{self, Reader, Reading};
use super::slot::{Slot, interruptible};
use super::value::Value;
use super::{Registration, cells};
use crate::grid::BoxSize;
use crate::search::{Solutions, Solver, cores};

pub const PREDICATES: &[Registration] = &[register_test_in_module, register_test_boxed_in_module];

predicates! {
    #[name("test_")]
    nondet fn test<Answers>(_context, puzzle, solution, constrained) {
        setup => {
            Answers::new(Slot::of(puzzle), Slot::of(solution), constrained, None)
        },
        call(answers) => {
            answers.give(Slot::of(puzzle), Slot::of(solution))
        }
    }

    #[name("test_")]
    nondet fn test_boxed<Answers>(_context, puzzle, solution, constrained, options) {
        setup => {
            let boxes = Options(options).boxes()?;
            Answers::new(Slot::of(puzzle), Slot::of(solution), constrained, boxes)
        },
        call(answers) => {
            answers.give(Slot::of(puzzle), Slot::of(solution))
        }
    }
}

/// What a choice point of `test/2` holds.
struct Answers {
    solutions: Solutions,
    variables: Amount,
}

/// How many of the puzzle's empty cells hold a variable.
#[derive(Clone, Copy, PartialEq)]
enum Amount {
    None,
    Some,
    All,
}

impl Answers {
    /// Puts all that `solution` demands into the search, so that every answer unifies with it.
    fn new(
        puzzle: Slot,
        solution: Slot,
        constrained: &Term,
        boxes: Option<BoxSize>,
    ) -> PrologResult<Option<Self>> {
        let mut reading = Reader::new(puzzle, boxes).read()?;
        let variables = match reading.variables.count {
            0 => Amount::None,
            _ if reading.has_only_variables() => Amount::All,
            _ => Amount::Some,
        };
        let is_the_puzzle = || variables == Amount::All && solution.is_same_compound(reading.rows);
        if !(solution.is_variable() || is_the_puzzle()) {
            solution.tentatively(|| add_demands(&mut reading, solution))?;
        }
        if reading.needs_lowering() {
            return Value::from("true").unify(constrained).map(|()| None);
        }
        Ok(Some(Self { solutions: Solutions::new(&reading.into_puzzle()?), variables }))
    }

    /// Binds the next answer, and tells whether to leave a choice point.
    fn give(&mut self, puzzle: Slot, solution: Slot) -> PrologResult<bool> {
        let solutions = &mut self.solutions;
        let (grid, more) = interruptible(|stop| {
            let solver = Solver::new(stop).with_threads(&cores);
            Ok((solutions.next(solver)?, solutions.may_have_more(solver)?))
        })?;
        let grid = grid.ok_or(PrologError::Failure)?;
        if self.variables == Amount::Some {
            cells::fill(reader::rows(puzzle)?, &grid)?;
        }
        let [answer] = solution.fresh()?;
        Value::Grid(grid).put(answer)?;
        if self.variables == Amount::All {
            let rows = reader::rows(puzzle)?;
            rows.unify(answer)?;
            answer.put(rows)?;
        }
        solution.unify(answer).map(|()| more)
    }
}

/// Adds the digits, domains and shared variables in `solution` to the puzzle. Fails if no grid can
/// unify with it. Call it tentatively.
fn add_demands(reading: &mut Reading, solution: Slot) -> PrologResult<()> {
    let Reading { rows, givens, variables, .. } = reading;
    let shape = givens.shape();
    if variables.count > 0 {
        cells::each(*rows, shape, |cell, content| match content.is_variable() {
            true => cells::label(content, cell),
            false => Ok(()),
        })?;
    }
    cells::each(solution, shape, |cell, content| {
        let Some(number) = content.integer() else {
            into_prolog_result(content.is_variable())?;
            return variables.note(content, cell, content.is_constrained());
        };
        if let Some(digit) = shape.digit(number as usize) {
            into_prolog_result(givens.get(cell).is_none_or(|given| given == digit))?;
            givens.set(cell, Some(digit));
        } else {
            let first = cells::labelled(shape, number as u64).ok_or(PrologError::Failure)?;
            variables.equal.extend((first != cell).then_some((first, cell)));
        }
        Ok(())
    })
}
