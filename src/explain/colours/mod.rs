//! Colours: assume a candidate, and follow what it forces.

mod argument;

pub use argument::{Colour, Colouring, Fate, Hue, Link, Part, SecondWay};
