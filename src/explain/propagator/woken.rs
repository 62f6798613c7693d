//! The conditions that a propagator has still to apply.

use std::collections::VecDeque;

/// The conditions whose cells have changed, each once and with its depth.
pub struct Woken {
    waiting: VecDeque<(u32, u16)>,
    is_waiting: Vec<bool>,
}

impl Woken {
    /// It takes only the first so many `conditions`.
    pub fn new(conditions: usize) -> Self {
        Self { waiting: VecDeque::new(), is_waiting: vec![false; conditions] }
    }

    /// Takes the first so many `conditions` from now on, and wakes those that are new.
    pub fn widen(&mut self, conditions: usize) {
        let known = self.conditions();
        self.is_waiting.resize(conditions, false);
        (known..conditions).for_each(|index| self.wake(index as u32, 1));
    }

    #[inline]
    pub fn conditions(&self) -> usize {
        self.is_waiting.len()
    }

    #[inline]
    pub fn wake(&mut self, index: u32, depth: u16) {
        if self.is_waiting.get_mut(index as usize).is_some_and(|it| !std::mem::replace(it, true)) {
            self.waiting.push_back((index, depth));
        }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<(u32, u16)> {
        self.waiting.pop_front().inspect(|&(index, _)| self.is_waiting[index as usize] = false)
    }
}
