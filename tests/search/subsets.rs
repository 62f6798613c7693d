//! Digits that lack places are seen with little work, where trying all ways would never end.

use std::cell::Cell;

use zahlfarben::Stop;
use zahlfarben::grid::{Digits, Grid, Marks, Shape};
use zahlfarben::search::{Outcome, Solver};
use zahlfarben::variant::Puzzle;

/// Work is counted in looks at the `Stop`.
fn with_little_work<T>(ask: impl FnOnce(Solver) -> T) -> T {
    let looks = Cell::new(0);
    ask(Solver::new(Stop::when(&|| looks.replace(looks.get() + 1) > 60)))
}

/// An empty grid whose cells keep the digits that `kept` gives by row and column, as bits.
fn marked(side: usize, kept: impl Fn(usize, usize) -> u64) -> Puzzle {
    let shape = Shape::of_side(side).unwrap();
    let digits =
        |cell| shape.digits() & Digits::from_bits(kept(shape.row(cell), shape.column(cell)));
    Puzzle::from(Grid::empty(shape)).with_marks(Marks::from_fn(shape, digits))
}

/// In the first row, half of the digits have so many `places`.
fn crowded(side: usize, places: usize) -> Puzzle {
    marked(side, |row, column| if row == 0 && column >= places { !0 << (side / 2) } else { !0 })
}

/// r1c1 and r2c2 have two candidates each. Each way to fill them takes two digits from half of the
/// cells of a line, which had just one to spare.
fn crowded_after_two_splits(side: usize) -> Puzzle {
    let (width, half) = (side.isqrt(), side / 2);
    let common = ((1 << (half - 1)) - 1) << 4;
    let in_line = |along: usize, pair: u64| match along {
        2 | 3 => common | pair,
        _ if (width..width + half - 2).contains(&along) => common,
        _ => !0,
    };
    marked(side, |row, column| match (row, column) {
        (0, 0) => 0b0101,
        (1, 1) => 0b1010,
        (0, _) => in_line(column, 0b0011),
        (1, _) => in_line(column, 0b1100),
        (_, 0) => in_line(row, 0b1001),
        (_, 1) => in_line(row, 0b0110),
        _ => !0,
    })
}

#[test]
fn too_few_places_are_seen_at_any_size() {
    for side in [9, 12, 16, 25, 36, 64] {
        let puzzle = crowded(side, side / 2 - 1);
        assert_eq!(with_little_work(|it| it.solve(&puzzle)), Ok(Outcome::None), "{side}");
        assert_eq!(with_little_work(|it| it.first(&puzzle)), Ok(None), "{side}");
    }
}

#[test]
fn also_in_a_box() {
    let puzzle =
        marked(16, |row, column| if row < 4 && column < 4 && row != column { !31 } else { !0 });
    assert_eq!(with_little_work(|it| it.first(&puzzle)), Ok(None));
}

#[test]
fn also_if_only_splits_take_the_places_away() {
    for side in [16, 25, 36, 64] {
        let puzzle = crowded_after_two_splits(side);
        assert!(crate::solver().propagate(&puzzle).is_some());
        assert_eq!(with_little_work(|it| it.count(&puzzle, 2)), Ok(0), "{side}");
    }
}

#[test]
fn also_if_only_rule_4_takes_them_away() {
    for side in [16_usize, 25, 36, 64] {
        let (width, half) = (side.isqrt(), side / 2);
        // The rows below the first each need some of those digits in the last box.
        let puzzle = marked(side, |row, column| match row {
            _ if row >= width || column >= side - width => !0,
            0 if column >= half - 1 => !0 << half,
            0 => !0,
            _ => !(((1 << width) - 1) << ((row - 1) * width) & ((1 << half) - 1)),
        });
        assert_eq!(with_little_work(|it| it.count(&puzzle, 2)), Ok(0), "{side}");
    }
}

#[test]
fn also_in_a_batch_whose_other_puzzles_keep_their_answers() {
    for side in [9, 16] {
        let puzzles = [side / 2, side / 2 - 1, side, side / 2 - 1].map(|it| crowded(side, it));
        assert_eq!(crate::solver().count_all(&puzzles, 2), Ok(vec![2, 0, 2, 0]));
    }
}

#[test]
fn just_enough_places_are_enough() {
    for side in [9, 16, 25, 36] {
        let puzzle = crowded(side, side / 2);
        assert!(puzzle.is_solved_by(&crate::solver().first(&puzzle).unwrap().unwrap()));
    }
}
