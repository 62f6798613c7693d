//! The nodes of a position, and the strong and weak links between them.

use std::collections::HashMap;
use std::rc::Rc;

use itertools::Itertools;
use smallvec::SmallVec;

use crate::explain::Position;
use crate::explain::patterns::{Node, Through};
use crate::explain::position::bits;
use crate::explain::techniques::kinds::{
    ANY_SET, BENT, CELL, Kinds, SET, UNIT, crossings, kind_of,
};
use crate::explain::techniques::sets::{AlmostLockedSets, Als};
use crate::grid::{Candidate, Digit};
use crate::variant::{Choice, Cover, Lists};
use crate::{Stop, Stopped};

#[derive(Clone, Copy, Default)]
pub struct Link {
    pub to: usize,
    pub kind: Kinds,
    /// The number of its choice in the cover, or of its almost locked set. A weak link between
    /// cells that merely see each other has none, and all kinds of unit.
    pub source: u32,
}

/// Nodes are numbered from 0: the candidates as in the cover, then the groups of several cells.
pub struct Links {
    pub cover: Cover,
    pub sets: Option<Rc<AlmostLockedSets>>,
    bent: Vec<Als>,
    groups: Vec<Node>,
    /// For each node, those that are true if it is false.
    pub strong: Vec<SmallVec<[Link; 2]>>,
    /// For each node, those that are false if it is true. A node without a strong link is in no
    /// chain, and gets none.
    pub weak: Vec<Vec<Link>>,
    /// For each node, the single candidates among those.
    rivals: Lists<usize>,
}

/// The nodes of one choice, each with the options that it stands for.
type Members = SmallVec<[(usize, u64); 8]>;

impl Links {
    pub fn new(
        position: &Position,
        sets: Option<Rc<AlmostLockedSets>>,
        stop: Stop,
    ) -> Result<Self, Stopped> {
        let cover = Cover::new(position.geometry(), |cell| position.candidates(cell));
        let (members, groups) = members_and_groups(position, &cover);
        let first_of_sets = cover.candidates.len() + groups.len();
        let strong = vec![SmallVec::new(); first_of_sets];
        let (bent, weak, rivals) = (Vec::new(), Vec::new(), Lists::with_capacity(0, 0));
        let mut links = Self { cover, sets: sets.clone(), bent, groups, strong, weak, rivals };
        for (choice, members) in (0..).zip(&members) {
            stop.check()?;
            links.join_strongly(choice, members);
        }
        sets.iter().for_each(|sets| links.join_in_sets(position, sets));
        links.weak = vec![Vec::new(); links.len()];
        for (choice, members) in (0..).zip(&members) {
            stop.check()?;
            links.join_weakly(choice, members);
        }
        sets.iter().for_each(|sets| links.join_by_sight(sets, first_of_sets));
        let is_single = |&node: &usize| !links.is_group(node);
        let rivals = links.weak.iter().map(|own| own.iter().map(|link| link.to).filter(is_single));
        links.rivals = rivals.collect();
        Ok(links)
    }

    fn link_in(&self, choice: u32, to: usize) -> Link {
        let kind = match self.cover.choices[choice as usize] {
            Choice::Cell(_) => CELL,
            Choice::Place(unit, _) => kind_of(unit),
        };
        Link { to, kind, source: choice }
    }

    /// The two may overlap, as a box's row and column do in an Empty Rectangle.
    fn join_strongly(&mut self, choice: u32, members: &Members) {
        let options = members.iter().fold(0, |all, &(_, own)| all | own);
        for [&(a, of_a), &(b, of_b)] in members.iter().array_combinations() {
            if of_a | of_b == options && of_a != options && of_b != options {
                let link = self.link_in(choice, b);
                self.strong[a].push(link);
                self.strong[b].push(Link { to: a, ..link });
            }
        }
    }

    fn join_weakly(&mut self, choice: u32, members: &Members) {
        let link = self.link_in(choice, 0);
        for &(from, own) in members.iter().filter(|&&(from, _)| !self.strong[from].is_empty()) {
            let apart = members.iter().filter(|&&(_, options)| options & own == 0);
            self.weak[from].extend(apart.map(|&(to, _)| Link { to, ..link }));
        }
    }

    /// An almost locked set lacks only one digit, so any two of its digits are strongly linked.
    /// Of the sets that give the same link, the smallest is kept.
    fn join_in_sets(&mut self, position: &Position, all: &AlmostLockedSets) {
        let mut numbers = HashMap::new();
        for node in 0..self.len() {
            let Node { cells, digit } = self.node(node);
            numbers.insert((digit, all.digits[digit.index()].among(cells)), node);
        }
        self.bent = all.bent(position);
        let kinds = [(SET, &all.sets), (BENT, &self.bent)].into_iter();
        let sets =
            kinds.flat_map(|(kind, sets)| (0..).zip(sets).map(move |(at, it)| (kind, at, it)));
        let by_size = sets.sorted_by_key(|&(kind, _, it)| (kind, it.set.cells.len()));
        for (kind, source, als) in by_size.filter(|(.., it)| it.set.cells.len() > 1) {
            let nodes = SmallVec::<[usize; 9]>::from_iter(als.set.digits.iter().map(|digit| {
                let places = als.part(digit).places;
                *numbers.entry((digit, places)).or_insert_with(|| {
                    self.groups.push(Node {
                        cells: all.digits[digit.index()].cells(places).collect(),
                        digit,
                    });
                    self.strong.push(SmallVec::new());
                    self.strong.len() - 1
                })
            }));
            for [&a, &b] in nodes.iter().array_combinations() {
                if self.strong[a].iter().all(|link| link.to != b || link.kind & UNIT != 0) {
                    self.strong[a].push(Link { to: b, kind, source });
                    self.strong[b].push(Link { to: a, kind, source });
                }
            }
        }
    }

    /// Joins each node from `first` on to those of its digit whose cells it all sees.
    fn join_by_sight(&mut self, all: &AlmostLockedSets, first: usize) {
        let mut by_digit = vec![Vec::new(); all.digits.len()];
        for node in 0..self.len() {
            let Node { cells, digit } = self.node(node);
            let of_digit = &all.digits[digit.index()];
            let (places, earlier) = (of_digit.among(cells), &mut by_digit[digit.index()]);
            let seeing = if node < first { 0 } else { of_digit.seeing_all(places) };
            for &(other, _) in earlier.iter().filter(|&&(_, own)| own & !seeing == 0 && own != 0) {
                self.weak[node].push(Link { to: other, kind: UNIT, source: 0 });
                if !self.strong[other].is_empty() {
                    self.weak[other].push(Link { to: node, kind: UNIT, source: 0 });
                }
            }
            earlier.push((node, places));
        }
    }

    pub fn len(&self) -> usize {
        self.strong.len()
    }

    pub fn is_group(&self, node: usize) -> bool {
        node >= self.cover.candidates.len()
    }

    pub fn node(&self, node: usize) -> Node {
        match self.cover.candidates.get(node) {
            Some(&Candidate { cell, digit }) => Node { cells: vec![cell], digit },
            None => self.groups[node - self.cover.candidates.len()].clone(),
        }
    }

    pub fn digit(&self, node: usize) -> Digit {
        let of_group = || self.groups[node - self.cover.candidates.len()].digit;
        self.cover.candidates.get(node).map_or_else(of_group, |candidate| candidate.digit)
    }

    /// The almost locked set of a link, if it has one.
    pub fn set(&self, link: Link) -> Option<&Als> {
        let sets = if link.kind == BENT { &self.bent } else { &self.sets.as_ref()?.sets };
        (link.kind & ANY_SET != 0).then(|| &sets[link.source as usize])
    }

    pub fn through(&self, link: Link) -> Through {
        match self.set(link) {
            Some(als) => Through::Set(als.set.clone()),
            None if link.kind == UNIT => Through::Sight,
            None => match self.cover.choices[link.source as usize] {
                Choice::Cell(_) => Through::Cell,
                Choice::Place(unit, _) => Through::Unit(unit),
            },
        }
    }

    /// The single candidates that are false if `node` is true.
    pub fn rivals(&self, node: usize) -> impl Iterator<Item = usize> {
        self.rivals[node as u32].iter().copied()
    }
}

/// The nodes of each choice; and the groups, which are a digit's places where two units cross.
fn members_and_groups(position: &Position, cover: &Cover) -> (Vec<Members>, Vec<Node>) {
    let singles = |(&choice, members): (&Choice, &[u32])| {
        let options = bits(position.open_options(choice));
        members.iter().zip(options).map(|(&node, option)| (node as usize, 1 << option)).collect()
    };
    let mut members: Vec<Members> =
        cover.choices.iter().zip(cover.members.iter()).map(singles).collect();
    let mut groups = Vec::new();
    for (unit, crossing) in crossings(position.geometry()) {
        for digit in position.shape().digits().iter() {
            let seats = position.places(unit, digit) & crossing.seats;
            if seats.count_ones() < 2 {
                continue;
            }
            let cells = Vec::from_iter(position.cells_at(unit, seats));
            let node = cover.candidates.len() + groups.len();
            for &choice in &cover.choices_of[cover.number(Candidate::new(cells[0], digit))] {
                let seats = match cover.choices[choice as usize] {
                    Choice::Place(own, _) if own == unit => seats,
                    Choice::Place(own, _) if own == crossing.other => {
                        position.places(own, digit) & crossing.other_seats
                    }
                    _ => continue,
                };
                members[choice as usize].push((node, seats));
            }
            groups.push(Node { cells, digit });
        }
    }
    (members, groups)
}
