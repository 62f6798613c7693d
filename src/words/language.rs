//! The languages that explanations come in.

use crate::grid::{Cell, Shape};

named! {
    /// English or German.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub enum Language {
        /// English.
        #[default]
        #[strum(to_string = "en", serialize = "english")]
        English,
        /// German.
        #[strum(to_string = "de", serialize = "german", serialize = "deutsch")]
        German,
    }
}

impl Language {
    /// The language of a tag or locale such as `de`, `en-GB` or `de_AT.UTF-8`, if it is ours.
    pub fn from_tag(tag: &str) -> Option<Self> {
        Self::from_name(tag.trim().split(['-', '_', '.', '@']).next()?)
    }

    /// The language of the user's locale, else English.
    pub fn from_locale() -> Self {
        sys_locale::get_locale().and_then(|locale| Self::from_tag(&locale)).unwrap_or_default()
    }

    /// `en` or `de`.
    pub fn tag(self) -> &'static str {
        self.name()
    }

    /// A cell's name, row first and from 1: `r3c6` in English, `(3,6)` in German.
    pub fn cell(self, shape: Shape, cell: Cell) -> String {
        let (row, column) = (shape.row(cell) + 1, shape.column(cell) + 1);
        say!(self, "r{row}c{column}", "({row},{column})")
    }
}
