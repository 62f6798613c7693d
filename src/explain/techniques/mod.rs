//! The techniques that players know by name.

mod technique;

pub use technique::Technique;

/// One instance of a technique in a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// Its name.
    pub technique: Technique,
}

impl Pattern {
    /// Its name.
    pub fn technique(&self) -> Technique {
        self.technique
    }
}
