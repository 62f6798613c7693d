//! One thing that a clue asks, in the form in which a person uses it.

use itertools::Itertools;

use super::sets::{self, Domains};
use super::{line, sum};
use crate::explain::step::{Argument, ByClue, Contradiction, Reason, Source, Step};
use crate::grid::{Candidate, Cell, Digits, Marks};
use crate::variant::{Automaton, Sum, Table};

/// What one step by a clue looks at.
#[derive(Debug)]
pub struct Condition {
    pub source: Source,
    pub cells: Vec<Cell>,
    pub demand: Demand,
}

/// What a condition asks of its cells.
#[derive(Debug)]
pub enum Demand {
    /// Each further cell holds a partner of the first cell's digit.
    Partners(Vec<Partner>),
    /// They differ, and hold one of these sets.
    Sets(Vec<Digits>),
    /// They have this sum. With it, for each cell, the earlier ones that it differs from.
    Sum(Sum, Vec<Vec<usize>>),
    /// They spell a path.
    Line(Automaton),
}

/// How a cell depends on another.
#[derive(Debug)]
pub struct Partner {
    pub table: Table,
    /// Whether the two differ, whatever the table says.
    pub differs: bool,
}

impl Partner {
    /// The digits that go with one of `digits`.
    #[inline]
    fn of(&self, digits: Digits) -> Digits {
        let own = |digit| if self.differs { Digits::from(digit) } else { Digits::NONE };
        digits.iter().fold(Digits::NONE, |all, it| all | (self.table.partners(it) - own(it)))
    }
}

impl Condition {
    /// The cells whose candidates can make it erase something.
    pub fn watched(&self) -> &[Cell] {
        if let Demand::Partners(_) = self.demand { &self.cells[..1] } else { &self.cells }
    }

    /// The marks of its cells.
    #[inline]
    pub fn domains(&self, marks: &Marks) -> Domains {
        // Faster than collecting.
        let mut domains = Domains::from_elem(Digits::NONE, self.cells.len());
        domains.iter_mut().zip(&self.cells).for_each(|(digits, &cell)| *digits = marks[cell]);
        domains
    }

    /// What it leaves of `domains`; `None` if it cannot be met.
    pub fn narrow(&self, domains: &[Digits]) -> Option<Domains> {
        let mut kept = Domains::from_slice(domains);
        match &self.demand {
            Demand::Partners(partners) => {
                kept[1..].iter_mut().zip(partners).for_each(|(it, to)| *it &= to.of(domains[0]));
            }
            Demand::Sets(all) => sets::narrow(all, &mut kept),
            // Terms can cancel out, as in an arrow that is its own circle.
            Demand::Sum(total, _) if kept.is_empty() => {
                (total.least..=total.most).contains(&0).then_some(())?;
            }
            Demand::Sum(total, differing) => {
                sum::narrow_by_bounds(total, &mut kept);
                sum::narrow_by_ways(total, differing, &mut kept);
            }
            Demand::Line(automaton) => line::narrow(automaton, &mut kept),
        }
        kept.iter().all(|digits| !digits.is_empty()).then_some(kept)
    }

    /// The candidates of `domains` that are not `kept`. A cell that comes twice may repeat them.
    pub fn erased(&self, domains: &[Digits], kept: &[Digits]) -> impl Iterator<Item = Candidate> {
        let cells = itertools::izip!(&self.cells, domains, kept);
        cells.flat_map(|(&cell, &all, &kept)| {
            (all - kept).iter().map(move |it| Candidate::new(cell, it))
        })
    }

    /// Whether it erases all of `marks` from `domains`; with no marks, whether it cannot be met.
    pub fn proves(&self, domains: &[Digits], marks: &[Candidate]) -> bool {
        match self.narrow(domains) {
            Some(kept) => !marks.is_empty() && self.lacks(&kept, marks),
            None => marks.is_empty(),
        }
    }

    fn lacks(&self, kept: &[Digits], marks: &[Candidate]) -> bool {
        let lacks = |mark: &Candidate| {
            self.cells
                .iter()
                .zip(kept)
                .any(|(&cell, it)| cell == mark.cell && !it.contains(mark.digit))
        };
        marks.iter().all(lacks)
    }

    /// Its step in a position with these marks, if it erases something or cannot be met.
    pub fn first_step(&self, marks: &Marks) -> Option<Step> {
        let domains = self.domains(marks);
        match self.narrow(&domains) {
            Some(kept) if kept == domains => None,
            Some(kept) => Some(self.step(&domains, self.first_erased(&domains, &kept))),
            None => Some(self.step(&domains, Vec::new())),
        }
    }

    /// The step in which it erases `removed`, or with nothing to erase cannot be met.
    pub fn step(&self, domains: &[Digits], removed: Vec<Candidate>) -> Step {
        let by = self.premises(domains, &removed);
        let reason = match removed[..] {
            [] => Reason::Contradiction(Contradiction::Clue(by)),
            _ => Reason::Clue(by),
        };
        Step { reason, placed: Vec::new(), removed }
    }

    /// What it erases first. Of a sum, that is what its bounds say about one cell, if anything.
    fn first_erased(&self, domains: &[Digits], kept: &[Digits]) -> Vec<Candidate> {
        if let Demand::Sum(total, _) = &self.demand {
            let mut bounded = Domains::from_slice(domains);
            sum::narrow_by_bounds(total, &mut bounded);
            let mut erased = self.erased(domains, &bounded).peekable();
            if let Some(&Candidate { cell, .. }) = erased.peek() {
                return erased.take_while(|it| it.cell == cell).collect();
            }
        }
        self.erased(domains, kept).sorted().dedup().collect()
    }

    fn premises(&self, domains: &[Digits], marks: &[Candidate]) -> Box<ByClue> {
        let mut cells = self.cells.iter().copied().zip(domains.iter().copied()).collect_vec();
        let argument = match &self.demand {
            Demand::Partners(partners) => {
                // The first cell says it all, unless another has no partner left.
                let mut others = cells[1..].iter().zip(partners);
                let lost = others.find(|((_, own), to)| (*own & to.of(domains[0])).is_empty());
                cells = cells[..1].iter().chain(lost.map(|(cell, _)| cell)).copied().collect();
                Argument::Partners
            }
            Demand::Sets(all) => Argument::Sets(sets::fitting(all, domains)),
            Demand::Sum(total, _) => self.bounds(total, domains, marks).unwrap_or(Argument::Ways),
            Demand::Line(_) => Argument::Ways,
        };
        Box::new(ByClue { source: self.source, cells, argument })
    }

    /// The argument by bounds, if `marks` are of one cell and the bounds erase them.
    fn bounds(&self, total: &Sum, domains: &[Digits], marks: &[Candidate]) -> Option<Argument> {
        let cell = marks.iter().map(|mark| mark.cell).all_equal_value().ok()?;
        let place = self.cells.iter().position(|&it| it == cell)?;
        let mut bounded = Domains::from_slice(domains);
        sum::narrow_by_bounds(total, &mut bounded);
        let (least, most) = sum::bounds(total, domains, place);
        self.lacks(&bounded, marks).then_some(Argument::Bounds { cell, least, most })
    }

    /// The digit sets that can still be placed, if it has any.
    pub fn fitting_sets(&self, domains: &[Digits]) -> Vec<Digits> {
        if let Demand::Sets(all) = &self.demand { sets::fitting(all, domains) } else { Vec::new() }
    }
}
