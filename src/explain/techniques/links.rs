//! The nodes of a position, and the strong and weak links between them.

use itertools::Itertools;
use smallvec::SmallVec;

use super::Node;
use super::sight::{Numbering, shared_seats, triads};
use crate::explain::position::bits;
use crate::explain::{Choice, Position};
use crate::grid::{Candidate, Digit, Unit};

/// What two linked nodes share.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Via {
    Cell,
    Line,
    Block,
}

#[derive(Clone, Copy)]
pub struct Link {
    pub to: usize,
    pub via: Via,
}

/// Nodes are numbered from 0, the single candidates before the groups.
pub struct Links {
    /// The single candidates.
    pub candidates: Vec<Candidate>,
    groups: Vec<Node>,
    /// For each node, those that are true if it is false.
    pub strong: Vec<SmallVec<[Link; 2]>>,
    /// For each node, those that are false if it is true.
    pub weak: Vec<SmallVec<[Link; 12]>>,
}

impl Links {
    pub fn new(position: &Position) -> Self {
        let (shape, numbering) = (position.shape(), Numbering::new(position));
        let mut groups = Vec::new();
        // For each unit and digit, its groups with the seats that they stand for.
        let mut groups_in = vec![Vec::new(); 3 * shape.area()];
        let slot = |unit, digit: Digit| shape.unit_index(unit) * shape.side() + digit.index();
        for [line, block] in triads(shape) {
            let seats = [(line, block), (block, line)].map(|(a, b)| (a, shared_seats(shape, a, b)));
            for digit in shape.digits().iter() {
                let places =
                    seats.map(|(unit, seats)| (unit, position.places(unit, digit) & seats));
                if places[0].1.count_ones() > 1 {
                    let node = numbering.candidates.len() + groups.len();
                    places
                        .iter()
                        .for_each(|&(unit, at)| groups_in[slot(unit, digit)].push((node, at)));
                    groups.push(Node {
                        cells: position.cells_at(line, places[0].1).collect(),
                        digit,
                    });
                }
            }
        }
        let count = numbering.candidates.len() + groups.len();
        let (strong, weak) = (vec![SmallVec::new(); count], vec![SmallVec::new(); count]);
        let mut links = Self { candidates: Vec::new(), groups, strong, weak };
        for choice in Choice::all(shape) {
            let (via, groups) = match choice {
                Choice::Cell(_) => (Via::Cell, &[][..]),
                Choice::Place(unit @ Unit::Box(_), digit) => {
                    (Via::Block, &groups_in[slot(unit, digit)][..])
                }
                Choice::Place(unit, digit) => (Via::Line, &groups_in[slot(unit, digit)][..]),
            };
            let options = position.open_options(choice);
            let single =
                |index| (numbering.of(choice.option(position.geometry(), index)), 1 << index);
            let members: SmallVec<[_; 16]> =
                bits(options).map(single).chain(groups.iter().copied()).collect();
            links.join(&members, options, via);
        }
        Self { candidates: numbering.candidates, ..links }
    }

    /// Links the nodes of one choice.
    fn join(&mut self, members: &[(usize, u64)], options: u64, via: Via) {
        for [&(a, of_a), &(b, of_b)] in members.iter().array_combinations() {
            for (from, to) in [(a, b), (b, a)] {
                // A box's row and column may share a cell, as in an Empty Rectangle.
                if of_a | of_b == options && of_a != options && of_b != options {
                    self.strong[from].push(Link { to, via });
                }
                if of_a & of_b == 0 {
                    self.weak[from].push(Link { to, via });
                }
            }
        }
    }

    pub fn len(&self) -> usize {
        self.strong.len()
    }

    pub fn is_group(&self, node: usize) -> bool {
        node >= self.candidates.len()
    }

    pub fn node(&self, node: usize) -> Node {
        match self.candidates.get(node) {
            Some(&Candidate { cell, digit }) => Node { cells: vec![cell], digit },
            None => self.groups[node - self.candidates.len()].clone(),
        }
    }

    /// The single candidates that are false if `node` is true.
    pub fn rivals(&self, node: usize) -> impl Iterator<Item = usize> {
        self.weak[node].iter().map(|link| link.to).filter(|&rival| !self.is_group(rival))
    }
}
