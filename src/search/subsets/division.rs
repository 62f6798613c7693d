//! Cutting a hard grid into parts that are each much easier.

use itertools::Itertools;

use super::node::Node;
use crate::grid::{Candidate, Marks};
use crate::variant::Geometry;
use crate::{Stop, Stopped};

/// Up to `count` parts that share out the solutions of `marks`, the likelier ones first.
pub fn divide(
    geometry: &Geometry,
    marks: Marks,
    count: usize,
    stop: Stop,
) -> Result<Vec<Marks>, Stopped> {
    let mut parts = vec![marks];
    for _ in 1..count {
        let Some(largest) = (0..parts.len()).max_by_key(|&index| size(&parts[index])) else {
            break;
        };
        let halves = halve(geometry, &parts[largest], stop)?;
        parts.splice(largest..=largest, halves);
    }
    Ok(parts)
}

/// Tries both options of each choice that has two, and splits where both erase most.
fn halve(geometry: &Geometry, marks: &Marks, stop: Stop) -> Result<Vec<Marks>, Stopped> {
    let Some(mut node) = Node::new(geometry, marks) else { return Ok(Vec::new()) };
    let (mut best, mut best_gain) = (None, 0);
    for choice in geometry.choices() {
        let options = node.options(choice);
        let Some(pair) =
            options.iter().map(|it| choice.option(geometry, it.index())).collect_array()
        else {
            continue;
        };
        stop.check()?;
        let [one, other]: [Candidate; 2] = pair;
        let [left, right] = pair.map(|option| node.probe(option, size));
        let (Some(left), Some(right)) = (left, right) else {
            let Candidate { cell, digit } = if left.is_some() { one } else { other };
            match node.assume(cell, digit.into()) {
                true => continue,
                false => return Ok(Vec::new()),
            }
        };
        let before = size(node.marks());
        let gain = (before - left) * (before - right);
        if gain > best_gain {
            // The option that leaves more room is more often the right one.
            (best, best_gain) =
                (Some(if left > right { [one, other] } else { [other, one] }), gain);
        }
    }
    Ok(match best {
        Some(pair) => pair.into_iter().filter_map(|it| node.probe(it, Marks::clone)).collect(),
        None => vec![node.marks().clone()],
    })
}

fn size(marks: &Marks) -> usize {
    marks.as_slice().iter().map(|digits| digits.len()).sum()
}
