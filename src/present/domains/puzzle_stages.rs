//! The stages of the human method for the sliding puzzle, in words.

use crate::problems::puzzle::solver::human::{Aim, Line};

pub(crate) fn stage_name(aim: &Aim) -> String {
    match *aim {
        Aim::BlankHome => phrase!("Slide the blank home").into(),
        Aim::TileHome { line, tile } => {
            tr!("{line}: bring {tile} home", line = line_name(line), tile)
        }
        Aim::Park { line, tile } => {
            tr!(
                "{line}: park {tile} in the corner",
                line = line_name(line),
                tile
            )
        }
        Aim::BringClose { line, tile } => {
            tr!(
                "{line}: bring {tile} close to it",
                line = line_name(line),
                tile
            )
        }
        Aim::TurnIn {
            line,
            first,
            second,
        } => {
            let line = line_name(line);
            tr!(
                "{line}: turn {first} and {second} in together",
                line,
                first,
                second
            )
        }
        Aim::LastSquare => phrase!("Last 2×2: turn the three tiles home").into(),
    }
}

fn line_name(line: Line) -> String {
    match line {
        Line::Row(row) => tr!("Row {number}", number = row + 1),
        Line::Column(column) => tr!("Column {number}", number = column + 1),
    }
}
