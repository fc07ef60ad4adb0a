//! Mazes and boards of tiles in TikZ. Lengths are in cells.

use super::escape::{code, escaped};
use crate::present::draw::{BoardCell, BoardFigure, Boards, Fill};

/// More would take TeX long to draw, and print too small to read.
const MAX_CELLS: usize = 2500;
const MAX_SIDE: usize = 100;
const BETWEEN_BOARDS: usize = 2;

pub(super) fn write(group: &Boards) -> String {
    let is_long = |board: &BoardFigure| board.grid.rows.max(board.grid.columns) > MAX_SIDE;
    if group.cells() > MAX_CELLS || group.boards.iter().any(is_long) {
        return code(&group.text);
    }
    let mut text = String::from("\\sbox{\\picbox}{\\begin{tikzpicture}[x=8mm,y=-8mm]\n");
    let mut left = 0;
    for board in &group.boards {
        text += &board_lines(board, left);
        left += board.grid.columns + BETWEEN_BOARDS;
    }
    text + "\\end{tikzpicture}}\n\\begin{center}\\fitted\\end{center}\n"
}

fn board_lines(board: &BoardFigure, left: usize) -> String {
    let grid = board.grid;
    let mut text = String::new();
    for (index, cell) in board.cells.iter().enumerate() {
        text += &cell_lines(cell, left + index % grid.columns, index / grid.columns);
    }
    if board.is_numbered {
        for column in 0..grid.columns {
            let x = left + column;
            text += &format!("\\node[above,gray,font=\\small] at ({x}.5,0) {{{column}}};\n");
        }
        for row in 0..grid.rows {
            text += &format!("\\node[left,gray,font=\\small] at ({left},{row}.5) {{{row}}};\n");
        }
    }
    if !board.caption.is_empty() {
        let middle = left as f64 + grid.columns as f64 / 2.0;
        let caption = escaped(&board.caption);
        text += &format!(
            "\\node[below] at ({middle},{}) {{\\strut {caption}}};\n",
            grid.rows
        );
    }
    text
}

fn cell_lines(cell: &BoardCell, x: usize, y: usize) -> String {
    let fill = match cell.fill {
        Fill::Empty => "white",
        Fill::Wall => "black!80",
        Fill::Shaded => "black!10",
        Fill::Marked => "green!25",
    };
    let mut text = format!("\\draw[gray,fill={fill}] ({x},{y}) rectangle +(1,1);\n");
    if !cell.text.is_empty() {
        text += &format!("\\node at ({x}.5,{y}.5) {{{}}};\n", escaped(&cell.text));
    }
    if !cell.note.is_empty() {
        text += &format!(
            "\\node[font=\\tiny] at ({x}.8,{y}.2) {{{}}};\n",
            escaped(&cell.note)
        );
    }
    text
}
