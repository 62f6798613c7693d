//! The fast solver: solve, count, enumerate, batch.

mod problem;

pub use problem::Problem;

use crate::grid::{Digits, Grid, Marks, Puzzle};
use crate::{Stop, Stopped};

/// How many solutions a puzzle has, with the first of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It has no solution.
    None,
    /// It has exactly this solution.
    Unique(Grid),
    /// It has several, and [`Solutions`] gives this one first.
    Multiple(Grid),
}

/// The search. It is cheap to make and works on the calling thread, for any shape.
#[derive(Clone, Copy)]
pub struct Solver<'a> {
    stop: Stop<'a>,
}

impl<'a> Solver<'a> {
    /// A solver that gives up when `stop` says so.
    pub fn new(stop: Stop<'a>) -> Self {
        Self { stop }
    }

    /// Finds the first solution, and whether it is the only one.
    pub fn solve(self, problem: &impl Problem) -> Result<Outcome, Stopped> {
        let mut solutions = Solutions::new(problem);
        Ok(match (solutions.next(self)?, solutions.next(self)?) {
            (Some(first), Some(_)) => Outcome::Multiple(first),
            (Some(only), None) => Outcome::Unique(only),
            (None, _) => Outcome::None,
        })
    }

    /// Finds the first solution, without proving it the only one.
    pub fn first(self, problem: &impl Problem) -> Result<Option<Grid>, Stopped> {
        Solutions::new(problem).next(self)
    }

    /// Counts solutions, up to `limit`.
    pub fn count(self, problem: &impl Problem, limit: u64) -> Result<u64, Stopped> {
        let (mut solutions, mut count) = (Solutions::new(problem), 0);
        while count < limit && solutions.next(self)?.is_some() {
            count += 1;
        }
        Ok(count)
    }

    /// [`solve`](Self::solve) for many puzzles at once, which is several times faster.
    pub fn solve_all(self, problems: &[impl Problem]) -> Result<Vec<Outcome>, Stopped> {
        problems.iter().map(|problem| self.solve(problem)).collect()
    }

    /// [`count`](Self::count) for many puzzles at once, which is several times faster.
    pub fn count_all(self, problems: &[impl Problem], limit: u64) -> Result<Vec<u64>, Stopped> {
        problems.iter().map(|problem| self.count(problem, limit)).collect()
    }

    /// Applies the search's rules until nothing changes; `None` on a contradiction.
    /// If every cell is left with one candidate, that is a solution.
    pub fn propagate(self, problem: &impl Problem) -> Option<Marks> {
        propagate(candidates(problem))
    }

    /// Cuts a puzzle into about `parts` puzzles that share out its solutions, each
    /// solution to exactly one, so that threads can count them apart.
    pub fn divide(self, problem: &impl Problem, parts: usize) -> Vec<Puzzle> {
        let mut open = std::collections::VecDeque::from([candidates(problem)]);
        let mut done = Vec::new();
        while open.len() + done.len() < parts
            && let Some(marks) = open.pop_front()
        {
            let Some(marks) = propagate(marks) else { continue };
            match split(&marks) {
                Some(halves) => open.extend(halves),
                None => done.push(marks),
            }
        }
        let puzzle = |marks| Puzzle::with_marks(problem.givens().clone(), marks);
        done.into_iter().chain(open).map(puzzle).collect()
    }
}

/// Every solution once, lazily, in bounded memory, in the same order on every CPU.
pub struct Solutions {
    stack: Vec<Marks>,
    ahead: Option<Grid>,
}

impl Solutions {
    /// The solutions of `problem`.
    pub fn new(problem: &impl Problem) -> Self {
        Self { stack: vec![candidates(problem)], ahead: None }
    }

    /// The next solution.
    pub fn next(&mut self, solver: Solver) -> Result<Option<Grid>, Stopped> {
        self.may_have_more(solver)?;
        Ok(self.ahead.take())
    }

    /// Looks one solution ahead: `false` proves that there is no more. Up to 9×9 `true` proves
    /// that there is; above, it may also mean that a fixed budget of work did not settle it.
    pub fn may_have_more(&mut self, solver: Solver) -> Result<bool, Stopped> {
        while self.ahead.is_none() {
            solver.stop.check()?;
            let Some(marks) = self.stack.pop() else { break };
            let Some(marks) = propagate(marks) else { continue };
            if let Some(halves) = split(&marks) {
                self.stack.extend(halves);
            } else {
                let grid = self.ahead.insert(Grid::empty(marks.shape()));
                marks.shape().cells().for_each(|cell| grid.set(cell, marks[cell].single()));
            }
        }
        Ok(self.ahead.is_some())
    }
}

fn candidates(problem: &impl Problem) -> Marks {
    let mut marks = Marks::of(problem.givens());
    problem.restrictions(&mut |cell, digits| marks[cell] &= digits);
    marks
}

fn split(marks: &Marks) -> Option<[Marks; 2]> {
    let open = marks.shape().cells().filter(|&cell| marks[cell].len() > 1);
    let cell = open.min_by_key(|&cell| marks[cell].len())?;
    let digit = marks[cell].first()?;
    let (mut with, mut without) = (marks.clone(), marks.clone());
    with[cell] &= digit;
    without[cell] -= digit;
    Some([without, with])
}

fn propagate(mut marks: Marks) -> Option<Marks> {
    let (shape, mut changed) = (marks.shape(), true);
    while std::mem::take(&mut changed) {
        for cells in shape.units().map(|unit| shape.geometry().cells_of(unit)) {
            let [mut placed, mut once, mut twice] = [Digits::NONE; 3];
            for &cell in cells {
                if let Some(digit) = marks[cell].single() {
                    (!placed.contains(digit)).then(|| placed |= digit)?;
                }
                twice |= once & marks[cell];
                once |= marks[cell];
            }
            if once != shape.digits() || cells.iter().any(|&cell| marks[cell].is_empty()) {
                return None;
            }
            for &cell in cells {
                let old = marks[cell];
                if old.single().is_none() {
                    marks[cell] = if (old - twice).is_empty() { old - placed } else { old - twice };
                    changed |= marks[cell] != old;
                }
            }
        }
    }
    Some(marks)
}
