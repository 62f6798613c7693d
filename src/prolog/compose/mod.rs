//! The predicates for setters.

mod generate;

use std::cell::OnceCell;

use itertools::Itertools;
use swipl::prelude::*;

use super::Registration;
use super::options::Options;
use super::reader::Reader;
use super::slot::{Slot, interruptible};
use super::value::{ListBuilder, Value, compound};
use crate::Stop;
use crate::compose::{self, Census, Unfit};
use crate::grid::{Marks, Shape};
use crate::search::Verdict;
use crate::variant::Puzzle;
use crate::words::prolog as words;

pub const PREDICATES: &[Registration] = &[
    register_generate_in_module,
    register_minimize_in_module,
    register_candidates_in_module,
    register_neighbours_in_module,
    register_canonical_in_module,
    register_shuffle_in_module,
    register_census_in_module,
];

predicates! {
    #[name("generate_")]
    semidet fn generate(_context, puzzles, options) {
        let (options, list) = (Options(options), ListBuilder::new(puzzles)?);
        let generator = generate::generator(&options)?;
        let count = options.get("count")?.unwrap_or(1);
        for first in (0..count).step_by(generator.batch() as usize) {
            let indices = first..count.min(first + generator.batch());
            for puzzle in generate::some(&generator, indices, Slot::of(puzzles))? {
                answer(&puzzle, &options)?.unify_slot(list.push()?)?;
            }
        }
        list.close()
    }

    #[name("minimize_")]
    semidet fn minimize(_context, rows, minimal, options) {
        let options = Options(options);
        let puzzle = givens(Slot::of(rows), &options)?;
        let found = match interruptible(|stop| compose::minimize(&puzzle, stop))? {
            Verdict::Unique(givens) => answer(&puzzle.with_givens(givens), &options)?,
            improper => improper.name().into(),
        };
        found.unify(minimal)
    }

    #[name("candidates_")]
    semidet fn candidates(_context, rows, candidates, options) {
        let options = Options(options);
        let puzzle = Reader::new(Slot::of(rows), options.boxes()?).problem()?;
        let cells: Vec<Value> = match options.get("count")? {
            Some(limit) => {
                let counts = interruptible(|stop| compose::candidate_counts(&puzzle, limit, stop))?;
                let by_cell = counts.chunk_by(|a, b| a.0.cell == b.0.cell);
                let pair = |digit: u8, count| compound!("-", usize::from(digit), Value::Integer(count));
                by_cell.map(|cell| cell.iter().map(|it| pair(it.0.digit.get(), it.1)).collect()).collect()
            }
            None => {
                let marks = interruptible(|stop| compose::candidates(&puzzle, stop))?;
                let cells = marks.as_slice().iter().filter(|digits| !digits.is_empty());
                cells.map(|digits| digits.iter().map(|it| usize::from(it.get())).collect()).collect()
            }
        };
        into_prolog_result(!cells.is_empty())?;
        in_rows(cells, puzzle.shape()).unify(candidates)
    }

    #[name("neighbours_")]
    semidet fn neighbours(_context, rows, neighbours, options) {
        let (options, list) = (Options(options), ListBuilder::new(neighbours)?);
        let puzzle = givens(Slot::of(rows), &options)?;
        let (remove, add) = (options.number("remove")?.unwrap_or(1), options.number("add")?.unwrap_or(1));
        // Each goes to Prolog at once, whose stack limit then bounds the list.
        let error = OnceCell::new();
        let mut push = |found| {
            let pushed = || answer(&found, &options)?.unify_slot(list.push()?);
            if error.get().is_none() && let Err(first) = pushed() {
                _ = error.set(first);
            }
        };
        interruptible(|stop| {
            let is_stopped = || error.get().is_some() || stop.check().is_err();
            let done = compose::neighbours(&puzzle, remove, add, Stop::when(&is_stopped), &mut push);
            if error.get().is_some() { Ok(()) } else { done }
        })?;
        error.into_inner().map_or_else(|| list.close(), Err)
    }

    #[name("canonical_")]
    semidet fn canonical(_context, rows, canonical, options) {
        equivalent(Slot::of(rows), &Options(options), compose::canonical_puzzle)?.unify(canonical)
    }

    #[name("shuffle_")]
    semidet fn shuffle(_context, rows, shuffled, options) {
        let options = Options(options);
        let seed = options.get("seed")?.unwrap_or_else(rand::random);
        equivalent(Slot::of(rows), &options, |it| compose::shuffle(it, seed, 1))?.unify(shuffled)
    }

    /// The number of all grids passes 64 bits, so Prolog gets it as a product.
    #[name("census_")]
    semidet fn census(_context, product, options) {
        let (options, census) = (Options(options), interruptible(Census::take)?);
        if options.slot("different")?.is_some() {
            let different = interruptible(|stop| census.different_grids(stop))?;
            options.unify("different", Value::Integer(different.count()))?;
        }
        let [unlabelled, labels] = [census.unlabelled_grids(), Census::RELABELLINGS].map(Value::Integer);
        compound!("*", unlabelled, labels).unify(product)
    }
}

/// The term of a result. A box that the options give is not repeated in it.
fn answer(puzzle: &Puzzle, options: &Options) -> PrologResult<Value<'static>> {
    let is_told = puzzle.variant().boxes().is_some() && options.boxes()?.is_some();
    Ok(if is_told { Value::Grid(puzzle.givens().clone()) } else { puzzle.into() })
}

fn in_rows(cells: Vec<Value>, shape: Shape) -> Value {
    cells.into_iter().chunks(shape.side()).into_iter().map(Value::from_iter).collect()
}

fn equivalent(
    rows: Slot,
    options: &Options,
    change: impl Fn(&Puzzle) -> Result<Puzzle, Unfit>,
) -> PrologResult<Value<'static>> {
    let unfit = match change(&givens(rows, options)?) {
        Ok(changed) => return answer(&changed, options),
        Err(unfit) => unfit,
    };
    let cause = |language| unfit.message(language);
    Err(match &unfit {
        Unfit::TooLarge(shape) => options.refuse("sudoku_side", shape.side(), cause),
        Unfit::Variant(clue) => {
            options.refuse("plain_boxes", clue.as_ref().map_or("constraint", |it| it.name()), cause)
        }
    })
}

/// The givens and clues of a puzzle that has no pencil marks to lose.
fn givens(rows: Slot, options: &Options) -> PrologResult<Puzzle> {
    let puzzle = options.puzzle(rows)?;
    if puzzle.marks().is_some_and(|marks| *marks != Marks::all(puzzle.shape())) {
        return Err(options.refuse("sudoku_givens", rows, words::only_givens));
    }
    Ok(puzzle.without_marks())
}
