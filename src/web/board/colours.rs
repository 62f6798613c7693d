//! What a step draws on single candidates: colours, rings, strokes and arrows.

use std::collections::BTreeMap;

use maud::{Markup, html};

use super::layout::{Layout, baseline};
use crate::explain::{Arrow, Hue, Tint};
use crate::grid::Candidate;

/// One for each named hue: circle, square, diamond, hexagon, shield, house, leaf, slant, cup.
const OUTLINES: [&str; Hue::NAMED] = [
    "M0-9A9 9 0 1 0 0 9A9 9 0 1 0 0-9Z",
    "M-8-8H8V8H-8Z",
    "M0-11 11 0 0 11-11 0Z",
    "M-5-8.5H5L10.5 0 5 8.5H-5L-10.5 0Z",
    "M-8-8H8V4L0 11-8 4Z",
    "M-8 8H8V-4L0-11-8-4Z",
    "M-8.5-8.5H0Q8.5-8.5 8.5 0V8.5H0Q-8.5 8.5-8.5 0Z",
    "M-5-8H11L5 8H-11Z",
    "M-11-8H11L6 8H-6Z",
];

/// More outlines around one candidate would hide its neighbours.
const MOST_OUTLINES: usize = 3;

/// All that is drawn on one candidate.
#[derive(Default)]
pub struct Badge {
    /// Its hues, with whether it is ringed in them; the ringed first.
    pub hues: Vec<(Hue, bool)>,
    pub struck: bool,
    pub placed: bool,
}

/// The badge of each candidate that has one.
pub fn badges(
    tints: &[Tint],
    struck: &[Candidate],
    placed: &[Candidate],
) -> BTreeMap<Candidate, Badge> {
    let mut badges = BTreeMap::<Candidate, Badge>::new();
    for &Tint { candidate, hue, ringed } in tints {
        let hues = &mut badges.entry(candidate).or_default().hues;
        hues.insert(if ringed { 0 } else { hues.len() }, (hue, ringed));
    }
    struck.iter().for_each(|&candidate| badges.entry(candidate).or_default().struck = true);
    placed.iter().for_each(|&candidate| badges.entry(candidate).or_default().placed = true);
    badges
}

impl Badge {
    pub fn of(hue: Hue, ringed: bool) -> Self {
        Self { hues: vec![(hue, ringed)], ..Self::default() }
    }

    pub fn draw(&self, layout: Layout, candidate: Candidate) -> Markup {
        let (x, y) = layout.centre(candidate);
        let figure = html! { text y=(baseline(layout.small_font())) { (candidate.digit) } };
        html! { g transform={ "translate(" (x) " " (y) ")" } { (self.around(figure)) } }
    }

    /// The badge by itself, to stand in text.
    pub fn key(&self) -> Markup {
        super::legend::key(self.around(html! {}))
    }

    fn around(&self, figure: Markup) -> Markup {
        let ring = self.hues.first().and_then(|&(hue, ringed)| ringed.then_some(hue));
        let outlines = self.hues.iter().take(MOST_OUTLINES).enumerate().rev();
        html! {
            g.badge.struck[self.struck].placed[self.placed].ringed[ring.is_some()] {
                @if let Some(hue) = ring { circle.ring.(class(hue)) r="13" {} }
                @for (layer, &(hue, _)) in outlines {
                    path.outline.inner[layer == 0].(class(hue)) d=(OUTLINES[hue.0 % Hue::NAMED])
                        transform=[(layer > 0).then(|| format!("scale(1.{})", 3 * layer))] {}
                }
                @if self.hues.is_empty() { circle.disc r="9.5" {} }
                @if self.struck { path.slash d="M-10 10 10-10" {} }
                (figure)
            }
        }
    }
}

fn class(hue: Hue) -> String {
    format!("hue{}", hue.0 % Hue::NAMED)
}

/// A bow, so that it passes beside the candidates in line with its ends.
pub fn arrow(layout: Layout, arrow: &Arrow) -> Markup {
    const GAP: f32 = 11.0;
    const HEAD: f32 = 8.0;
    let [from, to] = [arrow.from, arrow.to].map(|candidate| {
        let (x, y) = layout.centre(candidate);
        (x as f32, y as f32)
    });
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let length = dx.hypot(dy).max(1.0);
    let bend = (length / 8.0).clamp(24.0, 40.0) / length;
    let control = (from.0 + dx / 2.0 + dy * bend, from.1 + dy / 2.0 - dx * bend);
    let towards_control = |(x, y): (f32, f32), distance: f32| {
        let share = distance / (control.0 - x).hypot(control.1 - y).max(1.0);
        (x + (control.0 - x) * share, y + (control.1 - y) * share)
    };
    let (tip, neck) = (towards_control(to, GAP), towards_control(to, GAP + HEAD));
    let (wing_x, wing_y) = ((neck.1 - tip.1) * 0.45, (tip.0 - neck.0) * 0.45);
    let point = |(x, y): (f32, f32)| format!("{x:.1} {y:.1}");
    let tail = point(towards_control(from, GAP));
    let wings = [1.0, -1.0].map(|side| point((neck.0 + side * wing_x, neck.1 + side * wing_y)));
    html! {
        g.(class(arrow.hue)) {
            path.arrow.weak[arrow.weak] d={ "M" (tail) "Q" (point(control)) " " (point(neck)) } {}
            path.head d={ "M" (point(tip)) "L" (wings[0]) " " (wings[1]) "Z" } {}
        }
    }
}
