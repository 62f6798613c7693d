//! Digging many puzzles at once, so that the searches for them fill the search's lanes.
//!
//! A proper puzzle stays proper without a given exactly if no solution has another digit there.

mod draft;
mod orbit;
mod shortcuts;

pub use draft::Draft;
pub use orbit::Orbit;

use super::trial::Trial;
use crate::explain::{Attempt, Class, classify_solved};
use crate::search::{Problem, Solver};
use crate::{Stop, Stopped};

/// What shows that a given can go. All but the search take bounded work, and may keep a given
/// that is not needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The search finds no solution with another digit there.
    Search,
    /// Propagation alone refutes every other digit there.
    Refutation,
    /// Propagation alone still solves the puzzle.
    Propagation,
    /// The rules of this class still solve the puzzle.
    Rules(Class),
}

/// Carries out the plan of each draft.
pub fn dig_all(drafts: &mut [Draft], proof: Proof, stop: Stop) -> Result<(), Stopped> {
    let mut open: Vec<&mut Draft> = drafts.iter_mut().collect();
    loop {
        stop.check()?;
        open.retain_mut(|draft| draft.dig_until_unsure());
        if open.is_empty() {
            return Ok(());
        }
        let verdicts = proof.can_go(&open, stop)?;
        open.iter_mut().zip(verdicts).for_each(|(draft, can_go)| draft.settle(can_go));
    }
}

impl Proof {
    /// For each draft, whether it can do without the given that it is unsure of.
    fn can_go(self, drafts: &[&mut Draft], stop: Stop) -> Result<Vec<bool>, Stopped> {
        let solver = Solver::new(stop);
        let each = |holds: &dyn Fn(&Draft) -> bool| {
            drafts.iter().map(|draft| stop.check().map(|()| holds(draft))).collect()
        };
        match self {
            Self::Search => {
                let trials: Vec<_> = drafts.iter().map(|draft| other_digit(draft)).collect();
                Ok(solver.count_all(&trials, 1)?.iter().map(|&count| count == 0).collect())
            }
            Self::Refutation => each(&|draft| solver.propagate(&other_digit(draft)).is_none()),
            Self::Propagation => each(&|draft| {
                let marks = solver.propagate(draft);
                marks.is_some_and(|marks| marks[draft.unsure().cell].len() == 1)
            }),
            // They solved it with the given, so it is enough that they find the given again.
            Self::Rules(class) if drafts[0].variant().boxes().is_none() => {
                each(&|draft| Attempt::fills(draft, class, draft.unsure().cell))
            }
            Self::Rules(class) => {
                let puzzles = drafts.iter().map(|draft| (&**draft, draft.solution()));
                Ok(classify_solved(puzzles).iter().map(|&found| found <= class).collect())
            }
        }
    }
}

/// The draft, with any digit but the old one in the cell that it has just emptied.
fn other_digit(draft: &Draft) -> Trial<'_, Draft> {
    let unsure = draft.unsure();
    Trial::new(draft, unsure.cell, draft.givens().shape().digits() - unsure.digit)
}
