//! One level of colours: the shortest argument that starts from a pair or a triple.

use std::cmp::Reverse;

use itertools::Itertools;
use smallvec::SmallVec;

use super::survey::{BATCH, Finding, Survey, Trial, reach};
use super::trail::{Goal, Trail};
use crate::explain::{Allowance, Choice, Halt, Reason, Step};
use crate::explain::{Colour, Colouring};
use crate::grid::Candidate;

/// An argument that has been measured but not written down.
#[derive(Clone, Copy)]
enum Plan {
    /// This option ends in a contradiction.
    Fails(Choice, Candidate),
    /// Every option leads to this.
    Agrees(Choice, Goal),
}

/// The search for the shortest plan.
struct PlanSearch<'a> {
    trail: &'a mut Trail,
    survey: Survey,
    best: Option<Plan>,
    /// The links of `best`.
    length: usize,
}

/// The shortest argument with two colours, or else with three.
pub(super) fn shortest(trail: &mut Trail, allowance: &Allowance) -> Result<Option<Step>, Halt> {
    let survey = Survey::with_findings(trail);
    let mut search = PlanSearch { trail, survey, best: None, length: usize::MAX };
    for width in [2, 3] {
        let choices: Vec<Choice> = search.trail.position().choices(width).collect();
        // Contradictions first: they win a tie, as they settle a pair.
        for batch in choices.chunks(BATCH) {
            allowance.pass()?;
            batch.iter().for_each(|&choice| search.try_contradictions(choice));
        }
        let mut tally = vec![Agreement::default(); 2 * search.trail.table_size()];
        for batch in choices.chunks(BATCH) {
            allowance.pass()?;
            batch.iter().for_each(|&choice| search.try_agreements(choice, &mut tally));
        }
        if let Some(plan) = search.best {
            return Ok(Some(write_down(plan, search.trail)));
        }
    }
    Ok(None)
}

/// Of the pairs with one option that fails, the one whose other option erases the most marks
/// for each link of the argument.
pub(super) fn most_useful(trail: &mut Trail, allowance: &Allowance) -> Result<Option<Step>, Halt> {
    /// What a further step costs the reader of a brief path, in links.
    const OVERHEAD: usize = 20;
    let (mut survey, mut plans) = (Survey::new(trail), Vec::new());
    for batch in Vec::from_iter(trail.position().choices(2)).chunks(BATCH) {
        allowance.pass()?;
        for &choice in batch {
            let Some([a, b]) = trail.position().options(choice).collect_array() else { continue };
            for (wrong, right) in [(a, b), (b, a)] {
                if survey.fails(trail, wrong) {
                    let links = survey.trial(trail, wrong, usize::MAX).fails_after.unwrap_or(0);
                    let progress = survey.trial(trail, right, usize::MAX).progress;
                    plans.push((
                        Reverse(1000 * progress / (links + OVERHEAD)),
                        Plan::Fails(choice, wrong),
                    ));
                }
            }
        }
    }
    Ok(plans.into_iter().min_by_key(|it| it.0).map(|(_, plan)| write_down(plan, trail)))
}

/// How many colours of the present choice lead to one goal, and the fewest links that may take.
#[derive(Clone, Copy, Default)]
struct Agreement {
    colours: u16,
    links: u16,
}

impl PlanSearch<'_> {
    fn trial(&mut self, candidate: Candidate) -> Trial {
        self.survey.trial(self.trail, candidate, self.length)
    }

    fn offer(&mut self, plan: Plan, length: usize) {
        if length < self.length {
            (self.best, self.length) = (Some(plan), length);
        }
    }

    fn try_contradictions(&mut self, choice: Choice) {
        for option in self.trail.position().options(choice) {
            if let Some(length) = self.trial(option).fails_after {
                self.offer(Plan::Fails(choice, option), length);
            }
        }
    }

    fn try_agreements(&mut self, choice: Choice, tally: &mut [Agreement]) {
        let goals = self.agreements(choice, tally);
        if goals.is_empty() {
            return;
        }
        let mut lengths = vec![0; goals.len()];
        for option in self.trail.position().options(choice) {
            let bookmark = self.trail.bookmark();
            self.trail.assume(option, reach(self.length));
            for (&goal, length) in goals.iter().zip(&mut lengths) {
                *length += self.trail.prove(goal, bookmark).length;
            }
            self.trail.rewind(bookmark);
        }
        if let Some((goal, length)) = goals.into_iter().zip(lengths).min_by_key(|it| it.1)
            && length < self.length
            && !self.trail.position().options(choice).any(|option| self.fails_soon(option))
        {
            self.offer(Plan::Agrees(choice, goal), length);
        }
    }

    /// Whether `option` fails just beyond its trial. No agreement with it is then taken: a
    /// contradiction settles more, so the path as a whole is shorter without them.
    fn fails_soon(&mut self, option: Candidate) -> bool {
        let (further, bookmark) = (self.trial(option).to_beat, self.trail.bookmark());
        let fails = self.trail.assume(option, further).is_some();
        self.trail.rewind(bookmark);
        fails
    }

    /// The goals that every option of `choice` leads to, if they might beat the best plan.
    /// `tally` is all zeros before and after.
    fn agreements(&mut self, choice: Choice, tally: &mut [Agreement]) -> Vec<Goal> {
        let mut trials = SmallVec::<[Trial; 3]>::new();
        for option in self.trail.position().options(choice) {
            trials.push(self.trial(option));
        }
        if trials.iter().any(|trial| trial.fails_after.is_some()) {
            return Vec::new();
        }
        let slot = |it: &Finding| 2 * self.trail.index(it.candidate) + usize::from(it.is_forced);
        let mut goals = Vec::new();
        for trial in &trials {
            for finding in self.survey.findings(trial) {
                let Agreement { colours, links } = &mut tally[slot(finding)];
                (*colours, *links) = (*colours + 1, *links + finding.links);
                if (usize::from(*colours) == trials.len()) & (usize::from(*links) < self.length) {
                    goals.push(finding.goal());
                }
            }
        }
        let findings = trials.iter().flat_map(|trial| self.survey.findings(trial));
        findings.for_each(|it| tally[slot(it)] = Agreement::default());
        goals
    }
}

fn write_down(plan: Plan, trail: &mut Trail) -> Step {
    let (Plan::Fails(choice, _) | Plan::Agrees(choice, _)) = plan;
    let options = trail.position().options(choice);
    let mut colour = |ringed, goal: Option<Goal>| {
        let bookmark = trail.bookmark();
        let lost = trail.assume(ringed, usize::MAX).map(Goal::Fails);
        let links = trail.links(&trail.prove(goal.or(lost).expect("a plan that holds"), bookmark));
        trail.rewind(bookmark);
        Colour::new(ringed, links)
    };
    match plan {
        Plan::Fails(_, option) => out(choice, options, colour(option, None)),
        Plan::Agrees(_, goal) => {
            let colours = options.map(|option| colour(option, Some(goal))).collect();
            agreed(Colouring { choice, colours }, goal, trail)
        }
    }
}

/// The step in which the colour `failed` is out. Of a pair, the other option is placed.
pub(super) fn out(
    choice: Choice,
    options: impl Iterator<Item = Candidate>,
    failed: Colour,
) -> Step {
    let removed = vec![failed.ringed];
    let others: Vec<Candidate> = options.filter(|&option| option != failed.ringed).collect();
    let unused = others.iter().map(|&ringed| Colour::new(ringed, Vec::new()));
    let colours = std::iter::once(failed).chain(unused).collect();
    let placed = if others.len() == 1 { others } else { Vec::new() };
    Step { reason: Reason::Colours(Box::new(Colouring { choice, colours })), placed, removed }
}

/// The step in which every colour leads to `goal`. It erases all that the same links rule out.
fn agreed(mut colouring: Colouring, goal: Goal, trail: &Trail) -> Step {
    if let Goal::Forces(forced) = goal {
        return Step::placing(Reason::Colours(Box::new(colouring)), forced);
    }
    let position = trail.position();
    let strikes = colouring.colours.iter_mut().filter_map(|colour| colour.links.last_mut());
    let strikes: Vec<&mut Step> = strikes.map(|link| &mut link.step).collect();
    let excludes = |strike: &Step, mark| match strike.reason {
        Reason::Strike(placed) => position.exclude_each_other(placed, mark),
        _ => strike.removed.contains(&mark),
    };
    let is_out = |&mark: &Candidate| strikes.iter().all(|strike| excludes(strike, mark));
    let removed: Vec<Candidate> = position.all_candidates().filter(is_out).collect();
    strikes.into_iter().for_each(|strike| strike.removed.clone_from(&removed));
    Step { reason: Reason::Colours(Box::new(colouring)), placed: Vec::new(), removed }
}
