//! Enumeration at other sizes than 9×9: lanes while they make progress, else clause learning.
//!
//! A region is the puzzle under some assumptions. The regions on the agenda are disjoint and
//! hold every solution that has not been given out. Clause learning finds a solution of a
//! region beside the few that are known; the region is then split where two of them differ,
//! so that no list of solutions grows.

use super::problem::from_marks;
use super::walk::{self, Progress, Walk};
use super::{Solver, clauses};
use crate::Stopped;
use crate::grid::{Grid, Marks, Puzzle, Shape};

/// The most solutions that a region notes while the lanes search it.
const MEMORY: usize = 8;

/// The conflicts that a look ahead may spend.
const LOOK_AHEAD: u32 = 5_000;

/// How hard to look.
#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    Unlimited,
    /// One try at clause learning, of [`LOOK_AHEAD`] conflicts.
    Limited,
}

/// The agenda; the last region is next.
pub struct Regions(Vec<Region>);

struct Region {
    puzzle: Puzzle,
    /// Solutions of it that were given out.
    known: Vec<Grid>,
    phase: Phase,
}

enum Phase {
    Fresh,
    /// `forgetful` once it has given out more than `known` holds.
    Lanes {
        walk: Box<dyn Walk>,
        forgetful: bool,
    },
    Clauses,
}

/// Steps without a solution after which clause learning is the better bet. Up to 9×9 it never is.
pub fn patience(shape: Shape) -> usize {
    match shape.side() {
        ..=9 => usize::MAX,
        10..=16 => 4_000,
        17..=25 => 600,
        _ => 100,
    }
}

impl Regions {
    pub fn new(puzzle: Puzzle) -> Self {
        Self(vec![Region { puzzle, known: Vec::new(), phase: Phase::Fresh }])
    }

    /// Searches on to the next solution. Effort and stops never change which one that is.
    pub fn advance(&mut self, solver: Solver, effort: Effort) -> Result<Progress, Stopped> {
        let mut tried_clauses = false;
        while let Some(Region { puzzle, known, phase }) = self.0.last_mut() {
            solver.stop.check()?;
            match phase {
                Phase::Fresh => {
                    *phase = Phase::Lanes {
                        walk: walk::start(solver.level(), puzzle),
                        forgetful: false,
                    };
                }
                Phase::Lanes { walk, forgetful } => {
                    match walk.advance(patience(puzzle.shape()), solver.stop)? {
                        Progress::Found(solution) if known.contains(&solution) => {}
                        Progress::Found(solution) => {
                            *forgetful |= known.len() >= MEMORY;
                            known.extend((!*forgetful).then(|| solution.clone()));
                            return Ok(Progress::Found(solution));
                        }
                        Progress::Done => drop(self.0.pop()),
                        Progress::Stalled if *forgetful => {
                            let rest = walk.rest();
                            self.replace_last(rest.into_iter().rev());
                        }
                        Progress::Stalled => *phase = Phase::Clauses,
                    }
                }
                Phase::Clauses if effort == Effort::Limited && tried_clauses => {
                    return Ok(Progress::Stalled);
                }
                Phase::Clauses => {
                    tried_clauses = true;
                    let conflicts = (effort == Effort::Limited).then_some(LOOK_AHEAD);
                    let progress = match solver.propagate(puzzle) {
                        Some(marks) => clauses::solve(&marks, known, conflicts, solver.stop)?,
                        None => Progress::Done,
                    };
                    match &progress {
                        Progress::Found(solution) => self.note(solution),
                        Progress::Done => {
                            self.0.pop();
                            continue;
                        }
                        Progress::Stalled => {}
                    }
                    return Ok(progress);
                }
            }
        }
        Ok(Progress::Done)
    }

    /// Notes a new solution of the last region, and splits that between it and an older one.
    fn note(&mut self, solution: &Grid) {
        let Region { puzzle, known, .. } = self.0.last_mut().expect("the region that was searched");
        known.push(solution.clone());
        if let Some(fork) = solution.filled().find(|new| known[0].get(new.cell) != Some(new.digit))
        {
            let (mut with, mut without) = (puzzle.candidates(), puzzle.candidates());
            with[fork.cell] &= fork.digit;
            without.remove(fork);
            self.replace_last([without, with]);
        }
    }

    /// Replaces the last region by `parts`, each with the known solutions that lie in it.
    fn replace_last(&mut self, parts: impl IntoIterator<Item = Marks>) {
        let known = self.0.pop().map(|region| region.known).unwrap_or_default();
        self.0.extend(parts.into_iter().map(|marks| {
            let inside = |solution: &&Grid| solution.filled().all(|placed| marks.contains(placed));
            let known = known.iter().filter(inside).cloned().collect();
            Region { puzzle: from_marks(marks), known, phase: Phase::Fresh }
        }));
    }
}
