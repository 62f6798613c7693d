//! The size of a grid and of its boxes.

use std::fmt;
use std::str::FromStr;

use super::{Cell, Digit, Digits, Geometry, Unit};

/// Box height × width. The grid's side is their product.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    box_height: u8,
    box_width: u8,
}

/// Why there is no such shape.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShapeError {
    /// The side is above [`Shape::MAX_SIDE`].
    #[error("a side of {0} is too large; the largest grid is 64×64")]
    TooLarge(usize),
    /// The side is prime, or below 4.
    #[error("a {0}×{0} grid cannot be cut into boxes of at least 2×2")]
    NoBox(usize),
    /// The box is only a line.
    #[error("a box of {0}×{1} is too thin; the smallest is 2×2")]
    ThinBox(usize, usize),
    /// The text is not a box size.
    #[error("expected a box as height x width, such as 2x3")]
    Unreadable,
}

impl Shape {
    /// The 9×9 grid.
    pub const CLASSIC: Self = Self { box_height: 3, box_width: 3 };

    /// The largest side: a cell's candidates fit one word.
    pub const MAX_SIDE: usize = 64;

    /// The shape with boxes of `box_height` rows and `box_width` columns.
    pub fn new(box_height: usize, box_width: usize) -> Result<Self, ShapeError> {
        let side = box_height.saturating_mul(box_width);
        if box_height < 2 || box_width < 2 {
            Err(ShapeError::ThinBox(box_height, box_width))
        } else if side > Self::MAX_SIDE {
            Err(ShapeError::TooLarge(side))
        } else {
            Ok(Self { box_height: box_height as u8, box_width: box_width as u8 })
        }
    }

    /// The shape of that side whose box is the squarest that is no taller than wide.
    pub fn of_side(side: usize) -> Result<Self, ShapeError> {
        if side > Self::MAX_SIDE {
            return Err(ShapeError::TooLarge(side));
        }
        let height = (2..=side.isqrt()).rfind(|&height| side.is_multiple_of(height));
        height.map_or(Err(ShapeError::NoBox(side)), |height| Self::new(height, side / height))
    }

    /// Whether its side alone implies its box.
    pub fn is_usual(self) -> bool {
        Self::of_side(self.side()) == Ok(self)
    }

    /// Rows in a box; also the number of stacks.
    #[inline]
    pub const fn box_height(self) -> usize {
        self.box_height as usize
    }

    /// Columns in a box; also the number of bands.
    #[inline]
    pub const fn box_width(self) -> usize {
        self.box_width as usize
    }

    /// Cells in a unit; also the largest digit.
    #[inline]
    pub const fn side(self) -> usize {
        self.box_height() * self.box_width()
    }

    /// Cells in the grid.
    #[inline]
    pub const fn area(self) -> usize {
        self.side() * self.side()
    }

    /// Every digit of this shape.
    #[inline]
    pub const fn digits(self) -> Digits {
        Digits::from_bits(u64::MAX >> (Self::MAX_SIDE - self.side()))
    }

    /// The digit `value`, if this shape has it.
    pub fn digit(self, value: usize) -> Option<Digit> {
        (1..=self.side()).contains(&value).then(|| Digit::from_index(value - 1))
    }

    /// Every cell, in reading order.
    #[inline]
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + Clone {
        (0..self.area()).map(Cell::new)
    }

    /// Every unit: the rows, then the columns, then the boxes.
    pub fn units(self) -> impl Iterator<Item = Unit> + Clone {
        let kinds: [fn(u8) -> Unit; 3] = [Unit::Row, Unit::Column, Unit::Box];
        kinds.into_iter().flat_map(move |kind| (0..self.side() as u8).map(kind))
    }

    /// The place of `unit` in [`units`](Self::units), for tables.
    #[inline]
    pub const fn unit_index(self, unit: Unit) -> usize {
        let kind = match unit {
            Unit::Row(_) => 0,
            Unit::Column(_) => 1,
            Unit::Box(_) => 2,
        };
        kind * self.side() + unit.index()
    }

    /// The cell in that row and column, both from 0.
    #[inline]
    pub const fn cell(self, row: usize, column: usize) -> Cell {
        Cell::new(row * self.side() + column)
    }

    /// The row of `cell`, from 0.
    #[inline]
    pub const fn row(self, cell: Cell) -> usize {
        cell.index() / self.side()
    }

    /// The column of `cell`, from 0.
    #[inline]
    pub const fn column(self, cell: Cell) -> usize {
        cell.index() % self.side()
    }

    /// The box of `cell`, from 0 in reading order.
    #[inline]
    pub const fn box_of(self, cell: Cell) -> usize {
        let band = self.row(cell) / self.box_height();
        band * self.box_height() + self.column(cell) / self.box_width()
    }

    /// Its tables of units and peers.
    #[inline]
    pub fn geometry(self) -> &'static Geometry {
        Geometry::of(self)
    }
}

/// The box, as `2x3`.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.box_height, self.box_width)
    }
}

/// Reads a box, as `2x3`.
impl FromStr for Shape {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        let (height, width) = text.split_once(['x', 'X', '×']).ok_or(ShapeError::Unreadable)?;
        let number = |text: &str| text.trim().parse().map_err(|_| ShapeError::Unreadable);
        Self::new(number(height)?, number(width)?)
    }
}
