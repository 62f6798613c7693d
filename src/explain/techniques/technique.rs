//! The techniques and their names.

/// Declares [`Technique`] with the list and the names that must stay in step with it.
macro_rules! techniques {
    ($($(#[$doc:meta])* $variant:ident $name:literal,)*) => {
        /// A technique that players know by name. They are ordered easiest first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Technique {
            $($(#[$doc])* $variant,)*
        }

        impl Technique {
            /// Every technique, easiest first.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The [`name`](Self::name) of each of [`ALL`](Self::ALL).
            pub const NAMES: &[&str] = &[$($name),*];
        }
    };
}

techniques! {
    /// The last empty cell of a unit.
    FullHouse "full-house",
    /// The last place of a digit in a unit.
    HiddenSingle "hidden-single",
    /// The last candidate of a cell.
    NakedSingle "naked-single",
    /// Locked candidates: a box has a digit in one line only.
    Pointing "pointing",
    /// Locked candidates: a line has a digit in one box only.
    Claiming "claiming",
    /// Two cells of a unit with two digits between them.
    NakedPair "naked-pair",
    /// Two digits with two places in a unit between them.
    HiddenPair "hidden-pair",
    /// Three cells of a unit with three digits between them.
    NakedTriple "naked-triple",
    /// Three digits with three places in a unit between them.
    HiddenTriple "hidden-triple",
    /// Four cells of a unit with four digits between them.
    NakedQuad "naked-quad",
    /// Four digits with four places in a unit between them.
    HiddenQuad "hidden-quad",
    /// Two lines whose places for a digit lie in two crossing lines.
    XWing "x-wing",
    /// An X-Wing of three lines.
    Swordfish "swordfish",
    /// An X-Wing of four lines.
    Jellyfish "jellyfish",
    /// A chain of cells that all hold the same two candidates.
    RemotePairs "remote-pairs",
    /// One candidate more than a bivalue universal grave.
    BugPlusOne "bug-plus-1",
    /// Two parallel lines with two places each, joined by a crossing line.
    Skyscraper "skyscraper",
    /// A row and a column with two places each, joined by a box.
    TwoStringKite "2-string-kite",
    /// Any two units with two places each, joined by a third.
    TurbotFish "turbot-fish",
    /// A line with two places, joined to a box whose places form a cross.
    EmptyRectangle "empty-rectangle",
    /// A cell of two candidates, each of which forces the same digit elsewhere.
    XyWing "xy-wing",
    /// An XY-Wing whose pivot has that digit too.
    XyzWing "xyz-wing",
    /// Two cells with the same pair, joined by the two places of one of its digits.
    WWing "w-wing",
    /// A rectangle with other candidates in one corner.
    UniqueRectangle1 "unique-rectangle-1",
    /// A rectangle with one other digit, in two corners of a line.
    UniqueRectangle2 "unique-rectangle-2",
    /// A rectangle whose other candidates join a naked subset.
    UniqueRectangle3 "unique-rectangle-3",
    /// A rectangle with one of its digits locked in two corners.
    UniqueRectangle4 "unique-rectangle-4",
    /// A rectangle with one other digit, in opposite corners.
    UniqueRectangle5 "unique-rectangle-5",
    /// A rectangle that is also an X-Wing.
    UniqueRectangle6 "unique-rectangle-6",
    /// A rectangle with one of its digits locked in two of its lines.
    HiddenRectangle "hidden-rectangle",
    /// An X-Wing with further places in one box.
    FinnedXWing "finned-x-wing",
    /// A finned X-Wing that is incomplete without its fins.
    SashimiXWing "sashimi-x-wing",
    /// A Swordfish with further places in one box.
    FinnedSwordfish "finned-swordfish",
    /// A finned Swordfish that is incomplete without its fins.
    SashimiSwordfish "sashimi-swordfish",
    /// A Jellyfish with further places in one box.
    FinnedJellyfish "finned-jellyfish",
    /// A finned Jellyfish that is incomplete without its fins.
    SashimiJellyfish "sashimi-jellyfish",
    /// The linked places of one digit, in two alternating colours.
    SimpleColouring "simple-colouring",
    /// A chain in one digit.
    XChain "x-chain",
    /// A chain of cells with two candidates each.
    XyChain "xy-chain",
    /// Cells of a line and a box with as many digits as cells.
    SueDeCoq "sue-de-coq",
    /// An alternating inference chain that closes.
    ContinuousLoop "continuous-loop",
    /// An alternating inference chain; discontinuous nice loops are among them.
    Aic "aic",
    /// A continuous loop with a triad's places as one node.
    GroupedContinuousLoop "grouped-continuous-loop",
    /// An alternating inference chain with a triad's places as one node.
    GroupedAic "grouped-aic",
    /// Two almost locked sets that cannot both hold some digit.
    AlsXz "als-xz",
}

/// Other names in common use.
const ALIASES: [(&str, Technique); 10] = [
    ("locked-candidates", Technique::Pointing),
    ("two-string-kite", Technique::TwoStringKite),
    ("y-wing", Technique::XyWing),
    ("remote-pair", Technique::RemotePairs),
    ("bug+1", Technique::BugPlusOne),
    ("unique-rectangle", Technique::UniqueRectangle1),
    ("simple-coloring", Technique::SimpleColouring),
    ("simple-colors", Technique::SimpleColouring),
    ("nice-loop", Technique::ContinuousLoop),
    ("alternating-inference-chain", Technique::Aic),
];

impl Technique {
    /// Its name in kebab case, such as `x-wing`.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The technique of that name, whatever its case and punctuation: `X-Wing`, `x_wing`, `xwing`.
    pub fn from_name(name: &str) -> Option<Self> {
        fn letters(name: &str) -> impl Iterator<Item = char> {
            name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase)
        }
        let names = Self::ALL.iter().map(|&technique| (technique.name(), technique));
        let mut names = names.chain(ALIASES);
        names.find(|(known, _)| letters(known).eq(letters(name))).map(|(_, technique)| technique)
    }

    /// Whether it holds only in a puzzle with one solution.
    pub fn assumes_uniqueness(self) -> bool {
        self == Self::BugPlusOne || (Self::UniqueRectangle1..=Self::HiddenRectangle).contains(&self)
    }
}
