//! The techniques that players know by name.

mod pattern;
mod picture;
mod technique;

pub use pattern::{AlsPair, CellSet, Chain, Colouring, Escape, Fish, Node};
pub use pattern::{Pattern, Premises, Rectangle, SueDeCoq, Wing};
pub use technique::Technique;
