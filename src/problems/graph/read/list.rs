//! One line of an adjacency list, cut into its node and the rest.

use crate::notation::lines::{self, Cut, Line, Token};
use crate::notation::{Result, bail, excerpt, is_number, is_title};

/// What a list holds where it has no neighbour, or at its end.
const NOTHING: &[&str] = &[
    "-", "–", "∅", "none", "null", "nil", "nothing", "empty", "/", "无",
];
/// What may stand before a node's name: `Vertex 0: 1 2`.
const INTRODUCTIONS: &[&str] = &[
    "vertex",
    "node",
    "neighbors",
    "neighbours",
    "adjacency",
    "list",
    "of",
    "for",
    "adj",
];

/// One line: `A: B 2, C 7`.
pub(super) struct List<'a> {
    pub line: Line<'a>,
    pub node: String,
    /// The sign after the node; none if the names just follow one another.
    pub sign: Option<Token<'a>>,
    pub rest: Vec<Token<'a>>,
    /// From `A (h=3): B 2`.
    pub h: Option<&'a str>,
}

/// Takes a value in brackets from between the node and its colon or arrow.
fn take_h<'a>(tokens: &mut Vec<Token<'a>>) -> Option<&'a str> {
    let open = tokens
        .iter()
        .position(|token| token.text().is_none())
        .filter(|open| *open > 0)?;
    let (h, length) = match &tokens[open..] {
        [
            Token::Open,
            Token::Word("h"),
            Token::Equals,
            Token::Word(h),
            Token::Close,
            Token::Colon | Token::Arrow(_),
            ..,
        ] => (*h, 5),
        [Token::Open, Token::Word(h), Token::Close, Token::Colon, ..] if is_number(h) => (*h, 3),
        _ => return None,
    };
    tokens.drain(open..open + length);
    Some(h)
}

impl<'a> List<'a> {
    pub fn of(line: Line<'a>) -> Result<Self> {
        let mut tokens = lines::tokens(line.text, Cut::AtPunctuation)?;
        let h = take_h(&mut tokens);
        let is_sign =
            |token: &Token| matches!(token, Token::Colon | Token::Equals | Token::Arrow(_));
        let head = tokens
            .iter()
            .take_while(|token| token.text().is_some())
            .count();
        // In `A B:2 C:7` the colon belongs to a cost.
        let is_cost_sign = head > 1
            && tokens
                .iter()
                .filter(|token| is_sign(token) && !token.is_arrow())
                .count()
                > 1
            && tokens
                .get(head + 1)
                .and_then(Token::text)
                .is_some_and(is_number);
        let has_sign = tokens.get(head).is_some_and(is_sign) && !is_cost_sign;
        if head == 0 {
            bail!(
                "'{}' does not begin with a node; write 'A: B C'",
                excerpt(line.text)
            );
        }
        let rest = tokens.split_off(if has_sign { head + 1 } else { 1 });
        let sign = if has_sign { tokens.pop() } else { None };
        let mut words: Vec<&str> = tokens.iter().filter_map(Token::text).collect();
        while words.len() > 1
            && INTRODUCTIONS.contains(&&*words[0].to_lowercase())
            && (words.len() > 2 || is_number(words[1]))
        {
            words.remove(0);
        }
        let node = words.join(" ");
        Ok(Self {
            line,
            node,
            sign,
            rest,
            h,
        })
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.rest.iter().filter_map(Token::text)
    }

    pub fn has_arrow(&self) -> bool {
        self.sign.as_ref().is_some_and(Token::is_arrow)
    }

    pub fn is_chain(&self) -> bool {
        self.rest.iter().any(Token::is_arrow)
    }

    /// Whether a comma stands between one neighbour and the next, rather than before a cost.
    pub fn is_split_by_commas(&self, names_are_numbers: bool) -> bool {
        let begins_name = |token: &Token| {
            token
                .text()
                .is_some_and(|word| names_are_numbers || !is_number(word))
        };
        let inner = self.rest.get(1..).unwrap_or_default();
        inner
            .windows(2)
            .any(|pair| pair[0] == Token::Comma && begins_name(&pair[1]))
    }

    /// Whether it is `1,4 2,9`: each neighbour glued to its cost.
    pub fn has_glued_pairs(&self) -> bool {
        let is_pair = |word: &&str| {
            word.split_once(',')
                .is_some_and(|(name, cost)| !name.is_empty() && is_number(cost))
        };
        let mut words = self.line.text.split_whitespace().skip(1);
        let pairs = words.clone().filter(is_pair).count();
        pairs > 1
            || self.sign.is_none()
                && words.next().is_some_and(|word| is_pair(&word))
                && !self
                    .line
                    .text
                    .split_whitespace()
                    .next()
                    .unwrap_or("")
                    .contains(',')
    }
}

/// How many of the first lines are titles: they lack the sign that the lists have.
pub(super) fn titles(lists: &[List]) -> usize {
    let is_heading = |list: &&List| {
        (list.sign.is_none() || list.rest.is_empty() && list.node.contains(' '))
            && is_title(list.line.text, "")
    };
    let count = lists.iter().take_while(is_heading).count();
    let below = &lists[count..];
    let is_named = |list: &List| {
        below
            .iter()
            .any(|other| other.node == list.node || other.words().any(|word| word == list.node))
    };
    let have_signs = 2 * below.iter().filter(|list| list.sign.is_some()).count() > below.len();
    if have_signs && count <= 3 && !lists[..count].iter().any(is_named) {
        count
    } else {
        0
    }
}

pub(super) fn is_nothing(word: &str) -> bool {
    NOTHING.contains(&&*word.to_lowercase())
}
