//! Trees as nested lists, or as a row of leaves.

use super::nodes::{Player, Tree};
use crate::notation::literal::{self, Action, Kind, Program, Value};
use crate::notation::{self, Reading, Result, bail, excerpt, is_title, lines, normalize};

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Note {
    Read { leaves: usize, height: usize },
}

impl Tree {
    /// Reads a tree where nobody is there to be told how.
    pub fn parse(text: &str, branching: Option<usize>) -> Result<Self> {
        Ok(Self::read(text, branching)?.problem)
    }

    /// `branching` is the number of children of each node above a row of leaves.
    pub fn read(text: &str, branching: Option<usize>) -> Result<Reading<Self, Note>> {
        let text = normalize(text);
        let could_be_decimal = |three: &[u8]| matches!(three, [b'0'..=b'9', b',', b'0'..=b'9']);
        let is_code = lines::content(&text)
            .any(|line| line.text.contains('=') && literal::is_code(line.text));
        if !is_code && text.contains(';') && text.as_bytes().windows(3).any(could_be_decimal) {
            bail!(
                "with both ; and , between numbers, a comma could be a decimal sign; write \
                 decimals with a point"
            );
        }
        let values = if is_code {
            largest_list(&text)?
        } else {
            below_titles(&text)?
        };
        let tree = Self::from_values(&values, branching)?;
        let mut notes = Vec::new();
        if !text
            .chars()
            .all(|c| c.is_ascii_digit() || c.is_whitespace() || "[](),.-".contains(c))
        {
            let leaves = tree.leaves().count();
            let height = tree.height();
            notes.push(Note::Read { leaves, height });
        }
        Ok(Reading {
            problem: tree,
            notes,
        })
    }

    fn from_values(values: &[Value], branching: Option<usize>) -> Result<Self> {
        let values = without_gaps(values);
        let is_list = |value: &&&Value| value.items().is_some();
        match (&values[..], branching) {
            ([], _) => bail!("there is no tree; write one as [[3,5],[2,9]]"),
            ([root], Some(branching)) if root.atoms().is_some_and(|leaves| !leaves.is_empty()) => {
                Self::from_leaves(&without_gaps(root.items().unwrap_or_default()), branching)
            }
            ([root], _) => {
                let mut tree = Self {
                    nodes: Vec::new(),
                    root: Player::Max,
                };
                tree.add_value(None, root)?;
                Ok(tree)
            }
            ([first, second, ..], _) if values.iter().any(|value| is_list(&value)) => {
                let list = values
                    .iter()
                    .find(is_list)
                    .filter(|_| first.items().is_none());
                let place = list.unwrap_or(second).place;
                bail!("{place}: a second tree begins here; put brackets round the whole")
            }
            (_, Some(branching)) => Self::from_leaves(&values, branching),
            (_, None) => {
                bail!("a row of leaves needs --branching N; or write brackets, as in [[3,5],[2,9]]")
            }
        }
    }

    fn add_value(&mut self, parent: Option<usize>, value: &Value) -> Result<()> {
        let Some(items) = value.items() else {
            self.add(parent, Some(leaf_of(value)?))?;
            return Ok(());
        };
        let children = without_gaps(items);
        if children.is_empty() {
            bail!("{}: empty brackets; give the node a child", value.place);
        }
        let node = self.add(parent, None)?;
        for child in children {
            self.add_value(Some(node), child)?;
        }
        Ok(())
    }

    fn from_leaves(leaves: &[&Value], branching: usize) -> Result<Self> {
        let leaves: Vec<f64> = leaves
            .iter()
            .map(|leaf| leaf_of(leaf))
            .collect::<Result<_>>()?;
        let count = leaves.len();
        let depth = count.checked_ilog(branching).unwrap_or(0);
        let fewer = branching.pow(depth);
        if fewer != count {
            let more = fewer.saturating_mul(branching);
            bail!(
                "{count} leaves do not fill a tree that branches {branching} ways; give {fewer} \
                 or {more}"
            );
        }
        let mut leaves = leaves.into_iter();
        let mut next_leaf = || leaves.next().unwrap_or(0.0);
        Self::uniform(depth as usize, branching, &mut next_leaf)
    }
}

fn without_gaps<'a, 'b>(values: &'b [Value<'a>]) -> Vec<&'b Value<'a>> {
    let is_gap = |value: &&Value| value.kind == Kind::Word("");
    values.iter().filter(|value| !is_gap(value)).collect()
}

fn largest_list(code: &str) -> Result<Vec<Value<'_>>> {
    let statements = Program::parse(code)?.statements.into_iter();
    let data = statements.filter(|statement| !matches!(statement.action, Action::Call(_)));
    let values = data.map(|statement| statement.value);
    Ok(Vec::from_iter(values.max_by_key(Value::size)))
}

fn below_titles(text: &str) -> Result<Vec<Value<'_>>> {
    let mut rest = text;
    let mut line = 1;
    for first in text.split_inclusive('\n') {
        let is_above = is_title(first, "") && !first.contains('[') && !first.contains("((")
            || lines::content(first).next().is_none();
        if !is_above {
            break;
        }
        rest = &rest[first.len()..];
        line += 1;
    }
    // A spreadsheet saves the whole tree as one quoted cell, and a label may stand before it.
    let unquoted = rest
        .trim_end()
        .strip_prefix('"')
        .and_then(|inner| inner.strip_suffix('"'));
    let mut values = literal::values(
        unquoted
            .filter(|inner| !inner.contains('"'))
            .unwrap_or(rest),
        line,
    )?;
    if let Some(Kind::Pair(labelled)) = values.last().map(|value| &value.kind) {
        values = vec![labelled.value.clone()];
    }
    Ok(values)
}

fn leaf_of(value: &Value) -> Result<f64> {
    leaf(&value.to_string()).map_err(|error| error.at(value.place))
}

pub(crate) fn leaf(text: &str) -> Result<f64> {
    let value = notation::number(text)?;
    if value != 0.0 && !(1e-15..=1e15).contains(&value.abs()) {
        bail!(
            "'{}' is out of range; keep leaves within ±1e15",
            excerpt(text)
        );
    }
    // Adding zero turns -0 into 0.
    Ok(value + 0.0)
}
