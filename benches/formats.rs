//! Times formats.

fn main() {}
