//! Times the 9×9 search through the Rust API and the program, beside the solver in `$PEER`.
//!
//! `cargo bench --bench search -- FILE…` prints the tables of `docs/performance.md`, for each
//! file and for a shuffled copy. With `--single` it prints only the microseconds of one
//! `solve`, for the Prolog benchmark to set itself beside.

mod common;

use std::hint::black_box;
use std::path::Path;
use std::process::{Command, Stdio};

use common::{best_of, microseconds};
use itertools::Itertools;
use rand::prelude::*;
use rand_xoshiro::Xoshiro256PlusPlus;
use tempfile::NamedTempFile;
use zahlfarben::Stop;
use zahlfarben::grid::{Grid, Shape};
use zahlfarben::search::{InstructionSet, Solver};

/// Contenders take turns this often, and each keeps its best time.
const ROUNDS: usize = 3;

/// Puzzles of a file that are timed.
const SAMPLE: usize = 10_000;

/// The course sheet's first matrix, which has far more solutions than are counted.
const SPARSE: &str =
    "1.........3.........5.........4.........2.........1.........5.........1.........2";

struct Set {
    name: String,
    puzzles: Vec<Grid>,
    /// Whether the puzzles have one solution each. If not, a batch counts them to 2.
    proper: bool,
}

fn main() {
    let sets = common::files().iter().map(|file| Set::read(file)).collect_vec();
    if std::env::args().any(|arg| arg == "--single") {
        return sets.iter().for_each(|set| println!("{:.3}", set.one_at_a_time()));
    }
    api_table(
        &sets
            .iter()
            .flat_map(|set| [set.clone_with(Grid::clone, ""), set.shuffled()])
            .collect_vec(),
    );
    counting_table();
    if let Some(program) = option_env!("CARGO_BIN_EXE_zahlfarben") {
        listing(program);
        program_table(program, &sets);
    }
}

fn api_table(sets: &[Set]) {
    let instructions = InstructionSet::available().into_iter().take(2).collect_vec();
    let batches = instructions.iter().map(|set| format!("batch, {}", set.name())).join(" | ");
    println!("Microseconds a puzzle to solve it and prove the solution unique, one core\n");
    println!(
        "| file | peer | {batches} | one at a time |\n|---|{}",
        "--:|".repeat(instructions.len() + 2)
    );
    for set in sets {
        let file = line_file(&set.puzzles);
        let peer = || common::peer("check", file.path());
        let (mut theirs, mut ours) = (None::<f64>, vec![f64::INFINITY; instructions.len() + 1]);
        for _ in 0..ROUNDS {
            theirs = theirs.into_iter().chain(peer()).reduce(f64::min);
            let times = instructions.iter().map(|&on| set.batch(on)).chain([set.one_at_a_time()]);
            ours.iter_mut().zip(times).for_each(|(best, time)| *best = best.min(time));
        }
        let cells = ours.iter().map(|&time| with_ratio(time, theirs)).join(" | ");
        println!(
            "| {} | {} | {cells} |",
            set.name,
            theirs.map_or(String::new(), |time| format!("{time:.2}"))
        );
    }
}

fn counting_table() {
    const OURS: u64 = 10_000_000;
    const PEERS: f64 = 1e6;
    let puzzle: Grid = SPARSE.parse().expect("a grid");
    let ours =
        best_of(ROUNDS, || assert_eq!(solver().count(&puzzle, OURS), Ok(OURS))) / OURS as f64;
    let theirs = common::peer("count", line_file(&[puzzle]).path()).map(|time| time / PEERS);
    println!("\nMicroseconds a solution, counting ten million: {}", with_ratio(ours, theirs));
}

fn listing(program: &str) {
    const SOLUTIONS: u32 = 3_000_000;
    let mut call = Command::new(program);
    call.args(["solve", "--limit", &SOLUTIONS.to_string(), SPARSE]).stdout(Stdio::null());
    let time = best_of(ROUNDS, || assert!(call.status().expect("the program").success()));
    println!("Microseconds a solution that the program lists: {:.3}", time / f64::from(SOLUTIONS));
}

fn program_table(program: &str, sets: &[Set]) {
    const LINES: usize = 1_000_000;
    println!("\nMicroseconds a line for the program on a million lines, output discarded\n");
    println!("| file | command | batch | one thread | two threads |\n|---|---|--:|--:|--:|");
    for set in sets {
        let file = line_file(set.puzzles.iter().cycle().take(LINES));
        let command: &[&str] = if set.proper { &["solve"] } else { &["count", "--limit", "2"] };
        let run = |threads| {
            let mut call = Command::new(program);
            call.args(command).args(["--threads", threads]).arg(file.path()).stdout(Stdio::null());
            microseconds(|| assert!(call.status().expect("the program").success())) / LINES as f64
        };
        let rounds = (0..ROUNDS).map(|_| [set.batch(InstructionSet::best()), run("1"), run("2")]);
        let best = rounds.reduce(|a, b| std::array::from_fn(|index| a[index].min(b[index])));
        let [batch, one, two] = best.expect("a round");
        println!(
            "| {} | `{}` | {batch:.3} | {one:.3} | {} |",
            set.name,
            command.join(" "),
            with_ratio(two, Some(one))
        );
    }
}

impl Set {
    fn read(file: &Path) -> Self {
        let mut puzzles = common::grids(file);
        puzzles.truncate(SAMPLE);
        let proper = solver()
            .count_all(&puzzles, 2)
            .is_ok_and(|counts| counts.iter().all(|&count| count == 1));
        Self { name: common::name(file), puzzles, proper }
    }

    fn clone_with(&self, change: impl FnMut(&Grid) -> Grid, note: &str) -> Self {
        let puzzles = self.puzzles.iter().map(change).collect();
        Self { name: format!("{}{note}", self.name), puzzles, proper: self.proper }
    }

    /// The same puzzles in another order, each relabelled and with its lines moved.
    fn shuffled(&self) -> Self {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        let mut set = self.clone_with(|puzzle| shuffle(puzzle, rng), ", shuffled");
        set.puzzles.shuffle(rng);
        set
    }

    fn batch(&self, instructions: InstructionSet) -> f64 {
        let solver = solver().on(instructions);
        self.each(|| match self.proper {
            true => drop(black_box(solver.solve_all(&self.puzzles))),
            false => drop(black_box(solver.count_all(&self.puzzles, 2))),
        })
    }

    fn one_at_a_time(&self) -> f64 {
        self.each(|| {
            for puzzle in &self.puzzles {
                drop(black_box(solver().solve(puzzle)));
            }
        })
    }

    /// Microseconds a puzzle, as the peer measures them: the best of five.
    fn each(&self, work: impl FnMut()) -> f64 {
        best_of(5, work) / self.puzzles.len() as f64
    }
}

fn solver() -> Solver<'static> {
    Solver::new(Stop::NEVER)
}

fn shuffle(puzzle: &Grid, rng: &mut impl Rng) -> Grid {
    let mut digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    digits[1..].shuffle(rng);
    let [rows, columns] = [(); 2].map(|()| {
        let mut chutes = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        chutes.shuffle(rng);
        chutes.iter_mut().for_each(|chute| chute.shuffle(rng));
        chutes.concat()
    });
    let (down, right) = if rng.random() { (9, 1) } else { (1, 9) };
    let cells = rows.iter().cartesian_product(&columns);
    let values = cells
        .map(|(row, column)| digits[usize::from(puzzle.values()[row * down + column * right])]);
    Grid::from_values(Shape::CLASSIC, &values.collect_vec()).expect("a 9×9 puzzle")
}

fn line_file<'a>(puzzles: impl IntoIterator<Item = &'a Grid>) -> NamedTempFile {
    let mut text = Vec::new();
    for puzzle in puzzles {
        puzzle.write_line(&mut text);
        text.push(b'\n');
    }
    let file = NamedTempFile::new().expect("a temporary file");
    std::fs::write(&file, text).expect("room for it");
    file
}

fn with_ratio(time: f64, slower: Option<f64>) -> String {
    slower.map_or(format!("{time:.3}"), |slower| format!("{time:.3} ({:.1}×)", slower / time))
}
