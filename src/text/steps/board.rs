//! The candidate grid. Each candidate has its fixed place in its cell.
//!
//! ```text
//!  1.3  *1x.*                  `_` marks a given and `=` a solved cell, `x` a candidate that
//!  .5.   4..    _7_    =2=     the step strikes, and four `*` a cell in focus.
//!  ..9  *..9*
//! ```

use std::collections::{HashMap, HashSet};
use std::fmt::{self, Display, Formatter};

use anstyle::{Ansi256Color, AnsiColor, Color, Style};

use crate::explain::{Hue, Picture, Position, Step, Tint};
use crate::grid::{Candidate, Cell, Digit, Shape};

const FAINT: Style = Style::new().dimmed();
const STRONG: Style = Style::new().bold();
const ALARM: Style = AnsiColor::Red.on_default().bold();

/// The terminal's colour for a pencil.
pub(super) fn style_of(Hue(index): Hue) -> Style {
    const COLOURS: [u8; Hue::NAMED] = [196, 33, 34, 208, 135, 178, 130, 205, 37];
    Color::from(Ansi256Color(COLOURS[index % Hue::NAMED])).on_default()
}

/// A position, with what one step does to it.
pub(super) struct Board<'a> {
    position: &'a Position,
    picture: &'a Picture,
    placed: HashMap<Cell, Digit>,
    removed: HashSet<Candidate>,
    tints: HashMap<Candidate, Tint>,
    styled: bool,
}

impl<'a> Board<'a> {
    pub fn new(
        position: &'a Position,
        step: Option<&Step>,
        picture: &'a Picture,
        styled: bool,
    ) -> Self {
        // A coloured cell keeps its candidates in view: they are the argument.
        let is_plain =
            |it: &&Candidate| picture.tints.iter().all(|tint| tint.candidate.cell != it.cell);
        let placed = step.iter().flat_map(|step| &step.placed).filter(is_plain);
        Self {
            position,
            picture,
            placed: placed.map(|placed| (placed.cell, placed.digit)).collect(),
            removed: step.iter().flat_map(|step| &step.removed).copied().collect(),
            tints: picture.tints.iter().rev().map(|&tint| (tint.candidate, tint)).collect(),
            styled,
        }
    }

    fn shape(&self) -> Shape {
        self.position.shape()
    }

    /// The columns that one candidate takes.
    fn mark_width(&self) -> usize {
        if self.shape().side() <= 9 { 1 } else { 3 }
    }

    /// The columns between the stars of a cell.
    fn inner_width(&self) -> usize {
        (self.shape().box_width() * self.mark_width()).max(3)
    }

    fn paint(&self, f: &mut Formatter, style: Style, text: impl Display) -> fmt::Result {
        if self.styled { write!(f, "{style}{text}{style:#}") } else { text.fmt(f) }
    }

    /// A line across the grid: the margin, then `cell` for each column, framed by `edge`.
    fn line(
        &self,
        f: &mut Formatter,
        (margin, edge, gap): (&str, &str, &str),
        mut cell: impl FnMut(&mut Formatter, usize) -> fmt::Result,
    ) -> fmt::Result {
        write!(f, "{margin:>2} ")?;
        for column in 0..self.shape().side() {
            f.write_str(if column % self.shape().box_width() == 0 { edge } else { gap })?;
            cell(f, column)?;
        }
        writeln!(f, "{edge}")
    }

    /// One of the lines of text that make up `cell`.
    fn cell(&self, f: &mut Formatter, cell: Cell, line: usize) -> fmt::Result {
        let (height, width) = (self.shape().box_height(), self.inner_width());
        let has_stars = (line == 0 || line == height - 1) && self.picture.focus.contains(&cell);
        let star = |f: &mut Formatter| match has_stars {
            true if self.picture.contradiction.contains(&cell) => self.paint(f, ALARM, '*'),
            true => self.paint(f, STRONG, '*'),
            false => f.write_str(" "),
        };
        star(f)?;
        match self.position.grid().get(cell).or_else(|| self.placed.get(&cell).copied()) {
            Some(digit) if line == (height - 1) / 2 => {
                let sign = if self.position.is_given(cell) { '_' } else { '=' };
                self.paint(f, STRONG, format_args!("{:^width$}", format!("{sign}{digit}{sign}")))?;
            }
            Some(_) => write!(f, "{:width$}", "")?,
            None => self.marks(f, cell, line)?,
        }
        star(f)
    }

    fn marks(&self, f: &mut Formatter, cell: Cell, line: usize) -> fmt::Result {
        let (count, width) = (self.shape().box_width(), self.mark_width());
        for digit in (line * count..(line + 1) * count).map(Digit::from_index) {
            let candidate = Candidate::new(cell, digit);
            let tint = self.tints.get(&candidate).map(|tint| match tint.ringed {
                true => style_of(tint.hue).bold().invert(),
                false => style_of(tint.hue).bold(),
            });
            if !self.position.marks().contains(candidate) {
                self.paint(f, FAINT, format_args!("{:>width$}", '.'))?;
            } else if self.removed.contains(&candidate) {
                self.paint(f, tint.unwrap_or(ALARM), format_args!("{:>width$}", 'x'))?;
            } else {
                self.paint(f, tint.unwrap_or_default(), format_args!("{digit:>width$}"))?;
            }
        }
        write!(f, "{:1$}", "", self.inner_width() - count * width)
    }
}

impl Display for Board<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (shape, width) = (self.shape(), self.inner_width() + 2);
        let rule =
            |f: &mut Formatter| self.line(f, ("", "+", "-"), |f, _| write!(f, "{:-<width$}", ""));
        let numbers = (1..=shape.side()).map(|column| format!(" {column:^width$}"));
        writeln!(f, "   {}", numbers.collect::<String>().trim_end())?;
        for row in 0..shape.side() {
            match row % shape.box_height() {
                0 => rule(f)?,
                _ => self.line(f, ("", "|", " "), |f, _| write!(f, "{:width$}", ""))?,
            }
            for line in 0..shape.box_height() {
                let is_middle = line == (shape.box_height() - 1) / 2;
                let margin = if is_middle { (row + 1).to_string() } else { String::new() };
                self.line(f, (&margin, "|", " "), |f, column| {
                    self.cell(f, shape.cell(row, column), line)
                })?;
            }
        }
        rule(f)
    }
}
