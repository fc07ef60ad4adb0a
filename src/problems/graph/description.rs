//! A graph as it is written and edited.

use super::{berkeley, dot, edge_list, plain, romania};
use crate::notation::{self, Result, bail, excerpt, normalize, printable, unknown};
use crate::search::Cost;
use rustc_hash::FxHashMap;

const MAX_EDGES: usize = 5_000_000;
const MAX_NAME: usize = 200;
const MAX_COST: f64 = 1e9;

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
    index: FxHashMap<String, usize>,
}

/// A cost or a value of h.
pub(super) fn amount(what: &str, text: &str) -> Result<Cost> {
    match notation::number(text).map_err(|error| error.at(what))? {
        value if value < 0.0 => {
            bail!("{what} {value} is negative; the searches need values of 0 or more")
        }
        value if value > MAX_COST => {
            bail!(
                "{what} {} is over the limit of {MAX_COST}; scale the values down",
                excerpt(text)
            )
        }
        value => Ok(Cost::from_f64(value)),
    }
}

/// The place of the one name that equals `name` apart from letter case.
pub(super) fn loosely<'a>(
    name: &str,
    names: impl Iterator<Item = &'a str> + Clone,
) -> Result<usize> {
    let lower = name.to_lowercase();
    let mut alike = names
        .clone()
        .enumerate()
        .filter(|(_, other)| other.to_lowercase() == lower);
    match (alike.next(), alike.next()) {
        (Some((place, _)), None) => Ok(place),
        _ => Err(unknown("node", name, names.take(100_000))),
    }
}

impl GraphDescription {
    /// The built-in graph of that name, or else the file or text that the argument stands for.
    pub fn load(argument: &str, undirected: bool) -> Result<Self> {
        if argument.trim().eq_ignore_ascii_case("romania") {
            return Ok(Self::romania());
        }
        notation::parse(argument, |text| {
            if text == argument
                && !text.contains([' ', '\n', ',', '>', ';'])
                && !text.contains("--")
            {
                bail!(
                    "there is no file '{}'; the one built-in graph is 'romania'",
                    excerpt(argument)
                );
            }
            Self::parse(text, undirected)
        })
    }

    pub fn romania() -> Self {
        romania::graph()
    }

    /// Where to draw each node, from 0 to 1 across and down, if the graph is a known map.
    pub fn places(&self) -> Option<Vec<(f64, f64)>> {
        self.nodes
            .iter()
            .map(|node| romania::place(&node.name))
            .collect()
    }

    pub fn parse(text: &str, undirected: bool) -> Result<Self> {
        let text = normalize(text);
        let mut graph = Self::default();
        if dot::is_dot(&text) {
            dot::read(&mut graph, &text)?;
        } else if text.contains("start_state:") {
            berkeley::read(&mut graph, &text)?;
        } else if edge_list::is_csv(&text) {
            edge_list::read(&mut graph, &text)?;
        } else {
            plain::read(&mut graph, &text)?;
        }
        if graph.nodes.is_empty() {
            bail!("the graph is empty; write one edge a line, such as 'S -> A 2'");
        }
        graph
            .edges
            .iter_mut()
            .for_each(|edge| edge.both_ways |= undirected);
        Ok(graph)
    }

    /// The node of that name, added if it is new.
    pub fn node(&mut self, name: &str) -> Result<usize> {
        if let Some(&node) = self.index.get(name) {
            return Ok(node);
        }
        if name.is_empty() || name.chars().count() > MAX_NAME || self.nodes.len() >= MAX_EDGES {
            bail!(
                "a node needs a name of 1 to {MAX_NAME} characters, and a graph at most {MAX_EDGES} nodes"
            );
        }
        if printable(name) != name || name.contains('\n') {
            return self.node(&printable(name).replace('\n', " "));
        }
        self.index.insert(name.to_owned(), self.nodes.len());
        self.nodes.push(Node {
            name: name.to_owned(),
            h: Cost::ZERO,
            is_goal: false,
        });
        Ok(self.nodes.len() - 1)
    }

    pub fn find(&self, name: &str) -> Result<usize> {
        let name = &*printable(name.trim());
        self.index.get(name).copied().map_or_else(
            || loosely(name, self.nodes.iter().map(|node| &*node.name)),
            Ok,
        )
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
        let cost = cost.map_or(Ok(Cost::ONE), |text| amount("the cost", text))?;
        let (from, to) = (self.node(from)?, self.node(to)?);
        self.link(Edge {
            from,
            to,
            cost,
            both_ways,
        })
    }

    pub fn set_start(&mut self, name: &str) -> Result<()> {
        self.start = Some(self.find(&normalize(name))?);
        Ok(())
    }

    /// Replaces the goals by one name, or by a list of names.
    pub fn set_goals(&mut self, list: &str) -> Result<()> {
        let list = normalize(list);
        let goals = match self.find(&list) {
            Ok(goal) => vec![goal],
            Err(_) if list.contains(',') && !list.contains('"') => list
                .split(',')
                .filter(|name| !name.trim().is_empty())
                .map(|name| self.find(name))
                .collect::<Result<_>>()?,
            Err(_) => plain::words(&list)?
                .iter()
                .map(|name| self.find(name.trim_end_matches(',')))
                .collect::<Result<_>>()?,
        };
        self.nodes.iter_mut().for_each(|node| node.is_goal = false);
        goals
            .into_iter()
            .for_each(|goal: usize| self.nodes[goal].is_goal = true);
        Ok(())
    }

    /// Moves the goals. The values of h were estimates for the old ones, so a built-in map's go too.
    pub fn retarget(&mut self, list: &str) -> Result<()> {
        let was_romania = self.nodes == Self::romania().nodes;
        self.set_goals(list)?;
        if was_romania && self.nodes != Self::romania().nodes {
            self.nodes.iter_mut().for_each(|node| node.h = Cost::ZERO);
        }
        Ok(())
    }

    pub fn set_h(&mut self, name: &str, value: &str) -> Result<()> {
        let node = self.find(name)?;
        self.nodes[node].h = amount("h", value)?;
        Ok(())
    }

    /// Replaces h by `A=3,B=1`, or by a table of names and values.
    pub fn set_heuristic(&mut self, text: &str) -> Result<()> {
        let text = normalize(text);
        self.nodes.iter_mut().for_each(|node| node.h = Cost::ZERO);
        if text.contains('=') && !text.starts_with("sep=") {
            let lines = (1..).zip(
                text.lines()
                    .map(|line| line.trim().trim_start_matches("h:")),
            );
            return lines.into_iter().try_for_each(|(number, line)| {
                plain::read_h(self, line).map_err(|error| error.on_line(number))
            });
        }
        edge_list::read_h(self, &text)
    }

    pub fn remove_node(&mut self, gone: usize) {
        let renumber = |node: usize| node - usize::from(node > gone);
        self.nodes.remove(gone);
        self.edges
            .retain(|edge| edge.from != gone && edge.to != gone);
        self.edges
            .iter_mut()
            .for_each(|edge| (edge.from, edge.to) = (renumber(edge.from), renumber(edge.to)));
        self.start = self.start.filter(|start| *start != gone).map(renumber);
        self.index = self
            .nodes
            .iter()
            .map(|node| node.name.clone())
            .zip(0..)
            .collect();
    }

    /// Applies one line of the plain format, or `delete A` or `delete A B`. An edge replaces its twin.
    pub fn edit(&mut self, line: &str) -> Result<()> {
        plain::edit(self, &normalize(line))
    }
}
