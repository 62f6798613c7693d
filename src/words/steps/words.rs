//! The names of cells, units, colours, rules and classes, and lists of them.

use std::fmt::{Display, Write};

use itertools::Itertools;
use smallvec::SmallVec;

use crate::explain::{Class, Hue, Rule, Step};
use crate::grid::{Candidate, Cell, Digits, Shape};
use crate::variant::{Unit, Variant};
use crate::words::{Language, formatted};

/// Puts things of one variant into one language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Words<'a> {
    /// The language.
    pub language: Language,
    /// The shape, which gives cells their names.
    pub shape: Shape,
    /// The variant, which has the units and the clues.
    pub variant: &'a Variant,
}

impl<'a> Words<'a> {
    /// Words in `language` for a grid of `variant`.
    pub fn new(language: Language, variant: &'a Variant) -> Self {
        Self { language, shape: variant.shape(), variant }
    }

    /// `r3c6`; `(3,6)`.
    pub fn cell(self, cell: Cell) -> String {
        self.language.cell(self.shape, cell)
    }

    /// `r1c1, r1c2 and r1c3`; `(1,1), (1,2) und (1,3)`.
    pub fn cells(self, cells: impl IntoIterator<Item = Cell>) -> String {
        self.and(cells.into_iter().map(|cell| self.cell(cell)))
    }

    /// `r3c6`; `Feld (3,6)`.
    pub fn at(self, cell: Cell) -> String {
        self.after_german("Feld ", self.cell(cell))
    }

    /// `text`, in German after `noun`.
    fn after_german(self, noun: &str, mut text: String) -> String {
        if self.language == Language::German {
            text.insert_str(0, noun);
        }
        text
    }

    /// The one of two words that is in its language.
    fn either<'w>(self, english: &'w str, german: &'w str) -> &'w str {
        match self.language {
            Language::English => english,
            Language::German => german,
        }
    }

    /// Cells as they stand after "in": `r1c1 and r1c2`; `den Feldern (1,1) und (1,2)`.
    pub fn at_all(self, cells: impl IntoIterator<Item = Cell>) -> String {
        match cells.into_iter().exactly_one() {
            Ok(cell) => self.at(cell),
            Err(cells) => self.after_german("den Feldern ", self.cells(cells)),
        }
    }

    /// `box 5`; `Region 5`. All are feminine in German.
    pub fn unit(self, unit: Unit) -> String {
        let number = unit.index() + 1;
        match unit {
            Unit::Row(_) => say!(self.language, "row {number}", "Zeile {number}"),
            Unit::Column(_) => say!(self.language, "column {number}", "Spalte {number}"),
            Unit::Box(_) => say!(self.language, "box {number}", "Region {number}"),
            Unit::Region(_) => say!(self.language, "region {number}", "Region {number}"),
            Unit::Diagonal(_) => say!(self.language, "diagonal {number}", "Diagonale {number}"),
            Unit::Window(_) => say!(self.language, "window {number}", "Fensterregion {number}"),
            Unit::Group(_) => say!(self.language, "group {number}", "Gruppe {number}"),
            Unit::Extra(_) => say!(self.language, "extra region {number}", "Zusatzregion {number}"),
        }
    }

    /// `1, 4 and 7`.
    pub fn digits(self, digits: Digits) -> String {
        self.and(digits.iter())
    }

    /// `5 in r3c6`; `5 in Feld (3,6)`.
    pub fn candidate(self, Candidate { cell, digit }: Candidate) -> String {
        formatted(format_args!("{digit} in {}", self.at(cell)))
    }

    /// `5 in r3c6 and 7 in r1c1`, in the order given.
    pub fn candidates(self, candidates: impl IntoIterator<Item = Candidate>) -> String {
        self.and(candidates.into_iter().map(|candidate| self.candidate(candidate)))
    }

    /// `red` or `colour 12`; `Rot` or `Farbe 12`.
    pub fn hue(self, Hue(index): Hue) -> String {
        let names = self.either(
            "red blue green orange purple yellow brown pink turquoise",
            "Rot Blau Grün Orange Lila Gelb Braun Rosa Türkis",
        );
        let (name, number) = (names.split(' ').nth(index), index + 1);
        name.map_or_else(|| say!(self.language, "colour {number}", "Farbe {number}"), String::from)
    }

    /// `rule 3 (last place)`, `colours`, or a technique's name.
    pub fn rule(self, rule: Rule) -> String {
        let (english, german) = match rule {
            Rule::End => ("rule 0 (solved or impossible)", "Regel 0 (gelöst oder unlösbar)"),
            Rule::Strike => ("rule 1 (strike out)", "Regel 1 (Streichen)"),
            Rule::LastCandidate => ("rule 2 (last candidate)", "Regel 2 (letzte Zahl)"),
            Rule::LastPlace => ("rule 3 (last place)", "Regel 3 (letzter Platz)"),
            Rule::Intersection => ("rule 4 (intersection)", "Regel 4 (Schnittmenge)"),
            Rule::Subset => ("rule 5 (N cells, N digits)", "Regel 5 (N Felder, N Zahlen)"),
            Rule::Clue => ("clue", "Hinweis"),
            Rule::RuleOf45 => {
                let total = self.unit_total();
                return say!(self.language, "rule of {total}", "{total}er-Regel");
            }
            Rule::Colour => ("colours", "Farben"),
            Rule::Technique(it) => return super::techniques::name(it, self.language).into(),
        };
        self.either(english, german).into()
    }

    /// `very easy`; `sehr leicht`.
    pub fn class(self, class: Class) -> String {
        match class {
            Class::VeryEasy => say!(self.language, "very easy", "sehr leicht"),
            Class::Easy => say!(self.language, "easy", "leicht"),
            Class::Medium => say!(self.language, "medium", "mittel"),
            Class::Hard => say!(self.language, "hard", "schwer"),
            Class::VeryHard => say!(self.language, "very hard", "sehr schwer"),
            Class::Extreme => say!(self.language, "extreme", "extrem schwer"),
        }
    }

    /// What to do, in lower case and without a full stop, to stand after "so" or "also":
    /// `strike 3 from r1c2 and r1c3`; `streiche 3 in den Feldern (1,2) und (1,3)`.
    pub fn effects(self, step: &Step) -> String {
        let (placed, removed) = (self.candidates(step.placed.clone()), self.struck(&step.removed));
        match (step.placed.is_empty(), step.removed.is_empty()) {
            (true, true) => String::new(),
            (false, true) => say!(self.language, "place {placed}", "setze {placed}"),
            (true, false) => say!(self.language, "strike {removed}", "streiche {removed}"),
            (false, false) => say!(
                self.language,
                "strike {removed} and place {placed}",
                "streiche {removed} und setze {placed}"
            ),
        }
    }

    /// Cells that lose the same digits are named together.
    fn struck(self, removed: &[Candidate]) -> String {
        let mut groups: Vec<(Digits, Vec<Cell>)> = Vec::new();
        for (cell, own) in &removed.iter().sorted().chunk_by(|candidate| candidate.cell) {
            let digits = own.map(|candidate| candidate.digit).collect();
            match groups.iter_mut().find(|group| group.0 == digits) {
                Some((_, cells)) => cells.push(cell),
                None => groups.push((digits, vec![cell])),
            }
        }
        let is_plain = groups.iter().all(|(digits, cells)| digits.len() == 1 && cells.len() == 1);
        let groups = groups.into_iter().map(|(digits, cells)| {
            let (digits, cells) = (self.digits(digits), self.at_all(cells));
            say!(self.language, "{digits} from {cells}", "{digits} in {cells}")
        });
        if is_plain { self.and(groups) } else { list(groups, self.either(", and ", " sowie ")) }
    }

    /// `a, b and c`.
    pub fn and(self, items: impl IntoIterator<Item = impl Display>) -> String {
        list(items, self.either(" and ", " und "))
    }

    /// `a, b or c`.
    pub fn or(self, items: impl IntoIterator<Item = impl Display>) -> String {
        list(items, self.either(" or ", " oder "))
    }

    /// A count, in words where it could be taken for a digit of a 9×9 grid.
    pub fn count(self, count: usize) -> String {
        let words = self.either(
            "two three four five six seven eight nine",
            "zwei drei vier fünf sechs sieben acht neun",
        );
        let word = count.checked_sub(2).and_then(|index| words.split_ascii_whitespace().nth(index));
        word.map_or_else(|| self.number(count as u64), String::from)
    }

    /// `5,000`; `5.000`.
    pub(super) fn number(self, number: u64) -> String {
        match number / 1000 {
            0 => number.to_string(),
            more => {
                let (more, rest) = (self.number(more), number % 1000);
                say!(self.language, "{more},{rest:03}", "{more}.{rest:03}")
            }
        }
    }
}

/// `items` with `conjunction` before the last. Those that are lists themselves, outside of
/// brackets, are set apart by semicolons.
fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let (mut text, mut bounds) =
        (String::with_capacity(64), SmallVec::<[usize; 16]>::from_slice(&[0]));
    for item in items {
        write!(text, "{item}").expect("a string takes any text");
        bounds.push(text.len());
    }
    let [_, ref commas @ .., last, _] = bounds[..] else { return text };
    let is_list = |item: &str| item.split(" (").next().is_some_and(|it| it.contains(", "));
    let mut items = bounds.windows(2).map(|ends| &text[ends[0]..ends[1]]);
    let has_lists = !commas.is_empty() && text.contains(", ") && items.any(is_list);
    text.insert_str(last, conjunction);
    commas.iter().rev().for_each(|&at| text.insert_str(at, if has_lists { "; " } else { ", " }));
    text
}

/// `text` with its first letter in upper case.
pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
    first + letters.as_str()
}
