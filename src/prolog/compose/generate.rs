//! The options of `sudoku_generate/2`, and its search.

use std::cell::Cell;
use std::ops::Range;
use std::time::Instant;

use swipl::prelude::{PrologError, PrologResult};

use crate::Stop;
use crate::compose::{self, Generator, Impossible, Pattern, Symmetry};
use crate::explain::Class;
use crate::explain::rating::Rating;
use crate::explain::techniques::Technique;
use crate::grid::Shape;
use crate::prolog::clues::TermReader;
use crate::prolog::options::Options;
use crate::prolog::slot::{Slot, interruptible};
use crate::prolog::value::{Value, compound};
use crate::variant::{Clue, Flaw, Puzzle, Term};
use crate::words::prolog as words;

pub fn generator(options: &Options) -> PrologResult<Generator> {
    let refuse = |why: Impossible| {
        options.refuse("possible_request", Slot::of(options.0), |it| why.message(it))
    };
    let generator = Generator::new(request(options)?).map_err(refuse)?;
    interruptible(|stop| generator.check_clues(stop))?.map_err(refuse)?;
    Ok(generator)
}

/// Says once that there may be no such puzzle, if the first ones take long.
pub fn some(generator: &Generator, indices: Range<u64>, near: Slot) -> PrologResult<Vec<Puzzle>> {
    let (start, may_warn) = (Instant::now(), Cell::new(indices.start == 0));
    interruptible(|stop| {
        let is_stopped = || {
            if may_warn.get() && generator.tried() > 0 && start.elapsed() > Generator::PATIENCE {
                may_warn.set(false);
                let message = compound!("perhaps_none", Value::Integer(generator.tried()));
                // An exception stays raised, and stops the search.
                _ = compound!("print_message", "informational", compound!("zahlfarben", message))
                    .call(near);
            }
            stop.check().is_err()
        };
        generator.puzzles(indices, Stop::when(&is_stopped))
    })
}

fn request(options: &Options) -> PrologResult<compose::Options> {
    let default = compose::Options::default();
    let symmetry = options.named("symmetry", Symmetry::from_name, Symmetry::NAMES)?;
    let pattern = options.slot("pattern")?.map(|rows| options.puzzle(rows)).transpose()?;
    let rating = |tenths: usize| Rating::from_tenths(tenths.try_into().unwrap_or(u16::MAX));
    let request = compose::Options {
        seed: options.get("seed")?.unwrap_or(default.seed),
        symmetry: symmetry.unwrap_or(default.symmetry),
        givens: options.pair("givens")?.map(|(low, high)| low..=high),
        pattern: pattern.map(|puzzle| Pattern::of(puzzle.givens())),
        difficulty: options.named("difficulty", Class::from_name, Class::NAMES)?,
        rating: options.pair("rating")?.map(|(low, high)| rating(low)..=rating(high)),
        needs: options.named("needs", Technique::from_name, Technique::NAMES)?,
        ..default
    };
    request.with_terms(shape(options)?, &terms(options)?).map_err(|error| match error.flaw {
        Flaw::Missing(side) => options.refuse("sudoku_side", side, |it| error.message(it)),
        _ => options.refuse("sudoku_clue", &error.clue, |it| error.message(it)),
    })
}

/// The size of the option `size`, which must agree with `box`.
fn shape(options: &Options) -> PrologResult<Option<Shape>> {
    let Some(side) = options.number("size")? else { return Ok(None) };
    if options.boxes()?.is_some_and(|size| size.shape().side() != side) {
        return Err(options.refuse("sudoku_side", side, words::size_and_box));
    }
    let shape = Shape::of_any_side(side);
    shape.map(Some).map_err(|why| options.refuse("sudoku_side", side, |it| why.message(it)))
}

/// The clues and families of the option `variant`, and the box.
fn terms(options: &Options) -> PrologResult<Vec<Term>> {
    let mut terms = Vec::from_iter(options.boxes()?.map(|size| Clue::from(size).to_term()));
    let Some(list) = options.slot("variant")? else { return Ok(terms) };
    match TermReader::default().read(list) {
        Ok(Term::List(more)) => terms.extend(more),
        Ok(_) | Err(PrologError::Failure) => {
            return Err(options.refuse("sudoku_clues", list, |it| words::option(it, "variant")));
        }
        Err(exception) => return Err(exception),
    }
    Ok(terms)
}
