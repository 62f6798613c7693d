//! The colours of a terminal.

use std::io::{self, Write};
use std::sync::LazyLock;

use anstyle::{Ansi256Color, AnsiColor, Color, Style};

use crate::explain::Hue;

/// The terminal's colour for a pencil.
pub fn style_of(Hue(index): Hue) -> Style {
    const COLOURS: [u8; Hue::NAMED] = [196, 33, 34, 208, 135, 178, 130, 205, 37];
    Color::from(Ansi256Color(COLOURS[index % Hue::NAMED])).on_default()
}

/// One of the styles of a candidate grid, by its place in [`ESCAPES`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ink(u8);

/// What turns each ink on and off. A grid has hundreds of these, so they are rendered once.
static ESCAPES: LazyLock<Vec<[String; 2]>> = LazyLock::new(|| {
    let plain = Style::new();
    let fixed = [plain, plain.dimmed(), plain.bold(), AnsiColor::Red.on_default().bold()];
    let tints = (0..Hue::NAMED).map(|index| style_of(Hue(index)).bold());
    let styles = fixed.into_iter().chain(tints.flat_map(|style| [style, style.invert()]));
    styles.map(|style| [format!("{style}"), format!("{style:#}")]).collect()
});

impl Ink {
    pub const PLAIN: Self = Self(0);
    pub const FAINT: Self = Self(1);
    pub const STRONG: Self = Self(2);
    pub const ALARM: Self = Self(3);

    /// That of a coloured candidate.
    pub fn tint(Hue(index): Hue, ringed: bool) -> Self {
        Self(Self::ALARM.0 + 1 + 2 * (index % Hue::NAMED) as u8 + u8::from(ringed))
    }

    #[inline]
    pub fn write(self, out: &mut impl Write, text: &[u8]) -> io::Result<()> {
        if self == Self::PLAIN {
            return out.write_all(text);
        }
        let [on, off] = &ESCAPES[usize::from(self.0)];
        [on.as_bytes(), text, off.as_bytes()].iter().try_for_each(|part| out.write_all(part))
    }
}
