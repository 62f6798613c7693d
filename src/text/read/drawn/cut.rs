//! Finds where one grid ends and the next begins, so that a bad one never shifts its neighbours.

use itertools::Itertools;

use super::grid;
use super::row::{Gap, Row};
use crate::grid::Shape;
use crate::text::read::cells::{self, CLASSIC};
use crate::text::read::found::Layout;
use crate::text::read::{Cause, Error, Record, line};

/// Records, and how each was written.
pub type Records = Vec<(Result<Record, Error>, Layout)>;

/// Rows that make this much of a grid are meant as one, not as a band or a part.
const MOST_OF_A_GRID: f64 = 0.7;

/// Cuts rows into records.
#[derive(Clone, Copy)]
pub struct Cutter {
    pub shape: Option<Shape>,
    /// The neighbours are puzzles on one line each.
    pub among_lines: bool,
}

impl Cutter {
    pub fn cut(self, rows: &[Row]) -> Records {
        if rows.is_empty() {
            return Records::new();
        }
        if rows.iter().all(|row| row.is_filler) {
            return self.cut_fillers(rows);
        }
        let whole = grid::read(rows, self.shape);
        if 2 * rows.iter().filter(|row| row.alone.is_some()).count() >= rows.len() {
            return self.cut_small_lines(rows, whole);
        }
        if whole.is_ok() {
            return vec![(whole, Layout::Grid)];
        }
        let pieces = self.cut_at_captions(rows).or_else(|| self.cut_at_gaps(rows));
        pieces.unwrap_or_else(|| self.cut_by_count(rows, whole))
    }

    /// The grid that is all of `rows`.
    pub fn one(self, rows: &[Row]) -> Option<Record> {
        let is_plain = |row: &Row| row.alone.is_none();
        grid::read(rows, self.shape).ok().filter(|_| rows.iter().all(is_plain))
    }

    /// How many grids `rows` seem to be.
    pub fn size(self, rows: &[Row]) -> f64 {
        let (amount, per_grid) = self.measure(rows);
        rows.iter().map(amount).sum::<usize>() as f64 / per_grid as f64
    }

    /// What each row adds to a grid, and how much of that makes one: rows, or else cells.
    fn measure(self, rows: &[Row]) -> (fn(&Row) -> usize, usize) {
        match self.side(rows) {
            Some(side) => (|row| usize::from(!row.is_filler), side),
            None => {
                let cells = |row: &Row| if row.is_filler { 0 } else { row.width() };
                (cells, self.shape.map_or(CLASSIC, Shape::area))
            }
        }
    }

    /// The side of the grid, if each line seems to be one row.
    fn side(self, rows: &[Row]) -> Option<usize> {
        let rows = rows.iter().filter(|row| !row.is_filler).collect_vec();
        let usual = cells::commonest(rows.iter().map(|row| row.width()))?;
        let regular = rows.iter().filter(|row| row.width() == usual).count();
        let is_regular =
            if usual == 9 { 2 * regular > rows.len() } else { 4 * regular >= 3 * rows.len() };
        let side = self.shape.map_or(usual, Shape::side);
        let is_plausible = side == 9 || Shape::of_side(side).is_ok() && 2 * rows.len() > side;
        let is_drawn = rows.iter().all(|row| !row.can_wrap());
        match is_regular && usual == side && is_plausible {
            true => Some(side),
            false => is_drawn.then_some(self.shape.map_or(9, Shape::side)),
        }
    }

    /// Dashes and empty fields are frames, unless they are exactly an empty grid.
    fn cut_fillers(self, rows: &[Row]) -> Records {
        let as_line = |row: &Row| {
            let puzzle = line::whole(&row.text, self.shape)?.ok()?;
            let record = Record { puzzle, name: None, line: row.line };
            (!line::is_small(&record.puzzle)).then_some((Ok(record), Layout::Line))
        };
        match grid::read(rows, self.shape) {
            Ok(record) if rows.len() > 1 => vec![(Ok(record), Layout::Grid)],
            _ => rows.iter().filter_map(as_line).collect(),
        }
    }

    /// Lines that are mostly small puzzles by themselves, but together may be the grid `whole`.
    fn cut_small_lines(self, rows: &[Row], whole: Result<Record, Error>) -> Records {
        let largest =
            rows.iter().flat_map(|row| &row.alone).map(|one| one.puzzle.shape().side()).max();
        if let Ok(record) = whole {
            let (givens, side) = (record.puzzle.givens(), record.puzzle.shape().side());
            let has_larger_digit =
                givens.values().iter().any(|&digit| Some(digit.into()) > largest);
            let is_sound = givens.clashes().is_empty();
            if has_larger_digit && (is_sound || side == 9) {
                return vec![(Ok(record), Layout::Grid)];
            } else if is_sound && rows.len() == side {
                return vec![(
                    Err(Error::new(record.line, Cause::OneOrMany { side })),
                    Layout::Grid,
                )];
            }
        }
        let paragraphs = rows.chunk_by(|_, next| next.gap < Gap::Blank).collect_vec();
        if paragraphs.len() > 1 && paragraphs.iter().any(|rows| rows.len() >= 16) {
            return paragraphs.into_iter().flat_map(|rows| self.cut(rows)).collect();
        }
        let runs = rows.chunk_by(|row, next| row.alone.is_none() && next.alone.is_none());
        let read = |run: &[Row]| match &run[0].alone {
            Some(record) => vec![(Ok(record.clone()), Layout::Line)],
            None if run.len() == 1 && run[0].line == 1 && run[0].may_be_caption() => Vec::new(),
            None => Self { among_lines: true, ..self }.cut(run),
        };
        runs.flat_map(read).collect()
    }

    /// Numbers and dates are captions if what lies between them is whole grids.
    fn cut_at_captions(self, rows: &[Row]) -> Option<Records> {
        let plain = rows.iter().filter(|row| !row.may_be_caption()).cloned().collect_vec();
        let side = self.side(&plain).or_else(|| self.side(rows))?;
        let is_drawn = plain.iter().any(|row| !row.can_wrap() || row.delimiter.is_some());
        let last = rows.last()?;
        let is_keypad = |row: &Row| {
            is_drawn && row.line == last.line && (side + 1..2 * side).contains(&rows.len())
        };
        let is_caption =
            |row: &Row| row.may_be_caption() && (row.width() != side || is_keypad(row));
        // Wrapped text that is a cell or two too long ends just like this.
        let is_surplus =
            is_caption(last) && last.gap == Gap::None && last.width() <= 2 && !is_drawn;
        if !rows.iter().any(is_caption) || is_surplus {
            return None;
        }
        let mut records = Records::new();
        for piece in rows.chunk_by(|row, next| !is_caption(row) && !is_caption(next)) {
            if !is_caption(&piece[0]) {
                let is_grid = self.size(piece) >= MOST_OF_A_GRID || self.one(piece).is_some();
                (is_grid || piece.iter().all(|row| row.is_filler)).then_some(())?;
                records.extend(self.cut(piece));
            }
        }
        Some(records)
    }

    /// The widest gaps lie between grids if some piece between them is about a grid.
    fn cut_at_gaps(self, rows: &[Row]) -> Option<Records> {
        let pieces = at_widest_gaps(rows);
        let is_whole = |piece: &[Row]| {
            piece.iter().all(|row| row.alone.is_some()) || self.one(piece).is_some()
        };
        let is_large = |piece: &[Row]| self.size(piece) >= MOST_OF_A_GRID;
        let groups = gather(rows, &pieces, is_whole).or_else(|| gather(rows, &pieces, is_large))?;
        Some(groups.into_iter().flat_map(|group| self.cut(group)).collect())
    }

    /// With nothing between them, grids end where their rows or cells add up.
    fn cut_by_count(self, rows: &[Row], whole: Result<Record, Error>) -> Records {
        let (is_rows, grids) = (self.side(rows).is_some(), self.size(rows).round() as usize);
        let read = |rows: &[Row]| (grid::read(rows, self.shape), Layout::Grid);
        let pieces = match self.side(rows) {
            Some(side) if has_empty_rows(rows) => periodic_pieces(rows, side),
            _ => self.even_pieces(rows),
        };
        if let Some(pieces) = pieces.filter(|pieces| pieces.len() > 1) {
            return pieces.into_iter().map(read).collect();
        }
        if whole.as_ref().is_err_and(|error| matches!(error.cause(), Cause::Shape(_))) {
            return vec![(whole, Layout::Grid)];
        }
        let filled = || rows.iter().filter(|row| !row.is_filler);
        if (self.among_lines && filled().count() <= 3) || filled().all(|row| row.width() > 64) {
            return filled().map(|row| (read(std::slice::from_ref(row)).0, Layout::Line)).collect();
        }
        if grids <= 1 || !is_rows && rows.len() == 9 {
            return vec![(whole, Layout::Grid)];
        }
        let starts = rows.iter().step_by(rows.len().div_ceil(grids));
        starts.map(|row| (Err(Error::new(row.line, Cause::NoBoundary)), Layout::Grid)).collect()
    }

    /// `rows` in pieces of a grid each, give or take a few cells.
    fn even_pieces(self, rows: &[Row]) -> Option<Vec<&[Row]>> {
        let (amount, per_grid) = self.measure(rows);
        let slack = if per_grid < CLASSIC { 0 } else { 2 };
        // Nine lines of 27 cells may as well be three grids side by side.
        if slack > 0
            && rows.len() == 9
            && rows.iter().map(Row::width).all_equal()
            && rows[0].width() < 64
        {
            return None;
        }

        let (mut pieces, mut start, mut sum) = (Vec::new(), 0, 0);
        for (index, row) in rows.iter().enumerate() {
            sum += amount(row);
            let next = rows.get(index + 1);
            let with_next = sum + next.map_or(0, amount);
            let is_closest = sum.abs_diff(per_grid) <= with_next.abs_diff(per_grid);
            if sum.abs_diff(per_grid) <= slack && is_closest {
                pieces.push(&rows[start..=index]);
                (start, sum) = (index + 1, 0);
            }
        }
        // Blank lines must not suggest other grids than the counting does.
        let blanks =
            |piece: &&[Row]| piece[1..].iter().positions(|row| row.gap >= Gap::Blank).collect_vec();
        let agrees = pieces.iter().skip(1).all(|piece| piece[0].gap >= Gap::Blank)
            || pieces.iter().map(blanks).all_equal();
        (sum == 0 && agrees).then_some(pieces)
    }
}

/// Whether some of the fillers among `rows` may be rows.
fn has_empty_rows(rows: &[Row]) -> bool {
    grid::without_frames(rows).iter().any(|row| row.is_filler)
}

/// `rows` as grids with the same number of fillers between them, since fillers may be rows too.
fn periodic_pieces(rows: &[Row], side: usize) -> Option<Vec<&[Row]>> {
    let pieces = |above: usize, between: usize| {
        let are_fillers = |rows: &[Row]| rows.iter().all(|row| row.is_filler);
        let (margin, rest) = rows.split_at_checked(above)?;
        let periods = rest.chunks(side + between).map(|period| period.split_at_checked(side));
        let grids =
            periods.map(|period| period.filter(|(_, gap)| are_fillers(gap)).map(|(grid, _)| grid));
        grids.collect::<Option<Vec<_>>>().filter(|_| are_fillers(margin))
    };
    let apart =
        (0..=2).cartesian_product(1..=3).filter_map(|(above, between)| pieces(above, between));
    apart.at_most_one().ok()?.or_else(|| pieces(0, 0))
}

/// A place in the second half of `rows` where a grid most likely ends.
pub fn last_boundary(rows: &[Row], shape: Option<Shape>) -> usize {
    let cutter = Cutter { shape, among_lines: false };
    let pieces = at_widest_gaps(rows);
    let end = match pieces[..] {
        [.., before, last] if cutter.size(before) >= MOST_OF_A_GRID => rows.len() - last.len(),
        _ if has_empty_rows(rows) => {
            // Whole grids, whether or not a filler follows each.
            let side = cutter.side(rows).unwrap_or(1);
            rows.len() - rows.len() % (side * (side + 1))
        }
        _ => {
            let (amount, per_grid) = cutter.measure(rows);
            let sums = rows.iter().scan(0, |sum, row| {
                *sum += amount(row);
                Some(*sum)
            });
            sums.positions(|sum| sum.is_multiple_of(per_grid)).last().map_or(0, |index| index + 1)
        }
    };
    if end < rows.len() / 2 { rows.len() } else { end }
}

fn at_widest_gaps(rows: &[Row]) -> Vec<&[Row]> {
    let widest = rows.iter().skip(1).map(|row| row.gap).max().unwrap_or_default();
    rows.chunk_by(|_, next| widest == Gap::None || next.gap < widest).collect()
}

/// `rows` as the `pieces` that stand alone and the runs of others between them, if those are several.
fn gather<'a>(
    rows: &'a [Row],
    pieces: &[&[Row]],
    stands_alone: impl Fn(&[Row]) -> bool,
) -> Option<Vec<&'a [Row]>> {
    let judged = pieces.iter().map(|piece| (piece.len(), pieces.len() > 1 && stands_alone(piece)));
    let joined =
        judged.coalesce(|a, b| if a.1 || b.1 { Err((a, b)) } else { Ok((a.0 + b.0, false)) });
    let mut rest = rows;
    let groups = joined.filter_map(|(length, _)| rest.split_off(..length)).collect_vec();
    (groups.len() > 1).then_some(groups)
}
