//! The program, as a user or a script calls it.

#[path = "../common/mod.rs"]
mod common;

mod booklet;
mod composing;
mod explaining;
mod picking;
mod pipeline;
mod solving;
mod variants;

use std::process::{Command, Stdio};
use std::time::Duration;

use common::COURSE;

const SOLVED: &str =
    "893176542176452893452839716617584329245391687938267154724618935589723461361945278";

/// A puzzle with two solutions.
const TWO: &str =
    "8931..5421764528934528397166175843292453916879382..154724618935589723461361945278";

/// The course's puzzle with a typo that clashes with no given.
const TYPO: &str =
    "8...7...2..64.28...5..3..1..1.5.4.2.2.5...6.7.3.2.7.5..2..1..3...97.34..3...4..68";

/// The empty 9×9 grid.
const EMPTY: &str =
    ".................................................................................";

/// What a run printed, and its exit status.
#[derive(Debug, PartialEq)]
struct Run {
    out: String,
    err: String,
    code: i32,
}

/// The program in an English locale, with `arguments` split at spaces.
fn program(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_zahlfarben"));
    command.args(arguments.split_whitespace()).env("LC_ALL", "C");
    command.env_remove("LANGUAGE").env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command
}

/// [`program`] with pipes on all sides, running.
fn spawn(arguments: &str) -> std::process::Child {
    let mut command = program(arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn run(arguments: &str, input: &str) -> Run {
    finish(program(arguments), input)
}

fn finish(command: Command, input: &str) -> Run {
    let mut command = assert_cmd::Command::from_std(command);
    let output = command.write_stdin(input).timeout(Duration::from_secs(120)).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { out: text(output.stdout), err: text(output.stderr), code: output.status.code().unwrap() }
}

/// What a run that succeeds without a message prints.
#[track_caller]
fn out(arguments: &str, input: &str) -> String {
    let Run { out, err, code } = run(arguments, input);
    assert_eq!((err.as_str(), code), ("", 0), "{arguments}");
    out
}

fn lines(lines: &[&str]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}

fn objects(text: &str) -> Vec<serde_json::Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_command_has_help_with_examples_and_completions() {
    let completions = out("completions bash", "");
    for command in
        "solve count explain hint rate filter convert generate minimize canonical serve".split(' ')
    {
        assert!(
            out(&format!("{command} --help"), "")
                .contains(&format!("Examples:\n  zahlfarben {command}"))
        );
        assert!(completions.contains(command));
    }
}

#[test]
fn a_wrong_call_is_status_2() {
    for arguments in [
        "",
        "solve --nope",
        "solve --box 1x9",
        "solve --threads 0",
        "count --limit 0",
        "solve --timeout 0",
        "explain --verbosity 2",
        "generate --givens 30-20",
    ] {
        let run = run(arguments, "");
        assert!(run.code == 2 && run.out.is_empty() && !run.err.is_empty(), "{arguments}: {run:?}");
    }
}
