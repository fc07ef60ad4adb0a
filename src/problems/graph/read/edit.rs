//! Changing a graph by one typed line.

use super::super::description::{Edge, GraphDescription};
use super::super::revision::{Losses, Revision};
use super::builder::Builder;
use super::heading::{Heading, Topic};
use super::plain::EdgeReader;
use super::spelling::Spelling;
use crate::notation::lines::{self, Cut, Token};
use crate::notation::{Result, bail, normalize};

fn leads(edge: &Edge, from: usize, to: usize) -> bool {
    let is_forward = edge.from == from && edge.to == to;
    let is_backward = edge.from == to && edge.to == from;
    is_forward || (is_backward && edge.both_ways)
}

impl GraphDescription {
    /// Applies one line of the plain form, or `delete A` or `delete A B`. An edge replaces its twin.
    pub fn edit(&mut self, line: &str) -> Result<Revision> {
        self.revise(|graph, losses| graph.apply_line(line, losses))
    }

    fn apply_line(&mut self, line: &str, losses: &mut Losses) -> Result<()> {
        let text = normalize(line);
        let Some(line) = lines::content(&text).next() else {
            return Ok(());
        };
        if let Some(heading) = Heading::of(line) {
            return match heading.topic {
                Topic::Goal => self.retarget(heading.rest),
                _ => heading.apply(self),
            };
        }
        if let Some(names) = line.text.strip_prefix("delete ") {
            return self.delete(names, losses);
        }
        let count = self.edges.len();
        let mut builder = Builder {
            graph: std::mem::take(self),
            ..Builder::default()
        };
        let mut reader = EdgeReader {
            builder: &mut builder,
            spelling: Spelling::of(&[line]),
            line: 1,
            has_costs: false,
        };
        let outcome = reader.read_line(line.text);
        *self = builder.graph;
        for edge in self.edges.split_off(count) {
            self.put(edge, losses);
        }
        outcome
    }

    fn put(&mut self, new: Edge, losses: &mut Losses) {
        let is_twin =
            |edge: &Edge| leads(edge, new.from, new.to) || leads(&new, edge.from, edge.to);
        match self.edges.iter().position(is_twin) {
            Some(twin) => losses.replace_edge(self, twin, new),
            None => self.edges.push(new),
        }
        self.start.get_or_insert(new.from);
    }

    fn delete(&mut self, names: &str, losses: &mut Losses) -> Result<()> {
        let tokens = lines::tokens(names, Cut::AtSpaces)?;
        let names: Vec<&str> = tokens.iter().filter_map(Token::text).collect();
        match names[..] {
            [name] => losses.remove_node(self, self.find(name)?),
            [from, to] => {
                let from = self.find(from)?;
                let to = self.find(to)?;
                if !losses.remove_edges(self, |edge| leads(edge, from, to)) {
                    bail!("there is no such edge");
                }
            }
            _ => bail!("write 'delete A' for a node or 'delete A B' for an edge"),
        }
        Ok(())
    }
}
