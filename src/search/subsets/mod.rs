//! The subset search: one node at a time, with rule 5 for any number of cells.
//!
//! Where N digits of a unit have fewer than N places, the lanes and clause learning both try
//! every way to put them there. This search sees it at once, at the root or after any split, but
//! its steps cost much more. It knows only of units.

mod division;
mod node;

use super::walk::Progress;
use crate::grid::{Candidate, Grid, Marks};
use crate::variant::{Choice, Puzzle, Variant};
use crate::{Stop, Stopped};
pub use division::divide;
use node::Node;

/// Dead ends before the first restart. Each further restart waits a third longer.
const FIRST_RESTART: usize = 8;

/// A depth-first search that splits the choices that have failed most often, and starts again
/// from time to time so that those come first.
pub struct SubsetSearch<'a> {
    variant: &'a Variant,
    node: Node<'a>,
    /// The choices that are open at the root, each with its weight.
    choices: Vec<(Choice, u32)>,
    splits: Vec<Split>,
    /// The work that the node may have done so far.
    allowance: usize,
    dead_ends: usize,
    next_restart: usize,
    /// Whether the units have a solution that breaks a constraint. Then they refute nothing.
    has_given_up: bool,
}

struct Split {
    /// Its place in `choices`.
    choice: usize,
    taken: Candidate,
    /// The node's moment before it.
    moment: usize,
}

/// What a short search finds of a solution that is not `known`.
pub fn glance(puzzle: &Puzzle, known: &[Grid], stop: Stop) -> Result<Progress, Stopped> {
    // About as long as it takes to fill an empty 16×16.
    let work = 6_000 * puzzle.shape().side();
    match SubsetSearch::new(puzzle.variant(), &puzzle.candidates()) {
        Some(mut search) => search.advance(known, work, stop),
        None => Ok(Progress::Done),
    }
}

impl<'a> SubsetSearch<'a> {
    /// A search at the root, unless the rules end it there.
    pub fn new(variant: &'a Variant, marks: &Marks) -> Option<Self> {
        let node = Node::new(variant.geometry(), marks)?;
        let open = variant.geometry().choices().filter(|&it| node.options(it).len() > 1);
        Some(Self {
            variant,
            choices: open.map(|choice| (choice, 1)).collect(),
            allowance: node.work,
            node,
            splits: Vec::new(),
            dead_ends: 0,
            next_restart: FIRST_RESTART,
            has_given_up: false,
        })
    }

    /// The candidates of its node. Until it advances, those of the root.
    pub fn marks(&self) -> &Marks {
        self.node.marks()
    }

    /// Searches on for a solution that is not `known`, looking at about `work` cells.
    pub fn advance(
        &mut self,
        known: &[Grid],
        work: usize,
        stop: Stop,
    ) -> Result<Progress, Stopped> {
        self.allowance += work;
        while self.node.work < self.allowance && !self.has_given_up {
            stop.check()?;
            let is_alive = match self.choose() {
                Some(choice) => self.split(choice),
                None => match self.solution() {
                    solution if known.contains(&solution) => false,
                    solution if self.variant.is_solution(&solution) => {
                        return Ok(Progress::Found(solution));
                    }
                    _ => {
                        self.has_given_up = true;
                        true
                    }
                },
            };
            if !is_alive && !self.backtrack() {
                return Ok(Progress::Done);
            }
        }
        Ok(Progress::Stalled)
    }

    /// The open choice with the most weight for its options; of equals, the first.
    fn choose(&mut self) -> Option<usize> {
        self.node.work += self.choices.len() / 4;
        let (mut best, mut best_weight, mut best_options) = (None, 0, 1);
        for (index, &(choice, weight)) in self.choices.iter().enumerate() {
            let (weight, options) = (u64::from(weight), self.node.options(choice).len() as u64);
            if options > 1 && weight * best_options > best_weight * options {
                (best, best_weight, best_options) = (Some(index), weight, options);
            }
        }
        best
    }

    /// Takes the first option of a choice, and gives whether the node lives.
    fn split(&mut self, index: usize) -> bool {
        let choice = self.choices[index].0;
        let option = self.node.options(choice).first().expect("an open choice");
        let taken = choice.option(self.variant.geometry(), option.index());
        self.splits.push(Split { choice: index, taken, moment: self.node.moment() });
        self.node.assume(taken.cell, taken.digit.into())
    }

    /// Goes on from a dead end with the other branch of a split, if there is one that lives.
    fn backtrack(&mut self) -> bool {
        if let Some(last) = self.splits.last() {
            self.choices[last.choice].1 += 1;
        }
        while let Some(Split { taken: Candidate { cell, digit }, moment, .. }) = self.splits.pop() {
            self.dead_ends += 1;
            self.node.undo(moment);
            if self.node.assume(cell, self.marks()[cell] - digit) {
                self.restart_if_due();
                return true;
            }
        }
        false
    }

    fn restart_if_due(&mut self) {
        if self.dead_ends >= self.next_restart
            && let Some(first) = self.splits.drain(..).next()
        {
            self.node.undo(first.moment);
            (self.dead_ends, self.next_restart) = (0, self.next_restart * 4 / 3);
        }
    }

    fn solution(&self) -> Grid {
        let marks = self.marks();
        Grid::from_fn(marks.shape(), |cell| marks.as_slice()[cell].first().map_or(0, |it| it.get()))
    }
}
