//! Generating, minimising, canonical forms, large counts and the census.

#[path = "../common/mod.rs"]
mod common;

mod canonical;
mod census;
mod count;

use zahlfarben::grid::Shape;

fn shape(box_size: &str) -> Shape {
    box_size.parse().unwrap()
}
