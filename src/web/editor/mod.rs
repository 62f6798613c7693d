//! The input page, and where its buttons lead.

mod controls;
mod draft;
mod form;
mod page;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use maud::Markup;
use serde_json::{Value, json};

use draft::{Draft, Fault};
use form::{Action, Choices, Form};
use page::Editor;

use super::refusal::Refusal;
use super::visit::{Addressed, View, Visit};
use super::{Site, code};
use crate::Stop;
use crate::compose::{self, Generator};
use crate::explain::Class;
use crate::grid::{Puzzle, Shape};
use crate::text::{read, write};

/// The empty page.
pub async fn blank(visit: Visit) -> Markup {
    Editor::new(&visit, &Draft::blank(Shape::CLASSIC), &Choices::default()).page()
}

/// The page with a puzzle in it.
pub async fn filled(
    State(site): State<Site>,
    Addressed(puzzle): Addressed,
    visit: Visit,
) -> Result<Markup, Refusal> {
    let draw = move |_: Stop| {
        let shape = puzzle.shape();
        let choices = Choices {
            size: (Shape::of_side(shape.side()) != Ok(shape)).then_some(shape),
            verbosity: visit.view.verbosity,
            difficulty: visit.view.difficulty,
            original: visit.view.original.as_ref().map(write::text).unwrap_or_default(),
        };
        Ok(Editor::new(&visit, &Draft::of(puzzle), &choices).page())
    };
    site.workers.run(draw).await
}

/// For the script: both forms of the puzzle after an edit to one.
pub async fn sync(
    State(site): State<Site>,
    visit: Visit,
    form: Form,
) -> Result<Json<Value>, Refusal> {
    let answer = move |_: Stop| {
        let draft = form.draft();
        let editor = Editor::new(&visit, &draft, &form.choices);
        Ok(Json(json!({
            "text": draft.text,
            "cells": draft.cells,
            "shown": code::encode(&draft.shown),
            "wrong": draft.wrong_cells().iter().map(|cell| cell.index()).collect::<Vec<_>>(),
            "entries": editor.entries().into_string(),
            "backdrop": editor.backdrop().into_string(),
            "status": editor.status().into_string(),
        })))
    };
    site.workers.run(answer).await
}

/// A button was pressed.
pub async fn submit(
    State(site): State<Site>,
    visit: Visit,
    form: Form,
) -> Result<Response, Refusal> {
    site.workers.run(move |stop| press(&form, &visit, stop)).await
}

fn press(form: &Form, visit: &Visit, stop: Stop) -> Result<Response, Refusal> {
    let (draft, choices) = (form.draft(), &form.choices);
    let (puzzle, shape) = (&draft.shown, draft.shown.shape());
    let view = View { verbosity: choices.verbosity, ..visit.fresh() };
    let show = |draft: &Draft| Ok(Editor::new(visit, draft, choices).page().into_response());
    // Back to the input with all that was typed, and the reason.
    let object = |objection| {
        let page = Editor::new(visit, &draft, choices).objecting(objection).page();
        Ok((StatusCode::UNPROCESSABLE_ENTITY, page).into_response())
    };
    match (form.action, form.method) {
        (None, None) => show(&draft),
        (Some(Action::Clear), _) => {
            let choices = Choices { original: String::new(), ..*choices };
            Ok(Editor::new(visit, &Draft::blank(shape), &choices).page().into_response())
        }
        (Some(Action::New), _) => {
            match generator(choices.size.unwrap_or(shape), choices.difficulty) {
                Ok(generator) => {
                    let puzzle: Puzzle = generator.puzzle(0, stop)?.into();
                    let original = Some(puzzle.clone());
                    View { original, difficulty: choices.difficulty, ..view }.redirect(&puzzle, "")
                }
                Err(impossible) => object(Some(impossible.message(visit.language))),
            }
        }
        _ if draft.fault.is_some() => object(draft.complaint(visit.language)),
        (Some(Action::Unmark), _) => show(&Draft::of(puzzle.givens().clone().into())),
        (Some(Action::Sheet), _) => view.redirect(puzzle, "print"),
        (Some(Action::Hint), _) => match Draft::from_text(&choices.original, Some(shape), puzzle) {
            Draft { fault: Some(Fault::Text(error)), .. } => {
                object(Some(unreadable_original(&error, visit)))
            }
            Draft { fault, shown, .. } => {
                View { original: fault.is_none().then_some(shown), ..view }.redirect(puzzle, "hint")
            }
        },
        (None, Some(method)) => View { method, ..view }.redirect(puzzle, "steps"),
    }
}

fn generator(shape: Shape, difficulty: Option<Class>) -> Result<Generator, compose::Impossible> {
    Generator::new(compose::Options { shape, difficulty, ..Default::default() })
}

fn unreadable_original(error: &read::Error, visit: &Visit) -> String {
    let lead = visit
        .language
        .pick("The original puzzle cannot be read", "Das ursprüngliche Rätsel ist nicht lesbar");
    format!("{lead} – {}", error.message(visit.language))
}
