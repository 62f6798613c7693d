//! Solving like a person, with steps as data.

mod colours;
mod picture;
mod position;
pub mod rating;
pub mod rules;
mod step;
pub mod techniques;

pub use colours::{Colour, Colouring, Fate, Hue, Link, Part, SecondWay};
pub use picture::{Arrow, Picture, Tint};
pub use position::Position;
pub use step::{Choice, Contradiction, Reason, Rule, Step};
