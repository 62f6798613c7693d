//! The class of a puzzle of any variant, by taking the rules' steps.

use super::scale::Class;
use crate::explain::propagator::{Propagator, Scope};
use crate::explain::{Position, Step, rules};
use crate::grid::Cell;
use crate::search::Problem;

/// How far the rules up to some class get with a puzzle.
pub struct Attempt {
    propagator: Propagator,
    /// The class of the hardest rule that it took.
    pub class: Class,
    /// How many marks the classes below that had erased when they were stuck.
    erased_below: usize,
}

pub fn classify(problem: &dyn Problem) -> Class {
    let attempt = Attempt::new(problem, Class::VeryHard);
    attempt.filter(|it| it.position().grid().is_full()).map_or(Class::Extreme, |it| it.class)
}

impl Attempt {
    /// Goes as far as the rules of `hardest` do; `None` if that is to a contradiction.
    pub fn new(problem: &dyn Problem, hardest: Class) -> Option<Self> {
        Self::until(problem, hardest, |position| position.grid().is_full())
    }

    /// Whether the rules of `hardest` fill `cell`.
    pub fn fills(problem: &dyn Problem, hardest: Class, cell: Cell) -> bool {
        let is_filled = |position: &Position| position.grid().get(cell).is_some();
        Self::until(problem, hardest, is_filled).is_some_and(|it| is_filled(it.position()))
    }

    /// Takes steps of the weakest kind whenever singles and clues are stuck.
    fn until(
        problem: &dyn Problem,
        hardest: Class,
        is_done: impl Fn(&Position) -> bool,
    ) -> Option<Self> {
        let start = match hardest {
            Class::VeryEasy => Position::of(problem).without_rule_of_45(),
            _ => Position::of(problem),
        };
        let propagator = Propagator::settled(start, Scope::Clues)?;
        let mut attempt = Self { propagator, class: Class::VeryEasy, erased_below: 0 };
        if hardest == Class::VeryEasy || is_done(attempt.position()) {
            return Some(attempt);
        }
        attempt.rise_to(Class::Easy);
        attempt.propagator.widen(Scope::All).ok()?;
        while !is_done(attempt.position())
            && let Some((class, steps)) = weakest_steps(attempt.position(), hardest)
        {
            attempt.rise_to(class);
            steps.iter().try_for_each(|step| attempt.propagator.take(step)).ok()?;
        }
        Some(attempt)
    }

    fn rise_to(&mut self, class: Class) {
        if class > self.class {
            (self.class, self.erased_below) = (class, self.propagator.gone().len());
        }
    }

    /// Where it has come to.
    pub fn position(&self) -> &Position {
        self.propagator.position()
    }

    /// How many marks it has erased that the classes below its own do not.
    pub fn gain(&self) -> usize {
        self.propagator.gone().len() - self.erased_below
    }
}

/// The steps of the weakest rule that a propagator does not follow, if `hardest` has it.
fn weakest_steps(position: &Position, hardest: Class) -> Option<(Class, Vec<Step>)> {
    let mut steps = Vec::from_iter(rules::intersections(position));
    if steps.is_empty() {
        steps.extend(rules::locked_digits(position));
    }
    if !steps.is_empty() {
        return Some((Class::Easy, steps));
    }
    let step = (hardest > Class::Easy).then(|| rules::smallest_subset(position))??;
    Some((Class::of_step(&step), vec![step])).filter(|&(class, _)| class <= hardest)
}
