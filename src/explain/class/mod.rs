//! How hard a puzzle is: the weakest set of rules that solves it.

mod lanes;
mod scale;
mod steps;

pub use scale::Class;
pub(crate) use steps::Attempt;

use crate::grid::Grid;
use crate::search::{Outcome, Problem, Solver, Verdict};
use crate::{Stop, Stopped};

/// The class of a proper puzzle, or why it has none.
pub type Difficulty = Verdict<Class>;

/// The class of any puzzle, if it has one.
pub fn difficulty(problem: &impl Problem, stop: Stop) -> Result<Difficulty, Stopped> {
    Ok(judge(std::slice::from_ref(problem), &[Solver::new(stop).solve(problem)?])[0])
}

/// [`difficulty`] for many puzzles at once, which is faster.
pub fn difficulty_all(problems: &[impl Problem], stop: Stop) -> Result<Vec<Difficulty>, Stopped> {
    let mut difficulties = Vec::with_capacity(problems.len());
    for batch in problems.chunks(1024) {
        difficulties.extend(judge(batch, &Solver::new(stop).solve_all(batch)?));
    }
    Ok(difficulties)
}

fn judge(problems: &[impl Problem], outcomes: &[Outcome]) -> Vec<Difficulty> {
    let solutions = problems.iter().zip(outcomes);
    let proper = solutions.filter_map(|(problem, it)| Some((problem, it.verdict().unique()?)));
    let mut classes = classify_solved(proper).into_iter();
    let mut next_class = |_| classes.next().expect("each proper puzzle has a class");
    outcomes.iter().map(|outcome| outcome.verdict().map(&mut next_class)).collect()
}

/// The classes of puzzles that come with a solution each, without any search. A puzzle that has
/// other solutions too comes out as extreme.
pub fn classify_solved<'a, P: Problem + 'a>(
    puzzles: impl IntoIterator<Item = (&'a P, &'a Grid)>,
) -> Vec<Class> {
    let erased = |(problem, solution): (&'a P, _)| (problem as &dyn Problem, solution);
    let puzzles: Vec<lanes::Solved> = puzzles.into_iter().map(erased).collect();
    let mut classes = Vec::with_capacity(puzzles.len());
    for run in puzzles.chunk_by(|a, b| a.0.variant() == b.0.variant()) {
        match run[0].0.variant().boxes() {
            Some(boxes) => lanes::classify(boxes, run, &mut classes),
            None => classes.extend(run.iter().map(|&(problem, _)| steps::classify(problem))),
        }
    }
    classes
}
