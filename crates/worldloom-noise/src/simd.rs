//! The choice of vector instructions.

use std::fmt;
use std::sync::LazyLock;

use fearless_simd::{Level, Simd as _, dispatch};

/// A set of vector instructions that this processor can run. Results never depend on it.
#[derive(Clone, Copy, Debug)]
pub struct Simd(pub(crate) Level);

impl Simd {
    /// The best level of this processor, or that one of its levels which `WORLDLOOM_VECTORS` names, for tests.
    pub fn detect() -> Self {
        static CHOSEN: LazyLock<Simd> = LazyLock::new(|| {
            let wanted = std::env::var("WORLDLOOM_VECTORS").unwrap_or_default();
            let named = Simd::available().into_iter().find(|level| level.name().eq_ignore_ascii_case(&wanted));
            named.unwrap_or_else(|| Simd(Level::new()))
        });
        *CHOSEN
    }

    /// Every level that this processor can run, lowest first.
    pub fn available() -> Vec<Self> {
        let best = Level::new();
        let mut levels = Vec::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        levels.extend([
            best.as_sse2().map(Level::Sse2),
            best.as_sse4_2().map(Level::Sse4_2),
            best.as_avx2().map(Level::Avx2),
        ]);
        levels.push(Some(best));
        let mut levels: Vec<Self> = levels.into_iter().flatten().map(Self).collect();
        levels.dedup_by_key(|level| level.name());
        levels
    }

    /// Runs `kernel` compiled for this level. Only code that is inlined into it gains, so mark the closure and what
    /// it calls `#[inline(always)]`.
    #[inline(always)]
    pub fn run<R>(self, kernel: impl FnOnce() -> R) -> R {
        dispatch!(self.0, simd => simd.vectorize(kernel))
    }

    /// For kernels that are written in vectors themselves.
    #[inline(always)]
    pub fn level(self) -> Level {
        self.0
    }

    fn name(self) -> &'static str {
        match self.0 {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse2(_) => "SSE2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse4_2(_) => "SSE4.2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx2(_) => "AVX2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx512(_) => "AVX-512",
            #[cfg(target_arch = "aarch64")]
            Level::Neon(_) => "NEON",
            _ => "portable",
        }
    }
}

impl fmt::Display for Simd {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}
