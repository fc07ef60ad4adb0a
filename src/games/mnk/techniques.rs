//! The nodes that pruning, move ordering and a table each save.

use super::board::{Board, OpenLines};
use crate::adversarial::{Refinement, Search, Settings, Strategy, refined_search};
use crate::budget::{Budget, Limit, Meter};
use crate::notation::{Named, named_enum};

/// Unless the budget says otherwise, a technique is given up at this many nodes.
pub(crate) const MAX_NODES: u64 = 3_000_000;

named_enum! {
    /// Each adds one idea to the one before.
    pub(crate) enum Technique {
        Minimax = "minimax",
        AlphaBeta = "alphabeta",
        Ordered = "ordered",
        Table = "table",
    }
}

impl Technique {
    /// The nodes that it needs to search to a depth, or to the end; `None` past the node limit.
    pub fn nodes(
        self,
        board: &Board,
        depth: Option<u32>,
        meter: &mut Meter,
    ) -> Result<Option<u64>, Limit> {
        let searched = match self {
            Self::Minimax => textbook_nodes(board, Strategy::Minimax, depth, meter),
            Self::AlphaBeta => textbook_nodes(board, Strategy::AlphaBeta, depth, meter),
            Self::Ordered => refined_nodes(board, Refinement::MoveOrdering, depth, meter),
            Self::Table => refined_nodes(board, Refinement::Table, depth, meter),
        };
        match searched {
            Ok(nodes) => Ok(Some(nodes)),
            Err(Limit::Nodes) => Ok(None),
            Err(limit) => Err(limit),
        }
    }
}

fn textbook_nodes(
    board: &Board,
    strategy: Strategy,
    depth_limit: Option<u32>,
    meter: &mut Meter,
) -> Result<u64, Limit> {
    let settings = Settings {
        strategy,
        depth_limit,
        ..Settings::default()
    };
    let mut board = board.clone();
    let mut search = Search::new(&mut board, &OpenLines, settings, meter, |_, _| ());
    search.run()?;
    Ok(search.nodes)
}

fn refined_nodes(
    board: &Board,
    refinement: Refinement,
    depth_limit: Option<u32>,
    meter: &mut Meter,
) -> Result<u64, Limit> {
    Ok(refined_search(board, &OpenLines, refinement, depth_limit, meter)?.nodes)
}

/// The nodes that each technique needs at one depth.
pub(crate) struct Comparison {
    pub depth: u32,
    nodes: [Option<u64>; Technique::ALL.len()],
}

impl Comparison {
    /// `None` past the node limit.
    pub fn nodes(&self, technique: Technique) -> Option<u64> {
        self.nodes[technique as usize]
    }
}

/// Compares the techniques at each depth from 1, until all are past the node limit.
pub(crate) fn compare(
    board: &Board,
    deepest: u32,
    budget: &Budget,
) -> Result<Vec<Comparison>, Limit> {
    let mut meter = Meter::start(&Budget {
        nodes: budget.nodes.or(Some(MAX_NODES)),
        ..budget.clone()
    });
    let mut rows: Vec<Comparison> = Vec::new();
    for depth in 1..=deepest.min(board.empty_count() as u32) {
        let mut nodes = [None; Technique::ALL.len()];
        for &technique in Technique::ALL {
            let was_given_up = rows
                .last()
                .is_some_and(|row| row.nodes(technique).is_none());
            if !was_given_up {
                nodes[technique as usize] = technique.nodes(board, Some(depth), &mut meter)?;
            }
        }
        if nodes.iter().all(Option::is_none) {
            break;
        }
        rows.push(Comparison { depth, nodes });
    }
    Ok(rows)
}
