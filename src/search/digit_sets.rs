//! Operations on a set of digits in each lane, for lanes of any width.

use fearless_simd::prelude::*;

use super::stack::Word;
use super::vectorized::{in_bytes, shuffle, table, vectorized};
use crate::grid::{Cell, Digit, Digits, Shape};

/// A vector with one cell's candidates in each lane.
pub trait DigitSets<S: Simd>: SimdInt<S, Element: Word> {
    /// Bytes in a lane.
    const BYTES: usize = size_of::<Self::Element>();

    /// The low bits of `value`, for one lane.
    #[inline(always)]
    fn word(value: u64) -> Self::Element {
        Word::truncate(value)
    }

    /// `value` in every lane.
    #[inline(always)]
    fn all(simd: S, value: u64) -> Self {
        Self::splat(simd, Self::word(value))
    }

    /// The lanes without a digit.
    #[inline(always)]
    fn is_empty(self) -> Self::Mask {
        self.simd_eq(Self::all(self.token(), 0))
    }

    /// The digits of the lanes that have only one.
    #[inline(always)]
    fn if_single(self) -> Self {
        // `self ^ less` is the lowest bit and all below it. Any higher bit makes `less` the larger.
        let less = self - Self::all(self.token(), 1);
        (self ^ less).saturating_sub(less)
    }

    /// Each lane's digits but the lowest.
    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & (self - Self::all(self.token(), 1))
    }

    /// Each lane's lowest digit.
    #[inline(always)]
    fn lowest(self) -> Self {
        self & (Self::all(self.token(), 0) - self)
    }

    /// Every digit `d` turned into `side + 1 - d`.
    #[inline(always)]
    fn mirrored(self, shape: Shape) -> Self {
        let simd = self.token();
        let nibble = Self::all(simd, 0x0f0f_0f0f_0f0f_0f0f);
        let to_high: Self = in_bytes(simd, &table!(bits => (bits as u8 % 16).reverse_bits()));
        let low = shuffle(to_high, (self & nibble).to_bytes());
        let high = shuffle(to_high, (self >> 4 & nibble).to_bytes());
        let backwards = in_bytes(simd, &table!(byte => (byte % 16) ^ (Self::BYTES - 1)));
        shuffle(low | high >> 4, backwards) >> (8 * Self::BYTES - shape.side()) as u32
    }

    /// The sum of each lane's digits.
    #[inline(always)]
    fn digit_sum(self, shape: Shape) -> Self {
        /// For each nibble of a word, and each of its values, the sum of the digits that it holds.
        const SUMS: [[u8; 64]; 16] = {
            let (mut sums, mut entry) = ([[0; 64]; 16], 0);
            while entry < 16 * 64 * 4 {
                let (nibble, bits, bit) = (entry / 256, entry / 4 % 64, entry % 4);
                sums[nibble][bits] += (bits >> bit & 1) as u8 * (4 * nibble + bit + 1) as u8;
                entry += 1;
            }
            sums
        };
        let simd = self.token();
        let (mut sum, mut rest) = (Self::all(simd, 0), self);
        for sums in &SUMS[..shape.side().div_ceil(4)] {
            sum +=
                shuffle(in_bytes::<S, Self>(simd, sums), (rest & Self::all(simd, 15)).to_bytes());
            rest >>= 4;
        }
        sum
    }

    /// Two to the power of each lane, or 0 where that does not fit.
    #[inline(always)]
    fn power_of_two(self) -> Self {
        let simd = self.token();
        let first_byte = in_bytes(simd, &table!(byte => (byte % 16) & !(Self::BYTES - 1)));
        let in_each_byte = shuffle(self.min(Self::all(simd, 64)), first_byte).to_bytes();
        let first_bit: Self::ByteVector = in_bytes(simd, &table!(byte => 8 * (byte % Self::BYTES)));
        let bit = (in_each_byte - first_bit).min(Self::ByteVector::splat(simd, 8));
        shuffle(in_bytes(simd, &table!(bit => 1_u32 << (bit % 16))), bit)
    }
}

impl<S: Simd, V: SimdInt<S, Element: Word>> DigitSets<S> for V {}

/// The candidates of all these cells together.
#[inline(always)]
pub fn union<S: Simd, V: DigitSets<S>>(simd: S, rows: &[V], cells: &[Cell]) -> V {
    let mut union = V::all(simd, 0);
    for cell in cells {
        union |= rows[cell.index()];
    }
    union
}

/// A function that gives each digit a set, and a set of digits the union of theirs.
///
/// A shuffle looks up one of the words in 16 bytes. So the digits are cut into runs that have
/// that many subsets, with a table for each run.
pub struct UnionTable {
    runs: Vec<[u8; 64]>,
}

impl UnionTable {
    /// The table for lanes of so many `bytes`.
    pub fn new(shape: Shape, bytes: usize, image: impl Fn(Digit) -> Digits) -> Self {
        let length = (16 / bytes).ilog2() as usize;
        let table = |first: usize| {
            let mut table = [0; 64];
            for (subset, entry) in (0..).zip(table[..16].chunks_exact_mut(bytes)) {
                let digits = Digits::from_bits(subset << first) & shape.digits();
                let union = digits.iter().fold(Digits::NONE, |union, digit| union | image(digit));
                entry.copy_from_slice(&union.bits().to_le_bytes()[..bytes]);
            }
            table.copy_within(..16, 16);
            table.copy_within(..32, 32);
            table
        };
        Self { runs: (0..shape.side()).step_by(length).map(table).collect() }
    }

    #[inline(always)]
    pub fn of<S: Simd, V: DigitSets<S>>(&self, mut digits: V) -> V {
        let (simd, entries) = (digits.token(), 16 / V::BYTES as u64);
        let to_each_byte = V::all(simd, 0x0101_0101_0101_0101 * V::BYTES as u64);
        let mut union = V::all(simd, 0);
        for table in &self.runs {
            let subset = digits & V::all(simd, entries - 1);
            let bytes = times(subset, to_each_byte) + V::all(simd, 0x0706_0504_0302_0100);
            union |= shuffle(in_bytes::<S, V>(simd, table), bytes.to_bytes());
            digits >>= entries.ilog2();
        }
        union
    }
}

/// `a * b`, as a function of its own for the reason given at [`shuffle`].
#[inline(always)]
pub fn times<S: Simd, V: DigitSets<S>>(a: V, b: V) -> V {
    vectorized!(a.token(), a * b)
}
