//! The board in a panel: its size, its marks, and the point under a click.

use crate::games::xiangqi::geometry::{FILES, Point, RANKS};
use crate::games::xiangqi::{Move, Position};
use crate::grid::Grid;
use crate::present::domains::xiangqi::board::{Board, Script};
use crate::present::draw::{Canvas, Hue, Ink};
use crate::tui::widgets::paint;
use ratatui::buffer::Buffer;
use ratatui::layout::{self, Rect, Size};

pub(crate) const GRID: Grid = Grid::new(RANKS, FILES);
const LARGEST_PITCH: usize = 4;

const SMALLEST: Board = Board {
    pitch: Board::SMALLEST_PITCH,
    script: Script::Letters,
};

pub(crate) fn point_of(cell: usize) -> Point {
    let (row, column) = GRID.place(cell);
    Point::new(column, RANKS - 1 - row)
}

pub(crate) fn cell_of(point: Point) -> usize {
    GRID.cell(RANKS - 1 - point.rank(), point.file())
}

pub(crate) fn least_size() -> Size {
    Size::new(SMALLEST.width() as u16, SMALLEST.height() as u16)
}

pub(crate) fn script(is_ascii: bool) -> Script {
    if is_ascii {
        Script::Letters
    } else {
        Script::Chinese
    }
}

/// The largest board that fits.
pub(crate) fn fitted(area: Rect, is_ascii: bool) -> Board {
    let (width, height) = paint::room(area);
    let script = script(is_ascii);
    let boards = (Board::SMALLEST_PITCH..=LARGEST_PITCH).map(|pitch| Board { pitch, script });
    let mut fitting = boards.filter(|board| board.width() <= width && board.height() < height);
    fitting.next_back().unwrap_or(Board { script, ..SMALLEST })
}

/// At 80x24 the board fills its panel, and the files' letters go on the border below.
fn with_letters(area: Rect, board: Board) -> Rect {
    let is_full = usize::from(area.height) == board.height();
    Rect {
        height: area.height + u16::from(is_full),
        ..area
    }
}

/// Where the board is too large, the part of it round `focus`.
fn window(canvas: &Canvas, board: Board, area: Rect, focus: Point) -> Canvas {
    let (row, column) = GRID.place(cell_of(focus));
    canvas.window(
        (column * 2 * board.pitch, row * board.pitch),
        paint::room(area),
    )
}

pub(crate) fn paint(frame: &mut Buffer, area: Rect, board: Board, canvas: &Canvas, focus: Point) {
    let area = with_letters(area, board).intersection(frame.area);
    paint::picture(frame, area, &window(canvas, board, area, focus));
}

pub(crate) fn point_at(place: layout::Position, area: Rect, focus: Point) -> Option<Point> {
    let board = fitted(area, false);
    let area = with_letters(area, board);
    let shown = window(&board.draw(&Position::empty()), board, area, focus);
    let (x, y) = paint::locate(area, &shown, place)?;
    Some(board.point_at(x, y))
}

/// Marks both ends of a move, whether it is played or still to come.
pub(crate) fn mark_move(board: Board, canvas: &mut Canvas, position: &Position, chosen: Move) {
    for point in [chosen.from, chosen.to] {
        match position.at(point) {
            Some(_) => board.bracket(canvas, point, ["(", ")"], Ink::Waiting),
            None => board.label(canvas, point, "○", Ink::Waiting),
        }
    }
}

pub(crate) fn mark_cursor(board: Board, canvas: &mut Canvas, cursor: Point) {
    board.bracket(canvas, cursor, ["[", "]"], Ink::Tile(Hue::Yellow));
}

/// Draws a position in a panel of its own, with any marks.
pub(crate) struct Panel<'a> {
    pub title: &'a str,
    pub position: &'a Position,
    pub shown_move: Option<Move>,
    pub cursor: Option<Point>,
    pub is_ascii: bool,
}

impl Panel<'_> {
    pub fn draw(&self, area: Rect, frame: &mut Buffer) {
        let inside = paint::panel(frame, area, self.title);
        let board = fitted(inside, self.is_ascii);
        let mut canvas = board.draw(self.position);
        if let Some(chosen) = self.shown_move {
            mark_move(board, &mut canvas, self.position, chosen);
        }
        if let Some(cursor) = self.cursor {
            mark_cursor(board, &mut canvas, cursor);
        }
        paint(
            frame,
            inside,
            board,
            &canvas,
            self.cursor.unwrap_or(point_of(0)),
        );
    }
}
