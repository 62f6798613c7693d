//! The search for one puzzle.
//!
//! Most requests are met by one of the first fresh drafts. For the others the quest climbs: it
//! gives its best draft a few givens back and digs the others again, since puzzles that share
//! most givens tend to be alike.

use rand::prelude::*;

use super::goal::{Distance, Goal};
use super::solution::random_solution;
use crate::compose::Random;
use crate::compose::dig::{Draft, Orbit};
use crate::explain::{Class, classify_solved};
use crate::grid::Grid;
use crate::{Stop, Stopped};

/// How many orbits the best draft gets back.
const GIVEN_BACK: usize = 2;
/// The most drafts in a round: enough to fill the lanes.
const BROOD: usize = 32;
/// After so many rounds without progress the quest starts afresh.
const PATIENCE: usize = 50;

pub struct Quest<'a> {
    goal: &'a Goal,
    random: Random,
    /// How many drafts the next round has.
    brood: usize,
    best: Option<(Distance, Draft)>,
    /// Rounds since the best distance last fell.
    stale: usize,
    pub found: Option<Grid>,
}

impl<'a> Quest<'a> {
    pub fn new(goal: &'a Goal, index: u64) -> Self {
        // Scrambling the seed first keeps the series of neighbouring seeds apart.
        let series = Random::seed_from_u64(goal.options.seed).next_u64();
        let random = Random::seed_from_u64(series.wrapping_add(index));
        Self { goal, random, brood: 1, best: None, stale: 0, found: None }
    }

    /// Adds this round's drafts.
    pub fn propose(&mut self, drafts: &mut Vec<Draft>) {
        drafts.extend((0..self.brood).map(|_| self.draft()));
    }

    fn draft(&mut self) -> Draft {
        let (goal, random) = (self.goal, &mut self.random);
        // A puzzle that must be hard is dug to the end, and filled up afterwards.
        let is_plain = goal.classes.is_none() && goal.options.givens.is_some();
        let fewest = if is_plain { random.random_range(goal.givens.clone()) } else { 0 };
        let Some((_, best)) = &self.best else {
            let solution = random_solution(goal.options.shape, random);
            let mut plan = goal.orbits.clone();
            plan.shuffle(random);
            return Draft::new(solution.clone(), solution, plan, fewest);
        };
        let (mut given, mut empty) = split(&goal.orbits, best.givens());
        let mut plan = empty.partial_shuffle(random, GIVEN_BACK).0.to_vec();
        let givens =
            plan.iter().fold(best.givens().clone(), |givens, orbit| with(givens, orbit, best));
        given.shuffle(random);
        plan.extend(given);
        Draft::new(givens, best.solution().clone(), plan, fewest)
    }

    /// Takes this round's drafts from `dug`. The first that meets the goal ends the quest.
    pub fn review(
        &mut self,
        dug: &mut impl Iterator<Item = (Draft, Option<Class>)>,
        stop: Stop,
    ) -> Result<(), Stopped> {
        self.stale += 1;
        for (draft, class) in dug.take(self.brood) {
            if self.found.is_some() {
                continue;
            }
            let distance = self.goal.distance(draft.givens(), class, stop)?;
            if distance == Distance::default() {
                self.found = self.fill_up(&draft, stop)?;
            } else if self.best.as_ref().is_none_or(|(best, _)| distance <= *best) {
                if self.best.as_ref().is_none_or(|(best, _)| distance < *best) {
                    self.stale = 0;
                }
                self.best = Some((distance, draft));
            }
        }
        if self.stale >= PATIENCE {
            self.best = None;
        }
        let most = if self.goal.options.shape.side() <= 9 { BROOD } else { 1 };
        self.brood = (self.brood + 1).min(most);
        Ok(())
    }

    /// Gives a draft that has too few givens more of them, as long as it stays on its goal.
    fn fill_up(&mut self, draft: &Draft, stop: Stop) -> Result<Option<Grid>, Stopped> {
        let (goal, mut puzzle) = (self.goal, draft.givens().clone());
        let mut count = puzzle.filled().count();
        if goal.givens.contains(&count) {
            return Ok(Some(puzzle));
        }
        let wanted = self.random.random_range(goal.givens.clone());
        let (_, mut empty) = split(&goal.orbits, &puzzle);
        empty.shuffle(&mut self.random);
        for orbit in empty {
            stop.check()?;
            if count + orbit.len() <= wanted {
                let fuller = with(puzzle.clone(), &orbit, draft);
                if goal.distance(&fuller, classify_solved([(&fuller, draft.solution())]).pop(), stop)? == Distance::default() {
                    (puzzle, count) = (fuller, count + orbit.len());
                }
            }
        }
        Ok(goal.givens.contains(&count).then_some(puzzle))
    }
}

/// The orbits that are given in `puzzle`, and those that are empty.
fn split(orbits: &[Orbit], puzzle: &Grid) -> (Vec<Orbit>, Vec<Orbit>) {
    orbits.iter().partition(|orbit| puzzle.get(orbit[0]).is_some())
}

/// `puzzle` with `orbit` given as in the draft's solution.
fn with(mut puzzle: Grid, orbit: &Orbit, draft: &Draft) -> Grid {
    orbit.iter().for_each(|&cell| puzzle.set(cell, draft.solution().get(cell)));
    puzzle
}
