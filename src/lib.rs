//! Zahlfarben ("number colours") solves, explains and composes Sudoku.
//!
//! Each module uses only those above it:
//!
//! | module | job |
//! |---|---|
//! | [`grid`] | shapes, cells, digits, grids and pencil marks |
//! | [`variant`] | clues, units, and puzzles that carry them |
//! | [`search`] | the fast solver: solve, count, enumerate, batch |
//! | [`explain`] | solving like a person, with steps as data |
//! | [`compose`] | generating, minimising, canonical forms |
//! | [`formats`] | reading and writing puzzles |
//! | [`words`] | every message, in English and German; results as JSON |
//! | [`draw`] | a grid with its clues and marks as figures and text |
//!
//! ```
//! use zahlfarben::{Stop, grid::Grid, search::{Outcome, Solver}};
//!
//! let puzzle: Grid =
//!     "8...7...2..64.28...5..3..1..1.5.4.2.2.5...6.7.3.2.7.5..2..1..3...97.34..3...4...8".parse()?;
//! let Outcome::Unique(solution) = Solver::new(Stop::NEVER).solve(&puzzle)? else {
//!     panic!("the puzzle is proper");
//! };
//! assert!(solution.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[macro_use]
mod named;

pub mod compose;
pub mod draw;
pub mod explain;
pub mod formats;
pub mod grid;
mod memory;
pub mod search;
mod stop;
pub mod variant;
pub mod words;

#[cfg(feature = "cli")]
pub mod cli;
#[cfg(feature = "prolog")]
mod prolog;
#[cfg(feature = "web")]
pub mod web;

pub use stop::{Stop, Stopped};

/// Puzzles from text.
pub mod text {
    pub use crate::formats::read;
}
