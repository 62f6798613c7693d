//! Finishing an argument for its reader: a pencil for each colour, and what each link rests on.

use super::{Colouring, Hue, Link};
use crate::explain::{Position, Reason};
use crate::grid::Candidate;

/// Walks an argument in the position `before`, with the candidates that are assumed or forced.
pub(super) struct Tracer<'a> {
    before: &'a Position,
    coloured: Vec<Candidate>,
}

impl<'a> Tracer<'a> {
    pub fn new(before: &'a Position) -> Self {
        Self { before, coloured: Vec::new() }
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
        let enclosing = self.coloured.len();
        self.coloured.extend(ringed);
        for Link { step, after } in links {
            *after = self.causes(&step.reason);
            if let Reason::Colours(colouring) = &mut step.reason {
                self.colouring(colouring, nested);
            }
            self.coloured.extend(&step.placed);
        }
        self.coloured.truncate(enclosing);
    }

    /// The coloured candidates that narrowed the reason's choice; the latest will do, in order.
    fn causes(&self, reason: &Reason) -> Vec<Candidate> {
        let Some(choice) = reason.choice() else {
            return if let Reason::Strike(placed) = *reason { vec![placed] } else { Vec::new() };
        };
        let mut options: Vec<Candidate> = self.before.options(choice).collect();
        let mut causes = Vec::new();
        for &cause in self.coloured.iter().rev() {
            let count = options.len();
            options.retain(|&option| !self.before.exclude_each_other(cause, option));
            causes.extend((options.len() < count).then_some(cause));
        }
        causes.reverse();
        causes
    }
}
