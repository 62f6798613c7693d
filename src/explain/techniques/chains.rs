//! The one finder of alternating chains. A technique is a [`Recipe`]: the links that it allows.

use itertools::Itertools;

use super::links::{Link, Links, Via};
use super::{Chain, Find, Premises, Technique, Wanted};
use crate::explain::Position;
use crate::grid::{Candidate, Cell};
use crate::{Stop, Stopped};

const CELL: &[Via] = &[Via::Cell];
const ROW: &[Via] = &[Via::Row];
const COLUMN: &[Via] = &[Via::Column];
const LINE: &[Via] = &[Via::Row, Via::Column];
const BLOCK: &[Via] = &[Via::Block];
const UNIT: &[Via] = &[Via::Row, Via::Column, Via::Block];
const ANY: &[Via] = &[Via::Cell, Via::Row, Via::Column, Via::Block];

/// Which chains a technique takes.
#[derive(Clone, Copy)]
pub struct Recipe {
    technique: Technique,
    /// What the links may go through, in turn from the first strong one.
    links: &'static [&'static [Via]],
    /// `None` if the chain has exactly these links; else they repeat, up to at least so many.
    at_least: Option<usize>,
    grouped: bool,
    closed: bool,
}

impl Recipe {
    /// The recipe of `technique`, if that is a chain.
    pub fn of(technique: Technique) -> Option<Self> {
        let short =
            |links| Self { technique, links, at_least: None, grouped: false, closed: false };
        let long = |links, count| Self { at_least: Some(count), ..short(links) };
        Some(match technique {
            Technique::Skyscraper => short(&[LINE, LINE, LINE]),
            Technique::TwoStringKite => short(&[ROW, BLOCK, COLUMN]),
            Technique::TurbotFish => short(&[UNIT, UNIT, UNIT]),
            Technique::EmptyRectangle => Self { grouped: true, ..short(&[LINE, LINE, BLOCK]) },
            Technique::WWing => short(&[CELL, UNIT, UNIT, UNIT, CELL]),
            Technique::RemotePairs => long(&[CELL, UNIT], 7),
            Technique::XChain => long(&[UNIT], 3),
            Technique::XyChain => long(&[CELL, UNIT], 5),
            Technique::ContinuousLoop => Self { closed: true, ..long(&[ANY], 3) },
            Technique::Aic => long(&[ANY], 3),
            Technique::GroupedContinuousLoop => {
                Self { grouped: true, closed: true, ..long(&[ANY], 3) }
            }
            Technique::GroupedAic => Self { grouped: true, ..long(&[ANY], 3) },
            _ => return None,
        })
    }

    /// Whether the ends may differ in digit.
    fn is_free(self) -> bool {
        self.links == [ANY]
    }
}

/// For each pair of ends, the shortest chain that follows `recipe`.
pub fn find(
    position: &Position,
    links: &Links,
    recipe: Recipe,
    wanted: Wanted,
    stop: Stop,
) -> Result<Vec<Find>, Stopped> {
    let mut search = Search {
        position,
        links,
        recipe,
        tree: Vec::new(),
        reached_from: vec![[usize::MAX; 2]; links.len()],
        rival_of: vec![usize::MAX; links.len()],
    };
    let mut finds = Vec::new();
    let mut longest = if recipe.at_least.is_some() { usize::MAX } else { recipe.links.len() };
    let shortest = recipe.at_least.unwrap_or(longest);
    let starts = if recipe.grouped { links.len() } else { links.candidates.len() };
    for start in (0..starts).filter(|&start| !links.strong[start].is_empty()) {
        stop.check()?;
        search.grow(start, longest);
        for (end, branch) in search.tree.iter().enumerate() {
            let fits = branch.length % 2 == 1 && (shortest..=longest).contains(&branch.length);
            if fits && let Some(find) = search.conclude(start, end) {
                finds.push(find);
                if wanted == Wanted::Best {
                    longest = branch.length;
                }
            }
        }
    }
    Ok(finds)
}

/// The end of a chain from the start. If the start is false, an odd length makes the node true.
#[derive(Clone, Copy)]
struct Branch {
    node: usize,
    length: usize,
    parent: usize,
}

struct Search<'a> {
    position: &'a Position,
    links: &'a Links,
    recipe: Recipe,
    tree: Vec<Branch>,
    /// For each node, the last start that made it false, and true.
    reached_from: Vec<[usize; 2]>,
    /// For each node, the last start that it is weakly linked to.
    rival_of: Vec<usize>,
}

impl Search<'_> {
    fn allows(&self, start: usize, length: usize, link: Link) -> bool {
        let (recipe, links) = (self.recipe, self.links);
        let pair = |node: usize| self.position.candidates(links.candidates[node].cell);
        recipe.links[length % recipe.links.len()].contains(&link.via)
            && (recipe.grouped || !links.is_group(link.to))
            && (recipe.technique != Technique::RemotePairs || pair(link.to) == pair(start))
    }

    /// Follows the links from `start`, breadth first.
    fn grow(&mut self, start: usize, longest: usize) {
        let links = self.links;
        links.weak[start].iter().for_each(|link| self.rival_of[link.to] = start);
        self.reached_from[start][0] = start;
        self.tree.clear();
        self.tree.push(Branch { node: start, length: 0, parent: 0 });
        let mut parent = 0;
        while let Some(&Branch { node, length, .. }) = self.tree.get(parent)
            && length < longest
        {
            let makes_true = length % 2 == 0;
            for &link in if makes_true { &links.strong[node][..] } else { &links.weak[node][..] } {
                let side = usize::from(makes_true);
                if self.reached_from[link.to][side] != start
                    && !links.strong[link.to].is_empty()
                    && self.allows(start, length, link)
                    && !self.would_repeat(start, parent, link.to)
                {
                    self.reached_from[link.to][side] = start;
                    self.tree.push(Branch { node: link.to, length: length + 1, parent });
                }
            }
            parent += 1;
        }
    }

    /// Whether `node` is already in the chain up to `end`. Only the start may come again.
    fn would_repeat(&self, start: usize, end: usize, node: usize) -> bool {
        node != start && self.reached_from[node].contains(&start) && self.back(end).contains(&node)
    }

    /// The nodes from `end` back to the start.
    fn back(&self, end: usize) -> impl Iterator<Item = usize> {
        let parent = |branch: &&Branch| (branch.length > 0).then(|| &self.tree[branch.parent]);
        std::iter::successors(Some(&self.tree[end]), parent).map(|branch| branch.node)
    }

    fn conclude(&self, start: usize, end: usize) -> Option<Find> {
        let (links, recipe, last) = (self.links, self.recipe, self.tree[end].node);
        let is_rival = |node: usize| self.rival_of[node] == start;
        let may_remove = match recipe.closed {
            true => is_rival(last),
            false => links.rivals(last).any(is_rival),
        };
        if !may_remove {
            return None;
        }
        let mut path = Vec::from_iter(self.back(end));
        path.reverse();
        if !self.is_proper(&path) {
            return None;
        }
        let nodes = || path.iter().map(|&node| links.node(node)).collect();
        let chain = || Premises::Chain(Chain { nodes: nodes(), closed: recipe.closed });
        if last == start && !links.is_group(start) {
            return Some(Find::placing(recipe.technique, links.candidates[start], chain()));
        }
        Find::removing(recipe.technique, self.removed(&path), chain)
    }

    /// Whether a chain repeats no node, but for equal ends, and deserves the recipe's name.
    fn is_proper(&self, path: &[usize]) -> bool {
        let (links, recipe) = (self.links, self.recipe);
        let (start, last) = (path[0], path[path.len() - 1]);
        let repeats = path[1..path.len() - 1].contains(&start);
        let ends_agree = || start != last && links.node(start).digit == links.node(last).digit;
        let has_group = path.iter().any(|&node| links.is_group(node));
        !repeats
            && match recipe.technique {
                Technique::EmptyRectangle => self.turns_a_corner(path),
                _ => has_group == recipe.grouped,
            }
            && (recipe.is_free() || ends_agree())
    }

    /// Whether a chain starts with two single places, and ends parallel to them, in a line that
    /// has the digit straight across from the start.
    fn turns_a_corner(&self, path: &[usize]) -> bool {
        let shape = self.position.shape();
        let [start, next, end] = [path[0], path[1], path[3]].map(|node| self.links.node(node));
        let (&[from], &[to]) = (&start.cells[..], &next.cells[..]) else { return false };
        let across = |&cell: &Cell| match shape.row(from) == shape.row(to) {
            true => shape.cell(shape.row(cell), shape.column(from)),
            false => shape.cell(shape.row(from), shape.column(cell)),
        };
        let corner = end.cells.iter().map(across).all_equal_value();
        corner.is_ok_and(|corner| self.position.candidates(corner).contains(end.digit))
    }

    /// What sees both of two nodes of which the chain proves one true.
    fn removed(&self, path: &[usize]) -> Vec<Candidate> {
        let links = self.links;
        let mut pairs = vec![[path[0], path[path.len() - 1]]];
        if self.recipe.closed {
            pairs.extend(path[1..].as_chunks().0);
        } else if self.recipe.technique == Technique::RemotePairs {
            // Every link is strong here, so any two nodes an odd number of links apart will do.
            let all = itertools::iproduct!(path.iter().step_by(2), path[1..].iter().step_by(2));
            pairs.extend(all.map(|(&a, &b)| [a, b]));
        }
        let common = |&[a, b]: &[usize; 2]| {
            links.rivals(a).filter(move |&rival| links.rivals(b).any(|other| other == rival))
        };
        pairs.iter().flat_map(common).map(|rival| links.candidates[rival]).collect()
    }
}
