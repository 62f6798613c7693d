//! Steps, hints and diagnoses in English and German, and as JSON.
//!
//! [`Words`] has the sentences, [`Printer`] sets them beside the candidate grid, and [`json`]
//! gives the same as data. Each message stands once, with its two languages side by side.

mod board;
mod brief;
mod clue_names;
mod clues;
mod colours;
mod diagnosis;
mod hint;
mod ink;
pub mod json;
mod printer;
mod remedies;
mod rule_of_45;
mod rules;
mod second_way;
mod summary;
mod techniques;
mod text_grid;
mod words;

pub use colours::Line;
pub use printer::Printer;
pub use words::Words;
