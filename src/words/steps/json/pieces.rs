//! Cells, candidates, units and digits.

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::grid::{Candidate, Cell, Digits, Grid, Shape};
use crate::variant::Unit;

/// `[row, column]`.
pub fn cell(shape: Shape, cell: Cell) -> Value {
    json!(cell_view(shape, cell))
}

pub(super) fn cell_view(shape: Shape, cell: Cell) -> [u8; 2] {
    [shape.row(cell) as u8 + 1, shape.column(cell) as u8 + 1]
}

/// A list of cells.
pub fn cells(shape: Shape, cells: impl IntoIterator<Item = Cell>) -> Value {
    cells.into_iter().map(|it| cell(shape, it)).collect()
}

/// `[row, column, digit]`.
pub fn candidate(shape: Shape, candidate: Candidate) -> Value {
    json!(candidate_view(shape, candidate))
}

pub(super) fn candidate_view(shape: Shape, Candidate { cell, digit }: Candidate) -> [u8; 3] {
    let [row, column] = cell_view(shape, cell);
    [row, column, digit.get()]
}

/// A list of candidates.
pub fn candidates(shape: Shape, candidates: impl IntoIterator<Item = Candidate>) -> Value {
    candidates.into_iter().map(|it| candidate(shape, it)).collect()
}

pub(super) struct CandidatesView<'a>(pub Shape, pub &'a [Candidate]);

impl Serialize for CandidatesView<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.1.iter().map(|&it| candidate_view(self.0, it)))
    }
}

/// `{"row": 3}`, `{"column": 3}` or `{"box": 3}`.
pub fn unit(unit: Unit) -> Value {
    json!(UnitView(unit))
}

pub(super) struct UnitView(pub Unit);

impl Serialize for UnitView {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([(self.0.kind(), self.0.index() + 1)])
    }
}

/// A list of digits.
pub fn digits(digits: Digits) -> Value {
    digits.iter().map(|digit| digit.get()).collect()
}

pub(super) fn grids(grids: &[Grid]) -> Value {
    grids.iter().map(Grid::to_string).collect()
}

/// An object that takes its values over, where `json!` would copy whole trees.
pub(super) fn object<const N: usize>(fields: [(&str, Value); N]) -> Value {
    fields.into_iter().collect()
}

/// The object `base` with the fields of the object `more`.
pub(super) fn with(mut base: Value, more: Value) -> Value {
    if let (Value::Object(base), Value::Object(more)) = (&mut base, more) {
        base.extend(more);
    }
    base
}
