//! The candidate grid. Each candidate has its fixed place in its cell.
//!
//! ```text
//!  1.3  *1x.*                  `_` marks a given and `=` a solved cell, `x` a candidate that
//!  .5.   4..    _7_    =2=     the step strikes, and four `*` a cell in focus.
//!  ..9  *..9*
//! ```

use std::io::{self, Write};

use itertools::izip;

use super::ink::Ink;
use super::text_grid::TextGrid;
use crate::explain::{Picture, Position, Step};
use crate::grid::{Candidate, Cell, Digits};
use crate::variant::Variant;

/// Writes positions of one puzzle. A step changes few cells, and only those are drawn anew.
pub(super) struct Board {
    text: TextGrid,
    /// For each cell, the value and the marks that the text shows, or [`STALE`].
    shown: Vec<(u8, Digits)>,
}

/// No cell has this value. It stands for one that is not drawn, or drawn over.
const STALE: (u8, Digits) = (u8::MAX, Digits::NONE);

impl Board {
    pub fn new(variant: &Variant, styled: bool) -> Self {
        Self { text: TextGrid::new(variant, styled), shown: vec![STALE; variant.shape().area()] }
    }

    /// Writes `position` between blank lines, with what `step` does to it.
    pub fn write(
        &mut self,
        out: &mut impl Write,
        position: &Position,
        step: Option<&Step>,
        picture: &Picture,
    ) -> io::Result<()> {
        self.update(position);
        self.draw_step(position, step, picture);
        out.write_all(b"\n")?;
        self.text.write(out)?;
        out.write_all(b"\n")
    }

    fn update(&mut self, position: &Position) {
        let (values, marks) = (position.grid().values(), position.marks().as_slice());
        for (index, (shown, &value, &marks)) in izip!(&mut self.shown, values, marks).enumerate() {
            if *shown != (value, marks) {
                *shown = (value, marks);
                let cell = Cell::new(index);
                match position.grid().get(cell) {
                    Some(digit) => self.text.filled(cell, digit, position.is_given(cell)),
                    None => self.text.candidates(cell, marks),
                }
            }
        }
    }

    fn draw_step(&mut self, position: &Position, step: Option<&Step>, picture: &Picture) {
        let (placed, removed) = step.map_or((&[][..], &[][..]), |it| (&it.placed, &it.removed));
        let is_open = |candidate: &Candidate| position.grid().get(candidate.cell).is_none();
        for &struck in removed.iter().filter(|it| is_open(it)) {
            self.over(struck.cell).strike(struck);
        }
        for tint in picture.tints.iter().rev().filter(|tint| is_open(&tint.candidate)) {
            self.over(tint.candidate.cell).tint(tint.candidate, Ink::tint(tint.hue, tint.ringed));
        }
        // A coloured cell keeps its candidates in view: they are the argument.
        for &Candidate { cell, digit } in placed {
            if picture.tints.iter().all(|tint| tint.candidate.cell != cell) {
                self.over(cell).filled(cell, digit, position.is_given(cell));
            }
        }
        for &cell in &picture.focus {
            let ink = if picture.contradiction.contains(&cell) { Ink::ALARM } else { Ink::STRONG };
            self.over(cell).stars(cell, ink);
        }
    }

    /// The text, for drawing over `cell`.
    fn over(&mut self, cell: Cell) -> &mut TextGrid {
        self.shown[cell.index()] = STALE;
        &mut self.text
    }
}
