//! What follows from one assumption, and why.

use super::Depth;
use super::net::Literal;

/// One claim of a [`Trail`].
#[derive(Clone, Copy)]
pub struct Link {
    pub literal: Literal,
    /// No more than the length of its chain, and cheap to know.
    pub floor: u32,
    pub cause: Cause,
}

#[derive(Clone, Copy)]
pub enum Cause {
    /// The links listed in `parents[start..end]`, and a nested chain of this length, if any.
    Parents { start: u32, end: u32, nested: u32 },
    /// A nested chain that needs only the first `known` links. Most are never asked for, so it is
    /// worked out when it is.
    Pending { known: u32, depth: Depth },
}

/// Links are referred to by their place in it.
#[derive(Clone, Default)]
pub struct Trail {
    pub links: Vec<Link>,
    pub parents: Vec<u32>,
    /// If the trail is a nested one, it starts with so many links of the outer trail.
    pub premises: u32,
    /// A claim and its opposite, which is the last link.
    pub contradiction: Option<[u32; 2]>,
}

impl Trail {
    /// The assumption and all that follows from it, short of a contradiction.
    pub fn consequences(&self) -> &[Link] {
        let end = self.links.len() - usize::from(self.contradiction.is_some());
        &self.links[self.premises as usize..end]
    }

    /// The cause that consists of these links, and its floor.
    #[inline]
    pub fn cause(&mut self, parents: impl IntoIterator<Item = u32>, nested: u32) -> (Cause, u32) {
        let (start, mut floor) = (self.parents.len() as u32, 0);
        for parent in parents {
            floor = floor.max(self.links[parent as usize].floor);
            self.parents.push(parent);
        }
        (Cause::Parents { start, end: self.parents.len() as u32, nested }, floor + 1)
    }
}
