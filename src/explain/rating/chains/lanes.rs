//! Following many assumptions at once, one in each bit.
//!
//! Nested chains are looked for wherever an outer chain stalls, and mostly there are none. This
//! finds out quickly which candidates have one, without the chains themselves.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u64x4};
use fearless_simd_macros::simd;

use super::graph::Graph;
use crate::explain::Position;
use crate::grid::{Candidate, Shape};
use crate::variant::Lists;
use crate::{Stop, Stopped};

const LANES: usize = 256;

/// For each candidate, whether it cannot be on if only choices of two options force anything.
#[derive(Default)]
pub struct Refuted {
    /// It would turn some candidate both on and off.
    pub by_simple_chains: Vec<bool>,
    /// It would turn all options of some choice off.
    pub by_static_chains: Vec<bool>,
}

/// Those of `position`, which has some of the candidates of `outer`. It spares making its graph.
pub fn refuted(outer: &Graph, position: &Position, stop: Stop) -> Result<Refuted, Stopped> {
    let (choices, count) = choices_left(outer, position);
    let mut refuted = Refuted::default();
    for first in (0..count).step_by(LANES) {
        stop.check()?;
        let [contradicted, emptying] =
            dispatch!(Level::new(), simd => sweep(simd, &choices, count, first));
        let each = |lanes: [u64; 4]| {
            (0..LANES.min(count - first)).map(move |lane| lanes[lane / 64] >> (lane % 64) & 1 == 1)
        };
        refuted.by_simple_chains.extend(each(contradicted));
        refuted.by_static_chains.extend(each(emptying));
    }
    Ok(refuted)
}

/// The members of each open choice as the graph of `position` numbers them, and how many there are.
fn choices_left(outer: &Graph, position: &Position) -> (Lists, usize) {
    let mut count = 0;
    let renumber = |it: &Candidate| {
        let is_left = position.candidates(it.cell).contains(it.digit);
        count += u32::from(is_left);
        (count.wrapping_sub(1), is_left)
    };
    let numbers = Vec::from_iter(outer.cover.candidates.iter().map(renumber));
    let mut choices = Lists::with_capacity(outer.cover.choices.len(), 4 * count as usize);
    let mut left = [0; Shape::MAX_SIDE];
    for members in outer.cover.members.iter() {
        let mut width = 0;
        for &member in members {
            let (number, is_left) = numbers[member as usize];
            left[width] = number;
            width += usize::from(is_left);
        }
        if width > 0 {
            choices.extend(left[..width].iter().copied());
            choices.close();
        }
    }
    (choices, count as usize)
}

/// Assumes candidate `first + i` in lane `i`, and returns the lanes of both kinds of [`Refuted`].
#[simd]
fn sweep<S: Simd>(simd: S, choices: &Lists, count: usize, first: usize) -> [[u64; 4]; 2] {
    let none = u64x4::splat(simd, 0);
    // For each candidate, the lanes where it is on, and those where it is not off.
    let mut states = vec![[none, !none]; count];
    for (lane, [on, _]) in states[first..].iter_mut().take(LANES).enumerate() {
        on[lane / 64] = 1 << (lane % 64);
    }
    let (mut contradicted, mut emptying) = (none, none);
    loop {
        let mut changed = none;
        for members in choices.iter() {
            let [mut made, mut one_left, mut two_left] = [none; 3];
            for &member in members {
                let [on, left] = states[member as usize];
                contradicted |= made & on;
                made |= on;
                two_left |= one_left & left;
                one_left |= left;
            }
            let forces = if members.len() == 2 { !none } else { none };
            contradicted |= forces & !one_left;
            emptying |= !one_left;
            let forced = forces & !two_left & !made;
            for &member in members {
                let [on, left] = &mut states[member as usize];
                let open = *left & !*on;
                changed |= open & (made | forced);
                *on |= open & forced;
                *left &= !(open & made);
            }
        }
        if <[u64; 4]>::from(changed & !contradicted) == [0; 4] {
            return [contradicted.into(), emptying.into()];
        }
    }
}
