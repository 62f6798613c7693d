//! The steps found in one position that are easy enough to take.

use super::Rating;
use crate::explain::Position;
use crate::grid::Candidate;

/// What a step proves.
#[derive(Clone, Copy)]
pub enum Effect {
    Place(Candidate),
    Remove(Candidate),
}

/// Ratings are in tenths here.
#[derive(Default)]
pub struct Harvest {
    /// The hardest step taken so far.
    reached: u16,
    easiest: Option<u16>,
    effects: Vec<(u16, Effect)>,
}

impl Harvest {
    pub fn reached(&self) -> Rating {
        Rating(self.reached)
    }

    pub fn is_empty(&self) -> bool {
        self.easiest.is_none()
    }

    /// Whether a step of this rating is taken whatever else turns up.
    pub fn is_free(&self, rating: u16) -> bool {
        rating <= self.reached
    }

    /// Whether there is such a step.
    pub fn has_free_step(&self) -> bool {
        self.easiest.is_some_and(|easiest| self.is_free(easiest))
    }

    /// The rating above which a step is of no use, once there is one.
    fn ceiling(&self) -> Option<u16> {
        self.easiest.map(|easiest| easiest.max(self.reached))
    }

    pub fn offer(&mut self, rating: u16, effect: Effect) {
        self.easiest = Some(self.easiest.map_or(rating, |easiest| easiest.min(rating)));
        self.effects.push((rating, effect));
    }

    pub fn offer_removals(&mut self, rating: u16, removed: impl IntoIterator<Item = Candidate>) {
        removed.into_iter().for_each(|candidate| self.offer(rating, Effect::Remove(candidate)));
    }

    /// The length of the longest chain of that base rating that is still of use.
    pub fn longest(&self, base: u16) -> u32 {
        match self.ceiling() {
            Some(ceiling) => ceiling.checked_sub(base).map_or(0, longest_with),
            None => u32::MAX,
        }
    }

    /// Takes the easiest steps, and all that are no harder than an earlier one.
    pub fn take(&mut self, position: &mut Position) {
        self.reached = self.ceiling().unwrap_or(self.reached);
        self.easiest = None;
        for (_, effect) in self.effects.drain(..).filter(|&(rating, _)| rating <= self.reached) {
            match effect {
                Effect::Place(candidate) => position.place_and_strike(candidate),
                Effect::Remove(candidate) => position.remove(candidate),
            }
        }
    }
}

/// A chain adds 0.1 for each of 4, 6, 8, 12, 16, 24… that its length without its ends passes.
pub fn chain_rating(base: u16, length: u32) -> u16 {
    base + (0..).take_while(|&tenths| length > longest_with(tenths)).count() as u16
}

/// The longest chain that adds no more than so many tenths.
fn longest_with(tenths: u16) -> u32 {
    let doubling = 2u32.saturating_pow(u32::from(tenths / 2));
    doubling.saturating_mul(if tenths.is_multiple_of(2) { 4 } else { 6 }).saturating_add(2)
}
