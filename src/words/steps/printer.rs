//! Whole explanations, hints and diagnoses as text, with their grids.

use std::io::{self, Write};

use anstyle::Style;
use itertools::Itertools;

use super::board::Board;
use super::ink::style_of;
use super::words::capitalised;
use super::{Line, Words};
use crate::explain::{
    Advice, Diagnosis, Explanation, Hint, Picture, Position, Stage, Step, Verbosity,
};
use crate::formats::write;
use crate::variant::{Layout, Puzzle};
use crate::words::Language;

/// Writes text for a terminal or a file. It is complete without its colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Printer {
    /// The language.
    pub language: Language,
    /// Which steps to show.
    pub verbosity: Verbosity,
    /// Whether to use a terminal's colours.
    pub styled: bool,
}

impl Printer {
    /// The steps, the result, how often each rule was used, and the class.
    pub fn explanation(self, out: &mut impl Write, explanation: &Explanation) -> io::Result<()> {
        let words = Words::new(self.language, explanation.start.variant());
        if let Some(opening) = words.opening(explanation) {
            writeln!(out, "{opening}\n")?;
        }
        self.regions(out, words)?;
        if explanation.is_brief && self.verbosity != Verbosity::Result {
            self.brief(out, explanation, words)?;
        } else {
            self.steps(out, explanation)?;
        }
        writeln!(out, "{}\n", words.ending(explanation))?;
        for solution in &explanation.solutions {
            writeln!(out, "{}", write::grid(solution, words.variant))?;
        }
        if explanation.solutions.is_empty() && self.verbosity == Verbosity::Result {
            self.board(out, &explanation.last_position(), None, &Picture::default())?;
        }
        self.statistics(out, explanation, words)
    }

    /// The number of each cell's region in a jigsaw, which the candidate grid does not show.
    fn regions(self, out: &mut impl Write, words: Words) -> io::Result<()> {
        let Layout::Regions(numbers) = words.variant.layout() else { return Ok(()) };
        writeln!(out, "{}", say!(self.language, "The regions:", "Die Regionen:"))?;
        for row in numbers.chunks(words.shape.side()) {
            writeln!(out, "{:3}", row.iter().map(|number| number + 1).format(""))?;
        }
        writeln!(out)
    }

    fn brief(
        self,
        out: &mut impl Write,
        explanation: &Explanation,
        words: Words,
    ) -> io::Result<()> {
        writeln!(
            out,
            "{}",
            say!(self.language, "With the candidates filled in:", "Mit den möglichen Zahlen:")
        )?;
        let start = explanation.position_after(explanation.opening_strikes());
        self.board(out, &start, None, &Picture::default())?;
        words.brief(explanation).iter().try_for_each(|(_, line)| writeln!(out, "{line}"))?;
        writeln!(out)
    }

    fn steps(self, out: &mut impl Write, explanation: &Explanation) -> io::Result<()> {
        let words = Words::new(self.language, explanation.start.variant());
        let (mut position, mut board) =
            (explanation.start.clone(), Board::new(words.variant, self.styled));
        for (pass, run, step, folded) in explanation.shown_with_folded(self.verbosity) {
            folded.iter().for_each(|step| position.apply(step));
            if let Some(singles) = words.singles(folded) {
                writeln!(out, "{singles}\n")?;
            }
            self.line(out, Style::new().bold(), &words.counters_of(pass, run, step))?;
            self.line(out, Style::new(), &words.sentence(step))?;
            self.argument(out, step, words)?;
            board.write(out, &position, Some(step), &step.picture(&position))?;
            position.apply(step);
        }
        Ok(())
    }

    fn statistics(
        self,
        out: &mut impl Write,
        explanation: &Explanation,
        words: Words,
    ) -> io::Result<()> {
        writeln!(out, "{}", say!(self.language, "Rules used:", "Verwendete Regeln:"))?;
        for (rule, uses) in explanation.tally() {
            writeln!(out, "{uses:>6} × {}", capitalised(&words.rule(rule)))?;
        }
        match explanation.class.map(|class| words.class(class)) {
            Some(class) => {
                writeln!(
                    out,
                    "{}",
                    say!(words.language, "Class: {class}", "Schwierigkeit: {class}")
                )
            }
            None => Ok(()),
        }
    }

    /// A hint up to `stage`, and the grid with as much marked as that stage gives away.
    pub fn hint(self, out: &mut impl Write, hint: &Hint, stage: Stage) -> io::Result<()> {
        let words = Words::new(self.language, hint.position.variant());
        let mut paragraphs = words.hint(hint, stage);
        let (step, sequel) = match &hint.advice {
            Advice::Step { step, sequel } if stage == Stage::Step => (Some(step), &sequel[..]),
            _ => (None, &[][..]),
        };
        let later = paragraphs.split_off(paragraphs.len() - sequel.len());
        paragraphs.iter().try_for_each(|paragraph| writeln!(out, "{paragraph}"))?;
        if let Some(step) = step {
            self.argument(out, step, words)?;
        }
        if !matches!(hint.advice, Advice::Solved | Advice::OtherShape) {
            self.board(out, &hint.position, step, &hint.picture(stage))?;
            self.regions(out, words)?;
        }
        for (paragraph, step) in later.iter().zip(sequel) {
            writeln!(out, "{paragraph}")?;
            self.argument(out, step, words)?;
        }
        Ok(())
    }

    /// What is wrong with `puzzle` and where, the argument, and what would mend it.
    pub fn diagnosis(
        self,
        out: &mut impl Write,
        puzzle: &Puzzle,
        diagnosis: &Diagnosis,
    ) -> io::Result<()> {
        let words = Words::new(self.language, puzzle.variant());
        words.findings(diagnosis).iter().try_for_each(|paragraph| writeln!(out, "{paragraph}"))?;
        if self.verbosity != Verbosity::Result && !matches!(diagnosis, Diagnosis::Proper(_)) {
            self.board(out, &Position::struck(puzzle), None, &diagnosis.picture())?;
            if let Diagnosis::Unsolvable { argument, .. } = diagnosis {
                let lead = say!(
                    words.language,
                    "The argument, from those alone:",
                    "Die Begründung, nur daraus:"
                );
                writeln!(out, "{lead}\n")?;
                self.steps(out, argument)?;
                writeln!(out, "{}", words.ending(argument))?;
            }
        }
        words.remedies(diagnosis).iter().try_for_each(|paragraph| writeln!(out, "{paragraph}"))
    }

    fn argument(self, out: &mut impl Write, step: &Step, words: Words) -> io::Result<()> {
        for Line { depth, hue, text } in words.argument(step) {
            write!(out, "{:1$}", "", 2 * depth + 2)?;
            self.line(out, hue.map(style_of).unwrap_or_default(), &text)?;
        }
        Ok(())
    }

    fn line(self, out: &mut impl Write, style: Style, text: &str) -> io::Result<()> {
        if self.styled {
            return writeln!(out, "{style}{text}{style:#}");
        }
        out.write_all(text.as_bytes())?;
        out.write_all(b"\n")
    }

    fn board(
        self,
        out: &mut impl Write,
        position: &Position,
        step: Option<&Step>,
        picture: &Picture,
    ) -> io::Result<()> {
        Board::new(position.variant(), self.styled).write(out, position, step, picture)
    }
}
