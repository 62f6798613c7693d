//! A word for each cell of a solved grid, by its digit and by one kind of its units.
//!
//! There is a vector for each digit, with a lane for each row, column or box. A cell has the same
//! digit in all of its units, so going from one kind of unit to another is one shuffle a vector.

use fearless_simd::prelude::*;

use crate::search::DigitSets;

/// Spare lanes hold zero.
pub struct Table<'a, S, V> {
    simd: S,
    side: usize,
    /// Group by group.
    vectors: &'a mut [V],
}

impl<'a, S: Simd, V: DigitSets<S>> Table<'a, S, V> {
    /// So many tables of zeros. They share `storage`, since allocating takes longer than a rule.
    #[inline(always)]
    pub fn several<const N: usize>(simd: S, side: usize, storage: &'a mut Vec<V>) -> [Self; N] {
        let length = side * side.div_ceil(V::LEN);
        storage.resize(N * length, V::all(simd, 0));
        let mut chunks = storage.chunks_mut(length);
        std::array::from_fn(|_| Self { simd, side, vectors: chunks.next().expect("room for each") })
    }

    /// For as many units at a time as there are lanes, a vector for each digit.
    #[inline(always)]
    pub fn groups(&self) -> impl Iterator<Item = &[V]> {
        self.vectors.chunks(self.side)
    }

    #[inline(always)]
    pub fn groups_mut(&mut self) -> impl Iterator<Item = &mut [V]> {
        self.vectors.chunks_mut(self.side)
    }

    /// The word of the cell that has the `digit`-th digit in the `unit`-th unit.
    #[inline(always)]
    pub fn at(&mut self, digit: usize, unit: usize) -> &mut V::Element {
        &mut self.vectors[self.vector(digit, unit)].as_mut_slice()[unit % V::LEN]
    }

    #[inline(always)]
    fn get(&self, digit: usize, unit: usize) -> V::Element {
        self.vectors[self.vector(digit, unit)][unit % V::LEN]
    }

    /// With lanes of two bytes there is only one group.
    #[inline(always)]
    fn vector(&self, digit: usize, unit: usize) -> usize {
        if V::BYTES == 2 { digit } else { unit / V::LEN * self.side + digit }
    }

    /// Takes the words of `other`, which goes by another kind of unit. `units` has each cell's unit
    /// of that kind.
    #[inline(always)]
    pub fn gather(&mut self, other: &Self, units: &Self) {
        if V::BYTES > 2 {
            for (unit, digit) in itertools::iproduct!(0..self.side, 0..self.side) {
                *self.at(digit, unit) = other.get(digit, units.get(digit, unit).into() as usize);
            }
            return;
        }
        let simd = self.simd;
        let is_used =
            V::from_fn(simd, |lane| V::word(lane as u64)).simd_lt(V::word(self.side as u64));
        for ((own, other), units) in
            self.vectors.iter_mut().zip(&*other.vectors).zip(&*units.vectors)
        {
            let bytes = *units * V::word(0x202) + V::word(0x100);
            *own = is_used.select(other.swizzle_dyn(bytes.to_bytes()), V::all(simd, 0));
        }
    }
}
