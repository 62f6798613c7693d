//! The input page as HTML.

use itertools::iproduct;
use maud::{Markup, html};

use super::draft::{Draft, Fault};
use super::form::Choices;
use crate::explain::{Class, Method, Picture, Verbosity};
use crate::grid::Shape;
use crate::text::Language;
use crate::text::steps::Words;
use crate::web::board::{self, Board};
use crate::web::code;
use crate::web::frame::{Frame, method_name, verbosity_name};
use crate::web::visit::Visit;

/// The sides that are offered first.
const USUAL_SIDES: [usize; 9] = [4, 6, 8, 9, 12, 16, 25, 36, 49];

const PLACEHOLDER: &str = "53..7....\n6..195...\n.98....6.\n…";

pub struct Editor<'a> {
    visit: &'a Visit,
    language: Language,
    draft: &'a Draft,
    choices: &'a Choices,
    objection: Option<String>,
}

impl<'a> Editor<'a> {
    pub fn new(visit: &'a Visit, draft: &'a Draft, choices: &'a Choices) -> Self {
        Self { visit, language: visit.language, draft, choices, objection: None }
    }

    /// Says why the button that was pressed led nowhere.
    pub fn objecting(self, objection: Option<String>) -> Self {
        Self { objection, ..self }
    }

    pub fn page(&self) -> Markup {
        let (language, query) = (self.language, self.visit.fresh());
        let title =
            language.pick("Sudoku, explained step by step", "Sudoku, Schritt für Schritt erklärt");
        let unchecked = language.pick(
            "This could not be checked: the server is out of reach, or the text is too long.",
            "Das ließ sich nicht prüfen: Der Server ist nicht erreichbar oder der Text zu lang.",
        );
        let grid = html! { .backdrop { (self.backdrop()) } .entries { (self.entries()) } };
        let status = html! { #status .status role="status" { (self.status()) } };
        Frame::new(self.visit, title).script("editor.js").keeping_form("editor").around(html! {
            form #editor .split method="post" action={ "/" (query) } autocomplete="off"
                data-sync={ "/sync" (query) } data-unchecked=(unchecked) {
                // What Enter presses.
                button hidden name="method" value=(Method::Default.name()) {}
                input type="hidden" name="shown" value=(code::encode(&self.draft.shown));
                input #source type="hidden" name="source" disabled;
                (board::frame(self.draft.shown.shape(), language, grid, status))
                .stack {
                    section.card { h1 { (title) } (self.text_field()) (self.ways()) }
                    section.card { (self.new_puzzle()) }
                }
            }
        })
    }

    /// The lines, pencil marks and clashes behind the fields.
    pub fn backdrop(&self) -> Markup {
        let shown = &self.draft.shown;
        let picture = Picture { contradiction: self.draft.wrong_cells(), ..Picture::default() };
        Board { marks: shown.marks(), picture, ..Board::new(shown.givens()) }
            .backdrop(self.language)
    }

    /// A field for each cell.
    pub fn entries(&self) -> Markup {
        let (shape, wrong) = (self.draft.shown.shape(), self.draft.wrong_cells());
        html! {
            @for row in 0..shape.side() {
                div {
                    @for cell in (0..shape.side()).map(|column| shape.cell(row, column)) {
                        input name="cell" value=(self.draft.cells[cell.index()]) maxlength="2"
                            inputmode="numeric" aria-label=(self.language.cell(shape, cell))
                            aria-invalid=[wrong.binary_search(&cell).is_ok().then_some("true")];
                    }
                }
            }
        }
    }

    /// What was read, or what is wrong.
    pub fn status(&self) -> Markup {
        let (language, shown) = (self.language, &self.draft.shown);
        let is_blank = self.objection.is_none() && matches!(self.draft.fault, Some(Fault::Blank));
        let (side, digits) = (shown.shape().side(), shown.givens().filled().count());
        let noun = if digits == 1 {
            language.pick("digit", "Zahl")
        } else {
            language.pick("digits", "Zahlen")
        };
        html! {
            @match self.objection.clone().or_else(|| self.draft.complaint(language)) {
                Some(advice) if is_blank => p { (advice) },
                Some(complaint) => p.notice.bad { (complaint) },
                None => p { (side) "×" (side) ", " (digits) " " (noun) " · " (self.link()) },
            }
            @if shown.marks().is_some() && self.draft.fault.is_none() {
                button name="action" value="unmark" {
                    (language.pick("Erase the pencil marks", "Kandidaten ausradieren"))
                }
            }
        }
    }

    fn link(&self) -> Markup {
        let label = self.language.pick("Link to this position", "Link zu dieser Stellung");
        html! { a #share href=(self.visit.fresh().of(&self.draft.shown, "")) { (label) } }
    }

    fn text_field(&self) -> Markup {
        let language = self.language;
        html! {
            label.soft for="text" {
                (language.pick(
                    "Paste a puzzle in any form, even a table copied from a web page.",
                    "Füge ein Rätsel in beliebiger Form ein, auch eine Tabelle von einer Webseite.",
                ))
            }
            // Browsers drop the first line break of a text field, so give them one to drop.
            textarea #text name="text" rows="9" spellcheck="false" autocapitalize="off"
                placeholder=(PLACEHOLDER) { "\n" (self.draft.text) }
            noscript {
                .row {
                    button name="source" value="grid" { (language.pick("Copy grid to text", "Gitter in den Text übertragen")) }
                    button name="source" value="text" { (language.pick("Copy text to grid", "Text ins Gitter übertragen")) }
                }
            }
        }
    }

    fn ways(&self) -> Markup {
        let language = self.language;
        let way = |method: Method, name, note| {
            html! {
                button.primary[method == Method::Default] name="method" value=(method.name()) { (name) small { (note) } }
            }
        };
        let named = |method, note| way(method, method_name(method, language), note);
        html! {
            .buttons {
                (way(Method::Default, language.pick("Solve", "Lösen"), language.pick("rules, then colours", "Regeln, dann Farben")))
                button name="action" value="hint" {
                    (language.pick("Hint", "Tipp")) small { (language.pick("just the next step", "nur der nächste Schritt")) }
                }
                (named(Method::Colours, language.pick("colours alone", "nur mit Zahlfarben")))
                (named(Method::Techniques, "X-Wing, Skyscraper, …"))
            }
            .row.fields {
                label.field {
                    (language.pick("Show", "Zeigen"))
                    select name="verbosity" {
                        @for verbosity in [Verbosity::Steps, Verbosity::Runs, Verbosity::Result] {
                            option value=(verbosity.level()) selected[verbosity == self.choices.verbosity] {
                                (verbosity_name(verbosity, language)) " (" (verbosity.level()) ")"
                            }
                        }
                    }
                }
                button name="action" value="sheet" title=(language.pick(
                    "The pre-evaluated puzzle, with the candidates that rule 1 leaves",
                    "Das vorevaluierte Rätsel mit den Kandidaten, die Regel 1 übrig lässt",
                )) { (language.pick("Print sheet", "Druckblatt")) }
                button name="action" value="clear" { (language.pick("Clear", "Leeren")) }
            }
            details {
                summary {
                    (language.pick("Original puzzle, so that hints find your mistakes", "Ursprüngliches Rätsel, damit Tipps deine Fehler finden"))
                    @if !self.choices.original.trim().is_empty() { " ✓" }
                }
                textarea name="original" rows="3" spellcheck="false"
                    aria-label=(language.pick("Original puzzle", "Ursprüngliches Rätsel")) { "\n" (self.choices.original) }
            }
        }
    }

    fn new_puzzle(&self) -> Markup {
        let (language, words) = (self.language, Words::new(self.language, Shape::CLASSIC));
        html! {
            .row.fields {
                label.field { (language.pick("Size", "Größe")) (self.sizes()) }
                label.field {
                    (language.pick("Difficulty", "Schwierigkeit"))
                    select name="difficulty" {
                        option value="" { (language.pick("any", "beliebig")) }
                        @for class in Class::ALL {
                            option value=(class.name()) selected[self.choices.difficulty == Some(class)] { (words.class(class)) }
                        }
                    }
                }
                button name="action" value="new" { (language.pick("New puzzle", "Neues Rätsel")) }
            }
        }
    }

    fn sizes(&self) -> Markup {
        let language = self.language;
        let usual = USUAL_SIDES.map(Shape::of_side);
        let boxes = iproduct!(2..=Shape::MAX_SIDE / 2, 2..=Shape::MAX_SIDE / 2);
        let mut others: Vec<Shape> =
            boxes.filter_map(|(height, width)| Shape::new(height, width).ok()).collect();
        others.retain(|&shape| !usual.contains(&Ok(shape)));
        others.sort_by_key(|shape| shape.side());
        let option = |shape: Shape, detail: Markup| {
            html! {
                option value=(shape) selected[self.choices.size == Some(shape)] { (shape.side()) "×" (shape.side()) (detail) }
            }
        };
        html! {
            select name="size" {
                option value="" { (language.pick("automatic", "automatisch")) }
                @for shape in usual.into_iter().flatten() { (option(shape, html! {})) }
                optgroup label=(language.pick("Other boxes, height × width", "Andere Regionen, Höhe × Breite")) {
                    @for shape in others { (option(shape, html! { " (" (shape.box_height()) "×" (shape.box_width()) ")" })) }
                }
            }
        }
    }
}
