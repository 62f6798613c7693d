//! The public puzzle collections, where they are at hand.

use zahlfarben::search::Outcome;

use crate::common::{shared_cases, shared_grids};
use crate::{solver, solvers, solves};

#[test]
fn cases_that_trip_solvers() {
    for (puzzle, count) in shared_cases() {
        for solver in solvers() {
            assert_eq!(solver.count(&puzzle, 1000), Ok(count.unwrap_or(1000)), "{puzzle}");
            assert_eq!(
                solver.count_all(&[&puzzle, &puzzle], 1000),
                Ok(vec![count.unwrap_or(1000); 2])
            );
        }
    }
}

#[test]
fn benchmark_files() {
    for name in ["kaggle", "17_clue", "minimal", "top1465", "hardest_11plus", "multi"] {
        let puzzles: Vec<_> =
            shared_grids(&format!("bench/{name}.txt")).into_iter().step_by(10).collect();
        for solver in solvers() {
            for (puzzle, outcome) in puzzles.iter().zip(solver.solve_all(&puzzles).unwrap()) {
                assert_eq!(solver.solve(puzzle).as_ref(), Ok(&outcome));
                match (name, outcome) {
                    ("multi", Outcome::Multiple(solution)) => assert!(solves(&solution, puzzle)),
                    (_, Outcome::Unique(solution)) if name != "multi" => {
                        assert!(solves(&solution, puzzle))
                    }
                    (_, outcome) => panic!("{puzzle} gave {outcome:?}"),
                }
            }
        }
    }
}

#[test]
fn other_sizes() {
    for name in [
        "4x4",
        "6x6_explainer",
        "12x12",
        "16x16_top44",
        "16x16_gecode",
        "16x16_acs_45",
        "25x25_acs_45",
        "36x36_forum",
        "49x49_forum",
    ] {
        for puzzle in shared_grids(&format!("sizes/{name}.txt")).iter().take(12) {
            assert!(solves(&solver().first(puzzle).unwrap().unwrap(), puzzle), "{puzzle}");
        }
    }
}
