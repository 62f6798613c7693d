//! Making clues that a solved grid keeps.

mod cages;
mod cells;
mod jigsaw;
mod lines;
mod swaps;

pub use cages::Cages;
pub use cells::with;
pub use swaps::swaps;

use rand::prelude::*;

use super::family::Family;
use super::solution::random_solution;
use crate::compose::Random;
use crate::grid::Grid;
use crate::variant::{Address, Clue, Variant};
use crate::{Stop, Stopped};
use cells::neighbours;
use lines::Lines;

/// A random solved grid, and `base` with clues of these families that the grid keeps. A killer's
/// cages are left out: they are cut and cut again until the puzzle is proper.
pub fn make(
    base: &Variant,
    families: &[Family],
    random: &mut Random,
    stop: Stop,
) -> Result<(Variant, Grid), Stopped> {
    loop {
        stop.check()?;
        let solved = match families.contains(&Family::Jigsaw) {
            true => jigsaw::make(base, random, stop)?,
            false => random_solution(base, random, stop)?.map(|grid| (base.clone(), grid)),
        };
        let Some((variant, solution)) = solved else { continue };
        match drawn_clues(&solution, families, random) {
            Some(clues) if clues.is_empty() => return Ok((variant, solution)),
            Some(clues) => return Ok((with(&variant, clues), solution)),
            None => {}
        }
    }
}

/// `None` if a family finds no room in this grid.
fn drawn_clues(solution: &Grid, families: &[Family], random: &mut Random) -> Option<Vec<Clue>> {
    let (mut lines, mut clues) = (Lines::new(solution), Vec::new());
    for family in Family::ALL.into_iter().filter(|family| families.contains(family)) {
        clues.extend(match family {
            Family::Jigsaw | Family::Killer => Vec::new(),
            Family::Thermo => lines.draw(Lines::thermo, random)?,
            Family::Arrow => lines.draw(Lines::arrow, random)?,
            Family::Kropki => dots(solution, random),
        });
    }
    Some(clues)
}

fn dots(solution: &Grid, random: &mut Random) -> Vec<Clue> {
    let (shape, mut clues) = (solution.shape(), vec![Clue::AllWhite, Clue::AllBlack]);
    for cell in shape.cells() {
        for other in neighbours(shape, cell).filter(|&other| other > cell) {
            let [a, b] = [cell, other].map(|it| solution.values()[it.index()]);
            let dot = match (a.abs_diff(b) == 1, a == 2 * b || b == 2 * a) {
                (false, false) => continue,
                // Between 1 and 2 either dot is right, so its colour must not give them away.
                (true, true) if random.random() => Clue::Black,
                (true, _) => Clue::White,
                (false, true) => Clue::Black,
            };
            clues.push(dot(Address::of(shape, cell), Address::of(shape, other)));
        }
    }
    clues
}
