//! A puzzle without a solution: which givens are to blame, why, and the likely typo.

use super::trim::trim;
use super::{Correction, Diagnosis, with_givens};
use crate::explain::method::explain_knowing;
use crate::explain::{Method, Options, Position, Reason};
use crate::grid::{Candidate, Grid, Puzzle};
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
        by_rules.steps.iter().any(|step| step.reason == Reason::Strike(given))
    });
    let mut core = puzzle.givens().clone();
    drop_needless(&givens, &mut core, puzzle, Solver::new(stop))?;
    Ok(with_givens(puzzle, core))
}

/// Erases from `core` those of `givens` that it stays unsolvable without. It tries them all at
/// once and then by halves, since a large grid has thousands and needs a few.
fn drop_needless(
    givens: &[Candidate],
    core: &mut Grid,
    puzzle: &Puzzle,
    solver: Solver,
) -> Result<(), Stopped> {
    let mut fewer = core.clone();
    givens.iter().for_each(|given| fewer.set(given.cell, None));
    if solver.count(&with_givens(puzzle, fewer.clone()), 1)? == 0 {
        *core = fewer;
    } else if givens.len() > 1 {
        for half in givens.chunks(givens.len().div_ceil(2)) {
            drop_needless(half, core, puzzle, solver)?;
        }
    }
    Ok(())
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
        let to = |digit| Correction { given, digit };
        let erased = to(None).apply(puzzle);
        match solver.solve(&erased)? {
            Outcome::None => {}
            Outcome::Unique(solution) => found.extend([solution.get(given.cell), None].map(to)),
            Outcome::Multiple(_) => {
                for digit in (Position::struck(&erased).candidates(given.cell) - given.digit).iter()
                {
                    if solver.count(&to(Some(digit)).apply(puzzle), 2)? == 1 {
                        found.push(to(Some(digit)));
                    }
                }
            }
        }
    }
    Ok(found)
}
