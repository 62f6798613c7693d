//! The one way to write a message: its English and its German side by side, so that neither can
//! be forgotten.

use std::fmt::{Arguments, Write};

/// `format!`, with room for a sentence from the start: growing costs more than the writing.
pub(crate) fn formatted(arguments: Arguments) -> String {
    let mut text = String::with_capacity(128);
    text.write_fmt(arguments).expect("a string takes any text");
    text
}

/// The English or the German one of two format strings.
macro_rules! say {
    ($language:expr, $english:literal, $german:literal $(,)?) => {
        match $language {
            $crate::words::Language::English => $crate::words::formatted(format_args!($english)),
            $crate::words::Language::German => $crate::words::formatted(format_args!($german)),
        }
    };
}

/// Functions that each [`say!`] one message. They take the language before the named arguments.
macro_rules! messages {
    ($($name:ident $(($($argument:ident: $Type:ty),*))? => $english:literal, $german:literal;)*) => {$(
        #[doc = concat!("`", $english, "`")]
        pub fn $name(language: $crate::words::Language $($(, $argument: $Type)*)?) -> String {
            say!(language, $english, $german)
        }
    )*};
}
