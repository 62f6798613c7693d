//! Cutting a colour down to the links that one conclusion needs.

use smallvec::SmallVec;

use super::{Bookmark, Event, Origin, Trail};
use crate::explain::{Choice, Contradiction, Link, Reason, Step};
use crate::grid::Candidate;

/// Something to show about a colour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// It leaves this choice no option.
    Loses(Choice),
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
        let mut proof =
            Proof { goal, events: SmallVec::new(), length: 1, premises: Vec::with_capacity(32) };
        match goal {
            Goal::Loses(choice) => proof.premises.extend(self.start.options(choice)),
            Goal::Excludes(mark) => proof.premises.push(mark),
            Goal::Forces(forced) => {
                proof.length = 0;
                let index = self.events.iter().rposition(|event| event.candidate == forced);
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

    fn keep(&self, index: usize, proof: &mut Proof) {
        let Event { candidate, origin, .. } = self.events[index];
        proof.premises.retain(|&mark| match origin {
            Origin::ErasedBy(_) => mark != candidate,
            _ => !self.start.exclude_each_other(mark, candidate),
        });
        match origin {
            Origin::Ringed => return,
            Origin::LastOption(choice) => {
                proof.length += 1;
                proof.premises.extend(self.start.options(choice).filter(|&own| own != candidate));
            }
            Origin::PlacedBy(nested) | Origin::ErasedBy(nested) => {
                proof.length += self.nested[nested as usize].length;
                proof.premises.extend_from_slice(&self.nested[nested as usize].premises);
            }
        }
        proof.events.push(index as u32);
    }

    /// The links of `proof`, not yet traced.
    pub fn links(&self, proof: &Proof) -> Vec<Link> {
        let last = match proof.goal {
            Goal::Loses(choice) => {
                Some(Step::stating(Reason::Contradiction(Contradiction::NoOption(choice))))
            }
            Goal::Excludes(mark) => {
                Step::removing(Reason::Strike(self.events[self.eraser(mark)].candidate), [mark])
            }
            Goal::Forces(_) => None,
        };
        let events = proof.events.iter().rev().map(|&index| &self.events[index as usize]);
        events.filter_map(|event| self.step(event)).chain(last).map(Link::from).collect()
    }

    /// A link for all that was forced since `bookmark`.
    pub fn all_links(&self, bookmark: Bookmark) -> Vec<Link> {
        let events = self.events[bookmark.events..].iter();
        events.filter_map(|event| self.step(event)).map(Link::from).collect()
    }

    fn step(&self, event: &Event) -> Option<Step> {
        match event.origin {
            Origin::Ringed => None,
            Origin::LastOption(choice) => Some(choice.settle(event.candidate)),
            Origin::PlacedBy(nested) | Origin::ErasedBy(nested) => {
                Some(self.nested[nested as usize].step.clone())
            }
        }
    }
}
