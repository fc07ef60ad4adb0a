//! Which notation a tree is in, and trees as nested lists or as a row of leaves.

use super::leaves::is_leaf;
use super::names::one_word;
use super::nodes::Tree;
use super::{berkeley, by_line, table};
use crate::notation::literal::{self, Action, Bracket, Kind, Program, Value};
use crate::notation::{self, Reading, Result, bail, is_title, lines, normalize};

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Note {
    Read {
        leaves: usize,
        height: usize,
    },
    /// It does not apply once the players are counted.
    TuplesAsLevel,
}

impl Tree {
    /// Reads a tree where nobody is there to be told how.
    pub fn parse(text: &str, branching: Option<usize>) -> Result<Self> {
        Ok(Self::read(text, branching)?.problem)
    }

    /// `branching` is the number of children of each node above a row of leaves.
    pub fn read(text: &str, branching: Option<usize>) -> Result<Reading<Self, Note>> {
        let text = normalize(text);
        if berkeley::is_berkeley(&text) {
            let tree = berkeley::read(&text)?;
            let notes = vec![tree.size_note()];
            return Ok(Reading {
                problem: tree,
                notes,
            });
        }
        if branching.is_none() && by_line::is_by_line(&text) {
            return by_line::read(&text).map(Reading::plain);
        }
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
            data_of(&text)?
        } else {
            below_titles(&text)?
        };
        let tree = Self::from_values(&values, branching)?;
        let mut notes = Vec::new();
        if !text
            .chars()
            .all(|c| c.is_ascii_digit() || c.is_whitespace() || "[](),.-x".contains(c))
        {
            notes.push(tree.size_note());
        }
        if values.iter().any(has_tuples) {
            notes.push(Note::TuplesAsLevel);
        }
        Ok(Reading {
            problem: tree,
            notes,
        })
    }

    fn size_note(&self) -> Note {
        let leaves = self.leaves().count();
        let height = self.height();
        Note::Read { leaves, height }
    }

    fn from_values(values: &[Value], branching: Option<usize>) -> Result<Self> {
        let values = without_gaps(values);
        let is_list = |value: &&&Value| value.items().is_some();
        match (&values[..], branching) {
            ([], _) => bail!("there is no tree; write one as [[3,5],[2,9]]"),
            ([first, ..], _) if table::is_table(first) => table::read(&values),
            ([root], Some(branching)) if root.atoms().is_some_and(|leaves| !leaves.is_empty()) => {
                Self::from_leaves(&without_gaps(root.items().unwrap_or_default()), branching)
            }
            ([root], _) => {
                let mut tree = Self::default();
                tree.add_value(None, root)?;
                tree.make_names_distinct();
                Ok(tree)
            }
            ([first, second, ..], _) if values.iter().any(|value| is_list(&value)) => {
                let list = values
                    .iter()
                    .find(is_list)
                    .filter(|_| first.items().is_none());
                let place = list.unwrap_or(second).place;
                bail!(
                    "{place}: a second tree begins here; put brackets round the whole",
                    place
                )
            }
            (_, Some(branching)) => Self::from_leaves(&values, branching),
            (_, None) => {
                bail!("a row of leaves needs --branching N; or write brackets, as in [[3,5],[2,9]]")
            }
        }
    }

    fn add_value(&mut self, parent: Option<usize>, value: &Value) -> Result<()> {
        if let Some([name, number]) = named_leaf(value) {
            let leaf = self
                .add_leaf(parent, number)
                .map_err(|error| error.at(value.place))?;
            self.label_mut(leaf).name = Some(one_word(name));
            return Ok(());
        }
        let Some(items) = value.items() else {
            self.add_leaf(parent, &value.to_string())
                .map_err(|error| error.at(value.place))?;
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
        let count = leaves.len();
        let depth = count.checked_ilog(branching).unwrap_or(0);
        let fewer = branching.pow(depth);
        if fewer != count {
            let more = fewer.saturating_mul(branching);
            bail!(
                "{count} leaves do not fill a tree that branches {branching} ways; give {fewer} \
                 or {more}",
                count,
                branching,
                fewer,
                more
            );
        }
        let mut tree = Self::uniform(depth as usize, branching, &mut || 0.0)?;
        let nodes: Vec<usize> = tree.leaves().collect();
        for (node, leaf) in nodes.into_iter().zip(leaves) {
            tree.set_leaf(node, &leaf.to_string())
                .map_err(|error| error.at(leaf.place))?;
        }
        Ok(tree)
    }
}

fn without_gaps<'a, 'b>(values: &'b [Value<'a>]) -> Vec<&'b Value<'a>> {
    let is_gap = |value: &&Value| value.kind == Kind::Word("");
    values.iter().filter(|value| !is_gap(value)).collect()
}

/// A program's dicts if the first is a table of nodes, or else its largest list.
fn data_of(code: &str) -> Result<Vec<Value<'_>>> {
    let statements = Program::parse(code)?.statements.into_iter();
    let data = statements.filter(|statement| !matches!(statement.action, Action::Call(_)));
    let values: Vec<Value> = data.map(|statement| statement.value).collect();
    let is_dict = |value: &&Value| {
        value
            .items()
            .and_then(|items| items.first()?.as_pair())
            .is_some()
    };
    if values.iter().find(is_dict).is_some_and(table::is_table) {
        return Ok(values.iter().filter(is_dict).cloned().collect());
    }
    Ok(Vec::from_iter(values.into_iter().max_by_key(Value::size)))
}

/// The name and the value of a leaf such as `('a', 7)`.
fn named_leaf<'a>(value: &'a Value) -> Option<[&'a str; 2]> {
    let Kind::List(Bracket::Round, items) = &value.kind else {
        return None;
    };
    let [name, number] = &items[..] else {
        return None;
    };
    let word = name.atom()?;
    let is_name =
        !word.is_empty() && !is_leaf(word) || name.is_text() && !notation::is_number(word);
    is_name.then_some([word, number.atom()?])
}

/// Whether square brackets hold tuples of numbers, which may be meant as utilities.
fn has_tuples(value: &Value) -> bool {
    let is_tuple = |item: &Value| match &item.kind {
        Kind::List(Bracket::Round, numbers) => {
            numbers.len() > 1 && numbers.iter().all(Value::is_number)
        }
        _ => false,
    };
    match &value.kind {
        Kind::List(Bracket::Square, items) => {
            items.iter().any(|item| is_tuple(item) || has_tuples(item))
        }
        _ => false,
    }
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
