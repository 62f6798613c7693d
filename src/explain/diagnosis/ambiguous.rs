//! A puzzle with several solutions: how many, where they differ, and what would settle it.

use super::Diagnosis;
use crate::explain::Position;
use crate::explain::possible::{Narrowed, max_searches};
use crate::grid::{Candidate, Cell, Digits, Grid, Marks, Puzzle};
use crate::search::{Solutions, Solver};
use crate::{Stop, Stopped};

pub(super) fn diagnose(puzzle: &Puzzle, stop: Stop) -> Result<Diagnosis, Stopped> {
    let solver = Solver::new(stop);
    let mut all = Solutions::new(puzzle);
    let solutions = std::iter::from_fn(|| all.next(solver).transpose());
    let mut found: Vec<Grid> =
        solutions.take(Diagnosis::MAX_COUNT as usize + 1).collect::<Result<_, _>>()?;
    let more = found.len() as u64 > Diagnosis::MAX_COUNT;
    let count = Diagnosis::MAX_COUNT.min(found.len() as u64);
    let settling = settling(puzzle, &found, more, solver)?;

    // The nearest neighbour of the first solution shows the ambiguity at its plainest.
    let first = found.swap_remove(0);
    let differing = |other: &Grid| -> Vec<Cell> {
        first.shape().cells().filter(|&cell| first.get(cell) != other.get(cell)).collect()
    };
    let second = found.into_iter().min_by_key(|other| differing(other).len());
    let second = second.expect("an ambiguous puzzle has a second solution");
    let differing = differing(&second);
    Ok(Diagnosis::Ambiguous { count, more, solutions: [first, second], differing, settling })
}

/// The first candidate that exactly one solution has. If there are `more` solutions than were
/// `found`, the search is asked about the candidates that those leave in doubt, up to its limit.
fn settling(
    puzzle: &Puzzle,
    found: &[Grid],
    more: bool,
    solver: Solver,
) -> Result<Option<Candidate>, Stopped> {
    let none = Marks::from_fn(puzzle.shape(), |_| Digits::NONE);
    let (mut once, mut twice) = (none.clone(), none);
    for Candidate { cell, digit } in found.iter().flat_map(Grid::filled) {
        twice[cell] |= once[cell] & digit;
        once[cell] |= digit;
    }
    let start = Position::struck(puzzle);
    let mut rare = start.all_candidates().filter(|&candidate| !twice.contains(candidate));
    if !more {
        return Ok(rare.find(|&candidate| once.contains(candidate)));
    }
    // One given seldom settles so many solutions. This is still every candidate of a 9×9 grid.
    for candidate in rare.take(max_searches(puzzle.shape()) / 16) {
        if solver.count(&Narrowed(puzzle, candidate), 2)? == 1 {
            return Ok(Some(candidate));
        }
    }
    Ok(None)
}
