//! A student's order of states, however it is typed.

use crate::notation::{Result, bail, normalize};
use crate::session::paths::{Domain, Solver};

const MAX_STATES: usize = 100_000;
/// The most words in one state, where only spaces part it from the next.
const MAX_WORDS: usize = 32;
/// No name is longer, nor any board that is worth quoting.
const MAX_STATE_BYTES: usize = 400;
const ARROWS: [&str; 7] = ["-->", "->", "=>", "→", "⇒", "⟶", "—>"];

pub(super) fn states<D: Domain>(solver: &dyn Solver<D>, text: &str) -> Result<Vec<D::State>> {
    let mut text = normalize(text);
    for arrow in ARROWS {
        text = text.replace(arrow, "\n");
    }
    let mut reader = Reader {
        solver,
        states: Vec::new(),
    };
    for piece in text.split([';', '\n']) {
        if let Err(error) = reader.read(piece.trim().trim_matches(',').trim()) {
            let place = reader.states.len() + 1;
            return Err(error.at(format_args!("state {place} of the answer")));
        }
    }
    Ok(reader.states)
}

struct Reader<'a, D: Domain> {
    solver: &'a dyn Solver<D>,
    states: Vec<D::State>,
}

impl<D: Domain> Reader<'_, D> {
    fn read(&mut self, piece: &str) -> Result<()> {
        if piece.is_empty() {
            return Ok(());
        }
        if self.states.len() >= MAX_STATES {
            bail!("the limit is {MAX_STATES} states");
        }
        let is_short = piece.len() <= MAX_STATE_BYTES;
        if (is_short || !D::HAS_NAMED_STATES)
            && let Ok(state) = self.solver.recognise(piece)
        {
            self.states.push(state);
            return Ok(());
        }
        if D::HAS_NAMED_STATES && piece.contains(',') {
            return piece.split(',').try_for_each(|part| self.read(part.trim()));
        }
        let words = words::<D>(piece);
        let mut rest = &words[..];
        while !rest.is_empty() {
            let is_lone_board = D::HAS_BOARDS && is_short && rest.len() == words.len();
            let used = self.read_from(rest, is_lone_board)?;
            rest = &rest[used..];
        }
        Ok(())
    }

    /// Reads the state that the first words spell, and says how many words it used.
    fn read_from(&mut self, words: &[String], is_lone_board: bool) -> Result<usize> {
        for count in 1..=words.len().min(MAX_WORDS) {
            let text = span(&words[..count]);
            let state = self.solver.recognise(&text);
            if let Ok(state) = state.or_else(|_| self.solver.recognise(bare(&text))) {
                self.states.push(state);
                return Ok(count);
            }
        }
        if D::HAS_NAMED_STATES {
            self.read_run_together(bare(&span(&words[..1])))?;
            return Ok(1);
        }
        // The error should quote the whole of `(9,9)`, or the whole of a lone board.
        let count = match words.iter().position(|word| !word.ends_with(',')) {
            Some(last) if !is_lone_board => last + 1,
            _ => words.len(),
        };
        let state = self.solver.recognise(&span(&words[..count]))?;
        self.states.push(state);
        Ok(count)
    }

    /// `S-A-G` or `SAG`.
    fn read_run_together(&mut self, word: &str) -> Result<()> {
        let parts: Vec<String> = if word.contains(['-', '>']) {
            let parts = word.split(['-', '>']).filter(|part| !part.is_empty());
            parts.map(String::from).collect()
        } else if word.chars().all(char::is_alphabetic) {
            word.chars().map(String::from).collect()
        } else {
            vec![word.into()]
        };
        let parts = parts.iter().take(MAX_STATES);
        let states: Result<Vec<_>> = parts.map(|part| self.solver.recognise(part)).collect();
        match states {
            Ok(states) => self.states.extend(states),
            Err(_) => self.states.push(self.solver.recognise(word)?),
        }
        Ok(())
    }
}

/// Each word with the spaces and punctuation that follow it.
fn words<D: Domain>(piece: &str) -> Vec<String> {
    let ends_word = |c: char| c.is_whitespace() || !D::HAS_NAMED_STATES && ",)]".contains(c);
    let has_content = |c: char| c.is_alphanumeric() || D::HAS_NAMED_STATES && !c.is_whitespace();
    let mut words: Vec<String> = Vec::new();
    for word in piece.split_inclusive(ends_word) {
        match words.last_mut() {
            Some(last) if !word.contains(has_content) => *last += word,
            _ => words.push(word.to_owned()),
        }
    }
    words
}

fn span(words: &[String]) -> String {
    let text = words.concat();
    let is_gap = |c: char| c.is_whitespace() || c == ',';
    text.trim_matches(is_gap).to_owned()
}

fn bare(text: &str) -> &str {
    text.trim_matches(|c: char| "[](){}\"'.".contains(c))
}
