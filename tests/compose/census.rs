//! The census example's mathematics, against the published figures.
#![allow(dead_code, reason = "only the example prints")]

#[path = "../../examples/census/bands.rs"]
mod bands;
#[path = "../../examples/census/burnside.rs"]
mod burnside;
#[path = "../../examples/census/moves.rs"]
mod moves;

use crate::shape;

#[test]
fn the_top_bands_add_up_to_all_grids() {
    let classes = bands::classes();
    assert_eq!(classes.len(), 44);
    assert_eq!(bands::grids(&classes) * bands::RELABELLINGS, 6_670_903_752_021_072_936_960);
}

#[test]
fn burnside_counts_the_different_small_grids() {
    for (size, grids, moves, different) in [("2x2", 288 / 24, 128, 2), ("2x3", 39_168, 3456, 49)] {
        let census = burnside::census(shape(size), grids, |_, _| {});
        assert_eq!((census.moves, census.different), (moves, different));
    }
}
