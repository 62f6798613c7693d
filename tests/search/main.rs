//! The grid types and the search.

mod agreement;
mod clues;
#[path = "../common/mod.rs"]
mod common;
mod cores;
mod grids;
mod order;
mod public;
mod stopping;
mod subsets;
mod variants;

use zahlfarben::Stop;
use zahlfarben::grid::Grid;
use zahlfarben::search::{InstructionSet, Problem, Solutions, Solver};

fn solver() -> Solver<'static> {
    Solver::new(Stop::NEVER)
}

/// A solver for each instruction set that this CPU can run.
fn solvers() -> impl Iterator<Item = Solver<'static>> {
    InstructionSet::available().into_iter().map(|instructions| solver().on(instructions))
}

/// The first `limit` solutions, in order.
fn enumerate(solver: Solver, problem: &impl Problem, limit: usize) -> Vec<Grid> {
    let mut solutions = Solutions::new(problem);
    std::iter::from_fn(|| solutions.next(solver).unwrap()).take(limit).collect()
}

fn solves(solution: &Grid, puzzle: &Grid) -> bool {
    solution.is_solved()
        && puzzle.filled().all(|given| solution.get(given.cell) == Some(given.digit))
}
