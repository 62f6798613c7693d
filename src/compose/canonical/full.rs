//! The first two rows of a full grid.
//!
//! Every line spells 123456789 in each of its 1,296 column orders, so the first row decides
//! nothing. A digit's label is then the place of its column in the first row, and the second
//! row is smallest if each digit that it names takes the earliest place still open.

use super::MAX_SIDE;
use super::arrangement::{Arrangement, Round};
use super::lines::Line;
use super::nibbles::Nibbles;

/// Tries every pair of lines that can open the form.
pub fn offer_first_two_rows(round: &mut Round) {
    let lines = round.lines;
    let stack_of = std::array::from_fn(|column| (column / lines.box_width) as u8);
    for start in lines.orientations().map(Arrangement::start) {
        for first in lines.next(start.unused, None) {
            let mut column_of = [0; MAX_SIDE + 1];
            (0..).zip(lines.cells[first]).for_each(|(at, value)| column_of[value as usize] = at);
            let start = start.taking(first);
            for second in lines.next(start.unused, start.last_line) {
                let source = lines.cells[second].map(|value| column_of[usize::from(value)]);
                let (rows, first) = (start.taking(second), &lines.cells[first]);
                let pair = Pair { rows, first, source, stack_of, width: lines.box_width };
                pair.branch(round, Order::new(lines.side), 0, Nibbles::default());
            }
        }
    }
}

/// Above every place and every column.
const UNPLACED: usize = Nibbles::LARGEST.get(0);

/// A column order in the making.
#[derive(Clone, Copy)]
struct Order {
    columns: Nibbles,
    places: Nibbles,
    /// For each stack that has a place, the place for its next column.
    next_in_stack: Nibbles,
    /// The place for the next stack.
    next_stack: usize,
    /// The columns without a place, as bits.
    waiting: u16,
}

impl Order {
    fn new(side: usize) -> Self {
        let [columns, places, next_in_stack] = [Nibbles::LARGEST; 3];
        Self { columns, places, next_in_stack, next_stack: 0, waiting: (1 << side) - 1 }
    }
}

/// Two lines as the first rows.
struct Pair<'a> {
    rows: Arrangement,
    first: &'a Line,
    /// For each column, where the first row has the digit that the second row has there.
    source: [u8; MAX_SIDE],
    stack_of: [u8; MAX_SIDE],
    width: usize,
}

impl Pair<'_> {
    /// The place of `column`; if it has none, it gets the earliest that it can.
    #[inline(always)]
    fn place(&self, order: &mut Order, column: usize) -> usize {
        let stack = usize::from(self.stack_of[column]);
        let mut place = order.places.get(column);
        if place == UNPLACED {
            place = order.next_in_stack.get(stack).min(order.next_stack);
            order.places.set(column, place);
            order.columns.set(place, column);
            order.next_in_stack.set(stack, place + 1);
            order.next_stack += if place == order.next_stack { self.width } else { 0 };
            order.waiting &= !(1 << column);
        }
        place
    }

    /// Tries each column that may stand at `start`, and spells the second row on from there.
    fn branch(&self, round: &mut Round, order: Order, start: usize, row: Nibbles) {
        let mut choices = order.waiting;
        if start < order.next_stack {
            let stack = usize::from(self.stack_of[order.columns.get(start - 1)]);
            choices &= ((1 << self.width) - 1) << (stack * self.width);
        }
        while choices != 0 {
            let mut chosen = order;
            self.place(&mut chosen, choices.trailing_zeros() as usize);
            self.spell(round, chosen, start, row);
            choices &= choices - 1;
        }
    }

    #[inline(always)]
    fn spell(&self, round: &mut Round, mut order: Order, start: usize, mut row: Nibbles) {
        let side = round.lines.side;
        for place in start..side {
            let column = order.columns.get(place);
            if column == UNPLACED {
                return self.branch(round, order, place, row);
            }
            row.set(place, self.place(&mut order, self.source[column].into()) + 1);
            if row > round.best {
                return;
            }
        }
        let mut rows = Arrangement { columns: order.columns, loose: 0, ..self.rows };
        for place in 0..side {
            rows.label(self.first[order.columns.get(place)]);
        }
        round.enter(rows, row);
    }
}
