//! Finding a killer, which has no givens to dig: its cages are changed instead.

use itertools::Itertools;
use rand::prelude::*;

use super::best::Best;
use super::clues::{self, Cages};
use super::goal::Goal;
use crate::compose::Random;
use crate::explain::{Attempt, Class};
use crate::grid::{Cell, Grid};
use crate::search::{Solutions, Solver};
use crate::variant::{Puzzle, Variant};
use crate::{Stop, Stopped};

/// The distance of a try that is no better than any other.
const FAR: usize = 1000;

/// So many tries in a row may come no nearer before the nearest is given up.
const PATIENCE: usize = 15;

/// What keeps some cages from being the puzzle that is asked for.
enum Fault {
    /// The cages around one of these cells should tell more.
    TooOpen(Vec<Cell>),
    TooEasy,
}

pub fn find(goal: &Goal, random: &mut Random, stop: Stop) -> Result<Puzzle, Stopped> {
    loop {
        let (variant, solution) = goal.solved_grid(random, stop)?;
        if let Some(puzzle) = find_for(goal, &variant, &solution, random, stop)? {
            return Ok(puzzle);
        }
    }
}

/// Cuts `solution` into cages, and changes them for a while.
fn find_for(
    goal: &Goal,
    variant: &Variant,
    solution: &Grid,
    random: &mut Random,
    stop: Stop,
) -> Result<Option<Puzzle>, Stopped> {
    let (shape, swaps) = (solution.shape(), clues::swaps(variant, solution));
    // The smallest cages are mostly pairs. A newspaper prints some larger ones, and it takes many
    // to get past the rule of 45.
    let is_beyond_easy = goal.classes.as_ref().is_some_and(|it| *it.start() > Class::Easy);
    let joins = goal.orbits.len() / if is_beyond_easy { 4 } else { 16 };
    let mut next =
        Cages::cut(solution, goal.options.symmetry, random).map(|it| coarser(it, joins, random));
    let mut best = Best::new();
    for _ in 0..2 * shape.area() {
        stop.check()?;
        let Some(cages) = next else { break };
        if let Some(swap) = swaps.iter().find(|swap| cages.allow(swap)) {
            next = cut_again(&cages, swap, random);
            continue;
        }
        goal.count_tries(1);
        let puzzle = Puzzle::new(Grid::empty(shape), clues::with(variant, cages.clues()));
        let Some((fault, distance)) = fault(goal, &puzzle, solution, stop)? else {
            return Ok(Some(puzzle));
        };
        best.forget_after(PATIENCE);
        best.offer((cages, fault), distance);
        next = best.get().and_then(|((nearest, fault), _)| match fault {
            Fault::TooOpen(cells) => cut_again(nearest, cells, random),
            Fault::TooEasy => nearest.coarser(random).map(|it| coarser(it, 2, random)),
        });
    }
    Ok(None)
}

/// `cages`, cut anew around one of `cells`.
fn cut_again<'a>(cages: &Cages<'a>, cells: &[Cell], random: &mut Random) -> Option<Cages<'a>> {
    const TRIES: usize = 30;
    (0..TRIES).find_map(|_| cages.cut_again(*cells.choose(random)?, random))
}

fn coarser<'a>(cages: Cages<'a>, joins: usize, random: &mut Random) -> Cages<'a> {
    (0..joins).fold(cages, |cages, _| cages.coarser(random).unwrap_or(cages))
}

/// What is wrong with `puzzle` if anything is, and how far it is from the goal.
fn fault(
    goal: &Goal,
    puzzle: &Puzzle,
    solution: &Grid,
    stop: Stop,
) -> Result<Option<(Fault, usize)>, Stopped> {
    let class = match goal.classes.as_ref().filter(|it| *it.end() < Class::Extreme) {
        // What the rules solve has one solution, so there is no need to search.
        Some(wanted) => {
            let attempt = Attempt::new(puzzle, *wanted.end()).expect("the cages have a solution");
            if let Some(stuck) = stuck(&attempt, *wanted.start()) {
                return Ok(Some(stuck));
            }
            Some(attempt.class)
        }
        None => {
            if let Some(cells) = ambiguous_cells(puzzle, solution, stop)? {
                return Ok(Some((Fault::TooOpen(cells), FAR)));
            }
            goal.classify([(puzzle, solution)].into_iter())[0]
        }
    };
    Ok((goal.distance(puzzle, solution, class, stop)? > 0).then_some((Fault::TooEasy, FAR)))
}

/// The cells that `attempt` leaves open, if any. Its distance is the share that is still to be
/// erased of the marks that are left to the classes from `easiest` on.
fn stuck(attempt: &Attempt, easiest: Class) -> Option<(Fault, usize)> {
    let position = attempt.position();
    let open =
        position.shape().cells().filter(|&it| position.grid().get(it).is_none()).collect_vec();
    let left: usize = open.iter().map(|&cell| position.candidates(cell).len() - 1).sum();
    let gain = if attempt.class >= easiest { attempt.gain() } else { 0 };
    (left > 0).then(|| (Fault::TooOpen(open), FAR * left / (left + gain)))
}

/// The cells in which another solution differs, if there is one.
fn ambiguous_cells(
    puzzle: &Puzzle,
    solution: &Grid,
    stop: Stop,
) -> Result<Option<Vec<Cell>>, Stopped> {
    let (solver, mut solutions) = (Solver::new(stop), Solutions::new(puzzle));
    while let Some(found) = solutions.next(solver)? {
        if found != *solution {
            let differs = |&cell: &Cell| found.get(cell) != solution.get(cell);
            return Ok(Some(puzzle.shape().cells().filter(differs).collect()));
        }
    }
    Ok(None)
}
