//! Following a colour: what an assumption forces, and which link led to which.

use smallvec::SmallVec;

use super::Link;
use crate::explain::{Choice, Contradiction, Position, Reason, Step};
use crate::grid::Candidate;

/// A position under assumptions, which can be taken back last to first.
pub(super) struct Trail {
    start: Position,
    position: Position,
    /// Last options that `start` has not taken yet. Every colour forces them.
    pending: Vec<Event>,
    /// What has been assumed or deduced, in order.
    events: Vec<Event>,
    /// What is forced but not yet placed. Breadth first keeps arguments short.
    queue: Vec<Event>,
    nested: Vec<Nested>,
    /// The marks that the events have erased, in order.
    gone: Vec<Candidate>,
    /// For each candidate in `gone`, the event that erased it.
    erased_by: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Event {
    candidate: Candidate,
    origin: Origin,
    /// No argument for it has fewer links than this.
    depth: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Ringed,
    LastOption(Choice),
    /// The nested step with this index places the candidate.
    PlacedBy(usize),
    /// The nested step with this index erases the candidate, and places nothing.
    ErasedBy(usize),
}

/// A step proven by colours within a colour.
struct Nested {
    step: Step,
    length: usize,
    premises: Vec<Candidate>,
}

/// A state to return to.
#[derive(Clone, Copy)]
pub(super) struct Bookmark {
    events: usize,
    nested: usize,
    gone: usize,
}

/// Something to show about a colour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    /// It leaves this choice no option.
    Loses(Choice),
    /// It forces this candidate.
    Forces(Candidate),
    /// It rules this candidate out.
    Excludes(Candidate),
}

/// The events that a goal needs.
pub(super) struct Proof {
    goal: Goal,
    /// Last first.
    events: SmallVec<[u32; 16]>,
    /// The number of links.
    pub length: usize,
    /// The marks that it needs gone, and that an enclosing colour erased.
    pub premises: SmallVec<[Candidate; 32]>,
}

impl Trail {
    /// `start` has no contradiction, and nothing left to strike.
    pub fn new(start: &Position) -> Self {
        let shape = start.shape();
        let last_option = |choice| {
            let candidate = start.options(choice).next()?;
            let is_open = start.grid().get(candidate.cell).is_none();
            is_open.then_some(Event { candidate, origin: Origin::LastOption(choice), depth: 1 })
        };
        Self {
            pending: start.choices(1).filter_map(last_option).collect(),
            start: start.clone(),
            position: start.clone(),
            events: Vec::new(),
            queue: Vec::new(),
            nested: Vec::new(),
            gone: Vec::new(),
            erased_by: vec![0; shape.area() * shape.side()],
        }
    }

    /// The position under the present assumptions.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// A number for each candidate of the shape, for tables.
    pub fn index(&self, candidate: Candidate) -> usize {
        candidate.cell.index() * self.start.shape().side() + candidate.digit.index()
    }

    /// The size of such a table.
    pub fn table_size(&self) -> usize {
        self.erased_by.len()
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark { events: self.events.len(), nested: self.nested.len(), gone: self.gone.len() }
    }

    /// Takes back all that happened since `bookmark`.
    pub fn rewind(&mut self, bookmark: Bookmark) {
        for event in self.events.drain(bookmark.events..) {
            if !matches!(event.origin, Origin::ErasedBy(_)) {
                self.position.set(event.candidate.cell, None);
            }
        }
        self.gone.drain(bookmark.gone..).for_each(|mark| self.position.restore(mark));
        self.nested.truncate(bookmark.nested);
    }

    /// Rings `candidate` and follows it, up to `reach` links away. Gives the choice that this
    /// leaves without an option, if it comes to that.
    pub fn assume(&mut self, candidate: Candidate, reach: usize) -> Option<Choice> {
        self.follow(Event { candidate, origin: Origin::Ringed, depth: 0 }, reach)
    }

    /// Takes a nested step, which needs `premises` gone, and follows it.
    pub fn conclude(&mut self, step: Step, premises: Vec<Candidate>) -> Option<Choice> {
        let (candidate, origin) = match step.placed.first() {
            Some(&placed) => (placed, Origin::PlacedBy(self.nested.len())),
            None => (step.removed[0], Origin::ErasedBy(self.nested.len())),
        };
        self.nested.push(Nested { length: step.length(), step, premises });
        self.follow(Event { candidate, origin, depth: 0 }, usize::MAX)
    }

    fn follow(&mut self, first: Event, reach: usize) -> Option<Choice> {
        self.queue.clear();
        let is_outermost = self.events.is_empty();
        let mut lost = self.take(first);
        if is_outermost {
            self.queue.extend(&self.pending);
        }
        let mut next = 0;
        while lost.is_none()
            && let Some(&event) = self.queue.get(next)
            && event.depth as usize <= reach
        {
            if self.position.grid().get(event.candidate.cell).is_none() {
                lost = self.take(event);
            }
            next += 1;
        }
        lost
    }

    /// Places or erases the event's candidate, and queues the last options that this leaves.
    fn take(&mut self, event: Event) -> Option<Choice> {
        let Self { position, events, queue, gone, erased_by, .. } = self;
        let (side, geometry) = (position.shape().side(), position.geometry());
        let mut lost = None;
        let mut watch = |choice: Choice, options: u64| {
            if options & options.wrapping_sub(1) != 0 {
            } else if options == 0 {
                lost = lost.or(Some(choice));
            } else {
                let candidate = choice.option(geometry, options.trailing_zeros() as usize);
                let origin = Origin::LastOption(choice);
                if candidate != event.candidate {
                    queue.push(Event { candidate, origin, depth: event.depth + 1 });
                }
            }
        };
        let mut erase = |position: &mut Position, mark: Candidate| {
            position.remove_watched(mark, &mut watch);
            erased_by[mark.cell.index() * side + mark.digit.index()] = events.len() as u32;
            gone.push(mark);
        };
        match event.origin {
            Origin::ErasedBy(_) => erase(position, event.candidate),
            _ => position.place_with(event.candidate, erase),
        }
        events.push(event);
        lost
    }

    /// The candidates placed since `bookmark`, each with the fewest links that could show it.
    pub fn forced(&self, bookmark: Bookmark) -> impl ExactSizeIterator<Item = (Candidate, usize)> {
        self.events[bookmark.events..].iter().map(|event| (event.candidate, event.depth as usize))
    }

    /// The candidates erased since `bookmark`, each with the fewest links that could show it.
    pub fn excluded(
        &self,
        bookmark: Bookmark,
    ) -> impl ExactSizeIterator<Item = (Candidate, usize)> {
        let depth = |mark| self.events[self.eraser(mark)].depth as usize + 1;
        self.gone[bookmark.gone..].iter().map(move |&mark| (mark, depth(mark)))
    }

    fn eraser(&self, mark: Candidate) -> usize {
        self.erased_by[self.index(mark)] as usize
    }

    /// The options of `choice` that the assumptions have erased.
    pub fn lost_options(&self, choice: Choice) -> impl Iterator<Item = Candidate> {
        self.start.options(choice).filter(|&option| !self.position.marks().contains(option))
    }

    /// Finds the events since `bookmark` that `goal` needs.
    ///
    /// It walks backwards with the marks that must be gone. An event that stays accounts for
    /// every such mark that it excludes, so none stays that the others could do without.
    pub fn prove(&self, goal: Goal, bookmark: Bookmark) -> Proof {
        let mut proof =
            Proof { goal, events: SmallVec::new(), length: 1, premises: SmallVec::new() };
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
        proof.premises.retain(|&mut mark| match origin {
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
                proof.length += self.nested[nested].length;
                proof.premises.extend_from_slice(&self.nested[nested].premises);
            }
        }
        proof.events.push(index as u32);
    }

    /// The links of `proof`, not yet [traced](super::trace).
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
                Some(self.nested[nested].step.clone())
            }
        }
    }
}
