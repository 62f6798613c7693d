//! Arguments in colour, as data.

use crate::explain::{Choice, Contradiction, Reason, Step};
use crate::grid::{Candidate, Cell};

/// A coloured pencil, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hue(pub usize);

impl Hue {
    /// How many have a name: red, blue, green, orange, purple, yellow, brown, pink and
    /// turquoise. The rest have a number.
    pub const NAMED: usize = 9;
}

/// Every option of a choice, each ringed in its own colour. One of them is true.
///
/// Either one colour ends in a contradiction and is out, or the step holds in every colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Colouring {
    /// The cell, or the digit and unit.
    pub choice: Choice,
    /// One for each option.
    pub colours: Vec<Colour>,
}

/// An assumed candidate, and as much of what it forces as the argument needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Colour {
    /// Its pencil.
    pub hue: Hue,
    /// The assumption.
    pub ringed: Candidate,
    /// What follows, in order. Within a colour, a placed digit strikes its peers at once.
    pub links: Vec<Link>,
}

/// A step that holds within a colour: rule 0, 1, 2 or 3, or colours nested in this one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The step.
    pub step: Step,
    /// The coloured candidates that took its other options away.
    pub after: Vec<Candidate>,
    /// Those of its other options that nested colours ruled out.
    pub without: Vec<Candidate>,
}

/// A move of the second way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SecondWay {
    /// One candidate is followed. A contradiction erases the whole ring.
    Single {
        /// The candidate and what it forces.
        colour: Colour,
        /// Those forced candidates that share its ring, each with links back to the ring.
        ring: Vec<Colour>,
        /// The earlier colours whose ring it forces.
        implies: Vec<Hue>,
        /// Whether it fills every cell.
        covers: bool,
    },
    /// Some colours are followed together, as a new one. The first combination has no parts:
    /// it names the cell whose colours the others start from.
    Combination {
        /// The new colour; for one part, that part's.
        hue: Hue,
        /// The assumptions.
        parts: Vec<Part>,
        /// What follows from them.
        links: Vec<Link>,
        /// What becomes of it.
        fate: Fate,
    },
    /// The result.
    Cover {
        /// The colours that cover the grid, one for each solution found.
        hues: Vec<Hue>,
        /// Whether every combination was followed, so that there is no other solution.
        complete: bool,
    },
}

/// A colour within a combination.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    /// Its pencil.
    pub hue: Hue,
    /// A candidate of its ring.
    pub ringed: Candidate,
}

/// What becomes of a combination.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    /// Its last link is a contradiction.
    Fails,
    /// It fills every cell: a solution.
    Covers,
    /// It stalls, and is combined in turn with each colour that it leaves in this cell.
    Stalls(Cell, Vec<Part>),
}

impl Colouring {
    /// The colour that ends in a contradiction, if the argument is of that kind.
    pub fn failed(&self) -> Option<&Colour> {
        self.colours.iter().find(|colour| colour.contradiction().is_some())
    }

    /// The number of its links, nested ones included.
    pub fn length(&self) -> usize {
        self.colours.iter().map(|colour| length(&colour.links)).sum()
    }

    /// 1, and 1 more for each level of colours within colours.
    pub fn depth(&self) -> usize {
        let links = self.colours.iter().flat_map(|colour| &colour.links);
        1 + links.filter_map(Link::nested).map(Self::depth).max().unwrap_or(0)
    }
}

impl Colour {
    /// A colour whose pencil is yet to be chosen.
    pub(super) fn new(ringed: Candidate, links: Vec<Link>) -> Self {
        Self { hue: Hue(0), ringed, links }
    }

    /// The contradiction that it ends in.
    pub fn contradiction(&self) -> Option<Contradiction> {
        match self.links.last()?.step.reason {
            Reason::Contradiction(contradiction) => Some(contradiction),
            _ => None,
        }
    }

    /// The ringed candidate and those that it is shown to force.
    pub fn candidates(&self) -> impl Iterator<Item = Candidate> + Clone {
        let forced = self.links.iter().flat_map(|link| &link.step.placed);
        std::iter::once(self.ringed).chain(forced.copied())
    }
}

impl Link {
    /// Its own colours, if it has any.
    pub fn nested(&self) -> Option<&Colouring> {
        match &self.step.reason {
            Reason::Colours(colouring) => Some(colouring),
            _ => None,
        }
    }
}

impl From<Step> for Link {
    fn from(step: Step) -> Self {
        Self { step, after: Vec::new(), without: Vec::new() }
    }
}

impl SecondWay {
    /// The number of its links.
    pub fn length(&self) -> usize {
        match self {
            Self::Single { colour, ring, .. } => {
                ring.iter().chain([colour]).map(|colour| colour.links.len()).sum()
            }
            Self::Combination { links, .. } => links.len(),
            Self::Cover { .. } => 0,
        }
    }
}

fn length(links: &[Link]) -> usize {
    links.iter().map(|link| link.step.length()).sum()
}
