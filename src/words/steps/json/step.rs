//! One step and its premises.
//!
//! A path has hundreds of steps, so the common ones are written through views, with no tree of
//! values in between. Their fields are in the order of the alphabet, as those of a value are.

use serde::Serialize;
use serde_json::{Value, json};

use super::clue::by_clue;
use super::pieces::{CandidatesView, UnitView, candidate_view, cell_view};
use super::pieces::{candidate, cells, digits, unit, with};
use crate::explain::{
    Choice, Colour, Contradiction, Fate, Hue, Link, Part, Reason, SecondWay, Step,
};
use crate::grid::Shape;
use crate::variant::Clash;
use crate::words::steps::{Words, techniques};

/// A step: `rule`, `placed`, `removed`, `premises` and `text`.
pub fn step(step: &Step, words: Words) -> Value {
    json!(StepView::new(step, words))
}

/// What a step rests on.
pub fn premises(words: Words, reason: &Reason) -> Value {
    json!(PremisesView::new(words, reason))
}

/// A [`step`], a step with its counters, or a link.
#[derive(Serialize)]
pub(crate) struct StepView<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    after: Option<CandidatesView<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pass: Option<usize>,
    placed: CandidatesView<'a>,
    premises: PremisesView<'a>,
    removed: CandidatesView<'a>,
    rule: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    without: Option<CandidatesView<'a>>,
}

impl<'a> StepView<'a> {
    pub fn new(step: &'a Step, words: Words) -> Self {
        Self { text: Some(words.sentence(step)), ..Self::bare(step, words) }
    }

    /// With its pass, and its place in its run.
    pub(super) fn counted(self, pass: usize, run: usize) -> Self {
        Self { pass: Some(pass), step: Some(run), ..self }
    }

    fn of_link(Link { step, after, without }: &'a Link, words: Words) -> Self {
        let [after, without] = [after, without].map(|all| Some(CandidatesView(words.shape, all)));
        Self { after, without, ..Self::bare(step, words) }
    }

    fn bare(step: &'a Step, words: Words) -> Self {
        Self {
            after: None,
            pass: None,
            placed: CandidatesView(words.shape, &step.placed),
            premises: PremisesView::new(words, &step.reason),
            removed: CandidatesView(words.shape, &step.removed),
            rule: step.rule().name(),
            step: None,
            text: None,
            without: None,
        }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum PremisesView<'a> {
    NoOption { no_option: ChoiceView },
    Strike { filled: [u8; 3] },
    LastOption(ChoiceView),
    Intersection { base: UnitView, cover: UnitView, digit: u8 },
    Colours { choice: ChoiceView, colours: Vec<ColourView<'a>> },
    Other(Value),
}

impl<'a> PremisesView<'a> {
    fn new(words: Words, reason: &'a Reason) -> Self {
        let shape = words.shape;
        let choice = |choice| ChoiceView::new(shape, choice);
        match *reason {
            Reason::Solved => Self::Other(json!({"solved": true})),
            Reason::Contradiction(Contradiction::NoOption(lost)) => {
                Self::NoOption { no_option: choice(lost) }
            }
            Reason::Contradiction(Contradiction::Clash(it)) => {
                Self::Other(json!({"clash": clash(shape, it)}))
            }
            Reason::Contradiction(Contradiction::Clue(ref by)) => {
                Self::Other(json!({"broken": by_clue(words, by)}))
            }
            Reason::Clue(ref by) => Self::Other(by_clue(words, by)),
            Reason::Strike(placed) => Self::Strike { filled: candidate_view(shape, placed) },
            Reason::LastCandidate(last) => Self::LastOption(choice(Choice::Cell(last.cell))),
            Reason::LastPlace(unit, last) => {
                Self::LastOption(choice(Choice::Place(unit, last.digit)))
            }
            Reason::Intersection { digit, base, cover } => Self::Intersection {
                base: UnitView(base),
                cover: UnitView(cover),
                digit: digit.get(),
            },
            Reason::Subset { unit: within, cells: ref own, digits: set } => Self::Other(json!({
                "unit": unit(within),
                "cells": cells(shape, own.iter().copied()),
                "digits": digits(set),
            })),
            Reason::Colours(ref colouring) => Self::Colours {
                choice: choice(colouring.choice),
                colours: colouring.colours.iter().map(|it| ColourView::new(it, words)).collect(),
            },
            Reason::SecondWay(ref turn) => Self::Other(second_way(words, turn)),
            Reason::Named(_, ref rule) => Self::new(words, rule),
            Reason::Technique(ref pattern) => Self::Other(techniques::premises(shape, pattern)),
        }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum ChoiceView {
    Cell { cell: [u8; 2] },
    Place { digit: u8, unit: UnitView },
}

impl ChoiceView {
    fn new(shape: Shape, choice: Choice) -> Self {
        match choice {
            Choice::Cell(cell) => Self::Cell { cell: cell_view(shape, cell) },
            Choice::Place(unit, digit) => Self::Place { digit: digit.get(), unit: UnitView(unit) },
        }
    }
}

#[derive(Serialize)]
struct ColourView<'a> {
    colour: usize,
    links: Vec<StepView<'a>>,
    ringed: [u8; 3],
}

impl<'a> ColourView<'a> {
    fn new(Colour { hue, ringed, links: own }: &'a Colour, words: Words) -> Self {
        Self {
            colour: hue.0 + 1,
            links: links(own, words),
            ringed: candidate_view(words.shape, *ringed),
        }
    }
}

fn links<'a>(links: &'a [Link], words: Words) -> Vec<StepView<'a>> {
    links.iter().map(|link| StepView::of_link(link, words)).collect()
}

pub(super) fn clash(shape: Shape, clash: Clash) -> Value {
    json!({"digit": clash.digit.get(), "unit": unit(clash.unit), "cells": cells(shape, clash.cells)})
}

fn second_way(words: Words, turn: &SecondWay) -> Value {
    let hues = |hues: &[Hue]| hues.iter().map(|hue| hue.0 + 1).collect::<Value>();
    let part =
        |it: &Part| json!({"colour": it.hue.0 + 1, "ringed": candidate(words.shape, it.ringed)});
    let parts = |parts: &[Part]| parts.iter().map(part).collect::<Value>();
    match turn {
        SecondWay::Single { colour, ring, implies, covers } => {
            let ring = Vec::from_iter(ring.iter().map(|member| ColourView::new(member, words)));
            let more = json!({"ring": ring, "implies": hues(implies), "covers": covers});
            with(json!(ColourView::new(colour, words)), more)
        }
        SecondWay::Combination { hue, parts: own, links: followed, fate } => {
            let (fate, next) = match fate {
                Fate::Fails => ("fails", &[][..]),
                Fate::Covers => ("covers", &[][..]),
                Fate::Stalls(_, next) => ("stalls", &next[..]),
            };
            json!({
                "colour": (!own.is_empty()).then_some(hue.0 + 1),
                "parts": parts(own),
                "fate": fate,
                "next": parts(next),
                "links": links(followed, words),
            })
        }
        SecondWay::Cover { hues: covers, complete } => {
            json!({"cover": hues(covers), "complete": complete})
        }
    }
}
