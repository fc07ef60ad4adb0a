//! Games as documents.

use crate::games::mnk::{Board, Choice, cell_name, column_letter, study};
use crate::present::words::{counted, duration, grouped};
use crate::present::{Block, Table};
use crate::text::joined;

/// The board as rows such as `XOO`, labelled for both ways of naming a cell.
pub(crate) fn console_board(board: &Board, origin: usize) -> String {
    let columns = origin..origin + board.variant.grid.columns;
    let tens = (columns.end > 10).then(|| {
        columns
            .clone()
            .map(|column| {
                if column < 10 {
                    ' '
                } else {
                    char::from(b'0' + (column / 10) as u8)
                }
            })
            .collect::<String>()
    });
    let units: String = columns
        .clone()
        .map(|column| char::from(b'0' + (column % 10) as u8))
        .collect();
    let rows = board
        .rows()
        .enumerate()
        .map(|(row, marks)| format!("{:2} {marks} {}\n", row + origin, row + 1));
    let letters: String = (0..columns.len()).map(column_letter).collect();
    format!(
        "{}   {units}\n{}   {letters}",
        tens.map_or(String::new(), |tens| format!("   {tens}\n")),
        rows.collect::<String>()
    )
}

/// Nodes by depth for each technique, beside b^d and b^(d/2).
pub(crate) fn techniques(board: &Board, rows: &[[Option<u64>; 4]]) -> Table {
    let b = board.empty_cells().count() as f64;
    let power = |exponent: f64| {
        if b.powf(exponent) < 1e10 {
            grouped(b.powf(exponent).round() as u64)
        } else {
            format!("{:.1e}", b.powf(exponent))
        }
    };
    let row = |(row, depth): (&[Option<u64>; 4], u32)| {
        let nodes = row.iter().map(|nodes| nodes.map_or("-".into(), grouped));
        [depth.to_string()]
            .into_iter()
            .chain(nodes)
            .chain([power(depth.into()), power(f64::from(depth) / 2.0)])
            .collect()
    };
    Table::new(
        ["depth"]
            .into_iter()
            .chain(study::TECHNIQUES)
            .chain(["b^d", "b^(d/2)"]),
        rows.iter().zip(1..).map(row),
    )
}

pub(crate) fn cell_text(board: &Board, cell: usize, origin: usize) -> String {
    let (row, column) = board.variant.grid.place(cell);
    format!(
        "({},{}) {}",
        row + origin,
        column + origin,
        cell_name(board.variant.grid, cell)
    )
}

pub(crate) fn choice(board: &Board, choice: &Choice, seconds: f64) -> Vec<Block> {
    let Some(cell) = choice.chosen else {
        return vec![Block::Text(format!("The game is over: {}", board.ending()))];
    };
    let mut blocks = vec![Block::Heading(format!(
        "{} plays {}: {}",
        board.turn,
        cell_text(board, cell, 0),
        choice.outlook()
    ))];
    blocks.extend((choice.line.len() > 1).then(|| {
        Block::Text(format!(
            "Best line: {}",
            joined(
                choice
                    .line
                    .iter()
                    .map(|cell| cell_name(board.variant.grid, *cell)),
                " "
            )
        ))
    }));
    let depth = choice
        .depth
        .map_or(String::new(), |depth| format!(" to depth {depth}"));
    blocks.push(Block::Text(format!(
        "{}{depth}, in {}.",
        counted(choice.nodes, "node"),
        duration(seconds)
    )));
    let tally = choice.tally.iter().map(|tally| {
        [cell_text(board, tally.first, 0)]
            .into_iter()
            .chain([tally.wins, tally.draws, tally.losses].map(grouped))
            .collect()
    });
    blocks.extend(
        (!choice.tally.is_empty())
            .then(|| Block::Table(Table::new(["move", "wins", "draws", "losses"], tally))),
    );
    blocks
}
