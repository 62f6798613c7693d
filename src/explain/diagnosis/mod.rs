//! Why a puzzle is broken, and how to mend it.

mod ambiguous;

mod corrections;
mod findings;
mod unsolvable;

pub use findings::{ClueCorrection, Correction, Diagnosis};

use super::Allowance;
use crate::grid::Candidate;
use crate::search::{Solutions, Solver};
use crate::variant::Puzzle;
use crate::{Stop, Stopped};

/// Why `puzzle` has no solution, or several.
pub fn why(puzzle: &Puzzle, stop: Stop) -> Result<Diagnosis, Stopped> {
    let clashes = puzzle.variant().geometry().clashes(puzzle.givens());
    if !clashes.is_empty() {
        // A change elsewhere would leave some clash as it is.
        let in_all = |it: &Candidate| clashes.iter().all(|clash| clash.cells.contains(&it.cell));
        let suspects: Vec<Candidate> = puzzle.givens().filled().filter(in_all).collect();
        let allowance = Allowance::share(puzzle.variant(), 2, stop);
        let (corrections, all_corrections) =
            corrections::of_givens(puzzle, &suspects, false, &allowance)?;
        return Ok(Diagnosis::Clash { clashes, corrections, all_corrections });
    }
    let (solver, mut solutions) = (Solver::new(stop), Solutions::new(puzzle));
    let Some(first) = solutions.next(solver)? else { return unsolvable::diagnose(puzzle, stop) };
    match solutions.next(solver)? {
        Some(second) => ambiguous::diagnose(puzzle, vec![first, second], solutions, stop),
        None => Ok(Diagnosis::Proper(first)),
    }
}
