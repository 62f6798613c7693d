//! Measuring chains.

use super::follower::Follower;
use super::net::Net;
use super::trail::{Cause, Trail};
use crate::{Stop, Stopped};

pub struct Ruler<'a> {
    net: &'a Net<'a>,
    stop: Stop<'a>,
    /// For each place in a trail, the last chain that counted it.
    counted_by: Vec<u64>,
    chains: u64,
    stack: Vec<u32>,
    /// The links of the outer trail that the last measured chains rest on.
    premises: Vec<u32>,
    /// For the nested chains.
    inner: Option<Box<(Follower<'a>, Ruler<'a>)>>,
}

impl<'a> Ruler<'a> {
    pub fn new(net: &'a Net, stop: Stop<'a>) -> Self {
        let counted_by = vec![0; net.len() as usize + 1];
        Self {
            net,
            stop,
            counted_by,
            chains: 0,
            stack: Vec::new(),
            premises: Vec::new(),
            inner: None,
        }
    }

    /// The links that each of `ends` needs, summed, and each nested chain among them once.
    /// It stops counting somewhere above `longest`.
    pub fn length(
        &mut self,
        trail: &mut Trail,
        ends: &[u32],
        longest: u32,
    ) -> Result<u32, Stopped> {
        let (first_chain, mut length) = (self.chains + 1, 0);
        self.premises.clear();
        for &end in ends {
            self.chains += 1;
            self.stack.clear();
            self.stack.push(end);
            while length <= longest
                && let Some(place) = self.stack.pop()
            {
                let earlier = std::mem::replace(&mut self.counted_by[place as usize], self.chains);
                let is_new = earlier < first_chain;
                if place < trail.premises {
                    self.premises.extend(is_new.then_some(place));
                } else if earlier != self.chains {
                    let (parents, nested) = self.cause(trail, place as usize)?;
                    length += 1 + if is_new { nested } else { 0 };
                    self.stack.extend(parents);
                }
            }
        }
        Ok(length)
    }

    /// The parents of a link, and the length of its nested chain.
    #[inline]
    fn cause<'t>(
        &mut self,
        trail: &'t mut Trail,
        place: usize,
    ) -> Result<(&'t [u32], u32), Stopped> {
        loop {
            match trail.links[place].cause {
                Cause::Parents { start, end, nested } => {
                    return Ok((&trail.parents[start as usize..end as usize], nested));
                }
                Cause::Pending { known, depth } => {
                    let (net, stop) = (self.net, self.stop);
                    let new = || Box::new((Follower::new(net, stop), Self::new(net, stop)));
                    let (follower, ruler) = &mut **self.inner.get_or_insert_with(new);
                    follower.follow(
                        &trail.links[..known as usize],
                        !trail.links[place].literal,
                        depth,
                    )?;
                    let ends = follower
                        .trail
                        .contradiction
                        .map(Vec::from)
                        .or_else(|| follower.emptied_choice());
                    let ends = ends.expect("a refuted candidate leads to a contradiction");
                    let nested = ruler.length(&mut follower.trail, &ends, u32::MAX)?;
                    trail.links[place].cause = trail.cause(ruler.premises.drain(..), nested).0;
                }
            }
        }
    }
}
