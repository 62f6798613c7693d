//! Following a colour: what an assumption forces, and which link led to which.

mod clues;
mod proof;

pub use proof::Goal;

use crate::explain::propagator::{Checkpoint, Conflict, Propagator, Scope, Task};
use crate::explain::{Choice, Position, Step};
use crate::grid::Candidate;

/// A position under assumptions, with the cause of each change.
pub struct Trail {
    start: Position,
    propagator: Propagator,
    /// What `start` forces and has not done yet. Every colour does it.
    pending: Vec<Task>,
    /// What has been assumed or deduced, in order.
    events: Vec<Event>,
    nested: Vec<Nested>,
    /// For each candidate that is gone, the event that erased it.
    erased_by: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Event {
    /// What it places, or else the first mark that it erases.
    candidate: Candidate,
    origin: Origin,
    /// No argument for it has fewer links than this.
    depth: u16,
}

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Ringed,
    LastOption(Choice),
    /// The nested step with this index places the candidate.
    PlacedBy(u32),
    /// The nested step with this index erases the candidate, and places nothing.
    ErasedBy(u32),
    /// The condition with this index erases candidates.
    Condition(u32),
}

impl Event {
    fn placed(&self) -> Option<Candidate> {
        let only_erases = matches!(self.origin, Origin::ErasedBy(_) | Origin::Condition(_));
        (!only_erases).then_some(self.candidate)
    }
}

/// A step proven by colours within a colour.
struct Nested {
    step: Step,
    length: usize,
    premises: Vec<Candidate>,
}

/// A state to return to.
#[derive(Clone, Copy)]
pub struct Bookmark {
    events: usize,
    nested: usize,
    checkpoint: Checkpoint,
}

impl Trail {
    /// `start` has no contradiction by rule 0, and nothing left to strike.
    pub fn new(start: &Position) -> Self {
        let propagator = Propagator::new(start.clone(), Scope::All);
        Self {
            pending: propagator.tasks(),
            start: start.clone(),
            propagator,
            events: Vec::new(),
            nested: Vec::new(),
            erased_by: vec![0; start.shape().area() * start.shape().side()],
        }
    }

    /// The position under the present assumptions.
    #[inline]
    pub fn position(&self) -> &Position {
        self.propagator.position()
    }

    /// A number for each candidate of the shape, for tables.
    #[inline]
    pub fn index(&self, candidate: Candidate) -> usize {
        candidate.cell.index() * self.start.shape().side() + candidate.digit.index()
    }

    /// The size of such a table.
    pub fn table_size(&self) -> usize {
        self.erased_by.len()
    }

    pub fn bookmark(&self) -> Bookmark {
        let checkpoint = self.propagator.checkpoint();
        Bookmark { events: self.events.len(), nested: self.nested.len(), checkpoint }
    }

    /// Takes back all that happened since `bookmark`.
    pub fn rewind(&mut self, bookmark: Bookmark) {
        // Copying a small position is quicker than restoring a few marks.
        if bookmark.events == 0 && 64 * self.propagator.gone().len() > self.table_size() {
            self.propagator.restart(&self.start);
        } else {
            self.propagator.rewind(bookmark.checkpoint);
        }
        self.events.truncate(bookmark.events);
        self.nested.truncate(bookmark.nested);
    }

    /// Rings `candidate` and follows it, at least `reach` links far. Gives the contradiction, if
    /// it comes to one.
    pub fn assume(&mut self, candidate: Candidate, reach: usize) -> Option<Conflict> {
        // Clues wait for the singles, so with them the depth does not rise in order.
        let reach = if self.start.conditions().is_empty() { reach } else { usize::MAX };
        self.follow(Event { candidate, origin: Origin::Ringed, depth: 0 }, reach).err()
    }

    /// Takes a nested step, which needs `premises` gone, and follows it.
    pub fn conclude(&mut self, step: Step, premises: Vec<Candidate>) -> Option<Conflict> {
        let (candidate, origin) = match step.placed.first() {
            Some(&placed) => (placed, Origin::PlacedBy(self.nested.len() as u32)),
            None => (step.removed[0], Origin::ErasedBy(self.nested.len() as u32)),
        };
        self.nested.push(Nested { length: step.length(), step, premises });
        self.follow(Event { candidate, origin, depth: 0 }, usize::MAX).err()
    }

    fn follow(&mut self, first: Event, reach: usize) -> Result<(), Conflict> {
        self.propagator.drop_tasks();
        let (is_outermost, gone) = (self.events.is_empty(), self.propagator.gone().len());
        let result = match first.placed() {
            Some(placed) => self.propagator.place(placed, 0),
            None => self.propagator.erase(&[first.candidate], 0),
        };
        self.record(first, gone);
        result?;
        if is_outermost {
            self.propagator.schedule(&self.pending);
        }
        while let Some((task, depth)) = self.propagator.next_task()
            && usize::from(depth) <= reach
        {
            let gone = self.propagator.gone().len();
            let result = self.propagator.perform(task, depth);
            let done = match task {
                Task::Place(choice, last) => Some((last, Origin::LastOption(choice))),
                Task::Apply(index) => {
                    self.propagator.gone().get(gone).map(|&mark| (mark, Origin::Condition(index)))
                }
            };
            if let Some((candidate, origin)) = done {
                self.record(Event { candidate, origin, depth }, gone);
            }
            result?;
        }
        Ok(())
    }

    /// Appends `event`, which erased all marks behind the first `gone`.
    #[inline]
    fn record(&mut self, event: Event, gone: usize) {
        let side = self.start.shape().side();
        for mark in &self.propagator.gone()[gone..] {
            self.erased_by[mark.cell.index() * side + mark.digit.index()] =
                self.events.len() as u32;
        }
        self.events.push(event);
    }

    /// The candidates placed since `bookmark`, each with the fewest links that could show it.
    pub fn forced(&self, bookmark: Bookmark) -> impl Iterator<Item = (Candidate, usize)> {
        let events = self.events[bookmark.events..].iter();
        events.filter_map(|event| Some((event.placed()?, event.depth.into())))
    }

    /// How many candidates have been erased since `bookmark`.
    pub fn progress(&self, bookmark: Bookmark) -> usize {
        self.propagator.gone().len() - bookmark.checkpoint.gone
    }

    /// The candidates erased since `bookmark`, each with the fewest links that could show it, if
    /// those are at `most` so many.
    #[inline]
    pub fn excluded(
        &self,
        bookmark: Bookmark,
        most: usize,
    ) -> impl Iterator<Item = (Candidate, usize)> {
        // A digit needs a further link to point out what it strikes.
        let links =
            |event: &Event| usize::from(event.depth) + usize::from(event.placed().is_some());
        let gone = self.propagator.gone()[bookmark.checkpoint.gone..].iter();
        gone.map(move |&mark| (mark, links(&self.events[self.eraser(mark)])))
            .filter(move |it| it.1 <= most)
    }

    #[inline]
    fn eraser(&self, mark: Candidate) -> usize {
        self.erased_by[self.index(mark)] as usize
    }

    /// The options of `choice` that the assumptions have erased.
    pub fn lost_options(&self, choice: Choice) -> impl Iterator<Item = Candidate> {
        self.start.marked(choice).filter(|&option| !self.position().marks().contains(option))
    }
}
