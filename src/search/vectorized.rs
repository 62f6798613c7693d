//! Small tools for vector code that must compile quickly as well as run quickly.

use fearless_simd::prelude::*;

/// Runs `body`, and all that is inlined into it, with the instructions of `simd`.
///
/// The `#[simd]` attribute does the same, but hands the compiler a copy of the body for every
/// instruction set; with bodies as long as ours that multiplies the build time.
macro_rules! vectorized {
    ($simd:expr, $body:expr) => {
        fearless_simd::Simd::vectorize(
            $simd,
            #[inline(always)]
            || $body,
        )
    };
}
pub(super) use vectorized;

/// A constant of 64 bytes, each computed from its index.
macro_rules! table {
    ($index:ident => $value:expr) => {
        const {
            let (mut table, mut $index) = ([0; 64], 0_usize);
            while $index < 64 {
                table[$index] = $value as u8;
                $index += 1;
            }
            table
        }
    };
}
pub(super) use table;

/// The vector whose bytes `table` begins with.
#[inline(always)]
pub fn in_bytes<S: Simd, V: SimdBase<S>>(simd: S, table: &[u8; 64]) -> V {
    V::from_bytes(V::ByteVector::from_slice(simd, &table[..V::ByteVector::LEN]))
}

/// Picks bytes of `table` by `indices`, within each block of 16.
///
/// SSE2 has no instruction for this, nor for [`count_ones`]. As functions of their own, the
/// stand-ins are optimised once and then inlined; pasted into a kernel raw, hundreds of times,
/// they keep the compiler busy for many minutes.
#[inline(always)]
pub fn shuffle<S: Simd, V: SimdBase<S>>(table: V, indices: V::ByteVector) -> V {
    vectorized!(table.token(), table.swizzle_dyn_within_blocks(indices))
}

/// The number of set bits in each lane.
#[inline(always)]
pub fn count_ones<S: Simd, V: SimdInt<S>>(lanes: V) -> V {
    vectorized!(lanes.token(), lanes.count_ones())
}

/// The lanes whose bits are set, in rising order.
#[inline(always)]
pub fn lanes_of(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (bits != 0).then_some(bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lane)
    })
}
