//! The solver, and which lanes get a problem.

use fearless_simd::{Level, dispatch};

use super::large::Turn;
use super::tally::Tally;
use super::walk;
use super::{InstructionSet, Problem, classic};
use crate::grid::Marks;
use crate::{Stop, Stopped};

/// The search. It is cheap to make and works on the calling thread, for any size and variant.
#[derive(Clone, Copy)]
pub struct Solver<'a> {
    pub(super) stop: Stop<'a>,
    pub(super) instructions: InstructionSet,
    pub(super) threads: &'a dyn Fn() -> usize,
}

impl<'a> Solver<'a> {
    /// A solver that gives up when `stop` says so.
    #[inline]
    pub fn new(stop: Stop<'a>) -> Self {
        Self { stop, instructions: InstructionSet::best(), threads: &|| 1 }
    }

    /// The same solver on other instructions than the best.
    pub fn on(self, instructions: InstructionSet) -> Self {
        Self { instructions, ..self }
    }

    /// The same solver with the same answers, which asks `threads` how many it may use whenever
    /// a grid above 9×9 proves hard. Pass [`cores`](super::cores()) for all.
    pub fn with_threads(self, threads: &'a dyn Fn() -> usize) -> Self {
        Self { threads, ..self }
    }

    /// Applies rules 1 to 4, rule 5 for triads and the constraints until nothing changes; `None` on a
    /// contradiction. If every cell is left with one candidate, that is a solution.
    pub fn propagate(self, problem: &impl Problem) -> Option<Marks> {
        walk::start(self.level(), problem).exhaust_rules()
    }

    pub(super) fn level(self) -> Level {
        self.instructions.0
    }

    /// Settles a classic 9×9 problem, in the order of its solutions for so many `steps`. Gives
    /// whether those were enough.
    pub(super) fn search_classic(
        self,
        problem: &dyn Problem,
        steps: usize,
        tally: &mut Tally,
    ) -> Result<bool, Stopped> {
        dispatch!(self.level(), simd => classic::search_one(simd, problem, steps, tally, self.stop))
    }

    /// Searches a batch in the lanes, in any order. Gives the places, in rising order, of the
    /// large problems that it left unsettled: they may need clause learning.
    pub(super) fn search(
        self,
        batch: &[&dyn Problem],
        tally: &mut Tally,
    ) -> Result<Vec<usize>, Stopped> {
        let variant = batch[0].variant();
        if variant.is_classic_9x9() {
            match *batch {
                [problem] => drop(self.search_classic(problem, classic::FOLDED_STEPS, tally)?),
                _ => {
                    dispatch!(self.level(), simd => classic::search_all(simd, batch, tally, self.stop))?
                }
            }
            return Ok(Vec::new());
        }
        let patience = Turn::first(variant).steps;
        if batch.len() == 1 && patience < usize::MAX {
            return Ok(vec![0]);
        }
        walk::start(self.level(), batch[0]).share(batch, tally, patience, self.stop)
    }
}
