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
    pub fn next(&mut self, solver: Solver) -> Result<Option<Grid>, Stopped> {
        self.look_ahead(solver, Effort::Unlimited)?;
        Ok(self.ahead.take())
    }

    /// Looks one solution ahead: `false` proves that there is no more. Up to 9×9 `true` proves
    /// that there is; above, it may also mean that a fixed budget of work did not settle it.
    pub fn may_have_more(&mut self, solver: Solver) -> Result<bool, Stopped> {
        if !matches!(self.source, Source::Ambiguous(_)) {
            self.look_ahead(solver, self.effort_ahead)?;
        }
        Ok(self.ahead.is_some() || !matches!(self.source, Source::Dry))
    }

    fn look_ahead(&mut self, solver: Solver, effort: Effort) -> Result<(), Stopped> {
        while self.ahead.is_none() {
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
                    self.source = Source::Walk(walk::start(solver.level(), puzzle), 0);
                    continue;
                }
                Source::Walk(walk, met) => {
                    let progress = walk.advance(usize::MAX, solver.stop)?;
                    *met += 1;
                    match *met {
                        // That one was handed out before the walk began.
                        1 => continue,
                        WIDEN_AFTER => *walk = walk::widen(solver.level(), &walk.rest()),
                        _ => {}
                    }
                    progress
                }
                Source::Regions(regions) => regions.advance(solver, effort)?,
                Source::Dry => break,
            };
            match progress {
                Progress::Found(solution) => self.ahead = Some(solution),
                Progress::Done => self.source = Source::Dry,
                Progress::Stalled => break,
            }
        }
        Ok(())
    }
}
