//! A call's options: a dict whose keys and types Prolog has checked.

use swipl::prelude::{PrologError, PrologResult, Term, TermGetable, attempt_opt};

use super::language;
use super::reader::Reader;
use super::slot::Slot;
use super::value::{Value, compound};
use crate::grid::BoxSize;
use crate::variant::Puzzle;
use crate::words::{Language, prolog as words};

pub struct Options<'a, 't>(pub &'a Term<'t>);

impl<'t> Options<'_, 't> {
    pub fn get<T: TermGetable>(&self, key: &str) -> PrologResult<Option<T>> {
        Ok(attempt_opt(self.0.get_dict_key(key))?)
    }

    pub fn slot(&self, key: &str) -> PrologResult<Option<Slot<'t>>> {
        Ok(attempt_opt(Slot::of(self.0).value_of(key))?)
    }

    /// Whether the option is given as `true`.
    pub fn flag(&self, key: &str) -> PrologResult<bool> {
        Ok(self.get(key)? == Some(true))
    }

    pub fn number(&self, key: &str) -> PrologResult<Option<usize>> {
        Ok(self.get::<u64>(key)?.map(|number| number as usize))
    }

    pub fn pair(&self, key: &str) -> PrologResult<Option<(usize, usize)>> {
        Ok(self.get::<Vec<u64>>(key)?.map(|pair| (pair[0] as usize, pair[1] as usize)))
    }

    /// What an atom names; `names` are for the error.
    pub fn named<T>(
        &self,
        key: &str,
        from_name: impl Fn(&str) -> Option<T>,
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> PrologResult<Option<T>> {
        let Some(name) = self.slot(key)? else { return Ok(None) };
        if let Some(value) = from_name(&language::text(name)?) {
            return Ok(Some(value));
        }
        let known: Value = names.into_iter().map(|name| Value::name(name.as_ref())).collect();
        // Not `refuse`: the unknown name may be that of the language.
        let cause = words::option(language::of_user(name)?, key);
        Err(compound!("domain_error", compound!("oneof", known), name).raise(name, cause))
    }

    /// Unifies an output option, if it is given.
    pub fn unify(&self, key: &str, value: Value) -> PrologResult<()> {
        self.slot(key)?.map_or(Ok(()), |slot| value.unify_slot(slot))
    }

    /// The box that `box(Height, Width)` asks for.
    pub fn boxes(&self) -> PrologResult<Option<BoxSize>> {
        let Some((height, width)) = self.pair("box")? else { return Ok(None) };
        BoxSize::new(height, width).map(Some).map_err(|error| {
            self.refuse("sudoku_box", compound!("box", height, width), |it| error.message(it))
        })
    }

    /// The puzzle in `rows`, in the shape asked for.
    pub fn puzzle(&self, rows: Slot) -> PrologResult<Puzzle> {
        Reader::new(rows, self.boxes()?).puzzle()
    }

    pub fn language(&self) -> PrologResult<Language> {
        let asked = self.named("lang", Language::from_tag, ["de", "en"])?;
        asked.map_or_else(|| language::of_user(Slot::of(self.0)), Ok)
    }

    /// Raises a domain error. Finding the language takes microseconds, so it is done only now.
    pub fn refuse<'v, C: std::fmt::Display>(
        &self,
        domain: impl Into<Value<'v>>,
        culprit: impl Into<Value<'v>>,
        cause: impl FnOnce(Language) -> C,
    ) -> PrologError {
        let raise =
            |it| compound!("domain_error", domain, culprit).raise(Slot::of(self.0), cause(it));
        self.language().map_or_else(|other| other, raise)
    }
}
