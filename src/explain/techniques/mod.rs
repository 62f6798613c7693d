//! The techniques that players know by name.
