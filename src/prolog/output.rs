//! Writing to Prolog's current output.
//!
//! The text goes through Prolog, because the `swipl` crate's streams ignore the encoding.

use std::io::{self, Write};

use swipl::prelude::{PrologError, PrologResult, Term};

use super::slot::Slot;
use super::value::{Value, compound};

/// Bytes that gather before they are passed on; Ctrl-C is noticed between such chunks.
const CHUNK: usize = 1 << 14;

/// Prints what `work` writes; `near` is any argument of the running predicate.
pub fn print(near: &Term, work: impl FnOnce(&mut Output) -> io::Result<()>) -> PrologResult<()> {
    let mut output = Output { near: Slot::of(near), pending: Vec::new() };
    work(&mut output).and_then(|()| output.flush()).map_err(|_| PrologError::Exception)
}

/// Prints `text` as one of Prolog's warnings; `near` is any slot.
pub fn warn(near: Slot, text: String) -> PrologResult<()> {
    let message = compound!("format", "~w", Value::List(vec![Value::String(text)]));
    compound!("print_message", "warning", message).call(near)
}

pub struct Output<'a> {
    near: Slot<'a>,
    pending: Vec<u8>,
}

impl Write for Output<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.pending.extend_from_slice(bytes);
        // After an ASCII byte no character is cut in two.
        if self.pending.len() >= CHUNK && bytes.last().is_some_and(u8::is_ascii) {
            self.flush()?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let text =
            String::from_utf8(std::mem::take(&mut self.pending)).map_err(io::Error::other)?;
        compound!("write_lines", Value::String(text)).call(self.near).map_err(io::Error::other)
    }
}
