//! The search's rules for any variant: one node in each lane, and a list of parts to narrow.

mod bounds;
mod group;
mod paths;
mod plan;
mod weights;

use std::sync::Arc;

use fearless_simd::prelude::*;

pub use bounds::reach;
pub use plan::Plan;

use super::boxed::{Chute, Rules};
use super::classic;
use super::digit_sets::{DigitSets, union};
use super::propagator::{NOTES, Propagator, Survey};
use super::stack::Word;
use super::vectorized::{lanes_of, vectorized};
use crate::grid::{BoxSize, Cell, Shape};
use group::Member;
use paths::Paths;
use plan::{Kind, Part};
use weights::Weights;

/// The size of a node whose last cell was solved in this step. Some parts have not seen that
/// digit, so it takes one more step, and is too large a change to be split before that.
const UNCHECKED: u64 = 1 << 15;

/// A row for each cell, in vectors of type `V`.
pub struct Clued<V> {
    plan: Arc<Plan>,
    weights: Weights,
    /// For each lane, the first part that failed in the last step.
    culprits: V,
    /// For each lane, the cell to split.
    heaviest: V,
    rules: Rules<V>,
    paths: Paths<V>,
    members: Vec<Member<V>>,
    /// Scratch space for each cell.
    singles: Vec<V>,
    floors: Vec<V>,
}

impl<V> Clued<V> {
    /// The lanes of `V` must be as wide as `plan` says.
    pub fn new<S: Simd>(simd: S, plan: Arc<Plan>) -> Self
    where
        V: DigitSets<S>,
    {
        let (shape, none) = (plan.variant.shape(), V::all(simd, 0));
        Self {
            weights: Weights::new(&plan),
            plan,
            culprits: none,
            heaviest: none,
            rules: Rules::new(),
            paths: Paths::new(),
            members: vec![Member { candidates: none, single: none, kept: none }; shape.side()],
            singles: vec![none; shape.area()],
            floors: vec![none; shape.area()],
        }
    }

    /// Narrows every part once, and gives the first that fails in each lane, or else all ones.
    #[inline(always)]
    fn narrow<S: Simd>(&mut self, simd: S, rows: &mut [V]) -> V
    where
        V: DigitSets<S>,
    {
        let Plan { variant, parts, tables, .. } = &*self.plan;
        let (digits, nobody) = (V::all(simd, variant.shape().digits().bits()), V::all(simd, !0));
        let mut culprits = nobody;
        for (place, Part { cells, kind }) in parts.iter().enumerate() {
            let fails = match kind {
                Kind::Differs(others) => keep(rows, cells[0], !union(simd, &self.singles, others)),
                Kind::Among(allowed) => keep(rows, cells[0], V::all(simd, allowed.bits())),
                Kind::Group(group) => group.narrow(cells, rows, digits, &mut self.members),
                Kind::Pair(table) => {
                    let [forwards, backwards] = &tables[*table].1;
                    keep(rows, cells[1], forwards.of(rows[cells[0].index()]));
                    keep(rows, cells[0], backwards.of(rows[cells[1].index()]))
                }
                Kind::Bounds(bounds) => bounds.narrow(simd, rows, &mut self.floors),
                Kind::Paths(automaton) => self.paths.narrow(simd, automaton, cells, rows),
            };
            let number = V::all(simd, place.min(usize::from(u16::MAX - 1)) as u64);
            culprits = culprits.min(fails.select(number, nobody));
        }
        culprits
    }

    /// Applies the rules for plain boxes, if there are boxes. Gives the lanes in which every cell
    /// has a candidate, and every digit a place in each of the units that no part stands for.
    #[inline(never)]
    fn narrow_boxes<S: Simd>(&mut self, simd: S, rows: &mut [V]) -> V::Mask
    where
        V: DigitSets<S>,
    {
        vectorized!(simd, {
            let variant = &self.plan.variant;
            let digits = V::all(simd, variant.shape().digits().bits());
            let (mut placeable, mut fewest) = (digits, digits);
            let size = variant.layout().box_size();
            if V::BYTES == 2 && size == Some(BoxSize::CLASSIC) {
                placeable = classic::narrow(simd, rows.first_chunk_mut().expect("81 cells"));
            } else if let Some(size) = size {
                for chute in Chute::all(size) {
                    self.rules.narrow(simd, rows, chute);
                }
                for unit in variant.geometry().units() {
                    placeable &= union(simd, rows, variant.geometry().cells_of(unit));
                }
            }
            for &row in &*rows {
                fewest = fewest.min(row);
            }
            placeable.simd_eq(digits) & !fewest.is_empty()
        })
    }
}

/// Erases all other candidates of `cell`, and gives the lanes in which none is left.
#[inline(always)]
fn keep<S: Simd, V: DigitSets<S>>(rows: &mut [V], cell: Cell, digits: V) -> V::Mask {
    rows[cell.index()] &= digits;
    rows[cell.index()].is_empty()
}

impl<S: Simd, V: DigitSets<S>> Propagator<S> for Clued<V> {
    type Word = V::Element;
    type Vector = V;
    type Rows = Vec<V>;

    #[inline(always)]
    fn shape(&self) -> Shape {
        self.plan.variant.shape()
    }

    #[inline(always)]
    fn rows(&self, simd: S) -> Vec<V> {
        vec![V::all(simd, 0); self.shape().area() + NOTES]
    }

    // A step is long, so one copy of it serves every caller.
    #[inline(never)]
    fn propagate(&mut self, simd: S, rows: &mut Vec<V>) -> Survey<V> {
        vectorized!(simd, {
            let (rows, none) = (&mut rows[..self.singles.len()], V::all(simd, 0));
            let mut was_open = none;
            for (single, &row) in self.singles.iter_mut().zip(&*rows) {
                *single = row.if_single();
                was_open |= row ^ *single;
            }
            self.culprits = self.narrow(simd, rows);
            let is_sound = self.narrow_boxes(simd, rows);
            let size;
            (size, self.heaviest) = self.weights.choose(simd, rows);
            let is_unchecked = size.is_empty() & !was_open.is_empty();
            Survey {
                alive: (self.culprits.simd_eq(!none) & is_sound).to_bitmask(),
                size: is_unchecked.select(V::all(simd, UNCHECKED), size),
            }
        })
    }

    #[inline(always)]
    fn slack(&self) -> V::Element {
        Word::truncate(15)
    }

    #[inline(always)]
    fn cell_to_split(&mut self, _: S, _: &Vec<V>) -> V {
        self.heaviest
    }

    #[inline(always)]
    fn first_branch(candidates: u64) -> u64 {
        // Half of many candidates, which moves the bounds of sums and lines in both branches.
        let count = candidates.count_ones();
        let keep = if count >= 4 { count / 2 } else { 1 };
        candidates ^ (0..keep).fold(candidates, |rest, _| rest & rest.wrapping_sub(1))
    }

    fn learn(&mut self, dead: u64) {
        for lane in lanes_of(dead) {
            if let Some(part) = self.plan.parts.get(self.culprits[lane].into() as usize) {
                self.weights.blame(&part.cells);
            }
        }
        self.weights.fade();
    }
}
