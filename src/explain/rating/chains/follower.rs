//! Following one assumption.

use super::net::{Literal, Net};
use super::trail::{Cause, Link, Trail};
use super::{Depth, lanes};
use crate::explain::Position;
use crate::explain::techniques::locks::{self, Lock};
use crate::{Stop, Stopped};

const ABSENT: u32 = u32::MAX;

/// The options that a choice has left. With their xor, the last one needs no search.
#[derive(Clone, Copy)]
struct Tally {
    count: u32,
    xor: u32,
}

/// The trail has ended in a contradiction.
struct Contradiction;

pub struct Follower<'a> {
    net: &'a Net<'a>,
    stop: Stop<'a>,
    depth: Depth,
    pub trail: Trail,
    /// For each literal, its place in the trail.
    places: Vec<u32>,
    tallies: Vec<Tally>,
    fresh_tallies: Vec<Tally>,
    /// The position after the first `applied` links, for finding locks.
    position: Position,
    applied: usize,
}

impl<'a> Follower<'a> {
    pub fn new(net: &'a Net, stop: Stop<'a>) -> Self {
        let tally = |members: &[u32]| Tally {
            count: members.len() as u32,
            xor: members.iter().fold(0, |xor, member| xor ^ member),
        };
        let tallies: Vec<Tally> = net.members.iter().map(tally).collect();
        Self {
            net,
            stop,
            depth: Depth::Static,
            trail: Trail::default(),
            places: vec![ABSENT; 2 * net.len() as usize],
            fresh_tallies: tallies.clone(),
            tallies,
            position: net.position.clone(),
            applied: 0,
        }
    }

    /// Follows `assumption` until it stalls or contradicts itself, given the outer links `premises`.
    pub fn follow(
        &mut self,
        premises: &[Link],
        assumption: Literal,
        depth: Depth,
    ) -> Result<(), Stopped> {
        self.stop.check()?;
        self.reset(premises, depth);
        let (cause, floor) = self.trail.cause([], 0);
        self.push(Link { literal: assumption, floor, cause });
        let mut next = premises.len();
        if assumption.is_on() && self.strike(next).is_err() {
            return Ok(());
        }
        while self.spread(&mut next).is_ok() && depth >= Depth::Plus {
            if !self.apply_locks() && !self.apply_nested_chains()? {
                break;
            }
        }
        Ok(())
    }

    /// The links that leave a choice without an option, if some do; the closest first.
    pub fn emptied_choice(&self) -> Option<Vec<u32>> {
        let places =
            |members: &'a [u32]| members.iter().map(|&m| self.places[Literal::off(m).index()]);
        let emptied =
            self.net.members.iter().map(places).filter(|all| all.clone().all(|at| at != ABSENT));
        let floor = |place: u32| self.trail.links[place as usize].floor;
        emptied.min_by_key(|all| all.clone().map(floor).sum::<u32>()).map(Vec::from_iter)
    }

    fn reset(&mut self, premises: &[Link], depth: Depth) {
        self.trail.links.drain(..).for_each(|link| self.places[link.literal.index()] = ABSENT);
        self.trail.parents.clear();
        (self.trail.premises, self.trail.contradiction) = (premises.len() as u32, None);
        (self.depth, self.applied) = (depth, 0);
        self.tallies.copy_from_slice(&self.fresh_tallies);
        for &link in premises {
            self.push(Link { floor: 0, ..link });
            if !link.literal.is_on() {
                self.count_out(link.literal.candidate());
            }
        }
    }

    fn has(&self, literal: Literal) -> bool {
        self.places[literal.index()] != ABSENT
    }

    #[inline]
    fn push(&mut self, link: Link) {
        self.places[link.literal.index()] = self.trail.links.len() as u32;
        self.trail.links.push(link);
    }

    /// Adds a link that is new.
    #[inline]
    fn add(&mut self, link: Link) -> Result<(), Contradiction> {
        self.push(link);
        if self.has(!link.literal) {
            let ends = [!link.literal, link.literal].map(|literal| self.places[literal.index()]);
            self.trail.contradiction = Some(ends);
            return Err(Contradiction);
        }
        Ok(())
    }

    #[inline]
    fn count_out(&mut self, candidate: u32) {
        for choice in self.net.choices[candidate as usize] {
            let tally = &mut self.tallies[choice as usize];
            (tally.count, tally.xor) = (tally.count - 1, tally.xor ^ candidate);
        }
    }

    /// Draws the singles from the links from `next` on. A candidate that turns on strikes its
    /// rivals before the next one that is off has its turn.
    fn spread(&mut self, next: &mut usize) -> Result<(), Contradiction> {
        while let Some(&Link { literal, .. }) = self.trail.links.get(*next) {
            *next += 1;
            if !literal.is_on() {
                let known = self.trail.links.len();
                self.force(literal.candidate())?;
                (known..self.trail.links.len()).try_for_each(|place| self.strike(place))?;
            }
        }
        Ok(())
    }

    /// Turns on what is the last option of a choice without `candidate`.
    #[inline]
    fn force(&mut self, candidate: u32) -> Result<(), Contradiction> {
        let net = self.net;
        let skipped_cell = usize::from(self.depth == Depth::Nishio);
        for &choice in &net.choices[candidate as usize][skipped_cell..] {
            let Tally { count, xor } = self.tallies[choice as usize];
            let last = xor ^ candidate;
            if count == 2 && !self.has(Literal::on(last)) {
                let others = net.members[choice].iter().filter(|&&other| other != last);
                let parents = others.map(|&other| self.places[Literal::off(other).index()]);
                let (cause, floor) = self.trail.cause(parents, 0);
                self.add(Link { literal: Literal::on(last), floor, cause })?;
            }
        }
        if self.depth != Depth::Static {
            self.count_out(candidate);
        }
        Ok(())
    }

    /// Turns off the rivals of the link at `place`.
    #[inline]
    fn strike(&mut self, place: usize) -> Result<(), Contradiction> {
        let (net, candidate) = (self.net, self.trail.links[place].literal.candidate());
        let rivals =
            if self.depth == Depth::Nishio { net.peers(candidate) } else { &net.rivals[candidate] };
        let (cause, floor) = self.trail.cause([place as u32], 0);
        for literal in rivals.iter().map(|&rival| Literal::off(rival)) {
            if !self.has(literal) {
                self.add(Link { literal, floor, cause })?;
            }
        }
        Ok(())
    }

    /// Turns off all that the first kind of lock removes; says whether there was one.
    fn apply_locks(&mut self) -> bool {
        const KINDS: [fn(&Position) -> Vec<Lock>; 4] = [
            locks::intersections,
            |position| locks::hidden_subsets(position, 2),
            |position| locks::naked_subsets(position, 2),
            |position| locks::fish(position, 2),
        ];
        let (net, numbering) = (self.net, &self.net.numbering);
        self.update_position();
        let mut found = KINDS.iter().map(|kind| kind(&self.position));
        let Some(locks) = found.find(|locks| !locks.is_empty()) else { return false };
        let off = |candidate| Literal::off(numbering.of(candidate) as u32);
        for Lock { bases, cover, removed } in locks {
            let outside =
                |base| net.position.members(base, net.position.open_options(base) & !cover);
            let parents =
                bases.into_iter().flat_map(outside).map(|gone| self.places[off(gone).index()]);
            let (cause, floor) = self.trail.cause(parents, 0);
            for literal in removed.into_iter().map(off) {
                if !self.has(literal) {
                    self.push(Link { literal, floor, cause });
                }
            }
        }
        true
    }

    fn update_position(&mut self) {
        if self.applied == 0 {
            self.position.clone_from(self.net.position);
        }
        for Link { literal, .. } in &self.trail.links[self.applied..] {
            let candidate = self.net.numbering.candidates[literal.candidate() as usize];
            match literal.is_on() {
                true => self.position.set(candidate.cell, Some(candidate.digit)),
                false => self.position.remove(candidate),
            }
        }
        self.applied = self.trail.links.len();
    }

    /// Turns off all that the first kind of nested chain refutes; says whether there was one.
    fn apply_nested_chains(&mut self) -> Result<bool, Stopped> {
        if self.depth < Depth::NestedSimple {
            return Ok(false);
        }
        let is_open = |&c: &u32| !self.has(Literal::on(c)) && !self.has(Literal::off(c));
        let open: Vec<u32> = (0..self.net.len()).filter(is_open).collect();
        let mut depth =
            if self.depth >= Depth::NestedDynamic { Depth::Dynamic } else { Depth::Static };
        let verdict = lanes::refute(self.net, &open, depth == Depth::Dynamic, self.stop)?;
        let mut refuted = verdict.contradicted;
        if refuted.is_empty() && self.depth == Depth::NestedStatic {
            refuted = verdict.emptying;
        } else if refuted.is_empty() && self.depth == Depth::NestedTwice {
            depth = Depth::NestedSimple;
            let mut inner = Self::new(self.net, self.stop);
            for candidate in open {
                inner.follow(&self.trail.links, Literal::on(candidate), depth)?;
                refuted.extend(inner.trail.contradiction.map(|_| candidate));
            }
        }
        // The shortest nested chain has six links, and rests on at least one of ours.
        let (cause, floor) = (Cause::Pending { known: self.trail.links.len() as u32, depth }, 8);
        refuted.iter().for_each(|&c| self.push(Link { literal: Literal::off(c), floor, cause }));
        Ok(!refuted.is_empty())
    }
}
