//! Every path through the search, on every instruction set, against the naive solver.

use std::collections::HashSet;

use rand::prelude::*;
use zahlfarben::grid::{BoxSize, Digits, Grid, Marks, Shape};
use zahlfarben::search::Outcome;
use zahlfarben::variant::Puzzle;

use crate::common::{COURSE, boxed, keep_givens, naive, random_puzzle_in, random_solution_in, rng};
use crate::{enumerate, solver, solvers};

const LIMIT: usize = 40;

/// Puzzles with no, one and many solutions; every third has pencil marks.
fn puzzles(size: &str, count: usize) -> Vec<Puzzle> {
    let size: BoxSize = size.parse().unwrap();
    let shape = size.shape();
    let rng = &mut rng(shape.area() as u64);
    let puzzle = |index: usize| {
        let givens = match shape.side() {
            ..=9 => random_puzzle_in(size, rng),
            _ => part_of_a_solution(size, shape.area() * 5 / 9, rng),
        };
        if !index.is_multiple_of(3) {
            return givens;
        }
        let erased = |rng: &mut dyn Rng| (0..5).fold(u64::MAX, |bits, _| bits & rng.next_u64());
        givens.with_marks(Marks::from_fn(shape, |_| Digits::from_bits(!erased(rng))))
    };
    (0..count).map(puzzle).collect()
}

fn part_of_a_solution(size: BoxSize, givens: usize, rng: &mut impl Rng) -> Puzzle {
    boxed(keep_givens(&random_solution_in(size, rng), givens, rng), size)
}

pub fn assert_agreement(puzzles: &[Puzzle]) {
    let expected: Vec<Vec<Grid>> =
        puzzles.iter().map(|puzzle| naive::solutions(puzzle, LIMIT)).collect();
    let counts: Vec<u64> = expected.iter().map(|solutions| solutions.len() as u64).collect();
    for solver in solvers() {
        assert_eq!(solver.count_all(puzzles, LIMIT as u64).unwrap(), counts);
        let outcomes = solver.solve_all(puzzles).unwrap();
        for ((puzzle, expected), outcome) in puzzles.iter().zip(&expected).zip(outcomes) {
            let found = enumerate(solver, puzzle, LIMIT);
            let distinct: HashSet<&Grid> = found.iter().collect();
            assert_eq!(
                (found.len(), distinct.len()),
                (expected.len(), expected.len()),
                "{puzzle:?}"
            );
            assert!(found.len() == LIMIT || distinct == expected.iter().collect(), "{puzzle:?}");
            assert!(found.iter().all(|grid| puzzle.is_solved_by(grid)));
            assert_eq!(solver.count(puzzle, LIMIT as u64), Ok(expected.len() as u64));
            assert_eq!(solver.first(puzzle).unwrap().as_ref(), found.first());
            let expected = match &found[..] {
                [] => Outcome::None,
                [only] => Outcome::Unique(only.clone()),
                [first, ..] => Outcome::Multiple(first.clone()),
            };
            assert_eq!(outcome, expected);
            assert_eq!(solver.solve(puzzle), Ok(expected));
        }
    }
}

#[test]
fn classic_puzzles() {
    let puzzles = puzzles("3x3", 600);
    let kinds: HashSet<u64> = solver().count_all(&puzzles, 2).unwrap().into_iter().collect();
    assert_eq!(kinds.len(), 3, "the sample holds puzzles with no, one and many solutions");
    assert_agreement(&puzzles);
}

#[test]
fn other_shapes_mixed_in_one_batch() {
    let shapes = [
        ("2x2", 100),
        ("2x3", 100),
        ("3x2", 50),
        ("2x4", 50),
        ("3x3", 5),
        ("2x5", 20),
        ("4x3", 10),
        ("4x4", 4),
    ];
    let mixed = shapes.iter().flat_map(|(shape, count)| puzzles(shape, *count));
    assert_agreement(&mixed.collect::<Vec<_>>());
}

#[test]
fn wide_digit_words() {
    for size in ["2x9", "5x5", "11x3", "2x32", "8x8"].map(|size| size.parse::<BoxSize>().unwrap()) {
        let rng = &mut rng(3);
        assert_agreement(&[part_of_a_solution(size, size.shape().area() * 9 / 10, rng)]);
    }
}

#[test]
fn a_batch_may_be_longer_than_a_lane_can_number() {
    let sample = puzzles("3x3", 7);
    let counts = solver().count_all(&sample, 2).unwrap();
    let long: Vec<&Puzzle> = sample.iter().cycle().take(70_000).collect();
    assert!(solver().count_all(&long, 2).unwrap().iter().eq(counts.iter().cycle().take(70_000)));
}

#[test]
fn the_empty_grids_have_their_known_counts() {
    let count = |side| solver().count(&Grid::empty(Shape::of_side(side).unwrap()), u64::MAX);
    assert_eq!(count(4), Ok(288));
    assert_eq!(count(6), Ok(28_200_960));
}

#[test]
fn a_limit_of_zero_counts_nothing() {
    assert_eq!(solver().count(&COURSE.parse::<Grid>().unwrap(), 0), Ok(0));
    assert_eq!(solver().count(&Grid::empty(Shape::of_side(16).unwrap()), 0), Ok(0));
}

#[test]
fn propagation_keeps_every_solution_and_a_count_tells_each() {
    for puzzle in [puzzles("3x3", 60), puzzles("3x2", 60)].concat() {
        let marks = solver().propagate(&puzzle);
        for solution in naive::solutions(&puzzle, LIMIT) {
            assert!(solution.filled().all(|placed| marks.as_ref().unwrap().contains(placed)));
        }
        let (count, mut told) = (solver().count(&puzzle, u64::MAX).unwrap(), 0);
        assert_eq!(solver().count_with(&puzzle, u64::MAX, &mut |new| told += new), Ok(count));
        assert_eq!(told, count);
    }
}

#[test]
fn large_grids_with_few_givens_have_many_solutions() {
    for (size, percent) in [("5x5", 0), ("6x6", 25), ("2x20", 10), ("8x8", 0)] {
        let (size, rng): (BoxSize, _) = (size.parse().unwrap(), &mut rng(4));
        let puzzle = part_of_a_solution(size, size.shape().area() * percent / 100, rng);
        let found: HashSet<Grid> = enumerate(solver(), &puzzle, 3).into_iter().collect();
        assert_eq!(found.len(), 3);
        assert!(found.iter().all(|solution| puzzle.is_solved_by(solution)));
    }
}
