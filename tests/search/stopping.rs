//! Long work ends when its `Stop` says so.

use std::cell::Cell;

use zahlfarben::grid::{Grid, Shape};
use zahlfarben::search::{Solutions, Solver};
use zahlfarben::{Stop, Stopped};

use crate::common::COURSE;
use crate::solver;

#[test]
fn an_endless_count_stops_and_leaves_nothing_behind() {
    let course: Grid = COURSE.parse().unwrap();
    for side in [8, 9, 16, 36] {
        let asked = Cell::new(0);
        let soon = || asked.replace(asked.get() + 1) > 20;
        let empty = Grid::empty(Shape::of_side(side).unwrap());
        assert_eq!(Solver::new(Stop::when(&soon)).count(&empty, u64::MAX), Err(Stopped));
        assert_eq!(solver().count(&course, 10), Ok(1));
    }
}

#[test]
fn a_stop_may_search_too() {
    let (course, asked): (Grid, _) = (COURSE.parse().unwrap(), Cell::new(false));
    let search = || {
        asked.set(true);
        solver().count(&course, 2) != Ok(1)
    };
    let count = Solver::new(Stop::when(&search)).count(&Grid::empty(Shape::CLASSIC), 100_000);
    assert_eq!((count, asked.get()), (Ok(100_000), true));
}

#[test]
fn a_list_stops_though_its_solutions_come_quickly() {
    let mut solutions = Solutions::new(&Grid::empty(Shape::CLASSIC));
    let impatient = Solver::new(Stop::when(&|| true));
    assert!((0..10_000).any(|_| solutions.next(impatient) == Err(Stopped)));
}
