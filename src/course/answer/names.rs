//! States that have names, which may hold spaces, commas or arrows themselves.

use super::clean::single_spaced;
use super::scan::{Lexicon, Spelt, is_letter_or_digit};
use crate::notation::{Error, error, excerpt, normalize};
use crate::session::paths::{Domain, Solver};
use rustc_hash::FxHashMap;
use std::sync::Arc;

pub(crate) struct Names<D: Domain> {
    solver: Arc<dyn Solver<D>>,
    exact: FxHashMap<String, D::State>,
    /// `None` for names that differ only in their case.
    in_lower_case: FxHashMap<String, Option<D::State>>,
    /// In characters.
    longest: usize,
    has_numbers: bool,
}

impl<D: Domain> Names<D> {
    pub fn new(states: Vec<D::State>, solver: Arc<dyn Solver<D>>) -> Self {
        let mut names = Self {
            solver,
            exact: FxHashMap::default(),
            in_lower_case: FxHashMap::default(),
            longest: 0,
            has_numbers: false,
        };
        for state in states {
            let name = single_spaced(&normalize(&state.to_string()));
            names.longest = names.longest.max(name.chars().count());
            names.has_numbers |= name.starts_with(|c: char| c.is_ascii_digit());
            let namesakes = names.in_lower_case.entry(name.to_lowercase());
            namesakes
                .and_modify(|only| *only = None)
                .or_insert(Some(state.clone()));
            names.exact.insert(name, state);
        }
        names
    }

    fn find(&self, name: &str) -> Option<&D::State> {
        let exact = self.exact.get(name);
        exact.or_else(|| self.in_lower_case.get(&name.to_lowercase())?.as_ref())
    }
}

impl<D: Domain> Lexicon for Names<D> {
    type Item = D::State;

    /// The longest name that does not end inside a word.
    fn item_at(&self, text: &str, at: usize) -> Option<Spelt<D::State>> {
        let rest = &text[at..];
        let mut longest = None;
        for (offset, last) in rest.char_indices().take(self.longest) {
            let length = offset + last.len_utf8();
            if is_letter_or_digit(last) && rest[length..].starts_with(is_letter_or_digit) {
                continue;
            }
            if let Some(state) = self.find(&rest[..length]) {
                let item = state.clone();
                longest = Some(Spelt { item, length });
            }
        }
        longest
    }

    fn refusal(&self, rest: &str) -> Error {
        let ends_word = |c: char| c.is_whitespace() || ",;:>→)]".contains(c);
        let word = rest.split(ends_word).next().unwrap_or(rest);
        match self
            .solver
            .recognise(word.trim_end_matches(['-', '=', '.']))
        {
            Err(unknown) => unknown,
            Ok(_) => error!(
                "'{}' does not belong here; list one name a step",
                excerpt(word)
            ),
        }
    }

    fn skips_number(&self, _number: &str, _after: &str) -> bool {
        !self.has_numbers
    }

    fn has_name(&self, name: &str) -> bool {
        self.exact.contains_key(name)
    }

    fn run_together(&self, word: &str) -> Option<Vec<D::State>> {
        if !word.chars().all(char::is_alphabetic) {
            return None;
        }
        let state = |letter: char| self.find(&letter.to_string()).cloned();
        word.chars().map(state).collect()
    }

    fn is_goal(&self, state: &D::State) -> bool {
        self.solver.is_goal_state(state)
    }
}
