//! Why a puzzle has no solution, or several, and how to mend it.

use axum::extract::State;
use axum::response::{IntoResponse, Response};
use maud::{Markup, html};

use super::Site;
use super::board::Board;
use super::frame::Frame;
use super::refusal::Refusal;
use super::visit::{Addressed, View, Visit};
use crate::Stop;
use crate::explain::{self, Diagnosis};
use crate::grid::Puzzle;
use crate::text::steps::Words;

pub async fn page(
    State(site): State<Site>,
    Addressed(puzzle): Addressed,
    visit: Visit,
) -> Result<Response, Refusal> {
    let answer = move |stop: Stop| match explain::why(&puzzle, stop)? {
        Diagnosis::Proper(_) => visit.view.redirect(&puzzle, "steps"),
        diagnosis => Ok(draw(&puzzle, &diagnosis, &visit).into_response()),
    };
    site.workers.run(answer).await
}

fn draw(puzzle: &Puzzle, diagnosis: &Diagnosis, visit: &Visit) -> Markup {
    let (view, language) = (&visit.view, visit.language);
    let words = Words::new(language, puzzle.shape());
    let title = match diagnosis {
        Diagnosis::Ambiguous { .. } => language.pick("Several solutions", "Mehrere Lösungen"),
        _ => language.pick("No solution", "Keine Lösung"),
    };
    let picture = diagnosis.picture();
    let first_step = |proof| View { proof, step: Some(1), ..view.clone() }.on("steps");
    Frame::new(visit, title).around(html! {
        .split {
            (Board { picture, marks: puzzle.marks(), ..Board::new(puzzle.givens()) }.figure(language))
            section.card {
                h1 { (title) }
                @for finding in words.findings(diagnosis) { p { (finding) } }
                // The other remedies are the corrections, which are buttons here.
                @if let Some(heading) = words.remedies(diagnosis).first() { p { (heading) } }
                .row.corrections {
                    @for (label, mended) in remedies(puzzle, diagnosis, words) {
                        a.button.primary href=(view.of(&mended, "")) { (label) }
                    }
                }
                p.links {
                    @match diagnosis {
                        Diagnosis::Unsolvable { .. } => a #proof href=(first_step(true)) {
                            (language.pick("See the argument, step by step", "Den Beweis Schritt für Schritt ansehen"))
                        },
                        Diagnosis::Ambiguous { .. } => a #steps href=(first_step(false)) {
                            (language.pick("Solve it as far as it goes", "Lösen, so weit es geht"))
                        },
                        _ => {}
                    }
                    a #edit href=(visit.editor()) { (language.pick("Edit the puzzle", "Rätsel ändern")) }
                }
            }
        }
    })
}

/// Each change of one cell that leaves exactly one solution: its name and the changed puzzle.
fn remedies(puzzle: &Puzzle, diagnosis: &Diagnosis, words: Words) -> Vec<(String, Puzzle)> {
    let Diagnosis::Ambiguous { settling: Some(given), .. } = diagnosis else {
        let corrections = diagnosis.corrections().iter();
        return corrections.map(|fix| (words.correction(fix), fix.apply(puzzle))).collect();
    };
    let mut givens = puzzle.givens().clone();
    givens.set(given.cell, Some(given.digit));
    let settled = match puzzle.marks() {
        Some(marks) => Puzzle::with_marks(givens, marks.clone()),
        None => givens.into(),
    };
    let (digit, cell) = (given.digit, words.cell(given.cell));
    let label = words
        .language
        .pick(format!("Add {digit} in {cell}"), format!("{digit} in Feld {cell} vorgeben"));
    vec![(label, settled)]
}
