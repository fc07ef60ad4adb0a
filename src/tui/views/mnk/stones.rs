//! A large board: stones on the points of a ruled board, as large as the window allows.

use super::{LABEL_COLUMNS, MnkScene, ends_of_winning_line, hue};
use crate::games::mnk::{Mark, column_letter};
use crate::grid::Grid;
use crate::present::draw::{Canvas, Hue, Ink};
use crate::tui::widgets::{Line, paint};
use ratatui::layout::{Rect, Size};

const LINE_INK: Ink = Ink::Colour(Hue::Grey);
const WINNING: Hue = Hue::Green;
const CURSOR_INK: Ink = Ink::Tile(Hue::Yellow);

/// The rows from one line to the next. There are twice as many columns.
#[derive(Clone, Copy, PartialEq)]
enum Scale {
    Small = 1,
    Medium = 2,
    Large = 3,
}

#[derive(Clone, Copy)]
pub(super) struct Layout {
    grid: Grid,
    scale: Scale,
}

impl Layout {
    pub fn smallest(grid: Grid) -> Self {
        let scale = Scale::Small;
        Self { grid, scale }
    }

    pub fn fitting(grid: Grid, area: Rect) -> Self {
        for scale in [Scale::Large, Scale::Medium] {
            let layout = Self { grid, scale };
            // The lowest stones may lose their lower edge.
            let (_, last_line) = layout.point(grid.cells() - 1);
            if layout.size().width <= area.width && last_line < area.height.into() {
                return layout;
            }
        }
        Self::smallest(grid)
    }

    fn rows_a_point(self) -> usize {
        self.scale as usize
    }

    fn columns_a_point(self) -> usize {
        2 * self.rows_a_point()
    }

    /// The columns from a point to the brackets round it.
    fn reach(self) -> usize {
        self.rows_a_point()
    }

    pub fn size(self) -> Size {
        let (right, bottom) = self.point(self.grid.cells() - 1);
        let overhang = usize::from(self.scale == Scale::Large);
        let width = right + self.reach() + 1;
        Size::new(width as u16, (bottom + overhang + 1) as u16)
    }

    /// The columns' letters have the first row.
    fn point(self, cell: usize) -> (usize, usize) {
        let (row, column) = self.grid.place(cell);
        let x = LABEL_COLUMNS + self.reach() + column * self.columns_a_point();
        (x, 1 + row * self.rows_a_point())
    }

    pub fn cell_at(self, x: usize, y: usize) -> Option<usize> {
        let column = x.checked_sub(LABEL_COLUMNS)? / self.columns_a_point();
        let row = (y + self.rows_a_point() / 2).checked_sub(1)? / self.rows_a_point();
        (row < self.grid.rows && column < self.grid.columns).then(|| self.grid.cell(row, column))
    }
}

/// One stone is solid and the other hollow, so that they differ without colour.
pub(super) fn sign(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "●",
        Mark::O => "○",
    }
}

pub(super) fn picture(scene: &MnkScene, area: Rect) -> Canvas {
    let board = scene.game;
    let layout = Layout::fitting(board.variant.grid, area);
    let size = layout.size();
    let height = match layout.scale {
        Scale::Small => size.height,
        // The larger boards never scroll for the sake of the lowest stones' edge.
        Scale::Medium | Scale::Large => size.height.min(area.height),
    };
    let whole = (size.width.into(), height.into());
    let mut picture = Picture {
        scene,
        layout,
        canvas: Canvas::around(layout.point(scene.cursor), whole, paint::room(area)),
    };
    picture.draw_board();
    for (cell, held) in board.cells.iter().enumerate() {
        match held {
            Some(mark) => picture.draw_stone(cell, *mark, hue(*mark)),
            None => picture.draw_analysis(cell),
        }
    }
    picture.strike_winning_line();
    if !board.is_over() {
        picture.draw_last_move_and_cursor();
    }
    picture.canvas
}

struct Picture<'a> {
    scene: &'a MnkScene<'a>,
    layout: Layout,
    canvas: Canvas,
}

impl Picture<'_> {
    fn draw_board(&mut self) {
        let layout = self.layout;
        let grid = layout.grid;
        let (left, top) = layout.point(0);
        let (right, bottom) = layout.point(grid.cells() - 1);
        for y in top..=bottom {
            for x in left..=right {
                let is_across = (y - top).is_multiple_of(layout.rows_a_point());
                let is_down = (x - left).is_multiple_of(layout.columns_a_point());
                let ways = [
                    is_across && x > left,
                    is_down && y > top,
                    is_across && x < right,
                    is_down && y < bottom,
                ];
                self.canvas.join(x, y, ways, LINE_INK);
            }
        }

        let (cursor_row, cursor_column) = grid.place(self.scene.cursor);
        let ink = |has_cursor| if has_cursor { Ink::Strong } else { Ink::Faint };
        for column in 0..grid.columns {
            let (x, _) = layout.point(grid.cell(0, column));
            let letter = column_letter(column).to_string();
            self.canvas.put(x, 0, &letter, ink(column == cursor_column));
        }
        for row in 0..grid.rows {
            let (_, y) = layout.point(grid.cell(row, 0));
            let number = format!("{:2}", row + 1);
            self.canvas.put(0, y, &number, ink(row == cursor_row));
        }
    }

    fn draw_stone(&mut self, cell: usize, mark: Mark, hue: Hue) {
        let (x, y) = self.layout.point(cell);
        let ink = Ink::Colour(hue);
        match self.layout.scale {
            Scale::Small => self.canvas.put(x, y, sign(mark), ink),
            Scale::Medium => {
                let stone = format!(" {} ", sign(mark));
                self.canvas.centre(x, y, &stone, Ink::Tile(hue));
            }
            Scale::Large => {
                let middle = match mark {
                    Mark::X => "█████",
                    Mark::O => "█   █",
                };
                self.canvas.centre(x, y - 1, "▄▄▄", ink);
                self.canvas.centre(x, y, middle, ink);
                self.canvas.centre(x, y + 1, "▀▀▀", ink);
            }
        }
    }

    fn analysis_label(&self, cell: usize) -> Option<Line> {
        let width = self.layout.columns_a_point();
        self.scene.analysis?.label(cell, width)
    }

    fn draw_analysis(&mut self, cell: usize) {
        if let Some(Line { ink, text }) = self.analysis_label(cell) {
            let (x, y) = self.layout.point(cell);
            self.canvas.centre(x, y, &text, ink);
        }
    }

    fn strike_winning_line(&mut self) {
        let board = self.scene.game;
        let (Some([first, last]), Some(winner)) = (ends_of_winning_line(board), board.winner)
        else {
            return;
        };
        let (left, top) = self.layout.point(first);
        let (right, bottom) = self.layout.point(last);
        let ink = Ink::Colour(WINNING);
        for y in top..bottom {
            let aside = left.abs_diff(right) * (y - top) / (bottom - top);
            match left.cmp(&right) {
                std::cmp::Ordering::Less => self.canvas.put(left + aside, y, "╲", ink),
                std::cmp::Ordering::Equal => self.canvas.put(left, y, "┃", ink),
                std::cmp::Ordering::Greater => self.canvas.put(left - aside, y, "╱", ink),
            }
        }
        for cell in board.winning_line() {
            self.draw_stone(cell, winner, WINNING);
            self.draw_beside(cell, ["═", "═"], ink);
        }
    }

    /// Neighbours share the gap between them, so the cursor is drawn last.
    fn draw_last_move_and_cursor(&mut self) {
        let board = self.scene.game;
        if let Some(&last_move) = board.history.last() {
            let ink = Ink::Tile(hue(board.turn.other()));
            self.highlight(last_move, ["(", ")"], ink);
        }
        if self.scene.shows_cursor {
            self.highlight(self.scene.cursor, ["[", "]"], CURSOR_INK);
        }
    }

    fn highlight(&mut self, cell: usize, [before, after]: [&str; 2], ink: Ink) {
        let content = match (self.scene.game.cells[cell], self.analysis_label(cell)) {
            (Some(mark), _) => sign(mark).to_owned(),
            (None, Some(label)) => label.text,
            (None, None) => "+".to_owned(),
        };
        let (x, y) = self.layout.point(cell);
        let text = format!("{before}{content}{after}");
        self.canvas.centre(x, y, &text, ink);
    }

    fn draw_beside(&mut self, cell: usize, [before, after]: [&str; 2], ink: Ink) {
        let (x, y) = self.layout.point(cell);
        let reach = self.layout.reach();
        self.canvas.put(x - reach, y, before, ink);
        self.canvas.put(x + reach, y, after, ink);
    }
}
