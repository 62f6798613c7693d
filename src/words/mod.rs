//! Every message, in English and German, and every result as JSON.

#[macro_use]
mod say;

pub mod booklet;
pub mod census;
mod clue_error;
mod composing;
mod language;
pub mod page;
pub mod program;
#[cfg(feature = "prolog")]
pub(crate) mod prolog;
mod reading;
pub mod setters;
mod shape_error;
pub mod steps;

pub use language::Language;
pub(crate) use say::formatted;
