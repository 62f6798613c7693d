//! The questions that the search answers, and which engine gets each.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use fearless_simd::{Level, dispatch};

use super::batch::MAX_BATCH;
use super::problem::from_marks;
use super::tally::Tally;
use super::walk;
use super::{InstructionSet, Problem, Solutions, classic, large};
use crate::grid::{Grid, Marks, Puzzle, Shape};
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

impl Outcome {
    #[inline]
    fn new(count: u64, first: Option<Grid>) -> Self {
        match first {
            None => Self::None,
            Some(only) if count == 1 => Self::Unique(only),
            Some(first) => Self::Multiple(first),
        }
    }
}

/// The search. It is cheap to make and works on the calling thread, for any shape.
#[derive(Clone, Copy)]
pub struct Solver<'a> {
    pub(super) stop: Stop<'a>,
    instructions: InstructionSet,
}

impl<'a> Solver<'a> {
    /// A solver that gives up when `stop` says so.
    #[inline]
    pub fn new(stop: Stop<'a>) -> Self {
        Self { stop, instructions: InstructionSet::best() }
    }

    /// The same solver on other instructions than the best.
    pub fn on(self, instructions: InstructionSet) -> Self {
        Self { instructions, ..self }
    }

    /// Finds the first solution, and whether it is the only one.
    pub fn solve(self, problem: &impl Problem) -> Result<Outcome, Stopped> {
        if problem.givens().shape() == Shape::CLASSIC {
            let (count, mut solution) = self.any_two(problem)?;
            if count > 1 {
                self.put_in_order(
                    &[problem],
                    &[Cell::new(count)],
                    std::slice::from_mut(&mut solution),
                )?;
            }
            return Ok(Outcome::new(count, solution));
        }
        let mut solutions = Solutions::new(problem);
        let Some(first) = solutions.next(self)? else { return Ok(Outcome::None) };
        Ok(if solutions.next(self)?.is_some() {
            Outcome::Multiple(first)
        } else {
            Outcome::Unique(first)
        })
    }

    /// Finds the first solution. On a hard large grid that is far less work than [`solve`](Self::solve).
    pub fn first(self, problem: &impl Problem) -> Result<Option<Grid>, Stopped> {
        Solutions::new(problem).next(self)
    }

    /// Counts solutions, up to `limit`.
    pub fn count(self, problem: &impl Problem, limit: u64) -> Result<u64, Stopped> {
        let count = Cell::new(0);
        self.count_into(problem, limit, &count)?;
        Ok(count.get())
    }

    /// [`count`](Self::count), which tells `found` how many solutions are new before each look
    /// at the [`Stop`], and at the end.
    pub fn count_with(
        self,
        problem: &impl Problem,
        limit: u64,
        found: &mut dyn FnMut(u64),
    ) -> Result<u64, Stopped> {
        let (count, told, found) = (Cell::new(0), Cell::new(0), RefCell::new(found));
        let tell = || found.borrow_mut()(count.get() - told.replace(count.get()));
        let tell_and_ask = || {
            tell();
            self.stop.check().is_err()
        };
        Solver { stop: Stop::when(&tell_and_ask), ..self }.count_into(problem, limit, &count)?;
        tell();
        Ok(count.get())
    }

    /// [`solve`](Self::solve) for many puzzles at once, which is several times faster.
    pub fn solve_all(self, problems: &[impl Problem]) -> Result<Vec<Outcome>, Stopped> {
        let mut outcomes = Vec::with_capacity(problems.len());
        let mut solutions = Vec::new();
        for batch in batches(problems) {
            self.stop.check()?;
            let counts = vec![Cell::new(0); batch.len()];
            solutions.resize(batch.len(), None);
            let unsettled = self.search(&batch, &mut Tally::new(2, &counts, &mut solutions))?;
            self.put_in_order(&batch, &counts, &mut solutions)?;
            for (owner, (problem, solution)) in batch.iter().zip(solutions.drain(..)).enumerate() {
                outcomes.push(match unsettled.binary_search(&owner) {
                    Ok(_) => self.solve(problem)?,
                    Err(_) => Outcome::new(counts[owner].get(), solution),
                });
            }
        }
        Ok(outcomes)
    }

    /// [`count`](Self::count) for many puzzles at once, which is several times faster.
    pub fn count_all(self, problems: &[impl Problem], limit: u64) -> Result<Vec<u64>, Stopped> {
        let mut all = Vec::with_capacity(problems.len());
        for batch in batches(problems) {
            self.stop.check()?;
            let counts = vec![Cell::new(0); batch.len()];
            for owner in self.search(&batch, &mut Tally::new(limit, &counts, &mut []))? {
                counts[owner].set(self.count(&batch[owner], limit)?);
            }
            all.extend(counts.iter().map(Cell::get));
        }
        Ok(all)
    }

    /// Applies rules 1 to 4, and rule 5 for triads, until nothing changes; `None` on a
    /// contradiction. If every cell is left with one candidate, that is a solution.
    pub fn propagate(self, problem: &impl Problem) -> Option<Marks> {
        walk::start(self.level(), problem).exhaust_rules()
    }

    /// Cuts a puzzle into about `parts` puzzles that share out its solutions, each
    /// solution to exactly one, so that threads can count them apart.
    pub fn divide(self, problem: &impl Problem, parts: usize) -> Vec<Puzzle> {
        let mut open: VecDeque<Marks> = self.propagate(problem).into_iter().collect();
        let mut solved = Vec::new();
        while open.len() + solved.len() < parts
            && let Some(marks) = open.pop_front()
        {
            let unsolved = marks.shape().cells().filter(|&cell| marks[cell].len() > 1);
            let Some(cell) = unsolved.min_by_key(|&cell| marks[cell].len()) else {
                solved.push(marks);
                continue;
            };
            open.extend(marks[cell].iter().filter_map(|digit| {
                let mut colour = marks.clone();
                colour[cell] &= digit;
                self.propagate(&from_marks(colour))
            }));
        }
        solved.into_iter().chain(open).map(from_marks).collect()
    }

    pub(super) fn level(self) -> Level {
        self.instructions.0
    }

    /// Counts to 2 on a 9×9 problem, and gives any solution.
    pub(super) fn any_two(self, problem: &dyn Problem) -> Result<(u64, Option<Grid>), Stopped> {
        let (counts, mut solutions) = ([Cell::new(0)], [None]);
        self.search(&[problem], &mut Tally::new(2, &counts, &mut solutions))?;
        let [solution] = solutions;
        Ok((counts[0].get(), solution))
    }

    /// Replaces the solution of each ambiguous problem by its first, which a search in any order
    /// does not know.
    fn put_in_order(
        self,
        batch: &[&dyn Problem],
        counts: &[Cell<u64>],
        solutions: &mut [Option<Grid>],
    ) -> Result<(), Stopped> {
        let found = batch.iter().copied().zip(solutions).zip(counts);
        let mut ambiguous = found.filter(|(_, count)| count.get() > 1).map(|(found, _)| found);
        if batch[0].givens().shape() == Shape::CLASSIC {
            return dispatch!(self.level(), simd => classic::find_first(simd, &mut ambiguous, self.stop));
        }
        ambiguous.try_for_each(|(problem, place)| self.first(&problem).map(|first| *place = first))
    }

    fn count_into(
        self,
        problem: &impl Problem,
        limit: u64,
        count: &Cell<u64>,
    ) -> Result<(), Stopped> {
        let mut tally = Tally::new(limit, std::slice::from_ref(count), &mut []);
        if !self.search(&[problem], &mut tally)?.is_empty() {
            let mut solutions = Solutions::new(problem);
            while count.get() < limit && solutions.next(self)?.is_some() {
                count.set(count.get() + 1);
            }
        }
        Ok(())
    }

    /// Searches a batch in the lanes, in any order. Gives the places, in rising order, of the
    /// large problems that it left unsettled: they may need clause learning.
    fn search(self, batch: &[&dyn Problem], tally: &mut Tally) -> Result<Vec<usize>, Stopped> {
        let shape = batch[0].givens().shape();
        if shape == Shape::CLASSIC {
            dispatch!(self.level(), simd => classic::search(simd, batch, tally, self.stop))?;
            return Ok(Vec::new());
        }
        let patience = large::patience(shape);
        if batch.len() == 1 && patience < usize::MAX {
            return Ok(vec![0]);
        }
        walk::start(self.level(), batch[0]).share(&batch[1..], tally, patience, self.stop)
    }
}

/// Runs of one shape. Those of large grids are short, since one hard grid can use up a run's budget.
fn batches<P: Problem>(problems: &[P]) -> impl Iterator<Item = Vec<&dyn Problem>> {
    let shape = |problem: &P| problem.givens().shape();
    problems
        .chunk_by(move |a, b| shape(a) == shape(b))
        .flat_map(move |run| run.chunks(if shape(&run[0]).side() <= 9 { MAX_BATCH } else { 64 }))
        .map(|batch| batch.iter().map(|problem| problem as &dyn Problem).collect())
}
