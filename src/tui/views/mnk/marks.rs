//! A small board: X and O in cells, as large as the window allows.

use super::pixels::{Pixels, Point};
use super::{LABEL_COLUMNS, MnkScene, ends_of_winning_line, hue};
use crate::games::mnk::{Mark, column_letter};
use crate::grid::Grid;
use crate::present::draw::{Canvas, Hue, Ink};
use crate::tui::widgets::{Line, paint};
use ratatui::layout::{Rect, Size};

/// Columns and rows inside a cell, largest first.
const CELL_SIZES: [(usize, usize); 11] = [
    (31, 15),
    (27, 13),
    (23, 11),
    (19, 9),
    (15, 7),
    (11, 5),
    (9, 3),
    (7, 3),
    (6, 2),
    (5, 1),
    (3, 1),
];
/// From this height on a mark is drawn in pixels.
const LEAST_HEIGHT_FOR_PIXELS: usize = 5;
/// A mark's radius and its stroke, in pixels for each row of its cell.
const RADIUS_A_ROW: f64 = 0.72;
const STROKE_A_ROW: f64 = 0.22;
const LEAST_RADIUS: f64 = 4.3;
const LEAST_STROKE: f64 = 1.6;
/// The arms of an X reach this share of the radius, across and down.
const ARM_SHARE: f64 = 0.72;
/// The strike runs this share of a cell past the middle of the row's first and last.
const STRIKE_OVERHANG: f64 = 0.42;
/// The cursor is four corners, whose arms grow with the cell.
const ROWS_FOR_EACH_OF_AN_ARM: usize = 6;
const CURSOR_INK: Ink = Ink::Colour(Hue::Yellow);

#[derive(Clone, Copy)]
pub(super) struct Layout {
    grid: Grid,
    cell_width: usize,
    cell_height: usize,
}

impl Layout {
    fn new(grid: Grid, (cell_width, cell_height): (usize, usize)) -> Self {
        Self {
            grid,
            cell_width,
            cell_height,
        }
    }

    pub fn smallest(grid: Grid) -> Self {
        Self::new(grid, CELL_SIZES[CELL_SIZES.len() - 1])
    }

    pub fn fitting(grid: Grid, area: Rect) -> Self {
        let mut layouts = CELL_SIZES.into_iter().map(|size| Self::new(grid, size));
        let fits = |layout: &Self| {
            let size = layout.size();
            size.width <= area.width && size.height <= area.height
        };
        layouts.find(fits).unwrap_or(Self::smallest(grid))
    }

    pub fn size(self) -> Size {
        let width = self.left(self.grid.columns) - 1;
        let height = self.top(self.grid.rows) - 1;
        Size::new(width as u16, height as u16)
    }

    fn left(self, column: usize) -> usize {
        LABEL_COLUMNS + column * (self.cell_width + 1)
    }

    /// The columns' letters have the first row.
    fn top(self, row: usize) -> usize {
        1 + row * (self.cell_height + 1)
    }

    fn corner(self, cell: usize) -> (usize, usize) {
        let (row, column) = self.grid.place(cell);
        (self.left(column), self.top(row))
    }

    fn centre(self, cell: usize) -> (usize, usize) {
        let (left, top) = self.corner(cell);
        (left + self.cell_width / 2, top + (self.cell_height - 1) / 2)
    }

    fn centre_in_pixels(self, cell: usize) -> Point {
        let (left, top) = self.corner(cell);
        Point {
            x: left as f64 + self.cell_width as f64 / 2.0,
            y: (2 * top + self.cell_height) as f64,
        }
    }

    pub fn cell_at(self, x: usize, y: usize) -> Option<usize> {
        let column = x.checked_sub(self.left(0))? / (self.cell_width + 1);
        let row = y.checked_sub(self.top(0))? / (self.cell_height + 1);
        (row < self.grid.rows && column < self.grid.columns).then(|| self.grid.cell(row, column))
    }
}

pub(super) fn picture(scene: &MnkScene, area: Rect) -> Canvas {
    let board = scene.game;
    let layout = Layout::fitting(board.variant.grid, area);
    let size = layout.size();
    let whole = (size.width.into(), size.height.into());
    let mut picture = Picture {
        scene,
        layout,
        canvas: Canvas::around(layout.centre(scene.cursor), whole, paint::room(area)),
        pixels: Pixels::default(),
    };
    picture.draw_lines();
    picture.draw_labels();
    for (cell, held) in board.cells.iter().enumerate() {
        match held {
            Some(mark) => picture.draw_mark(cell, *mark),
            None => picture.draw_analysis(cell),
        }
    }
    picture.strike_winning_line();
    picture.finish()
}

struct Picture<'a> {
    scene: &'a MnkScene<'a>,
    layout: Layout,
    canvas: Canvas,
    pixels: Pixels,
}

impl Picture<'_> {
    fn draw_lines(&mut self) {
        let layout = self.layout;
        let size = layout.size();
        for y in layout.top(0)..size.height.into() {
            for x in layout.left(0)..size.width.into() {
                let is_across = (y + 1 - layout.top(0)).is_multiple_of(layout.cell_height + 1);
                let is_down = (x + 1 - layout.left(0)).is_multiple_of(layout.cell_width + 1);
                let ways = [is_across, is_down, is_across, is_down];
                self.canvas.join(x, y, ways, Ink::Plain);
            }
        }
    }

    fn draw_labels(&mut self) {
        let grid = self.layout.grid;
        for column in 0..grid.columns {
            let (x, _) = self.layout.centre(grid.cell(0, column));
            let letter = column_letter(column).to_string();
            self.canvas.put(x, 0, &letter, Ink::Faint);
        }
        for row in 0..grid.rows {
            let (_, y) = self.layout.centre(grid.cell(row, 0));
            self.canvas.put(1, y, &(row + 1).to_string(), Ink::Faint);
        }
    }

    fn draw_analysis(&mut self, cell: usize) {
        if let Some(analysis) = self.scene.analysis
            && let Some(Line { ink, text }) = analysis.label(cell, self.layout.cell_width)
        {
            let (x, y) = self.layout.centre(cell);
            self.canvas.centre(x, y, &text, ink);
        }
    }

    fn draw_mark(&mut self, cell: usize, mark: Mark) {
        let rows: &[&str] = match (self.layout.cell_height, mark) {
            (LEAST_HEIGHT_FOR_PIXELS.., _) => return self.draw_large_mark(cell, mark),
            (3.., Mark::X) => &["▀▄ ▄▀", "  █  ", "▄▀ ▀▄"],
            (3.., Mark::O) => &["▄▀▀▀▄", "█   █", "▀▄▄▄▀"],
            (2, Mark::X) => &["▀▄▄▀", "▄▀▀▄"],
            (2, Mark::O) => &["▄▀▀▄", "▀▄▄▀"],
            (_, Mark::X) => &["X"],
            (_, Mark::O) => &["O"],
        };
        let (x, _) = self.layout.centre(cell);
        let (_, top) = self.layout.corner(cell);
        for (y, row) in (top..).zip(rows) {
            self.canvas.centre(x, y, row, Ink::Colour(hue(mark)));
        }
    }

    fn draw_large_mark(&mut self, cell: usize, mark: Mark) {
        let centre = self.layout.centre_in_pixels(cell);
        let rows = self.layout.cell_height as f64;
        let radius = (RADIUS_A_ROW * rows).max(LEAST_RADIUS);
        let stroke = (STROKE_A_ROW * rows).max(LEAST_STROKE);
        if mark == Mark::O {
            return self.pixels.ring(centre, radius, stroke, hue(mark));
        }
        let arm = ARM_SHARE * radius;
        for down in [arm, -arm] {
            let from = centre.shifted(-arm, -down);
            let to = centre.shifted(arm, down);
            self.pixels.line(from, to, stroke, hue(mark));
        }
    }

    fn strike_winning_line(&mut self) {
        let Some([first, last]) = ends_of_winning_line(self.scene.game) else {
            return;
        };
        let gaps = self.scene.game.winning_line().len() - 1;
        if gaps == 0 {
            return;
        }
        let from = self.layout.centre_in_pixels(first);
        let to = self.layout.centre_in_pixels(last);
        let right = STRIKE_OVERHANG * (to.x - from.x) / gaps as f64;
        let down = STRIKE_OVERHANG * (to.y - from.y) / gaps as f64;
        let from = from.shifted(-right, -down);
        let to = to.shifted(right, down);
        self.pixels.line(from, to, 1.0, Hue::Green);
    }

    fn finish(mut self) -> Canvas {
        let board = self.scene.game;
        self.pixels.draw(&mut self.canvas);
        if board.is_over() {
            if self.layout.cell_height == 1 {
                // The strike would hide whose row it is.
                for cell in board.winning_line() {
                    self.draw_mark(cell, board.turn.other());
                }
            }
            return self.canvas;
        }
        if let Some(&last_move) = board.history.last() {
            self.draw_beside(last_move, ["(", ")"], Ink::Strong);
        }
        if self.scene.shows_cursor {
            self.draw_cursor();
        }
        self.canvas
    }

    fn draw_beside(&mut self, cell: usize, [before, after]: [&str; 2], ink: Ink) {
        let (left, _) = self.layout.corner(cell);
        let (_, y) = self.layout.centre(cell);
        let right = left + self.layout.cell_width - 1;
        self.canvas.put(left, y, before, ink);
        self.canvas.put(right, y, after, ink);
    }

    fn draw_cursor(&mut self) {
        let cursor = self.scene.cursor;
        if self.layout.cell_height < LEAST_HEIGHT_FOR_PIXELS {
            return self.draw_beside(cursor, ["[", "]"], Ink::Cursor);
        }
        let (left, top) = self.layout.corner(cursor);
        let right = left + self.layout.cell_width - 1;
        let bottom = top + self.layout.cell_height - 1;
        let arm = (self.layout.cell_height - 1) / ROWS_FOR_EACH_OF_AN_ARM;
        for along in 1..=arm {
            for x in [left, right] {
                self.canvas.put(x, top + along, "║", CURSOR_INK);
                self.canvas.put(x, bottom - along, "║", CURSOR_INK);
            }
        }
        let across = "═".repeat(2 * arm + 1);
        for y in [top, bottom] {
            self.canvas.put(left + 1, y, &across, CURSOR_INK);
            self.canvas
                .put(right - (2 * arm + 1), y, &across, CURSOR_INK);
        }
        self.canvas.put(left, top, "╔", CURSOR_INK);
        self.canvas.put(right, top, "╗", CURSOR_INK);
        self.canvas.put(left, bottom, "╚", CURSOR_INK);
        self.canvas.put(right, bottom, "╝", CURSOR_INK);
        let is_blank = self.scene.game.cells[cursor].is_none() && self.scene.analysis.is_none();
        if is_blank {
            let (x, y) = self.layout.centre(cursor);
            let mark = format!(" {} ", self.scene.game.turn);
            self.canvas.centre(x, y, &mark, Ink::Tile(Hue::Yellow));
        }
    }
}
