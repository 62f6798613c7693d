//! Solving like a person, with steps as data.
//!
//! | call | gives |
//! |---|---|
//! | [`explain`] | every [`Step`] from a puzzle to its end |
//! | [`hint`] | the next useful step of a position, or the player's mistakes |
//! | [`why`] | why a puzzle has no solution, or several |
//! | [`difficulty`] | its [`Class`]: the weakest set of rules that solves it |
//!
//! [`words::steps`](crate::words::steps) puts all of these into words and JSON.
//!
//! ```
//! use zahlfarben::explain::{Options, Rule, explain};
//! use zahlfarben::{Stop, grid::Grid};
//!
//! let puzzle: Grid = "1....4.2.1.3....".parse()?;
//! let explanation = explain(&puzzle.into(), Options::default(), Stop::NEVER)?;
//! assert_eq!(explanation.steps[0].rule(), Rule::Strike);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod allowance;
mod brief;
mod class;
mod colours;
mod conditions;
mod diagnosis;
mod explanation;
mod game;
mod hint;
mod homes;
mod limit;
mod moment;
mod needs;
mod patterns;
mod picture;
mod position;
mod possible;
mod propagator;
pub mod rating;
pub mod rules;
mod solving;
mod step;
mod stepper;
pub mod techniques;
mod transcript;

pub use crate::variant::Choice;
pub use class::{Class, Difficulty, difficulty, difficulty_all};
pub use diagnosis::{ClueCorrection, Correction, Diagnosis, why};
pub use explanation::{End, Explanation, Frame, Verbosity};
pub use game::{Breach, Game};
pub use hint::{Advice, Hint, Mistake, Stage, Whereabouts, all_hints, hint};
pub use limit::Limit;
pub use moment::{Claim, Moment};
pub use picture::{Arrow, Picture, Progress, Tint};
pub use position::Position;
pub use solving::{Options, explain};
pub use step::{Argument, ByClue, Contradiction, Reason, Rule, Source, Step};
pub use step::{Colour, Colouring, Fate, Hue, Link, Part, SecondWay};
pub use stepper::Method;

pub(crate) use class::{Attempt, classify_solved};
pub(crate) use homes::Homes;
pub(crate) use propagator::{Propagator, Scope};

use allowance::Allowance;
use limit::Halt;
