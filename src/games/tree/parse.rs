//! Trees as nested lists, or as a row of leaves.

use super::{MAX_NODES, Player, Tree};
use crate::notation::{self, Result, bail, content_lines, is_title, normalize};
use std::fmt;

const LARGEST_LEAF: f64 = 1e15;
const SMALLEST_LEAF: f64 = 1e-15;

#[derive(Clone, Copy)]
struct Place {
    line: usize,
    column: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "line {}, column {}", self.line, self.column)
    }
}

/// A bracket or a number.
#[derive(Clone, Copy)]
struct Token<'a> {
    text: &'a str,
    place: Place,
}

impl Token<'_> {
    fn opens(self) -> bool {
        matches!(self.text, "[" | "(" | "{")
    }

    fn closes(self) -> bool {
        matches!(self.text, "]" | ")" | "}")
    }

    fn value(self) -> Result<f64> {
        leaf(self.text).map_err(|error| error.at(self.place.to_string()))
    }
}

fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let is_heading = |line: &str| is_title(line, "") && !line.contains('[');
    let lines = content_lines(text).skip_while(move |(_, line)| is_heading(line));
    lines.flat_map(|(number, line)| tokens_of_line(number, line))
}

fn tokens_of_line(number: usize, line: &str) -> impl Iterator<Item = Token<'_>> {
    let is_bracket = |symbol: char| "[](){}".contains(symbol);
    let is_gap = |symbol: char| symbol.is_whitespace() || ",;\"".contains(symbol);
    let mut rest = line;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_gap);
        let place = Place {
            line: number,
            column: line.len() - rest.len() + 1,
        };
        let length = if is_bracket(rest.chars().next()?) {
            1
        } else {
            let end = rest.find(|symbol| is_bracket(symbol) || is_gap(symbol));
            end.unwrap_or(rest.len())
        };
        let text = &rest[..length];
        rest = &rest[length..];
        Some(Token { text, place })
    })
}

/// A bracket that is not closed yet, and the node that it began.
struct OpenBracket {
    node: usize,
    place: Place,
}

/// What the tokens so far have made.
struct Parser {
    tree: Tree,
    open: Vec<OpenBracket>,
    /// The leaves that stand outside any bracket.
    row: Vec<f64>,
}

impl Parser {
    fn read(text: &str) -> Result<Self> {
        let mut parser = Self {
            tree: Tree {
                nodes: Vec::new(),
                root: Player::Max,
            },
            open: Vec::new(),
            row: Vec::new(),
        };
        for token in tokens(text) {
            match parser.open.last() {
                Some(bracket) => parser.take_inside(bracket.node, token)?,
                None => parser.take_outside(token)?,
            }
        }
        if let Some(OpenBracket { place, .. }) = parser.open.last() {
            bail!("{place}: this bracket is never closed; add the closing one");
        }
        Ok(parser)
    }

    fn take_inside(&mut self, parent: usize, token: Token) -> Result<()> {
        let place = token.place;
        if token.opens() {
            let node = self.tree.add(Some(parent), None)?;
            self.open.push(OpenBracket { node, place });
        } else if token.closes() {
            if self.tree.nodes[parent].children.is_empty() {
                bail!("{place}: empty brackets; give the node a child");
            }
            self.open.pop();
        } else {
            self.tree.add(Some(parent), Some(token.value()?))?;
        }
        Ok(())
    }

    fn take_outside(&mut self, token: Token) -> Result<()> {
        let Token { text, place } = token;
        if token.closes() {
            bail!("{place}: this '{text}' closes nothing; remove it");
        }
        let follows_tree = !self.tree.nodes.is_empty();
        let follows_row = !self.row.is_empty();
        if follows_tree || (follows_row && token.opens()) {
            bail!("{place}: a second tree begins here; put brackets round the whole");
        }
        if token.opens() {
            let node = self.tree.add(None, None)?;
            self.open.push(OpenBracket { node, place });
        } else if self.row.len() > MAX_NODES {
            bail!("the tree is too large: the limit is {MAX_NODES} nodes");
        } else {
            self.row.push(token.value()?);
        }
        Ok(())
    }
}

fn has_comma_between_digits(text: &str) -> bool {
    let mut triples = text.as_bytes().windows(3);
    triples.any(|triple| matches!(triple, [b'0'..=b'9', b',', b'0'..=b'9']))
}

impl Tree {
    pub fn parse(text: &str, branching: Option<usize>) -> Result<Self> {
        let text = normalize(text);
        if text.contains(';') && has_comma_between_digits(&text) {
            bail!(
                "with both ; and , between numbers, a comma could be a decimal sign; \
                 write decimals with a point"
            );
        }
        let Parser { tree, row, .. } = Parser::read(&text)?;
        if !row.is_empty() {
            return Self::from_row(row, branching);
        }
        if tree.nodes.is_empty() {
            bail!("there is no tree; write one as [[3,5],[2,9]]");
        }
        let is_row_in_brackets = tree.nodes.iter().all(|node| node.depth < 2);
        if is_row_in_brackets && let Some(branching) = branching {
            let leaves = tree.nodes.iter().filter_map(|node| node.value);
            return Self::from_leaves(leaves.collect(), branching);
        }
        Ok(tree)
    }

    fn from_row(row: Vec<f64>, branching: Option<usize>) -> Result<Self> {
        match branching {
            Some(branching) => Self::from_leaves(row, branching),
            // One leaf is the same tree under any branching.
            None if row.len() == 1 => Self::from_leaves(row, 2),
            None => {
                bail!("a row of leaves needs --branching N; or write brackets, as in [[3,5],[2,9]]")
            }
        }
    }

    fn from_leaves(leaves: Vec<f64>, branching: usize) -> Result<Self> {
        let count = leaves.len();
        let depth = count.checked_ilog(branching).unwrap_or(0);
        let filled = branching.pow(depth);
        if filled != count {
            let more = filled.saturating_mul(branching);
            bail!(
                "{count} leaves do not fill a tree that branches {branching} ways; \
                 give {filled} or {more}"
            );
        }
        let mut leaves = leaves.into_iter();
        let mut next_leaf = || leaves.next().unwrap_or(0.0);
        Self::uniform(depth as usize, branching, &mut next_leaf)
    }
}

pub(crate) fn leaf(text: &str) -> Result<f64> {
    let value = notation::number(text)?;
    let is_too_small = value != 0.0 && value.abs() < SMALLEST_LEAF;
    if value.abs() > LARGEST_LEAF || is_too_small {
        let text = notation::excerpt(text);
        bail!("'{text}' is out of range; keep leaves within ±1e15");
    }
    // Adding zero turns -0 into 0.
    Ok(value + 0.0)
}
