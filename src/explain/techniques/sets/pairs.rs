//! ALS-XZ: two almost locked sets that cannot both hold some digit.

use super::almost_locked::{AlmostLockedSets, Als, Part};
use crate::explain::patterns::{AlsPair, Premises, Technique};
use crate::explain::techniques::find::Find;
use crate::explain::techniques::places::{PlaceSet, numbers};
use crate::grid::Digits;
use crate::{Stop, Stopped};

/// Pairs that share one restricted digit, or two.
pub fn find(all: &AlmostLockedSets, stop: Stop) -> Result<Vec<Find>, Stopped> {
    let mut finds = Vec::new();
    // For each digit and place, the sets so far that have their first place of that digit there.
    let mut starting: Vec<Vec<Vec<(usize, PlaceSet)>>> =
        all.digits.iter().map(|places| vec![Vec::new(); places.peers.len()]).collect();
    let mut restricted = vec![Digits::NONE; all.sets.len()];
    for (index, b) in all.sets.iter().enumerate() {
        stop.check()?;
        for digit in b.set.digits.iter() {
            let (Part { places, seeing }, starting) = (b.part(digit), &mut starting[digit.index()]);
            for place in numbers(seeing) {
                let seen = starting[place].iter().filter(|&&(_, own)| own & !seeing == 0);
                seen.for_each(|&(a, _)| restricted[a] |= digit);
            }
            starting[places.trailing_zeros() as usize].push((index, places));
        }
        for (a, digits) in all.sets[..index].iter().zip(&mut restricted) {
            if !digits.is_empty() {
                finds.extend(conclude(all, a, b, std::mem::take(digits)));
            }
        }
    }
    Ok(finds)
}

/// `a` and `b` cannot both hold one of the `restricted` digits.
fn conclude(all: &AlmostLockedSets, a: &Als, b: &Als, restricted: Digits) -> Option<Find> {
    let shared = a.set.digits & b.set.digits;
    if shared.len() < 2 || a.set.cells.iter().any(|cell| b.set.cells.contains(cell)) {
        return None;
    }
    let held = if restricted.len() == 1 {
        all.held(&[a, b], shared - restricted)
    } else {
        // Each set lacks one of the restricted digits, and so holds all of its others.
        let [in_a, in_b] = [a, b].map(|it| all.held(&[it], it.set.digits - restricted));
        [all.held(&[a, b], restricted), in_a, in_b].concat()
    };
    all.conclude(Technique::AlsXz, held, |held| {
        Premises::AlsPair(AlsPair { sets: [a.set.clone(), b.set.clone()], restricted, held })
    })
}
