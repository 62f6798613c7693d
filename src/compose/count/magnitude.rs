//! Numbers too large for a float: there are about 4.4e308 grids of 25×25.

use std::fmt;

/// A number that is not negative, kept as its logarithm.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Magnitude(f64);

impl Magnitude {
    pub(super) fn from_log10(log10: f64) -> Self {
        Self(log10)
    }

    /// Its logarithm to base 10.
    pub fn log10(self) -> f64 {
        self.0
    }

    /// As a float, which is infinite past 1.8e308.
    pub fn to_f64(self) -> f64 {
        10_f64.powf(self.0)
    }

    /// Its first four figures as a number from 1 to below 10, and its power of ten.
    pub fn scientific(self) -> (f64, i32) {
        let exponent = self.0.floor();
        match (10_f64.powf(self.0 - exponent) * 1000.0).round() / 1000.0 {
            10.0 => (1.0, exponent as i32 + 1),
            mantissa => (mantissa, exponent as i32),
        }
    }
}

/// Four figures, as `6.671e21`.
impl fmt::Display for Magnitude {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mantissa, exponent) = self.scientific();
        write!(f, "{mantissa:.3}e{exponent}")
    }
}
