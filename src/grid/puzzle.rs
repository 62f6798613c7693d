//! Givens together with the pencil marks that came with them.

use super::{Grid, Marks, Shape};

/// What a user asks about: givens, and perhaps pencil marks that a solution must respect.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    givens: Grid,
    marks: Option<Box<Marks>>,
}

impl Puzzle {
    /// A puzzle whose solutions take only marked digits, in given cells too.
    ///
    /// # Panics
    /// If the shapes differ.
    pub fn with_marks(givens: Grid, marks: Marks) -> Self {
        assert_eq!(givens.shape(), marks.shape(), "givens and marks differ in shape");
        Self { givens, marks: Some(Box::new(marks)) }
    }

    /// Its shape.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.givens.shape()
    }

    /// Its givens.
    #[inline]
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// Its pencil marks, if it came with any.
    #[inline]
    pub fn marks(&self) -> Option<&Marks> {
        self.marks.as_deref()
    }

    /// What each cell may take by its own given and marks, before any rule is applied.
    pub fn candidates(&self) -> Marks {
        let candidates = Marks::of(&self.givens);
        match self.marks() {
            Some(marks) => Marks::from_fn(self.shape(), |cell| candidates[cell] & marks[cell]),
            None => candidates,
        }
    }
}

impl From<Grid> for Puzzle {
    #[inline]
    fn from(givens: Grid) -> Self {
        Self { givens, marks: None }
    }
}
