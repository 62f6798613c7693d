//! The likely typos: single changes that leave exactly one solution.

use itertools::Itertools;

use super::findings::{ClueCorrection, Correction};
use crate::Stopped;
use crate::explain::allowance::finished;
use crate::explain::{Allowance, Halt};
use crate::grid::{Candidate, Digits};
use crate::search::Outcome;
use crate::variant::{Clue, Puzzle, Term};

/// The corrections of the `suspects` among the givens, and whether the work sufficed to try all.
/// Unless the puzzle `is_ambiguous`, it has no solution.
pub(super) fn of_givens(
    puzzle: &Puzzle,
    suspects: &[Candidate],
    is_ambiguous: bool,
    allowance: &Allowance,
) -> Result<(Vec<Correction>, bool), Stopped> {
    // Together they fill the search's lanes, but work that is cut short is then all lost.
    let together = if allowance.has_limit() { 1 } else { usize::MAX };
    let mut found = Vec::new();
    let work = suspects.chunks(together).try_for_each(|givens| {
        correct(puzzle, givens, is_ambiguous, allowance).map(|more| found.extend(more))
    });
    Ok((found, finished(work)?))
}

/// The corrections of these givens: for each the other digits, and then erasing it.
fn correct(
    puzzle: &Puzzle,
    givens: &[Candidate],
    is_ambiguous: bool,
    allowance: &Allowance,
) -> Result<Vec<Correction>, Halt> {
    let count_solutions = |corrections: &[Correction]| {
        let corrected = corrections.iter().map(|it| it.apply(puzzle)).collect_vec();
        allowance.search(puzzle, |solver, _| solver.count_all(&corrected, 2))
    };
    let erasures = givens.iter().map(|&given| Correction { given, digit: None }).collect_vec();
    let counts = if is_ambiguous { vec![2; givens.len()] } else { count_solutions(&erasures)? };
    let hopeful = erasures.into_iter().zip(counts).filter(|&(_, count)| count > 0).collect_vec();
    let mut changes = Vec::new();
    for &(Correction { given, .. }, _) in &hopeful {
        let peers = puzzle.variant().geometry().peers(given.cell).iter();
        let taken = Digits::from_iter(peers.filter_map(|&peer| puzzle.givens().get(peer)));
        let others = (puzzle.shape().digits() - taken - given.digit).iter();
        changes.extend(others.map(|digit| Correction { given, digit: Some(digit) }));
    }
    let counts = if changes.is_empty() { Vec::new() } else { count_solutions(&changes)? };
    let all = changes.into_iter().zip(counts).chain(hopeful);
    let proper = all.filter(|&(_, count)| count == 1).map(|(correction, _)| correction);
    Ok(proper.sorted_by_key(|it| it.given).collect())
}

/// The same for the clues at the places `suspects`.
pub(super) fn of_clues(
    puzzle: &Puzzle,
    suspects: &[usize],
    allowance: &Allowance,
) -> Result<(Vec<ClueCorrection>, bool), Stopped> {
    let mut found = Vec::new();
    let work = suspects.iter().try_for_each(|&it| correct_clue(puzzle, it, allowance, &mut found));
    Ok((found, finished(work)?))
}

/// Adds the corrections of one clue to `found`: other numbers, and then erasing it.
fn correct_clue(
    puzzle: &Puzzle,
    index: usize,
    allowance: &Allowance,
    found: &mut Vec<ClueCorrection>,
) -> Result<(), Halt> {
    let to = |clue| ClueCorrection { index, clue };
    let Some(erased) = to(None).apply(puzzle) else { return Ok(()) };
    let outcome = allowance.search(&erased, |solver, it| solver.solve(it))?;
    if outcome == Outcome::None {
        return Ok(());
    }
    for correction in
        renumbered(&puzzle.variant().clues()[index], puzzle.shape().side()).map(Some).map(to)
    {
        if let Some(changed) = correction.apply(puzzle)
            && is_proper(&changed, allowance)?
        {
            found.push(correction);
        }
    }
    found.extend(outcome.verdict().unique().map(|_| to(None)));
    Ok(())
}

/// `clue` with each sum or count that it could have, if it has one.
fn renumbered(clue: &Clue, side: usize) -> impl Iterator<Item = Clue> {
    let numbers = match clue {
        Clue::Cage(_, cells) | Clue::Sum(_, cells) | Clue::LittleKiller(_, cells) => {
            cells.len()..cells.len() * side + 1
        }
        Clue::Sandwich(..) | Clue::XSum(..) => 0..side * (side + 1) / 2 + 1,
        Clue::Skyscraper(..) => 1..side + 1,
        _ => 0..0,
    };
    numbers.filter_map(|number| {
        let mut term = clue.to_term();
        if let Term::Compound(_, arguments) = &mut term {
            arguments[0] = Term::Integer(number as i64);
        }
        Clue::from_term(&term).ok()
    })
}

fn is_proper(puzzle: &Puzzle, allowance: &Allowance) -> Result<bool, Halt> {
    Ok(allowance.search(puzzle, |solver, it| solver.count(it, 2))? == 1)
}
