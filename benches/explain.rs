//! Times explain.

fn main() {}
