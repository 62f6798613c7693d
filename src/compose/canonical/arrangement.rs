//! Nibbles the next row as small as it can be.

use super::lines::{Line, LineSet, Lines};
use super::nibbles::Nibbles;

/// A choice of first rows, column order and labels.
///
/// Columns that have been empty so far are still *loose*: they lead their stack in no fixed
/// order, and wholly loose stacks lead the grid. One arrangement stands for all these orders.
#[derive(Clone, Copy)]
pub struct Arrangement {
    pub unused: LineSet,
    pub last_line: Option<u8>,
    /// The grid's column at each place of the form.
    pub columns: Nibbles,
    /// The places whose column is loose, as bits.
    pub loose: u16,
    /// The form's digit for each of the grid's, or 0.
    pub labels: Nibbles,
    pub labelled: u8,
}

impl Arrangement {
    /// Nothing chosen yet, except that the rows come from `lines`.
    pub fn start(lines: LineSet) -> Self {
        Self {
            unused: lines,
            last_line: None,
            columns: Nibbles::COUNTING,
            loose: u16::MAX,
            labels: Nibbles::default(),
            labelled: 0,
        }
    }

    /// With `line` as its next row.
    pub fn taking(&self, line: usize) -> Self {
        Self { unused: self.unused & !(1 << line), last_line: Some(line as u8), ..*self }
    }

    fn is_loose(&self, place: usize) -> bool {
        self.loose >> place & 1 == 1
    }

    fn value(&self, line: &Line, place: usize) -> u8 {
        line[self.columns.get(place)]
    }

    /// The label of `value`; a digit that has none gets the smallest that is free.
    pub fn label(&mut self, value: u8) -> usize {
        let known = self.labels.get(value.into());
        let is_new = u8::from((value != 0) & (known == 0));
        self.labelled += is_new;
        let label = known + usize::from(is_new * self.labelled);
        self.labels.set(value.into(), label);
        label
    }
}

/// The contest for one row of the form.
pub struct Round<'a> {
    pub lines: &'a Lines,
    pub best: Nibbles,
    /// The arrangements that spell `best`.
    pub tied: Vec<Arrangement>,
}

impl<'a> Round<'a> {
    pub fn new(lines: &'a Lines) -> Self {
        Self { lines, best: Nibbles::LARGEST, tied: Vec::with_capacity(32) }
    }

    /// Enters an arrangement whose whole row is no larger than the best.
    pub fn enter(&mut self, arrangement: Arrangement, row: Nibbles) {
        if row < self.best {
            self.best = row;
            self.tied.clear();
        }
        self.tied.push(arrangement);
    }

    /// Hands out the winning row and its arrangements, and starts the next round.
    pub fn finish(&mut self, row: &mut [u8], tied: &mut Vec<Arrangement>) {
        row.iter_mut().enumerate().for_each(|(place, cell)| *cell = self.best.get(place) as u8);
        std::mem::swap(tied, &mut self.tied);
        self.best = Nibbles::LARGEST;
    }

    /// Tries every line that may follow the rows of `arrangement`.
    pub fn offer_next_rows(&mut self, arrangement: &Arrangement) {
        let lines = self.lines;
        for line in lines.next(arrangement.unused, arrangement.last_line) {
            self.order_stacks(arrangement.taking(line), &lines.cells[line], 0);
        }
    }

    /// Orders the loose stacks from `place` on, emptiest first, trying both ways on a tie.
    fn order_stacks(&mut self, arrangement: Arrangement, line: &Line, place: usize) {
        let (side, width) = (self.lines.side, self.lines.box_width);
        let is_loose = |start: usize| start < side && arrangement.is_loose(start + width - 1);
        if !is_loose(place + width) {
            return self.spell(arrangement, line, 0, width, Nibbles::default());
        }
        let stacks = (place..).step_by(width).take_while(|&start| is_loose(start));
        let filled = |start: usize| {
            (start..start + width).filter(|&place| arrangement.value(line, place) != 0).count()
        };
        let fewest = stacks.clone().map(filled).min().unwrap_or(0);
        for start in stacks.filter(|&start| filled(start) == fewest) {
            let mut chosen = arrangement;
            (0..width).for_each(|offset| chosen.columns.swap(place + offset, start + offset));
            self.order_stacks(chosen, line, place + width);
            if fewest == 0 {
                break;
            }
        }
    }

    /// Spells `line` from `start` on, which lies in the stack that ends at `stack_end`.
    /// A loose place takes an empty cell if there is one, and else tries each digit.
    fn spell(
        &mut self,
        mut arrangement: Arrangement,
        line: &Line,
        start: usize,
        mut stack_end: usize,
        mut row: Nibbles,
    ) {
        for place in start..self.lines.side {
            if place == stack_end {
                stack_end += self.lines.box_width;
            }
            if arrangement.is_loose(place) {
                let count = (arrangement.loose >> place).trailing_ones() as usize;
                let loose = place..stack_end.min(place + count);
                if let Some(empty) = loose.clone().find(|&at| arrangement.value(line, at) == 0) {
                    arrangement.columns.swap(place, empty);
                    continue;
                }
                arrangement.loose &= !(1 << place);
                for other in loose.skip(1) {
                    let mut swapped = arrangement;
                    swapped.columns.swap(place, other);
                    self.spell(swapped, line, place, stack_end, row);
                }
            }
            row.set(place, arrangement.label(arrangement.value(line, place)));
            if row > self.best {
                return;
            }
        }
        self.enter(arrangement, row);
    }
}
