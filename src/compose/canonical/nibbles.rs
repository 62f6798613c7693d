//! Small arrays in one word, which a search can copy and compare at no cost.

/// Sixteen numbers below 16. They compare like words in a dictionary.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Nibbles(u64);

impl Nibbles {
    /// 0, 1, 2 and so on.
    pub const COUNTING: Self = Self(0x0123_4567_89ab_cdef);
    /// 15 everywhere.
    pub const LARGEST: Self = Self(u64::MAX);

    pub fn get(self, index: usize) -> usize {
        (self.0 >> (60 - 4 * index)) as usize & 0xf
    }

    pub fn set(&mut self, index: usize, value: usize) {
        self.0 ^= ((self.get(index) ^ value) as u64) << (60 - 4 * index);
    }

    pub fn swap(&mut self, a: usize, b: usize) {
        let (at_a, at_b) = (self.get(a), self.get(b));
        self.set(a, at_b);
        self.set(b, at_a);
    }
}

impl FromIterator<usize> for Nibbles {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(values: I) -> Self {
        let mut nibbles = Self::default();
        values.into_iter().enumerate().for_each(|(index, value)| nibbles.set(index, value));
        nibbles
    }
}
