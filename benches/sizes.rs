//! Times sizes.

fn main() {}
