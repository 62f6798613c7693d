//! The second way: after rule 1 and the clues, colours alone find every solution.

use std::collections::{HashMap, HashSet};

use super::trace::Tracer;
use super::trail::{Bookmark, Goal, Trail};
use crate::Stop;
use crate::explain::propagator::Conflict;
use crate::explain::transcript::Transcript;
use crate::explain::{Choice, End, Halt, Reason, Step, rules};
use crate::explain::{Colour, Fate, Hue, Link, Part, SecondWay};
use crate::grid::{Candidate, Cell, Grid};

/// The state of the second way.
pub(in crate::explain) struct SecondWaySolver<'a> {
    transcript: &'a mut Transcript,
    stop: Stop<'a>,
    /// The colour in which each candidate is ringed.
    hues: HashMap<Candidate, Hue>,
    pencils_used: usize,
    /// The colours that cover the grid.
    covers: Vec<(Hue, Grid)>,
    limit: usize,
}

impl<'a> SecondWaySolver<'a> {
    /// A solver that stops at `limit` solutions.
    pub fn new(transcript: &'a mut Transcript, limit: usize, stop: Stop<'a>) -> Self {
        Self { transcript, stop, hues: HashMap::new(), pencils_used: 0, covers: Vec::new(), limit }
    }

    /// Explains the position to its end, and gives the solutions.
    pub fn run(mut self) -> Result<(End, Vec<Grid>), Halt> {
        let striking = |transcript: &mut Transcript| {
            transcript.end_or_strike().or_else(|| rules::clues(transcript.position()).next())
        };
        while let Some(step) = striking(self.transcript) {
            self.stop.check()?;
            if let Some(end) = self.transcript.push(step)? {
                return Ok((end, self.transcript.solution()));
            }
        }
        while self.round()? {
            if let Some(contradiction) = rules::end(self.transcript.position()) {
                self.transcript.push(contradiction)?;
                return Ok((End::Contradiction, Vec::new()));
            }
        }
        let mut trail = Trail::new(self.transcript.position());
        let start = trail.bookmark();
        let complete = self.combine(&mut trail, start, &mut Vec::new(), None)?;
        self.finish(complete)
    }

    /// Follows each candidate that no ring of this round holds yet, and says whether any failed.
    /// An erasure makes other colours force more, so later rounds tell only of new failures.
    fn round(&mut self) -> Result<bool, Halt> {
        let candidates: Vec<Candidate> = self.transcript.position().all_candidates().collect();
        let mut trail = Trail::new(self.transcript.position());
        let (mut ringed, mut erased) = (HashSet::new(), false);
        for candidate in candidates {
            self.stop.check()?;
            if ringed.contains(&candidate) {
                continue;
            }
            let Some(step) = self.single(&mut trail, candidate, &mut ringed)? else { continue };
            let fails = !step.removed.is_empty();
            self.transcript.push(step)?;
            if fails {
                erased = true;
                if rules::end(self.transcript.position()).is_some() {
                    break;
                }
                trail = Trail::new(self.transcript.position());
            }
        }
        Ok(erased)
    }

    /// Follows one candidate; `None` if it has a colour already and still does not fail.
    fn single(
        &mut self,
        trail: &mut Trail,
        candidate: Candidate,
        ringed: &mut HashSet<Candidate>,
    ) -> Result<Option<Step>, Halt> {
        let (bookmark, known) = (trail.bookmark(), self.hues.get(&candidate).copied());
        let lost = trail.assume(candidate, usize::MAX);
        let covers = lost.is_none() && trail.position().grid().is_full();
        let links = (lost.is_some() || known.is_none()).then(|| links(trail, bookmark, lost));
        trail.rewind(bookmark);
        let Some(links) = links else { return Ok(None) };

        let hue = known.unwrap_or_else(|| self.new_pencil());
        let mut colour = Colour { hue, ringed: candidate, links };
        Tracer::new(trail.position()).links(&[candidate], &mut colour.links, hue);
        let ring = self.ring(trail, &colour)?;
        let members: Vec<_> = [&colour].into_iter().chain(&ring).map(|it| it.ringed).collect();
        self.hues.extend(members.iter().map(|&member| (member, hue)));
        ringed.extend(&members);

        let mut implies: Vec<Hue> =
            colour.candidates().filter_map(|forced| self.hues.get(&forced).copied()).collect();
        implies.retain(|&other| other != hue);
        implies.sort();
        implies.dedup();
        let reason =
            Reason::SecondWay(Box::new(SecondWay::Single { colour, ring, implies, covers }));
        let removed = if lost.is_some() { members } else { Vec::new() };
        Ok(Some(Step { reason, placed: Vec::new(), removed }))
    }

    /// The candidates of `colour` that force it in return, each with its way back to the ring.
    fn ring(&self, trail: &mut Trail, colour: &Colour) -> Result<Vec<Colour>, Halt> {
        let earlier = self.hues.iter().filter(|&(_, &hue)| hue == colour.hue).map(|(&it, _)| it);
        let mut suspects: Vec<Candidate> = colour.candidates().chain(earlier).collect();
        suspects.retain(|&it| it != colour.ringed && trail.position().marks().contains(it));
        suspects.sort();
        suspects.dedup();
        let (mut members, mut ring) = (HashSet::from([colour.ringed]), Vec::new());
        for ringed in suspects {
            self.stop.check()?;
            let bookmark = trail.bookmark();
            trail.assume(ringed, usize::MAX);
            let back = trail.forced(bookmark).find(|(forced, _)| members.contains(forced));
            let links = back.map(|(to, _)| trail.links(&trail.prove(Goal::Forces(to), bookmark)));
            trail.rewind(bookmark);
            if let Some(mut links) = links {
                Tracer::new(trail.position()).links(&[ringed], &mut links, colour.hue);
                members.insert(ringed);
                ring.push(Colour { hue: colour.hue, ringed, links });
            }
        }
        Ok(ring)
    }

    fn new_pencil(&mut self) -> Hue {
        self.pencils_used += 1;
        Hue(self.pencils_used - 1)
    }

    /// Records the combination `parts`, which `trail` has followed from `start` and which is
    /// `lost` in a contradiction or not, and all that grow from it. Says whether it got through them all.
    fn combine(
        &mut self,
        trail: &mut Trail,
        start: Bookmark,
        parts: &mut Vec<Part>,
        lost: Option<Conflict>,
    ) -> Result<bool, Halt> {
        self.stop.check()?;
        let hue = match parts[..] {
            [] => Hue(self.pencils_used),
            [only] => only.hue,
            _ => self.new_pencil(),
        };
        let fate = if lost.is_some() { Fate::Fails } else { self.fate(trail) };
        let mut links = links(trail, start, lost);
        let ringed: Vec<Candidate> = parts.iter().map(|part| part.ringed).collect();
        Tracer::new(self.transcript.position()).links(&ringed, &mut links, hue);
        let turn = SecondWay::Combination { hue, parts: parts.clone(), links, fate: fate.clone() };
        self.transcript.push(Step::stating(Reason::SecondWay(Box::new(turn))))?;
        match fate {
            Fate::Fails => {}
            Fate::Covers => self.covers.push((hue, trail.position().grid().clone())),
            Fate::Stalls(_, next) => {
                for part in next {
                    if self.covers.len() >= self.limit {
                        return Ok(false);
                    }
                    let bookmark = trail.bookmark();
                    let lost = trail.assume(part.ringed, usize::MAX);
                    parts.push(part);
                    if !self.combine(trail, start, parts, lost)? {
                        return Ok(false);
                    }
                    parts.pop();
                    trail.rewind(bookmark);
                }
            }
        }
        Ok(true)
    }

    /// A combination that has not failed goes on with the cell that has the fewest candidates.
    fn fate(&self, trail: &Trail) -> Fate {
        let position = trail.position();
        let width = |cell: Cell| position.candidates(cell).len();
        let company = |cell| position.geometry().peers(cell).iter().map(|&peer| width(peer));
        let open = position.shape().cells().filter(|&cell| width(cell) > 0);
        let narrowest = open.clone().map(width).min();
        let best = open.filter(|&cell| Some(width(cell)) == narrowest);
        let Some(cell) = best.rev().max_by_key(|&cell| company(cell).sum::<usize>()) else {
            return Fate::Covers;
        };
        let part = |ringed| Part { hue: self.hues[&ringed], ringed };
        Fate::Stalls(cell, position.options(Choice::Cell(cell)).map(part).collect())
    }

    /// The last step names the covers and, if they are all, places what they agree on.
    fn finish(self, complete: bool) -> Result<(End, Vec<Grid>), Halt> {
        let (hues, solutions): (Vec<Hue>, Vec<Grid>) = self.covers.into_iter().unzip();
        let is_forced = |it: &Candidate| {
            let holds = |solution: &Grid| solution.get(it.cell) == Some(it.digit);
            complete && !solutions.is_empty() && solutions.iter().all(holds)
        };
        let placed = self.transcript.position().all_candidates().filter(is_forced).collect();
        let reason = Reason::SecondWay(Box::new(SecondWay::Cover { hues, complete }));
        self.transcript.push(Step { reason, placed, removed: Vec::new() })?;
        let end = match rules::end(self.transcript.position()) {
            Some(solved) => self.transcript.push(solved)?,
            None => None,
        };
        Ok((end.unwrap_or(End::Covered { complete }), solutions))
    }
}

/// The links to the contradiction if there is one, and else to all that is forced.
fn links(trail: &Trail, bookmark: Bookmark, lost: Option<Conflict>) -> Vec<Link> {
    match lost {
        Some(lost) => trail.links(&trail.prove(Goal::Fails(lost), bookmark)),
        None => trail.all_links(bookmark),
    }
}
