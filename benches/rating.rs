//! Times rating.

fn main() {}
