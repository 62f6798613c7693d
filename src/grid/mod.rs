//! What a Sudoku is made of.
//!
//! | word | meaning |
//! |---|---|
//! | shape | box height × width; 3×3 gives the 9×9 grid |
//! | unit | a row, a column or a box |
//! | peers | the other cells of a cell's units |
//! | given | a digit of the puzzle |
//! | candidate | a digit that a cell may still take |
//! | chute | a row of boxes (band) or a column of boxes (stack) |
//! | triad | the cells that a line and a box share |

mod cell;
mod digits;
mod geometry;
mod marks;
mod matrix;
mod puzzle;
mod shape;

pub use cell::{Candidate, Cell, Unit};
pub use digits::{Digit, Digits};
pub use geometry::Geometry;
pub use marks::Marks;
pub use matrix::{Clash, Grid, GridError};
pub use puzzle::Puzzle;
pub use shape::{Shape, ShapeError};
