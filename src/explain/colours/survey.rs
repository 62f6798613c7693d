//! Following every candidate of the narrow choices once, to see which are worth a colour.

use std::ops::Range;

use super::trail::{Goal, Trail};
use crate::grid::Candidate;

/// So many choices are tried between two looks at the allowance.
pub(super) const BATCH: usize = 64;

/// The most links that a colour can force in an argument that is shorter than `to_beat`: the
/// contradiction, or the other colour, needs one too.
pub(super) fn reach(to_beat: usize) -> usize {
    to_beat.saturating_sub(2)
}

/// What became of one assumption.
#[derive(Clone, Default)]
pub(super) struct Trial {
    /// The links of the argument, if it ends in a contradiction.
    pub fails_after: Option<usize>,
    /// How many marks it erased.
    pub progress: usize,
    /// The length of the best argument at its time, which set its [`reach`].
    pub to_beat: usize,
    /// Its part of [`Survey::findings`].
    findings: Range<usize>,
}

/// A candidate that a trial forces or excludes.
#[derive(Clone, Copy)]
pub(super) struct Finding {
    pub candidate: Candidate,
    pub is_forced: bool,
    /// The fewest links that could show it.
    pub links: u16,
}

impl Finding {
    pub fn goal(self) -> Goal {
        if self.is_forced { Goal::Forces(self.candidate) } else { Goal::Excludes(self.candidate) }
    }
}

/// The trials of one position.
pub(super) struct Survey {
    /// For each candidate, its place in `trials` counted from 1, or 0.
    slots: Vec<u32>,
    trials: Vec<Trial>,
    /// For each candidate, whether a surviving trial forces it. If so, it survives as well.
    is_safe: Vec<bool>,
    /// What the surviving trials force and exclude, if that is wanted.
    findings: Option<Vec<Finding>>,
}

impl Survey {
    /// A survey that only asks which assumptions fail.
    pub fn new(trail: &Trail) -> Self {
        let size = trail.table_size();
        Self {
            slots: vec![0; size],
            trials: Vec::new(),
            is_safe: vec![false; size],
            findings: None,
        }
    }

    /// A survey that also keeps what each assumption forces and excludes.
    pub fn with_findings(trail: &Trail) -> Self {
        Self { findings: Some(Vec::new()), ..Self::new(trail) }
    }

    /// Follows `candidate` within the [`reach`] of `to_beat`, unless that has been done.
    #[inline]
    pub fn trial(&mut self, trail: &mut Trail, candidate: Candidate, to_beat: usize) -> Trial {
        let index = trail.index(candidate);
        if self.slots[index] == 0 {
            let trial = self.follow(trail, candidate, to_beat);
            self.trials.push(trial);
            self.slots[index] = self.trials.len() as u32;
        }
        self.trials[self.slots[index] as usize - 1].clone()
    }

    /// Whether `candidate` ends in a contradiction.
    pub fn fails(&mut self, trail: &mut Trail, candidate: Candidate) -> bool {
        !self.is_safe[trail.index(candidate)]
            && self.trial(trail, candidate, usize::MAX).fails_after.is_some()
    }

    fn follow(&mut self, trail: &mut Trail, candidate: Candidate, to_beat: usize) -> Trial {
        let bookmark = trail.bookmark();
        let lost = trail.assume(candidate, reach(to_beat));
        let mut trial = Trial { progress: trail.progress(bookmark), to_beat, ..Trial::default() };
        if let Some(lost) = lost {
            trial.fails_after = Some(trail.prove(Goal::Fails(lost), bookmark).length);
        } else if let Some(findings) = &mut self.findings {
            let first = findings.len();
            let mut add = |(candidate, links): (_, usize), is_forced| {
                findings.push(Finding { candidate, is_forced, links: links as u16 })
            };
            trail.forced(bookmark).for_each(|it| add(it, true));
            trail.excluded(bookmark, reach(to_beat)).for_each(|it| add(it, false));
            trial.findings = first..findings.len();
        } else {
            trail.forced(bookmark).for_each(|(forced, _)| self.is_safe[trail.index(forced)] = true);
        }
        trail.rewind(bookmark);
        trial
    }

    /// What `trial` forces and excludes.
    pub fn findings(&self, trial: &Trial) -> &[Finding] {
        self.findings.as_ref().map_or(&[], |findings| &findings[trial.findings.clone()])
    }
}
