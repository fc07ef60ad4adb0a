//! Undoing an edit of a graph from what it changed, since a graph can be too large to copy.

use super::description::{Edge, GraphDescription, Node};
use crate::notation::Result;
use crate::search::Cost;

/// What an edit wrote over or took out, each with its place before the edit.
#[derive(Default)]
pub(crate) struct Losses {
    node: Option<(usize, Node)>,
    removed_edges: Vec<(usize, Edge)>,
    replaced_edges: Vec<(usize, Edge)>,
}

/// The part of a node that an edit can change.
#[derive(Clone, Copy, PartialEq)]
struct Marks {
    h: Cost,
    is_goal: bool,
}

impl Marks {
    fn of(node: &Node) -> Self {
        Self {
            h: node.h,
            is_goal: node.is_goal,
        }
    }
}

/// A graph just before an edit, without its names and edges.
pub(crate) struct Checkpoint {
    start: Option<usize>,
    edge_count: usize,
    marks: Vec<Marks>,
}

/// All that it takes to undo one edit.
pub(crate) struct Revision {
    start: Option<usize>,
    node_count: usize,
    edge_count: usize,
    changed_marks: Vec<(usize, Marks)>,
    losses: Losses,
}

impl Checkpoint {
    pub fn of(graph: &GraphDescription) -> Self {
        Self {
            start: graph.start,
            edge_count: graph.edges.len(),
            marks: graph.nodes.iter().map(Marks::of).collect(),
        }
    }

    /// The way back from `edited`. An edit that removes a node must do nothing else.
    pub fn revision(self, edited: &GraphDescription, losses: Losses) -> Revision {
        let mut changed_marks = Vec::new();
        if losses.node.is_none() {
            for (index, (before, node)) in self.marks.iter().zip(&edited.nodes).enumerate() {
                if *before != Marks::of(node) {
                    changed_marks.push((index, *before));
                }
            }
        }
        Revision {
            start: self.start,
            node_count: self.marks.len(),
            edge_count: self.edge_count,
            changed_marks,
            losses,
        }
    }
}

impl Losses {
    /// Takes out the edges that match, and says whether there were any.
    pub(super) fn remove_edges(
        &mut self,
        graph: &mut GraphDescription,
        matches: impl Fn(&Edge) -> bool,
    ) -> bool {
        let numbered = graph.edges.iter().copied().enumerate();
        self.removed_edges = numbered.filter(|(_, edge)| matches(edge)).collect();
        graph.edges.retain(|edge| !matches(edge));
        !self.removed_edges.is_empty()
    }

    pub(super) fn remove_node(&mut self, graph: &mut GraphDescription, gone: usize) {
        self.remove_edges(graph, |edge| edge.from == gone || edge.to == gone);
        let node = graph.nodes.remove(gone);
        graph.index.remove(&node.name);
        graph.start = graph.start.filter(|start| *start != gone);
        graph.renumber(|node| if node > gone { node - 1 } else { node });
        self.node = Some((gone, node));
    }

    pub(super) fn replace_edge(&mut self, graph: &mut GraphDescription, place: usize, new: Edge) {
        let old = std::mem::replace(&mut graph.edges[place], new);
        self.replaced_edges.push((place, old));
    }
}

impl GraphDescription {
    /// Makes an edit that can be undone. A refusal changes nothing.
    pub(super) fn revise(
        &mut self,
        edit: impl FnOnce(&mut Self, &mut Losses) -> Result<()>,
    ) -> Result<Revision> {
        let checkpoint = Checkpoint::of(self);
        let mut losses = Losses::default();
        let outcome = edit(self, &mut losses);
        let revision = checkpoint.revision(self, losses);
        if let Err(refusal) = outcome {
            self.undo(revision);
            return Err(refusal);
        }
        Ok(revision)
    }

    /// Takes back the latest edit.
    pub fn undo(&mut self, revision: Revision) {
        let losses = revision.losses;
        if let Some((place, node)) = losses.node {
            self.renumber(|other| if other >= place { other + 1 } else { other });
            self.index.insert(node.name.clone(), place);
            self.nodes.insert(place, node);
        }
        self.put_back(losses.removed_edges);
        for (place, edge) in losses.replaced_edges.into_iter().rev() {
            self.edges[place] = edge;
        }
        self.edges.truncate(revision.edge_count);
        for added in self.nodes.split_off(revision.node_count) {
            self.index.remove(&added.name);
        }
        for (place, marks) in revision.changed_marks {
            self.nodes[place].h = marks.h;
            self.nodes[place].is_goal = marks.is_goal;
        }
        self.start = revision.start;
    }

    /// Inserts the edges from the last, so that each of the others moves only once.
    fn put_back(&mut self, removed: Vec<(usize, Edge)>) {
        let mut end = self.edges.len();
        self.edges.extend(removed.iter().map(|(_, edge)| *edge));
        for (earlier, (place, edge)) in removed.into_iter().enumerate().rev() {
            let first_after = place - earlier;
            self.edges.copy_within(first_after..end, place + 1);
            self.edges[place] = edge;
            end = first_after;
        }
    }

    fn renumber(&mut self, renumbered: impl Fn(usize) -> usize) {
        for node in self.index.values_mut().chain(&mut self.start) {
            *node = renumbered(*node);
        }
        for edge in &mut self.edges {
            edge.from = renumbered(edge.from);
            edge.to = renumbered(edge.to);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::GraphDescription;
    use crate::random::Random;

    #[test]
    fn undoing_random_edits_gives_back_each_earlier_graph() {
        let mut random = Random::new(1);
        let mut graph = GraphDescription::romania();
        let mut earlier = Vec::new();
        for _ in 0..600 {
            let names = ["Arad", "Sibiu", "Pitesti", "Bucharest", "X", "Y"];
            let from = names[random.below(names.len())];
            let to = names[random.below(names.len())];
            let cost = random.below(9);
            let lines = [
                format!("{from} -> {to} {cost}"),
                format!("{from} -- {to} {cost}"),
                format!("{from} -> {to} -1"),
                format!("delete {from} {to}"),
                format!("delete {from}"),
                format!("h: {from}={cost} {to}=oops"),
                format!("h: {from}={cost}"),
                format!("start: {from}"),
                format!("goal: {to}"),
            ];
            let before = graph.clone();
            match graph.edit(&lines[random.below(lines.len())]) {
                Ok(revision) => earlier.push((before, revision)),
                Err(_) => assert_eq!(graph, before),
            }
        }
        assert!(earlier.len() > 200);
        for (before, revision) in earlier.into_iter().rev() {
            graph.undo(revision);
            assert_eq!(graph, before);
        }
    }
}
