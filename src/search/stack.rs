//! Where nodes wait for a free lane.

use fearless_simd::SimdIntElement;

/// An integer wide enough for one cell's candidates.
pub trait Word: SimdIntElement + Default + Into<u64> + Send {
    /// The low bits of `bits`.
    fn truncate(bits: u64) -> Self;
}

macro_rules! words {
    ($($word:ty),*) => {$(
        impl Word for $word {
            #[inline(always)]
            fn truncate(bits: u64) -> Self {
                bits as Self
            }
        }
    )*};
}
words!(u16, u32, u64);

/// A stack of lanes. It is stored row by row, as the nodes in work are, so that moving many
/// nodes in or out takes one load, one shuffle and one store a row.
#[derive(Default)]
pub struct Stack<W> {
    words: Vec<W>,
    /// Words from one row to the next.
    stride: usize,
    /// Lanes in use.
    pub len: usize,
}

impl<W: Word> Stack<W> {
    /// Makes room for `extra` lanes above the top in each of `rows` rows.
    #[inline(always)]
    pub fn reserve(&mut self, rows: usize, extra: usize) {
        if self.len + extra > self.stride || rows * self.stride > self.words.len() {
            self.grow(rows, self.len + extra);
        }
    }

    #[cold]
    fn grow(&mut self, rows: usize, lanes: usize) {
        // An odd number of cache lines, or all rows would compete for a few cache sets.
        let line = 64 / size_of::<W>();
        let stride = ((2 * lanes).div_ceil(line) | 1) * line;
        let mut words = vec![W::default(); rows * stride];
        if self.len > 0 {
            for (new, old) in words.chunks_mut(stride).zip(self.words.chunks(self.stride)) {
                new[..self.len].copy_from_slice(&old[..self.len]);
            }
        }
        (self.words, self.stride) = (words, stride);
    }

    /// In each row, the `width` lanes from `start`.
    #[inline(always)]
    pub fn window(&mut self, start: usize, width: usize) -> impl Iterator<Item = &mut [W]> {
        assert!(start < self.stride && width <= self.stride - start);
        self.words.chunks_exact_mut(self.stride).map(move |row| &mut row[start..][..width])
    }

    /// One word.
    #[inline(always)]
    pub fn at(&mut self, row: usize, lane: usize) -> &mut W {
        &mut self.words[row * self.stride + lane]
    }
}
