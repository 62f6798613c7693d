//! The cells of a list of rows, and the variables in them.

use swipl::prelude::{PrologError, PrologResult, attempt, into_prolog_result};

use super::slot::Slot;
use super::value::compound;
use crate::grid::{Cell, Digits, Grid, Shape};

/// Unifies `rows` with a grid of `shape`, and visits its cells in reading order.
pub fn each(
    rows: Slot,
    shape: Shape,
    mut visit: impl FnMut(Cell, Slot) -> PrologResult<()>,
) -> PrologResult<()> {
    rows.with_spare(|rest| {
        let [row, content] = rest.fresh()?;
        rest.put(rows)?;
        for row_index in 0..shape.side() {
            rest.unify_pop(row)?;
            for column in 0..shape.side() {
                row.unify_pop(content)?;
                visit(shape.cell(row_index, column), content)?;
            }
            row.unify_nil()?;
        }
        rest.unify_nil()
    })
}

/// Binds the `chosen` cells of `rows`, which are in reading order, to their digits in `solution`.
pub fn fill(rows: Slot, chosen: &[Cell], solution: &Grid) -> PrologResult<()> {
    if chosen.is_empty() {
        return Ok(());
    }
    let (shape, mut chosen) = (solution.shape(), chosen.iter().peekable());
    rows.with_spare(|rest| {
        let [row, content] = rest.fresh()?;
        rest.put(rows)?;
        for (row_index, values) in solution.values().chunks_exact(shape.side()).enumerate() {
            into_prolog_result(rest.pop(row))?;
            for (column, &value) in values.iter().enumerate() {
                into_prolog_result(row.pop(content))?;
                if chosen.next_if_eq(&&shape.cell(row_index, column)).is_some() {
                    content.unify_integer(value.into())?;
                }
            }
        }
        Ok(())
    })
}

/// Binds each cell's variable to the cell's index, so call it tentatively.
/// Gives the cells whose variable was numbered before, each after the cell that numbered it.
pub fn number(variables: &[(Cell, Slot)]) -> PrologResult<Vec<(Cell, Cell)>> {
    let mut repeats = Vec::new();
    for &(cell, variable) in variables {
        if !attempt(variable.unify_integer(cell.index()))? {
            let first = variable.integer().ok_or(PrologError::Failure)?;
            repeats.push((Cell::new(first as usize), cell));
        }
    }
    Ok(repeats)
}

/// The digits that library(clpfd) allows the constrained variable in `cell`.
/// This runs Prolog, so no binding may be waiting to wake a constraint.
pub fn domain(rows: Slot, shape: Shape, cell: Cell) -> PrologResult<Digits> {
    rows.with_spare(|rest| {
        let [row, content, domain] = rest.fresh()?;
        rest.put(rows)?;
        let found = (0..=shape.row(cell)).all(|_| rest.pop(row))
            && (0..=shape.column(cell)).all(|_| row.pop(content));
        into_prolog_result(found)?;
        compound!("domain_digits", content, domain).call(rows)?;
        let values = std::iter::from_fn(|| domain.pop(content).then(|| content.integer())?);
        Ok(values.filter_map(|value| shape.digit(value as usize)).collect())
    })
}
