//! The web page, over HTTP and in a real browser.

#[path = "../common/mod.rs"]
mod common;

mod browser;
mod chromium;
mod input;
mod limits;
mod listener;
mod pages;
mod site;

/// Needs colours: Arto Inkala's puzzle of 2012.
const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// `HARD` with a wrong digit that clashes with nothing.
fn mistyped() -> String {
    HARD.replacen('8', "1", 1)
}

/// `HARD` without its last given.
fn ambiguous() -> String {
    HARD.replace("....4..", ".......")
}
