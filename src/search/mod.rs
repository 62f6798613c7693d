//! The fast solver: solve, count, enumerate, batch.
//!
//! [`Solver`] answers questions about one puzzle or many, and [`Solutions`] enumerates.
//! `docs/architecture.md` explains how.
//!
//! ```
//! use zahlfarben::{Stop, grid::Grid, search::Solver};
//!
//! let puzzles: Vec<Grid> = vec![
//!     "8...7...2..64.28...5..3..1..1.5.4.2.2.5...6.7.3.2.7.5..2..1..3...97.34..3...4...8".parse()?,
//!     "1234............".parse()?,
//!     "11..............".parse()?,
//! ];
//! assert_eq!(Solver::new(Stop::NEVER).count_all(&puzzles, 100)?, [1, 12, 0]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod batch;
mod boxed;
mod classic;
mod clued;
mod cores;
mod digit_sets;
mod driver;
mod instruction_set;
mod large;
mod problem;
mod propagator;
mod questions;
mod seen;
mod solutions;
mod solver;
mod stack;
mod subsets;
mod tally;
mod vectorized;
mod verdict;
mod walk;

pub use cores::cores;
pub(crate) use cores::{Parts, or_all_cores};
pub(crate) use digit_sets::DigitSets;
pub use instruction_set::InstructionSet;
pub use problem::Problem;
pub use solutions::Solutions;
pub use solver::Solver;
pub use tally::Outcome;
pub use verdict::Verdict;
