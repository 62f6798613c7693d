//! A whole solving path, and the ways to walk it.

use itertools::Itertools;

use super::{Class, Limit, Position, Rule, Step};
use crate::grid::Grid;
use crate::search::Verdict;

/// A puzzle, solved step by step as far as it goes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The position before the first step.
    pub start: Position,
    /// The steps.
    pub steps: Vec<Step>,
    /// How many solutions the puzzle has.
    pub status: Verdict,
    /// Why there is no further step.
    pub end: End,
    /// The class of a puzzle that has one solution.
    pub class: Option<Class>,
    /// The solutions that the second way lists; for other methods, the one that they reach, or
    /// that the search found if they stop at a limit.
    pub solutions: Vec<Grid>,
    /// Whether it was asked to be [brief](super::Options::brief), and is to be told in few lines.
    pub is_brief: bool,
}

/// Why an explanation has no further step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The grid is solved.
    Solved,
    /// The grid cannot be completed.
    Contradiction,
    /// No rule applies, and the method has no colours.
    RulesExhausted,
    /// Every candidate that is left is in some solution.
    NothingForced,
    /// The second way has named the colours that cover the grid: several, or none.
    Covered {
        /// Whether they are all, as opposed to as many as were asked for.
        complete: bool,
    },
    /// More would be too long to be of use.
    TooLong(Limit),
}

/// Which steps to show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Verbosity {
    /// Level -1: none.
    Result,
    /// Level 0: of each run of rules 1 to 3 the last, and all others.
    Runs,
    /// Level 1: all.
    #[default]
    Steps,
}

/// A step in its place.
#[derive(Clone, Debug)]
pub struct Frame<'a> {
    /// Its number among all steps, from 1.
    pub pass: usize,
    /// How many times in a row its rule has now been used.
    pub run: usize,
    /// The step.
    pub step: &'a Step,
    /// The steps just before it that are not shown.
    pub folded: &'a [Step],
    /// The position in which it is taken.
    pub before: Position,
}

impl Explanation {
    /// The steps that `verbosity` shows, each after its pass and its place in its run.
    pub fn shown(&self, verbosity: Verbosity) -> impl Iterator<Item = (usize, usize, &Step)> {
        let runs = self.steps.chunk_by(|a, b| a.rule() == b.rule());
        let counted = (1..).zip(runs.flat_map(|steps| (1..).zip(steps)));
        let is_routine =
            |index: usize| self.steps.get(index).is_some_and(|it| it.rule().is_routine());
        counted.filter_map(move |(pass, (run, step))| {
            let is_shown = match verbosity {
                Verbosity::Result => false,
                Verbosity::Runs => !(is_routine(pass - 1) && is_routine(pass)),
                Verbosity::Steps => true,
            };
            is_shown.then_some((pass, run, step))
        })
    }

    /// [`shown`](Self::shown), each with the steps just before it that are not.
    pub(crate) fn shown_with_folded(
        &self,
        verbosity: Verbosity,
    ) -> impl Iterator<Item = (usize, usize, &Step, &[Step])> {
        let mut taken = 0;
        self.shown(verbosity).map(move |(pass, run, step)| {
            (pass, run, step, &self.steps[std::mem::replace(&mut taken, pass)..pass - 1])
        })
    }

    /// The steps that `verbosity` shows, each with its counters and position.
    pub fn frames(&self, verbosity: Verbosity) -> impl Iterator<Item = Frame<'_>> {
        let mut position = self.start.clone();
        self.shown_with_folded(verbosity).map(move |(pass, run, step, folded)| {
            folded.iter().for_each(|step| position.apply(step));
            let before = position.clone();
            position.apply(step);
            Frame { pass, run, step, folded, before }
        })
    }

    /// How many steps at the start only strike out, and so fill in the candidates.
    pub fn opening_strikes(&self) -> usize {
        self.steps.iter().take_while(|step| step.rule() == Rule::Strike).count()
    }

    /// How often each rule was used, lowest first.
    pub fn tally(&self) -> Vec<(Rule, usize)> {
        let rules = self.steps.iter().map(Step::rule).sorted_unstable();
        rules.dedup_with_count().map(|(uses, rule)| (rule, uses)).collect()
    }

    /// The position after the first `passes` steps, or after all if there are fewer.
    pub fn position_after(&self, passes: usize) -> Position {
        let mut position = self.start.clone();
        self.steps.iter().take(passes).for_each(|step| position.apply(step));
        position
    }

    /// The position after the last step.
    pub fn last_position(&self) -> Position {
        self.position_after(self.steps.len())
    }

    /// The name of the status, or `stuck` if the steps stop short of the only solution.
    pub fn status_name(&self) -> &'static str {
        let is_stuck = self.status.is_unique() && self.end != End::Solved;
        if is_stuck { "stuck" } else { self.status.name() }
    }
}

impl Verbosity {
    /// The verbosity of level 1, 0 or -1.
    pub fn from_level(level: i64) -> Option<Self> {
        [Self::Result, Self::Runs, Self::Steps].into_iter().find(|it| it.level() == level)
    }

    /// 1, 0 or -1.
    pub fn level(self) -> i64 {
        self as i64 - 1
    }
}
