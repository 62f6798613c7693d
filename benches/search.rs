//! Times search.

fn main() {}
