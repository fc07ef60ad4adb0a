//! The values that each variable has left, as bit sets.

use super::model::{Choice, Variable};

pub(super) const WORD_BITS: usize = u64::BITS as usize;

/// A value is its place among those that its variable was declared with.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Domains {
    /// How many words each variable has.
    pub(super) width: usize,
    pub(super) words: Vec<u64>,
}

impl Domains {
    pub(super) fn full(variables: &[Variable]) -> Self {
        let sizes = variables.iter().map(|variable| variable.values.len());
        let width = sizes.max().unwrap_or(1).div_ceil(WORD_BITS);
        let mut domains = Self {
            width,
            words: vec![0; width * variables.len()],
        };
        for (variable, declared) in variables.iter().enumerate() {
            for value in 0..declared.values.len() {
                domains.insert(Choice { variable, value });
            }
        }
        domains
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.words[..])
    }

    #[inline]
    fn words_of(&self, variable: usize) -> &[u64] {
        &self.words[variable * self.width..][..self.width]
    }

    #[inline]
    fn word_with(&self, choice: Choice) -> usize {
        choice.variable * self.width + choice.value / WORD_BITS
    }

    #[inline]
    pub fn size(&self, variable: usize) -> usize {
        let words = self.words_of(variable).iter();
        words.map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn contains(&self, choice: Choice) -> bool {
        self.words[self.word_with(choice)] & bit(choice.value) != 0
    }

    pub(super) fn insert(&mut self, choice: Choice) {
        let word = self.word_with(choice);
        self.words[word] |= bit(choice.value);
    }

    pub(super) fn remove(&mut self, choice: Choice) {
        let word = self.word_with(choice);
        self.words[word] &= !bit(choice.value);
    }

    /// Removes every other value of the variable.
    pub fn keep_only(&mut self, choice: Choice) {
        let had_it = self.contains(choice);
        self.words[choice.variable * self.width..][..self.width].fill(0);
        if had_it {
            self.insert(choice);
        }
    }

    /// In the order of the file.
    #[inline]
    pub fn values(&self, variable: usize) -> impl Iterator<Item = usize> {
        let words = self.words_of(variable).iter().enumerate();
        words.flat_map(|(index, &word)| values_in(index, word))
    }

    /// The first variable that has no value left.
    pub fn first_empty(&self) -> Option<usize> {
        (0..self.words.len() / self.width).find(|&variable| self.size(variable) == 0)
    }
}

#[inline]
pub(super) fn bit(value: usize) -> u64 {
    1 << (value % WORD_BITS)
}

/// The values in one word of a domain, the word at `index`.
#[inline]
pub(super) fn values_in(index: usize, mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if word == 0 {
            return None;
        }
        let lowest = word.trailing_zeros() as usize;
        word &= word - 1;
        Some(index * WORD_BITS + lowest)
    })
}
