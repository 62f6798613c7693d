//! A puzzle without a solution: which givens are to blame, why, and the likely typo.

use super::trim::trim;
use super::{Correction, Diagnosis, with_givens};
use crate::explain::method::explain_knowing;
use crate::explain::{Method, Options};
use crate::grid::{Candidate, Digit, Puzzle};
use crate::search::{Outcome, Solver};
use crate::{Stop, Stopped};

pub(super) fn diagnose(puzzle: &Puzzle, stop: Stop) -> Result<Diagnosis, Stopped> {
    let reduced = minimal_core(puzzle, stop)?;
    let core: Vec<Candidate> = reduced.givens().filled().collect();
    let argument = trim(explain_knowing(&reduced, &Outcome::None, Options::default(), stop)?);
    // A change outside the core would leave the core, and so the contradiction, as it is.
    let corrections = corrections(puzzle, &core, stop)?;
    Ok(Diagnosis::Unsolvable { core, argument, corrections })
}

/// `puzzle` without each given that the contradiction can do without.
fn minimal_core(puzzle: &Puzzle, stop: Stop) -> Result<Puzzle, Stopped> {
    // Givens that the rules do not use go first, which leaves a core that is easier to argue.
    let options = Options { method: Method::Rules, ..Options::default() };
    let by_rules = trim(explain_knowing(puzzle, &Outcome::None, options, stop)?);
    let mut givens: Vec<Candidate> = puzzle.givens().filled().collect();
    givens.sort_by_cached_key(|&given| {
        by_rules.steps.iter().any(|step| step.reason == crate::explain::Reason::Strike(given))
    });
    let mut core = puzzle.givens().clone();
    for Candidate { cell, digit } in givens {
        core.set(cell, None);
        if Solver::new(stop).count(&with_givens(puzzle, core.clone()), 1)? > 0 {
            core.set(cell, Some(digit));
        }
    }
    Ok(with_givens(puzzle, core))
}

/// The changes to one of `suspects` that leave exactly one solution.
pub(super) fn corrections(
    puzzle: &Puzzle,
    suspects: &[Candidate],
    stop: Stop,
) -> Result<Vec<Correction>, Stopped> {
    let solver = Solver::new(stop);
    let mut found = Vec::new();
    for &given in suspects {
        let erased = Correction { given, digit: None };
        let count = solver.count(&erased.apply(puzzle), 2)?;
        if count == 0 {
            continue;
        }
        let peers = puzzle.shape().geometry().peers(given.cell).iter();
        let taken = peers.filter_map(|&peer| puzzle.givens().get(peer)).chain([given.digit]);
        let free = puzzle.shape().digits() - taken.collect::<crate::grid::Digits>();
        let changes: Vec<_> =
            free.iter().map(|digit: Digit| Correction { given, digit: Some(digit) }).collect();
        let changed: Vec<Puzzle> = changes.iter().map(|change| change.apply(puzzle)).collect();
        let counts = solver.count_all(&changed, 2)?;
        found.extend(changes.into_iter().zip(counts).filter(|&(_, n)| n == 1).map(|(it, _)| it));
        found.extend((count == 1).then_some(erased));
    }
    Ok(found)
}
