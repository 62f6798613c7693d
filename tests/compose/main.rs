//! Generating, minimising, canonical forms, large counts and the census.

#[path = "../common/mod.rs"]
mod common;

mod canonical;
mod census;
mod count;
mod generate;
mod minimize;

use zahlfarben::grid::{Cell, Grid, Shape};

fn shape(box_size: &str) -> Shape {
    box_size.parse().unwrap()
}

fn givens(puzzle: &Grid) -> usize {
    puzzle.filled().count()
}

/// By the naive solver.
fn is_proper(puzzle: &Grid) -> bool {
    common::naive::solutions(&puzzle.clone().into(), 2).len() == 1
}

fn without(puzzle: &Grid, cells: impl IntoIterator<Item = Cell>) -> Grid {
    let mut fewer = puzzle.clone();
    cells.into_iter().for_each(|cell| fewer.set(cell, None));
    fewer
}
