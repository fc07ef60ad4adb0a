//! Facts about a position: its game tree's size, each move's value, and what each technique saves.

use super::board::OpenLines;
use super::{Board, Choice, Player};
use crate::adversarial::census::Walk;
use crate::adversarial::{
    Depth, Engine, Game, Refinable, Refinement, Search, Settings, Strategy, Textbook,
    refined_search,
};
use crate::budget::{Budget, Limit, Meter};
use rustc_hash::FxHashSet;

pub(crate) const TECHNIQUES: [&str; 4] = ["minimax", "α-β", "+ ordering", "+ table"];
/// A technique is given up at this many nodes.
pub(crate) const TECHNIQUE_NODES: u64 = 3_000_000;

#[derive(Debug, PartialEq, serde::Serialize)]
pub(crate) struct Census {
    pub nodes: u64,
    pub games: u64,
    pub positions: usize,
    /// Positions that differ by more than a turn or a mirror image.
    pub distinct: usize,
}

pub(crate) fn census(board: &Board, budget: &Budget) -> Result<Census, (Limit, u64)> {
    let symmetries = board.variant.grid.symmetries();
    let (mut positions, mut distinct) = (FxHashSet::default(), FxHashSet::default());
    let mut visit = |board: &Board| {
        if positions.insert(board.key()) {
            let image = |map: &Vec<usize>| {
                map.iter()
                    .map(|cell| board.cells[*cell].map_or(0, |mark| 1 + mark as u8))
                    .collect::<Vec<_>>()
            };
            distinct.insert(symmetries.iter().map(image).min());
        }
        if (positions.len() * 32 + distinct.len() * (96 + board.cells.len())) as u64 > budget.memory
        {
            Err(Limit::Memory)
        } else {
            Ok(())
        }
    };
    let mut meter = Meter::start(budget);
    let mut walk = Walk::new(board.clone(), &mut meter);
    walk.run(None, &mut visit)
        .map_err(|limit| (limit, walk.tally.nodes))?;
    Ok(Census {
        nodes: walk.tally.nodes,
        games: walk.tally.games(),
        positions: positions.len(),
        distinct: distinct.len(),
    })
}

/// Each move with its value for the player who makes it, the plies counted from now.
pub(crate) fn move_values(board: &Board, budget: &Budget) -> Result<Vec<(usize, Choice)>, Limit> {
    let value = |cell| {
        let mut after = board.clone();
        after.play(cell);
        let reply = Player::default().choose(&after, budget)?;
        let value = reply.value.for_opponent();
        Ok((
            cell,
            Choice {
                value,
                plies: reply.plies.map(|plies| plies + 1),
                ..Choice::default()
            },
        ))
    };
    board
        .empty_cells()
        .filter(|_| !board.is_over())
        .map(value)
        .collect()
}

/// The nodes that minimax and α-β need to read the position to its end.
pub(crate) fn textbook_nodes(board: &Board, budget: &Budget) -> [Option<u64>; 2] {
    let budget = Budget {
        nodes: Some(TECHNIQUE_NODES),
        ..budget.clone()
    };
    [Strategy::Minimax, Strategy::AlphaBeta].map(|strategy| {
        Textbook {
            strategy,
            evaluator: OpenLines,
            depth: Depth::ToTheEnd,
        }
        .choose(board, &budget)
        .ok()
        .map(|choice| choice.nodes)
    })
}

/// For each depth from 1, the nodes that each of [`TECHNIQUES`] needs; `None` past the node limit.
pub(crate) fn techniques(
    board: &Board,
    deepest: u32,
    budget: &Budget,
) -> Result<Vec<[Option<u64>; 4]>, Limit> {
    let mut meter = Meter::start(&Budget {
        nodes: budget.nodes.or(Some(TECHNIQUE_NODES)),
        ..budget.clone()
    });
    let mut rows: Vec<[Option<u64>; 4]> = Vec::new();
    for depth in 1..=deepest.min(board.empty_cells().count() as u32) {
        let mut row = [None; 4];
        for (technique, nodes) in row
            .iter_mut()
            .enumerate()
            .filter(|(technique, _)| rows.last().is_none_or(|last| last[*technique].is_some()))
        {
            let strategy = if technique == 0 {
                Strategy::Minimax
            } else {
                Strategy::AlphaBeta
            };
            let (mut game, settings) = (
                board.clone(),
                Settings {
                    strategy,
                    depth_limit: Some(depth),
                    ..Settings::default()
                },
            );
            let searched = if technique < 2 {
                let mut search =
                    Search::new(&mut game, &OpenLines, settings, &mut meter, |_, _| ());
                search.run().map(|_| search.nodes)
            } else {
                let refinement = [Refinement::MoveOrdering, Refinement::Table][technique - 2];
                refined_search(board, &OpenLines, refinement, Some(depth), &mut meter)
                    .map(|choice| choice.nodes)
            };
            match searched {
                Ok(count) => *nodes = Some(count),
                Err(Limit::Nodes) => {}
                Err(limit) => return Err(limit),
            }
        }
        if row == [None; 4] {
            break;
        }
        rows.push(row);
    }
    Ok(rows)
}
