//! Requests that no puzzle can meet. [`words`](crate::words) has the messages.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::family::Family;
use super::options::{MAX_SIDE, Options};
use super::pattern::Pattern;
use super::symmetry::Symmetry;
use crate::explain::Class;
use crate::explain::rating::Rating;
use crate::explain::techniques::Technique;
use crate::grid::Shape;
use crate::variant::{Clue, Layout, PlainBoxes};

/// A proper puzzle with fewer empty cells always has a single: if no unit had three of them,
/// their digits could be swapped, and a unit with three brings three more with it.
const FEWEST_EMPTY_WITHOUT_SINGLE: usize = 6;

/// The numbers from 1.0 on, in tenths, that the Explainer gives to no step.
const UNUSED_RATINGS: [u16; 20] =
    [11, 13, 14, 16, 18, 21, 22, 24, 27, 29, 31, 33, 35, 37, 39, 41, 43, 55, 63, 64];

/// Why no puzzle meets some [`Options`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Impossible {
    /// The side is above 25.
    TooLarge(Shape),
    /// A range ends below its start.
    EmptyRange,
    /// No proper puzzle of this shape has fewer givens than this.
    TooFewGivens(Shape, usize),
    /// The grid has fewer cells.
    TooManyGivens(Shape),
    /// No number in the range is a sum of the symmetry's orbits.
    Asymmetric(Symmetry),
    /// No proper 4×4 puzzle of this symmetry has so few givens.
    TooFewForSymmetry(Symmetry),
    /// So many givens always make a very easy puzzle; this is the most that may not.
    TooFullToBeHard(usize),
    /// Every 4×4 puzzle is very easy.
    TooSmallToBeHard,
    /// The technique takes more room than the grid has.
    NoRoom(Technique, Shape),
    /// So many givens leave no use for the technique; this is the most that may.
    TooFullToNeed(Technique, usize),
    /// The technique is not the hardest step of any puzzle of the class.
    WrongClass(Technique, Class),
    /// No step has a rating in the range.
    NoSuchRating,
    /// No puzzle of this class has a rating in the range.
    WrongRating(Class),
    /// A rating is asked of a variant with the clue or family of this name.
    Unrated(&'static str),
    /// The clues have no solution.
    NoSolution,
    /// A jigsaw's regions are to be made, and the clues have some already.
    TwoJigsaws,
    /// A killer is asked to have givens.
    KillerWithGivens,
    /// The pattern has the first size, and the variant the second.
    PatternSize(Shape, Shape),
    /// The pattern has so many cells, which is outside the range of givens.
    PatternGivens(usize),
    /// The pattern lacks this symmetry.
    PatternSymmetry(Symmetry),
    /// The pattern leaves two lines of a chute empty, which could change places.
    PatternWithEmptyLines,
}

impl std::error::Error for Impossible {}

impl Options {
    /// Whether puzzles are known to turn up. Besides what is [`Impossible`], that leaves out
    /// what a million tries have not found.
    pub fn is_promising(&self) -> bool {
        let is_very_hard_6x6 = self.shape().side() == 6 && self.difficulty == Some(Class::VeryHard);
        check(self).is_ok() && !is_very_hard_6x6
    }
}

/// Refuses what is proven not to exist. Whatever is only unlikely passes.
pub(super) fn check(options: &Options) -> Result<(), Impossible> {
    let (shape, mut givens) = (options.shape(), options.given_range());
    refuse_if(shape.side() > MAX_SIDE, Impossible::TooLarge(shape))?;
    refuse_if(options.givens.as_ref().is_some_and(|it| it.is_empty()), Impossible::EmptyRange)?;
    refuse_if(givens.is_empty(), Impossible::TooManyGivens(shape))?;
    let has_regions = matches!(options.variant.layout(), Layout::Regions(_));
    refuse_if(has_regions && options.families.contains(&Family::Jigsaw), Impossible::TwoJigsaws)?;
    let asks_givens = *givens.start() > 0 || options.pattern.is_some();
    refuse_if(options.is_killer() && asks_givens, Impossible::KillerWithGivens)?;
    if let Some(pattern) = &options.pattern {
        check_pattern(options, pattern)?;
        givens = pattern.cells().len()..=pattern.cells().len();
    }
    let fewest = fewest_givens(options);
    refuse_if(*givens.end() < fewest, Impossible::TooFewGivens(shape, fewest))?;
    let has_both_mirrors = matches!(options.symmetry, Symmetry::MirrorFlip | Symmetry::Dihedral);
    refuse_if(
        options.is_plain() && shape.side() == 4 && *givens.end() < 8 && has_both_mirrors,
        Impossible::TooFewForSymmetry(options.symmetry),
    )?;
    let sizes = options.symmetry.orbits(shape).iter().map(|it| it.len()).sorted().collect_vec();
    let fewest = givens.find(|&count| count >= fewest && is_sum_of(&sizes, count));
    let fewest = fewest.ok_or(Impossible::Asymmetric(options.symmetry))?;
    options.rating.iter().try_for_each(|range| check_rating(options, range))?;
    if options.is_plain() { check_difficulty(options, fewest) } else { Ok(()) }
}

fn refuse_if(fails: bool, reason: Impossible) -> Result<(), Impossible> {
    if fails { Err(reason) } else { Ok(()) }
}

/// For a puzzle with plain boxes and at least `fewest` givens.
fn check_difficulty(options: &Options, fewest: usize) -> Result<(), Impossible> {
    let shape = options.shape();
    if options.classes().is_some_and(|classes| *classes.start() > Class::VeryEasy)
        || options.rating.as_ref().is_some_and(|range| range.start().tenths() > 23)
    {
        let most = shape.area() - FEWEST_EMPTY_WITHOUT_SINGLE;
        refuse_if(shape.side() == 4, Impossible::TooSmallToBeHard)?;
        refuse_if(fewest > most, Impossible::TooFullToBeHard(most))?;
    }
    let Some(technique) = options.needs else { return Ok(()) };
    refuse_if(shape.side() < smallest_side(technique), Impossible::NoRoom(technique, shape))?;
    let most = shape.area() - fewest_empty(technique);
    refuse_if(fewest > most, Impossible::TooFullToNeed(technique, most))?;
    let wrong = options.difficulty.filter(|class| !options.classes_of(technique).contains(class));
    wrong.map_or(Ok(()), |class| Err(Impossible::WrongClass(technique, class)))
}

fn check_rating(options: &Options, range: &RangeInclusive<Rating>) -> Result<(), Impossible> {
    let clues = options.variant.clues().iter().filter(|clue| !matches!(clue, Clue::Box(..)));
    let mut names = options.families.iter().map(|it| it.name()).chain(clues.map(Clue::name));
    refuse_if(!options.is_plain(), Impossible::Unrated(names.next().unwrap_or_default()))?;
    refuse_if(range.is_empty(), Impossible::EmptyRange)?;
    let has_step_within = |low: u16, high: u16| {
        (range.start().tenths().max(low)..=range.end().tenths().min(high))
            .any(|tenths| !UNUSED_RATINGS.contains(&tenths))
    };
    refuse_if(!has_step_within(10, Rating::BEYOND.tenths()), Impossible::NoSuchRating)?;
    let Some(class) = options.difficulty else { return Ok(()) };
    // From the easiest step that the next easier class lacks, to the hardest that this one has.
    let fits = match class {
        Class::VeryEasy => has_step_within(10, 23),
        Class::Easy => has_step_within(17, 28),
        Class::Medium => has_step_within(17, 30),
        Class::Hard => has_step_within(17, 36),
        Class::VeryHard if options.shape().side() <= 9 => has_step_within(17, 54),
        Class::VeryHard => has_step_within(17, u16::MAX),
        Class::Extreme => has_step_within(32, u16::MAX),
    };
    refuse_if(!fits, Impossible::WrongRating(class))
}

fn check_pattern(options: &Options, pattern: &Pattern) -> Result<(), Impossible> {
    let (shape, cells) = (options.shape(), pattern.cells());
    refuse_if(pattern.shape() != shape, Impossible::PatternSize(pattern.shape(), shape))?;
    refuse_if(
        !options.given_range().contains(&cells.len()),
        Impossible::PatternGivens(cells.len()),
    )?;
    let mut images = cells.iter().flat_map(|&cell| options.symmetry.images(shape, cell));
    refuse_if(
        !images.all(|it| cells.contains(&it)),
        Impossible::PatternSymmetry(options.symmetry),
    )?;
    let boxes = options.variant.boxes().filter(|_| options.is_plain());
    let Some(size) = boxes.map(PlainBoxes::size) else { return Ok(()) };
    let has_two_empty = |used: Vec<usize>, per_chute: usize| {
        let empty = (0..shape.side()).filter(|line| !used.contains(line));
        !empty.map(|line| line / per_chute).all_unique()
    };
    let rows = cells.iter().map(|&cell| shape.row(cell)).collect();
    let columns = cells.iter().map(|&cell| shape.column(cell)).collect();
    refuse_if(
        has_two_empty(rows, size.height()) || has_two_empty(columns, size.width()),
        Impossible::PatternWithEmptyLines,
    )
}

/// The proven minimum for plain boxes in 4×4, 6×6 and 9×9. Elsewhere it is a bound: two digits
/// that are both missing could be swapped, unless some clue tells digits apart.
fn fewest_givens(options: &Options) -> usize {
    let has_only_units = options.variant.constraints().is_empty()
        && options.families.iter().all(|&family| family == Family::Jigsaw);
    match (options.shape().side(), options.is_plain()) {
        (4, true) => 4,
        (6, true) => 8,
        (9, true) => 17,
        (side, _) if has_only_units => side - 1,
        _ => 0,
    }
}

/// Whether some of these orbit `sizes`, in rising order, add up to `count`. They are powers of
/// two, so taking the largest that still fits is never wrong.
fn is_sum_of(sizes: &[usize], count: usize) -> bool {
    sizes.iter().rev().fold(count, |left, &size| left.checked_sub(size).unwrap_or(left)) == 0
}

/// With fewer empty cells than this, an easier step is always at hand.
fn fewest_empty(technique: Technique) -> usize {
    match technique {
        Technique::FullHouse => 1,
        // Without a full house, each empty cell has another in its row and in its column.
        Technique::HiddenSingle => 4,
        // A single in a unit with only two empty cells is a hidden one.
        _ => FEWEST_EMPTY_WITHOUT_SINGLE,
    }
}

/// A subset or fish has a counterpart in the rest of its unit or lines. In a smaller grid than
/// this, the counterpart is easier and is found first.
fn smallest_side(technique: Technique) -> usize {
    match technique {
        // Trying every 4×4 puzzle shows it.
        Technique::NakedSingle => 6,
        Technique::HiddenTriple => 7,
        Technique::NakedQuad | Technique::Jellyfish => 8,
        Technique::HiddenQuad => 9,
        _ => 4,
    }
}
