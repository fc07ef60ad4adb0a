//! Seeded randomness that is the same on every platform and in every release.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use std::hash::{BuildHasher, RandomState};

#[derive(Clone)]
pub(crate) struct Random {
    generator: ChaCha8Rng,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self {
            generator: ChaCha8Rng::seed_from_u64(seed),
        }
    }

    /// A seed for when the user gave none, short enough to type again.
    pub fn fresh_seed() -> u64 {
        // The standard library keys each of these from the system's randomness.
        RandomState::new().hash_one(0) % 1_000_000
    }

    pub fn bits(&mut self) -> u64 {
        self.generator.next_u64()
    }

    /// From 0 up to, but without, `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        // The bits are a fraction of 2^64, and this is that fraction of the bound.
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    /// Both ends included.
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.below(high - low + 1)
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        // As many bits as a float holds exactly.
        let drawn = self.bits() >> (u64::BITS - f64::MANTISSA_DIGITS);
        let possible = 1u64 << f64::MANTISSA_DIGITS;
        (drawn as f64) < probability * possible as f64
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
