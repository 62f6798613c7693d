//! Solving in batches, and counting.

use std::cell::Cell;

use swipl::prelude::*;

use super::Registration;
use super::options::Options;
use super::reader::{self, Reader};
use super::slot::{Slot, interruptible};
use super::value::{ListBuilder, Value, compound};
use crate::compose::{self, Estimate, Magnitude, Progress};
use crate::search::{Outcome, Solver, cores};

/// Puzzles that are solved together: enough to fill the lanes, few enough to stay in the cache.
const BATCH: usize = 512;

pub const PREDICATES: &[Registration] =
    &[register_solve_all_in_module, register_count_in_module, register_estimate_in_module];

predicates! {
    #[name("solve_all_")]
    semidet fn solve_all(_context, puzzles, results, options) {
        let boxes = Options(options).boxes()?;
        let (unread, results) = (Slot::of(puzzles).copy()?, ListBuilder::new(results)?);
        for done in (0..).step_by(BATCH).take_while(|_| !unread.is_nil()) {
            let batch = reader::batch(unread, boxes, (done, BATCH), |it| it.problem())?;
            for outcome in interruptible(|stop| Solver::new(stop).with_threads(&cores).solve_all(&batch))? {
                Value::from(outcome).unify_slot(results.push()?)?;
            }
        }
        results.close()
    }

    /// If a constraint waits on a cell, it only binds `Constrained`, and Prolog goes on.
    #[name("count_")]
    semidet fn count(_context, rows, count, constrained, options) {
        let options = Options(options);
        let reading = Reader::new(Slot::of(rows), options.boxes()?).read()?;
        if reading.needs_lowering() {
            return Value::from("true").unify(constrained);
        }
        let puzzle = reading.into_puzzle()?;
        let limit = options.get("limit")?.unwrap_or(u64::MAX);
        let threads = options.number("threads")?.unwrap_or(0);
        let warned = Cell::new(false);
        let warn = |progress: Progress| {
            if progress.is_out_of_reach() && !warned.replace(true) {
                // An exception stays raised, and stops the count.
                _ = message("out_of_reach").call(Slot::of(rows));
            }
        };
        let found = interruptible(|stop| compose::count(&puzzle, limit, threads, stop, &warn))?;
        Value::Integer(found).unify(count)
    }

    #[name("estimate_")]
    semidet fn estimate(_context, rows, estimate, options) {
        let options = Options(options);
        let puzzle = Reader::new(Slot::of(rows), options.boxes()?).problem()?;
        let seed = options.get("seed")?.unwrap_or(0);
        let found = interruptible(|stop| compose::estimate(&puzzle, seed, stop))?;
        if matches!(found, Estimate::Sampled { rough: true, .. }) {
            message("rough_estimate").call(Slot::of(rows))?;
        }
        Value::from(found).unify(estimate)
    }
}

/// The goal that prints one of the module's messages.
fn message(name: &str) -> Value<'_> {
    compound!("print_message", "informational", compound!("zahlfarben", name))
}

impl From<Outcome> for Value<'_> {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::None => "none".into(),
            Outcome::Unique(solution) => compound!("unique", solution),
            Outcome::Multiple(solution) => compound!("multiple", solution),
        }
    }
}

/// A list of the mean and its interval, as expressions for `is/2`.
impl From<Estimate> for Value<'_> {
    fn from(estimate: Estimate) -> Self {
        match estimate {
            Estimate::Exact(count) => [count; 3].into_iter().map(Value::Integer).collect(),
            Estimate::Sampled { mean, low, high, .. } => [mean, low, high].into_iter().collect(),
            Estimate::Unknown => "unknown".into(),
        }
    }
}

/// A float, or past the floats an integer with four significant digits.
impl From<Magnitude> for Value<'_> {
    fn from(magnitude: Magnitude) -> Self {
        if magnitude.to_f64().is_finite() {
            return Self::Float(magnitude.to_f64());
        }
        let (mantissa, exponent) = magnitude.scientific();
        let power = compound!("^", 10, exponent as usize - 3);
        compound!("*", (mantissa * 1e3).round() as usize, power)
    }
}
