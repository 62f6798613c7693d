//! What each command does with a batch of records.

mod compose;
mod convert;
mod count;
mod explain;
mod rate;
mod solve;

use std::io::{self, Write};

use clap::CommandFactory;

pub use self::compose::{canonical, generate, minimize};
pub use self::convert::convert;
pub use self::count::count;
pub use self::explain::{explain, hint};
pub use self::rate::rate;
pub use self::solve::solve;
use super::arguments::Program;
use super::{Ending, Exit};

/// Serves the web page until the process is ended.
#[cfg(feature = "web")]
pub fn serve(arguments: &super::arguments::Serve) -> Ending {
    use crate::web::{self, Limits};

    let limits = Limits::default();
    let limits = Limits { time: arguments.timeout.unwrap_or(limits.time), ..limits };
    let announce = |address| {
        // The page is served even if nobody reads this.
        let _ = writeln!(io::stdout(), "Zahlfarben is at http://{address}/ (Ctrl-C ends it)");
    };
    web::serve((arguments.host, arguments.port).into(), limits, announce)
        .map_err(|error| error.to_string())?;
    Ok(Exit::Success)
}

pub fn completions(shell: clap_complete::Shell) -> Ending {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Program::command(), "zahlfarben", &mut script);
    match io::stdout().write_all(&script) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.to_string()),
        _ => Ok(Exit::Success),
    }
}
