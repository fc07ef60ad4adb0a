//! Sets of points as bits, in as few words as the fight needs.

use std::hash::Hash;
use std::ops::{BitAnd, BitOr, Not};

pub(super) trait Bits:
    Copy
    + Eq
    + Hash
    + Send
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + 'static
{
    const NONE: Self;

    fn single(index: u32) -> Self;
    fn count(self) -> u32;
    /// The index of the lowest bit. There must be one.
    fn first(self) -> u32;
    /// `places` is from 1 to 63.
    fn raised(self, places: u32) -> Self;
    fn lowered(self, places: u32) -> Self;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    fn meets(self, other: Self) -> bool {
        (self & other).any()
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        Self::single(self.first())
    }

    #[inline(always)]
    fn indexes(mut self) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || {
            let index = self.any().then(|| self.first())?;
            self = self & !Self::single(index);
            Some(index)
        })
    }
}

macro_rules! word_as_bits {
    ($word:ty) => {
        impl Bits for $word {
            const NONE: Self = 0;

            #[inline(always)]
            fn single(index: u32) -> Self {
                1 << index
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn first(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline(always)]
            fn raised(self, places: u32) -> Self {
                self << (places % 64)
            }

            #[inline(always)]
            fn lowered(self, places: u32) -> Self {
                self >> (places % 64)
            }

            #[inline(always)]
            fn lowest(self) -> Self {
                self & self.wrapping_neg()
            }
        }
    };
}

word_as_bits!(u64);
word_as_bits!(u128);

const WORDS: usize = 6;

/// Enough bits for 19×19, the lowest word first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct WholeBoard([u64; WORDS]);

impl WholeBoard {
    #[inline(always)]
    fn of(word: impl FnMut(usize) -> u64) -> Self {
        Self(std::array::from_fn(word))
    }

    /// Beyond either end there are no bits.
    #[inline(always)]
    fn word(self, index: usize) -> u64 {
        let Self(words) = self;
        words.get(index).copied().unwrap_or(0)
    }
}

impl BitAnd for WholeBoard {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self::of(|index| self.word(index) & other.word(index))
    }
}

impl BitOr for WholeBoard {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self::of(|index| self.word(index) | other.word(index))
    }
}

impl Not for WholeBoard {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self::of(|index| !self.word(index))
    }
}

impl Bits for WholeBoard {
    const NONE: Self = Self([0; WORDS]);

    #[inline(always)]
    fn single(bit: u32) -> Self {
        Self::of(|index| u64::from(index == bit as usize / 64) << (bit % 64))
    }

    #[inline(always)]
    fn count(self) -> u32 {
        (0..WORDS).map(|index| self.word(index).count_ones()).sum()
    }

    #[inline(always)]
    fn first(self) -> u32 {
        let index = (0..WORDS).find(|index| self.word(*index) != 0).unwrap_or(0);
        64 * index as u32 + self.word(index).trailing_zeros()
    }

    #[inline(always)]
    fn raised(self, places: u32) -> Self {
        Self::of(|index| {
            self.word(index) << places | self.word(index.wrapping_sub(1)) >> (64 - places)
        })
    }

    #[inline(always)]
    fn lowered(self, places: u32) -> Self {
        Self::of(|index| self.word(index) >> places | self.word(index + 1) << (64 - places))
    }
}
