//! Every solution, one at a time.

use super::large::{Effort, Regions};
use super::problem::to_puzzle;
use super::walk::{self, Progress, Walk};
use super::{Outcome, Problem, Solver};
use crate::Stopped;
use crate::grid::Grid;
use crate::variant::Puzzle;

/// Every solution once, lazily, in bounded memory, in the same order on every CPU.
///
/// After [`Stopped`] it can go on where it was.
///
/// ```
/// use zahlfarben::{Stop, grid::{Grid, Shape}, search::{Solutions, Solver}};
///
/// let solver = Solver::new(Stop::NEVER);
/// let mut solutions = Solutions::new(&Grid::empty(Shape::new(2, 2)?));
/// let mut count = 0;
/// while let Some(solution) = solutions.next(solver)? {
///     assert!(solution.is_solved());
///     count += 1;
/// }
/// assert_eq!(count, 288);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solutions {
    source: Source,
    ahead: Option<Grid>,
    effort_ahead: Effort,
}

enum Source {
    /// Most 9×9 puzzles are proper, and the search in any order shows that soonest.
    Untried(Puzzle),
    /// It has several solutions, and the first is found.
    Ambiguous(Puzzle),
    /// With the number of solutions that it has met.
    Walk(Box<dyn Walk>, u64),
    Regions(Regions),
    Dry,
}

/// Solutions of a classic 9×9 puzzle after which its walk takes many lanes.
const WIDEN_AFTER: u64 = 32;

impl Solutions {
    /// The solutions of `problem`.
    pub fn new(problem: &impl Problem) -> Self {
        let puzzle = to_puzzle(problem);
        let effort_ahead =
            if puzzle.shape().side() <= 9 { Effort::Unlimited } else { Effort::Limited };
        let source = match puzzle.variant().is_classic_9x9() {
            true => Source::Untried(puzzle),
            false => Source::Regions(Regions::new(puzzle)),
        };
        Self { source, ahead: None, effort_ahead }
    }

    /// The next solution.
    #[inline]
    pub fn next(&mut self, solver: Solver) -> Result<Option<Grid>, Stopped> {
        match self.ahead.take() {
            None => self.search(solver, Effort::Unlimited),
            ahead => Ok(ahead),
        }
    }

    /// Looks one solution ahead: `false` proves that there is no more. Up to 9×9 `true` proves
    /// that there is; above, it may also mean that a fixed budget of work did not settle it.
    pub fn may_have_more(&mut self, solver: Solver) -> Result<bool, Stopped> {
        if self.ahead.is_none() && !matches!(self.source, Source::Ambiguous(_)) {
            self.ahead = self.search(solver, self.effort_ahead)?;
        }
        Ok(self.ahead.is_some() || !matches!(self.source, Source::Dry))
    }

    fn search(&mut self, solver: Solver, effort: Effort) -> Result<Option<Grid>, Stopped> {
        let progress = match &mut self.source {
            Source::Untried(puzzle) => match solver.solve(puzzle)? {
                Outcome::None => Progress::Done,
                Outcome::Unique(only) => {
                    self.source = Source::Dry;
                    Progress::Found(only)
                }
                Outcome::Multiple(first) => {
                    self.source = Source::Ambiguous(puzzle.clone());
                    Progress::Found(first)
                }
            },
            Source::Ambiguous(puzzle) => {
                let mut walk = walk::start(solver.level(), puzzle);
                // It meets the first solution again.
                walk.advance(usize::MAX, solver.stop)?;
                self.source = Source::Walk(walk, 1);
                return self.search(solver, effort);
            }
            Source::Walk(walk, met) => {
                let progress = walk.advance(usize::MAX, solver.stop)?;
                *met += 1;
                if *met == WIDEN_AFTER {
                    *walk = walk::widen(solver.level(), &walk.rest());
                }
                progress
            }
            Source::Regions(regions) => regions.advance(solver, effort)?,
            Source::Dry => Progress::Done,
        };
        match progress {
            Progress::Found(solution) => return Ok(Some(solution)),
            Progress::Done => self.source = Source::Dry,
            Progress::Stalled => {}
        }
        Ok(None)
    }
}
