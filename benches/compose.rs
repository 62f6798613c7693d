//! Times compose.

fn main() {}
