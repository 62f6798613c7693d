//! What each command does with a batch of records.

mod compose;
mod convert;
mod count;
mod explain;
mod rate;
mod solve;

use std::io::{self, Write};

use clap::CommandFactory;

pub use self::compose::canonical;
pub use self::convert::convert;
pub use self::count::count;
pub use self::explain::{explain, hint};
pub use self::rate::rate;
pub use self::solve::solve;
use super::arguments::Program;
use super::{Ending, Exit};

pub fn completions(shell: clap_complete::Shell) -> Ending {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Program::command(), "zahlfarben", &mut script);
    match io::stdout().write_all(&script) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.to_string()),
        _ => Ok(Exit::Success),
    }
}
