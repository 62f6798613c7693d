//! A short path: few steps beyond singles, and only those that the end needs.
//!
//! Singles are free here, so a path is just its other steps, each taken when singles are stuck.

use super::needs::needs;
use super::propagator::{Propagator, Scope};
use super::stepper::{Aim, Stepper};
use super::{End, Halt, Limit, Position, Reason, Rule, Step};
use crate::grid::Candidate;
use crate::{Stop, Stopped};

/// The steps beyond singles that lead from a position to an end.
pub(super) struct Path {
    /// Each with the marks that it needs gone.
    steps: Vec<(Step, Vec<Candidate>)>,
    pub end: End,
}

/// The shorter of two paths from `start`, which has a solution: the usual one, and one that takes
/// the most useful of equally easy steps. `stepper` makes a stepper for each.
pub(super) fn path<'a>(
    start: &Position,
    stepper: impl Fn(Aim) -> Stepper<'a>,
    max_steps: usize,
    stop: Stop,
) -> Result<Path, Stopped> {
    let mut struck = start.clone();
    struck.strike();
    let settled =
        || Propagator::settled(struck.clone(), Scope::Singles).expect("it has a solution");
    let usual = Path::new(settled(), stepper(Aim::Shortest), max_steps)?;
    let (hardest, end) = (usual.hardest(), usual.end);
    let mut shortest = usual.pruned(settled(), stop)?;
    // The rules and the clues come to the same position in any order.
    if let Some((Rule::Technique(_) | Rule::Colour, _)) = hardest {
        let other =
            Path::new(settled(), stepper(Aim::Progress), max_steps)?.pruned(settled(), stop)?;
        if other.end == end
            && other.hardest() <= hardest
            && other.steps.len() < shortest.steps.len()
        {
            shortest = other;
        }
    }
    Ok(shortest)
}

impl Path {
    fn new(
        mut singles: Propagator,
        mut stepper: Stepper,
        max_steps: usize,
    ) -> Result<Self, Stopped> {
        let mut steps = Vec::new();
        let end = loop {
            let position = singles.position();
            if position.grid().is_full() {
                break End::Solved;
            } else if steps.len() >= max_steps {
                break End::TooLong(Limit::Steps(max_steps));
            }
            match stepper.step(position) {
                Ok(Some(step)) => {
                    let needs = needs(&step.reason, position);
                    singles.take(&step).expect("a sound step keeps the solution");
                    steps.push((step, needs));
                }
                Ok(None) => break stepper.dead_end(),
                Err(Halt::TooLong(limit)) => break End::TooLong(limit),
                Err(Halt::Stopped) => return Err(Stopped),
            }
        };
        Ok(Self { steps, end })
    }

    /// The rule of its hardest step, with the cells of rule 5 or the levels of colours.
    fn hardest(&self) -> Option<(Rule, usize)> {
        let size = |step: &Step| match &step.reason {
            Reason::Subset { cells, .. } => cells.len(),
            Reason::Colours(colouring) => colouring.depth(),
            _ => 0,
        };
        self.steps.iter().map(|(step, _)| (step.rule(), size(step))).max()
    }

    /// Leaves out each step, last first, without which the later ones reach the same position.
    ///
    /// With a step less, no position on the way has fewer marks than it had. So a later step
    /// still holds exactly if the marks that it needs gone are gone.
    fn pruned(mut self, mut singles: Propagator, stop: Stop) -> Result<Self, Stopped> {
        let mut checkpoints = Vec::new();
        for (step, _) in &self.steps {
            checkpoints.push(singles.checkpoint());
            singles.take(step).expect("it was taken before");
        }
        let goal = singles.gone().len();
        for (index, checkpoint) in checkpoints.into_iter().enumerate().rev() {
            stop.check()?;
            singles.rewind(checkpoint);
            let mut is_taken = vec![false];
            for (step, needs) in &self.steps[index + 1..] {
                let holds = !needs.iter().any(|&mark| singles.position().marks().contains(mark));
                is_taken.push(holds && singles.take(step).is_ok());
            }
            if singles.gone().len() == goal {
                let mut is_kept = std::iter::repeat_n(true, index).chain(is_taken);
                self.steps.retain(|_| is_kept.next() == Some(true));
            }
        }
        Ok(self)
    }

    pub fn into_steps(self) -> impl Iterator<Item = Step> {
        self.steps.into_iter().map(|(step, _)| step)
    }
}
