//! Chains with branches: an assumption contradicts itself, or all of some assumptions agree.

use super::Depth;
use super::follower::Follower;
use super::net::{Literal, Net};
use super::ruler::Ruler;
use super::trail::Trail;
use crate::explain::rating::harvest::{Harvest, chain_rating};
use crate::{Stop, Stopped};

/// Offers the forcing chains of one depth.
pub fn forcing(net: &Net, depth: Depth, harvest: &mut Harvest, stop: Stop) -> Result<(), Stopped> {
    let literals = 2 * net.len() as usize;
    let mut search = Search {
        net,
        depth,
        harvest,
        follower: Follower::new(net, stop),
        ruler: Ruler::new(net, stop),
        trails: vec![None; literals],
        is_settled: vec![false; literals],
        floors: vec![0; literals],
    };
    if depth != Depth::Static {
        (0..net.len()).try_for_each(|candidate| search.contradiction(!net.truth(candidate)))?;
    }
    // Nested agreements cost the most, and can wait while a step leaves the rating as it is.
    if depth == Depth::Nishio || depth >= Depth::NestedSimple && search.harvest.has_free_step() {
        return Ok(());
    }
    for members in net.members.iter() {
        // The Explainer comes to a unit through its first cell, and here skips the small cells.
        if depth != Depth::Static || net.cell_of(members[0]).len() > 2 {
            search.agreement(members.iter().map(|&member| Literal::on(member)).collect())?;
        }
    }
    for candidate in (0..net.len()).filter(|&c| depth != Depth::Static && net.cell_of(c).len() > 2)
    {
        search.agreement(vec![Literal::on(candidate), Literal::off(candidate)])?;
    }
    Ok(())
}

struct Search<'a> {
    net: &'a Net<'a>,
    depth: Depth,
    harvest: &'a mut Harvest,
    follower: Follower<'a>,
    ruler: Ruler<'a>,
    /// For each assumption that has been followed.
    trails: Vec<Option<Trail>>,
    /// For each literal, whether it is proven at no cost.
    is_settled: Vec<bool>,
    /// For each literal, its floor in one trail; all 0 between uses.
    floors: Vec<u32>,
}

impl Search<'_> {
    fn follow(&mut self, assumption: Literal) -> Result<(), Stopped> {
        if self.trails[assumption.index()].is_none() {
            self.follower.follow(&[], assumption, self.depth)?;
            self.trails[assumption.index()] = Some(self.follower.trail.clone());
        }
        Ok(())
    }

    fn contradiction(&mut self, assumption: Literal) -> Result<(), Stopped> {
        self.follow(assumption)?;
        if let Some(trail) = &mut self.trails[assumption.index()]
            && let Some(ends) = trail.contradiction
        {
            let length =
                self.ruler.length(trail, &ends, self.harvest.longest(self.depth.base()))?;
            self.offer(!assumption, length);
        }
        Ok(())
    }

    /// Offers what follows from each of `assumptions`, of which one is true.
    fn agreement(&mut self, mut assumptions: Vec<Literal>) -> Result<(), Stopped> {
        // The true one first: it has the fewest consequences.
        assumptions.sort_by_key(|&literal| literal != self.net.truth(literal.candidate()));
        let mut shared = Vec::new();
        for (index, &assumption) in assumptions.iter().enumerate() {
            self.follow(assumption)?;
            let links =
                self.trails[assumption.index()].as_ref().map_or(&[][..], Trail::consequences);
            let longest = self.harvest.longest(self.depth.base());
            if index == 0 {
                let useful = links.iter().filter(|link| !self.is_settled[link.literal.index()]);
                shared.extend(useful.map(|link| (link.literal, link.floor)));
            } else {
                links.iter().for_each(|link| self.floors[link.literal.index()] = link.floor);
                shared.retain_mut(|(literal, floor)| {
                    *floor += self.floors[literal.index()];
                    self.floors[literal.index()] > 0 && *floor <= longest
                });
                links.iter().for_each(|link| self.floors[link.literal.index()] = 0);
            }
            if shared.is_empty() {
                break;
            }
        }
        shared.into_iter().try_for_each(|(literal, _)| self.measure(&assumptions, literal))
    }

    fn measure(&mut self, assumptions: &[Literal], shared: Literal) -> Result<(), Stopped> {
        let (longest, mut length) = (self.harvest.longest(self.depth.base()), 0);
        for assumption in assumptions {
            if let Some(left) = longest.checked_sub(length)
                && let Some(trail) = &mut self.trails[assumption.index()]
            {
                let end = trail.links.iter().take_while(|link| link.literal != shared).count();
                length += self.ruler.length(trail, &[end as u32], left)?;
            }
        }
        self.offer(shared, length);
        Ok(())
    }

    fn offer(&mut self, proven: Literal, length: u32) {
        if length <= self.harvest.longest(self.depth.base()) {
            let rating = chain_rating(self.depth.base(), length);
            self.is_settled[proven.index()] |= self.harvest.is_free(rating);
            self.harvest.offer(rating, self.net.effect(proven));
        }
    }
}
