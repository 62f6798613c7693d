//! The engines that take over when the lanes stall. Each finds one solution beside a few known ones.

use std::sync::OnceLock;

use super::remainder::Remainder;
use super::{clauses, repair};
use crate::Stopped;
use crate::grid::Grid;
use crate::search::subsets::SubsetSearch;
use crate::search::walk::Progress;
use crate::search::{Parts, Solver};
use crate::variant::Puzzle;

/// A puzzle, and the solutions of it that are not wanted.
pub type Question<'a> = (&'a Puzzle, &'a [Grid]);

/// Tries local search, and then clause learning for at most so many `conflicts`.
pub fn find_another(
    solver: Solver,
    (puzzle, known): Question,
    conflicts: Option<i32>,
) -> Result<Progress, Stopped> {
    let marks = solver.propagate(puzzle);
    let Some(subsets) = marks.and_then(|marks| SubsetSearch::new(puzzle.variant(), &marks)) else {
        return Ok(Progress::Done);
    };
    let rest = Remainder::new(subsets.marks().clone(), puzzle.variant());
    // With the seed of the region that this one was cut from, it would find a known solution again.
    let seed = (rest.cover.candidates.len() as u64) << 8 | known.len() as u64;
    // Local search knows only of units.
    let has_only_units = puzzle.variant().constraints().is_empty();
    match if has_only_units { repair::solve(&rest, seed, solver.stop)? } else { None } {
        Some(solution) if !known.contains(&solution) => Ok(Progress::Found(solution)),
        _ => clauses::solve(&rest, subsets, known, conflicts, solver.stop),
    }
}

/// Answers `questions` in turn until one has a solution. With several threads it may answer some
/// later ones too, but each answer is the same.
pub fn find_in_any(
    solver: Solver,
    questions: &[Question],
) -> Result<Vec<Option<Progress>>, Stopped> {
    let threads = (solver.threads)();
    if threads == 1 {
        return Ok(vec![Some(find_another(solver, questions[0], None)?)]);
    }
    let answers = Vec::from_iter(questions.iter().map(|_| OnceLock::new()));
    let parts = Parts::of(Vec::from_iter(0..questions.len()), threads);
    let search = |solver: Solver, &index: &usize| {
        _ = answers[index].set(find_another(solver, questions[index], None)?);
        let mut open = answers.iter().map(OnceLock::get);
        if let Some(Some(_)) = open.find(|answer| !matches!(answer, Some(Progress::Done))) {
            parts.end();
        }
        Ok(())
    };
    parts.run(solver.stop, search, || ())?;
    Ok(answers.into_iter().map(OnceLock::into_inner).collect())
}
