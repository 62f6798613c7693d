//! Finding one's way through an explanation: previous, next, and the list of steps.

use maud::{Markup, html};

use crate::explain::{Explanation, Step};
use crate::web::parameter::Parameter;
use crate::web::view::{Detail, Place, View};
use crate::words::steps::Words;
use crate::words::{Language, page as say};

/// A long list shows this many singles on either side of the current step…
const NEARBY: usize = 150;

/// …and about this many of the others, evenly spaced.
const MILESTONES: usize = 40;

/// The pages of an explanation: the steps that are shown, then the result.
pub struct Contents<'a> {
    view: View,
    /// The query of each page, up to the word for its step. A list has hundreds of them.
    query: String,
    pages: Vec<Page<'a>>,
    /// The page being shown; `pages.len()` is the result.
    current: usize,
}

/// One step, or in a brief path a run of singles.
pub struct Page<'a> {
    pub steps: &'a [Step],
    /// The steps just before it that have no page.
    pub folded: &'a [Step],
    /// The number of its last step.
    pub pass: usize,
    /// How many times in a row the rule of that step has been used.
    pub run: usize,
    /// Its line in a brief path.
    pub line: Option<String>,
}

impl<'a> Contents<'a> {
    pub fn of(explanation: &'a Explanation, view: View, words: Words) -> Self {
        let (pages, opening): (Vec<_>, _) = match view.detail() {
            Detail::Brief => {
                let page = |(index, line): (usize, String)| {
                    let rest = &explanation.steps[index..];
                    let singles = rest.iter().take_while(|step| step.rule().is_routine()).count();
                    let steps = &rest[..singles.max(1)];
                    Page { steps, folded: &[], pass: index + steps.len(), run: 1, line: Some(line) }
                };
                (words.brief(explanation).into_iter().map(page).collect(), Place::End)
            }
            Detail::Full(verbosity) => {
                let page = |(pass, run, step, folded)| Page {
                    steps: std::slice::from_ref(step),
                    folded,
                    pass,
                    run,
                    line: None,
                };
                (explanation.shown_with_folded(verbosity).map(page).collect(), Place::Pass(1))
            }
        };
        let wanted = view.step.unwrap_or(opening);
        let current = pages.partition_point(|page| Place::Pass(page.pass) < wanted);
        let query = View { step: None, link: None, rate: None, ..view }.to_string();
        let query = format!("{query}{}step=", if query.is_empty() { '?' } else { '&' });
        Self { view, query, pages, current }
    }

    /// The first page at or after the step in the address, unless that is the result.
    pub fn current(&self) -> Option<&Page<'a>> {
        self.pages.get(self.current)
    }

    fn address(&self, page: usize) -> String {
        let place = self.pages.get(page).map_or(Place::End, |page| Place::Pass(page.pass));
        self.query.clone() + &place.word()
    }

    pub fn pager(&self, language: Language) -> Markup {
        let (current, last) = (self.current, self.pages.len());
        let link = |id: &str, page: usize, face: &str, label: String| {
            let address = (page != current).then(|| self.address(page));
            html! {
                a.button.primary[id == "next"] id=(id) href=[address] title=(label)
                    aria-label=(label) { (face) }
            }
        };
        html! {
            nav.pager hidden[last == 0] {
                (link("first", 0, "⇤", say::first_step(language)))
                (link("previous", current.saturating_sub(1), "←", say::previous_step(language)))
                span.place {
                    @if current < last { (current + 1) " / " (last) } @else { (say::result(language)) }
                }
                @if current == last && self.view.detail() == Detail::Brief {
                    (link("next", 0, &say::walk_through(language), say::first_step(language)))
                } @else {
                    (link("next", last.min(current + 1), &say::next(language), say::next_step(language)))
                }
                (link("last", last, "⇥", say::last_step(language)))
            }
        }
    }

    pub fn list(&self, words: Words) -> Markup {
        let (language, last) = (words.language, self.pages.len());
        let stride = last / MILESTONES + 1;
        let is_brief = self.view.detail() == Detail::Brief;
        let is_listed = |&page: &usize| {
            let is_near = page.abs_diff(self.current) <= NEARBY || page % stride == 0;
            is_near || is_brief || self.pages[page].is_notable()
        };
        let entry = |page: usize, content: Markup| {
            let current = (page == self.current).then_some("step");
            html! { li { a href=(self.address(page)) aria-current=[current] { (content) } } }
        };
        html! {
            ol.list.card.brief[is_brief] hidden[last == 0] aria-label=(say::steps(language)) {
                @for page in (0..last).filter(is_listed) {
                    (entry(page, self.pages[page].summary(page + 1, words)))
                }
                (entry(last, html! { span {} span { (say::result(language)) } }))
            }
        }
    }
}

impl Page<'_> {
    pub fn is_routine(&self) -> bool {
        self.steps[0].rule().is_routine()
    }

    /// Whether it is beyond singles and changes the grid, as most steps of the second way do not.
    fn is_notable(&self) -> bool {
        !self.is_routine() && self.steps[0].placed.len() + self.steps[0].removed.len() > 0
    }

    /// Its line of the list. Steps that take more than a single stand out.
    fn summary(&self, number: usize, words: Words) -> Markup {
        if let Some(line) = &self.line {
            return html! { span { (number) } span.soft[self.is_routine()] { (line) } };
        }
        let (step, rule) = (&self.steps[0], words.rule(self.steps[0].rule()));
        html! {
            span { (self.pass) }
            @if self.is_routine() { span { (rule) } } @else { b { (rule) } }
            span {
                @match (&step.placed[..], step.removed.len()) {
                    ([placed, ..], _) => { (words.cell(placed.cell)) " = " (placed.digit) }
                    ([], 0) => {}
                    ([], removed) => { "−" (removed) }
                }
            }
        }
    }
}
