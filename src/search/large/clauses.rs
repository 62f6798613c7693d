//! Clause learning with CaDiCaL, for hard large grids.

use itertools::Itertools;

use super::encoding::{encode, variable};
use super::remainder::Remainder;
use crate::grid::Grid;
use crate::search::subsets::SubsetSearch;
use crate::search::walk::Progress;
use crate::{Stop, Stopped, memory};

/// The largest choice that is encoded pair by pair.
const PAIRWISE: usize = 16;

/// A larger choice is cut into teams of so many options.
const TEAM: usize = 8;

/// What CaDiCaL may allocate at once: it doubles its tables of variables, and copies its clauses
/// when it tidies up.
const BYTES_PER_VARIABLE: usize = 600;
const BYTES_PER_CLAUSE: usize = 80;

/// A look at the free memory takes microseconds, so it comes once in so many clauses or decisions.
const BETWEEN_PROBES: usize = 1024;

/// The subset search's work each time that CaDiCaL asks whether to go on: 2% of the time.
const SUBSET_WORK: usize = 100;

/// Finds a solution that is none of `known`, in at most so many `conflicts`. The search
/// for `subsets` runs beside it, since clause learning is slow to see that digits lack places.
///
/// Each call has a solver of its own, so neither that limit nor a stop changes later answers.
pub fn solve(
    rest: &Remainder,
    subsets: SubsetSearch,
    known: &[Grid],
    conflicts: Option<i32>,
    stop: Stop,
) -> Result<Progress, Stopped> {
    let cover = &rest.cover;
    // Tuned for satisfiable problems, it needs about half the time on hard 25×25 grids.
    let solver = cadical::Solver::with_config("sat").expect("a built-in configuration");
    let mut formula = Formula { solver, variables: cover.candidates.len() as i32, clauses: 0 };
    for (index, choice) in cover.members.iter().enumerate() {
        if index.is_multiple_of(16) {
            stop.check()?;
        }
        formula.exactly_one(&choice.iter().map(|&member| variable(member)).collect_vec());
    }
    encode(rest, formula.variables, &mut |clause| formula.add(clause.iter().copied()), stop)?;
    for solution in known {
        formula.add(rest.taken_by(solution).map(|taken| -variable(taken)));
    }
    let (spare, mut solver) = (formula.spare_bytes(), formula.solver);
    solver.set_limit("conflicts", conflicts.unwrap_or(-1)).expect("a built-in limit");
    let progress = Ok(Progress::Stalled);
    let watch = Watch { stop, subsets, known, progress, questions: 0, spare, has_room: true };
    solver.set_callbacks(Some(watch));
    let satisfiable = solver.solve();
    let watch = solver.get_callbacks().expect("the watch that was set");
    memory::insist(watch.has_room);
    if !matches!(watch.progress, Ok(Progress::Stalled)) {
        return watch.progress.clone();
    }
    Ok(match satisfiable {
        Some(true) => {
            let is_taken = |&index: &u32| solver.value(variable(index)) == Some(true);
            Progress::Found(rest.solution((0..cover.candidates.len() as u32).filter(is_taken)))
        }
        Some(false) => Progress::Done,
        None => Progress::Stalled,
    })
}

struct Formula<'a> {
    solver: cadical::Solver<Watch<'a>>,
    variables: i32,
    clauses: usize,
}

impl Formula<'_> {
    fn add(&mut self, clause: impl IntoIterator<Item = i32>) {
        if self.clauses.is_multiple_of(BETWEEN_PROBES) {
            memory::insist(memory::has_room_for(self.spare_bytes()));
        }
        self.clauses += 1;
        self.solver.add_clause(clause);
    }

    /// The memory that must stay free.
    fn spare_bytes(&self) -> usize {
        let variables = self.variables.max(self.solver.max_variable());
        variables as usize * BYTES_PER_VARIABLE + self.clauses * BYTES_PER_CLAUSE
    }

    fn exactly_one(&mut self, literals: &[i32]) {
        if literals.len() > PAIRWISE {
            let captains = literals.chunks(TEAM).map(|team| self.captain(team)).collect_vec();
            return self.exactly_one(&captains);
        }
        for [a, b] in literals.iter().array_combinations() {
            self.add([-a, -b]);
        }
        self.add(literals.iter().copied());
    }

    /// A variable that is true when one of `team` is; at most one may be.
    fn captain(&mut self, team: &[i32]) -> i32 {
        self.variables += 1;
        let captain = self.variables;
        self.exactly_one(&[team, &[-captain]].concat());
        captain
    }
}

/// What CaDiCaL asks whether to go on: the [`Stop`], the subset search, and the free memory.
struct Watch<'a> {
    stop: Stop<'a>,
    subsets: SubsetSearch<'a>,
    known: &'a [Grid],
    progress: Result<Progress, Stopped>,
    questions: usize,
    spare: usize,
    has_room: bool,
}

impl cadical::Callbacks for Watch<'_> {
    fn terminate(&mut self) -> bool {
        if let Ok(Progress::Stalled) = self.progress {
            self.progress = (self.stop.check())
                .and_then(|()| self.subsets.advance(self.known, SUBSET_WORK, self.stop));
        }
        if self.questions.is_multiple_of(BETWEEN_PROBES) {
            self.has_room &= memory::has_room_for(self.spare);
        }
        self.questions += 1;
        !matches!(self.progress, Ok(Progress::Stalled)) || !self.has_room
    }
}
