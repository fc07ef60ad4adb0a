//! The sliding puzzle in words and pictures.

use super::puzzle_stages::stage_name;
use crate::grid::Direction;
use crate::present::Block;
use crate::present::draw::{BoardCell, BoardFigure, Boards, Fill};
use crate::present::paths::{NamedStage, Wording, directions};
use crate::problems::puzzle::{Board, Notation, Obstruction, Unsolvable};
use crate::session::domains::puzzle::{Finding, PuzzleDomain};
use crate::session::paths::Report;
use crate::text::{joined, padded, width};

impl Wording for PuzzleDomain {
    const LISTS_PATH: bool = false;

    fn move_name(direction: &Direction) -> String {
        directions::name(*direction).into()
    }

    fn move_separator() -> &'static str {
        " "
    }

    fn title(&self) -> String {
        tr!("Sliding puzzle, {}", self.setup.start.grid)
    }

    fn start_and_goal(&self) -> String {
        match self.setup.notation {
            Notation::Blank => phrase!("Slide the tiles from the start to the goal. A move is named by the way that the blank \
                 goes."),
            Notation::Tile => phrase!("Slide the tiles from the start to the goal. A move is named by the way that the tile \
                 goes."),
        }.into()
    }

    /// The start and the goal side by side.
    fn statement(&self) -> Block {
        let start = [
            vec![phrase!("a board" => "start").to_owned()],
            board_lines(&self.setup.start),
        ]
        .concat();
        let goal = [
            vec![phrase!("a board" => "goal").to_owned()],
            board_lines(&self.setup.goal),
        ]
        .concat();
        let columns = start.iter().map(|line| width(line)).max().unwrap_or(0);
        let rows = start
            .iter()
            .zip(goal)
            .map(|(left, right)| format!("{}    {right}", padded(left, columns)));
        Block::Boards(Boards {
            boards: vec![
                drawn(&self.setup.start, phrase!("a board" => "start")),
                drawn(&self.setup.goal, phrase!("a board" => "goal")),
            ],
            text: joined(rows, "\n"),
        })
    }

    fn state_lines(board: &Board) -> Vec<String> {
        board_lines(board)
    }

    fn proof(report: &Report<Self>) -> Option<String> {
        match &report.found.finding {
            Some(Finding::Unsolvable(proof)) => Some(unsolvable(proof)),
            _ => None,
        }
    }

    fn stages(report: &Report<Self>) -> Vec<NamedStage> {
        let Some(Finding::Stages(stages)) = &report.found.finding else {
            return Vec::new();
        };
        stages
            .iter()
            .map(|stage| NamedStage {
                first_move: stage.start,
                name: stage_name(&stage.aim),
            })
            .collect()
    }
}

fn drawn(board: &Board, caption: &str) -> BoardFigure {
    let cell = |tile: &u16| match tile {
        0 => BoardCell::default(),
        _ => BoardCell {
            text: tile.to_string(),
            fill: Fill::Shaded,
            ..BoardCell::default()
        },
    };
    BoardFigure {
        caption: caption.into(),
        grid: board.grid,
        cells: board.tiles.iter().map(cell).collect(),
        is_numbered: false,
    }
}

/// The rows of a board in columns, with a dot for the blank.
pub(crate) fn board_lines(board: &Board) -> Vec<String> {
    let digits = (board.tiles.len() - 1).to_string().len();
    let cell = |tile: &u16| match tile {
        0 => format!("{:>digits$}", "·"),
        _ => format!("{tile:>digits$}"),
    };
    let rows = board.tiles.chunks(board.grid.columns);
    rows.map(|row| joined(row.iter().map(cell), " ")).collect()
}

pub(crate) fn unsolvable(proof: &Unsolvable) -> String {
    let reason = match proof.obstruction {
        Obstruction::OrderInLine => tr!(
            "In a single line tiles cannot pass each other, and these are \
            in another order than the goal's."
        ),
        Obstruction::Parity { swaps, steps } => tr!(
            "Each move swaps two cells and takes the blank one step. The goal is {} away ({}), \
             but the blank is {} from home ({}), so no number of moves fits both.",
            counted!(swaps, "{n} swap" | "{n} swaps"),
            parity(swaps),
            counted!(steps, "{n} step" | "{n} steps"),
            parity(steps)
        ),
    };
    match proof.reachable_goal {
        Some(goal) => tr!("{reason} It can reach the goal '{goal}'.", reason, goal),
        None => reason,
    }
}

fn parity(count: usize) -> &'static str {
    if count.is_multiple_of(2) {
        phrase!("even")
    } else {
        phrase!("odd")
    }
}
