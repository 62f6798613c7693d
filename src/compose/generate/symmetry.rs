//! Symmetric patterns of givens.

use crate::compose::dig::Orbit;
use crate::grid::{Cell, Shape};

named! {
    /// The moves that leave the pattern of givens as it is.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub enum Symmetry {
        /// No pattern.
        #[default]
        None,
        /// A half turn, as in most newspapers.
        Rotate180,
        /// A quarter turn.
        Rotate90,
        /// Left and right change places.
        Mirror,
        /// Top and bottom change places.
        Flip,
        /// Both mirror and flip.
        MirrorFlip,
        /// The mirror along the diagonal from the top left.
        Diagonal,
        /// The mirror along the diagonal from the top right.
        Antidiagonal,
        /// Both diagonals.
        Diagonals,
        /// Every turn and every mirror.
        Dihedral,
    }
}

impl Symmetry {
    /// Every orbit once.
    pub(super) fn orbits(self, shape: Shape) -> Vec<Orbit> {
        let is_first = |&cell: &Cell| self.images(shape, cell).all(|image| image >= cell);
        let mut orbits = Vec::with_capacity(shape.area());
        orbits.extend(shape.cells().filter(is_first).map(|it| Orbit::of(self.images(shape, it))));
        orbits
    }

    /// `cell` first, and then where each move takes it. Some may be the same.
    #[inline]
    pub(super) fn images(self, shape: Shape, cell: Cell) -> impl Iterator<Item = Cell> {
        std::iter::once(cell).chain(self.moves().iter().map(move |it| it.image(shape, cell)))
    }

    fn moves(self) -> &'static [Move] {
        use Move::*;
        match self {
            Self::None => &[],
            Self::Rotate180 => &[HalfTurn],
            Self::Rotate90 => &[HalfTurn, Clockwise, Counter],
            Self::Mirror => &[Mirror],
            Self::Flip => &[Flip],
            Self::MirrorFlip => &[HalfTurn, Mirror, Flip],
            Self::Diagonal => &[Diagonal],
            Self::Antidiagonal => &[Antidiagonal],
            Self::Diagonals => &[HalfTurn, Diagonal, Antidiagonal],
            Self::Dihedral => &[HalfTurn, Clockwise, Counter, Mirror, Flip, Diagonal, Antidiagonal],
        }
    }
}

/// A turn or mirror of the square.
#[derive(Clone, Copy)]
enum Move {
    HalfTurn,
    Clockwise,
    Counter,
    Mirror,
    Flip,
    Diagonal,
    Antidiagonal,
}

impl Move {
    fn image(self, shape: Shape, cell: Cell) -> Cell {
        let (top, left) = (shape.row(cell), shape.column(cell));
        let (bottom, right) = (shape.side() - 1 - top, shape.side() - 1 - left);
        let (row, column) = match self {
            Self::HalfTurn => (bottom, right),
            Self::Clockwise => (left, bottom),
            Self::Counter => (right, top),
            Self::Mirror => (top, right),
            Self::Flip => (bottom, left),
            Self::Diagonal => (left, top),
            Self::Antidiagonal => (right, bottom),
        };
        shape.cell(row, column)
    }
}
