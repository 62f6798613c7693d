//! The search's rules for plain boxes of any size: one node in each lane, and dimensions known at run time.

mod chute;
mod rules;
mod survey;

use fearless_simd::prelude::*;

use super::propagator::{NOTES, Propagator, Survey};
use super::stack::Word;
use super::vectorized::vectorized;
use crate::grid::{BoxSize, Shape};
use crate::variant::PlainBoxes;
pub use chute::Chute;
pub use rules::Rules;
use survey::Surveyor;

/// Passes over the bands and the stacks in one step.
const ROUNDS: usize = 2;

/// A row for each cell, in vectors of type `V`.
pub struct Boxed<V> {
    size: BoxSize,
    rules: Rules<V>,
    surveyor: Surveyor<V>,
}

impl<V> Boxed<V> {
    /// The propagator for `boxes`, whose digits must fit a lane of `V`.
    pub fn new(boxes: PlainBoxes) -> Self {
        Self { size: boxes.size(), rules: Rules::new(), surveyor: Surveyor::new() }
    }
}

impl<S: Simd, V: SimdInt<S, Element: Word>> Propagator<S> for Boxed<V> {
    type Word = V::Element;
    type Vector = V;
    type Rows = Vec<V>;

    #[inline(always)]
    fn shape(&self) -> Shape {
        self.size.shape()
    }

    #[inline(always)]
    fn rows(&self, simd: S) -> Vec<V> {
        vec![V::splat(simd, Word::truncate(0)); self.size.shape().area() + NOTES]
    }

    // A step is long, so one copy of it serves every caller.
    #[inline(never)]
    fn propagate(&mut self, simd: S, rows: &mut Vec<V>) -> Survey<V> {
        vectorized!(simd, {
            for _ in 0..ROUNDS {
                for chute in Chute::all(self.size) {
                    self.rules.narrow(simd, rows, chute);
                }
            }
            self.surveyor.survey(simd, self.size, rows)
        })
    }

    #[inline(always)]
    fn slack(&self) -> V::Element {
        Word::truncate(150)
    }

    #[inline(always)]
    fn cell_to_split(&mut self, simd: S, _: &Vec<V>) -> V {
        self.surveyor.cheapest_cell(simd)
    }
}
