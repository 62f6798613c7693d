//! Large counts: exact on all cores, or estimated.

mod demands;
mod estimate;
mod exact;
mod magnitude;
mod probe;

pub use estimate::{Estimate, estimate};
pub use exact::{Progress, count};
pub use magnitude::Magnitude;
