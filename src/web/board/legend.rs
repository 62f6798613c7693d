//! What the signs in a drawing mean; only those that it uses.

use itertools::Itertools;
use maud::{Markup, html};

use super::{Badge, Board};
use crate::explain::Hue;
use crate::text::Language;
use crate::text::steps::Words;

pub fn of(board: &Board, language: Language) -> Markup {
    let words = Words::new(language, board.grid.shape());
    let tints = &board.picture.tints;
    let hues = tints.iter().map(|tint| tint.hue.0).sorted().dedup().take(2 * Hue::NAMED).map(Hue);
    html! {
        figcaption.legend {
            span { (figure("given")) (language.pick("given", "vorgegeben")) }
            @if board.grid != board.givens {
                span { (figure("solved")) (language.pick("solved", "gelöst")) }
            }
            @if !board.placed.is_empty() {
                span { (Badge { placed: true, ..Badge::default() }.key()) (language.pick("placed", "gesetzt")) }
            }
            @if !board.struck.is_empty() {
                span { (Badge { struck: true, ..Badge::default() }.key()) (language.pick("struck", "gestrichen")) }
            }
            @for hue in hues { span { (Badge::of(hue, false).key()) (words.hue(hue)) } }
            @if let Some(tint) = tints.iter().find(|tint| tint.ringed) {
                span { (Badge::of(tint.hue, true).key()) (language.pick("ringed", "umringelt")) }
            }
            @if !board.picture.contradiction.is_empty() {
                span {
                    (key(html! { rect.alarm x="-11" y="-11" width="22" height="22" {} }))
                    (language.pick("contradiction", "Widerspruch"))
                }
            }
        }
    }
}

fn figure(class: &str) -> Markup {
    key(html! { text.(class) y="8" font-size="23" { "1" } })
}

/// A small drawing around the origin, to stand in text.
pub fn key(drawing: Markup) -> Markup {
    html! { svg.key viewBox="-15 -15 30 30" aria-hidden="true" { (drawing) } }
}
