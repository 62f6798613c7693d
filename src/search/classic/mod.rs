//! The 9×9 search: one set of rules, in two layouts.

mod choice;
mod chute;
mod fold;
mod folded;
mod transpose;
mod wide;

use std::cell::Cell;

use fearless_simd::{prelude::*, u16x16, u16x32};

pub use folded::Folded;
pub use wide::{Wide, narrow};

use super::driver::Driver;
use super::propagator::NOTES;
use super::stack::Stack;
use super::tally::Tally;
use super::vectorized::vectorized;
use super::{Problem, batch};
use crate::{Stop, Stopped};

/// Steps after which a single puzzle has nodes enough for the wide layout to be faster.
pub const FOLDED_STEPS: usize = 48;

#[derive(Default)]
struct Stacks {
    folded: [Stack<u16>; 2],
    wide: [Stack<u16>; 2],
}

thread_local! {
    /// Kept between calls, because allocating them takes longer than solving a puzzle.
    /// They are taken out, not borrowed: a `Stop` may run Prolog code that searches too.
    static STACKS: Cell<Option<Box<Stacks>>> = const { Cell::new(None) };
}

/// Settles 9×9 `problems`.
pub fn search_all<S: Simd>(
    simd: S,
    problems: &[&dyn Problem],
    tally: &mut Tally,
    stop: Stop,
) -> Result<(), Stopped> {
    let mut stacks = STACKS.take().unwrap_or_default();
    search_wide(simd, problems, 0, &mut stacks.wide, tally, stop)?;
    STACKS.set(Some(stacks));
    Ok(())
}

/// Settles a 9×9 `problem`: folded for so many `steps`, and then wide. Gives whether the folded
/// steps were enough. They meet the solutions in the order of a [`Walk`](super::walk::Walk).
pub fn search_one<S: Simd>(
    simd: S,
    problem: &dyn Problem,
    steps: usize,
    tally: &mut Tally,
    stop: Stop,
) -> Result<bool, Stopped> {
    vectorized!(simd, {
        let mut stacks = STACKS.take().unwrap_or_default();
        let mut folded = Driver::new(simd, Folded);
        folded.start(problem);
        let is_settled = batch::run(
            &mut folded,
            &[problem],
            &mut stacks.folded,
            |_, _| false,
            tally,
            steps,
            stop,
        )?;
        if !is_settled {
            let Stacks { folded: [_, rest], wide: [_, splits] } = &mut *stacks;
            let wide = Driver::new(simd, Wide::<u16x16<S>>::new(simd));
            folded.drain(rest, |folded, node| wide.push(splits, 0, |it| folded.bits(node, it)));
            search_wide(simd, &[problem], 1, &mut stacks.wide, tally, stop)?;
        }
        STACKS.set(Some(stacks));
        Ok(is_settled)
    })
}

/// Settles `problems`, of which the first `begun` are on the `stacks` already.
fn search_wide<S: Simd>(
    simd: S,
    problems: &[&dyn Problem],
    begun: usize,
    stacks: &mut [Stack<u16>; 2],
    tally: &mut Tally,
    stop: Stop,
) -> Result<(), Stopped> {
    // Grids are turned into lanes 16 at a time, so narrower vectors work in pairs.
    if const { S::u16s::LEN > 16 } {
        search_in::<S, u16x32<S>>(simd, problems, begun, stacks, tally, stop)
    } else {
        search_in::<S, u16x16<S>>(simd, problems, begun, stacks, tally, stop)
    }
}

#[inline(never)]
fn search_in<S: Simd, V: SimdInt<S, Element = u16>>(
    simd: S,
    problems: &[&dyn Problem],
    begun: usize,
    stacks: &mut [Stack<u16>; 2],
    tally: &mut Tally,
    stop: Stop,
) -> Result<(), Stopped> {
    vectorized!(simd, {
        let mut groups =
            (begun..).step_by(transpose::GROUP).zip(problems[begun..].chunks(transpose::GROUP));
        let feed = |driver: &Driver<S, Wide<V>>, roots: &mut Stack<u16>| {
            let Some((first, group)) = groups.next() else { return false };
            roots.reserve(81 + NOTES, 2 * transpose::GROUP);
            transpose::write_givens(simd, group, roots);
            for (owner, &problem) in (first..).zip(group) {
                driver.admit(roots, owner);
                Driver::<S, Wide<V>>::restrict_top(roots, problem);
            }
            true
        };
        batch::run(
            &mut Driver::new(simd, Wide::new(simd)),
            problems,
            stacks,
            feed,
            tally,
            usize::MAX,
            stop,
        )
        .map(drop)
    })
}
