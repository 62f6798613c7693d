//! A puzzle without a solution: which givens and clues are to blame, and why.

use std::ops::Range;

use itertools::Itertools;

use super::corrections;
use super::findings::{Diagnosis, with_clues, with_givens};
use crate::explain::allowance::finished;
use crate::explain::solving::explain_knowing;
use crate::explain::{Allowance, ByClue, Explanation, Halt, Method, Options, Reason, Step};
use crate::grid::{Candidate, Grid};
use crate::search::Outcome;
use crate::variant::{Clue, Puzzle};
use crate::{Stop, Stopped};

/// Something that a puzzle could be without.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fact {
    Given(Candidate),
    /// The clue at this place in the variant's list.
    Clue(usize),
}

pub(super) fn diagnose(puzzle: &Puzzle, stop: Stop) -> Result<Diagnosis, Stopped> {
    let (facts, minimal) = minimal_core(puzzle, stop)?;
    let reduced = with_only(puzzle, &facts);
    let argument = argue(&reduced, Method::Default, stop)?;
    let core = reduced.givens().filled().collect_vec();
    let is_used = |clue: &Clue| {
        let mut own = reduced.variant().clues().iter();
        own.position(|it| it == clue).is_some_and(|index| {
            argument.steps.iter().any(|it| uses(it, Fact::Clue(index), &reduced))
        })
    };
    let is_blamed =
        |&(index, clue): &(usize, &Clue)| facts.contains(&Fact::Clue(index)) || is_used(clue);
    let clues =
        puzzle.variant().clues().iter().enumerate().filter(is_blamed).map(|it| it.0).collect_vec();

    // A change outside the core would leave the core, and so the contradiction, as it is.
    let allowance = Allowance::share(puzzle.variant(), 2, stop);
    let (corrections, all_givens) = corrections::of_givens(puzzle, &core, false, &allowance)?;
    let (clue_corrections, all_clues) = corrections::of_clues(puzzle, &clues, &allowance)?;
    let all_corrections = all_givens && all_clues;
    Ok(Diagnosis::Unsolvable {
        core,
        clues,
        minimal,
        argument,
        corrections,
        clue_corrections,
        all_corrections,
    })
}

/// The steps that a contradiction in `puzzle` needs, as far as `method` gets.
fn argue(puzzle: &Puzzle, method: Method, stop: Stop) -> Result<Explanation, Stopped> {
    let options = Options { method, brief: true, ..Options::default() };
    Ok(Explanation { is_brief: false, ..explain_knowing(puzzle, &Outcome::None, options, stop)? })
}

/// Whether `step`, or a link of its colours, speaks of `fact`.
fn uses(step: &Step, fact: Fact, puzzle: &Puzzle) -> bool {
    match (&step.reason, fact) {
        (Reason::Colours(colouring), _) => {
            let mut links = colouring.colours.iter().flat_map(|colour| &colour.links);
            links.any(|link| uses(&link.step, fact, puzzle))
        }
        (reason, Fact::Given(given)) => {
            let looks_at = |by: &ByClue| by.cells.iter().any(|it| it.0 == given.cell);
            *reason == Reason::Strike(given) || reason.by_clue().is_some_and(looks_at)
        }
        (reason, Fact::Clue(index)) => {
            reason.by_clue().is_some_and(|by| by.source.clues(puzzle.variant()).contains(&index))
        }
    }
}

/// Whether the clue only ever takes solutions away, so that the core may try to do without it.
/// Boxes shape other clues, and where all dots are given, a missing dot says something too.
fn is_optional(clue: &Clue, all: &[Clue]) -> bool {
    match clue {
        Clue::Box(..) | Clue::NoBoxes | Clue::Regions(_) => false,
        Clue::White(..) | Clue::Black(..) => {
            !all.contains(&Clue::AllWhite) && !all.contains(&Clue::AllBlack)
        }
        Clue::X(..) | Clue::V(..) => !all.contains(&Clue::AllXv),
        _ => true,
    }
}

/// `puzzle` with only these of its givens and optional clues.
fn with_only(puzzle: &Puzzle, facts: &[Fact]) -> Puzzle {
    let all = puzzle.variant().clues();
    let mut givens = Grid::empty(puzzle.shape());
    let mut is_kept = all.iter().map(|clue| !is_optional(clue, all)).collect_vec();
    for &fact in facts {
        match fact {
            Fact::Given(Candidate { cell, digit }) => givens.set(cell, Some(digit)),
            Fact::Clue(index) => is_kept[index] = true,
        }
    }
    let puzzle = with_givens(puzzle, givens);
    if !is_kept.contains(&false) {
        return puzzle;
    }
    let clues = all.iter().zip(is_kept).filter(|it| it.1).map(|it| it.0.clone());
    with_clues(&puzzle, clues).unwrap_or(puzzle)
}

/// The facts that the contradiction cannot do without, and whether the work sufficed to try all.
fn minimal_core(puzzle: &Puzzle, stop: Stop) -> Result<(Vec<Fact>, bool), Stopped> {
    let clues = puzzle.variant().clues();
    let optional = clues.iter().positions(|clue| is_optional(clue, clues)).map(Fact::Clue);
    let mut core = puzzle.givens().filled().map(Fact::Given).chain(optional).collect_vec();
    // Facts that the rules do not use go first, which leaves a core that is easier to argue.
    let by_rules = argue(puzzle, Method::Rules, stop)?;
    core.sort_by_cached_key(|&fact| by_rules.steps.iter().any(|step| uses(step, fact, puzzle)));
    let minimal =
        finished(shrink(&mut core, puzzle, &Allowance::share(puzzle.variant(), 2, stop)))?;
    Ok((core, minimal))
}

/// Takes from `core`, in order, the facts that it stays unsolvable without.
fn shrink(core: &mut Vec<Fact>, puzzle: &Puzzle, allowance: &Allowance) -> Result<(), Halt> {
    // The search's rules are far cheaper than the search, and mostly leave it few facts to try.
    let fails_at_once = |facts: &[Fact]| {
        allowance.search(&with_only(puzzle, facts), |solver, it| Ok(solver.propagate(it).is_none()))
    };
    if fails_at_once(core)? {
        drop_needless(0..core.len(), core, &fails_at_once)?;
    }
    let fails = |facts: &[Fact]| {
        allowance.search(&with_only(puzzle, facts), |solver, it| Ok(solver.count(it, 1)? == 0))
    };
    drop_needless(0..core.len(), core, &fails).map(drop)
}

/// Takes from `core` those facts in `range` that it still `fails` without, and gives how many
/// of them stay. It tries them all at once and then by halves, since a large grid has thousands
/// and needs a few.
fn drop_needless(
    range: Range<usize>,
    core: &mut Vec<Fact>,
    fails: &impl Fn(&[Fact]) -> Result<bool, Halt>,
) -> Result<usize, Halt> {
    let fewer = [&core[..range.start], &core[range.end..]].concat();
    if fails(&fewer)? {
        *core = fewer;
        return Ok(0);
    } else if range.len() <= 1 {
        return Ok(range.len());
    }
    let (start, half) = (range.start, range.len().div_ceil(2));
    let first = drop_needless(start..start + half, core, fails)?;
    Ok(first + drop_needless(start + first..start + first + range.len() - half, core, fails)?)
}
