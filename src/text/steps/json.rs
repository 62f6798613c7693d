//! Explanations, hints and diagnoses as JSON.
//!
//! Everything counts from 1. A cell is `[row, column]`, a candidate `[row, column, digit]`,
//! a unit `{"row": 3}`, `{"column": 3}` or `{"box": 3}`, and a grid its line form.

use serde_json::{Value, json};

use super::Words;
use crate::explain::Whereabouts;
use crate::explain::{
    Advice, Choice, Colour, Contradiction, Correction, Diagnosis, End, Explanation,
};
use crate::explain::{
    Fate, Hint, Hue, Link, Mistake, Part, Reason, SecondWay, Stage, Step, Verbosity,
};
use crate::grid::{Candidate, Cell, Clash, Digits, Grid, Shape, Unit};
use crate::text::Language;

/// An explanation, with the steps that `verbosity` shows.
pub fn explanation(explanation: &Explanation, language: Language, verbosity: Verbosity) -> Value {
    let words = Words::new(language, explanation.start.shape());
    let steps = explanation
        .frames(verbosity)
        .map(|frame| with(step(frame.step, words), json!({"pass": frame.pass, "step": frame.run})));
    let tally = explanation.tally().into_iter().map(|(rule, uses)| (rule.name(), uses));
    let text = words.opening(explanation).into_iter().chain([words.ending(explanation)]);
    let mut object = json!({
        "status": explanation.status.name(),
        "end": end(explanation.end),
        "text": text.collect::<Vec<_>>().join(" "),
        "class": explanation.class.map(|class| class.name()),
        "rules": tally.collect::<Value>(),
        "solutions": grids(&explanation.solutions),
    });
    object["steps"] = steps.collect();
    object
}

fn end(end: End) -> &'static str {
    match end {
        End::Solved => "solved",
        End::Contradiction => "contradiction",
        End::RulesExhausted => "rules-exhausted",
        End::NothingForced => "nothing-forced",
        End::Covered { complete: true } => "all-solutions",
        End::Covered { complete: false } => "solution-limit",
        End::TooLong(_) => "too-long",
    }
}

/// A step: `rule`, `placed`, `removed`, `premises` and `text`.
pub fn step(step: &Step, words: Words) -> Value {
    with(bare_step(words.shape, step), json!({"text": words.sentence(step)}))
}

fn bare_step(shape: Shape, step: &Step) -> Value {
    object([
        ("rule", step.rule().name().into()),
        ("placed", candidates(shape, step.placed.iter().copied())),
        ("removed", candidates(shape, step.removed.iter().copied())),
        ("premises", premises(shape, &step.reason)),
    ])
}

/// What a step rests on.
pub fn premises(shape: Shape, reason: &Reason) -> Value {
    match *reason {
        Reason::Solved => json!({"solved": true}),
        Reason::Contradiction(Contradiction::NoOption(lost)) => {
            json!({"no_option": choice(shape, lost)})
        }
        Reason::Contradiction(Contradiction::Clash(it)) => json!({"clash": clash(shape, it)}),
        Reason::Strike(placed) => json!({"filled": candidate(shape, placed)}),
        Reason::LastCandidate(last) => choice(shape, Choice::Cell(last.cell)),
        Reason::LastPlace(unit, last) => choice(shape, Choice::Place(unit, last.digit)),
        Reason::Intersection { digit, base, cover } => {
            json!({"digit": digit.get(), "base": unit(shape, base), "cover": unit(shape, cover)})
        }
        Reason::Subset { unit: within, cells: ref own, digits: set } => json!({
            "unit": unit(shape, within),
            "cells": cells(shape, own.iter().copied()),
            "digits": digits(shape, set),
        }),
        Reason::Colours(ref colouring) => object([
            ("choice", choice(shape, colouring.choice)),
            ("colours", colouring.colours.iter().map(|it| colour(shape, it)).collect()),
        ]),
        Reason::SecondWay(ref turn) => second_way(shape, turn),
        Reason::Technique(ref pattern) => super::techniques::premises(shape, pattern),
    }
}

fn choice(shape: Shape, choice: Choice) -> Value {
    match choice {
        Choice::Cell(it) => json!({"cell": cell(shape, it)}),
        Choice::Place(within, digit) => json!({"unit": unit(shape, within), "digit": digit.get()}),
    }
}

fn clash(shape: Shape, clash: Clash) -> Value {
    json!({"digit": clash.digit.get(), "unit": unit(shape, clash.unit), "cells": cells(shape, clash.cells)})
}

fn colour(shape: Shape, colour: &Colour) -> Value {
    with(
        part(shape, Part { hue: colour.hue, ringed: colour.ringed }),
        object([("links", links(shape, &colour.links))]),
    )
}

fn part(shape: Shape, Part { hue, ringed }: Part) -> Value {
    json!({"colour": hue.0 + 1, "ringed": candidate(shape, ringed)})
}

fn links(shape: Shape, links: &[Link]) -> Value {
    let after = |link: &Link| object([("after", candidates(shape, link.after.iter().copied()))]);
    links.iter().map(|link| with(bare_step(shape, &link.step), after(link))).collect()
}

fn second_way(shape: Shape, turn: &SecondWay) -> Value {
    let hues = |hues: &[Hue]| hues.iter().map(|hue| hue.0 + 1).collect::<Value>();
    let parts = |parts: &[Part]| parts.iter().map(|&it| part(shape, it)).collect::<Value>();
    match turn {
        SecondWay::Single { colour: own, ring, implies, covers } => {
            let ring = ring.iter().map(|member| colour(shape, member)).collect();
            with(
                colour(shape, own),
                object([("ring", ring), ("implies", hues(implies)), ("covers", json!(covers))]),
            )
        }
        SecondWay::Combination { hue, parts: own, links: followed, fate } => {
            let (fate, next) = match fate {
                Fate::Fails => ("fails", &[][..]),
                Fate::Covers => ("covers", &[][..]),
                Fate::Stalls(_, next) => ("stalls", &next[..]),
            };
            let hue = (!own.is_empty()).then_some(hue.0 + 1);
            let head =
                json!({"colour": hue, "parts": parts(own), "fate": fate, "next": parts(next)});
            with(head, object([("links", links(shape, followed))]))
        }
        SecondWay::Cover { hues: covers, complete } => {
            json!({"cover": hues(covers), "complete": complete})
        }
    }
}

/// A hint, with no more than `stage` gives away.
pub fn hint(hint: &Hint, stage: Stage, language: Language) -> Value {
    let shape = hint.position.shape();
    let words = Words::new(language, shape);
    let staged = |it: &Step| {
        let look = match it.whereabouts(&hint.position) {
            Whereabouts::Units(all) => {
                json!({"units": Value::from_iter(all.iter().map(|&it| unit(shape, it)))})
            }
            Whereabouts::Cells(all) => json!({"cells": cells(shape, all)}),
        };
        match stage {
            Stage::Where => json!({"look": look}),
            Stage::Rule => json!({"look": look, "rule": it.rule().name()}),
            Stage::Step => with(step(it, words), json!({"look": look})),
        }
    };
    let advice = match &hint.advice {
        Advice::Mistakes(all) => {
            json!({"advice": "mistakes", "mistakes": Value::from_iter(all.iter().map(|&it| mistake(shape, it)))})
        }
        Advice::Step { step, sequel } => {
            let sequel =
                sequel.iter().filter(|_| stage == Stage::Step).map(|it| self::step(it, words));
            json!({"advice": "step", "step": staged(step), "sequel": Value::from_iter(sequel)})
        }
        Advice::All(steps) => {
            json!({"advice": "steps", "steps": Value::from_iter(steps.iter().map(staged))})
        }
        Advice::Solved => json!({"advice": "solved"}),
        Advice::Stuck(why) => json!({"advice": "stuck", "end": end(*why)}),
        Advice::Broken(why) => json!({"advice": "broken", "why": diagnosis(why, words)}),
        Advice::OtherShape => json!({"advice": "other-shape"}),
    };
    with(advice, json!({"status": hint.status.name(), "text": words.hint(hint, stage).join(" ")}))
}

fn mistake(shape: Shape, mistake: Mistake) -> Value {
    let (kind, at) = match mistake {
        Mistake::WrongEntry(at) => ("wrong-entry", at),
        Mistake::WronglyErased(at) => ("wrongly-erased", at),
        Mistake::ChangedGiven(at) => ("changed-given", at),
    };
    json!({"kind": kind, "candidate": candidate(shape, at)})
}

/// Why a puzzle is broken; `kind` is `proper`, `clash`, `unsolvable` or `ambiguous`.
pub fn diagnosis(diagnosis: &Diagnosis, words: Words) -> Value {
    let shape = words.shape;
    let correction = |it: &Correction| json!({"given": candidate(shape, it.given), "digit": it.digit.map(|digit| digit.get())});
    let corrections = Value::from_iter(diagnosis.corrections().iter().map(correction));
    let found = match diagnosis {
        Diagnosis::Proper(solution) => json!({"kind": "proper", "solution": solution.to_string()}),
        Diagnosis::Clash { clashes, .. } => json!({
            "kind": "clash",
            "clashes": Value::from_iter(clashes.iter().map(|&it| clash(shape, it))),
            "corrections": corrections,
        }),
        Diagnosis::Unsolvable { core, argument, .. } => json!({
            "kind": "unsolvable",
            "core": candidates(shape, core.iter().copied()),
            "steps": Value::from_iter(argument.steps.iter().map(|it| step(it, words))),
            "corrections": corrections,
        }),
        Diagnosis::Ambiguous { count, more, solutions, differing, settling } => json!({
            "kind": "ambiguous",
            "count": count,
            "more": more,
            "solutions": grids(solutions),
            "differing": cells(shape, differing.iter().copied()),
            "settling": settling.map(|given| candidate(shape, given)),
        }),
    };
    with(found, json!({"text": words.diagnosis(diagnosis).join(" ")}))
}

/// `[row, column]`.
pub fn cell(shape: Shape, cell: Cell) -> Value {
    json!([shape.row(cell) + 1, shape.column(cell) + 1])
}

/// A list of cells.
pub fn cells(shape: Shape, cells: impl IntoIterator<Item = Cell>) -> Value {
    cells.into_iter().map(|it| cell(shape, it)).collect()
}

/// `[row, column, digit]`.
pub fn candidate(shape: Shape, Candidate { cell, digit }: Candidate) -> Value {
    json!([shape.row(cell) + 1, shape.column(cell) + 1, digit.get()])
}

/// A list of candidates.
pub fn candidates(shape: Shape, candidates: impl IntoIterator<Item = Candidate>) -> Value {
    candidates.into_iter().map(|it| candidate(shape, it)).collect()
}

/// `{"row": 3}`, `{"column": 3}` or `{"box": 3}`.
pub fn unit(_: Shape, unit: Unit) -> Value {
    let kind = match unit {
        Unit::Row(_) => "row",
        Unit::Column(_) => "column",
        Unit::Box(_) => "box",
    };
    json!({kind: unit.index() + 1})
}

/// A list of digits.
pub fn digits(_: Shape, digits: Digits) -> Value {
    digits.iter().map(|digit| digit.get()).collect()
}

fn grids(grids: &[Grid]) -> Value {
    grids.iter().map(Grid::to_string).collect()
}

/// An object that takes its values over, where `json!` would copy whole trees.
fn object<const N: usize>(fields: [(&str, Value); N]) -> Value {
    fields.into_iter().collect()
}

/// The object `base` with the fields of the object `more`.
fn with(mut base: Value, more: Value) -> Value {
    if let (Value::Object(base), Value::Object(more)) = (&mut base, more) {
        base.extend(more);
    }
    base
}
