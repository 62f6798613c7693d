//! The premises of a step by a clue.

use serde_json::{Value, json};

use super::pieces::{cell, cells, digits, object, unit, with};
use crate::explain::{Argument, ByClue, Source};
use crate::grid::Digits;
use crate::variant::{DerivedSum, Form};
use crate::words::steps::Words;

pub(super) fn by_clue(words: Words, by: &ByClue) -> Value {
    let shape = words.shape;
    let sets = |sets: &[Digits]| sets.iter().map(|&set| digits(set)).collect::<Value>();
    let argument = match by.argument {
        Argument::Partners => json!({"argument": "partners"}),
        Argument::Sets(ref all) => json!({"argument": "sets", "sets": sets(all)}),
        Argument::Locked(ref all, digit) => {
            json!({"argument": "locked", "sets": sets(all), "digit": digit.get()})
        }
        Argument::Bounds { cell: own, least, most } => {
            json!({"argument": "bounds", "cell": cell(shape, own), "least": least, "most": most})
        }
        Argument::Ways => json!({"argument": "ways"}),
    };
    let source = match by.source {
        Source::Clue(index) => json!({"clue": words.variant.clues()[index]}),
        Source::RuleOf45(index) => {
            let DerivedSum { units, constraint, .. } = &words.variant.derived_sums()[index];
            let Form::Sum(sum) = &constraint.form else {
                unreachable!("the rule of 45 gives sums")
            };
            let clues = by
                .source
                .clues(words.variant)
                .into_iter()
                .map(|it| json!(words.variant.clues()[it]));
            json!({"units": Value::from_iter(units.iter().map(|&it| unit(it))), "clues": Value::from_iter(clues), "weights": sum.weights, "sum": sum.least})
        }
        Source::Added => json!({}),
    };
    let (own, left): (Vec<_>, Vec<_>) = by.cells.iter().copied().unzip();
    with(with(argument, source), object([("cells", cells(shape, own)), ("digits", sets(&left))]))
}
