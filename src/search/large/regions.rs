//! Enumeration of all but classic 9×9 puzzles: lanes while they make progress, else local search
//! and then clause learning.
//!
//! A region is the puzzle under some assumptions. The regions on the agenda are disjoint and
//! hold every solution that has not been given out. Where the lanes stall, the others find one
//! solution of the region beside the few that are known; the region is then split where two of
//! them differ, so that no list of solutions grows. A region that is hard for all is cut into parts.

use super::rivals;
use super::turns::Turn;
use crate::Stopped;
use crate::grid::{Grid, Marks};
use crate::search::Solver;
use crate::search::subsets;
use crate::search::walk::{self, Progress, Walk};
use crate::variant::Puzzle;

/// The most solutions that a region notes while the lanes search it.
const MEMORY: usize = 8;

/// The conflicts that a look ahead may spend.
const LOOK_AHEAD: i32 = 5_000;

/// The parts of a hard region. Together they are no more work than the whole, and threads can
/// share them.
const PARTS: usize = 8;

/// How hard to look.
#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    Unlimited,
    /// One try at clause learning, of [`LOOK_AHEAD`] conflicts.
    Limited,
}

/// The regions that are left; the last is next.
pub struct Regions {
    agenda: Vec<Region>,
    first_turn: Turn,
    /// The lanes' patience until the subset search has had its first look.
    opening: Option<usize>,
}

struct Region {
    puzzle: Puzzle,
    /// Solutions of it that were given out.
    known: Vec<Grid>,
    phase: Phase,
    turn: Turn,
}

enum Phase {
    Fresh,
    /// `forgetful` once it has given out more than `known` holds.
    Lanes {
        walk: Box<dyn Walk>,
        forgetful: bool,
    },
    /// With the walk, if it is to get another turn.
    Stalled(Option<Box<dyn Walk>>),
    /// A part of a region that clause learning did not settle in its turn. It gets as long as it
    /// needs, and keeps the answer until that is due.
    Hard(Option<Progress>),
}

impl Regions {
    pub fn new(puzzle: Puzzle) -> Self {
        let first_turn = Turn::first(puzzle.variant());
        let opening = Some(Turn::opening(puzzle.shape()));
        let region = Region { puzzle, known: Vec::new(), phase: Phase::Fresh, turn: first_turn };
        Self { agenda: vec![region], first_turn, opening }
    }

    /// Searches on to the next solution. Effort, stops and threads never change which one that is.
    pub fn advance(&mut self, solver: Solver, effort: Effort) -> Result<Progress, Stopped> {
        let mut may_try = true;
        while let Some(Region { puzzle, phase, .. }) = self.agenda.last_mut() {
            solver.stop.check()?;
            let found = match phase {
                Phase::Fresh => {
                    let walk = walk::start(solver.level(), puzzle);
                    *phase = Phase::Lanes { walk, forgetful: false };
                    None
                }
                Phase::Lanes { .. } => self.walk_on(solver)?,
                Phase::Stalled(_) if may_try => {
                    may_try = effort == Effort::Unlimited;
                    self.try_rivals(solver, effort)?
                }
                Phase::Hard(None) if effort == Effort::Unlimited => {
                    self.answer_hard(solver)?;
                    None
                }
                Phase::Hard(answer @ Some(_)) => {
                    let answer = answer.take();
                    answer.and_then(|answer| self.note(answer))
                }
                Phase::Stalled(_) | Phase::Hard(None) => return Ok(Progress::Stalled),
            };
            if let Some(solution) = found {
                return Ok(Progress::Found(solution));
            }
        }
        Ok(Progress::Done)
    }

    /// Gives the lanes their turn in the last region.
    fn walk_on(&mut self, solver: Solver) -> Result<Option<Grid>, Stopped> {
        let Region { puzzle, known, phase, turn } = self.agenda.last_mut().expect("a region");
        let Phase::Lanes { walk, forgetful } = phase else { return Ok(None) };
        let mut progress = walk.advance(self.opening.unwrap_or(turn.steps), solver.stop)?;
        // Beyond the two solutions that show a puzzle ambiguous, listing is the lanes' job.
        if matches!(progress, Progress::Stalled) && self.opening.is_some() && known.len() < 2 {
            progress = subsets::glance(puzzle, known, solver.stop)?;
        }
        match progress {
            Progress::Found(solution) if known.contains(&solution) => {}
            Progress::Found(solution) => {
                *forgetful |= known.len() >= MEMORY;
                known.extend((!*forgetful).then(|| solution.clone()));
                return Ok(Some(solution));
            }
            Progress::Done => drop(self.agenda.pop()),
            Progress::Stalled if self.opening.is_some() => self.opening = None,
            Progress::Stalled if *forgetful => {
                let rest = walk.rest();
                self.replace_last(rest, || Phase::Fresh);
            }
            Progress::Stalled => phase.stall(*turn),
        }
        Ok(None)
    }

    /// Gives the other engines their turn in the last region.
    fn try_rivals(&mut self, solver: Solver, effort: Effort) -> Result<Option<Grid>, Stopped> {
        let Region { puzzle, known, phase, turn } = self.agenda.last_mut().expect("a region");
        let look_ahead = (effort == Effort::Limited).then_some(LOOK_AHEAD);
        let conflicts = look_ahead.map_or(turn.conflicts, |most| most.min(turn.conflicts));
        match (rivals::find_another(solver, (puzzle, known), Some(conflicts))?, phase) {
            (Progress::Stalled, _) if conflicts < turn.conflicts => {}
            (Progress::Stalled, phase @ Phase::Stalled(Some(_))) => {
                phase.resume();
                *turn = turn.next();
            }
            (Progress::Stalled, _) => {
                let geometry = puzzle.variant().geometry();
                let parts = subsets::divide(geometry, puzzle.candidates(), PARTS, solver.stop)?;
                self.replace_last(parts, || Phase::Hard(None));
            }
            (answer, _) => return Ok(self.note(answer)),
        }
        Ok(None)
    }

    /// Answers the last region, and perhaps some of the hard ones that follow it.
    fn answer_hard(&mut self, solver: Solver) -> Result<(), Stopped> {
        let is_hard = |region: &&mut Region| matches!(region.phase, Phase::Hard(_));
        let hard = self.agenda.iter_mut().rev().take_while(is_hard);
        let mut open = Vec::from_iter(hard.filter(|it| matches!(it.phase, Phase::Hard(None))));
        let questions = Vec::from_iter(open.iter().map(|it| (&it.puzzle, &it.known[..])));
        let answers = rivals::find_in_any(solver, &questions)?;
        open.iter_mut().zip(answers).for_each(|(it, answer)| it.phase = Phase::Hard(answer));
        Ok(())
    }

    /// Ends the last region if it has no more solutions. Else notes the new one, and splits the
    /// region between that and an older one.
    fn note(&mut self, answer: Progress) -> Option<Grid> {
        let Progress::Found(solution) = answer else {
            self.agenda.pop();
            return None;
        };
        let Region { puzzle, known, .. } = self.agenda.last_mut().expect("a region");
        known.push(solution.clone());
        if let Some(fork) = solution.filled().find(|new| known[0].get(new.cell) != Some(new.digit))
        {
            let (mut with, mut without) = (puzzle.candidates(), puzzle.candidates());
            with[fork.cell] &= fork.digit;
            without.remove(fork);
            self.replace_last(vec![with, without], || Phase::Fresh);
        }
        Some(solution)
    }

    /// Replaces the last region by `parts`, each with the known solutions that lie in it.
    fn replace_last(&mut self, parts: Vec<Marks>, phase: impl Fn() -> Phase) {
        let Region { puzzle, known, .. } = self.agenda.pop().expect("a region");
        self.agenda.extend(parts.into_iter().rev().map(|marks| {
            let inside = |solution: &&Grid| solution.filled().all(|placed| marks.contains(placed));
            let known = known.iter().filter(inside).cloned().collect();
            Region {
                puzzle: Puzzle::of_marks(marks, puzzle.variant().clone()),
                known,
                phase: phase(),
                turn: self.first_turn,
            }
        }));
    }
}

impl Phase {
    /// The lanes give way. A large grid's walk takes much memory, so it is kept only if need be.
    fn stall(&mut self, turn: Turn) {
        if let Self::Lanes { walk, .. } = std::mem::replace(self, Self::Fresh) {
            *self = Self::Stalled(turn.comes_back.then_some(walk));
        }
    }

    fn resume(&mut self) {
        if let Self::Stalled(Some(walk)) = std::mem::replace(self, Self::Fresh) {
            *self = Self::Lanes { walk, forgetful: false };
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::Stop;
    use crate::variant::{Clue, Variant};

    /// Small grids never stall, so impatience stands in for hardness.
    #[test]
    fn every_solution_comes_once_and_in_order_however_soon_the_lanes_give_way() {
        let solver = Solver::new(Stop::NEVER);
        for (line, clues) in [
            ("................", "[]"),
            ("123456456123231564..................", "[]"),
            ("11..............", "[]"),
            ("1.3.3.1.2.4.4...", "[]"),
            ("................", r#"["diagonal", {"cage": [6, [[1,2],[2,2],[2,3]]]}]"#),
            ("................", r#"["no_boxes", "anti_king"]"#),
            ("................", r#"[{"renban": [[1,1],[3,3]]}, {"white": [[1,2],[1,3]]}]"#),
            ("1...............", r#"[{"skyscraper": [2, {"top": 2}]}, {"odd": [4,4]}]"#),
            ("................", r#"[{"arrow": [[[1,1]], [[2,2],[3,3]]]}]"#),
        ] {
            let givens: Grid = line.parse().unwrap();
            let clues: Vec<Clue> = serde_json::from_str(clues).unwrap();
            let puzzle = Puzzle::new(givens.clone(), Variant::new(givens.shape(), clues).unwrap());
            let unlimited = [0, 1, 2, 4, 6].map(|steps| (steps, i32::MAX, false));
            let limited =
                [(0, 99, false), (1, 0, false), (2, 99, false), (6, 0, false), (1, 0, true)];
            for (steps, conflicts, comes_back) in unlimited.into_iter().chain(limited) {
                let turn = Turn { steps, conflicts, comes_back };
                let found = list(solver, &puzzle, turn);
                assert!(
                    found.iter().all_unique() && found.iter().all(|it| puzzle.is_solved_by(it))
                );
                assert_eq!(
                    solver.count(&puzzle, u64::MAX),
                    Ok(found.len() as u64),
                    "{line} {steps}"
                );
                assert_eq!(list(solver.with_threads(&|| 3), &puzzle, turn), found);
            }
        }
    }

    fn list(solver: Solver, puzzle: &Puzzle, turn: Turn) -> Vec<Grid> {
        let mut regions = Regions::new(puzzle.clone());
        (regions.first_turn, regions.agenda[0].turn) = (turn, turn);
        regions.opening = turn.steps.is_multiple_of(2).then_some(turn.steps);
        let next = || match regions.advance(solver, Effort::Unlimited).unwrap() {
            Progress::Found(solution) => Some(solution),
            _ => None,
        };
        std::iter::from_fn(next).collect()
    }
}
