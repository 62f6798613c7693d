//! Runs the driver until every problem of a batch is settled, in whatever order is fastest.

use fearless_simd::prelude::*;

use super::driver::Driver;
use super::problem::to_puzzle;
use super::propagator::Propagator;
use super::stack::Stack;
use super::tally::Tally;
use super::walk::Progress;
use super::{Problem, subsets};
use crate::{Stop, Stopped};

/// The most problems in a batch: a node names its owner in 16 bits.
pub const MAX_BATCH: usize = 1 << 12;

/// Waiting lanes above which no new problem is begun.
const BACKLOG: usize = 128;

/// Searches the nodes on `splits`, and the root nodes that `feed` puts on `roots` for as long as
/// it puts any. A node's owner is its place in `problems`. Returns whether that took at most
/// `budget` steps; if not, the rest is still there.
#[inline(always)]
pub fn run<S: Simd, P: Propagator<S>>(
    driver: &mut Driver<S, P>,
    problems: &[&dyn Problem],
    [roots, splits]: &mut [Stack<P::Word>; 2],
    mut feed: impl FnMut(&Driver<S, P>, &mut Stack<P::Word>) -> bool,
    tally: &mut Tally,
    budget: usize,
    stop: Stop,
) -> Result<bool, Stopped> {
    let (mut backlog, mut suspect) = (false, Suspect::default());
    for step in 1..=budget {
        if tally.any_settled_early() {
            driver.retain(tally);
        }
        // New problems come first: a problem with many solutions is best left to one lane, which
        // soon reaches the limit. Only a long backlog of splits is worked off before them.
        backlog = splits.len > if backlog { 0 } else { BACKLOG };
        if backlog {
            driver.refill(splits, Some(tally));
        }
        while roots.len < driver.free_lanes() && feed(driver, roots) {}
        driver.refill(roots, Some(tally));
        driver.refill(splits, Some(tally));
        if driver.is_idle() {
            return Ok(true);
        }
        let solved = driver.step(splits);
        for node in Driver::<S, P>::nodes(solved) {
            tally.count(driver.owner(node));
        }
        if tally.keeps_solutions() {
            driver.solutions(
                solved,
                #[inline(always)]
                |node, solution| tally.keep(driver.owner(node), solution),
            );
        }
        if driver.is_time_to_check(step) {
            stop.check()?;
            suspect.watch(driver.owner(0), problems, tally, stop)?;
        }
    }
    Ok(false)
}

/// The problem that has held the first lane at the last checks. If it does so for long without a
/// solution, some of its digits may lack places, which the lanes would be slow to prove.
#[derive(Default)]
struct Suspect {
    owner: usize,
    checks: usize,
}

impl Suspect {
    /// About a millisecond's worth.
    const CHECKS: usize = 8;

    #[cold]
    fn watch(
        &mut self,
        owner: usize,
        problems: &[&dyn Problem],
        tally: &mut Tally,
        stop: Stop,
    ) -> Result<(), Stopped> {
        *self = Self { owner, checks: if owner == self.owner { self.checks + 1 } else { 1 } };
        if self.checks == Self::CHECKS
            && tally.has_none(owner)
            && matches!(subsets::glance(&to_puzzle(&problems[owner]), &[], stop)?, Progress::Done)
        {
            tally.refute(owner);
        }
        Ok(())
    }
}
