//! Times the first solution of larger grids, beside plain CaDiCaL and the solver in `$PEER`.
//!
//! `cargo bench --bench sizes -- FILE…`. `PEER first FILE` must print its microseconds a puzzle.

mod common;

use itertools::Itertools;
use zahlfarben::Stop;
use zahlfarben::grid::{Candidate, Grid, Marks};
use zahlfarben::search::{Solver, cores};
use zahlfarben::variant::Variant;

fn main() {
    println!("Milliseconds to the first solution, on one core unless the column says otherwise\n");
    println!("| file | puzzles | total | slowest | {} cores | CaDiCaL | peer |", cores());
    println!("|---{}|", "|--:".repeat(6));
    for file in common::files() {
        let puzzles = common::grids(&file);
        let is_solvable = !common::name(&file).contains("pigeonhole");
        let (mut alone, mut slowest, mut shared, mut plain) = (0.0, 0.0_f64, 0.0, 0.0);
        for puzzle in &puzzles {
            let (solver, mut solution) = (Solver::new(Stop::NEVER), None);
            let time = milliseconds(|| solution = solver.first(puzzle).unwrap());
            assert_eq!(solution.is_some(), is_solvable, "the answer to {puzzle}");
            (alone, slowest) = (alone + time, slowest.max(time));
            let on_all = || solver.with_threads(&cores).first(puzzle).unwrap();
            shared += milliseconds(|| assert_eq!(on_all(), solution));
            // Without a solution, it may not finish.
            if let Some(solution) = solution {
                assert!(solution.is_solved());
                plain += milliseconds(|| plain_cadical(puzzle));
            }
        }
        let peer = common::peer("first", &file).map(|each| each * puzzles.len() as f64 / 1e3);
        let peer = peer.map_or(String::new(), |peer| format!("{peer:.1} ({:.1}×)", peer / alone));
        print!("| {} | {} | {alone:.1} | {slowest:.1} | ", common::name(&file), puzzles.len());
        let ratios = format!("{:.1}×; {:.1}×", plain / alone, plain / shared);
        println!("{shared:.1} | {plain:.1} ({ratios}) | {peer} |");
    }
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    common::microseconds(work) / 1e3
}

/// CaDiCaL's defaults on the pairwise exactly-one encoding of the candidates that the givens leave.
fn plain_cadical(puzzle: &Grid) {
    let shape = puzzle.shape();
    let mut marks = Marks::of(puzzle);
    let variant = Variant::classic(shape);
    let geometry = variant.geometry();
    geometry.strike(&mut marks, puzzle);
    let candidates = shape
        .cells()
        .flat_map(|cell| marks[cell].iter().map(move |digit| Candidate::new(cell, digit)));
    let mut groups = vec![Vec::new(); 4 * shape.area()];
    for (variable, Candidate { cell, digit }) in (1..).zip(candidates) {
        groups[cell.index()].push(variable);
        for &unit in geometry.units_of(cell) {
            groups[shape.area() + geometry.unit_index(unit) * shape.side() + digit.index()]
                .push(variable);
        }
    }
    let mut solver: cadical::Solver = cadical::Solver::new();
    for group in groups {
        group.iter().array_combinations().for_each(|[a, b]: [&i32; 2]| solver.add_clause([-a, -b]));
        solver.add_clause(group);
    }
    assert_eq!(solver.solve(), Some(true));
}
