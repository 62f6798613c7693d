//! Solving like a person, with steps as data.

pub mod rating;
pub mod techniques;
