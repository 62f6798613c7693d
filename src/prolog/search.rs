//! Counting, and solving in batches.

use swipl::prelude::*;

use super::Registration;
use super::reader::{self, Reader};
use super::slot::{Slot, interruptible};
use super::value::{Value, compound};
use crate::grid::{Puzzle, Shape};
use crate::search::{Outcome, Solver};

/// Puzzles that are solved together: enough to fill the lanes, few enough to stay in the cache.
const BATCH: usize = 512;

pub const PREDICATES: &[Registration] = &[register_count_in_module, register_solve_all_in_module];

predicates! {
    #[name("count_")]
    semidet fn count(_context, puzzle, boxes, limit, count) {
        let (puzzle, limit) = (reader::puzzle(puzzle, boxes)?, limit.get_ex()?);
        Value::Integer(interruptible(|stop| Solver::new(stop).count(&puzzle, limit))?).unify(count)
    }

    #[name("solve_all_")]
    semidet fn solve_all(_context, puzzles, boxes, results) {
        let shape = reader::shape(boxes)?;
        let [unread, unanswered, result] = Slot::of(puzzles).fresh()?;
        unread.put(Slot::of(puzzles))?;
        unanswered.put(Slot::of(results))?;
        for done in (0..).step_by(BATCH).take_while(|_| !unread.is_nil()) {
            let batch = read_batch(unread, shape, done)?;
            let outcomes = interruptible(|stop| {
                stop.check()?;
                Solver::new(stop).solve_all(&batch)
            })?;
            for outcome in outcomes {
                unanswered.unify_pop(result)?;
                Value::from(outcome).unify_slot(result)?;
            }
        }
        unanswered.unify_nil()
    }
}

/// Takes the next puzzles off the list `unread`, which `done` others have left before.
fn read_batch(unread: Slot, shape: Option<Shape>, done: usize) -> PrologResult<Vec<Puzzle>> {
    unread.with_spare(|rows| {
        let mut batch = Vec::with_capacity(BATCH);
        while batch.len() < BATCH && unread.pop(rows) {
            let reader = Reader::new(rows, shape).numbered(done + batch.len() + 1);
            batch.push(reader.read()?.into_puzzle()?);
        }
        Ok(batch)
    })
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
