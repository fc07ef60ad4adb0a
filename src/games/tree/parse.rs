//! Trees as nested lists, or as a row of leaves.

use super::{MAX_NODES, Player, Tree};
use crate::notation::{self, Result, bail, content_lines, is_title, normalize};

/// Each bracket and number, with its line and column.
fn tokens(text: &str) -> impl Iterator<Item = ((usize, usize), &str)> {
    let is_bracket = |c: char| "[](){}".contains(c);
    let is_gap = |c: char| c.is_whitespace() || ",;\"".contains(c);
    let lines =
        content_lines(text).skip_while(move |(_, line)| is_title(line, "") && !line.contains('['));
    lines.flat_map(move |(number, line)| {
        let mut rest = line;
        std::iter::from_fn(move || {
            rest = rest.trim_start_matches(is_gap);
            let column = line.len() - rest.len() + 1;
            let length = if is_bracket(rest.chars().next()?) {
                1
            } else {
                rest.find(|c| is_bracket(c) || is_gap(c))
                    .unwrap_or(rest.len())
            };
            let token;
            (token, rest) = rest.split_at(length);
            Some(((number, column), token))
        })
    })
}

impl Tree {
    pub fn parse(text: &str, branching: Option<usize>) -> Result<Self> {
        let text = normalize(text);
        if text.contains(';')
            && text.as_bytes().windows(3).any(|three| {
                three[1] == b',' && three[0].is_ascii_digit() && three[2].is_ascii_digit()
            })
        {
            bail!(
                "with both ; and , between numbers, a comma could be a decimal sign; write decimals with a point"
            );
        }
        let mut tree = Self {
            nodes: Vec::new(),
            root: Player::Max,
        };
        let (mut open, mut loose) = (Vec::new(), Vec::new());
        for ((line, column), token) in tokens(&text) {
            let place = || format!("line {line}, column {column}");
            let parent = open.last().map(|(node, _)| *node);
            match (token, parent) {
                ("]" | ")" | "}", None) => {
                    bail!("{}: this '{token}' closes nothing; remove it", place())
                }
                (_, None)
                    if !tree.nodes.is_empty() || !loose.is_empty() && "[({".contains(token) =>
                {
                    bail!(
                        "{}: a second tree begins here; put brackets round the whole",
                        place()
                    )
                }
                ("[" | "(" | "{", _) => open.push((tree.add(parent, None)?, (line, column))),
                ("]" | ")" | "}", Some(node)) if tree.nodes[node].children.is_empty() => {
                    bail!("{}: empty brackets; give the node a child", place())
                }
                ("]" | ")" | "}", _) => drop(open.pop()),
                (_, Some(_)) => drop(tree.add(
                    parent,
                    Some(leaf(token).map_err(|error| error.at(place()))?),
                )?),
                _ if loose.len() > MAX_NODES => {
                    bail!("the tree is too large: the limit is {MAX_NODES} nodes")
                }
                _ => loose.push(leaf(token).map_err(|error| error.at(place()))?),
            }
        }
        if let Some((_, (line, column))) = open.pop() {
            bail!(
                "line {line}, column {column}: this bracket is never closed; add the closing one"
            );
        }
        match (branching, &loose[..]) {
            (_, []) if tree.nodes.is_empty() => {
                bail!("there is no tree; write one as [[3,5],[2,9]]")
            }
            (Some(branching), []) if tree.nodes.iter().all(|node| node.depth < 2) => {
                Self::from_leaves(
                    tree.nodes.iter().filter_map(|node| node.value).collect(),
                    branching,
                )
            }
            (_, []) => Ok(tree),
            (Some(branching), _) => Self::from_leaves(loose, branching),
            (None, [_]) => Self::from_leaves(loose, 2),
            (None, _) => {
                bail!("a row of leaves needs --branching N; or write brackets, as in [[3,5],[2,9]]")
            }
        }
    }

    fn from_leaves(leaves: Vec<f64>, branching: usize) -> Result<Self> {
        let depth = leaves.len().checked_ilog(branching).unwrap_or(0);
        if branching.pow(depth) != leaves.len() {
            let (count, fewer) = (leaves.len(), branching.pow(depth));
            bail!(
                "{count} leaves do not fill a tree that branches {branching} ways; give {fewer} or {}",
                fewer.saturating_mul(branching)
            );
        }
        let mut leaves = leaves.into_iter();
        Self::uniform(depth as usize, branching, &mut || {
            leaves.next().unwrap_or(0.0)
        })
    }
}

/// A leaf's value. Adding zero turns -0 into 0.
pub(crate) fn leaf(text: &str) -> Result<f64> {
    match notation::number(text)? {
        value if value.abs() > 1e15 || value != 0.0 && value.abs() < 1e-15 => {
            bail!(
                "'{}' is out of range; keep leaves within ±1e15",
                notation::excerpt(text)
            )
        }
        value => Ok(value + 0.0),
    }
}
