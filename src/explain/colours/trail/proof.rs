//! Cutting a colour down to the links that one conclusion needs.

use smallvec::SmallVec;

use super::clues::ClueLink;
use super::{Bookmark, Event, Origin, Trail};
use crate::explain::propagator::Conflict;
use crate::explain::{Contradiction, Link, Reason, Step};
use crate::grid::Candidate;

/// Something to show about a colour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// It ends in this contradiction.
    Fails(Conflict),
    /// It forces this candidate.
    Forces(Candidate),
    /// It rules this candidate out.
    Excludes(Candidate),
}

/// The events that a goal needs.
pub struct Proof {
    goal: Goal,
    /// Last first.
    events: SmallVec<[u32; 16]>,
    /// The links by clues, last first.
    by_clues: Vec<ClueLink>,
    /// The number of links.
    pub length: usize,
    /// The marks that it needs gone, and that an enclosing colour erased.
    pub premises: Vec<Candidate>,
}

impl Trail {
    /// Finds the events since `bookmark` that `goal` needs.
    ///
    /// It walks backwards with the marks that must be gone. An event that stays accounts for
    /// every such mark that it excludes, so none stays that the others could do without.
    pub fn prove(&self, goal: Goal, bookmark: Bookmark) -> Proof {
        let (events, by_clues, premises) = (SmallVec::new(), Vec::new(), Vec::with_capacity(32));
        let mut proof = Proof { goal, events, by_clues, length: 1, premises };
        match goal {
            Goal::Fails(Conflict::Choice(choice)) => {
                proof.premises.extend(self.start.marked(choice))
            }
            Goal::Fails(Conflict::Condition(index)) => {
                let link = self.needed_link(
                    index as usize,
                    self.events.len(),
                    Vec::new(),
                    &mut proof.premises,
                );
                proof.by_clues.push(link);
            }
            Goal::Excludes(mark) => {
                proof.length = self.striker(mark).iter().len();
                proof.premises.push(mark);
            }
            Goal::Forces(forced) => {
                proof.length = 0;
                let index = self.events.iter().rposition(|event| event.placed() == Some(forced));
                self.keep(index.expect("the colour forces it"), &mut proof);
            }
        }
        while let Some(last) = proof.premises.iter().map(|&mark| self.eraser(mark)).max()
            && last >= bookmark.events
        {
            self.keep(last, &mut proof);
        }
        proof
    }

    /// The placed digit that erased `mark`, unless a clue did.
    fn striker(&self, mark: Candidate) -> Option<Candidate> {
        self.events[self.eraser(mark)].placed()
    }

    fn keep(&self, index: usize, proof: &mut Proof) {
        let event @ Event { candidate, origin, .. } = self.events[index];
        let mut erased = Vec::new();
        match event.placed() {
            Some(placed) => {
                proof.premises.retain(|&mark| !self.start.exclude_each_other(mark, placed))
            }
            None => {
                erased.extend(proof.premises.extract_if(.., |mark| self.eraser(*mark) == index))
            }
        }
        match origin {
            Origin::Ringed => return,
            Origin::LastOption(choice) => {
                proof.length += 1;
                proof.premises.extend(self.start.marked(choice).filter(|&own| own != candidate));
            }
            Origin::PlacedBy(nested) | Origin::ErasedBy(nested) => {
                proof.length += self.nested[nested as usize].length;
                proof.premises.extend_from_slice(&self.nested[nested as usize].premises);
            }
            Origin::Condition(condition) => {
                erased.sort_unstable();
                erased.dedup();
                proof.length += 1;
                proof.by_clues.push(self.needed_link(
                    condition as usize,
                    index,
                    erased,
                    &mut proof.premises,
                ));
            }
        }
        proof.events.push(index as u32);
    }

    /// The links of `proof`, not yet traced.
    pub fn links(&self, proof: &Proof) -> Vec<Link> {
        let mut by_clues = proof.by_clues.iter().rev().map(|link| self.clue_step(link));
        let events = proof.events.iter().rev().map(|&index| &self.events[index as usize]);
        let mut links: Vec<Link> =
            events.filter_map(|it| self.link(it, |_| by_clues.next())).collect();
        let last = match proof.goal {
            Goal::Fails(Conflict::Choice(choice)) => {
                Some(Step::stating(Reason::Contradiction(Contradiction::NoOption(choice))))
            }
            Goal::Fails(Conflict::Condition(_)) => by_clues.next(),
            Goal::Excludes(mark) => {
                self.striker(mark).and_then(|it| Step::removing(Reason::Strike(it), [mark]))
            }
            Goal::Forces(_) => None,
        };
        links.extend(last.map(Link::from));
        links
    }

    /// A link for all that was forced since `bookmark`.
    pub fn all_links(&self, bookmark: Bookmark) -> Vec<Link> {
        let link = |(index, event)| {
            self.link(event, |it| Some(self.clue_step(&self.whole_link(it, index)?)))
        };
        self.events.iter().enumerate().skip(bookmark.events).filter_map(link).collect()
    }

    /// The link of `event`, unless it is a ring. `by_clue` gives the step of a condition.
    fn link(&self, event: &Event, by_clue: impl FnOnce(usize) -> Option<Step>) -> Option<Link> {
        let step = match event.origin {
            Origin::Ringed => None,
            Origin::LastOption(choice) => Some(choice.settle(event.candidate)),
            Origin::PlacedBy(nested) | Origin::ErasedBy(nested) => {
                Some(self.nested[nested as usize].step.clone())
            }
            Origin::Condition(condition) => by_clue(condition as usize),
        };
        step.map(Link::from)
    }
}
