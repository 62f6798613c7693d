//! HoDoKu's regression library: each case must be found under its name.

use std::collections::BTreeSet;

use zahlfarben::Stop;
use zahlfarben::explain::techniques::{self, Technique};
use zahlfarben::explain::{Position, Step};
use zahlfarben::grid::{Candidate, Digit, Grid, Shape};

use crate::common;

/// The technique of a HoDoKu code; none for those that we do not name.
fn technique_of(code: &str) -> Option<Technique> {
    use Technique::*;
    let (code, variant) = code.split_once('-').unwrap_or((code, ""));
    Some(match code {
        "0000" => FullHouse,
        "0002" => HiddenSingle,
        "0003" => NakedSingle,
        "0100" => Pointing,
        "0101" => Claiming,
        "0110" | "0200" => NakedPair,
        "0111" | "0201" => NakedTriple,
        "0202" => NakedQuad,
        "0210" => HiddenPair,
        "0211" => HiddenTriple,
        "0212" => HiddenQuad,
        "0300" => XWing,
        "0301" => Swordfish,
        "0302" => Jellyfish,
        "0310" => FinnedXWing,
        "0311" => FinnedSwordfish,
        "0312" => FinnedJellyfish,
        "0320" => SashimiXWing,
        "0321" => SashimiSwordfish,
        "0322" => SashimiJellyfish,
        "0400" => Skyscraper,
        "0401" => TwoStringKite,
        "0402" => EmptyRectangle,
        "0403" => TurbotFish,
        "0500" | "0501" => SimpleColouring,
        "0600" => UniqueRectangle1,
        "0601" => UniqueRectangle2,
        "0602" => UniqueRectangle3,
        "0603" => UniqueRectangle4,
        "0604" => UniqueRectangle5,
        "0605" => UniqueRectangle6,
        "0606" => HiddenRectangle,
        "0610" => BugPlusOne,
        "0701" => XChain,
        "0702" => XyChain,
        "0703" => RemotePairs,
        "0706" => ContinuousLoop,
        "0707" | "0708" => Aic,
        // The other variants have almost locked sets as nodes.
        "0709" if variant == "1" => GroupedContinuousLoop,
        "0710" | "0711" if matches!(variant, "1" | "2") => GroupedAic,
        "0800" => XyWing,
        "0801" => XyzWing,
        "0803" => WWing,
        "0901" => AlsXz,
        "1101" => SueDeCoq,
        _ => return None,
    })
}

/// Triples of digit, row and column.
fn candidates(list: &str) -> impl Iterator<Item = Candidate> {
    list.split_whitespace().map(|triple| {
        let [digit, row, column] = [0, 1, 2].map(|at| usize::from(triple.as_bytes()[at] - b'1'));
        Candidate::new(Shape::CLASSIC.cell(row, column), Digit::from_index(digit))
    })
}

/// What goes, if placing a digit counts as removing the others of its cell.
fn losses(position: &Position, placed: &[Candidate], removed: &[Candidate]) -> BTreeSet<Candidate> {
    let displaced =
        |other: &Candidate| placed.iter().any(|it| it.cell == other.cell && it != other);
    position.all_candidates().filter(displaced).chain(removed.iter().copied()).collect()
}

#[test]
fn every_case_of_a_named_technique_is_found_and_proven() {
    let Some(path) = common::shared("techniques/reglib-1.4.txt") else { return };
    let text = String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned();
    let (mut cases, mut failures) = (0, Vec::new());
    for line in text.lines().filter(|line| line.starts_with(':')) {
        let fields: Vec<&str> = line.split(':').collect();
        let [_, code, _, grid, gone, removed, placed, ..] = fields[..] else { panic!("{line}") };
        let Some(technique) = technique_of(code) else { continue };
        let mut position = Position::struck(&grid.replace('+', "").parse::<Grid>().unwrap().into());
        candidates(gone).for_each(|candidate| position.remove(candidate));
        let steps = techniques::find(&position, technique, true, Stop::NEVER).unwrap();
        steps.iter().for_each(|step| super::check_in(&position, step));
        let [placed, removed] = [placed, removed].map(|list| Vec::from_iter(candidates(list)));
        let expected = losses(&position, &placed, &removed);
        let lost = |step: &Step| losses(&position, &step.placed, &step.removed);
        let is_right = match code {
            _ if code.ends_with("-x") => {
                steps.iter().all(|step| !removed.is_empty() && lost(step) != expected)
            }
            _ if !placed.is_empty() => steps.iter().any(|step| step.placed == placed),
            // In a few of these, the same pattern proves more than HoDoKu removes.
            "0706" | "0709-1" | "0901-2" => {
                steps.iter().any(|step| lost(step).is_superset(&expected))
            }
            _ => steps.iter().any(|step| lost(step) == expected),
        };
        cases += 1;
        failures.extend((!is_right).then_some(line));
    }
    assert!(failures.is_empty(), "these fail:\n{}", failures.join("\n"));
    assert_eq!(cases, 898);
}
