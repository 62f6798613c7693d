//! Clause learning, for large grids on which the lanes stall.

use super::walk::Progress;
use crate::grid::{Candidate, Grid, Marks};
use crate::{Stop, Stopped};

struct Watch<'a>(Stop<'a>, bool);

impl cadical::Callbacks for Watch<'_> {
    fn terminate(&mut self) -> bool {
        self.1 = self.1 || self.0.check().is_err();
        self.1
    }
}

/// Finds a solution within `marks` that is none of `known`, in at most so many `conflicts`.
pub fn solve(
    marks: &Marks,
    known: &[Grid],
    conflicts: Option<u32>,
    stop: Stop,
) -> Result<Progress, Stopped> {
    let shape = marks.shape();
    let variable = |c: Candidate| (c.cell.index() * shape.side() + c.digit.index() + 1) as i32;
    let mut solver = cadical::Solver::new();
    let mut exactly_one = |group: Vec<Candidate>| {
        let group: Vec<i32> =
            group.into_iter().filter(|&c| marks.contains(c)).map(variable).collect();
        for (index, &a) in group.iter().enumerate() {
            group[..index].iter().for_each(|&b| solver.add_clause([-a, -b]));
        }
        solver.add_clause(group);
    };
    for cell in shape.cells() {
        exactly_one(shape.digits().iter().map(|digit| Candidate::new(cell, digit)).collect());
    }
    for cells in shape.units().map(|unit| shape.geometry().cells_of(unit)) {
        for digit in shape.digits().iter() {
            exactly_one(cells.iter().map(|&cell| Candidate::new(cell, digit)).collect());
        }
    }
    known.iter().for_each(|grid| solver.add_clause(grid.filled().map(|c| -variable(c))));
    solver.set_callbacks(Some(Watch(stop, false)));
    solver
        .set_limit("conflicts", conflicts.map_or(-1, |limit| limit as i32))
        .expect("a known limit");
    match solver.solve() {
        Some(true) => {
            let mut grid = Grid::empty(shape);
            for cell in shape.cells() {
                let is_true =
                    |&digit: &_| solver.value(variable(Candidate::new(cell, digit))) == Some(true);
                grid.set(cell, marks[cell].iter().find(is_true));
            }
            Ok(Progress::Found(grid))
        }
        Some(false) => Ok(Progress::Done),
        None if solver.get_callbacks().is_some_and(|watch| watch.1) => Err(Stopped),
        None => Ok(Progress::Stalled),
    }
}
