//! A graph in the plain form, which reads back the same whatever its names hold.

use super::description::GraphDescription;
use crate::notation::normalize;
use crate::search::Cost;
use crate::text::joined;
use std::borrow::Cow;
use std::fmt;

/// A name as one word: bare if it can be, or else as a JSON string.
pub(super) fn spelled(name: &str) -> Cow<'_, str> {
    let survives_reading = name.is_ascii() || normalize(name) == name;
    if survives_reading && name.chars().all(|c| c.is_alphanumeric() || c == '_') {
        return Cow::Borrowed(name);
    }
    let quoted = serde_json::Value::from(name).to_string();
    if survives_reading {
        return Cow::Owned(quoted);
    }
    // Reading folds full-width and typographic signs, but not their escapes.
    let mut escaped = String::new();
    for unit in quoted.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => escaped.push(byte.into()),
            _ => escaped.push_str(&format!("\\u{unit:04x}")),
        }
    }
    Cow::Owned(escaped)
}

impl GraphDescription {
    /// The goals as `--to` takes them.
    pub fn goal_list(&self, most: usize) -> String {
        let goals = self.nodes.iter().filter(|node| node.is_goal).take(most);
        joined(goals.map(|node| spelled(&node.name)), ", ")
    }
}

impl fmt::Display for GraphDescription {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |node: usize| spelled(&self.nodes[node].name);
        let mut is_linked = vec![false; self.nodes.len()];
        for edge in &self.edges {
            is_linked[edge.from] = true;
            is_linked[edge.to] = true;
        }
        let mut estimates = Vec::new();
        let mut unlinked = Vec::new();
        for (number, node) in self.nodes.iter().enumerate() {
            if node.h != Cost::ZERO {
                estimates.push(format!("{}={}", name(number), node.h.exact()));
            }
            if !is_linked[number] {
                unlinked.push(name(number));
            }
        }
        for (heading, list) in [
            ("start", joined(self.start.map(name), "")),
            ("goal", self.goal_list(usize::MAX)),
            ("h", estimates.join(" ")),
            ("nodes", unlinked.join(" ")),
        ] {
            if !list.is_empty() {
                writeln!(f, "{heading}: {list}")?;
            }
        }
        for edge in &self.edges {
            let arrow = if edge.both_ways { "--" } else { "->" };
            let cost = edge.cost.exact();
            writeln!(f, "{} {arrow} {} {cost}", name(edge.from), name(edge.to))?;
        }
        Ok(())
    }
}
