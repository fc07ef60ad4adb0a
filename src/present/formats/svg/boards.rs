//! Mazes and boards of tiles in SVG.

use super::drawing::{Drawing, FONT_SIZE, GREY, LINE_HEIGHT, MARK, Point, SHADE};
use crate::present::draw::{BoardCell, BoardFigure, Boards, Fill};

const CELL: f64 = 34.0;
const BETWEEN_BOARDS: f64 = 1.5 * CELL;
const NOTE_SIZE: f64 = 10.0;

pub(in crate::present::formats) fn draw(group: &Boards) -> Drawing {
    let mut drawing = Drawing::default();
    let mut left = 0.0;
    for board in &group.boards {
        draw_board(board, left, &mut drawing);
        left += board.grid.columns as f64 * CELL + BETWEEN_BOARDS;
    }
    drawing
}

fn draw_board(board: &BoardFigure, left: f64, drawing: &mut Drawing) {
    let columns = board.grid.columns;
    let centre = |row: f64, column: f64| Point {
        x: left + (column + 0.5) * CELL,
        y: (row + 0.5) * CELL,
    };
    for (index, cell) in board.cells.iter().enumerate() {
        draw_cell(
            cell,
            centre((index / columns) as f64, (index % columns) as f64),
            drawing,
        );
    }
    if board.is_numbered {
        let colour = format!(" fill=\"{GREY}\"");
        for column in 0..columns {
            drawing.text(
                centre(-0.8, column as f64),
                &column.to_string(),
                NOTE_SIZE + 2.0,
                &colour,
            );
        }
        for row in 0..board.grid.rows {
            drawing.text(
                centre(row as f64, -0.9),
                &row.to_string(),
                NOTE_SIZE + 2.0,
                &colour,
            );
        }
    }
    let below = Point {
        x: left + columns as f64 * CELL / 2.0,
        y: board.grid.rows as f64 * CELL + LINE_HEIGHT,
    };
    drawing.text(below, &board.caption, FONT_SIZE, "");
}

fn draw_cell(cell: &BoardCell, centre: Point, drawing: &mut Drawing) {
    let fill = match cell.fill {
        Fill::Empty => "white",
        Fill::Wall => "#333",
        Fill::Shaded => SHADE,
        Fill::Marked => MARK,
    };
    let x = centre.x - CELL / 2.0;
    let y = centre.y - CELL / 2.0;
    drawing.add(&format!(
        "<rect x=\"{x}\" y=\"{y}\" width=\"{CELL}\" height=\"{CELL}\" fill=\"{fill}\" stroke=\"{GREY}\"/>"
    ));
    drawing.include(Point {
        x: x + CELL,
        y: y + CELL,
    });
    let size = if cell.text.len() > 3 {
        NOTE_SIZE
    } else {
        FONT_SIZE
    };
    drawing.text(centre, &cell.text, size, "");
    let corner = Point {
        x: x + 0.8 * CELL,
        y: y + 0.2 * CELL,
    };
    drawing.text(corner, &cell.note, NOTE_SIZE, "");
}
