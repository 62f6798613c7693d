//! How long the lanes and clause learning each keep at a puzzle. Both count work and never time,
//! so answers are reproducible.

use super::encoding::is_encodable;
use crate::grid::Shape;
use crate::variant::{Form, Variant};

/// How much longer each turn is than the one before.
const GROWTH: u8 = 4;

/// One turn of each engine.
#[derive(Clone, Copy, PartialEq)]
pub struct Turn {
    /// Steps since the last solution after which the lanes give way.
    pub steps: usize,
    /// Conflicts after which clause learning gives way.
    pub conflicts: i32,
    /// Whether the lanes then get another turn. If not, the puzzle is cut into parts.
    pub comes_back: bool,
}

impl Turn {
    /// The lanes never give way.
    pub const LANES_ALONE: Self = Self { steps: usize::MAX, conflicts: 0, comes_back: true };

    /// On hard large grids clause learning is far ahead. With constraints either engine may be:
    /// short thermometers without givens take it 50 ms and the lanes many seconds, and others take
    /// it 30 times as long. On small grids with sums it has never been ahead.
    pub fn first(variant: &Variant) -> Self {
        let is_plain = variant.constraints().is_empty();
        let has_sums = || variant.constraints().iter().any(|it| matches!(it.form, Form::Sum(_)));
        let returning = |steps| Self { steps, conflicts: 4_000, comes_back: true };
        let turn = |steps, conflicts| match is_plain {
            true => Self { steps, conflicts, comes_back: false },
            false => returning(steps),
        };
        match variant.shape().side() {
            ..=9 if is_plain || has_sums() => Self::LANES_ALONE,
            ..=9 => returning(16_000),
            _ if !is_encodable(variant) => Self::LANES_ALONE,
            10..=16 => turn(4_000, 10_000),
            17..=25 => turn(1_000, 3_000),
            // Such a grid is rarely tight enough for parts to pay, and each would take much memory.
            _ => turn(50, i32::MAX),
        }
    }

    /// Steps after which the lanes first let the subset search have a look: about a millisecond.
    pub fn opening(shape: Shape) -> usize {
        match shape.side() {
            ..=9 => 512,
            10..=16 => 128,
            17..=25 => 24,
            _ => 0,
        }
    }

    pub fn next(self) -> Self {
        Self {
            steps: self.steps.saturating_mul(GROWTH.into()),
            conflicts: self.conflicts.saturating_mul(GROWTH.into()),
            ..self
        }
    }
}
