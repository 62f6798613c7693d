//! Counts the 9×9 grids, and with `--different` those that are essentially different.
//!
//! ```text
//! cargo run --release --example census [-- --different]
//! ```

mod bands;
mod burnside;
mod moves;

use std::process::ExitCode;

use zahlfarben::grid::Shape;

fn main() -> ExitCode {
    let different = match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [] => false,
        [flag] if flag == "--different" => true,
        _ => {
            eprintln!("usage: census [--different]");
            return ExitCode::from(2);
        }
    };
    let grids = print_grids();
    if different {
        print_different_grids(grids);
    } else {
        println!("\nAdd --different to count the essentially different grids too.");
    }
    ExitCode::SUCCESS
}

fn print_grids() -> u128 {
    let classes = bands::classes();
    println!("Top bands with a fixed first box, in classes with equally many completions\n");
    println!("{:<29} {:>10} {:>15}", "example", "bands", "completions");
    for class in &classes {
        let band = class.example.to_string();
        let (bands, completions) = (grouped(class.bands), grouped(class.completions));
        println!("{} {} {} {bands:>10} {completions:>15}", &band[..9], &band[9..18], &band[18..27]);
    }
    let bands: u64 = classes.iter().map(|class| class.bands).sum();
    let grids = bands::grids(&classes);
    println!("\n{} bands in {} classes", grouped(bands), classes.len());
    println!("{} grids", grouped(grids * bands::RELABELLINGS));
    grids
}

/// `grids` counts those that differ by more than their labels.
fn print_different_grids(grids: u128) {
    println!("\nMoves that turn some grid into a relabelling of itself, by conjugacy class\n");
    println!("{:>5} {:>10} {:>26}", "order", "moves", "grids kept, up to labels");
    let census = burnside::census(Shape::CLASSIC, grids, |class, kept| {
        println!("{:>5} {:>10} {:>26}", class.example.order(), grouped(class.size), grouped(kept));
    });
    println!("\n{} moves in {} classes", grouped(census.moves), census.classes);
    println!("{} essentially different grids", grouped(census.different));
}

/// `number` with a comma before every three figures.
fn grouped(number: impl Into<u128>) -> String {
    match number.into() {
        small @ ..1000 => small.to_string(),
        large => format!("{},{:03}", grouped(large / 1000), large % 1000),
    }
}
