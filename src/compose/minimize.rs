//! Removing the givens that a puzzle does not need.

use rand::prelude::*;

use super::Random;
use super::dig::{Draft, Orbit, Proof, dig_all};
use crate::grid::Grid;
use crate::search::{Outcome, Solver};
use crate::{Stop, Stopped};

/// What became of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Minimized {
    /// It needs every given.
    Already,
    /// These of its givens are enough, and each is needed.
    Reduced(Grid),
    /// It has no solution.
    NoSolution,
    /// It has several solutions.
    Multiple,
}

/// Removes givens until each one is needed for the solution to be the only one.
/// The same puzzle always gives the same result, which need not be the smallest possible.
pub fn minimize(puzzle: &Grid, stop: Stop) -> Result<Minimized, Stopped> {
    Ok(minimize_all(std::slice::from_ref(puzzle), stop)?.swap_remove(0))
}

/// [`minimize`] for many puzzles at once, which is several times faster.
pub fn minimize_all(puzzles: &[Grid], stop: Stop) -> Result<Vec<Minimized>, Stopped> {
    /// Enough to fill the lanes, and few enough to stay in the cache.
    const BATCH: usize = 256;
    let mut results = Vec::with_capacity(puzzles.len());
    for batch in puzzles.chunks(BATCH) {
        let (mut drafts, mut places) = (Vec::new(), Vec::new());
        for (puzzle, outcome) in batch.iter().zip(Solver::new(stop).solve_all(batch)?) {
            let result = match outcome {
                Outcome::None => Minimized::NoSolution,
                Outcome::Multiple(_) => Minimized::Multiple,
                Outcome::Unique(solution) => {
                    drafts.push(draft(puzzle, solution));
                    places.push(results.len());
                    Minimized::Already
                }
            };
            results.push(result);
        }
        dig_all(&mut drafts, Proof::Search, stop)?;
        for (draft, place) in drafts.iter().zip(places) {
            if *draft.givens() != puzzles[place] {
                results[place] = Minimized::Reduced(draft.givens().clone());
            }
        }
    }
    Ok(results)
}

/// Digs in a fixed scattered order: reading order would empty the top of the grid.
fn draft(puzzle: &Grid, solution: Grid) -> Draft {
    let mut plan: Vec<_> = puzzle.filled().map(|given| Orbit::of([given.cell])).collect();
    plan.shuffle(&mut Random::seed_from_u64(0));
    Draft::new(puzzle.clone(), solution, plan, 0)
}
