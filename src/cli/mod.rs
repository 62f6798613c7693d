//! The `zahlfarben` program.
//!
//! | file | job |
//! |---|---|
//! | `arguments` | the commands and their options |
//! | `values` | reads the values of options |
//! | `input` | files, arguments and standard input as batches of records |
//! | `pipeline` | works on all cores and keeps the order |
//! | `page` | the results of one batch |
//! | `output` | standard output, or a file that is whole or not there |
//! | `progress` | the progress bar, and messages that make way for it |
//! | `session` | one run of a command: ties the above together |
//! | `commands` | what each command does with a batch |

mod arguments;
mod commands;
mod input;
mod output;
mod page;
mod pipeline;
mod progress;
mod session;
mod values;

use std::io::{self, Write};
use std::process::ExitCode;

use self::arguments::Command;

/// How a run ends. Of several, the last of these counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    #[default]
    Success,
    NoSolution,
    Timeout,
    /// Input that cannot be read, output that cannot be written, or a wrong call.
    Failure,
}

impl Exit {
    fn code(self) -> u8 {
        match self {
            Self::Success => 0,
            Self::NoSolution => 1,
            Self::Failure => 2,
            Self::Timeout => 3,
        }
    }
}

/// How a command ended, or why it could not run.
type Ending = Result<Exit, String>;

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let ending = match arguments::parse() {
        Command::Solve(arguments) => commands::solve(&arguments),
        Command::Count(arguments) => commands::count(&arguments),
        Command::Explain(arguments) => commands::explain(&arguments),
        Command::Hint(arguments) => commands::hint(&arguments),
        Command::Rate(arguments) => commands::rate(&arguments),
        Command::Convert(arguments) => commands::convert(&arguments),
        Command::Generate(arguments) => commands::generate(&arguments),
        Command::Minimize(arguments) => commands::minimize(&arguments),
        Command::Canonical(arguments) => commands::canonical(&arguments),
        #[cfg(feature = "web")]
        Command::Serve(arguments) => commands::serve(&arguments),
        Command::Completions { shell } => commands::completions(shell),
    };
    let exit = ending.unwrap_or_else(|message| {
        say(&message);
        Exit::Failure
    });
    exit.code().into()
}

/// Tells the user something. If standard error is closed, there is nobody to tell about that.
fn say(message: &str) {
    let _ = io::stderr().write_all(format!("zahlfarben: {message}\n").as_bytes());
}
