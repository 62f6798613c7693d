//! The Explainer's chains, from cycles (6.5) to nested forcing chains (9.5 and up).
//!
//! A chain's rating grows with its length, and the Explainer measures the first chain that its
//! breadth-first search meets, not the shortest. So links are followed in its order here.

mod follower;
mod forcing;
mod lanes;
mod net;
mod ruler;
mod simple;
mod trail;

pub use forcing::forcing;
pub use net::Net;
pub use simple::simple;

/// What may be used in following an assumption.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    /// Hidden singles of the assumed digit.
    Nishio,
    /// Only the choices that had two options to begin with.
    Static,
    /// All singles.
    Dynamic,
    /// Also locked candidates, pairs and X-Wings.
    Plus,
    /// Also simple chains.
    NestedSimple,
    /// Also static forcing chains.
    NestedStatic,
    /// Dynamic forcing chains in place of those two.
    NestedDynamic,
    /// Also dynamic forcing chains with simple chains in them.
    NestedTwice,
}

impl Depth {
    pub const ALL: [Self; 8] = [
        Self::Nishio,
        Self::Static,
        Self::Dynamic,
        Self::Plus,
        Self::NestedSimple,
        Self::NestedStatic,
        Self::NestedDynamic,
        Self::NestedTwice,
    ];

    /// The most candidates among which it is tried. The hardest 9×9 grids have about 250;
    /// above these a single step would take minutes, or gigabytes.
    pub fn most_candidates(self) -> u32 {
        match self {
            Self::Nishio | Self::Static => u32::MAX,
            Self::Dynamic | Self::Plus => 5000,
            Self::NestedSimple | Self::NestedStatic | Self::NestedDynamic => 1000,
            Self::NestedTwice => 400,
        }
    }

    /// The rating in tenths of its shortest chains: 7.5, 8.0, 8.5 and so on.
    fn base(self) -> u16 {
        75 + 5 * self as u16
    }
}
