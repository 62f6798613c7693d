//! The raw calls into SWI-Prolog.
//!
//! The `swipl` crate's own terms check the engine and look for an exception on every call, and
//! make a new reference for every list cell. That is ten times the cost of solving a puzzle.

use std::ffi::c_int;
use std::marker::PhantomData;

use swipl::fli::*;
use swipl::prelude::{Atom, Functor, Module, PrologError, PrologResult, Term};

use crate::{Stop, Stopped};

/// Calls the foreign interface with nothing but slots, numbers and borrowed memory.
macro_rules! raw {
    ($call:expr) => {
        // SAFETY: a slot is a live term reference of this thread's engine, for it cannot leave the
        // thread or the predicate's call, and none made under `with_spare` or `tentatively` is
        // kept. Pointers are borrowed for the length of the call.
        unsafe { $call }
    };
}

/// A place that holds one term at a time: SWI-Prolog's term reference.
#[derive(Clone, Copy)]
pub struct Slot<'a>(term_t, PhantomData<*const &'a ()>);

/// How a chain of list cells ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// In `[]`, after this many items.
    Proper(usize),
    Partial,
    Cyclic,
    NoList,
}

fn raised() -> bool {
    raw!(pl_default_exception()) != 0
}

/// Truth is an `int` or a byte, by version.
#[inline]
fn succeeded(truth: impl Into<c_int>) -> PrologResult<()> {
    match truth.into() {
        0 if raised() => Err(PrologError::Exception),
        0 => Err(PrologError::Failure),
        _ => Ok(()),
    }
}

/// Runs the handlers of waiting signals. Those of Ctrl-C and time limits raise an exception.
pub fn check_signals() -> PrologResult<()> {
    succeeded(!raised() && raw!(PL_handle_signals()) >= 0)
}

/// Runs `work` until an exception is raised.
pub fn interruptible<T>(work: impl FnOnce(Stop) -> Result<T, Stopped>) -> PrologResult<T> {
    let result = work(Stop::when(&|| check_signals().is_err()));
    check_signals()?;
    result.map_err(|Stopped| PrologError::Exception)
}

/// Slots and frames.
impl<'a> Slot<'a> {
    /// An argument of the running predicate. It must not be overwritten.
    pub fn of(argument: &Term<'a>) -> Self {
        argument.assert_term_handling_possible();
        Self(argument.term_ptr(), PhantomData)
    }

    /// `count` new slots in a row.
    pub fn block(self, count: usize) -> PrologResult<impl Fn(usize) -> Self> {
        let first = raw!(PL_new_term_refs(count as _));
        succeeded(first != 0)?;
        Ok(move |index| Self(first + index as term_t, PhantomData))
    }

    /// New slots that live as long as this one.
    pub fn fresh<const N: usize>(self) -> PrologResult<[Self; N]> {
        self.block(N).map(std::array::from_fn)
    }

    /// A new slot with the same term.
    pub fn copy(self) -> PrologResult<Self> {
        let [copy] = self.fresh()?;
        copy.put(self).map(|()| copy)
    }

    /// A new slot with this dict's value for `key`.
    pub fn value_of(self, key: &str) -> PrologResult<Self> {
        let ([value], key) = (self.fresh()?, Atom::new(key));
        succeeded(raw!(PL_get_dict_key(key.atom_ptr(), self.0, value.0))).map(|()| value)
    }

    /// Lends `work` a new slot, and then frees it and all slots made since.
    pub fn with_spare<T>(self, work: impl FnOnce(Slot) -> PrologResult<T>) -> PrologResult<T> {
        let [spare] = self.fresh()?;
        let result = work(spare);
        raw!(PL_reset_term_refs(spare.0));
        result
    }

    /// Runs `work`, and then undoes its bindings before any constraint has woken.
    pub fn tentatively<T>(self, work: impl FnOnce() -> PrologResult<T>) -> PrologResult<T> {
        let frame = raw!(PL_open_foreign_frame());
        succeeded(frame != 0)?;
        let result = work();
        raw!(PL_discard_foreign_frame(frame));
        result
    }
}

/// Reading.
impl Slot<'_> {
    #[inline]
    pub fn is_variable(self) -> bool {
        raw!(PL_is_variable(self.0)) != 0
    }

    #[inline]
    pub fn is_constrained(self) -> bool {
        raw!(PL_is_attvar(self.0)) != 0
    }

    pub fn is_integer(self) -> bool {
        raw!(PL_is_integer(self.0)) != 0
    }

    #[inline]
    pub fn is_nil(self) -> bool {
        raw!(PL_get_nil(self.0)) != 0
    }

    /// The term's machine word. An atom or a small integer has only one, and shares it with nothing.
    #[inline]
    pub fn word(self) -> u64 {
        raw!(_PL_get_atomic(self.0)) as _
    }

    /// A small integer; not `4.0`, which the interface's other getters take.
    pub fn integer(self) -> Option<i32> {
        let mut integer = 0;
        (raw!(PL_get_integer(self.0, &mut integer)) != 0).then_some(integer)
    }

    pub fn ending(self) -> Ending {
        let mut length = 0;
        match raw!(PL_skip_list(self.0, 0, &mut length)) as u32 {
            PL_LIST => Ending::Proper(length),
            PL_PARTIAL_LIST => Ending::Partial,
            PL_CYCLIC_TERM => Ending::Cyclic,
            _ => Ending::NoList,
        }
    }

    /// If this is a list cell, moves its head to `head` and keeps its tail.
    #[inline]
    pub fn pop(self, head: Slot) -> bool {
        raw!(PL_get_list(self.0, head.0, self.0)) != 0
    }
}

/// Overwriting.
impl Slot<'_> {
    pub fn put(self, term: Slot) -> PrologResult<()> {
        succeeded(raw!(PL_put_term(self.0, term.0)))
    }

    pub fn put_variable(self) -> PrologResult<()> {
        succeeded(raw!(PL_put_variable(self.0)))
    }

    pub fn put_integer(self, integer: u64) -> PrologResult<()> {
        succeeded(raw!(PL_put_uint64(self.0, integer)))
    }

    pub fn put_float(self, float: f64) -> PrologResult<()> {
        succeeded(raw!(PL_put_float(self.0, float)))
    }

    pub fn put_atom(self, atom: &Atom) -> PrologResult<()> {
        succeeded(raw!(PL_put_atom(self.0, atom.atom_ptr())))
    }

    pub fn put_name(self, name: &str) -> PrologResult<()> {
        self.put_text(PL_ATOM, name)
    }

    pub fn put_string(self, text: &str) -> PrologResult<()> {
        self.put_text(PL_STRING, text)
    }

    fn put_text(self, kind: u32, text: &str) -> PrologResult<()> {
        let flags = (kind | REP_UTF8) as c_int;
        succeeded(raw!(PL_put_chars(self.0, flags, text.len(), text.as_ptr().cast())))
    }

    /// A list of small integers, in one call.
    #[inline]
    pub fn put_bytes(self, bytes: &[u8]) -> PrologResult<()> {
        succeeded(raw!(PL_put_list_ncodes(self.0, bytes.len(), bytes.as_ptr().cast())))
    }

    /// The list of what `put_item` makes of each item.
    pub fn put_list<T>(
        self,
        items: impl DoubleEndedIterator<Item = T>,
        put_item: impl Fn(Slot, T) -> PrologResult<()>,
    ) -> PrologResult<()> {
        succeeded(raw!(PL_put_nil(self.0)))?;
        self.with_spare(|head| {
            items.rev().try_for_each(|item| {
                put_item(head, item)?;
                succeeded(raw!(PL_cons_list(self.0, head.0, self.0)))
            })
        })
    }

    /// The compound of what `put_argument` makes of each argument; there must be one.
    pub fn put_compound<T>(
        self,
        name: &str,
        arguments: &[T],
        put_argument: impl Fn(Slot, &T) -> PrologResult<()>,
    ) -> PrologResult<()> {
        let functor = Functor::new(name, arguments.len() as u16).functor_ptr();
        self.with_spare(|spare| {
            let slot = spare.block(arguments.len())?;
            for (index, argument) in arguments.iter().enumerate() {
                put_argument(slot(index), argument)?;
            }
            succeeded(raw!(PL_cons_functor_v(self.0, functor, slot(0).0)))
        })
    }
}

/// Unifying, calling and raising.
impl Slot<'_> {
    pub fn unify(self, other: Slot) -> PrologResult<()> {
        succeeded(raw!(PL_unify(self.0, other.0)))
    }

    #[inline]
    pub fn unify_integer(self, integer: usize) -> PrologResult<()> {
        succeeded(raw!(PL_unify_integer(self.0, integer as _)))
    }

    pub fn unify_atom(self, atom: &Atom) -> PrologResult<()> {
        succeeded(raw!(PL_unify_atom(self.0, atom.atom_ptr())))
    }

    pub fn unify_nil(self) -> PrologResult<()> {
        succeeded(raw!(PL_unify_nil(self.0)))
    }

    /// [`pop`](Self::pop) that makes a list cell of a variable.
    #[inline]
    pub fn unify_pop(self, head: Slot) -> PrologResult<()> {
        succeeded(raw!(PL_unify_list(self.0, head.0, self.0)))
    }

    /// Calls this goal once, in our module. `PL_call` would swallow exceptions in version 9.0.
    pub fn call(self) -> PrologResult<()> {
        let module = Module::new(super::MODULE).module_ptr();
        let call = raw!(PL_predicate(c"call".as_ptr(), 1, c"system".as_ptr()));
        let flags = (PL_Q_NODEBUG | PL_Q_PASS_EXCEPTION) as c_int;
        succeeded(raw!(PL_call_predicate(module, flags, call, self.0)))
    }

    pub fn raise(self) -> PrologError {
        raw!(PL_raise_exception(self.0));
        PrologError::Exception
    }
}
