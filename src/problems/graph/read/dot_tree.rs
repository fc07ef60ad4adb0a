//! A DOT file as Graphviz understands it: nodes and edges, each with the attributes in force.

use super::dot_syntax::{
    Attribute, assignment, attributes, gap, keyword, node_list, opening, subgraph_opening,
};
use crate::notation::{Result, bail, excerpt};
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;
use winnow::Parser;
use winnow::combinator::{alt, opt, preceded, terminated};
use winnow::error::{ContextError, ErrMode};
use winnow::token::one_of;

const MAX_NESTING: usize = 64;
const MAX_EDGES: usize = 5_000_000;
/// The attributes that bear on a search. The rest only change the picture.
const KEPT: &[&str] = &[
    "cost",
    "weight",
    "label",
    "xlabel",
    "len",
    "dir",
    "style",
    "key",
    "h",
    "peripheries",
];

/// Later attributes stand after the earlier ones that they have not replaced.
#[derive(Clone, Default)]
pub(super) struct Attributes(Rc<Vec<Attribute>>);

impl Attributes {
    pub fn get(&self, key: &str) -> Option<&str> {
        let found = self.0.iter().find(|attribute| attribute.key == key)?;
        Some(&*found.value).filter(|value| !value.is_empty())
    }

    fn set_all(&mut self, newer: &[Attribute]) {
        for attribute in newer
            .iter()
            .filter(|attribute| KEPT.contains(&&*attribute.key))
        {
            let list = Rc::make_mut(&mut self.0);
            list.retain(|older| older.key != attribute.key);
            list.push(attribute.clone());
        }
    }

    fn with(&self, newer: &Self) -> Self {
        let mut merged = self.clone();
        merged.set_all(&newer.0);
        merged
    }
}

pub(super) struct Node {
    pub id: String,
    pub attributes: Attributes,
    pub line: usize,
}

pub(super) struct Edge {
    pub tail: usize,
    pub head: usize,
    /// It is written `--`.
    pub is_undirected: bool,
    pub own: Attributes,
    pub defaults: Attributes,
    pub line: usize,
}

impl Edge {
    pub fn get(&self, key: &str) -> Option<&str> {
        let is_own = self.own.0.iter().any(|attribute| attribute.key == key);
        if is_own {
            self.own.get(key)
        } else {
            self.defaults.get(key)
        }
    }
}

#[derive(Default)]
pub(super) struct Tree {
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    /// The graph's own attributes.
    pub attributes: Vec<Attribute>,
}

#[derive(Clone, Default)]
struct Defaults {
    node: Attributes,
    edge: Attributes,
}

/// What a subgraph still has when it is opened again.
#[derive(Default)]
struct Subgraph {
    defaults: Defaults,
    members: Vec<usize>,
    children: FxHashMap<String, Subgraph>,
}

/// What makes two edges the same one.
#[derive(PartialEq, Eq, Hash)]
struct Identity {
    tail: usize,
    head: usize,
    key: Option<String>,
}

struct Reader<'a> {
    tree: Tree,
    rest: &'a str,
    line: usize,
    is_strict: bool,
    numbers: FxHashMap<String, usize>,
    known_edges: FxHashMap<Identity, usize>,
    /// How many pairs of nodes have been joined, whether or not they were new.
    joins: usize,
}

pub(super) fn is_dot(mut text: &str) -> bool {
    opening(&mut text).is_ok()
}

pub(super) fn parse(text: &str) -> Result<Tree> {
    let mut reader = Reader {
        tree: Tree::default(),
        rest: text,
        line: 1,
        is_strict: false,
        numbers: FxHashMap::default(),
        known_edges: FxHashMap::default(),
        joins: 0,
    };
    let Some(is_strict) = reader.accept(opening) else {
        bail!("line 1: DOT begins with 'digraph {' or 'graph {'");
    };
    reader.is_strict = is_strict;
    let outcome = reader.block(&mut Subgraph::default(), &Defaults::default(), 0);
    outcome.map_err(|error| error.on_line(reader.line))?;
    if !reader.rest.trim_matches([';', '\n', ' ', '`']).is_empty() {
        bail!(
            "line {}: there is more after the graph's closing brace; keep one graph a file",
            reader.line
        );
    }
    Ok(reader.tree)
}

impl<'a> Reader<'a> {
    fn accept<T>(&mut self, parser: impl Parser<&'a str, T, ErrMode<ContextError>>) -> Option<T> {
        let before = self.rest;
        let found = opt(parser).parse_next(&mut self.rest).ok().flatten();
        self.line += before[..before.len() - self.rest.len()]
            .matches('\n')
            .count();
        found
    }

    /// Reads statements up to a closing brace.
    fn block(&mut self, scope: &mut Subgraph, inherited: &Defaults, depth: usize) -> Result<()> {
        if depth > MAX_NESTING {
            bail!(
                "subgraphs nest deeper than the limit of {MAX_NESTING}",
                MAX_NESTING
            );
        }
        let mut defaults = Defaults {
            node: inherited.node.with(&scope.defaults.node),
            edge: inherited.edge.with(&scope.defaults.edge),
        };
        while self.accept(('}', gap)).is_none() {
            if let Some(newer) = self.accept(preceded(keyword("edge"), attributes)) {
                scope.defaults.edge.set_all(&newer);
                defaults.edge.set_all(&newer);
            } else if let Some(newer) = self.accept(preceded(keyword("node"), attributes)) {
                scope.defaults.node.set_all(&newer);
                defaults.node.set_all(&newer);
            } else if let Some(own) = self.accept(preceded(keyword("graph"), attributes)) {
                self.tree.attributes.extend(own);
            } else if let Some(own) = self.accept(assignment) {
                self.tree.attributes.push(own);
            } else {
                self.chain(scope, &defaults, depth)?;
            }
            self.accept((one_of([';', ',']), gap));
        }
        let mut seen = FxHashSet::default();
        scope.members.retain(|node| seen.insert(*node));
        Ok(())
    }

    /// Nodes by themselves, or groups of nodes joined by edges.
    fn chain(&mut self, scope: &mut Subgraph, defaults: &Defaults, depth: usize) -> Result<()> {
        let line = self.line;
        let is_subgraph = subgraph_opening.parse_peek(self.rest).is_ok();
        let mut groups = vec![self.group(scope, defaults, depth)?];
        let mut arrows = Vec::new();
        while let Some(arrow) = self.accept(terminated(alt(("->", "--")), gap)) {
            arrows.push(arrow);
            groups.push(self.group(scope, defaults, depth)?);
        }
        let written = self.accept(attributes).unwrap_or_default();
        if arrows.is_empty() && !is_subgraph && !written.is_empty() {
            for &node in &groups[0] {
                self.tree.nodes[node].attributes.set_all(&written);
                self.tree.nodes[node].line = line;
            }
        }
        let mut own = Attributes::default();
        own.set_all(&written);
        for (pair, arrow) in groups.windows(2).zip(arrows) {
            for &tail in &pair[0] {
                for &head in &pair[1] {
                    self.join(Edge {
                        tail,
                        head,
                        is_undirected: arrow == "--",
                        own: own.clone(),
                        defaults: defaults.edge.clone(),
                        line,
                    })?;
                }
            }
        }
        Ok(())
    }

    /// In a strict graph, or under the same `key`, an edge that is written again is changed.
    fn join(&mut self, edge: Edge) -> Result<()> {
        self.joins += 1;
        if self.joins > MAX_EDGES {
            bail!("more than the limit of {MAX_EDGES} edges", MAX_EDGES);
        }
        let key = edge.own.get("key").filter(|_| !self.is_strict);
        if self.is_strict || key.is_some() {
            let is_swapped = edge.is_undirected && edge.head < edge.tail;
            let identity = Identity {
                tail: if is_swapped { edge.head } else { edge.tail },
                head: if is_swapped { edge.tail } else { edge.head },
                key: key.map(str::to_owned),
            };
            let count = self.tree.edges.len();
            let number = *self.known_edges.entry(identity).or_insert(count);
            if let Some(known) = self.tree.edges.get_mut(number) {
                known.own = known.own.with(&edge.own);
                return Ok(());
            }
        }
        self.tree.edges.push(edge);
        Ok(())
    }

    /// The nodes of a subgraph or a list.
    fn group(
        &mut self,
        scope: &mut Subgraph,
        defaults: &Defaults,
        depth: usize,
    ) -> Result<Vec<usize>> {
        let members = if let Some(name) = self.accept(subgraph_opening) {
            let earlier = name.as_ref().and_then(|name| scope.children.remove(name));
            let mut subgraph = earlier.unwrap_or_default();
            self.block(&mut subgraph, defaults, depth + 1)?;
            let members = subgraph.members.clone();
            if let Some(name) = name {
                scope.children.insert(name, subgraph);
            }
            members
        } else {
            let line = self.line;
            let Some(ids) = self.accept(node_list) else {
                if self.rest.is_empty() {
                    bail!("the graph is not closed; add a '}'");
                }
                bail!(
                    "expected a node at '{}'; put names with odd characters in double quotes",
                    excerpt(self.rest)
                );
            };
            ids.into_iter()
                .map(|id| self.node(id, defaults, line))
                .collect()
        };
        self.joins += members.len() / 8;
        if self.joins > MAX_EDGES {
            bail!("more than the limit of {MAX_EDGES} edges", MAX_EDGES);
        }
        scope.members.extend(&members);
        Ok(members)
    }

    /// A node takes the defaults that are in force where it is first named.
    fn node(&mut self, id: String, defaults: &Defaults, line: usize) -> usize {
        let nodes = &mut self.tree.nodes;
        *self.numbers.entry(id).or_insert_with_key(|id| {
            nodes.push(Node {
                id: id.clone(),
                attributes: defaults.node.clone(),
                line,
            });
            nodes.len() - 1
        })
    }
}
