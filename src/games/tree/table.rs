//! A tree as a program's dict of children and values: `{'A': ['B', 'C'], 'B': 3, 'C': 5}`.

use super::nodes::Tree;
use super::outline::{self, Child, Content, Definition};
use crate::notation::Result;
use crate::notation::literal::{Pair, Value};

/// Whether it is a dict whose first entry lists a node's children by name.
pub(super) fn is_table(value: &Value) -> bool {
    let first = value.items().and_then(|items| items.first()?.as_pair());
    first.is_some_and(|pair| pair.value.atoms().is_some())
}

/// A program may keep the children in one dict, and the values in another.
pub(super) fn read(dicts: &[&Value]) -> Result<Tree> {
    let mut definitions = Vec::new();
    for entry in dicts
        .iter()
        .flat_map(|dict| dict.items().unwrap_or_default())
    {
        match entry.as_pair() {
            // A leaf may be listed with no children, and have its value elsewhere.
            Some(pair) if pair.value.items().is_some_and(<[Value]>::is_empty) => {}
            Some(pair) => definitions.push(definition(pair)?),
            None if entry.is_null() => {}
            None => {
                return Err(entry.refusal(phrase!("is no node; write 'A': ['B', 'C'] or 'B': 3")));
            }
        }
    }
    outline::build(&definitions)
}

fn definition(Pair { key, value }: &Pair) -> Result<Definition> {
    let child = |word: &&str| Child {
        word: (*word).to_owned(),
        ..Child::default()
    };
    let content = match (value.atom(), value.atoms()) {
        (Some(word), _) => Content::Value(word.to_owned()),
        (_, Some(words)) => Content::Children(
            words
                .iter()
                .filter(|word| !word.is_empty())
                .map(child)
                .collect(),
        ),
        _ => {
            return Err(value.refusal(phrase!(
                "is neither a value nor a list of names; write one of those"
            )));
        }
    };
    Ok(Definition {
        line: key.line(),
        name: key.to_string(),
        turn: None,
        content,
    })
}
