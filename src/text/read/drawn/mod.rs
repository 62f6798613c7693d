//! Grids that take several lines: wrapped, framed, or as a table.
//!
//! | file | job |
//! |---|---|
//! | `look` | tells rows from frames and prose |
//! | `row` | one line of a grid |
//! | `section` | collects rows until something ends them |
//! | `cut` | finds where one grid ends and the next begins |
//! | `measure` | counts rows or cells to tell how many grids there are |
//! | `grid` | reads the rows of one grid |
//! | `labels` | strips the names of rows and columns |
//! | `table` | splits rows into cells |
//! | `spaces` | finds the cells where an empty one is only a space |

mod cut;
mod grid;
mod labels;
mod look;
mod measure;
mod row;
mod section;
mod spaces;
mod table;

pub use look::Look;
pub use row::{Gap, Row};
pub use section::Section;
