//! A puzzle with several solutions: how many, where they differ, and what would settle it.

use super::corrections;
use super::findings::Diagnosis;
use crate::explain::allowance::finished;
use crate::explain::possible::Assuming;
use crate::explain::{Allowance, Halt, Position};
use crate::grid::{Candidate, Cell, Digits, Grid, Marks};
use crate::search::{Solutions, Solver};
use crate::variant::Puzzle;
use crate::{Stop, Stopped};

/// `found` has the first two solutions, and `rest` the others.
pub(super) fn diagnose(
    puzzle: &Puzzle,
    mut found: Vec<Grid>,
    rest: Solutions,
    stop: Stop,
) -> Result<Diagnosis, Stopped> {
    let allowance = Allowance::share(puzzle.variant(), 4, stop);
    let has_ended = finished(allowance.search(puzzle, |solver, _| list(&mut found, rest, solver)))?;
    let more = !has_ended || found.len() as u64 > Diagnosis::MAX_COUNT;
    let count = found.len() as u64 - u64::from(more);
    let settling = settling(puzzle, &found, more, stop)?;

    let (givens, allowance) =
        (Vec::from_iter(puzzle.givens().filled()), Allowance::share(puzzle.variant(), 8, stop));
    let (corrections, all_corrections) = corrections::of_givens(puzzle, &givens, true, &allowance)?;

    // The nearest neighbour of the first solution shows the ambiguity at its plainest.
    let first = found.swap_remove(0);
    let differing = |other: &Grid| -> Vec<Cell> {
        first.shape().cells().filter(|&cell| first.get(cell) != other.get(cell)).collect()
    };
    let second = found.into_iter().min_by_key(|other| differing(other).len());
    let second = second.expect("an ambiguous puzzle has a second solution");
    let differing = differing(&second);
    Ok(Diagnosis::Ambiguous {
        count,
        more,
        solutions: [first, second],
        differing,
        settling,
        corrections,
        all_corrections,
    })
}

/// Adds solutions until there is no more, or one more than are counted.
fn list(found: &mut Vec<Grid>, mut rest: Solutions, solver: Solver) -> Result<(), Stopped> {
    while found.len() as u64 <= Diagnosis::MAX_COUNT
        && let Some(solution) = rest.next(solver)?
    {
        found.push(solution);
    }
    Ok(())
}

/// The first candidate that exactly one solution has. If there are `more` solutions than were
/// `found`, the search is asked about the candidates that those leave in doubt.
fn settling(
    puzzle: &Puzzle,
    found: &[Grid],
    more: bool,
    stop: Stop,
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
    // One given seldom settles so many solutions, so a large grid gets little work for it.
    let allowance = Allowance::share(puzzle.variant(), 16, stop);
    for candidate in rare {
        match allowance.search(&Assuming(puzzle, candidate), |solver, it| solver.count(it, 2)) {
            Ok(1) => return Ok(Some(candidate)),
            Ok(_) => {}
            Err(Halt::TooLong(_)) => break,
            Err(Halt::Stopped) => return Err(Stopped),
        }
    }
    Ok(None)
}
