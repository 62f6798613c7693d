//! Times classes, explanations and diagnoses: `cargo bench --bench explain -- [--JOB…] FILE…`.
//!
//! The jobs are `--rate`, `--explain`, `--brief` and `--why`; without one, all run. A `.tsv`
//! file has variants in its first column, and is only explained.
//! `--first=N` takes only
//! the first N puzzles of each file. `$PEER` names the program that `rate` is set beside.

mod common;

use std::path::Path;

use itertools::Itertools;
use zahlfarben::Stop;
use zahlfarben::explain::{self, Explanation, Options, Reason, Rule, Verbosity};
use zahlfarben::formats::setters;
use zahlfarben::grid::Grid;
use zahlfarben::variant::{Puzzle, Variant};
use zahlfarben::words::Language;
use zahlfarben::words::steps::{Printer, json};

fn main() {
    let flags: Vec<String> = std::env::args().filter(|arg| arg.starts_with("--")).collect();
    let is_named = |job: &str| flags.iter().any(|flag| flag == job);
    let runs = |job| {
        is_named(job) || !["--rate", "--explain", "--brief", "--why"].into_iter().any(is_named)
    };
    let first = flags.iter().find_map(|flag| flag.strip_prefix("--first=")?.parse().ok());
    for file in common::files() {
        if file.extension().is_some_and(|it| it == "tsv") {
            variants(&file, first.unwrap_or(usize::MAX));
            continue;
        }
        let mut grids = common::grids(&file);
        grids.truncate(first.unwrap_or(usize::MAX));
        println!("{} ({} puzzles)", common::name(&file), grids.len());
        if runs("--rate") {
            rate(&grids, &file);
        }
        if runs("--explain") {
            explanations(&grids);
        }
        if runs("--brief") {
            brief_paths(&grids);
        }
        if runs("--why") {
            diagnoses(&grids);
        }
    }
}

fn rate(grids: &[Grid], file: &Path) {
    let each = |time: f64| time / grids.len() as f64;
    let batch = each(common::best_of(5, || explain::difficulty_all(grids, Stop::NEVER)));
    let one_by_one =
        || grids.iter().map(|grid| explain::difficulty(grid, Stop::NEVER)).collect::<Vec<_>>();
    let single = each(common::best_of(3, one_by_one));
    print!("  rate     {batch:.2} µs a puzzle in a batch, {single:.2} µs one at a time");
    match common::peer("subsets", file) {
        Some(peer) => {
            println!("; the peer {peer:.2} µs ({:.1}× and {:.1}×)", peer / batch, peer / single)
        }
        None => println!(),
    }
}

fn explanations(grids: &[Grid]) {
    let (mut texts, mut objects) = (vec![], vec![]);
    let (mut times, mut links, mut longest, mut depths) = (vec![], vec![], vec![], vec![]);
    for puzzle in grids.iter().cloned().map(Puzzle::from) {
        let run = || explain::explain(&puzzle, Options::default(), Stop::NEVER).unwrap();
        let mut explanation: Option<Explanation> = None;
        times.push(common::best_of(2, || explanation = Some(run())) / 1000.0);
        let explanation = explanation.unwrap();
        let as_text = || Printer::default().explanation(&mut Vec::new(), &explanation);
        let as_json = || {
            serde_json::to_string(&json::lazy_explanation(
                &explanation,
                Language::English,
                Verbosity::Steps,
            ))
        };
        texts.push(common::microseconds(as_text) / 1000.0);
        objects.push(common::microseconds(as_json) / 1000.0);
        let steps = explanation.steps;
        let colourings = steps.iter().filter_map(|step| match &step.reason {
            Reason::Colours(colouring) => Some(colouring),
            _ => None,
        });
        links.push(colourings.clone().map(|it| it.length()).sum::<usize>() as f64);
        longest.push(colourings.clone().map(|it| it.length()).max().unwrap_or(0) as f64);
        depths.push(colourings.map(|it| it.depth()).max().unwrap_or(0) as f64);
    }
    println!("  explain  ms: {}", spread(times, 3));
    println!("           ms more as text: {}", spread(texts, 3));
    println!("           ms more as JSON: {}", spread(objects, 3));
    println!("           links in all: {}", spread(links, 0));
    println!("           links of the longest step: {}", spread(longest, 0));
    println!("           levels of colours: {}", spread(depths, 0));
}

fn brief_paths(grids: &[Grid]) {
    for brief in [false, true] {
        let (mut time, mut steps, mut links) = (0.0, 0, 0);
        for puzzle in grids.iter().cloned().map(Puzzle::from) {
            let run = || {
                explain::explain(&puzzle, Options { brief, ..Options::default() }, Stop::NEVER)
                    .unwrap()
            };
            let mut taken = Vec::new();
            time += common::microseconds(|| taken = run().steps) / 1000.0;
            taken.retain(|step| !step.rule().is_routine() && step.rule() != Rule::End);
            steps += taken.len();
            links += taken.iter().map(|step| step.length() - 1).sum::<usize>();
        }
        let [time, steps, links] =
            [time, steps as f64, links as f64].map(|it| it / grids.len() as f64);
        let name = if brief { "brief" } else { "full " };
        println!(
            "  {name}    mean {time:.2} ms, {steps:.2} steps beyond singles, {links:.1} links"
        );
    }
}

fn variants(file: &Path, first: usize) {
    let text = std::fs::read_to_string(file).unwrap();
    let read = |line: &str| Some(setters::read(line.split('\t').next()?)?.ok()?.puzzle);
    let (mut times, mut ends) = (Vec::new(), Vec::new());
    for puzzle in text.lines().filter_map(read).take(first) {
        let run = || explain::explain(&puzzle, Options::default(), Stop::NEVER).unwrap();
        times.push(common::microseconds(|| ends.push(format!("{:?}", run().end))) / 1000.0);
    }
    println!("{} ({} puzzles)", common::name(file), times.len());
    println!("  explain  ms: {}", spread(times, 1));
    println!("           ends: {:?}", ends.iter().counts());
}

fn diagnoses(grids: &[Grid]) {
    let time = |puzzle: Puzzle| common::best_of(2, || explain::why(&puzzle, Stop::NEVER)) / 1000.0;
    let times = grids.iter().enumerate().filter_map(with_typo).map(Puzzle::from).map(time);
    println!("  why      ms: {}", spread(times.collect(), 3));
}

/// The grid with one given changed so that nothing clashes: a clash is diagnosed much faster.
fn with_typo((index, grid): (usize, &Grid)) -> Option<Grid> {
    let digits = grid.shape().digits();
    let changes = grid
        .filled()
        .flat_map(|given| (digits - given.digit).iter().map(move |digit| (given.cell, digit)));
    let changed = changes.map(|(cell, digit)| {
        let mut changed = grid.clone();
        changed.set(cell, Some(digit));
        changed
    });
    let mut plausible: Vec<Grid> = changed
        .filter(|grid| Variant::classic(grid.shape()).geometry().clashes(grid).is_empty())
        .collect();
    (!plausible.is_empty()).then(|| plausible.swap_remove(index % plausible.len()))
}

fn spread(mut values: Vec<f64>, decimals: usize) -> String {
    values.sort_by(f64::total_cmp);
    let at = |percent: usize| {
        values.get((values.len().max(1) - 1) * percent / 100).copied().unwrap_or(f64::NAN)
    };
    format!("median {:.decimals$}, 99% {:.decimals$}, most {:.decimals$}", at(50), at(99), at(100))
}
