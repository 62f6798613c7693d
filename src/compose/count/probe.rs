//! Knuth's estimator, with importance sampling.
//!
//! A probe fills the grid by random choices. If it reaches a solution, its weight is one over
//! the chance of that path, and else zero. Each solution has one path, so the mean weight is
//! the number of solutions.

use std::hint::select_unpredictable;

use fearless_simd::{Level, dispatch};
use rand::prelude::*;

use crate::compose::Random;
use crate::explain::{Position, Propagator, Scope};
use crate::grid::{Candidate, Digit, Marks};
use crate::variant::{Choice, Puzzle, Unit, Variant};

/// Probes the solutions of one puzzle.
pub struct Probe {
    /// With the position that the puzzle itself forces; none if that is a contradiction.
    propagator: Option<(Propagator, Position)>,
    random: Random,
    options: Vec<(Candidate, f64)>,
}

impl Probe {
    pub fn new(marks: &Marks, variant: &Variant, seed: u64) -> Self {
        let puzzle = Puzzle::of_marks(marks.clone(), variant.clone());
        let propagator = Propagator::settled(Position::struck(&puzzle), Scope::All).map(|it| {
            let start = it.position().clone();
            (it, start)
        });
        Self { propagator, random: Random::seed_from_u64(seed), options: vec![] }
    }

    /// The logarithm to base 10 of a new probe's weight, or `None` at a dead end.
    pub fn run(&mut self) -> Option<f64> {
        // Not for vectors: the first x86-64 has no instruction that counts bits.
        dispatch!(Level::new(), _simd => self.fill_rows())
    }

    /// Going row by row keeps the weights far more alike than taking the tightest spot anywhere.
    #[inline(always)]
    fn fill_rows(&mut self) -> Option<f64> {
        let Self { propagator, random, options } = self;
        let ((propagator, start), mut weight) = (propagator.as_mut()?, 0.0);
        propagator.restart(start);
        for row in 0..start.shape().side() {
            let mut chance = 1.0;
            while let Some(choice) = tightest_in_row(propagator.position(), Unit::Row(row as u8)) {
                let (candidate, its_chance) = draw(propagator.position(), choice, options, random);
                chance *= its_chance;
                propagator.assume(candidate).ok()?;
            }
            weight -= f64::log10(chance);
        }
        Some(weight)
    }
}

/// Of the open choices of a row and its cells, the one with the fewest options.
#[inline(always)]
fn tightest_in_row(position: &Position, row: Unit) -> Option<Choice> {
    // A choice that is made has no option, and so wraps around to the most.
    let rivals = |options: u64| options.count_ones().wrapping_sub(1);
    let mut best = (u32::MAX, None);
    let mut consider = |options, choice| {
        best =
            select_unpredictable(rivals(options) < best.0, (rivals(options), Some(choice)), best);
    };
    for &cell in position.geometry().cells_of(row) {
        consider(position.candidates(cell).bits(), Choice::Cell(cell));
    }
    for (index, places) in position.places_by_digit(row).enumerate() {
        consider(places, Choice::Place(row, Digit::from_index(index)));
    }
    best.1
}

/// An option of `choice`, and the chance that it had. One with few rivals is in more solutions,
/// and is drawn more often.
#[inline(always)]
fn draw(
    position: &Position,
    choice: Choice,
    options: &mut Vec<(Candidate, f64)>,
    random: &mut Random,
) -> (Candidate, f64) {
    options.clear();
    for option @ Candidate { cell, digit } in position.marked(choice) {
        // The box mostly repeats what row and column say, and is better left out.
        let units = position.geometry().units_of(cell);
        let rivals = |options: u64| options.count_ones() - 1;
        let in_lines =
            rivals(position.places(units[0], digit)) * rivals(position.places(units[1], digit));
        options.push((option, 1.0 / f64::from(in_lines * rivals(position.marks()[cell].bits()))));
    }
    let total: f64 = options.iter().map(|&(_, promise)| promise).sum();
    let mut left = random.random::<f64>() * total;
    let drawn = options.iter().find(|&(_, promise)| {
        left -= promise;
        left < 0.0
    });
    let (option, promise) = *drawn.unwrap_or(&options[0]);
    (option, promise / total)
}
