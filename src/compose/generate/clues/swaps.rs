//! The commonest second solutions: two digits change places in a few cells.

use itertools::Itertools;

use crate::explain::Homes;
use crate::grid::{Cell, Grid};
use crate::variant::Variant;

/// The smallest sets of cells in which swapping two digits of `solution` keeps every unit whole.
pub fn swaps(variant: &Variant, solution: &Grid) -> Vec<Vec<Cell>> {
    let (geometry, homes) = (variant.geometry(), Homes::new(variant, solution));
    let mut all = Vec::new();
    for digits in solution.shape().digits().iter().array_combinations::<2>() {
        // The places of the first digit that are in no swap yet. The rows are the first units.
        let mut rest =
            (0..solution.shape().side()).map(|row| homes.of(row, digits[0])).collect_vec();
        while let Some(first) = rest.pop() {
            let (mut swap, mut done) = (vec![first], 0);
            while let Some(&cell) = swap.get(done) {
                let other = digits[usize::from(solution.get(cell) == Some(digits[0]))];
                for seat in geometry.seats(cell) {
                    let twin = homes.of(seat.unit_index.into(), other);
                    swap.extend((!swap.contains(&twin)).then_some(twin));
                }
                done += 1;
            }
            rest.retain(|cell| !swap.contains(cell));
            all.push(swap);
        }
    }
    all
}
