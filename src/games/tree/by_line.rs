//! A tree with one node a line, read and written. A semicolon also ends a line.
//!
//! ```text
//! A: B, C
//! B: chance 0.25 p, 3/4 q
//! C: min Left -> r, Right -> 4
//! p = 10
//! ```

use super::leaves::{is_leaf, leaf};
use super::names::Names;
use super::nodes::Tree;
use super::outline::{self, Child, Content, Definition};
use crate::adversarial::{Fraction, Turn};
use crate::notation::{Named, Result, bail, excerpt};
use crate::text::joined;

/// A chance with no more characters than this is written as a decimal.
const SHORT_DECIMAL: usize = 6;

struct Statement<'a> {
    line: usize,
    text: &'a str,
}

struct Parts<'a> {
    name: &'a str,
    has_colon: bool,
    turn: Option<Turn>,
    rest: &'a str,
}

fn statements(text: &str) -> impl Iterator<Item = Statement<'_>> {
    let all = (1..).zip(text.lines()).flat_map(|(line, text)| {
        let before_comment = text.split('#').next().unwrap_or_default();
        let pieces = before_comment.split(';').map(str::trim);
        pieces.map(move |text| Statement { line, text })
    });
    all.filter(|statement| !statement.text.is_empty())
}

fn parts(text: &str) -> Option<Parts<'_>> {
    let (name, rest) = text.split_once([':', '='])?;
    let has_colon = text[name.len()..].starts_with(':');
    let name = name.trim();
    if name.is_empty() || name.contains(|c: char| c.is_whitespace() || "[({'\"".contains(c)) {
        return None;
    }
    let mut rest = rest.trim();
    let mut turn = None;
    if let Some((first, after)) = rest.split_once(char::is_whitespace)
        && let Ok(stated) = Turn::from_name("turn", first)
    {
        turn = Some(stated);
        rest = after.trim();
    }
    Some(Parts {
        name,
        has_colon,
        turn,
        rest,
    })
}

/// A program's `tree = [[3, 5], [2, 9]]`, or a title above a list, is not this notation.
pub(super) fn is_by_line(text: &str) -> bool {
    let nests = |each: Statement| each.text.matches(['[', '(']).count() > 1;
    if text.contains('{') || statements(text).any(nests) {
        return false;
    }
    let Some(root) = statements(text).next().and_then(|first| parts(first.text)) else {
        return false;
    };
    let children: Vec<&str> = words(root.rest).collect();
    let mut others = statements(text).skip(1).filter_map(|each| parts(each.text));
    let has_named_child = root.has_colon && children.iter().any(|word| !is_leaf(word));
    root.turn.is_some() || has_named_child || others.any(|other| children.contains(&other.name))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| c.is_whitespace() || "[](),'\"".contains(c));
    words.filter(|word| !word.is_empty())
}

pub(super) fn read(text: &str) -> Result<Tree> {
    let text = text.replace('→', "->");
    let all = statements(&text).filter_map(|each| parts(each.text));
    let names: rustc_hash::FxHashSet<&str> = all.map(|parts| parts.name).collect();
    let mut definitions = Vec::new();
    for Statement { line, text } in statements(&text) {
        let Some(Parts {
            name,
            has_colon,
            mut turn,
            rest,
        }) = parts(text)
        else {
            let text = excerpt(text);
            bail!(
                "line {line}: '{text}' is no node; write 'A: B, C' or 'p = 3'",
                line,
                text
            );
        };
        let is_one_word = turn.is_none() && words(rest).eq([rest]);
        let is_child = has_colon && (names.contains(rest) || !is_leaf(rest));
        let content = if is_one_word && !is_child {
            Content::Value(rest.to_owned())
        } else {
            let children = children(rest, turn).map_err(|error| error.on_line(line))?;
            if children.iter().any(|child| child.chance.is_some()) {
                turn = Some(Turn::Chance);
            }
            Content::Children(children)
        };
        let name = name.to_owned();
        definitions.push(Definition {
            line,
            name,
            turn,
            content,
        });
    }
    outline::build(&definitions)
}

fn children(list: &str, turn: Option<Turn>) -> Result<Vec<Child>> {
    let may_have_chances =
        turn == Some(Turn::Chance) && words(list).any(|word| chance(word).is_ok());
    if !list.contains(',') && !list.contains("->") && !may_have_chances {
        return words(list).map(|word| child(word, turn)).collect();
    }
    let items = list.split(',').filter(|item| words(item).next().is_some());
    items.map(|item| child(item, turn)).collect()
}

/// `[CHANCE] [ACTION ->] NAME`.
fn child(item: &str, turn: Option<Turn>) -> Result<Child> {
    let spaced = item.replace("->", " -> ");
    let words: Vec<&str> = words(&spaced).collect();
    let (before, action, word) = match words[..] {
        [ref before @ .., action, "->", word] => (before, Some(action), word),
        [ref before @ .., word] => (before, None, word),
        [] => bail!("a child has no name; remove the extra sign"),
    };
    let item = excerpt(item.trim());
    let chance = match before {
        [] => None,
        [_] if matches!(turn, Some(Turn::Max | Turn::Min)) => {
            bail!(
                "'{item}' is not one child of a player's node; put commas between children",
                item
            )
        }
        [word] => Some(chance(word)?),
        _ => bail!(
            "'{item}' is not one child; put commas between children",
            item
        ),
    };
    Ok(Child {
        word: word.to_owned(),
        chance,
        action: action.map(str::to_owned),
    })
}

fn chance(word: &str) -> Result<f64> {
    let value = match word.strip_suffix('%') {
        Some(percent) => leaf(percent).map(|percent| percent / 100.0),
        None => leaf(word),
    };
    match value {
        Ok(value) if (0.0..=1.0).contains(&value) => Ok(value),
        _ => bail!(
            "'{}' is not a chance; write one from 0 to 1, such as 0.25 or 1/3",
            excerpt(word)
        ),
    }
}

/// `0.25`, or `1/3`.
pub(crate) fn chance_word(chance: f64) -> String {
    let decimal = chance.to_string();
    match Fraction::near(chance, chance) {
        Some(Fraction {
            numerator,
            denominator,
        }) if decimal.len() > SHORT_DECIMAL => {
            format!("{numerator}/{denominator}")
        }
        _ => decimal,
    }
}

/// The inner nodes, and then the named leaves.
pub(super) fn write(tree: &Tree) -> String {
    let names = Names::of(tree);
    let is_named = |node: usize| tree.label(node).name.is_some();
    let child_text = |child: &usize| {
        let label = tree.label(*child);
        let mut words = Vec::from_iter(label.chance.map(chance_word));
        if let Some(action) = &label.action {
            words.push(format!("{action} ->"));
        }
        let value = tree.leaf_word(*child).filter(|_| !is_named(*child));
        words.push(value.unwrap_or_else(|| names.get(tree, *child)));
        words.join(" ")
    };
    let mut lines = Vec::new();
    for node in tree.inner_nodes() {
        let name = names.get(tree, node);
        let children = joined(tree.nodes[node].children.iter().map(child_text), ", ");
        lines.push(match tree.label(node).turn {
            Some(turn) => format!("{name}: {turn} {children}"),
            // Without brackets, one number would be the node's own value.
            None if is_leaf(&children) => format!("{name}: [{children}]"),
            None => format!("{name}: {children}"),
        });
    }
    for node in tree.leaves().filter(|leaf| is_named(*leaf)) {
        let value = tree.leaf_word(node).unwrap_or_default();
        lines.push(format!("{} = {value}", names.get(tree, node)));
    }
    lines.join("\n")
}
