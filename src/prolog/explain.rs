//! Steps, hints, diagnoses and ratings.

use swipl::prelude::*;

use super::options::Options;
use super::output::print;
use super::slot::{Slot, check_signals, interruptible};
use super::value::{ListBuilder, Value, compound};
use super::{Registration, view};
use crate::explain::rating;
use crate::explain::{
    self, Advice, Diagnosis, End, Explanation, Hint, Limit, Method, Stage, Verbosity,
};
use crate::variant::{Clue, Puzzle};
use crate::words::prolog as words;
use crate::words::steps::{Printer, Words, json};

pub const PREDICATES: &[Registration] = &[
    register_list_steps_in_module,
    register_print_steps_in_module,
    register_hint_in_module,
    register_why_in_module,
    register_difficulty_in_module,
    register_rate_in_module,
];

predicates! {
    #[name("steps_")]
    semidet fn list_steps(_context, rows, list, options) {
        let (options, list) = (Options(options), ListBuilder::new(list)?);
        let puzzle = options.puzzle(Slot::of(rows))?;
        let words = Words::new(options.language()?, puzzle.variant());
        let explanation = explanation(&puzzle, &options)?;
        for step in &explanation.steps {
            check_signals()?;
            view::term(json::StepView::new(step, words)).unify_slot(list.push()?)?;
        }
        list.close()?;
        options.unify("status", Value::name(explanation.status_name()))?;
        options.unify("solutions", Value::from_iter(explanation.solutions))
    }

    #[name("explain_")]
    semidet fn print_steps(_context, rows, options) {
        let options = Options(options);
        let (puzzle, printer) = (options.puzzle(Slot::of(rows))?, printer(&options)?);
        let explanation = explanation(&puzzle, &options)?;
        print(rows, |out| printer.explanation(out, &explanation))?;
        if !explanation.status.is_unique() {
            let diagnosis = diagnosis(&puzzle)?;
            print(rows, |out| printer.diagnosis(out, &puzzle, &diagnosis))?;
        }
        Ok(())
    }

    #[name("hint_")]
    semidet fn hint(_context, rows, advice, options) {
        let options = Options(options);
        let (position, printer) = (options.puzzle(Slot::of(rows))?, printer(&options)?);
        let hint = find_hint(&position, &options)?;
        let stage = options.number("stage")?.and_then(|level| Stage::from_level(level as _));
        let stage = stage.unwrap_or(Stage::Step);
        if matches!(hint.advice, Advice::OtherShape) {
            return Err(options.refuse("sudoku_side", position.shape().side(), words::other_original));
        }
        if options.flag("print")? {
            print(rows, |out| printer.hint(out, &hint, stage))?;
        }
        view::term(json::hint(&hint, stage, printer.language)).unify(advice)
    }

    #[name("why_")]
    semidet fn why(_context, rows, reason, options) {
        let options = Options(options);
        let (puzzle, printer) = (options.puzzle(Slot::of(rows))?, printer(&options)?);
        let diagnosis = diagnosis(&puzzle)?;
        if options.flag("print")? {
            print(rows, |out| printer.diagnosis(out, &puzzle, &diagnosis))?;
        }
        view::term(json::diagnosis(&diagnosis, Words::new(printer.language, puzzle.variant()))).unify(reason)
    }

    #[name("difficulty_")]
    semidet fn difficulty(_context, rows, class, options) {
        let puzzle = Options(options).puzzle(Slot::of(rows))?;
        let verdict = interruptible(|stop| explain::difficulty(&puzzle, stop))?;
        Value::name(verdict.unique().map_or(verdict.name(), explain::Class::name)).unify(class)
    }

    #[name("rating_")]
    semidet fn rate(_context, rows, number, options) {
        let options = Options(options);
        let puzzle = options.puzzle(Slot::of(rows))?;
        let known = |name: &str| ["se", "se_full"].contains(&name).then(|| name == "se_full");
        let is_full = options.named("scale", known, ["se", "se_full"])? == Some(true);
        let boxes = rating::rated_boxes(puzzle.variant()).map_err(|unrated| {
            let name = unrated.clue.as_ref().map_or("constraint", Clue::name);
            options.refuse("plain_boxes", name, |it| unrated.message(it))
        })?;
        let verdict = interruptible(|stop| rating::ratings(&puzzle, boxes, stop))?;
        let float = |rating: rating::Rating| Value::Float(rating.value());
        let rated = match verdict.unique() {
            Some(all) if is_full => {
                compound!("/", compound!("/", float(all.hardest), float(all.pearl)), float(all.diamond))
            }
            Some(all) => float(all.hardest),
            None => verdict.name().into(),
        };
        rated.unify(number)
    }
}

fn method(options: &Options) -> PrologResult<Method> {
    Ok(options.named("method", Method::from_name, Method::NAMES)?.unwrap_or_default())
}

fn printer(options: &Options) -> PrologResult<Printer> {
    let level = options.get::<i64>("verbosity")?;
    Ok(Printer {
        language: options.language()?,
        verbosity: level.and_then(|level| Verbosity::from_level(level as _)).unwrap_or_default(),
        styled: options.flag("colour")?,
    })
}

fn explanation(puzzle: &Puzzle, options: &Options) -> PrologResult<Explanation> {
    let default = explain::Options::default();
    let limit = options.number("limit")?.unwrap_or(default.limit);
    let (method, brief) = (method(options)?, options.flag("brief")?);
    let request = explain::Options { method, limit, brief, ..default };
    let explanation = interruptible(|stop| explain::explain(puzzle, request, stop))?;
    if let End::TooLong(Limit::Solutions(most)) = explanation.end {
        let cause = words::too_many_solutions(options.language()?, most);
        return Err(
            compound!("resource_error", "sudoku_solutions").raise(Slot::of(options.0), cause)
        );
    }
    Ok(explanation)
}

fn find_hint(position: &Puzzle, options: &Options) -> PrologResult<Hint> {
    let original = options.slot("original")?.map(|rows| options.puzzle(rows)).transpose()?;
    let find = if options.flag("all")? { explain::all_hints } else { explain::hint };
    let method = method(options)?;
    interruptible(|stop| find(position, original.as_ref(), method, stop))
}

fn diagnosis(puzzle: &Puzzle) -> PrologResult<Diagnosis> {
    interruptible(|stop| explain::why(puzzle, stop))
}
