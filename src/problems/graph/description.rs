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
}

/// A cost or a value of h.
pub(super) fn amount(what: &str, text: &str) -> Result<Cost> {
    let value = notation::number(text).map_err(|error| error.at(what))?;
    if value < 0.0 {
        bail!("{what} {value} is negative; the searches need values of 0 or more");
    }
    if value > MAX_COST {
        let text = excerpt(text);
        bail!("{what} {text} is over the limit of {MAX_COST}; scale the values down");
    }
    Ok(Cost::from_f64(value))
}

/// The place of the one name that equals `name` apart from letter case.
pub(super) fn find_ignoring_case<'a>(
    name: &str,
    names: impl Iterator<Item = &'a str> + Clone,
) -> Result<usize> {
    let lower = name.to_lowercase();
    let mut alike = Vec::new();
    for (place, other) in names.clone().enumerate() {
        if other.to_lowercase() == lower {
            alike.push(place);
        }
    }
    match alike[..] {
        [place] => Ok(place),
        _ => Err(unknown("node", name, names.take(MAX_HINTS))),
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
                 {MAX_EDGES} nodes"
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

    pub fn find(&self, name: &str) -> Result<usize> {
        let name = &*printable(name.trim());
        match self.index.get(name) {
            Some(&node) => Ok(node),
            None => find_ignoring_case(name, self.nodes.iter().map(|node| &*node.name)),
        }
    }

    pub fn link(&mut self, edge: Edge) -> Result<()> {
        if self.edges.len() >= MAX_EDGES {
            bail!("more than the limit of {MAX_EDGES} edges");
        }
        self.edges.push(edge);
        Ok(())
    }

    pub fn connect(
        &mut self,
        from: &str,
        to: &str,
        cost: Option<&str>,
        both_ways: bool,
    ) -> Result<()> {
        let cost = match cost {
            Some(text) => amount("the cost", text)?,
            None => Cost::ONE,
        };
        let edge = Edge {
            from: self.node(from)?,
            to: self.node(to)?,
            cost,
            both_ways,
        };
        self.link(edge)
    }

    pub fn set_start(&mut self, name: &str) -> Result<()> {
        self.start = Some(self.find(&normalize(name))?);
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
