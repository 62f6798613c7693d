//! Giving each place a digit of its own: a matching in a bipartite graph, by Kuhn's method.

use super::{Digit, Digits, Shape};

/// A different digit for as many places as can have one.
pub(crate) struct Matching {
    /// The digit of each place that has one.
    digits: [Digit; Shape::MAX_SIDE],
    /// The place of each digit that is taken.
    holders: [u8; Shape::MAX_SIDE],
    taken: Digits,
}

impl Matching {
    /// Each place takes one of its `allowed` digits. Where it has a choice, `pick` makes it.
    #[inline]
    pub fn new(allowed: &[Digits], mut pick: impl FnMut(Digits) -> Option<Digit>) -> Self {
        let (digits, holders) = ([Digit::from_index(0); Shape::MAX_SIDE], [0; Shape::MAX_SIDE]);
        let mut matching = Self { digits, holders, taken: Digits::NONE };
        for place in 0..allowed.len() {
            matching.serve(allowed, place, &mut Digits::default(), &mut pick);
        }
        matching
    }

    /// The digit of each place, if every place has one.
    pub fn digits(&self) -> &[Digit] {
        &self.digits[..self.taken.len()]
    }

    /// The digits that some place has.
    pub fn taken(&self) -> Digits {
        self.taken
    }

    /// The place of a digit that is [taken](Self::taken).
    pub fn holder(&self, digit: Digit) -> usize {
        self.holders[digit.index()].into()
    }

    /// `digit`, the digits that its holder is allowed, those that their holders are allowed, and
    /// so on. Their holders have no other digits between them. `None` if one has no holder.
    pub fn closure(&self, allowed: &[Digits], digit: Digit) -> Option<Digits> {
        let (mut reached, mut done) = (Digits::from(digit), Digits::NONE);
        while let Some(next) = (reached - done).first() {
            reached |= self.taken.contains(next).then(|| allowed[self.holder(next)])?;
            done |= next;
        }
        Some(reached)
    }

    /// The digits, cut into the smallest groups that stay with the same places however the digits
    /// are given out. Every digit that is `allowed` must be taken.
    pub fn groups(&self, allowed: &[Digits]) -> impl Iterator<Item = Digits> {
        let mut left = self.taken;
        std::iter::from_fn(move || {
            // A group's digits each lead to all the others, as in a closure.
            let first = left.first()?;
            let mut others = (self.closure(allowed, first)? & left) - first;
            let mut group = Digits::from(first);
            while !others.is_empty() {
                let before = others;
                for digit in before.iter() {
                    if !(allowed[self.holder(digit)] & group).is_empty() {
                        group |= digit;
                        others -= digit;
                    }
                }
                if others == before {
                    break;
                }
            }
            left -= group;
            Some(group)
        })
    }

    /// Gives `place` a free digit, or else one whose holder can be served anew.
    fn serve(
        &mut self,
        allowed: &[Digits],
        place: usize,
        asked: &mut Digits,
        pick: &mut impl FnMut(Digits) -> Option<Digit>,
    ) -> bool {
        let mut free = pick(allowed[place] - self.taken);
        loop {
            if let Some(digit) = free {
                (self.digits[place], self.holders[digit.index()]) = (digit, place as u8);
                self.taken |= digit;
                return true;
            }
            let Some(digit) = pick(allowed[place] - *asked) else { return false };
            *asked |= digit;
            free = self.serve(allowed, self.holder(digit), asked, pick).then_some(digit);
        }
    }
}
