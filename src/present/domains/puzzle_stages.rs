//! The stages of the human method for the sliding puzzle, in words.

use crate::problems::puzzle::solver::human::{Aim, Line};

pub(crate) fn stage_name(aim: &Aim) -> String {
    match *aim {
        Aim::BlankHome => "Slide the blank home".into(),
        Aim::TileHome { line, tile } => {
            format!("{line}: bring {tile} home", line = line_name(line))
        }
        Aim::Park { line, tile } => {
            format!("{line}: park {tile} in the corner", line = line_name(line))
        }
        Aim::BringClose { line, tile } => {
            format!("{line}: bring {tile} close to it", line = line_name(line))
        }
        Aim::TurnIn {
            line,
            first,
            second,
        } => {
            let line = line_name(line);
            format!("{line}: turn {first} and {second} in together")
        }
        Aim::LastSquare => "Last 2×2: turn the three tiles home".into(),
    }
}

fn line_name(line: Line) -> String {
    match line {
        Line::Row(row) => format!("Row {number}", number = row + 1),
        Line::Column(column) => format!("Column {number}", number = column + 1),
    }
}
