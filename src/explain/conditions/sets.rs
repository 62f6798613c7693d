//! Cells that differ and hold one of a list of digit sets, as those of a cage do.

use smallvec::SmallVec;

use crate::grid::{Digits, Matching};

/// The digits of each cell of a condition.
pub type Domains = SmallVec<[Digits; 9]>;

/// Keeps the digits that some way to place one of `sets` has.
pub fn narrow(sets: &[Digits], domains: &mut [Digits]) {
    let mut kept = Domains::from_elem(Digits::NONE, domains.len());
    for &set in sets {
        let Some(allowed) = within(set, domains) else { continue };
        if allowed.iter().zip(&kept).all(|(&allowed, &kept)| (allowed - kept).is_empty()) {
            continue;
        }
        // Most cages are pairs, where each cell may take what the other does not need.
        if let [first, second] = allowed[..] {
            let needed = |own: Digits| if own == set { Digits::NONE } else { own };
            kept[0] |= first - needed(second);
            kept[1] |= second - needed(first);
            continue;
        }
        let Some(matching) = place(set, &allowed) else { continue };
        // A cell can take a digit if that digit's holder can move on, and so on back to the cell.
        for digit in set.iter() {
            for own in matching.closure(&allowed, digit).unwrap_or_default().iter() {
                let cell = matching.holder(own);
                kept[cell] |= allowed[cell] & digit;
            }
        }
        if kept[..] == *domains {
            return;
        }
    }
    domains.copy_from_slice(&kept);
}

/// Those of `sets` that can be placed.
pub fn fitting(sets: &[Digits], domains: &[Digits]) -> Vec<Digits> {
    let fits = |&set: &Digits| within(set, domains).is_some_and(|it| place(set, &it).is_some());
    sets.iter().copied().filter(fits).collect()
}

/// What each cell may take of `set`, unless a cell or a digit is left out.
#[inline]
fn within(set: Digits, domains: &[Digits]) -> Option<Domains> {
    let (union, is_lacking) =
        domains.iter().fold((Digits::NONE, false), |(union, is_lacking), &own| {
            (union | own, is_lacking | (own & set).is_empty())
        });
    (!is_lacking & (union & set == set) && set.len() == domains.len()).then(|| {
        let mut allowed = Domains::from_slice(domains);
        allowed.iter_mut().for_each(|digits| *digits &= set);
        allowed
    })
}

fn place(set: Digits, allowed: &[Digits]) -> Option<Matching> {
    Some(Matching::new(allowed, Digits::first)).filter(|matching| matching.taken() == set)
}
