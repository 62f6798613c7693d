//! The vector instructions that the search runs on.

use fearless_simd::Level;

/// An instruction set that this CPU has. All give the same answers.
#[derive(Clone, Copy, Debug)]
pub struct InstructionSet(pub(super) Level);

impl InstructionSet {
    /// The fastest.
    #[inline]
    pub fn best() -> Self {
        Self(Level::new())
    }

    /// All of them, fastest first, for tests and benchmarks.
    pub fn available() -> Vec<Self> {
        let best = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let levels = [
            best.as_avx512().map(Level::Avx512),
            best.as_avx2().map(Level::Avx2),
            best.as_sse4_2().map(Level::Sse4_2),
            best.as_sse2().map(Level::Sse2),
        ];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let levels = [Some(best)];
        levels.into_iter().flatten().map(Self).collect()
    }

    /// Its name, such as `Avx512`, `Avx2` or `Neon`.
    pub fn name(self) -> String {
        format!("{:?}", self.0).split('(').next().unwrap_or_default().to_owned()
    }
}
