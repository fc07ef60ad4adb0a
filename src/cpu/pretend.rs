//! Lets a test run the code that an older processor would, on its own thread only.

use fearless_simd::Level;
use std::cell::Cell;

/// A processor without AVX2.
#[derive(Debug, Clone, Copy)]
pub(crate) enum OldProcessor {
    Sse4_2,
    /// It has only what every processor of its family has.
    Baseline,
}

thread_local! {
    static PRETENDED: Cell<Option<OldProcessor>> = const { Cell::new(None) };
    static WAS_ASKED: Cell<bool> = const { Cell::new(false) };
}

/// The processor that this thread pretends to have, if any.
pub(super) fn processor() -> Option<OldProcessor> {
    WAS_ASKED.set(true);
    PRETENDED.get()
}

impl OldProcessor {
    /// Panics if `work` never chooses by processor, since the test would then prove nothing.
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        PRETENDED.set(Some(self));
        WAS_ASKED.set(false);
        let result = work();
        PRETENDED.set(None);
        assert!(WAS_ASKED.get(), "the work is the same on every processor");
        result
    }

    pub(super) fn vector_level(self) -> Level {
        // A build for AVX2 alone has no code for SSE4.2.
        #[cfg(all(target_arch = "x86_64", not(target_feature = "avx2")))]
        if let (Self::Sse4_2, Some(sse)) = (self, Level::new().as_sse4_2()) {
            return Level::Sse4_2(sse);
        }
        Level::baseline()
    }
}
