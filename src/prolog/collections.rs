//! Lists of puzzles: picking some, and putting them on pages.

use swipl::prelude::*;

use super::options::Options;
use super::output::warn;
use super::slot::{Slot, interruptible};
use super::value::{ListBuilder, Value};
use super::{Registration, language, reader};
use crate::compose::Filter;
use crate::draw::booklet::{Booklet, Medium, Paper};
use crate::explain::Class;
use crate::explain::rating::Rating;
use crate::explain::techniques::Technique;
use crate::variant::{Clue, Puzzle};
use crate::words::booklet::unprintable;

pub const PREDICATES: &[Registration] =
    &[register_matches_in_module, register_print_booklet_in_module];

predicates! {
    /// Gives `true` or `false` for each puzzle.
    #[name("matches_")]
    semidet fn matches(_context, list, answers, options) {
        let (options, answers) = (Options(options), ListBuilder::new(answers)?);
        let (filter, puzzles) = (filter(&options)?, puzzles(list, &options)?);
        for answer in interruptible(|stop| filter.matches_all(&puzzles, stop))? {
            let matches = answer.map_err(|unrated| {
                let name = unrated.clue.as_ref().map_or("constraint", Clue::name);
                options.refuse("plain_boxes", name, |it| unrated.message(it))
            })?;
            Value::from(if matches { "true" } else { "false" }).unify_slot(answers.push()?)?;
        }
        answers.close()
    }

    /// Gives the file as a string of bytes. Each name is a string, which is empty for none.
    #[name("booklet_")]
    semidet fn print_booklet(_context, names, list, bytes, options) {
        let options = Options(options);
        let (booklet, puzzles) = (booklet(&options)?, puzzles(list, &options)?);
        let (unread, name) = (Slot::of(names).copy()?, Slot::of(names).copy()?);
        let names = std::iter::from_fn(|| unread.pop(name).then(|| language::text(name)));
        let names: Vec<String> = names.collect::<PrologResult<_>>()?;
        let names = names.iter().map(|name| (!name.is_empty()).then_some(name.as_str()));
        let printed = interruptible(|stop| booklet.of_puzzles(names.zip(&puzzles), stop))?;
        if !printed.unprintable.is_empty() {
            warn(Slot::of(list), unprintable(booklet.language, &printed.unprintable))?;
        }
        Value::String(printed.bytes.into_iter().map(char::from).collect()).unify(bytes)
    }
}

fn puzzles(list: &Term, options: &Options) -> PrologResult<Vec<Puzzle>> {
    reader::batch(Slot::of(list).copy()?, options.boxes()?, (0, usize::MAX), |it| it.puzzle())
}

fn filter(options: &Options) -> PrologResult<Filter> {
    let class = |key| options.named(key, Class::from_name, Class::NAMES);
    let rating = |tenths: usize| Rating::from_tenths(tenths as u16);
    Ok(Filter {
        givens: options.pair("givens")?.map(|(low, high)| low..=high),
        unique: options.flag("unique")?,
        minimal: options.flag("minimal")?,
        difficulty: class("easiest")?.zip(class("hardest")?).map(|(low, high)| low..=high),
        rating: options.pair("rating")?.map(|(low, high)| rating(low)..=rating(high)),
        needs: options.named("needs", Technique::from_name, Technique::NAMES)?,
    })
}

fn booklet(options: &Options) -> PrologResult<Booklet> {
    let medium = options.named("format", Medium::from_name, Medium::NAMES)?;
    Ok(Booklet {
        medium: medium.unwrap_or(Medium::Pdf),
        title: options.slot("title")?.map(language::text).transpose()?,
        per_page: options.number("per_page")?,
        paper: options.named("paper", Paper::from_name, Paper::NAMES)?.unwrap_or_default(),
        solutions: options.flag("solutions")?,
        language: options.language()?,
    })
}
