//! A graph being read, with the notes taken on the way.

use super::super::description::{Edge, GraphDescription, amount};
use super::note::Note;
use crate::notation::{self, Result, excerpt};
use crate::search::Cost;
use rustc_hash::FxHashSet;
use std::mem::discriminant;

/// Names that an edge's cost goes by, the likeliest first.
pub(super) const COST_NAMES: &[&str] = &[
    "cost",
    "weight",
    "distance",
    "length",
    "km",
    "dist",
    "miles",
    "w",
    "wt",
    "value",
    "costs",
    "weights",
    "距离",
    "权重",
    "权值",
    "权",
    "代价",
    "成本",
    "花费",
    "费用",
    "长度",
    "耗散值",
];
pub(super) const FROM_NAMES: &[&str] = &[
    "from",
    "source",
    "src",
    "start",
    "origin",
    "tail",
    "fromnode",
    "node1",
    "fromnodeid",
    "startnode",
    "sourcenode",
    "city1",
    "vertex1",
    "parent",
    "起点",
    "起始点",
    "起始节点",
    "源",
    "源节点",
    "出发地",
    "始点",
    "节点1",
    "城市1",
];
pub(super) const TO_NAMES: &[&str] = &[
    "to",
    "target",
    "dst",
    "destination",
    "dest",
    "end",
    "head",
    "tonode",
    "node2",
    "tonodeid",
    "endnode",
    "targetnode",
    "city2",
    "vertex2",
    "child",
    "neighbor",
    "neighbour",
    "终点",
    "目标",
    "目标节点",
    "目的地",
    "节点2",
    "城市2",
];

#[derive(Default)]
pub(super) struct Builder {
    pub graph: GraphDescription,
    pub notes: Vec<Note>,
    /// Something was spelled in another way than the plain form has it.
    pub is_unusual: bool,
    /// Every edge is to go both ways.
    pub undirected: bool,
}

impl Builder {
    /// Keeps the first note of each kind.
    pub fn note(&mut self, note: Note) {
        let is_alike = |other: &Note| discriminant(other) == discriminant(&note);
        if !self.notes.iter().any(is_alike) {
            self.notes.push(note);
        }
    }

    /// An edge with no cost costs 1.
    pub fn cost(&mut self, text: Option<&str>) -> Result<Cost> {
        let Some(text) = text else {
            return Ok(Cost::ONE);
        };
        if let Ok(whole) = text.parse::<u16>() {
            return Ok(u32::from(whole).into());
        }
        let cost = amount(phrase!("the cost"), text)?;
        if text.contains(['.', ',', '-']) {
            let written = notation::number(text)?;
            // A float's own error, as in 0.30000000000000004, is no loss.
            if (cost.to_f64() - written).abs() > 4.0 * f64::EPSILON * written {
                let cost = excerpt(text);
                self.note(Note::Rounded { cost });
            }
        }
        Ok(cost)
    }

    pub fn connect(
        &mut self,
        from: &str,
        to: &str,
        cost: Option<&str>,
        both_ways: bool,
    ) -> Result<()> {
        let edge = Edge {
            cost: self.cost(cost)?,
            from: self.graph.node(from)?,
            to: self.graph.node(to)?,
            both_ways,
        };
        self.graph.link(edge)
    }

    /// Makes every edge go both ways, where the text lists each node's neighbours. An edge that
    /// both of its ends list does so already.
    pub fn add_missing_returns(&mut self) {
        let edges = &mut self.graph.edges;
        let listed: FxHashSet<_> = edges
            .iter()
            .map(|edge| (edge.from, edge.to, edge.cost))
            .collect();
        for edge in edges {
            edge.both_ways |= !listed.contains(&(edge.to, edge.from, edge.cost));
        }
    }
}
