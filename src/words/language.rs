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
        // Without a format string, since an explanation names hundreds of cells.
        let (before, between, after) = match self {
            Self::English => ('r', 'c', None),
            Self::German => ('(', ',', Some(')')),
        };
        let mut name = String::with_capacity(16);
        for (sign, number) in [(before, shape.row(cell) + 1), (between, shape.column(cell) + 1)] {
            let digit = |value: usize| char::from(b'0' + value as u8);
            name.push(sign);
            name.extend((number >= 10).then(|| digit(number / 10)));
            name.push(digit(number % 10));
        }
        name.extend(after);
        name
    }
}
