//! Runs the driver until every problem of a batch is settled, in whatever order is fastest.

use fearless_simd::prelude::*;

use super::driver::Driver;
use super::propagator::Propagator;
use super::stack::Stack;
use super::tally::Tally;
use crate::{Stop, Stopped};

/// The most problems in a batch: a node names its owner in 16 bits.
pub const MAX_BATCH: usize = 1 << 12;

/// Waiting lanes above which no new problem is begun.
const BACKLOG: usize = 128;

/// Searches the nodes on `splits`, and the root nodes that `feed` puts on `roots` for as long as
/// it puts any. Returns whether that took at most `budget` steps; if not, the rest is still there.
#[inline(always)]
pub fn run<S: Simd, P: Propagator<S>>(
    driver: &mut Driver<S, P>,
    [roots, splits]: &mut [Stack<P::Word>; 2],
    mut feed: impl FnMut(&Driver<S, P>, &mut Stack<P::Word>) -> bool,
    tally: &mut Tally,
    budget: usize,
    stop: Stop,
) -> Result<bool, Stopped> {
    let mut backlog = false;
    for step in 1..=budget {
        if tally.any_at_limit() {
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
        for node in driver.step(std::slice::from_mut(splits)) {
            tally.record(
                driver.owner(node),
                #[inline(always)]
                || driver.solution(node),
            );
        }
        if driver.is_time_to_check(step) {
            stop.check()?;
        }
    }
    Ok(false)
}
