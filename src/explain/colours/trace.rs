//! Finishing an argument for its reader: a pencil for each colour, and what each link rests on.

use crate::explain::{Colouring, Hue, Link};
use crate::explain::{Position, Reason};
use crate::grid::Candidate;

/// Walks an argument in the position `before`, with the candidates that are assumed or forced.
pub(super) struct Tracer<'a> {
    before: &'a Position,
    coloured: Vec<Candidate>,
    /// What clues and nested colours have ruled out.
    ruled_out: Vec<Candidate>,
}

impl<'a> Tracer<'a> {
    pub fn new(before: &'a Position) -> Self {
        Self { before, coloured: Vec::new(), ruled_out: Vec::new() }
    }

    /// Each level has three pencils of its own, from `first` on, so a name tells the level.
    pub fn colouring(&mut self, colouring: &mut Colouring, first: Hue) {
        let nested = Hue(first.0 + colouring.colours.len().max(3));
        for (index, colour) in colouring.colours.iter_mut().enumerate() {
            colour.hue = Hue(first.0 + index);
            self.links(&[colour.ringed], &mut colour.links, nested);
        }
    }

    /// Traces `links`, which follow from `ringed`.
    pub fn links(&mut self, ringed: &[Candidate], links: &mut [Link], nested: Hue) {
        let enclosing = (self.coloured.len(), self.ruled_out.len());
        self.coloured.extend(ringed);
        for link in links {
            self.link(link);
            if let Reason::Colours(colouring) = &mut link.step.reason {
                self.colouring(colouring, nested);
            }
            if let Reason::Colours(_) | Reason::Clue(_) = link.step.reason {
                self.ruled_out.extend(&link.step.removed);
            }
            self.coloured.extend(&link.step.placed);
        }
        self.coloured.truncate(enclosing.0);
        self.ruled_out.truncate(enclosing.1);
    }

    /// Notes what narrowed the link's choice. Of several causes it takes the latest.
    fn link(&self, Link { step, after, without }: &mut Link) {
        if let Reason::Strike(placed) = step.reason {
            after.push(placed);
        }
        let choice = step.reason.choice().into_iter();
        without.extend(choice.flat_map(|choice| self.before.marked(choice)));
        let excluded = step
            .reason
            .by_clue()
            .into_iter()
            .flat_map(|by| by.excluded(self.before.shape().digits()));
        without.extend(excluded.filter(|&mark| self.before.marks().contains(mark)));
        for &cause in self.coloured.iter().rev() {
            let count = without.len();
            without.retain(|&option| !self.before.exclude_each_other(cause, option));
            after.extend((without.len() < count).then_some(cause));
        }
        after.reverse();
        without.retain(|option| self.ruled_out.contains(option));
        without.shrink_to_fit();
    }
}
