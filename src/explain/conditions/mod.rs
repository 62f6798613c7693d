//! A variant's constraints, regrouped into what a person takes in at once.
//!
//! A cage's sum and its distinct cells become one list of digit sets, a thermometer becomes one
//! line, and all pairs that one clue has around a cell become one condition.

mod condition;
mod line;
mod sets;
mod sum;

use std::collections::BTreeMap;

use itertools::Itertools;

pub use condition::Condition;
use condition::{Demand, Partner};
pub use sets::Domains;

use super::step::Source;
use crate::grid::Cell;
use crate::variant::{Automaton, Clue, Constraint, DerivedSum, Form, Lists, Table, Variant};

/// A sum with more digit sets than this is argued by its bounds.
const MAX_SETS: usize = 200;

/// All conditions of a variant.
#[derive(Debug)]
pub struct Conditions {
    /// Those of the clues, and then those of the rule of 45.
    pub all: Vec<Condition>,

    /// For each cell, the conditions that [watch](Condition::watched) it, in rising order.
    pub watching: Lists,
}

impl Conditions {
    pub fn new(variant: &Variant) -> Self {
        Self::with_sums(variant, variant.derived_sums())
    }

    /// Without those of the rule of 45.
    pub fn of_clues(variant: &Variant) -> Self {
        Self::with_sums(variant, &[])
    }

    fn with_sums(variant: &Variant, sums: &[DerivedSum]) -> Self {
        let mut all = Vec::new();
        for constraints in variant.constraints().chunk_by(|a, b| a.clue == b.clue) {
            let source = constraints[0].clue.map_or(Source::Added, Source::Clue);
            let demands = regroup(variant, source, constraints).into_iter();
            all.extend(demands.map(|(cells, demand)| Condition { source, cells, demand }));
        }

        for (index, DerivedSum { constraint, .. }) in sums.iter().enumerate() {
            let (source, cells) = (Source::RuleOf45(index), constraint.cells.clone());
            all.extend(demand(variant, constraint).map(|demand| Condition {
                source,
                cells,
                demand,
            }));
        }
        let mut watching = vec![Vec::new(); variant.shape().area()];
        for (index, condition) in (0..).zip(&all) {
            condition.watched().iter().for_each(|cell| watching[cell.index()].push(index));
        }
        Self { all, watching: watching.into_iter().collect() }
    }
}

/// The demands of one clue's constraints, each with its cells.
fn regroup(
    variant: &Variant,
    source: Source,
    constraints: &[Constraint],
) -> Vec<(Vec<Cell>, Demand)> {
    if let Source::Clue(index) = source {
        match (&variant.clues()[index], demand(variant, &constraints[0])) {
            (Clue::Cage(..), Some(sets @ Demand::Sets(_))) => {
                return vec![(constraints[0].cells.clone(), sets)];
            }
            (Clue::Thermo(line), _) => {
                let (shape, rises) =
                    (variant.shape(), |&last: &u8, _, it| (last < it).then_some(it));
                let cells = line.iter().filter_map(|address| address.cell(shape)).collect();
                return vec![(
                    cells,
                    Demand::Line(Automaton::new(shape, line.len(), 0, rises, |_| true)),
                )];
            }
            _ => {}
        }
    }
    let whole = constraints.iter().filter_map(|it| Some((it.cells.clone(), demand(variant, it)?)));
    whole.chain(partners(variant, constraints)).collect()
}

/// The demand of a constraint that is not one between pairs.
fn demand(variant: &Variant, Constraint { cells, form, .. }: &Constraint) -> Option<Demand> {
    Some(match form {
        Form::Distinct | Form::Pair(_) => return None,
        Form::Sets(sets) => Demand::Sets(sets.clone()),
        Form::Automaton(automaton) => Demand::Line(automaton.clone()),
        Form::Sum(sum) => {
            variant.digit_sets(cells, sum, MAX_SETS).map(Demand::Sets).unwrap_or_else(|| {
                let earlier = |place| {
                    (0..place).filter(|&it| variant.differ(cells[it], cells[place])).collect()
                };
                Demand::Sum(sum.clone(), (0..cells.len()).map(earlier).collect())
            })
        }
    })
}

/// For each cell, what the constraints between pairs ask of the others.
fn partners(
    variant: &Variant,
    constraints: &[Constraint],
) -> impl Iterator<Item = (Vec<Cell>, Demand)> {
    let mut around: BTreeMap<Cell, (Vec<Cell>, Vec<Partner>)> = BTreeMap::new();
    let mut add = |from: Cell, to: Cell, table: &Table, differs| {
        let (cells, partners) = around.entry(from).or_insert_with(|| (vec![from], Vec::new()));
        cells.push(to);
        partners.push(Partner { table: table.clone(), differs });
    };
    let any = Table::new(variant.shape(), |_, _| true);
    for run in constraints.chunk_by(|a, b| a.form == b.form) {
        let (forwards, backwards) = match &run[0].form {
            Form::Pair(table) => (table, table.reversed()),
            Form::Distinct => (&any, any.clone()),
            _ => continue,
        };
        for [&a, &b] in run.iter().flat_map(|it| it.cells.iter().array_combinations()) {
            let differs = variant.differ(a, b);
            add(a, b, forwards, differs);
            add(b, a, &backwards, differs);
        }
    }
    around.into_values().map(|(cells, partners)| (cells, Demand::Partners(partners)))
}
