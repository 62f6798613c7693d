//! The chains that the Explainer nests in an outer chain.
//!
//! Where the outer chain stalls, the Explainer looks for all chains of the position that it has
//! led to. Each candidate that these remove is turned off by its easiest proof, easiest first.

use super::follower::Refutation;
use super::forcing::{ForcingChains, Start};
use super::graph::{Graph, Literal};
use super::lanes::Refuted;
use super::proof::{Collector, Rank, Trace};
use super::{Depth, lanes, simple};
use crate::explain::Position;
use crate::explain::rating::shortlist::{chain_rating, longest_up_to};
use crate::{Stop, Stopped};

/// What the chains that are nested in one of `depth` remove from `position`, easiest first. That
/// chain started from `outer`.
pub fn refutations(
    outer: &Graph,
    position: &Position,
    depth: Depth,
    stop: Stop,
) -> Result<Vec<Refutation>, Stopped> {
    let refuted = (depth <= Depth::NestedStatic)
        .then(|| lanes::refuted(outer, position, stop))
        .transpose()?;
    let mut inner = depth.inner();
    if let Some(Refuted { by_simple_chains, by_static_chains }) = &refuted {
        inner = inner.filter(|_| by_static_chains.contains(&true));
        if inner.is_none() && !by_simple_chains.contains(&true) {
            return Ok(Vec::new());
        }
    }
    let graph = Graph::new(position, outer.boxes);
    let mut proofs = EasiestProofs::new(&graph);
    if let Some(Refuted { by_simple_chains, by_static_chains }) = &refuted {
        if by_simple_chains.contains(&true) {
            proofs.want_only(by_simple_chains);
            simple::find(&graph, &mut proofs, stop)?;
        }
        inner = inner.filter(|_| proofs.easiest.iter().all(Option::is_none));
        if inner.is_some() {
            proofs.want_only(by_static_chains);
        }
    }
    if let Some(inner) = inner {
        let mut chains = ForcingChains::new(&graph, inner, refutations, stop);
        for start in Start::contradictions(&graph, inner).chain(Start::agreements(&graph, inner)) {
            chains.find(start, &mut proofs)?;
        }
    }
    let with_options = |&number: &u32| {
        let choice = graph.cover.choices[number as usize];
        (choice, position.open_options(choice))
    };
    let found = proofs.easiest.into_iter().zip(&graph.cover.candidates);
    let mut found = Vec::from_iter(found.filter_map(|(proof, &it)| Some((proof?, it))));
    found.sort_by_key(|&((rank, _), _)| rank);
    let refutation = |((rank, trace), candidate): ((Rank, Trace), _)| Refutation {
        candidate,
        length: rank.length,
        fingerprint: trace.fingerprint,
        choices: trace.choices.iter().map(with_options).collect(),
    };
    Ok(found.into_iter().map(refutation).collect())
}

/// For each candidate, the easiest proof that it is off.
struct EasiestProofs<'a> {
    graph: &'a Graph<'a>,
    /// For each literal, whether a proof of it may exist.
    is_wanted: Vec<bool>,
    easiest: Vec<Option<(Rank, Trace)>>,
}

impl<'a> EasiestProofs<'a> {
    fn new(graph: &'a Graph) -> Self {
        let count = graph.len() as usize;
        Self { graph, is_wanted: vec![true; 2 * count], easiest: vec![None; count] }
    }

    /// Looks only for the claims that remove nothing but `refuted` candidates.
    fn want_only(&mut self, refuted: &[bool]) {
        for candidate in 0..self.graph.len() {
            let may_be_on = self.removed_by(Literal::on(candidate)).all(|it| refuted[it]);
            self.is_wanted[Literal::on(candidate).index()] = may_be_on;
            self.is_wanted[Literal::off(candidate).index()] = refuted[candidate as usize];
        }
    }

    /// A candidate that is proven on removes the others of its cell.
    fn removed_by(&self, claim: Literal) -> impl Iterator<Item = usize> + use<'a> {
        let cell = self.graph.cell_of(claim.candidate()).iter();
        cell.filter(move |&&it| (it == claim.candidate()) != claim.is_on()).map(|&it| it as usize)
    }
}

impl Collector for EasiestProofs<'_> {
    fn longest(&self, _: u16) -> u32 {
        u32::MAX
    }

    #[inline]
    fn longest_for(&self, claim: Literal, base: u16) -> u32 {
        let longest = |removed: usize| match &self.easiest[removed] {
            None => u32::MAX,
            Some((rank, _)) if rank.rating == chain_rating(base, rank.length) => rank.length,
            Some((rank, _)) => longest_up_to(base, rank.rating),
        };
        if !self.is_wanted[claim.index()] {
            return 0;
        }
        self.removed_by(claim).map(longest).max().unwrap_or(0)
    }

    fn offer(&mut self, proven: Literal, rank: Rank, trace: impl FnOnce() -> Trace) {
        let trace = std::cell::LazyCell::new(trace);
        for removed in self.removed_by(proven) {
            if self.easiest[removed].as_ref().is_none_or(|&(known, _)| rank < known) {
                self.easiest[removed] = Some((rank, trace.clone()));
            }
        }
    }
}
