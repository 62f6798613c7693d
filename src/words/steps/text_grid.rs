//! The characters of a candidate grid, and where each cell and candidate has its place in them.

use std::hint::select_unpredictable;
use std::io::{self, Write};
use std::ops::Range;

use super::ink::Ink;
use crate::grid::{Candidate, Cell, Digit, Digits};
use crate::variant::Variant;

/// Columns to the left of the frame, for the numbers of the rows.
const MARGIN: usize = 3;

/// The grid as lines of equal length, to be written on at any place.
pub struct TextGrid {
    text: Vec<u8>,
    /// The ink of each byte; empty if there are to be no colours.
    inks: Vec<Ink>,
    /// For each cell, the place of its upper left star.
    corners: Vec<usize>,
    /// The lines of a cell, and the candidates on each.
    height: usize,
    across: usize,
    /// The columns that one candidate takes.
    mark_width: usize,
    /// The columns between the stars of a cell.
    width: usize,
    /// The bytes of a line.
    stride: usize,
}

impl TextGrid {
    /// The frame, with the numbers of the rows and columns.
    pub fn new(variant: &Variant, styled: bool) -> Self {
        let (shape, (box_height, box_width)) = (variant.shape(), variant.frame());
        let side = shape.side();
        let across = if box_width < side { box_width } else { (side - 1).isqrt() + 1 };
        let height = side.div_ceil(across);
        let mark_width = if side <= 9 { 1 } else { 3 };
        let width = (across * mark_width).max(3);
        let line = |edge: u8, fill: u8| {
            let mut part = vec![fill; box_width * (width + 3)];
            part[0] = edge;
            [&[b' '; MARGIN], &part.repeat(side / box_width)[..], &[edge, b'\n']].concat()
        };
        let rule = line(b'+', b'-');
        let band = [line(b'|', b' ').repeat(box_height * (height + 1) - 1), rule.clone()].concat();
        let text = [line(b' ', b' '), rule.clone(), band.repeat(side / box_height)].concat();
        let (inks, stride) = (vec![Ink::PLAIN; if styled { text.len() } else { 0 }], rule.len());
        let corner = |cell| {
            let line = 2 + shape.row(cell) * (height + 1);
            line * stride + MARGIN + 1 + shape.column(cell) * (width + 3)
        };
        let corners = shape.cells().map(corner).collect();
        let mut text = Self { text, inks, corners, height, across, mark_width, width, stride };
        for index in 0..shape.side() {
            let above = text.corner(shape.cell(0, index)) - 2 * text.stride;
            text.number(above + width / 2 + 2, index + 1);
            text.number(text.middle(shape.cell(index, 0)) - 2, index + 1);
        }
        text
    }

    fn corner(&self, cell: Cell) -> usize {
        self.corners[cell.index()]
    }

    /// Where the line of `cell` begins that has its digit.
    fn middle(&self, cell: Cell) -> usize {
        self.corner(cell) + (self.height - 1) / 2 * self.stride
    }

    fn place_of(&self, Candidate { cell, digit }: Candidate) -> Range<usize> {
        let (line, column) = (digit.index() / self.across, digit.index() % self.across);
        let end = self.corner(cell) + line * self.stride + 1 + (column + 1) * self.mark_width;
        end - self.mark_width.min(2)..end
    }

    /// Writes a number below 100 so that it ends before `end`, and gives its start.
    fn number(&mut self, end: usize, number: usize) -> usize {
        self.text[end - 1] = b'0' + (number % 10) as u8;
        if number < 10 {
            return end - 1;
        }
        self.text[end - 2] = b'0' + (number / 10) as u8;
        end - 2
    }

    #[inline]
    fn paint(&mut self, place: Range<usize>, ink: Ink) {
        if let Some(inks) = self.inks.get_mut(place) {
            inks.fill(ink);
        }
    }

    fn clear(&mut self, cell: Cell) {
        for line in 0..self.height {
            let start = self.corner(cell) + line * self.stride;
            self.text[start..start + self.width + 2].fill(b' ');
            self.paint(start..start + self.width + 2, Ink::PLAIN);
        }
    }

    /// Shows `digit` in `cell`, and nothing else.
    pub fn filled(&mut self, cell: Cell, digit: Digit, is_given: bool) {
        self.clear(cell);
        let (end, sign) =
            (self.middle(cell) + self.width / 2 + 2, if is_given { b'_' } else { b'=' });
        let start = self.number(end, digit.get().into());
        (self.text[start - 1], self.text[end]) = (sign, sign);
        self.paint(start - 1..end + 1, Ink::STRONG);
    }

    /// Shows `candidates` in `cell`, and nothing else.
    pub fn candidates(&mut self, cell: Cell, candidates: Digits) {
        self.clear(cell);
        let (corner, mut digit) = (self.corner(cell), 0);
        for line in 0..self.height {
            for column in 1..=self.across {
                let last = corner + line * self.stride + column * self.mark_width;
                let is_marked = candidates.contains(Digit::from_index(digit));
                digit += 1;
                self.text[last] = select_unpredictable(is_marked, b'0' + (digit % 10) as u8, b'.');
                if digit >= 10 && is_marked {
                    self.number(last + 1, digit);
                }
                if let Some(ink) = self.inks.get_mut(last) {
                    *ink = select_unpredictable(is_marked, Ink::PLAIN, Ink::FAINT);
                }
            }
        }
    }

    pub fn strike(&mut self, candidate: Candidate) {
        let place = self.place_of(candidate);
        self.text[place.start] = b' ';
        self.text[place.end - 1] = b'x';
        self.paint(place, Ink::ALARM);
    }

    pub fn tint(&mut self, candidate: Candidate, ink: Ink) {
        self.paint(self.place_of(candidate), ink);
    }

    pub fn stars(&mut self, cell: Cell, ink: Ink) {
        let (top, down) = (self.corner(cell), (self.height - 1) * self.stride);
        let across = self.width + 1;
        for place in [top, top + across, top + down, top + down + across] {
            self.text[place] = b'*';
            self.paint(place..place + 1, ink);
        }
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let (numbers, mut rest) = self.text.split_at(self.stride);
        out.write_all(numbers.trim_ascii_end())?;
        out.write_all(b"\n")?;
        for run in self.inks.get(self.stride..).unwrap_or_default().chunk_by(Ink::eq) {
            let (text, later) = rest.split_at(run.len());
            run[0].write(out, text)?;
            rest = later;
        }
        out.write_all(rest)
    }
}
