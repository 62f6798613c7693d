//! Reading and writing puzzles; steps in English and German.

mod language;
pub mod read;
pub mod steps;
pub mod write;

pub use language::Language;
