//! Colours within colours, for positions where no single colour leads anywhere.
//!
//! The search tells which candidates are false, so no time goes into a colour that cannot fail.
//! That only picks the ring: the argument stands without it.

use std::cmp::Reverse;

use super::Colour;
use super::plain::out;
use super::survey::Survey;
use super::trail::{Goal, Trail};
use crate::explain::possible::Possible;
use crate::explain::{Choice, Halt, Limit, Step};
use crate::grid::Candidate;
use crate::{Stop, Stopped};

/// The most links that one step may have.
const MAX_LINKS: usize = 5000;

/// Colours nest no deeper than this. A 9×9 grid comes nowhere near.
const MAX_DEPTH: usize = 32;

/// How many rings are tried for one step.
const TRIES: usize = 3;

/// The shortest of a few nested arguments, or `None` if every candidate is in some solution.
pub(super) fn shortest(
    trail: &mut Trail,
    possible: &mut Possible,
    stop: Stop,
) -> Result<Option<Step>, Halt> {
    let mut targets = false_options(trail, possible)?;
    if targets.is_empty() {
        return Ok(None);
    }
    // A colour that forces much is soon refuted.
    let mut survey = Survey::new(trail);
    targets.sort_by_cached_key(|&(_, it)| Reverse(survey.probe(trail, it, usize::MAX).progress));
    let mut best: Option<Step> = None;
    for &(choice, option) in targets.iter().take(TRIES) {
        let budget = best.as_ref().map_or(MAX_LINKS, Step::length);
        let mut refuter = Refuter { trail, stop, budget };
        if let Some((step, _)) = refuter.rule_out(choice, option, 0)?
            && step.length() < budget
        {
            best = Some(step);
        }
    }
    best.map(Some).ok_or(Halt::TooLong(Limit::LinksInStep(MAX_LINKS)))
}

/// The false options of the narrowest choices that have any, each once.
fn false_options(trail: &Trail, possible: &mut Possible) -> Result<Vec<(Choice, Candidate)>, Halt> {
    let position = trail.position();
    let (mut found, mut seen) = (Vec::new(), vec![false; trail.table_size()]);
    for width in 2..=position.shape().side() {
        for choice in position.choices(width) {
            for option in position.options(choice) {
                let is_new = !std::mem::replace(&mut seen[trail.index(option)], true);
                if is_new && !possible.contains(position, option)? {
                    found.push((choice, option));
                }
            }
        }
        if !found.is_empty() {
            break;
        }
    }
    Ok(found)
}

/// Leads false candidates to a contradiction.
struct Refuter<'a> {
    trail: &'a mut Trail,
    stop: Stop<'a>,
    /// The links that it may still write before it gives up.
    budget: usize,
}

impl Refuter<'_> {
    /// The step that rules `option` out, and the marks that enclosing colours must have erased
    /// for it; `None` past the budget.
    fn rule_out(
        &mut self,
        choice: Choice,
        option: Candidate,
        depth: usize,
    ) -> Result<Option<(Step, Vec<Candidate>)>, Stopped> {
        let bookmark = self.trail.bookmark();
        let lost = self.contradict(option, depth)?;
        let proof = lost.map(|lost| self.trail.prove(Goal::Loses(lost), bookmark));
        let proven = proof.map(|proof| (self.trail.links(&proof), proof.premises));
        self.trail.rewind(bookmark);
        Ok(proven.map(|(links, premises)| {
            self.budget = self.budget.saturating_sub(links.len());
            let options = self.trail.position().options(choice);
            let mut premises: Vec<_> = self.trail.lost_options(choice).chain(premises).collect();
            premises.sort_unstable();
            premises.dedup();
            (out(choice, options, Colour::new(option, links)), premises)
        }))
    }

    /// Assumes `option`, and takes nested steps until a choice is left without an option.
    fn contradict(&mut self, option: Candidate, depth: usize) -> Result<Option<Choice>, Stopped> {
        let mut lost = self.trail.assume(option, usize::MAX);
        while lost.is_none() && self.budget > 0 && depth < MAX_DEPTH {
            self.stop.check()?;
            let (choice, option) = next_ring(self.trail);
            let Some((step, premises)) = self.rule_out(choice, option, depth + 1)? else { break };
            lost = self.trail.conclude(step, premises);
        }
        Ok(lost)
    }
}

/// What ringing the options of a choice would come to. Less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Prospect {
    /// All fail, with so many links: the enclosing colour is refuted.
    AllFail(usize),
    /// Some fail: so many marks are erased for each link, in thousandths.
    SomeFail(Reverse<usize>),
    /// None fails, so colours must nest deeper. The product of what each erases.
    NoneFails(usize, Reverse<usize>),
}

/// The option to rule out next, within a colour that has stalled and is known to be false.
fn next_ring(trail: &mut Trail) -> (Choice, Candidate) {
    let mut survey = Survey::new(trail);
    let mut best: Option<(Prospect, Choice, Candidate)> = None;
    for width in 2..=trail.position().shape().side() {
        let choices: Vec<Choice> = trail.position().choices(width).collect();
        for choice in choices {
            let (prospect, option) = prospect(choice, &mut survey, trail);
            if best.is_none_or(|(best, ..)| prospect < best) {
                best = Some((prospect, choice, option));
            }
        }
        match best {
            Some((Prospect::NoneFails(..), ..)) if width == 2 => {}
            Some((_, choice, option)) => return (choice, option),
            None => {}
        }
    }
    unreachable!("a false colour cannot fill the grid")
}

fn prospect(choice: Choice, survey: &mut Survey, trail: &mut Trail) -> (Prospect, Candidate) {
    let (mut links, mut survivors, mut width) = (0, 0, 0);
    let (mut least, mut product) = (usize::MAX, 1usize);
    let mut first = None;
    for option in trail.position().options(choice) {
        let probe = survey.probe(trail, option, usize::MAX);
        width += 1;
        match probe.fails_after {
            Some(length) => links += length,
            None => {
                survivors += 1;
                least = least.min(probe.progress);
                product = product.saturating_mul(probe.progress);
            }
        }
        let rank = (probe.fails_after.unwrap_or(usize::MAX), Reverse(probe.progress), option);
        first =
            Some(first.map_or(rank, |first: (usize, Reverse<usize>, Candidate)| first.min(rank)));
    }
    let prospect = match survivors {
        0 => Prospect::AllFail(links),
        1 => Prospect::SomeFail(Reverse(1000 * least / (links + 4))),
        _ if survivors < width => Prospect::SomeFail(Reverse(1000 / (links + 4))),
        _ => Prospect::NoneFails(width, Reverse(product)),
    };
    (prospect, first.expect("a choice has options").2)
}
