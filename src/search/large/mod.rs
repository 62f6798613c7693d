//! What large grids and some variants need beside the lanes, and the switch between the engines.

mod clauses;
mod encoding;
mod regions;
mod remainder;
mod repair;
mod rivals;
mod turns;

pub use regions::{Effort, Regions};
pub use turns::Turn;
