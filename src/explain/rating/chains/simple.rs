//! Chains without branches: cycles, and chains that lead from a claim to its opposite.

use super::net::{Lists, Literal, Net};
use crate::explain::rating::harvest::{Harvest, chain_rating};
use crate::{Stop, Stopped};

/// Which links a chain may use, and the base ratings in tenths.
struct Kind {
    /// Of a candidate's cell, box, row and column, those that may give it a strong link.
    strong: std::ops::Range<usize>,
    cycle: u16,
    forcing: Option<u16>,
}

/// The Explainer's X-, Y- and XY-chains.
const KINDS: [Kind; 3] = [
    Kind { strong: 1..4, cycle: 65, forcing: Some(66) },
    Kind { strong: 0..1, cycle: 65, forcing: None },
    Kind { strong: 0..4, cycle: 70, forcing: Some(70) },
];

/// Offers the cycles and simple forcing chains.
pub fn simple(net: &Net, harvest: &mut Harvest, stop: Stop) -> Result<(), Stopped> {
    for kind in &KINDS {
        if harvest.longest(kind.cycle) == 0 {
            continue;
        }
        let mut search = Search::new(net, kind);
        for source in 0..net.len() {
            stop.check()?;
            search.assume_on(source, harvest);
            search.assume_off(source, harvest);
        }
    }
    Ok(())
}

/// A candidate that is on because a rival of its parent is off.
#[derive(Clone, Copy, Default)]
struct Twig {
    /// The claims from the assumption to this one, both included; 0 if it is not reached.
    length: u32,
    parent: u32,
    rival: u32,
}

struct Search<'a> {
    net: &'a Net<'a>,
    kind: &'a Kind,
    /// For each candidate, those that are on if it is off.
    partners: Lists,
    /// For each candidate, its rivals, each with one of its partners.
    hops: Lists<[u32; 2]>,
    twigs: Vec<Twig>,
    reached: Vec<u32>,
}

impl<'a> Search<'a> {
    fn new(net: &'a Net, kind: &'a Kind) -> Self {
        let count = net.len() as usize;
        let mut partners = Lists::with_capacity(count, 2 * count);
        for (candidate, choices) in (0..).zip(&net.choices) {
            let partner = |&choice: &u32| match net.members[choice] {
                [a, b] => Some(a ^ b ^ candidate),
                _ => None,
            };
            partners.extend(choices[kind.strong.clone()].iter().filter_map(partner));
            partners.close();
        }
        let (hops, twigs) = (Lists::with_capacity(count, 8 * count), vec![Twig::default(); count]);
        let mut search = Self { net, kind, partners, hops, twigs, reached: Vec::new() };
        for candidate in 0..net.len() {
            for &rival in search.rivals(candidate) {
                let others = search.partners[rival].iter().filter(|&&other| other != candidate);
                search.hops.extend(others.map(|&partner| [rival, partner]));
            }
            search.hops.close();
        }
        search
    }

    fn rivals(&self, candidate: u32) -> &'a [u32] {
        let stays_in_digit = self.kind.strong.start > 0;
        if stays_in_digit { self.net.peers(candidate) } else { &self.net.rivals[candidate] }
    }

    /// Finds all that is on if the `roots` are, breadth first, up to the length `longest`.
    fn grow(&mut self, roots: &[u32], length: u32, longest: u32) {
        self.reached.drain(..).for_each(|candidate| self.twigs[candidate as usize].length = 0);
        for &root in roots {
            self.twigs[root as usize].length = length;
            self.reached.push(root);
        }
        let mut next = 0;
        while let Some(&parent) = self.reached.get(next)
            && let length = self.twigs[parent as usize].length + 2
            && length <= longest
        {
            for &[rival, child] in &self.hops[parent] {
                if self.twigs[child as usize].length == 0 {
                    self.twigs[child as usize] = Twig { length, parent, rival };
                    self.reached.push(child);
                }
            }
            next += 1;
        }
    }

    fn length(&self, candidate: u32) -> Option<u32> {
        Some(self.twigs[candidate as usize].length).filter(|&length| length > 0)
    }

    fn assume_on(&mut self, source: u32, harvest: &mut Harvest) {
        let forcing = self.kind.forcing.filter(|_| !self.net.truth(source).is_on());
        if forcing.is_none() && self.partners[source].is_empty() {
            return;
        }
        self.grow(&[source], 1, harvest.longest(self.kind.cycle));
        let shortest = self.rivals(source).iter().filter_map(|&rival| self.length(rival)).min();
        if let Some((base, length)) = forcing.zip(shortest) {
            harvest.offer(chain_rating(base, length + 1), self.net.effect(Literal::off(source)));
        }
        for &closing in &self.partners[source] {
            for &last in self.rivals(closing).iter().filter(|&&last| last != source) {
                if self.length(last).is_some_and(|length| length < harvest.longest(self.kind.cycle))
                {
                    self.offer_cycle(source, last, closing, harvest);
                }
            }
        }
    }

    fn assume_off(&mut self, source: u32, harvest: &mut Harvest) {
        let Some(base) = self.kind.forcing.filter(|_| self.net.truth(source).is_on()) else {
            return;
        };
        let roots = smallvec::SmallVec::<[u32; 4]>::from_slice(&self.partners[source]);
        self.grow(&roots, 2, harvest.longest(base));
        if let Some(length) = self.length(source) {
            harvest.offer(chain_rating(base, length), self.net.effect(Literal::on(source)));
        }
    }

    /// A cycle removes, outside its cells, what sees both a candidate that is on and one that is
    /// off. It runs from `source` to `last`, and back through `closing`.
    fn offer_cycle(&self, source: u32, last: u32, closing: u32, harvest: &mut Harvest) {
        let net = self.net;
        let back = |&on: &u32| (on != source).then(|| self.twigs[on as usize].parent);
        let ons = std::iter::successors(Some(last), back);
        let offs = ons.clone().filter(|&on| on != source).map(|on| self.twigs[on as usize].rival);
        if offs.clone().any(|off| off == closing) {
            return;
        }
        let offs = offs.chain([closing]);
        let cell = |candidate: u32| net.choices[candidate as usize][0];
        let is_victim = |&&victim: &&u32| {
            offs.clone().any(|off| net.peers(off).contains(&victim))
                && ons.clone().chain(offs.clone()).all(|link| cell(link) != cell(victim))
        };
        let rating = chain_rating(self.kind.cycle, self.twigs[last as usize].length + 1);
        for &victim in ons.clone().flat_map(|on| net.peers(on)).filter(is_victim) {
            harvest.offer(rating, net.effect(Literal::off(victim)));
        }
    }
}
