//! Cancelling long work: Ctrl-C, time limits and visitors who have left all arrive this way.

/// A question that long work asks every few milliseconds or sooner: should it give up?
///
/// It is asked on the calling thread only, so it may talk to that thread's Prolog engine.
#[derive(Clone, Copy)]
pub struct Stop<'a>(&'a dyn Fn() -> bool);

/// The work was given up because its [`Stop`] said so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("stopped before the answer was known")]
pub struct Stopped;

impl<'a> Stop<'a> {
    /// Runs to the end.
    pub const NEVER: Stop<'static> = Stop(&|| false);

    /// Gives up once `requested` returns true.
    pub fn when(requested: &'a dyn Fn() -> bool) -> Self {
        Self(requested)
    }

    /// Asks the question; use it as `stop.check()?`.
    pub fn check(self) -> Result<(), Stopped> {
        if (self.0)() { Err(Stopped) } else { Ok(()) }
    }
}
