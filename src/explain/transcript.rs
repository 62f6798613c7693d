//! An explanation while it is being written, and the limits on its length.

use std::cmp::Reverse;

use super::{End, Halt, Limit, Position, Reason, Step, rules};
use crate::grid::{Candidate, Grid};

/// For each step that an explanation may have, it may have so many links.
const LINKS_PER_STEP: usize = 40;

/// The steps so far, and the position that they lead to.
pub(super) struct Transcript {
    position: Position,
    steps: Vec<Step>,
    max_steps: usize,
    links: usize,
    /// Whether the position has a solution, so that no step can lead to a contradiction.
    is_solvable: bool,
    /// The placed digits that may still have something to strike, the first in reading order last.
    unstruck: Vec<Candidate>,
}

impl Transcript {
    pub fn new(start: Position, is_solvable: bool, max_steps: usize) -> Self {
        let mut unstruck = Vec::from_iter(start.grid().filled());
        unstruck.reverse();
        Self { position: start, steps: Vec::new(), max_steps, links: 0, is_solvable, unstruck }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The first step of rule 0 or 1, which must then be taken. It looks only where the steps so
    /// far can have made room for one.
    pub fn end_or_strike(&mut self) -> Option<Step> {
        let Self { position, unstruck, .. } = self;
        let may_end = !self.is_solvable || position.grid().is_full();
        let strike =
            || std::iter::from_fn(|| unstruck.pop()).find_map(|it| rules::strike(position, it));
        may_end.then(|| rules::end(position)).flatten().or_else(strike)
    }

    /// Takes `step`. If it is one of rule 0, that is the end.
    pub fn push(&mut self, step: Step) -> Result<Option<End>, Halt> {
        let max_links = self.max_steps.saturating_mul(LINKS_PER_STEP);
        self.links += step.length() - 1;
        if self.steps.len() >= self.max_steps {
            return Err(Halt::TooLong(Limit::Steps(self.max_steps)));
        } else if self.links > max_links {
            return Err(Halt::TooLong(Limit::Links(max_links)));
        }
        let end = match step.reason {
            Reason::Solved => Some(End::Solved),
            Reason::Contradiction(_) => Some(End::Contradiction),
            _ => None,
        };
        self.position.apply(&step);
        if !step.placed.is_empty() {
            self.unstruck.extend(&step.placed);
            self.unstruck.sort_unstable_by_key(|&placed| Reverse(placed));
        }
        self.steps.push(step);
        Ok(end)
    }

    /// The solution that the steps have reached, if they have.
    pub fn solution(&self) -> Vec<Grid> {
        let is_solved = self.steps.last().is_some_and(|step| step.reason == Reason::Solved);
        Vec::from_iter(is_solved.then(|| self.position.grid().clone()))
    }

    pub fn into_steps(self) -> Vec<Step> {
        self.steps
    }
}
