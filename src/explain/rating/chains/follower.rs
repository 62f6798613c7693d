//! Following one assumption.

use super::Depth;
use super::graph::{Graph, Literal};
use super::trail::{Cause, Link, Trail};
use crate::explain::Position;
use crate::explain::techniques::locks::{self, Lock};
use crate::grid::Candidate;
use crate::variant::Choice;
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

/// A candidate that a nested chain removes.
pub struct Refutation {
    pub candidate: Candidate,
    pub length: u32,
    pub fingerprint: u32,
    /// The chain rests on these choices having only these options left.
    pub choices: Vec<(Choice, u64)>,
}

/// Finds the chains that are nested in one of that depth, when it has led from the graph to this
/// position.
pub type FindNested = fn(&Graph, &Position, Depth, Stop) -> Result<Vec<Refutation>, Stopped>;

pub struct Follower<'a> {
    find_nested: FindNested,
    graph: &'a Graph<'a>,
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
    pub fn new(graph: &'a Graph, depth: Depth, find_nested: FindNested, stop: Stop<'a>) -> Self {
        let tally = |members: &[u32]| Tally {
            count: members.len() as u32,
            xor: members.iter().fold(0, |xor, member| xor ^ member),
        };
        let tallies: Vec<Tally> = graph.cover.members.iter().map(tally).collect();
        Self {
            find_nested,
            graph,
            stop,
            depth,
            trail: Trail::default(),
            places: vec![ABSENT; 2 * graph.len() as usize],
            fresh_tallies: tallies.clone(),
            tallies,
            position: graph.position.clone(),
            applied: 0,
        }
    }

    /// Follows `assumption` until it stalls or contradicts itself.
    pub fn follow(&mut self, assumption: Literal) -> Result<(), Stopped> {
        self.stop.check()?;
        self.reset();
        let link = self.trail.link(assumption, [], Cause::Parents);
        self.push(link);
        if assumption.is_on() && self.strike(0).is_err() {
            return Ok(());
        }
        let mut next = 0;
        while self.spread(&mut next).is_ok() && self.depth >= Depth::Plus {
            if !self.apply_locks() && !self.apply_nested_chains()? {
                break;
            }
        }
        Ok(())
    }

    fn reset(&mut self) {
        self.trail.links.drain(..).for_each(|link| self.places[link.literal.index()] = ABSENT);
        self.trail.parents.clear();
        (self.trail.contradiction, self.applied) = (None, 0);
        self.tallies.copy_from_slice(&self.fresh_tallies);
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
        for choice in self.graph.choices_of[candidate as usize] {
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
        let graph = self.graph;
        let skipped_cell = usize::from(self.depth == Depth::Nishio);
        for &choice in &graph.choices_of[candidate as usize][skipped_cell..] {
            let Tally { count, xor } = self.tallies[choice as usize];
            let last = xor ^ candidate;
            if count == 2 && !self.has(Literal::on(last)) {
                let others = graph.cover.members[choice].iter().filter(|&&other| other != last);
                let parents = others.map(|&other| self.places[Literal::off(other).index()]);
                let link = self.trail.link(Literal::on(last), parents, Cause::LastOf(choice));
                self.add(link)?;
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
        let (graph, candidate) = (self.graph, self.trail.links[place].literal.candidate());
        let rivals = if self.depth == Depth::Nishio {
            graph.peers(candidate)
        } else {
            &graph.rivals[candidate]
        };
        let link = self.trail.link(Literal::off(candidate), [place as u32], Cause::Parents);
        for literal in rivals.iter().map(|&rival| Literal::off(rival)) {
            if !self.has(literal) {
                self.add(Link { literal, ..link })?;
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
        self.update_position();
        let mut found = KINDS.iter().map(|kind| kind(&self.position));
        let Some(locks) = found.find(|locks| !locks.is_empty()) else { return false };
        for Lock { bases, cover, removed } in locks {
            self.turn_off(&removed, bases.into_iter().map(|base| (base, cover)), Cause::Parents);
        }
        true
    }

    /// Turns off `removed`, because each of `choices` has lost all options but these. Nothing
    /// happens if none of them has lost any.
    fn turn_off(
        &mut self,
        removed: &[Candidate],
        choices: impl Iterator<Item = (Choice, u64)>,
        cause: Cause,
    ) {
        let (start, cover) = (self.graph.position, &self.graph.cover);
        let off = |candidate| Literal::off(cover.number(candidate));
        let lost = choices.flat_map(|(it, left)| start.members(it, start.open_options(it) & !left));
        let parents = lost.map(|candidate| self.places[off(candidate).index()]);
        let link = self.trail.link(off(removed[0]), parents, cause);
        for literal in removed.iter().copied().map(off) {
            if !self.has(literal) && !link.parents().is_empty() {
                self.push(Link { literal, ..link });
            }
        }
    }

    fn update_position(&mut self) {
        if self.applied == 0 {
            self.position.clone_from(self.graph.position);
        }
        for Link { literal, .. } in &self.trail.links[self.applied..] {
            let candidate = self.graph.cover.candidates[literal.candidate() as usize];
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
        let known = self.trail.links.len();
        for nested in (self.find_nested)(self.graph, &self.position, self.depth, self.stop)? {
            let Refutation { candidate, length, fingerprint, choices } = nested;
            self.turn_off(&[candidate], choices.into_iter(), Cause::Nested { length, fingerprint });
        }
        Ok(self.trail.links.len() > known)
    }
}
