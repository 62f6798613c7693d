//! Rules 1 to 3 and the clues without their steps. Each change wakes only what it touches.

mod woken;

use std::collections::VecDeque;

use smallvec::SmallVec;

use self::woken::Woken;
use super::position::{Watcher, bits};
use super::{Position, Source, Step};
use crate::grid::{Candidate, Cell};
use crate::variant::{Choice, Geometry};

/// A position in which each assumption is followed as far as it goes, and can be taken back.
pub(crate) struct Propagator {
    position: Position,
    /// The choices that are down to their last option, each with that and its depth. First in,
    /// first out keeps arguments short.
    singles: VecDeque<(Choice, Candidate, u16)>,
    woken: Woken,
    /// The marks that have been erased, in order.
    gone: Vec<Candidate>,
    filled: Vec<Cell>,
}

/// What a propagator follows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    /// Rules 1 to 3.
    Singles,
    /// The clues too.
    Clues,
    /// The rule of 45 too.
    All,
}

impl Scope {
    /// How many of the first conditions of `position` it takes in.
    fn conditions(self, position: &Position) -> usize {
        let all = position.conditions();
        match self {
            Self::Singles => 0,
            Self::Clues => all.partition_point(|it| !matches!(it.source, Source::RuleOf45(_))),
            Self::All => all.len(),
        }
    }
}

/// A contradiction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Conflict {
    /// This choice has no option left.
    Choice(Choice),
    /// The condition with this index cannot be met.
    Condition(u32),
}

/// Something that is still to be done.
#[derive(Clone, Copy)]
pub(super) enum Task {
    /// Place the last option of a choice.
    Place(Choice, Candidate),
    /// Apply the condition with this index.
    Apply(u32),
}

/// A state to return to.
#[derive(Clone, Copy)]
pub(super) struct Checkpoint {
    pub gone: usize,
    filled: usize,
}

impl Propagator {
    /// `position` has no contradiction by rule 0, and nothing left to strike.
    pub(super) fn new(position: Position, scope: Scope) -> Self {
        let woken = Woken::new(scope.conditions(&position));
        let (singles, gone, filled) = Default::default();
        Self { position, singles, woken, gone, filled }
    }

    /// Follows all that `position` forces, which has nothing left to strike; `None` if that ends in
    /// a contradiction.
    pub fn settled(position: Position, scope: Scope) -> Option<Self> {
        let mut propagator = position.looks_sound().then(|| Self::new(position, Scope::Singles))?;
        propagator.schedule(&propagator.tasks());
        propagator.widen(scope).ok().map(|()| propagator)
    }

    /// Follows all that a wider `scope` forces.
    pub(super) fn widen(&mut self, scope: Scope) -> Result<(), Conflict> {
        self.woken.widen(scope.conditions(&self.position));
        self.finish()
    }

    #[inline]
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Goes back to `earlier`, one of its own positions, and forgets how it came there.
    pub fn restart(&mut self, earlier: &Position) {
        self.position.clone_from(earlier);
        self.gone.clear();
        self.filled.clear();
    }

    /// Places `candidate`, and all that it forces.
    #[inline]
    pub fn assume(&mut self, candidate: Candidate) -> Result<(), Conflict> {
        self.drop_tasks();
        self.place(candidate, 0)?;
        self.finish()
    }

    /// Takes `step`, and all that it forces.
    pub(super) fn take(&mut self, step: &Step) -> Result<(), Conflict> {
        self.drop_tasks();
        self.erase(&step.removed, 0)?;
        step.placed.iter().try_for_each(|&placed| self.place(placed, 0))?;
        self.finish()
    }

    fn finish(&mut self) -> Result<(), Conflict> {
        while let Some((task, _)) = self.next_task() {
            self.perform(task, 0)?;
        }
        Ok(())
    }

    /// All that could be done in the position as it is, whatever has changed.
    pub(super) fn tasks(&self) -> Vec<Task> {
        let position = &self.position;
        let singles = position.last_candidates().chain(position.last_places());
        let changes = |&index: &usize| {
            let domains = position.conditions()[index].domains(position.marks());
            position.conditions()[index].narrow(&domains) != Some(domains)
        };
        let conditions =
            (0..self.woken.conditions()).filter(changes).map(|it| Task::Apply(it as u32));
        singles.map(|(choice, last)| Task::Place(choice, last)).chain(conditions).collect()
    }

    /// Queues `tasks` behind those that are waiting.
    pub(super) fn schedule(&mut self, tasks: &[Task]) {
        for &task in tasks {
            match task {
                Task::Place(choice, last) => self.singles.push_back((choice, last, 1)),
                Task::Apply(index) => self.woken.wake(index, 1),
            }
        }
    }

    /// Forgets the tasks that a contradiction has left undone.
    #[inline]
    pub(super) fn drop_tasks(&mut self) {
        self.singles.clear();
        while self.woken.pop().is_some() {}
    }

    /// The next task, singles first, and its depth: how many tasks in a row have led to it.
    #[inline]
    pub(super) fn next_task(&mut self) -> Option<(Task, u16)> {
        while let Some((choice, candidate, depth)) = self.singles.pop_front() {
            if self.position.grid().get(candidate.cell).is_none() {
                return Some((Task::Place(choice, candidate), depth));
            }
        }
        self.woken.pop().map(|(index, depth)| (Task::Apply(index), depth))
    }

    #[inline]
    pub(super) fn perform(&mut self, task: Task, depth: u16) -> Result<(), Conflict> {
        match task {
            Task::Place(_, candidate) => self.place(candidate, depth),
            Task::Apply(index) => {
                let condition = &self.position.conditions()[index as usize];
                let domains = condition.domains(self.position.marks());
                let kept = condition.narrow(&domains).ok_or(Conflict::Condition(index))?;
                if kept == domains {
                    return Ok(());
                }
                let erased: SmallVec<[_; 32]> = condition.erased(&domains, &kept).collect();
                self.erase(&erased, depth)
            }
        }
    }

    /// Places `candidate` and strikes it from its peers, and queues what follows.
    #[inline]
    pub(super) fn place(&mut self, candidate: Candidate, depth: u16) -> Result<(), Conflict> {
        self.filled.push(candidate.cell);
        self.change(depth, |position, log| position.place_watched(candidate, log))
    }

    /// Erases those of `marks` that are still there, and queues what follows.
    pub(super) fn erase(&mut self, marks: &[Candidate], depth: u16) -> Result<(), Conflict> {
        self.change(depth, |position, log| {
            for &mark in marks {
                if position.marks().contains(mark) {
                    position.remove_watched(mark, log);
                }
            }
        })
    }

    #[inline(always)]
    fn change(
        &mut self,
        depth: u16,
        make: impl FnOnce(&mut Position, &mut Log),
    ) -> Result<(), Conflict> {
        let Self { position, singles, gone, .. } = self;
        let (first_gone, depth) = (gone.len(), depth.saturating_add(1));
        let mut log = Log { singles, gone, depth, lost: None };
        make(position, &mut log);
        let lost = log.lost;
        if self.woken.conditions() > 0 {
            for cell in self.gone[first_gone..].chunk_by(|a, b| a.cell == b.cell) {
                for &index in self.position.conditions_watching(cell[0].cell) {
                    self.woken.wake(index, depth);
                }
            }
        }
        lost.map_or(Ok(()), |choice| Err(Conflict::Choice(choice)))
    }

    /// The marks that have been erased, in order.
    #[inline]
    pub(super) fn gone(&self) -> &[Candidate] {
        &self.gone
    }

    pub(super) fn checkpoint(&self) -> Checkpoint {
        Checkpoint { gone: self.gone.len(), filled: self.filled.len() }
    }

    /// Takes back all that happened since `checkpoint`.
    #[inline]
    pub(super) fn rewind(&mut self, checkpoint: Checkpoint) {
        self.filled.drain(checkpoint.filled..).for_each(|cell| self.position.set(cell, None));
        self.gone.drain(checkpoint.gone..).for_each(|mark| self.position.restore(mark));
    }
}

/// Notes the marks that are erased, and queues the choices that they leave with one option.
struct Log<'a> {
    singles: &'a mut VecDeque<(Choice, Candidate, u16)>,
    gone: &'a mut Vec<Candidate>,
    depth: u16,
    /// The first choice that they leave with none.
    lost: Option<Choice>,
}

impl Watcher for Log<'_> {
    #[inline(always)]
    fn erased(&mut self, mark: Candidate) {
        self.gone.push(mark);
    }

    #[inline(always)]
    fn narrowed(&mut self, geometry: &Geometry, choice: Choice, left: u64, open: u64) {
        // No option is left, or only one, and that is still to be placed.
        if left & (left.wrapping_sub(1) | !open) == 0 {
            match bits(left).next() {
                None => self.lost = self.lost.or(Some(choice)),
                Some(last) => {
                    self.singles.push_back((choice, choice.option(geometry, last), self.depth))
                }
            }
        }
    }
}
