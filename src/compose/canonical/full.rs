//! The first two rows of a full grid.
//!
//! Every line spells 123456789 in each of its 1,296 column orders, so the first row decides
//! nothing. A digit's label is then the place of its column in the first row, and the second
//! row is smallest if each digit that it names takes the earliest place still open.

use super::MAX_SIDE;
use super::arrangement::{Arrangement, Round, Spelling};

const UNPLACED: u8 = u8::MAX;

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
                let pair = Pair { rows: start.taking(second), column_of, source, stack_of };
                pair.spell(round, Order::NONE, 0, Spelling::default());
            }
        }
    }
}

/// Two lines as the first rows.
struct Pair {
    rows: Arrangement,
    /// Where the first row has each digit.
    column_of: [u8; MAX_SIDE + 1],
    /// For each column, where the first row has the digit that the second row has there.
    source: [u8; MAX_SIDE],
    stack_of: [u8; MAX_SIDE],
}

/// A column order in the making.
#[derive(Clone, Copy)]
struct Order {
    columns: [u8; MAX_SIDE],
    places: [u8; MAX_SIDE],
    /// For each stack that has a place, the place for its next column.
    next_in_stack: [u8; MAX_SIDE / 2],
    /// The place for the next stack.
    next_stack: u8,
}

impl Order {
    const NONE: Self = Self {
        columns: [UNPLACED; MAX_SIDE],
        places: [UNPLACED; MAX_SIDE],
        next_in_stack: [UNPLACED; MAX_SIDE / 2],
        next_stack: 0,
    };
}

impl Pair {
    /// The place that `column` has, or else the earliest that it can get.
    fn earliest(&self, order: &Order, column: usize) -> u8 {
        let in_stack = order.next_in_stack[usize::from(self.stack_of[column])];
        // Places are handed out in rising order, and `UNPLACED` is above them all.
        order.places[column].min(in_stack).min(order.next_stack)
    }

    /// Gives `column` its earliest place.
    fn place(&self, order: &mut Order, column: usize, box_width: usize) -> u8 {
        let place = self.earliest(order, column);
        if order.places[column] == UNPLACED {
            (order.places[column], order.columns[usize::from(place)]) = (place, column as u8);
            order.next_in_stack[usize::from(self.stack_of[column])] = place + 1;
            order.next_stack += if place == order.next_stack { box_width as u8 } else { 0 };
        }
        place
    }

    /// Spells the second row from `start` on, trying each column at a place that has none.
    fn spell(&self, round: &mut Round, mut order: Order, start: usize, mut row: Spelling) {
        let (side, width) = (round.lines.side, round.lines.box_width);
        for place in start..side {
            if order.columns[place] == UNPLACED {
                for column in (0..side).filter(|&at| self.earliest(&order, at) == place as u8) {
                    let mut chosen = order;
                    self.place(&mut chosen, column, width);
                    self.spell(round, chosen, place, row);
                }
                return;
            }
            let source = self.source[usize::from(order.columns[place])];
            row = row.with(place, self.place(&mut order, source.into(), width) + 1);
            if row > round.best {
                return;
            }
        }
        let labels = self.column_of.map(|column| order.places[usize::from(column)].wrapping_add(1));
        let (columns, labelled) = (order.columns, side as u8);
        round.enter(Arrangement { columns, loose: 0, labels, labelled, ..self.rows }, row);
    }
}
