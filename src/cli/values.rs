//! Reads the values of options.

use std::ffi::OsStr;
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command, Error};

use crate::draw::booklet::Medium;
use crate::explain::Method;
use crate::explain::rating::Rating;
use crate::formats::{read, write};
use crate::grid::Shape;
use crate::variant::Clue;
use crate::words::Language;

/// What `--format` asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// Whatever suits a person.
    Text,
    Format(write::Format),
    Booklet(Medium),
}

impl Style {
    /// The style that the extension of `file` stands for.
    pub fn of_file(file: &Path) -> Option<Self> {
        match file.extension()?.to_str()?.to_lowercase().as_str() {
            "pl" => Some(Self::Format(write::Format::Prolog)),
            "jsonl" | "ndjson" => Some(Self::Format(write::Format::Json)),
            name => Self::from_name(name),
        }
    }

    fn from_name(name: &str) -> Option<Self> {
        let booklet = Medium::from_name(name).map(Self::Booklet);
        let format = || write::Format::from_name(name).map(Self::Format);
        booklet.or_else(format).or((name == "text").then_some(Self::Text))
    }
}

/// Reads a number of which there must be one or more.
pub fn positive<T: FromStr + PartialOrd + Default>(text: &str) -> Result<T, &'static str> {
    text.parse()
        .ok()
        .filter(|number| *number > T::default())
        .ok_or("expected a whole number from 1")
}

/// Reads a name as the library does. The help and the error list the usual spellings.
pub fn named<T>(names: &[&'static str], from_name: fn(&str) -> Option<T>) -> Names<T> {
    Names { listed: PossibleValuesParser::new(names), from_name }
}

#[derive(Clone)]
pub struct Names<T> {
    listed: PossibleValuesParser,
    from_name: fn(&str) -> Option<T>,
}

impl<T: Clone + Send + Sync + 'static> TypedValueParser for Names<T> {
    type Value = T;

    fn parse_ref(&self, command: &Command, arg: Option<&Arg>, name: &OsStr) -> Result<T, Error> {
        let refusal = || self.listed.parse_ref(command, arg, name).expect_err("it is not listed");
        name.to_str().and_then(self.from_name).ok_or_else(refusal)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        self.listed.possible_values()
    }
}

pub fn format() -> Names<Style> {
    named(&[write::Format::NAMES, Medium::NAMES, &["text"]].concat(), Style::from_name)
}

pub fn method() -> Names<Method> {
    named(Method::NAMES, Method::from_name)
}

/// The value of one `--variant`. Under its own name, clap takes it for a single value.
pub type Clues = Vec<Clue>;

pub fn clues(text: &str) -> Result<Clues, String> {
    read::parse_clues(text).map_err(|cause| cause.message(Language::from_locale()))
}

/// Reads `16` or `16x16`.
pub fn side(text: &str) -> Result<Shape, String> {
    let side = text.split_once(['x', '×']).filter(|(a, b)| a == b).map_or(text, |(side, _)| side);
    let side = side.parse().map_err(|_| "expected a side such as 16")?;
    Shape::of_any_side(side).map_err(|error| error.to_string())
}

/// Reads a range of numbers.
pub fn range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    range_within(0..=usize::MAX, text, |end| end.parse().ok())
        .ok_or("expected a number, or a range such as 28-32")
}

/// Reads a range of the Explainer's ratings.
pub fn ratings(text: &str) -> Result<RangeInclusive<Rating>, &'static str> {
    let rating = |text: &str| {
        let tenths = text.parse::<f64>().ok()? * 10.0;
        ((tenths - tenths.round()).abs() < 1e-6).then(|| Rating::from_tenths(tenths.round() as u16))
    };
    range_within(Rating::from_tenths(0)..=Rating::BEYOND, text, rating)
        .ok_or("expected a rating, or a range such as 7.0-7.5")
}

/// Reads one value, or two as in `28-32` or `28..32`. An end that is left open is that of `all`.
pub fn range_within<T: Copy + Ord>(
    all: RangeInclusive<T>,
    text: &str,
    value: impl Fn(&str) -> Option<T>,
) -> Option<RangeInclusive<T>> {
    let end = |text: &str, open: &T| if text.is_empty() { Some(*open) } else { value(text) };
    // A value such as `very-hard` has a dash of its own, so each one is tried.
    let dashes = ["..=", "..", "-", ":"].into_iter().flat_map(|dash| text.match_indices(dash));
    let mut ranges = dashes.filter_map(|(at, dash)| {
        Some(end(&text[..at], all.start())?..=end(&text[at + dash.len()..], all.end())?)
    });
    ranges.next().or_else(|| value(text).map(|only| only..=only)).filter(|range| !range.is_empty())
}

/// Reads seconds, or a time with its unit.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = match text.parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => humantime::parse_duration(text).ok(),
    };
    time.filter(|time| !time.is_zero())
        .ok_or("expected a time above zero, such as 10, 0.5 or 200ms")
}
