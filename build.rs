//! Builds the C shim of the foreign library.

fn main() {}
