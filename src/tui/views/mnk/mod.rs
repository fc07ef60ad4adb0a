//! The board of k in a row.

mod analysis;

use super::game::{BoardView, Report, Scene};
use crate::budget::{Budget, Limit};
use crate::games::mnk::{Board, Mark, column_letter, techniques};
use crate::grid::Grid;
use crate::present::Document;
use crate::present::domains::mnk::techniques_page;
use crate::present::draw::{BoardLayout, Canvas, Ink};
use crate::session::games::GameInProgress;
use crate::tui::widgets::{Line, paint};
use analysis::Analysis;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

const LEAST_CELL_WIDTH: usize = 2;
const LABEL_COLUMNS: usize = 3;
const LABEL_ROWS: usize = 1;
/// Cells that are this high, with their line, hold a large mark.
const LARGE_CELL_HEIGHT: usize = 4;
const LARGE_X: [&str; 3] = ["╲ ╱", " X ", "╱ ╲"];
const LARGE_O: [&str; 3] = ["╭───╮", "│ O │", "╰───╯"];
const DEEPEST_COMPARISON: u32 = 9;

#[derive(Default)]
pub(crate) struct KInARowView;

impl BoardView<Board> for KInARowView {
    type Analysis = Analysis;

    const ID: &str = "Tic-tac-toe";
    const TITLE: &str = "Tic-tac-toe";
    const RECORD_NAME: &str = "game.psq";
    const PICK_LABEL: &str = "place";
    const DIGIT_LABEL: &str = "type row,column";

    fn grid(board: &Board) -> Grid {
        board.variant.grid
    }

    fn pick(&mut self, _: &Board, cell: usize) -> Option<usize> {
        Some(cell)
    }

    fn cell_of(_: &Board, cell: usize) -> usize {
        cell
    }

    fn least_size(board: &Board) -> Size {
        let grid = board.variant.grid;
        let width = LABEL_COLUMNS + LEAST_CELL_WIDTH * grid.columns + 1;
        Size::new(width as u16, (LABEL_ROWS + grid.rows) as u16)
    }

    fn draw(&self, scene: &Scene<Board, Analysis>, area: Rect, frame: &mut Buffer) {
        let mut picture = Picture::new(scene, area);
        picture.draw_labels();
        for cell in 0..scene.game.cells.len() {
            picture.draw_cell(cell);
        }
        picture.draw_brackets();
        paint::picture(frame, area, &picture.canvas);
    }

    fn cell_at(scene: &Scene<Board, Analysis>, place: Position, area: Rect) -> Option<usize> {
        let Picture { layout, canvas, .. } = Picture::new(scene, area);
        layout.cell_at(paint::locate(area, &canvas, place)?)
    }

    fn legend(scene: &Scene<Board, Analysis>) -> String {
        let cell = scene.game.variant.cell_name(scene.cursor);
        format!("Cursor {cell} · ( ) last move")
    }

    fn analyse(game: &GameInProgress<Board>, budget: &Budget) -> Result<Analysis, Limit> {
        Analysis::of(game, budget)
    }

    fn analysis_notes(scene: &Scene<Board, Analysis>) -> Vec<Line> {
        match scene.analysis {
            Some(analysis) => analysis.notes(scene.game, scene.cursor),
            None => Vec::new(),
        }
    }

    fn reports() -> Vec<Report<Board>> {
        vec![Report {
            key: 'c',
            label: "techniques",
            activity: "Counting",
            title: "What each technique saves",
            write: compare_techniques,
        }]
    }
}

fn compare_techniques(board: &Board, budget: &Budget) -> Result<Document, Limit> {
    let comparisons = techniques::compare(board, DEEPEST_COMPARISON, budget)?;
    Ok(techniques_page(board, &comparisons))
}

struct Picture<'a> {
    scene: &'a Scene<'a, Board, Analysis>,
    layout: BoardLayout,
    canvas: Canvas,
    winning_line: Vec<usize>,
}

impl<'a> Picture<'a> {
    /// The empty board, as large as `area` allows.
    fn new(scene: &'a Scene<Board, Analysis>, area: Rect) -> Self {
        let grid = scene.game.variant.grid;
        let room = paint::room(area);
        let margin = (LABEL_COLUMNS, LABEL_ROWS);
        let layout = BoardLayout::labelled(grid, room, LEAST_CELL_WIDTH, margin);
        Self {
            scene,
            layout,
            canvas: layout.canvas(scene.cursor, room),
            winning_line: scene.game.winning_line(),
        }
    }

    fn cell_width(&self) -> usize {
        let (width, _) = self.layout.pitch;
        width
    }

    fn has_large_cells(&self) -> bool {
        let (_, height) = self.layout.pitch;
        height >= LARGE_CELL_HEIGHT
    }

    fn draw_labels(&mut self) {
        let grid = self.scene.game.variant.grid;
        for column in 0..grid.columns {
            let (x, _) = self.layout.centre(grid.cell(0, column));
            let letter = column_letter(column).to_string();
            self.canvas.put(x, 0, &letter, Ink::Faint);
        }
        for row in 0..grid.rows {
            let (_, y) = self.layout.centre(grid.cell(row, 0));
            let number = format!("{:2}", row + 1);
            self.canvas.put(0, y, &number, Ink::Faint);
        }
    }

    /// What a cell shows in one line.
    fn content(&self, cell: usize) -> Line {
        if let Some(mark) = self.scene.game.cells[cell] {
            let ink = match mark {
                _ if self.winning_line.contains(&cell) => Ink::Current,
                Mark::X => Ink::Waiting,
                Mark::O => Ink::Bad,
            };
            return Line::new(ink, mark);
        }
        if let Some(analysis) = self.scene.analysis
            && let Some(label) = analysis.label(cell, self.cell_width())
        {
            return label;
        }
        let empty = if self.layout.has_lines { " " } else { "·" };
        Line::new(Ink::Faint, empty)
    }

    fn draw_cell(&mut self, cell: usize) {
        let (x, y) = self.layout.centre(cell);
        let Line { ink, text } = self.content(cell);
        let large_mark = match self.scene.game.cells[cell] {
            Some(Mark::X) if self.has_large_cells() => LARGE_X,
            Some(Mark::O) if self.has_large_cells() => LARGE_O,
            _ => return self.canvas.centre(x, y, &text, ink),
        };
        for (row, text) in (y - 1..).zip(large_mark) {
            self.canvas.centre(x, row, text, ink);
        }
    }

    /// On a tight board neighbours share the gap between them, so the cursor is drawn last.
    fn draw_brackets(&mut self) {
        let board = self.scene.game;
        if let Some(&last_move) = board.history.last() {
            self.bracket(last_move, ["(", ")"], Ink::Strong);
        }
        for cell in self.winning_line.clone() {
            self.bracket(cell, ["*", "*"], Ink::Current);
        }
        if !board.is_over() {
            self.bracket(self.scene.cursor, ["[", "]"], Ink::Cursor);
        }
    }

    fn bracket(&mut self, cell: usize, [left, right]: [&str; 2], ink: Ink) {
        let (x, y) = self.layout.centre(cell);
        let text = self.content(cell).text;
        let reach = if self.has_large_cells() {
            self.cell_width() / 2 - 1
        } else {
            text.chars().count() / 2 + 1
        };
        self.canvas.put(x - reach, y, left, ink);
        self.canvas.put(x + reach, y, right, ink);
        self.canvas.centre(x, y, &text, ink);
    }
}
