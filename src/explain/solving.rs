//! Explaining a whole puzzle: the loop that takes one step after another.

use itertools::Itertools;

use super::colours::SecondWaySolver;
use super::needs::trim;
use super::stepper::{Method, Stepper};
use super::transcript::Transcript;
use super::{Class, End, Explanation, Halt, Limit, Position, Step, brief, classify_solved};
use crate::grid::Grid;
use crate::search::{Outcome, Solutions, Solver};
use crate::variant::Puzzle;
use crate::{Stop, Stopped};

/// How to explain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    /// Which kinds of step to take.
    pub method: Method,
    /// The most solutions that the second way lists: 10 by default, at least 1, and never more than
    /// [`MAX_SOLUTIONS`](Self::MAX_SOLUTIONS).
    pub limit: usize,
    /// The most steps: 5,000 by default.
    pub max_length: usize,
    /// Whether to look for a path with few steps beyond singles, and to keep only those that its
    /// end needs. The second way has no such path.
    pub brief: bool,
}

impl Options {
    /// The second way ends with [`Limit::Solutions`] if it is asked for more solutions than this,
    /// and there are more.
    pub const MAX_SOLUTIONS: usize = 10_000;
}

impl Default for Options {
    fn default() -> Self {
        Self { method: Method::Default, limit: 10, max_length: 5000, brief: false }
    }
}

/// Solves `puzzle` like a person.
pub fn explain(puzzle: &Puzzle, options: Options, stop: Stop) -> Result<Explanation, Stopped> {
    let outcome = Solver::new(stop).solve(puzzle)?;
    explain_knowing(puzzle, &outcome, options, stop)
}

/// [`explain`] for a puzzle that the search has already been asked about.
pub(super) fn explain_knowing(
    puzzle: &Puzzle,
    outcome: &Outcome,
    Options { method, limit, max_length, brief }: Options,
    stop: Stop,
) -> Result<Explanation, Stopped> {
    let start = Position::new(puzzle);
    let mut transcript = Transcript::new(start.clone(), *outcome != Outcome::None, max_length);
    let is_proper = matches!(outcome, Outcome::Unique(_));
    // The only solution is not the end: the other combinations are still to be ruled out.
    let limit = if is_proper { usize::MAX } else { limit.max(1) };
    let stepper = || Stepper::new(method, puzzle.variant(), outcome, stop);
    let result = if method == Method::Colours {
        SecondWaySolver::new(&mut transcript, limit, stop).run()
    } else if brief && *outcome != Outcome::None {
        let path = brief::path(&start, |aim| stepper().with_aim(aim), max_length, stop)?;
        let (end, mut steps, mut stepper) = (path.end, path.into_steps(), stepper());
        run(&mut transcript, end, |it| Ok(stepper.single(it)?.or_else(|| steps.next())))
    } else {
        let mut stepper = stepper();
        run(&mut transcript, stepper.dead_end(), |position| stepper.beyond_strikes(position))
    };
    let (end, solutions) = match result {
        Ok(result) => result,
        Err(Halt::Stopped) => return Err(Stopped),
        Err(Halt::TooLong(at)) if method == Method::Colours => search_for(puzzle, at, limit, stop)?,
        Err(Halt::TooLong(at)) => {
            (End::TooLong(at), Vec::from_iter(outcome.verdict().unique().cloned()))
        }
    };
    let status = outcome.verdict().map(drop);
    let mut steps = transcript.into_steps();
    let class = outcome.verdict().unique().and_then(|solution| {
        // This path took the lowest rule each time.
        if method == Method::Default && !brief && end == End::Solved {
            return steps.iter().map(Class::of_step).max();
        }
        classify_solved([(puzzle, solution)]).pop()
    });
    if brief && method != Method::Colours && end == End::Contradiction {
        steps = trim(&start, steps);
    }
    Ok(Explanation { start, steps, status, end, class, solutions, is_brief: brief })
}

/// Takes a step of rule 0 or 1, or else the `next`, until one is of rule 0, or there is none and
/// the steps `stop_at` an end.
fn run(
    transcript: &mut Transcript,
    stop_at: End,
    mut next: impl FnMut(&Position) -> Result<Option<Step>, Halt>,
) -> Result<(End, Vec<Grid>), Halt> {
    while let Some(step) = match transcript.end_or_strike() {
        None => next(transcript.position())?,
        step => step,
    } {
        if let Some(end) = transcript.push(step)? {
            return Ok((end, transcript.solution()));
        }
    }
    if let End::TooLong(limit) = stop_at {
        Err(Halt::TooLong(limit))
    } else {
        Ok((stop_at, Vec::new()))
    }
}

/// The second way owes its solutions even where its steps would be too many.
fn search_for(
    puzzle: &Puzzle,
    at: Limit,
    limit: usize,
    stop: Stop,
) -> Result<(End, Vec<Grid>), Stopped> {
    let mut solutions = Solutions::new(puzzle);
    let all = std::iter::from_fn(|| solutions.next(Solver::new(stop)).transpose());
    let mut found: Vec<Grid> = all.take(limit.min(Options::MAX_SOLUTIONS + 1)).try_collect()?;
    let at = if found.len() > Options::MAX_SOLUTIONS {
        Limit::Solutions(Options::MAX_SOLUTIONS)
    } else {
        at
    };
    found.truncate(Options::MAX_SOLUTIONS);
    Ok((End::TooLong(at), found))
}
