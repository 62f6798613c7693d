//! Local search, for large grids with so few givens that solutions are everywhere.
//!
//! A dive through such a grid runs into dead ends far below its mistakes, and its clauses would
//! fill gigabytes. Instead, take a candidate for some unmet group, evict those that clash with
//! it, and go on until no group is unmet. Groups that resist gain weight until they win.

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::cover::Cover;
use crate::grid::Grid;
use crate::{Stop, Stopped};

/// What a group weighs at first.
const WEIGHT: i32 = 100;

/// Moves after which every group loses half of the weight that it gained.
const HALF_LIFE: usize = 10_000;

/// Finds a solution or gives up; it cannot prove that there is none.
pub fn solve(cover: &Cover, seed: u64, stop: Stop) -> Result<Option<Grid>, Stopped> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut attempt = Attempt::new(cover);
    for now in 1..=budget(cover) {
        if attempt.unmet.is_empty() {
            return Ok(Some(cover.solution(attempt.holders.into_iter().flatten())));
        }
        let random = rng.next_u64();
        let group = attempt.unmet[(random >> 32) as usize % attempt.unmet.len()];
        // The best that was not evicted just now; of equals, the one that has waited longest.
        let (_, gain, _, best) = (cover.groups[group].iter())
            .map(|&member| {
                let rested = attempt.rests_until[member];
                (rested <= now, attempt.gain(member), std::cmp::Reverse(rested), member)
            })
            .max()
            .expect("a group has members");
        if gain >= -1 {
            attempt.take(best, now + (random % 3) as usize);
        } else {
            attempt.weights[group] += 1;
        }
        if now % 1024 == 1 {
            stop.check()?;
        }
        if now.is_multiple_of(HALF_LIFE) {
            attempt.weights.iter_mut().for_each(|weight| *weight = weight.midpoint(WEIGHT));
        }
    }
    Ok(None)
}

/// Moves after which to give up. Small groups mean a tight grid, in which local
/// search has no chance; so each candidate gets a move for each member that the mean group has
/// beyond five.
fn budget(cover: &Cover) -> usize {
    let candidates = cover.candidates.len();
    (4 * candidates * candidates / cover.groups.len().max(1)).saturating_sub(5 * candidates)
}

/// Candidates of which no two clash.
struct Attempt<'a> {
    cover: &'a Cover,
    /// The taken member of each group.
    holders: Vec<Option<usize>>,
    weights: Vec<i32>,
    /// The groups without a holder, and the place of each such group in that list.
    unmet: Vec<usize>,
    places: Vec<usize>,
    /// For each candidate, the move from which it may be taken again.
    rests_until: Vec<usize>,
}

impl<'a> Attempt<'a> {
    fn new(cover: &'a Cover) -> Self {
        let groups = cover.groups.len();
        Self {
            cover,
            holders: vec![None; groups],
            weights: vec![WEIGHT; groups],
            unmet: (0..groups).collect(),
            places: (0..groups).collect(),
            rests_until: vec![0; cover.candidates.len()],
        }
    }

    /// The weight of the groups that `candidate` would meet, less that of those its rivals meet.
    fn gain(&self, candidate: usize) -> i32 {
        let worth = |candidate: usize| -> i32 {
            self.cover.groups_of[candidate].iter().map(|&group| self.weights[group]).sum()
        };
        let rivals = self.cover.groups_of[candidate].map(|group| self.holders[group]);
        let distinct = (0..4).filter(|&index| !rivals[..index].contains(&rivals[index]));
        worth(candidate) - distinct.filter_map(|index| rivals[index]).map(worth).sum::<i32>()
    }

    fn take(&mut self, candidate: usize, rivals_rest_until: usize) {
        for group in self.cover.groups_of[candidate] {
            if let Some(rival) = self.holders[group] {
                self.rests_until[rival] = rivals_rest_until;
                for freed in self.cover.groups_of[rival] {
                    (self.holders[freed], self.places[freed]) = (None, self.unmet.len());
                    self.unmet.push(freed);
                }
            }
            self.holders[group] = Some(candidate);
            let place = self.places[group];
            self.unmet.swap_remove(place);
            if let Some(&moved) = self.unmet.get(place) {
                self.places[moved] = place;
            }
        }
    }
}
