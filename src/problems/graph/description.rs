//! A graph as it is written and edited.

use crate::notation::{self, Result, bail, excerpt, normalize, printable, unknown};
use crate::search::Cost;
use rustc_hash::FxHashMap;

const MAX_EDGES: usize = 5_000_000;
const MAX_NAME: usize = 200;
const MAX_COST: f64 = 1e9;
/// How many names are searched for a hint at a mistyped one.
const MAX_HINTS: usize = 100_000;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Node {
    pub name: String,
    pub h: Cost,
    pub is_goal: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Edge {
    pub from: usize,
    pub to: usize,
    pub cost: Cost,
    pub both_ways: bool,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct GraphDescription {
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    pub start: Option<usize>,
    pub(super) index: FxHashMap<String, usize>,
    /// Other names that nodes answer to, such as their labels in DOT, each with the real one.
    aliases: FxHashMap<String, String>,
}

/// A cost or a value of h.
pub(super) fn amount(what: &str, text: &str) -> Result<Cost> {
    let value = notation::number(text).map_err(|error| error.at(what))?;
    if value < 0.0 {
        bail!(
            "{what} {value} is negative; the searches need values of 0 or more",
            what,
            value
        );
    }
    if value > MAX_COST {
        let text = excerpt(text);
        bail!(
            "{what} {text} is over the limit of {MAX_COST}; scale the values down",
            what,
            text,
            MAX_COST
        );
    }
    Ok(Cost::from_f64(value))
}

/// The place of the one name that equals `name` apart from letter case and typography.
pub(super) fn find_ignoring_case<'a>(
    name: &str,
    names: impl Iterator<Item = &'a str> + Clone,
) -> Result<usize> {
    let folded = |name: &str| normalize(name).trim().to_lowercase();
    let wanted = folded(name);
    let mut alike = Vec::new();
    for (place, other) in names.clone().enumerate() {
        if folded(other) == wanted {
            alike.push(place);
        }
    }
    match alike[..] {
        [place] => Ok(place),
        _ => Err(unknown(phrase!("node"), name, names.take(MAX_HINTS))),
    }
}

impl GraphDescription {
    /// The node of that name, added if it is new.
    pub fn node(&mut self, name: &str) -> Result<usize> {
        if let Some(&node) = self.index.get(name) {
            return Ok(node);
        }
        if name.is_empty() || name.chars().count() > MAX_NAME || self.nodes.len() >= MAX_EDGES {
            bail!(
                "a node needs a name of 1 to {MAX_NAME} characters, and a graph at most \
                 {MAX_EDGES} nodes",
                MAX_NAME,
                MAX_EDGES
            );
        }
        if printable(name) != name || name.contains('\n') {
            return self.node(&printable(name).replace('\n', " "));
        }
        let node = self.nodes.len();
        self.index.insert(name.to_owned(), node);
        self.nodes.push(Node {
            name: name.to_owned(),
            h: Cost::ZERO,
            is_goal: false,
        });
        Ok(node)
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.index.contains_key(name)
    }

    pub(super) fn add_alias(&mut self, alias: &str, node: usize) {
        self.aliases
            .entry(alias.to_owned())
            .or_insert(self.nodes[node].name.clone());
    }

    /// The node that a person means by `name`.
    pub fn find(&self, name: &str) -> Result<usize> {
        if let Some(&node) = self.index.get(name) {
            return Ok(node);
        }
        let name = normalize(name);
        let name = &*printable(name.trim());
        let by_alias = || self.index.get(self.aliases.get(name)?);
        match self.index.get(name).or_else(by_alias) {
            Some(&node) => Ok(node),
            None => find_ignoring_case(name, self.nodes.iter().map(|node| &*node.name)),
        }
    }

    pub fn link(&mut self, edge: Edge) -> Result<()> {
        if self.edges.len() >= MAX_EDGES {
            bail!("more than the limit of {MAX_EDGES} edges", MAX_EDGES);
        }
        self.edges.push(edge);
        Ok(())
    }

    pub fn set_start(&mut self, name: &str) -> Result<()> {
        self.start = Some(self.find(name)?);
        Ok(())
    }

    pub(super) fn replace_goals(&mut self, goals: &[usize]) {
        for node in &mut self.nodes {
            node.is_goal = false;
        }
        for &goal in goals {
            self.nodes[goal].is_goal = true;
        }
    }

    pub fn set_h(&mut self, name: &str, value: &str) -> Result<()> {
        let node = self.find(name)?;
        self.nodes[node].h = amount("h", value)?;
        Ok(())
    }

    pub(super) fn clear_h(&mut self) {
        for node in &mut self.nodes {
            node.h = Cost::ZERO;
        }
    }
}
