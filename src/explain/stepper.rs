//! The methods, and the next step of each.

use std::cmp::Reverse;

use super::possible::Possible;
use super::propagator::{Propagator, Scope};
use super::{Allowance, End, Halt, Position, Rule, Step, colours, rules, techniques};
use crate::Stop;
use crate::search::Outcome;
use crate::variant::Variant;

named! {
    /// Which kinds of step to take.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub enum Method {
        /// Rules 0 to 5, and colours where they are stuck.
        #[default]
        Default,
        /// Rules 0 to 5 alone.
        Rules,
        /// The second way: rule 1, then colours alone.
        #[strum(to_string = "colours", serialize = "colors")]
        Colours,
        /// The easiest named technique, and colours where none applies.
        Techniques,
    }
}

/// Which of several equally easy steps to take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// The one that is soonest read.
    Shortest,
    /// The one that leads furthest.
    Progress,
}

/// Finds the next step of a method, in any position on the way through one puzzle.
pub(super) struct Stepper<'a> {
    method: Method,
    aim: Aim,
    /// Whether techniques may assume that there is only one solution.
    is_unique: bool,
    possible: Possible,
    allowance: Allowance<'a>,
    stop: Stop<'a>,
}

impl<'a> Stepper<'a> {
    pub fn new(method: Method, variant: &Variant, outcome: &Outcome, stop: Stop<'a>) -> Self {
        let (possible, allowance) =
            (Possible::new(variant, outcome), Allowance::new(variant, stop));
        // A clue could tell apart the two solutions that such a technique argues with.
        let is_unique = outcome.verdict().is_unique() && variant.boxes().is_some();
        Self { method, aim: Aim::Shortest, is_unique, possible, allowance, stop }
    }

    pub fn with_aim(self, aim: Aim) -> Self {
        Self { aim, ..self }
    }

    /// The next step, if the method has one.
    pub fn step(&mut self, position: &Position) -> Result<Option<Step>, Halt> {
        match rules::lowest_up_to_strike(position) {
            None => self.beyond_strikes(position),
            step => Ok(step),
        }
    }

    /// The same in a position where rules 0 and 1 have nothing to say.
    pub fn beyond_strikes(&mut self, position: &Position) -> Result<Option<Step>, Halt> {
        self.stop.check()?;
        let named = match self.method {
            Method::Techniques => match by_clue(position) {
                None => self.technique(position)?,
                step => step,
            },
            _ => None,
        };
        match named.or_else(|| rules::lowest_beyond_strikes(position)) {
            None if self.method != Method::Rules => match self.aim {
                Aim::Shortest => colours::shortest(position, &mut self.possible, &self.allowance),
                Aim::Progress => {
                    colours::most_useful(position, &mut self.possible, &self.allowance)
                }
            },
            step => Ok(step),
        }
    }

    /// A step of the easiest technique that applies.
    fn technique(&self, position: &Position) -> Result<Option<Step>, Halt> {
        let easiest = techniques::easiest(position, self.is_unique, self.stop)?;
        let (Aim::Progress, Some(Rule::Technique(technique))) =
            (self.aim, easiest.as_ref().map(Step::rule))
        else {
            return Ok(easiest);
        };
        let mut singles = Propagator::new(position.clone(), Scope::Singles);
        let start = singles.checkpoint();
        let erased = |step: &Step| {
            singles.rewind(start);
            Reverse(singles.take(step).map_or(0, |()| singles.gone().len()))
        };
        let mut steps = techniques::find(position, technique, self.is_unique, self.stop)?;
        steps.sort_by_cached_key(erased);
        Ok(steps.into_iter().next().or(easiest))
    }

    /// The next step beyond strikes if it is a single, under its name if the method has names.
    pub fn single(&mut self, position: &Position) -> Result<Option<Step>, Halt> {
        match rules::singles(position).next() {
            Some(_) if self.method == Method::Techniques => self.beyond_strikes(position),
            step => Ok(step),
        }
    }

    /// Every step short of colours, easiest first; if there is none, the next step.
    pub fn all_steps(&mut self, position: &Position) -> Result<Vec<Step>, Halt> {
        let mut steps: Vec<Step> = rules::strikes(position).collect();
        if steps.is_empty() {
            steps = match self.method {
                Method::Techniques => {
                    let mut steps = techniques::all(position, self.is_unique, self.stop)?;
                    let singles = steps.partition_point(|step| step.rule().is_routine());
                    steps.splice(singles..singles, rules::all_by_clues(position));
                    steps
                }
                _ => rules::all(position).collect(),
            };
        }
        if steps.is_empty() {
            steps.extend(self.step(position)?);
        }
        Ok(steps)
    }

    /// Why there is no next step.
    pub fn dead_end(&self) -> End {
        if self.method == Method::Rules { End::RulesExhausted } else { End::NothingForced }
    }
}

/// A step by a clue, unless there is a single: among the named techniques, clues come next.
fn by_clue(position: &Position) -> Option<Step> {
    let has_single = || rules::singles(position).next().is_some();
    if position.conditions().is_empty() || has_single() {
        None
    } else {
        rules::all_by_clues(position).next()
    }
}
