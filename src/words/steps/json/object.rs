//! An answer whose steps are turned into JSON only as they are written.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::Value;

use super::step::StepView;
use crate::explain::{Explanation, Verbosity};
use crate::words::steps::Words;

/// The name of the member that has the steps.
const STEPS: &str = "steps";

/// A JSON object, perhaps with the steps of an explanation as one more member.
pub struct Object<'a> {
    /// An object with all other members.
    pub members: Value,
    pub(super) steps: Option<Steps<'a>>,
}

pub(super) struct Steps<'a> {
    pub explanation: &'a Explanation,
    pub verbosity: Verbosity,
    pub words: Words<'a>,
}

impl From<Value> for Object<'_> {
    fn from(members: Value) -> Self {
        Self { members, steps: None }
    }
}

/// All members in the order of the alphabet, as those of a value are.
impl Serialize for Object<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (Some(steps), Some(members)) = (&self.steps, self.members.as_object()) else {
            return self.members.serialize(serializer);
        };
        let (before, after): (Vec<_>, Vec<_>) =
            members.iter().partition(|it| it.0.as_str() < STEPS);
        let mut map = serializer.serialize_map(None)?;
        before.into_iter().try_for_each(|(key, value)| map.serialize_entry(key, value))?;
        map.serialize_entry(STEPS, steps)?;
        after.into_iter().try_for_each(|(key, value)| map.serialize_entry(key, value))?;
        map.end()
    }
}

impl Serialize for Steps<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let view = |(pass, run, step)| StepView::new(step, self.words).counted(pass, run);
        serializer.collect_seq(self.explanation.shown(self.verbosity).map(view))
    }
}
