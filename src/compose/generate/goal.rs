//! What the options mean for drafts: how to dig them, and how near each comes.

use std::ops::RangeInclusive;

use super::Options;
use crate::compose::dig::{Draft, Orbit, Proof};
use crate::explain::techniques::{self, Technique};
use crate::explain::{Class, classify_solved};
use crate::grid::Grid;
use crate::{Stop, Stopped};

/// Options that have been checked, and what follows from them.
#[derive(Debug)]
pub struct Goal {
    pub options: Options,
    pub orbits: Vec<Orbit>,
    pub givens: RangeInclusive<usize>,
    pub classes: Option<RangeInclusive<Class>>,
}

/// How far a puzzle is from the goal; the default is none at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance(usize);

impl Goal {
    pub fn new(options: Options) -> Self {
        let orbits = options.symmetry.orbits(options.shape);
        Self { orbits, givens: options.given_range(), classes: options.classes(), options }
    }

    /// Above 9×9 one search may take minutes, and few people could solve what it would allow.
    pub fn proof(&self) -> Proof {
        let hardest = self.classes.as_ref().map(|classes| *classes.end());
        match hardest {
            _ if self.options.shape.side() <= 9 => Proof::Search,
            Some(Class::Extreme) => Proof::Refutation,
            Some(class) => Proof::Rules(class),
            None => Proof::Propagation,
        }
    }

    pub fn batch(&self) -> u64 {
        let is_roomy = *self.givens.end() * 10 >= self.options.shape.area() * 3;
        match (self.options.shape.side(), &self.classes) {
            (..=9, None) if is_roomy => 256,
            (..=9, Some(_)) if is_roomy && self.options.needs.is_none() => 32,
            _ => 1,
        }
    }

    /// The class of each draft, where it matters.
    pub fn classes(&self, drafts: &[Draft]) -> Vec<Option<Class>> {
        if self.classes.is_none() {
            return vec![None; drafts.len()];
        }
        let puzzles = drafts.iter().map(|draft| (draft.givens(), draft.solution()));
        classify_solved(puzzles).into_iter().map(Some).collect()
    }

    /// Too few givens are no distance: some can come back.
    pub fn distance(
        &self,
        puzzle: &Grid,
        class: Option<Class>,
        stop: Stop,
    ) -> Result<Distance, Stopped> {
        let excess = puzzle.filled().count().saturating_sub(*self.givens.end());
        let gap = class.zip(self.classes.as_ref()).map_or(0, |(class, classes)| {
            (class as usize).abs_diff(class.clamp(*classes.start(), *classes.end()) as usize)
        });
        let lacking = match self.options.needs {
            None => 0,
            Some(_) if gap > 0 => 2,
            Some(technique) => lacking(puzzle, technique, stop)?,
        };
        Ok(Distance(excess + gap + lacking))
    }
}

/// 0 if `technique` is the puzzle's hardest step, 1 if harder ones follow it, and else 2.
fn lacking(puzzle: &Grid, technique: Technique, stop: Stop) -> Result<usize, Stopped> {
    // No puzzle is worth making that takes only one kind of single.
    let path =
        techniques::path(&puzzle.clone().into(), technique.max(Technique::NakedSingle), stop)?;
    Ok(if path.used.contains(&technique) { usize::from(!path.solved) } else { 2 })
}
