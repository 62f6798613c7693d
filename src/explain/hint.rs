//! Help for a player who is stuck: first their mistakes, else the next useful step.

use itertools::Itertools;

use super::method::Tutor;
use super::possible::Possible;
use super::record::Halt;
use super::{Choice, Diagnosis, End, Method, Picture, Position, Rule, Status, Step, why};
use crate::grid::{Candidate, Cell, Digits, Marks, Puzzle, Unit};
use crate::search::{Outcome, Solver};
use crate::{Stop, Stopped};

/// A player without pencil marks is led on to the next digit, if it is at most so many steps away.
const MAX_SEQUEL: usize = 8;

/// What to tell a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The player's position. Where they keep no pencil marks, rule 1 has made them.
    pub position: Position,
    /// How many solutions that position has.
    pub status: Status,
    /// What to do there.
    pub advice: Advice,
}

/// What to do in a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// Take these back first.
    Mistakes(Vec<Mistake>),
    /// Take this step.
    Step {
        /// The next step.
        step: Step,
        /// If it only erases and the player keeps no pencil marks: the steps on to the next digit.
        sequel: Vec<Step>,
    },
    /// Take any of these steps, easiest first.
    All(Vec<Step>),
    /// Nothing: it is solved.
    Solved,
    /// The method has no step, for this reason.
    Stuck(End),
    /// It has no solution, or the original has none.
    Broken(Box<Diagnosis>),
    /// The original is of another size.
    OtherShape,
}

/// Where a position has left the way to the original's solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// This digit was entered, and is in no solution.
    WrongEntry(Candidate),
    /// This candidate was erased, and its cell has no right one left.
    WronglyErased(Candidate),
    /// The original has this given, and the position another digit there.
    ChangedGiven(Candidate),
}

impl Mistake {
    /// Where it is.
    pub fn cell(self) -> Cell {
        let (Self::WrongEntry(it) | Self::WronglyErased(it) | Self::ChangedGiven(it)) = self;
        it.cell
    }
}

/// How much of a hint to give away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stage {
    /// Where to look.
    Where,
    /// Which rule to use there.
    Rule,
    /// The whole step.
    Step,
}

impl Stage {
    /// Stage 1, 2 or 3.
    pub fn from_level(level: i64) -> Option<Self> {
        [Self::Where, Self::Rule, Self::Step].into_iter().find(|stage| stage.level() == level)
    }

    /// 1, 2 or 3.
    pub fn level(self) -> i64 {
        self as i64 + 1
    }
}

/// The next useful step in `position`; given the `original` too, any mistakes come first.
///
/// The second way has no single next step, so [`Method::Colours`] hints like the default.
pub fn hint(
    position: &Puzzle,
    original: Option<&Puzzle>,
    method: Method,
    stop: Stop,
) -> Result<Hint, Stopped> {
    advise(position, original, method, stop, |tutor, start| {
        let Some(step) = tutor.step(start)? else { return Ok(Advice::Stuck(tutor.dead_end())) };
        let needs_sequel = position.marks().is_none() && step.placed.is_empty();
        let sequel = if needs_sequel { sequel(tutor, start.clone(), &step)? } else { Vec::new() };
        Ok(Advice::Step { step, sequel })
    })
}

/// Like [`hint`], with every step that the rules or the named techniques offer in `position`.
pub fn all_hints(
    position: &Puzzle,
    original: Option<&Puzzle>,
    method: Method,
    stop: Stop,
) -> Result<Hint, Stopped> {
    advise(position, original, method, stop, |tutor, start| {
        let steps = tutor.all_steps(start)?;
        Ok(if steps.is_empty() { Advice::Stuck(tutor.dead_end()) } else { Advice::All(steps) })
    })
}

/// Deals with mistakes and with broken or solved positions, and leaves the rest to `next`.
fn advise(
    played: &Puzzle,
    original: Option<&Puzzle>,
    method: Method,
    stop: Stop,
    next: impl FnOnce(&mut Tutor, &Position) -> Result<Advice, Halt>,
) -> Result<Hint, Stopped> {
    let fitting = original.filter(|original| original.shape() == played.shape());
    let position = resume(played, fitting);
    let outcome = Solver::new(stop).solve(&position)?;
    let advice = || {
        if original.is_some() != fitting.is_some() {
            return Ok(Advice::OtherShape);
        } else if let Some(original) = original
            && let Some(objection) = objection(&position, original, stop)?
        {
            return Ok(objection);
        }
        Ok(if outcome == Outcome::None {
            let entered = match played.marks() {
                Some(_) => position.to_puzzle(),
                None => position.grid().clone().into(),
            };
            Advice::Broken(Box::new(why(&entered, stop)?))
        } else if position.grid().is_full() {
            Advice::Solved
        } else {
            next(&mut Tutor::new(method, played.shape(), &outcome, stop), &position)?
        })
    };
    let advice = match advice() {
        Ok(advice) => advice,
        Err(Halt::TooLong(limit)) => Advice::Stuck(End::TooLong(limit)),
        Err(Halt::Stopped) => return Err(Stopped),
    };
    Ok(Hint { position, status: (&outcome).into(), advice })
}

/// The player's position. A cell with no marks, or with all, is one that they have not marked.
fn resume(played: &Puzzle, original: Option<&Puzzle>) -> Position {
    let shape = played.shape();
    let (mut grid, mut givens) = (played.givens().clone(), played.givens().clone());
    if let Some(original) = original {
        for cell in shape.cells() {
            let given = original.givens().get(cell);
            grid.set(cell, grid.get(cell).or(given));
            givens.set(cell, given.and(grid.get(cell)));
        }
    }
    let mut unmarked = original.and_then(Puzzle::marks).map_or(Marks::all(shape), Marks::clone);
    unmarked.strike(&grid);
    let marks = Marks::from_fn(shape, |cell| {
        let own = played.marks().map(|marks| marks[cell]);
        let own = own.filter(|&own| !own.is_empty() && own != shape.digits());
        grid.get(cell).map(Digits::from).or(own).unwrap_or(unmarked[cell])
    });
    Position::from_parts(givens, grid, marks)
}

/// What stands against going on from `position`: mistakes, or an original without a solution.
fn objection(position: &Position, original: &Puzzle, stop: Stop) -> Result<Option<Advice>, Halt> {
    let (shape, solver) = (original.shape(), Solver::new(stop));
    let outcome = solver.solve(original)?;
    let (Outcome::Unique(solution) | Outcome::Multiple(solution)) = &outcome else {
        return Ok(Some(Advice::Broken(Box::new(why(original, stop)?))));
    };
    let (start, mut possible) = (Position::new(original), Possible::new(shape, &outcome, solver));
    let mut mistakes = Vec::new();
    for right in solution.filled() {
        let mut is_possible = false;
        for option in position.options(Choice::Cell(right.cell)) {
            is_possible = is_possible || possible.contains(&start, option)?;
        }
        mistakes.extend(mistake(position, right).filter(|_| !is_possible));
    }
    Ok((!mistakes.is_empty()).then_some(Advice::Mistakes(mistakes)))
}

/// The mistake in a cell that should have kept `right`.
fn mistake(position: &Position, right: Candidate) -> Option<Mistake> {
    let grid = position.grid();
    let mut peers = position.geometry().peers(right.cell).iter();
    match grid.get(right.cell) {
        Some(_) if position.is_given(right.cell) => Some(Mistake::ChangedGiven(right)),
        Some(entered) => Some(Mistake::WrongEntry(Candidate::new(right.cell, entered))),
        // A wrong entry struck it, and that is the mistake to name.
        None if peers.any(|&peer| grid.get(peer) == Some(right.digit)) => None,
        None => Some(Mistake::WronglyErased(right)),
    }
}

/// The steps after `step` up to the next digit; none if that is far off.
fn sequel(tutor: &mut Tutor, mut position: Position, step: &Step) -> Result<Vec<Step>, Stopped> {
    let mut steps: Vec<Step> = Vec::new();
    while steps.len() < MAX_SEQUEL {
        position.apply(steps.last().unwrap_or(step));
        match tutor.step(&position) {
            Ok(Some(next)) => steps.push(next),
            Ok(None) | Err(Halt::TooLong(_)) => break,
            Err(Halt::Stopped) => return Err(Stopped),
        }
        if steps.last().is_some_and(|last| !last.placed.is_empty()) {
            return Ok(steps);
        }
    }
    Ok(Vec::new())
}

/// Where a hint sends the player to look.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    /// Whole units: naming the cell would give the step away.
    Units(Vec<Unit>),
    /// Cells.
    Cells(Vec<Cell>),
}

impl Step {
    /// Where to look for it in the position `before`, without giving it away.
    pub fn whereabouts(&self, before: &Position) -> Whereabouts {
        let Picture { focus, units, .. } = self.picture(before);
        match self.rule() {
            Rule::Strike => Whereabouts::Cells(focus),
            _ if units.is_empty() => Whereabouts::Cells(focus),
            _ => Whereabouts::Units(units),
        }
    }
}

impl Hint {
    /// What to draw on [`position`](Self::position), showing no more than `stage` may.
    pub fn picture(&self, stage: Stage) -> Picture {
        let mut picture = Picture::default();
        match &self.advice {
            Advice::Mistakes(mistakes) => {
                picture.focus.extend(mistakes.iter().map(|mistake| mistake.cell()));
                picture.contradiction.clone_from(&picture.focus);
            }
            Advice::Step { step, .. } if stage == Stage::Step => {
                return step.picture(&self.position);
            }
            Advice::Step { step, .. } => match step.whereabouts(&self.position) {
                Whereabouts::Cells(cells) => picture.focus = cells,
                Whereabouts::Units(units) => {
                    let cells =
                        units.iter().flat_map(|&unit| self.position.geometry().cells_of(unit));
                    picture.focus.extend(cells.unique());
                    picture.units = units;
                }
            },
            Advice::Broken(diagnosis) => return diagnosis.picture(),
            Advice::All(_) | Advice::Solved | Advice::Stuck(_) | Advice::OtherShape => {}
        }
        picture
    }
}
