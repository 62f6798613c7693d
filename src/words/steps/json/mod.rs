//! Explanations, hints and diagnoses as JSON.
//!
//! Everything counts from 1. A cell is `[row, column]`, a candidate `[row, column, digit]`,
//! a unit `{"row": 3}`, `{"column": 3}` or `{"box": 3}`, and a grid its line form.

mod clue;
mod object;
mod pieces;
mod step;

use serde_json::{Value, json};

pub use self::object::Object;
use self::object::Steps;
pub use self::pieces::{candidate, candidates, cell, cells, digits, unit};
use self::pieces::{grids, with};
#[cfg(feature = "prolog")]
pub(crate) use self::step::StepView;
use self::step::clash;
pub use self::step::{premises, step};
use super::Words;
use crate::explain::{Advice, Correction, Diagnosis, End, Explanation, Hint, Limit, Mistake};
use crate::explain::{Stage, Step, Verbosity, Whereabouts};
use crate::grid::Shape;
use crate::words::Language;

/// An explanation, with the steps that `verbosity` shows.
pub fn explanation(explanation: &Explanation, language: Language, verbosity: Verbosity) -> Value {
    json!(lazy_explanation(explanation, language, verbosity))
}

/// An [`explanation`] that is to be written. That is several times faster without a whole value.
pub fn lazy_explanation(
    explanation: &Explanation,
    language: Language,
    verbosity: Verbosity,
) -> Object<'_> {
    let words = Words::new(language, explanation.start.variant());
    let tally = explanation.tally().into_iter().map(|(rule, uses)| (rule.name(), uses));
    let text = words.opening(explanation).into_iter().chain([words.ending(explanation)]);
    let mut members = json!({
        "status": explanation.status_name(),
        "end": end(explanation.end),
        "text": text.collect::<Vec<_>>().join(" "),
        "class": explanation.class.map(|class| class.name()),
        "rules": tally.collect::<Value>(),
        "solutions": grids(&explanation.solutions),
    });
    if let End::TooLong(limit) = explanation.end {
        members["limit"] = self::limit(limit);
    }
    Object { members, steps: Some(Steps { explanation, verbosity, words }) }
}

fn limit(limit: Limit) -> Value {
    match limit {
        Limit::Steps(most) => json!({"steps": most}),
        Limit::Links(most) => json!({"links": most}),
        Limit::LinksInStep(most) => json!({"links_in_step": most}),
        Limit::Solutions(most) => json!({"solutions": most}),
        Limit::Work => json!("work"),
    }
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

/// A hint, with no more than `stage` gives away.
pub fn hint(hint: &Hint, stage: Stage, language: Language) -> Value {
    let shape = hint.position.shape();
    let words = Words::new(language, hint.position.variant());
    let staged = |it: &Step| {
        let look = match it.whereabouts(&hint.position) {
            Whereabouts::Units(all) => {
                json!({"units": Value::from_iter(all.iter().map(|&it| unit(it)))})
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
    let clue = |index: usize| json!(words.variant.clues()[index]);
    let found = match diagnosis {
        Diagnosis::Proper(solution) => json!({"kind": "proper", "solution": solution.to_string()}),
        Diagnosis::Clash { clashes, all_corrections, .. } => json!({
            "kind": "clash",
            "clashes": Value::from_iter(clashes.iter().map(|&it| clash(shape, it))),
            "corrections": corrections,
            "all_corrections": all_corrections,
        }),
        Diagnosis::Unsolvable {
            core,
            clues,
            minimal,
            argument,
            all_corrections,
            clue_corrections,
            ..
        } => json!({
            "kind": "unsolvable",
            "core": candidates(shape, core.iter().copied()),
            "clues": Value::from_iter(clues.iter().map(|&index| clue(index))),
            "clue_corrections": Value::from_iter(clue_corrections.iter().map(|it| json!({"clue": clue(it.index), "to": it.clue}))),
            "minimal": minimal,
            "steps": Value::from_iter(argument.steps.iter().map(|it| step(it, Words::new(words.language, argument.start.variant())))),
            "corrections": corrections,
            "all_corrections": all_corrections,
        }),
        Diagnosis::Ambiguous {
            count,
            more,
            solutions,
            differing,
            settling,
            all_corrections,
            ..
        } => json!({
            "kind": "ambiguous",
            "count": count,
            "more": more,
            "solutions": grids(solutions),
            "differing": cells(shape, differing.iter().copied()),
            "settling": settling.map(|given| candidate(shape, given)),
            "corrections": corrections,
            "all_corrections": all_corrections,
        }),
    };
    with(found, json!({"text": words.diagnosis(diagnosis).join(" ")}))
}
