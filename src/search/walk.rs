//! The driver as an object that can be put aside and resumed.
//!
//! A walk defines the order of solutions. Its splits depend only on the node, and its number
//! of lanes only on the shape, so the order is the same on every CPU.

use std::collections::VecDeque;

use fearless_simd::{Level, dispatch, prelude::*, u16x16, u16x32, u32x16, u64x8};

use super::boxed::Boxed;
use super::classic::{Folded, Wide};
use super::clued::{Clued, Plan};
use super::driver::Driver;
use super::propagator::Propagator;
use super::stack::Stack;
use super::tally::Tally;
use super::vectorized::vectorized;
use super::{Problem, batch};
use crate::grid::{Cell, Grid, Marks};
use crate::{Stop, Stopped};

/// What a search for the next solution came to.
#[derive(Clone)]
pub enum Progress {
    /// Here it is.
    Found(Grid),
    /// There is none.
    Done,
    /// The budget ran out first.
    Stalled,
}

/// A depth-first walk through the colours of one problem.
pub trait Walk: Send {
    /// Walks on to the next solution, for at most `patience` steps from the last.
    fn advance(&mut self, patience: usize, stop: Stop) -> Result<Progress, Stopped>;

    /// Ends the walk, and gives the nodes that it has not searched.
    fn rest(&mut self) -> Vec<Marks>;

    /// Instead of walking, applies only the rules; `None` on a contradiction.
    fn exhaust_rules(&mut self) -> Option<Marks>;

    /// Instead of walking alone, as the first of `problems`, shares the lanes with the others.
    /// Gives the owners that are not settled after `budget` steps.
    fn share(
        &mut self,
        problems: &[&dyn Problem],
        tally: &mut Tally,
        budget: usize,
        stop: Stop,
    ) -> Result<Vec<usize>, Stopped>;
}

/// A walk that stands at the root of `problem`.
pub fn start(level: Level, problem: &dyn Problem) -> Box<dyn Walk> {
    dispatch!(level, simd => start_with(simd, problem))
}

/// A walk through what a classic 9×9 walk has left. It lists many solutions several times as fast.
pub fn widen(level: Level, rest: &[Marks]) -> Box<dyn Walk> {
    dispatch!(level, simd => {
        let mut lanes = Lanes::new(simd, Wide::<u16x16<_>>::new(simd).for_listing());
        for marks in rest.iter().rev() {
            lanes.driver.push(&mut lanes.splits, 0, |cell| marks[Cell::new(cell)].bits());
        }
        lanes as Box<dyn Walk>
    })
}

fn start_with<S: Simd>(simd: S, problem: &dyn Problem) -> Box<dyn Walk> {
    let variant = problem.variant();
    if variant.is_classic_9x9() {
        return Lanes::start(simd, Folded, problem);
    }
    let Some(boxes) = variant.boxes() else {
        let plan = Plan::of(variant);
        return match plan.bytes {
            2 => Lanes::start(simd, Clued::<u16x16<S>>::new(simd, plan), problem),
            _ => Lanes::start(simd, Clued::<u64x8<S>>::new(simd, plan), problem),
        };
    };
    match variant.shape().side() {
        ..=16 => Lanes::start(simd, Boxed::<u16x32<S>>::new(boxes), problem),
        17..=32 => Lanes::start(simd, Boxed::<u32x16<S>>::new(boxes), problem),
        _ => Lanes::start(simd, Boxed::<u64x8<S>>::new(boxes), problem),
    }
}

struct Lanes<S: Simd, P: Propagator<S>> {
    simd: S,
    driver: Driver<S, P>,
    splits: Stack<P::Word>,
    /// Solutions of the last step that are not handed out yet.
    found: VecDeque<Grid>,
    steps: usize,
    /// The steps that it had taken at the last solution.
    solved_at: usize,
}

impl<S: Simd, P: Propagator<S, Rows: Send> + Send + 'static> Lanes<S, P> {
    fn new(simd: S, propagator: P) -> Box<Self> {
        Box::new(Self {
            simd,
            driver: Driver::new(simd, propagator),
            splits: Stack::default(),
            found: VecDeque::new(),
            steps: 0,
            solved_at: 0,
        })
    }

    fn start(simd: S, propagator: P, problem: &dyn Problem) -> Box<dyn Walk> {
        let mut lanes = Self::new(simd, propagator);
        lanes.driver.start(problem);
        lanes
    }
}

impl<S: Simd, P: Propagator<S, Rows: Send> + Send> Walk for Lanes<S, P> {
    fn advance(&mut self, patience: usize, stop: Stop) -> Result<Progress, Stopped> {
        vectorized!(
            self.simd,
            loop {
                if let Some(solution) = self.found.pop_front() {
                    self.solved_at = self.steps;
                    return Ok(Progress::Found(solution));
                }
                self.driver.refill(&mut self.splits, None);
                if self.driver.is_idle() {
                    return Ok(Progress::Done);
                }
                if self.steps - self.solved_at >= patience {
                    return Ok(Progress::Stalled);
                }
                let solved = self.driver.step(&mut self.splits);
                self.driver.solutions(solved, |_, solution| self.found.push_back(solution));
                self.steps += 1;
                if self.driver.is_time_to_check(self.steps) {
                    stop.check()?;
                }
            }
        )
    }

    fn rest(&mut self) -> Vec<Marks> {
        let mut rest = Vec::new();
        self.driver.drain(&mut self.splits, |driver, node| rest.push(driver.marks(node)));
        rest
    }

    fn exhaust_rules(&mut self) -> Option<Marks> {
        vectorized!(self.simd, self.driver.exhaust_rules())
    }

    fn share(
        &mut self,
        problems: &[&dyn Problem],
        tally: &mut Tally,
        budget: usize,
        stop: Stop,
    ) -> Result<Vec<usize>, Stopped> {
        let mut waiting = (1..).zip(&problems[1..]);
        let feed = |driver: &Driver<S, P>, roots: &mut Stack<P::Word>| {
            waiting
                .next()
                .map(|(owner, &problem)| driver.push_root(roots, owner, problem))
                .is_some()
        };
        let mut stacks = Default::default();
        vectorized!(
            self.simd,
            batch::run(&mut self.driver, problems, &mut stacks, feed, tally, budget, stop)
        )?;
        let mut unsettled: Vec<usize> = waiting.map(|(owner, _)| owner).collect();
        for stack in &mut stacks {
            self.driver.drain(stack, |driver, node| unsettled.push(driver.owner(node)));
        }
        unsettled.sort();
        unsettled.dedup();
        unsettled.retain(|&owner| tally.wants(owner));
        Ok(unsettled)
    }
}
