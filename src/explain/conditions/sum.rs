//! A sum with weights: its bounds, and all ways to make it where those are few.

use super::sets::Domains;
use crate::grid::Digits;
use crate::variant::Sum;

/// The ways to make a sum are tried if its cells, but for the widest, have at most so many.
const MAX_WAYS: usize = 1000;

/// The lowest and the highest value of something.
type Range = (i64, i64);

/// The range of `weight` times one of `digits`.
#[inline]
fn range(weight: i64, digits: Digits) -> Range {
    let lowest = i64::from(digits.bits().trailing_zeros() + 1);
    let highest = i64::from(u64::BITS - digits.bits().leading_zeros());
    if weight > 0 {
        (weight * lowest, weight * highest)
    } else {
        (weight * highest, weight * lowest)
    }
}

/// What the lowest and highest candidates of the other cells leave for the one at `place`.
pub fn bounds(sum: &Sum, domains: &[Digits], place: usize) -> Range {
    let (all, weight) = (total(&sum.weights, domains), sum.weights[place]);
    let own = range(weight, domains[place]);
    let (least, most) =
        (sum.least.saturating_sub(all.1 - own.1), sum.most.saturating_sub(all.0 - own.0));
    quotients((least, most), weight)
}

fn total(weights: &[i64], domains: &[Digits]) -> Range {
    let ranges = weights.iter().zip(domains).map(|(&weight, &digits)| range(weight, digits));
    ranges.fold((0, 0), |all, own| (all.0 + own.0, all.1 + own.1))
}

/// Those of `digits` that, times `weight`, bring a sum in `rest` within the bounds of `sum`.
#[inline]
fn fitting(sum: &Sum, weight: i64, digits: Digits, rest: Range) -> Digits {
    let (least, most) = (sum.least.saturating_sub(rest.1), sum.most.saturating_sub(rest.0));
    let up_to = |last: i64| Digits::from_bits(!u64::MAX.unbounded_shl(last.clamp(0, 64) as u32));
    let (lowest, highest) = quotients((least, most), weight);
    digits & (up_to(highest) - up_to(lowest.saturating_sub(1)))
}

/// The numbers that, times `weight`, lie in a range.
#[inline]
fn quotients((least, most): Range, weight: i64) -> Range {
    let (least, most) =
        if weight > 0 { (least, most) } else { (most.saturating_neg(), least.saturating_neg()) };
    match weight.abs() {
        1 => (least, most),
        size => (least.saturating_add(size - 1).div_euclid(size), most.div_euclid(size)),
    }
}

/// Keeps the digits that the lowest and highest candidates of the other cells leave room for.
pub fn narrow_by_bounds(sum: &Sum, domains: &mut [Digits]) {
    let all = total(&sum.weights, domains);
    for (&weight, digits) in sum.weights.iter().zip(domains) {
        let own = range(weight, *digits);
        *digits = fitting(sum, weight, *digits, (all.0 - own.0, all.1 - own.1));
    }
}

/// Keeps the digits that some way to make the sum has, if there are few ways. `differing` has,
/// for each cell, the earlier ones that must hold another digit.
pub fn narrow_by_ways(sum: &Sum, differing: &[Vec<usize>], domains: &mut [Digits]) {
    let widths = domains.iter().map(|digits| digits.len());
    let ways = widths.clone().fold(1, usize::saturating_mul);
    if ways == 0 || ways > MAX_WAYS * widths.max().unwrap_or(1) {
        return;
    }
    let mut kept = Domains::from_elem(Digits::NONE, domains.len());
    let mut way =
        Way { sum, differing, allowed: Domains::from_slice(domains), chosen: kept.clone() };
    // One way vouches for a digit of every cell, so few have to be looked for.
    for place in 0..domains.len() {
        while let Some(digit) = (domains[place] - kept[place]).first() {
            way.allowed.iter_mut().zip(&*domains).for_each(|(allowed, &digits)| *allowed = digits);
            way.allowed[place] = digit.into();
            differing[place].iter().for_each(|&earlier| way.allowed[earlier] -= digit);
            if way.complete(0, total(&sum.weights, &way.allowed)) {
                kept.iter_mut().zip(&way.chosen).for_each(|(kept, &digit)| *kept |= digit);
            } else {
                domains[place] -= digit;
            }
        }
    }
}

/// The search for one way to make a sum.
struct Way<'a> {
    sum: &'a Sum,
    differing: &'a [Vec<usize>],
    allowed: Domains,
    /// One digit for each cell that has had its turn.
    chosen: Domains,
}

impl Way<'_> {
    /// Chooses digits for the cells from `place` on, if it can. `reach` is the range of the sum
    /// with the digits chosen so far.
    fn complete(&mut self, place: usize, reach: Range) -> bool {
        let Some(&weight) = self.sum.weights.get(place) else { return true };
        let (allowed, own) = (self.allowed[place], range(weight, self.allowed[place]));
        let free = self.differing[place].iter().fold(allowed, |free, &it| free - self.chosen[it]);
        let rest = (reach.0 - own.0, reach.1 - own.1);
        fitting(self.sum, weight, free, rest).iter().any(|digit| {
            let term = weight * i64::from(digit.get());
            self.chosen[place] = digit.into();
            self.complete(place + 1, (rest.0 + term, rest.1 + term))
        })
    }
}
