//! The six classes.

use crate::explain::{Argument, ByClue, Reason, Rule, Step};

named! {
    /// The weakest set of rules that solves a puzzle. It does not depend on the order of the steps.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum Class {
        /// Rules 1 to 3, and each clue within its own cells.
        VeryEasy,
        /// Rule 4 too, a digit that is locked in a cage, and the rule of 45.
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
}

impl Class {
    /// The weakest class that has the rule of `step`.
    pub(in crate::explain) fn of_step(step: &Step) -> Self {
        let is_locked = |by: &ByClue| matches!(by.argument, Argument::Locked(..));
        match (&step.reason, step.rule()) {
            (Reason::Subset { cells, .. }, _) => {
                let allows = |class: &Self| usize::from(class.largest_subset()) >= cells.len();
                Self::ALL.into_iter().find(allows).unwrap_or(Self::VeryHard)
            }
            (Reason::Clue(by), _) if is_locked(by) => Self::Easy,
            (_, Rule::Intersection | Rule::RuleOf45) => Self::Easy,
            (_, Rule::Technique(_) | Rule::Colour) => Self::Extreme,
            _ => Self::VeryEasy,
        }
    }

    /// The most cells that rule 5 may use within this class.
    pub(super) fn largest_subset(self) -> u8 {
        match self {
            Self::VeryEasy | Self::Easy => 0,
            Self::Medium => 2,
            Self::Hard => 3,
            Self::VeryHard | Self::Extreme => u8::MAX,
        }
    }
}
