//! Each node's arcs (an edge has one for each way), side by side in one array.

use crate::notation::named_enum;
use crate::search::space::Transition;

named_enum! {
    /// The order in which a node's children are tried.
    pub(crate) enum EdgeOrder { File = "file", Name = "name" }
}

pub(super) struct Adjacency {
    /// By node: where its arcs begin. A last entry marks the end.
    first: Vec<usize>,
    pub arcs: Vec<Transition>,
}

impl Adjacency {
    pub fn new(nodes: usize, mut arcs: Vec<Transition>, order: EdgeOrder) -> Self {
        match order {
            EdgeOrder::File => arcs.sort_by_key(|arc| arc.from),
            EdgeOrder::Name => arcs.sort_by_key(|arc| (arc.from, arc.to)),
        }
        let mut first = vec![0; nodes + 1];
        for arc in &arcs {
            first[arc.from as usize + 1] += 1;
        }
        for node in 0..nodes {
            first[node + 1] += first[node];
        }
        Self { first, arcs }
    }

    pub fn leaving(&self, node: u32) -> &[Transition] {
        let node = node as usize;
        &self.arcs[self.first[node]..self.first[node + 1]]
    }
}
