//! How hard a puzzle is: the weakest set of rules that solves it.

use super::{Position, Reason, rules};
use crate::grid::{Marks, Puzzle};
use crate::search::{Problem, Solver};
use crate::{Stop, Stopped};

/// The weakest set of rules that solves a puzzle. It does not depend on the order of the steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Class {
    /// Rules 1 to 3.
    VeryEasy,
    /// Rule 4 too.
    Easy,
    /// Rule 5 with two cells.
    Medium,
    /// Rule 5 with three cells.
    Hard,
    /// Rule 5 with four cells or more.
    VeryHard,
    /// The rules are not enough.
    Extreme,
}

impl Class {
    /// Every class, easiest first.
    pub const ALL: [Self; 6] =
        [Self::VeryEasy, Self::Easy, Self::Medium, Self::Hard, Self::VeryHard, Self::Extreme];

    /// The names of [`ALL`](Self::ALL).
    pub const NAMES: [&str; 6] = ["very-easy", "easy", "medium", "hard", "very-hard", "extreme"];

    /// Its name.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The class of that name, with `_` or a space for `-` too.
    pub fn from_name(name: &str) -> Option<Self> {
        let name = name.replace(['_', ' '], "-");
        Self::ALL.into_iter().find(|class| class.name() == name)
    }

    /// The class that rule 5 with `cells` cells belongs to.
    fn of_subset(cells: usize) -> Self {
        match cells {
            ..=2 => Self::Medium,
            3 => Self::Hard,
            _ => Self::VeryHard,
        }
    }
}

/// The class of a proper puzzle, or why it has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    /// It has one solution.
    Class(Class),
    /// It has no solution.
    None,
    /// It has several.
    Multiple,
}

impl Difficulty {
    /// The name of the class, `none` or `multiple`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Class(class) => class.name(),
            Self::None => "none",
            Self::Multiple => "multiple",
        }
    }
}

/// The class of a puzzle that is known to be proper. Any other puzzle comes out as extreme.
pub fn classify(problem: &impl Problem) -> Class {
    let mut marks = Marks::of(problem.givens());
    problem.restrictions(&mut |cell, digits| marks[cell] &= digits);
    let mut position = Position::struck(&Puzzle::with_marks(problem.givens().clone(), marks));
    let mut class = Class::VeryEasy;
    while let Some(step) = rules::lowest(&position) {
        class = class.max(match &step.reason {
            Reason::Solved => return class,
            Reason::Contradiction(_) => break,
            Reason::Intersection { .. } => Class::Easy,
            Reason::Subset { cells, .. } => Class::of_subset(cells.len()),
            _ => Class::VeryEasy,
        });
        position.apply(&step);
        step.placed.iter().for_each(|&placed| position.place_and_strike(placed));
    }
    Class::Extreme
}

/// [`classify`] for many puzzles at once, which is several times faster.
pub fn classify_all(problems: &[impl Problem]) -> Vec<Class> {
    problems.iter().map(classify).collect()
}

/// The class of any puzzle, if it has one.
pub fn difficulty(problem: &impl Problem, stop: Stop) -> Result<Difficulty, Stopped> {
    Ok(difficulty_all(std::slice::from_ref(problem), stop)?[0])
}

/// [`difficulty`] for many puzzles at once, which is several times faster.
pub fn difficulty_all(problems: &[impl Problem], stop: Stop) -> Result<Vec<Difficulty>, Stopped> {
    let counts = Solver::new(stop).count_all(problems, 2)?;
    let judge = |(problem, count)| match count {
        0 => Difficulty::None,
        1 => Difficulty::Class(classify(problem)),
        _ => Difficulty::Multiple,
    };
    Ok(problems.iter().zip(counts).map(judge).collect())
}
