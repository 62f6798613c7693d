//! Solutions come in one order, whatever the CPU, and however the search is paused.

use std::cell::Cell;

use itertools::Itertools;
use zahlfarben::Stop;
use zahlfarben::grid::{Grid, Shape};
use zahlfarben::search::{Outcome, Solutions, Solver};

use crate::common::{COURSE, keep_givens, random_solution, rng};
use crate::{enumerate, solver, solvers};

fn sparse_puzzles() -> [Grid; 4] {
    [6, 9, 16, 25].map(|side| {
        let (shape, rng) = (Shape::of_side(side).unwrap(), &mut rng(5));
        keep_givens(&random_solution(shape, rng), shape.area() / 5, rng)
    })
}

#[test]
fn the_order_is_the_same_on_every_instruction_set() {
    for puzzle in sparse_puzzles() {
        let expected = enumerate(solver(), &puzzle, 50);
        assert_eq!(expected.len(), 50);
        assert!(solvers().all(|solver| enumerate(solver, &puzzle, 50) == expected));
    }
}

#[test]
fn looking_ahead_and_stopping_do_not_change_it() {
    let asked = Cell::new(0_u32);
    let now_and_then = || asked.replace(asked.get() + 1).is_power_of_two();
    let impatient = Solver::new(Stop::when(&now_and_then));
    for puzzle in sparse_puzzles() {
        asked.set(0);
        let (mut solutions, mut found) = (Solutions::new(&puzzle), Vec::new());
        while found.len() < 50 {
            assert_ne!(solutions.may_have_more(impatient), Ok(false));
            found.extend(solutions.next(impatient).ok().flatten());
        }
        assert_eq!(found, enumerate(solver(), &puzzle, 50));
    }
}

#[test]
fn every_question_gives_the_same_first_solution() {
    let rng = &mut rng(6);
    let puzzles: Vec<Grid> = (0..120)
        .map(|index| keep_givens(&random_solution(Shape::CLASSIC, rng), index / 5, rng))
        .collect();
    for (puzzle, outcome) in puzzles.iter().zip(solver().solve_all(&puzzles).unwrap()) {
        let listed = enumerate(solver(), puzzle, 100);
        assert!(listed.iter().all_unique() && listed.len() > 1);
        assert_eq!(outcome, Outcome::Multiple(listed[0].clone()));
        assert_eq!(solver().solve(puzzle), Ok(outcome));
        assert_eq!(solver().first(puzzle).unwrap().as_ref(), listed.first());
    }
}

#[test]
fn the_last_solution_is_known_to_be_the_last() {
    for (puzzle, count) in [(COURSE, 1), ("1234............", 12)] {
        let mut solutions = Solutions::new(&puzzle.parse::<Grid>().unwrap());
        for left in (0..count).rev() {
            assert!(solutions.next(solver()).unwrap().is_some());
            assert_eq!(solutions.may_have_more(solver()), Ok(left > 0));
        }
    }
}
