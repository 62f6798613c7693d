//! Following many assumptions at once, one in each bit.
//!
//! A nested chain is looked for at every stall of every outer chain, from every candidate.
//! This finds out which candidates are refuted, without the chains that do it.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u64x4};
use fearless_simd_macros::simd;

use super::net::{Lists, Net};
use crate::{Stop, Stopped};

const LANES: usize = 256;

/// The candidates that cannot be on.
#[derive(Default)]
pub struct Verdict {
    /// They turn some candidate both on and off.
    pub contradicted: Vec<u32>,
    /// They turn all options of some choice off.
    pub emptying: Vec<u32>,
}

/// Assumes each of the `open` candidates, which are all that is left of the net. Unless `dynamic`,
/// only a choice of two options forces one.
pub fn refute(net: &Net, open: &[u32], dynamic: bool, stop: Stop) -> Result<Verdict, Stopped> {
    let mut numbers = vec![None; net.len() as usize];
    (0..).zip(open).for_each(|(number, &candidate)| numbers[candidate as usize] = Some(number));
    let mut choices = Lists::with_capacity(net.members.len() as usize, 4 * open.len());
    for members in net.members.iter() {
        choices.extend(members.iter().filter_map(|&member| numbers[member as usize]));
        choices.close();
    }
    let mut verdict = Verdict::default();
    for (first, assumed) in (0..).step_by(LANES).zip(open.chunks(LANES)) {
        stop.check()?;
        let [contradicted, emptying] =
            dispatch!(Level::new(), simd => sweep(simd, &choices, open.len(), first, dynamic));
        let among = |lanes: [u64; 4]| {
            let is_set = move |&lane: &usize| lanes[lane / 64] >> (lane % 64) & 1 == 1;
            (0..assumed.len()).filter(is_set).map(|lane| assumed[lane])
        };
        verdict.contradicted.extend(among(contradicted));
        verdict.emptying.extend(among(emptying));
    }
    Ok(verdict)
}

/// Assumes candidate `first + i` in lane `i`, and returns the lanes of the two kinds of verdict.
#[simd]
fn sweep<S: Simd>(
    simd: S,
    choices: &Lists,
    count: usize,
    first: usize,
    dynamic: bool,
) -> [[u64; 4]; 2] {
    let none = u64x4::splat(simd, 0);
    // For each candidate, the lanes where it is on, and those where it is not off.
    let mut states = vec![[none, !none]; count];
    for (lane, [on, _]) in states[first..].iter_mut().take(LANES).enumerate() {
        on[lane / 64] = 1 << (lane % 64);
    }
    let (mut contradicted, mut emptying) = (none, none);
    loop {
        let mut changed = none;
        for members in choices.iter().filter(|members| !members.is_empty()) {
            let [mut made, mut one_left, mut two_left] = [none; 3];
            for &member in members {
                let [on, left] = states[member as usize];
                contradicted |= made & on;
                made |= on;
                two_left |= one_left & left;
                one_left |= left;
            }
            let forces = if dynamic || members.len() == 2 { !none } else { none };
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
