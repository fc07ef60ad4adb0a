//! Processor features that the tuned solvers use where the machine has them.

#[cfg(test)]
pub(crate) mod pretend;
#[cfg(test)]
mod tests;

use fearless_simd::Level;

/// Runs `work`, compiled for AVX2 and the bit instructions if this processor has them.
/// The closure and what it calls must be `#[inline(always)]` to benefit.
#[inline(always)]
pub(crate) fn accelerated<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(test)]
    if pretend::processor().is_some() {
        return work();
    }
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_vectors<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        use std::arch::is_x86_feature_detected as has;
        if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt") {
            // SAFETY: every feature that the function enables was detected just above.
            return unsafe { with_vectors(work) };
        }
    }
    work()
}

/// The widest vectors that this processor has.
#[inline(always)]
pub(crate) fn vector_level() -> Level {
    #[cfg(test)]
    if let Some(processor) = pretend::processor() {
        return processor.vector_level();
    }
    Level::new()
}

/// Starts loading `items[index]` into the cache.
#[inline(always)]
pub(crate) fn prefetch<T>(items: &[T], index: usize) {
    let _address = items.as_ptr().wrapping_add(index);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch never faults, whatever the address, and every x86-64 has SSE.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(_address.cast());
    }
}

/// The positions of the set bits, lowest first.
#[inline(always)]
pub(crate) fn ones(bits: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
