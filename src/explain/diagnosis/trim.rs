//! Cutting an argument down to the steps that its contradiction needs.

use std::collections::HashSet;

use crate::explain::{End, Explanation, Position, Reason, Step, rules};
use crate::grid::Candidate;

/// Drops the steps that do not lead to the contradiction, if `explanation` ends in one.
pub(super) fn trim(mut explanation: Explanation) -> Explanation {
    if explanation.end != End::Contradiction {
        return explanation;
    }
    let start = &explanation.start;
    let (mut must_go, mut must_stand) = (HashSet::new(), HashSet::new());
    let mut needed: Vec<Step> = Vec::new();
    let changes = changes(&explanation);
    for (step, erased) in explanation.steps.drain(..).zip(changes).rev() {
        let is_needed = needed.is_empty()
            || erased.iter().any(|mark| must_go.contains(mark))
            || step.placed.iter().any(|placed| must_stand.contains(placed));
        if is_needed {
            if let Reason::Strike(placed) = step.reason {
                must_stand.insert(placed);
            }
            premises(&step, start, &mut must_go);
            needed.push(step);
        }
    }
    // With fewer steps before it, a digit has more to strike.
    let mut position = start.clone();
    for mut step in needed.into_iter().rev() {
        if let Reason::Strike(placed) = step.reason {
            step = rules::strike(&position, placed).unwrap_or(step);
        }
        position.apply(&step);
        explanation.steps.push(step);
    }
    explanation
}

/// For each step, the marks that it erases, those of a cell that it fills included.
fn changes(explanation: &Explanation) -> Vec<Vec<Candidate>> {
    let mut position = explanation.start.clone();
    let erased = |step: &Step| {
        let mut erased = step.removed.clone();
        for &Candidate { cell, digit } in &step.placed {
            let others = position.candidates(cell) - digit;
            erased.extend(others.iter().map(|digit| Candidate::new(cell, digit)));
        }
        position.apply(step);
        erased
    };
    explanation.steps.iter().map(erased).collect()
}

/// Adds the marks of `start` that `step` needs gone. Of colours it takes all that any link
/// needs; what the colour erases itself is not erased before the step, and so keeps nothing.
fn premises(step: &Step, start: &Position, must_go: &mut HashSet<Candidate>) {
    let geometry = start.geometry();
    let mut spared = step.placed.clone();
    match &step.reason {
        &Reason::Intersection { digit, base, cover } => {
            let cells = geometry.cells_of(base).iter();
            let outside = cells.filter(|&&cell| !geometry.units_of(cell).contains(&cover));
            must_go.extend(outside.map(|&cell| Candidate::new(cell, digit)));
        }
        Reason::Subset { cells, digits, .. } => {
            for &cell in cells {
                let others = start.marks()[cell] - *digits;
                must_go.extend(others.iter().map(|digit| Candidate::new(cell, digit)));
            }
        }
        Reason::Colours(colouring) => {
            spared.extend(colouring.colours.iter().map(|colour| colour.ringed));
            let links = colouring.colours.iter().flat_map(|colour| &colour.links);
            links.for_each(|link| premises(&link.step, start, must_go));
        }
        _ => {}
    }
    let options = step.reason.choice().into_iter().flat_map(|choice| start.options(choice));
    must_go.extend(options.filter(|option| !spared.contains(option)));
}
