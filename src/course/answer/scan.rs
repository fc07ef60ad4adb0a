//! From an answer's text to its items and its other words.

use super::words;
use crate::notation::{Error, is_ideograph};

pub(super) const OPENING: [char; 3] = ['(', '[', '{'];
pub(super) const CLOSING: [char; 3] = [')', ']', '}'];
/// A bracket that is not closed within this many bytes opens no note.
const MAX_NOTE_BYTES: usize = 1000;

/// How the items of one kind of answer are written.
pub(crate) trait Lexicon {
    type Item;

    /// What a refusal calls the item with this number.
    fn place(number: usize) -> String {
        tr!("state {number} of the answer", number)
    }

    /// The item that begins at byte `at`.
    fn item_at(&self, text: &str, at: usize) -> Option<Spelt<Self::Item>>;

    /// Why `rest` does not begin with an item.
    fn refusal(&self, rest: &str) -> Error;

    /// Whether a number that is no item is a cost or a step's number. `after` follows it.
    fn skips_number(&self, number: &str, after: &str) -> bool;

    /// The length of a remark that may stand between items, if `rest` begins with one.
    fn remark_length(&self, _rest: &str) -> Option<usize> {
        None
    }

    /// Whether this, in brackets after an item, is a note on it.
    fn is_note(&self, _bracketed: &str) -> bool {
        true
    }

    /// Whether an item has exactly this name.
    fn has_name(&self, _name: &str) -> bool {
        false
    }

    /// The items of a word such as `SAG`.
    fn run_together(&self, _word: &str) -> Option<Vec<Self::Item>> {
        None
    }

    fn is_goal(&self, _item: &Self::Item) -> bool {
        false
    }
}

pub(crate) struct Spelt<Item> {
    pub item: Item,
    /// In bytes.
    pub length: usize,
}

pub(super) struct Token<Item> {
    /// Where it begins in the text.
    pub at: usize,
    pub kind: Kind<Item>,
}

pub(super) enum Kind<Item> {
    Item(Item),
    RunTogether(Vec<Item>),
    /// In lower case.
    Word(String),
    Colon,
    FullStop,
}

pub(super) fn is_letter_or_digit(c: char) -> bool {
    (c.is_alphanumeric() || c == '_') && !is_ideograph(c)
}

pub(super) fn tokens<L: Lexicon>(lexicon: &L, text: &str) -> Vec<Token<L::Item>> {
    /// An answer with more words than this is an essay, and the rest of it changes nothing.
    const MAX_WORDS: usize = 200;

    let mut scanner = Scanner {
        lexicon,
        text,
        at: 0,
        follows_item: false,
        word_count: 0,
        tokens: Vec::new(),
    };
    while scanner.at < text.len() && scanner.word_count < MAX_WORDS {
        scanner.step();
    }
    scanner.tokens
}

struct Scanner<'a, L: Lexicon> {
    lexicon: &'a L,
    text: &'a str,
    at: usize,
    /// Only spaces and notes have come since the last item.
    follows_item: bool,
    word_count: usize,
    tokens: Vec<Token<L::Item>>,
}

impl<'a, L: Lexicon> Scanner<'a, L> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn step(&mut self) {
        let rest = self.rest();
        if rest.starts_with(' ') {
            self.at += 1;
        } else if let Some(length) = self.lexicon.remark_length(rest) {
            self.at += length;
        } else if let Some(length) = self.score_length() {
            self.at += length;
        } else if let Some(Spelt { item, length }) = self.item() {
            self.push(Kind::Item(item), length);
            self.follows_item = true;
        } else if let Some(length) = self.note_length() {
            self.at += length;
        } else if rest.starts_with(char::is_alphanumeric) {
            self.word();
        } else {
            self.sign();
        }
    }

    fn push(&mut self, kind: Kind<L::Item>, length: usize) {
        self.tokens.push(Token { at: self.at, kind });
        self.at += length;
    }

    fn item(&self) -> Option<Spelt<L::Item>> {
        let spelt = self.lexicon.item_at(self.text, self.at)?;
        // The A of A* is no node.
        let is_starred = self.rest()[spelt.length..].starts_with('*');
        let is_algorithm = is_starred && self.rest().starts_with(['A', 'a']);
        let is_emphasis = self.text[..self.at].ends_with('*');
        (!is_algorithm || is_emphasis).then_some(spelt)
    }

    /// A score, as in `A:3`, `f=1+2=3`, `h(A) = 2` or `A 代价 3`.
    fn score_length(&self) -> Option<usize> {
        let rest = self.rest();
        let value = if self.follows_item && rest.starts_with([':', '=']) {
            &rest[1..]
        } else if let Some(cost) = rest.strip_prefix("代价").filter(|_| self.follows_item) {
            cost.trim_start_matches([' ', ':', '=', '为', '是'])
        } else {
            let mut after = rest.strip_prefix(['f', 'g', 'h'])?;
            if after.starts_with('(') {
                after = &after[bracketed_length(after)?..];
            }
            let value = after.trim_start_matches(' ').strip_prefix('=')?;
            (!self.lexicon.has_name(&rest[..1])).then_some(value.trim_start_matches(' '))?
        };
        if !value.starts_with(|c: char| c.is_ascii_digit()) {
            return None;
        }
        let after = value.trim_start_matches(|c: char| c.is_ascii_digit() || ".+=".contains(c));
        Some(rest.len() - after.len())
    }

    /// Brackets after an item hold its cost or a remark. Any others hold items.
    fn note_length(&self) -> Option<usize> {
        let rest = self.rest();
        if !self.follows_item || !rest.starts_with(OPENING) {
            return None;
        }
        let length = bracketed_length(rest)?;
        self.lexicon.is_note(&rest[1..length - 1]).then_some(length)
    }

    fn word(&mut self) {
        let rest = self.rest();
        let word = &rest[..self.word_length()];
        let is_number = word.bytes().all(|byte| byte.is_ascii_digit());
        if is_number && self.lexicon.skips_number(word, &rest[word.len()..]) {
            self.at += word.len();
            return;
        }
        self.follows_item = false;
        let lower = word.to_lowercase();
        // After the goal, such a run begins a remark, as in 到达目标 G.
        if words::is_joining(&lower) || (words::is_joining_run(word) && !self.is_after_goal()) {
            self.at += word.len();
        } else if let Some(items) = self.run_together(word, &lower) {
            self.push(Kind::RunTogether(items), word.len());
        } else {
            self.word_count += 1;
            self.push(Kind::Word(lower), word.len());
        }
    }

    fn is_after_goal(&self) -> bool {
        let mut kinds = self.tokens.iter().rev().map(|token| &token.kind);
        let last = kinds.find(|kind| !matches!(kind, Kind::FullStop));
        matches!(last, Some(Kind::Item(item)) if self.lexicon.is_goal(item))
    }

    fn word_length(&self) -> usize {
        let rest = self.rest();
        if rest.starts_with(is_ideograph) {
            let ends_word = |&(offset, c): &(usize, char)| {
                !is_ideograph(c) || self.lexicon.item_at(self.text, self.at + offset).is_some()
            };
            let end = rest.char_indices().skip(1).find(ends_word);
            return end.map_or(rest.len(), |(offset, _)| offset);
        }
        let after = rest.trim_start_matches(is_letter_or_digit);
        rest.len() - after.strip_prefix('*').unwrap_or(after).len()
    }

    /// Among other words, a word in small letters is prose, even if nodes could spell it.
    fn run_together(&self, word: &str, lower: &str) -> Option<Vec<L::Item>> {
        let is_alone = || {
            let before = self.text[..self.at].trim_end();
            let after = &self.rest()[word.len()..];
            (before.is_empty() || before.ends_with(':')) && !after.contains(char::is_alphanumeric)
        };
        let is_in_capitals = !word.contains(char::is_lowercase);
        if words::is_known(lower) || !(is_in_capitals || is_alone()) {
            return None;
        }
        self.lexicon.run_together(word)
    }

    fn sign(&mut self) {
        self.follows_item = false;
        let mut signs = self.rest().chars();
        let sign = signs.next().expect("the text has not ended");
        let ends_sentence =
            sign == '。' || (sign == '.' && signs.next().is_none_or(char::is_whitespace));
        if sign == ':' {
            self.push(Kind::Colon, 1);
        } else if ends_sentence {
            self.push(Kind::FullStop, sign.len_utf8());
        } else {
            self.at += sign.len_utf8();
        }
    }
}

/// The length of the bracket at the front of `text`, up to and with the one that closes it.
fn bracketed_length(text: &str) -> Option<usize> {
    let mut depth = 0;
    for (offset, byte) in text.bytes().take(MAX_NOTE_BYTES).enumerate() {
        if OPENING.contains(&char::from(byte)) {
            depth += 1;
        } else if CLOSING.contains(&char::from(byte)) {
            depth -= 1;
        }
        if depth == 0 {
            return Some(offset + 1);
        }
    }
    None
}
