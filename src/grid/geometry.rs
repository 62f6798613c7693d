//! Tables of units and peers, so that other code needs no index arithmetic.

use std::sync::OnceLock;

use super::{Cell, Shape, Unit};

/// Which cells belong together in one shape. Get it from [`Shape::geometry`].
#[derive(Debug)]
pub struct Geometry {
    shape: Shape,
    units_of: Vec<[Unit; 3]>,
    cells_of: Vec<Vec<Cell>>,
    peers: Vec<Vec<Cell>>,
}

impl Geometry {
    /// Built on first use and kept.
    #[inline]
    pub(super) fn of(shape: Shape) -> &'static Self {
        const SPAN: usize = Shape::MAX_SIDE / 2 + 1;
        static TABLES: [[OnceLock<Box<Geometry>>; SPAN]; SPAN] =
            [const { [const { OnceLock::new() }; SPAN] }; SPAN];
        TABLES[shape.box_height()][shape.box_width()].get_or_init(|| Box::new(Self::new(shape)))
    }

    fn new(shape: Shape) -> Self {
        let units_of: Vec<[Unit; 3]> = shape
            .cells()
            .map(|cell| {
                let (row, column) = (shape.row(cell) as u8, shape.column(cell) as u8);
                [Unit::Row(row), Unit::Column(column), Unit::Box(shape.box_of(cell) as u8)]
            })
            .collect();
        let mut cells_of = vec![Vec::new(); 3 * shape.side()];
        for (cell, units) in shape.cells().zip(&units_of) {
            for &unit in units {
                cells_of[shape.unit_index(unit)].push(cell);
            }
        }
        let peers_of = |(cell, units): (Cell, &[Unit; 3])| {
            let mut peers = units.map(|unit| &cells_of[shape.unit_index(unit)][..]).concat();
            peers.retain(|&peer| peer != cell);
            peers.sort();
            peers.dedup();
            peers
        };
        let peers = shape.cells().zip(&units_of).map(peers_of).collect();
        Self { shape, units_of, cells_of, peers }
    }

    /// The row, the column and the box of `cell`.
    #[inline]
    pub fn units_of(&self, cell: Cell) -> [Unit; 3] {
        self.units_of[cell.index()]
    }

    /// The cells of `unit`, in reading order.
    #[inline]
    pub fn cells_of(&self, unit: Unit) -> &[Cell] {
        &self.cells_of[self.shape.unit_index(unit)]
    }

    /// The other cells of the units of `cell`, in reading order.
    #[inline]
    pub fn peers(&self, cell: Cell) -> &[Cell] {
        &self.peers[cell.index()]
    }

    /// The first unit (row, column, box) that holds both cells.
    #[inline]
    pub fn shared_unit(&self, a: Cell, b: Cell) -> Option<Unit> {
        let mut pairs = self.units_of(a).into_iter().zip(self.units_of(b));
        pairs.find_map(|(of_a, of_b)| (of_a == of_b).then_some(of_a))
    }

    /// Whether `a` and `b` are different cells of one unit.
    #[inline]
    pub fn are_peers(&self, a: Cell, b: Cell) -> bool {
        a != b && self.shared_unit(a, b).is_some()
    }
}
