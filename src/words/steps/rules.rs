//! The sentence of each step, and those of rules 0 to 5 in particular.

use super::Words;
use super::words::capitalised;
use crate::explain::{Choice, Contradiction, Frame, Reason, Step};
use crate::grid::{Candidate, Cell, Digit, Digits};
use crate::variant::{Clash, Unit};

/// Rule 1 names the cells that it strikes from if they are no more than this; the grid shows all.
const MAX_NAMED_CELLS: usize = 4;

impl Words<'_> {
    /// `Pass 7, rule 3 (last place), step 1`.
    pub fn counters(self, &Frame { pass, run, step, .. }: &Frame) -> String {
        self.counters_of(pass, run, step)
    }

    pub(super) fn counters_of(self, pass: usize, run: usize, step: &Step) -> String {
        let rule = self.rule(step.rule());
        say!(self.language, "Pass {pass}, {rule}, step {run}", "Lauf {pass}, {rule}, Schritt {run}")
    }

    /// One sentence that says what the step does, and why.
    pub fn sentence(self, step: &Step) -> String {
        match step.reason {
            Reason::Solved if self.variant.boxes().is_none() => say!(
                self.language,
                "Every cell is filled, no digit is repeated where it may not be, and every clue holds.",
                "Alle Felder sind gefüllt, keine Zahl steht unerlaubt doppelt, und jeder Hinweis ist erfüllt."
            ),
            Reason::Solved => say!(
                self.language,
                "Every cell is filled, and no row, column or box holds a digit twice.",
                "Alle Felder sind gefüllt, und keine Zeile, Spalte oder Region enthält eine Zahl doppelt.",
            ),
            Reason::Contradiction(ref contradiction) => {
                let what = self.contradiction(contradiction);
                capitalised(&say!(
                    self.language,
                    "{what}, so the grid cannot be completed.",
                    "{what}, also lässt sich das Gitter nicht vervollständigen.",
                ))
            }
            Reason::Strike(placed) => self.strike(placed, &step.removed),
            Reason::LastCandidate(Candidate { cell, digit }) => {
                let cell = self.at(cell);
                say!(
                    self.language,
                    "The only candidate left in {cell} is {digit}, so place it.",
                    "In {cell} ist nur noch die {digit} möglich, also setze sie.",
                )
            }
            Reason::LastPlace(unit, Candidate { cell, digit }) => {
                let (unit, cell) = (self.unit(unit), self.at(cell));
                say!(
                    self.language,
                    "The only place left for {digit} in {unit} is {cell}, so place it there.",
                    "In {unit} hat die {digit} nur noch in {cell} Platz, also setze sie dort.",
                )
            }
            Reason::Intersection { digit, base, cover } => {
                self.intersection(digit, base, cover, step)
            }
            Reason::Subset { unit, ref cells, digits } => self.subset(unit, cells, digits, step),
            Reason::Clue(ref by) => self.by_clue(by, step),
            Reason::Colours(ref colouring) => self.colouring(colouring, step),
            Reason::SecondWay(ref turn) => self.second_way(turn, step),
            Reason::Named(_, ref rule) => {
                self.sentence(&Step { reason: Reason::clone(rule), ..step.clone() })
            }
            Reason::Technique(ref pattern) => super::techniques::sentence(self, pattern, step),
        }
    }

    /// A clause that says what cannot be.
    pub(super) fn contradiction(self, contradiction: &Contradiction) -> String {
        match *contradiction {
            Contradiction::Clue(ref by) => self.broken_clue(by),
            Contradiction::NoOption(Choice::Cell(cell)) => {
                let cell = self.at(cell);
                say!(
                    self.language,
                    "no candidate is left in {cell}",
                    "für {cell} bleibt keine Zahl"
                )
            }
            Contradiction::NoOption(Choice::Place(unit, digit)) => {
                let unit = self.unit(unit);
                say!(
                    self.language,
                    "no place is left for {digit} in {unit}",
                    "für die {digit} bleibt in {unit} kein Platz",
                )
            }
            Contradiction::Clash(Clash { digit, unit, cells }) => {
                let (unit, cells) = (self.unit(unit), self.at_all(cells));
                say!(
                    self.language,
                    "{unit} holds {digit} twice, in {cells}",
                    "{unit} enthält die {digit} zweimal, in {cells}",
                )
            }
        }
    }

    fn strike(self, placed: Candidate, removed: &[Candidate]) -> String {
        let geometry = self.variant.geometry();
        // Name only the units that lose something; the box only if the lines do not say it all.
        let is_named = |&&unit: &&Unit| {
            removed.iter().any(|it| geometry.shared_unit(placed.cell, it.cell) == Some(unit))
        };
        let units = geometry.units_of(placed.cell).iter().filter(is_named);
        let units = self.or(units.map(|&unit| self.unit(unit)));
        let cells = match removed.len() {
            ..=MAX_NAMED_CELLS => self.at_all(removed.iter().map(|struck| struck.cell)),
            count => {
                let count = self.count(count);
                say!(self.language, "{count} cells there", "{count} Feldern")
            }
        };
        let placed = self.candidate(placed);
        say!(
            self.language,
            "The {placed} cannot appear again in {units}, so strike it from {cells}.",
            "Die {placed} darf in {units} kein zweites Mal stehen, also streiche sie in {cells}.",
        )
    }

    fn intersection(self, digit: Digit, base: Unit, cover: Unit, step: &Step) -> String {
        let (base, cover) = (capitalised(&self.unit(base)), self.unit(cover));
        let effects = self.effects(step);
        say!(
            self.language,
            "{base} can only have its {digit} where it meets {cover}, which leaves no {digit} for the rest of {cover}, so {effects}.",
            "{base} kann ihre {digit} nur dort haben, wo sie {cover} schneidet; für den Rest von {cover} bleibt keine {digit}, also {effects}.",
        )
    }

    fn subset(self, unit: Unit, cells: &[Cell], digits: Digits, step: &Step) -> String {
        let (count, cells) = (self.count(cells.len()), self.cells(cells.iter().copied()));
        let (unit, digits, effects) = (self.unit(unit), self.digits(digits), self.effects(step));
        say!(
            self.language,
            "The {count} cells {cells} have only the {count} digits {digits} between them, which leaves none of these for the rest of {unit}, so {effects}.",
            "Die {count} Felder {cells} teilen sich die {count} Zahlen {digits}; für den Rest von {unit} bleibt keine davon, also {effects}.",
        )
    }
}
